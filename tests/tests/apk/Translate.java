import com.googlecode.d2j.dex.Dex2jar;
import com.googlecode.d2j.reader.MultiDexFileReader;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import org.objectweb.asm.*;

/** Turns an APK's dex into class files that a JVM runs with its verifier off. Takes APK ANDROID_JAR OUT_FOLDER. */
public class Translate {
    static final Map<String, Boolean> INTERFACES = new HashMap<>();

    public static void main(String[] arguments) throws IOException {
        Path out = Files.createDirectories(Path.of(arguments[2]));
        var dex = MultiDexFileReader.open(Files.readAllBytes(Path.of(arguments[0])));
        Dex2jar.from(dex).dontSanitizeNames(true).skipDebug(true).topoLogicalSort(true).to(out);
        URL[] places = {out.toUri().toURL(), Path.of(arguments[1]).toUri().toURL()};
        try (var classes = new URLClassLoader(places); var files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.write(file, repair(Files.readAllBytes(file), classes));
            }
        }
    }

    /** dex2jar gives some methods too small a stack, and does not mark static and super calls to interfaces. */
    static byte[] repair(byte[] bytes, ClassLoader classes) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        var repairs = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String parent, String[] faces) {
                // In later versions ASM sizes the stack by the stack maps, and there are none.
                super.visit(Opcodes.V1_6, access, name, signature, parent, faces);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MethodVisitor(api, super.visitMethod(access, name, type, signature, thrown)) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean marked) {
                        boolean unsaid = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKESPECIAL;
                        super.visitMethodInsn(opcode, owner, name, type, unsaid ? isInterface(owner, classes) : marked);
                    }
                };
            }
        };
        new ClassReader(bytes).accept(repairs, 0);
        byte[] repaired = writer.toByteArray();
        // The class's version, which default methods need.
        repaired[7] = Opcodes.V1_8;
        return repaired;
    }

    static boolean isInterface(String owner, ClassLoader classes) {
        return INTERFACES.computeIfAbsent(owner, name -> {
            try (InputStream in = classes.getResourceAsStream(name + ".class")) {
                return in != null && (new ClassReader(in).getAccess() & Opcodes.ACC_INTERFACE) != 0;
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
    }
}
