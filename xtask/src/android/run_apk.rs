//! Runs the release APK's own bytes with the harness in tests/tests/apk: the whole app on a JVM,
//! and each ABI's library on glibc.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use object::Object;
use xshell::{Cmd, Shell, cmd};
use zip::ZipArchive;

use super::libraries::{ARM32, ARM64, FILE, X86_64};
use super::sdk::MIN_API;
use super::{release, stand_in_sdk};
use crate::{bindings, java, tools};

const PACKAGES: &str = "clang clang-format lld qemu-user libc6-dev-arm64-cross \
    libgcc-12-dev-arm64-cross libc6-dev-armel-cross libgcc-12-dev-armel-cross";
/// Each ABI, Debian's name for its kind of Linux, and the emulator that runs it.
const SYSTEMS: [(&str, &str, Option<&str>); 3] = [
    (X86_64.name, "x86_64-linux-gnu", None),
    (ARM64.name, "aarch64-linux-gnu", Some("qemu-aarch64")),
    (ARM32.name, "arm-linux-gnueabi", Some("qemu-arm")),
];
const DEX2JAR: [&str; 2] = ["de.femtopedia.dex2jar:dex-tools:2.4.38", "org.ow2.asm:asm:9.10.1"];
const ROBOLECTRIC: [&str; 2] = ["org.robolectric:robolectric:4.18.1", "junit:junit:4.13.2"];
/// Translated code has no stack maps, and R8's inlined constructors are not legal on a JVM.
const JVM_FLAGS: &str = "-Xmx3g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote \
    --enable-native-access=ALL-UNNAMED --add-opens=java.base/jdk.internal.access=ALL-UNNAMED \
    --add-opens=java.base/java.io=ALL-UNNAMED --add-exports=java.base/jdk.internal.ref=ALL-UNNAMED \
    -Djna.boot.library.path=apk/lib/x86_64 -Djna.library.path=apk/lib/x86_64 -Djna.nounpack=true";

pub fn test(sh: &Shell) -> Result<()> {
    if !(cfg!(target_arch = "x86_64") && tools::is_debian()) {
        return tools::skip("the APK", "it runs only on x86-64 Debian or Ubuntu");
    }
    tools::debian(sh, &Vec::from_iter(PACKAGES.split_whitespace()))?;
    let is_java_or_c =
        |file: &PathBuf| file.extension().is_some_and(|it| it == "java" || it == "c");
    let sources = sh.read_dir(harness())?.into_iter().filter(is_java_or_c);
    cmd!(sh, "clang-format --dry-run -Werror {sources...}").run()?;

    let (apk, work) = (release::build_apk(sh)?, tools::target_dir().join("apk-test"));
    sh.remove_path(&work)?;
    ZipArchive::new(File::open(&apk)?)?.extract(work.join("apk"))?;
    bindings::generate(sh, "swift", &bindings::host_library(sh, false)?, &work.join("headers"))?;
    let _inside = sh.push_dir(&work);
    for (abi, linux, emulator) in SYSTEMS {
        system_libraries(sh, abi, linux)?;
        play_library(sh, abi, linux, emulator)?;
    }
    launch(sh, &apk)
}

fn harness() -> PathBuf {
    tools::root().join("tests/tests/apk")
}

fn clang<'a>(sh: &'a Shell, linux: &str) -> Cmd<'a> {
    let processor = linux.starts_with("arm-").then_some("-march=armv7-a");
    cmd!(sh, "clang --target={linux} {processor...} -fuse-ld=lld -Wall -Werror").quiet()
}

/// Makes Android's system libraries out of glibc, in a folder named after the ABI.
fn system_libraries(sh: &Shell, abi: &str, linux: &str) -> Result<()> {
    let jumps = if abi == X86_64.name { jumps_for_jna(sh)? } else { String::new() };
    let _inside = sh.push_dir(sh.create_dir(abi)?);
    sh.write_file("jumps.s", jumps)?;
    sh.write_file("versions", "LIBC {};")?;
    let library = |name: &str| {
        let flags = format!("-Wl,--version-script=versions,-znoexecstack,-soname,{name}");
        clang(sh, linux).args(["-shared", "-fPIC", &flags, "-o", name])
    };
    let bionic = library("libc.so").arg(harness().join("bionic.c")).arg("jumps.s");
    bionic.args(["-Wl,-Bsymbolic,--no-as-needed", "-lm"]).run()?;
    for name in ["libm.so", "libdl.so", "liblog.so"] {
        library(name).args(["-nostdlib", "-xc", "/dev/null"]).run()?;
    }
    Ok(())
}

/// glibc's loader will not give its own `malloc` to JNA's `malloc@LIBC`, so each import gets a jump.
fn jumps_for_jna(sh: &Shell) -> Result<String> {
    let bionic = sh.read_file(harness().join("bionic.c"))?;
    let jna = sh.read_binary_file("apk/lib/x86_64/libjnidispatch.so")?;
    let mut jumps = String::new();
    for import in object::File::parse(&*jna)?.imports()? {
        let name = str::from_utf8(import.name())?;
        if !(import.library().is_empty() || bionic.contains(&format!("FOR_JNA({name})"))) {
            jumps += &format!(".globl to_{name}; .type to_{name}, @function\n");
            jumps += &format!("to_{name}: jmp {name}@plt; .symver to_{name}, {name}@LIBC\n");
        }
    }
    Ok(jumps)
}

fn play_library(sh: &Shell, abi: &str, linux: &str, emulator: Option<&str>) -> Result<()> {
    clang(sh, linux)
        .arg(harness().join("relay.c"))
        .args(["-Iheaders", "-o"])
        .arg(format!("{abi}/relay"))
        .run()?;
    let work = sh.current_dir().display().to_string();
    let mut relay =
        vec!["env".into(), "RUST_BACKTRACE=0".into(), format!("LD_LIBRARY_PATH={work}/{abi}")];
    relay.extend(
        emulator.into_iter().flat_map(|it| [it.into(), "-L".into(), format!("/usr/{linux}")]),
    );
    relay.extend([format!("{work}/{abi}/relay"), format!("{work}/apk/lib/{abi}/{FILE}")]);
    println!("Playing the library for {abi}. One panic is meant.");
    let _workspace = sh.push_dir(tools::root());
    Ok(cmd!(sh, "cargo test --test apk -- --ignored").env("HANOI_RELAY", relay.join("\n")).run()?)
}

fn launch(sh: &Shell, apk: &Path) -> Result<()> {
    let jdk = java::home(sh)?.join("bin");
    let android = stand_in_sdk::install(sh)?.join("platforms/android-36/android.jar");
    let compile = |class_path: &str, names: &[&str]| {
        let sources = names.iter().map(|name| harness().join(format!("{name}.java")));
        cmd!(sh, "{jdk}/javac -proc:none -Xlint:all,-classfile,-path -Werror -d harness -cp {class_path} {sources...}").run()
    };
    // Ours comes first on the class path, to hide one of dex2jar's classes.
    let translator = format!("harness:{}/*", java::jars(sh, "dex2jar", &DEX2JAR)?.display());
    compile(&translator, &["NewTransformer", "Translate"])?;
    cmd!(sh, "{jdk}/java -XX:TieredStopAtLevel=1 -cp {translator} Translate {apk} {android} app")
        .run()?;

    let robolectric = format!("{}/*:{}", robolectric(sh)?.display(), android.display());
    compile(&robolectric, &["ApkRunner", "Screen", "LaunchTest"])?;
    let settings = format!("android_resource_apk={}", apk.display());
    sh.write_file("harness/com/android/tools/test_config.properties", settings)?;
    sh.create_dir("pictures")?;
    // A JVM for each level, since only one class loader may hold JNA's library. The APK is on the
    // class path for its META-INF/services.
    for level in [MIN_API, 36].map(|level| level.to_string()) {
        cmd!(
            sh,
            "{jdk}/java -Drobolectric.enabledSdks={level} -cp harness:app:{apk}:{robolectric}"
        )
        .args(JVM_FLAGS.split_whitespace())
        .args(["org.junit.runner.JUnitCore", "LaunchTest"])
        .env("LD_LIBRARY_PATH", sh.current_dir().join(X86_64.name))
        .run()?;
    }
    println!("The release APK was won. See {}", sh.current_dir().join("pictures").display());
    Ok(())
}

/// Its folder of jars. Two come inside Android archives.
fn robolectric(sh: &Shell) -> Result<PathBuf> {
    let jars = java::jars(sh, "robolectric", &ROBOLECTRIC)?;
    for file in sh.read_dir(&jars)? {
        if file.extension().is_some_and(|it| it == "aar") {
            let mut jar = File::create(file.with_extension("jar"))?;
            io::copy(&mut ZipArchive::new(File::open(file)?)?.by_name("classes.jar")?, &mut jar)?;
        }
    }
    Ok(jars)
}
