import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;

/** Robolectric keeps `com.sun.*` out of its sandbox, but R8 has mixed JNA's classes with the app's. */
public class ApkRunner extends RobolectricTestRunner {
    public ApkRunner(Class<?> test) throws InitializationError {
        super(test);
    }

    @Override
    protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
        var usual = new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method));
        return new InstrumentationConfiguration(usual.classNameTranslations, usual.interceptedMethods,
            usual.instrumentedPackages, usual.instrumentedClasses, usual.classesToNotAcquire,
            usual.packagesToNotAcquire, usual.classesToNotInstrument, usual.packagesToNotInstrument,
            usual.classesToNotInstrumentRegex) {
            @Override
            public boolean shouldAcquire(String name) {
                return name.startsWith("com.sun.jna.") || super.shouldAcquire(name);
            }
        };
    }
}
