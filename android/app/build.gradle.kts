plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val workspace: Directory = layout.projectDirectory.dir("../..")

fun environment(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

val keystore: String? = environment("HANOI_KEYSTORE")

android {
    namespace = "app.hanoi"
    compileSdk = 36

    defaultConfig {
        val manifest = providers.fileContents(workspace.file("Cargo.toml")).asText.get()
        val (major, minor, patch) = Regex("""(?m)^version = "(\d+)\.(\d+)\.(\d+)""").find(manifest)!!.destructured
        applicationId = "app.hanoi.tower"
        minSdk = 26
        targetSdk = 36
        versionName = "$major.$minor.$patch"
        versionCode = major.toInt() * 1_000_000 + minor.toInt() * 1_000 + patch.toInt()
        // JNA brings more ABIs than the core is built for, and a phone must not pick one of those.
        //noinspection ChromeOsAbiSupport
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
    }

    buildTypes {
        debug { applicationIdSuffix = ".dev" }
        release {
            isMinifyEnabled = true
            isShrinkResources = true
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
            if (keystore == null) {
                // Its own id keeps this build from standing in the way of one with the real key.
                applicationIdSuffix = ".dev"
                signingConfig = signingConfigs.getByName("debug")
            } else {
                signingConfig = signingConfigs.create("release") {
                    storeFile = workspace.file(keystore).asFile
                    storePassword = environment("HANOI_KEYSTORE_PASSWORD")
                    keyAlias = environment("HANOI_KEY_ALIAS")
                    keyPassword = environment("HANOI_KEY_PASSWORD") ?: storePassword
                }
            }
        }
    }

    // The recursion lesson's listing, which a test runs.
    sourceSets["test"].kotlin.directories += workspace.dir("core/listings").asFile.path

    buildFeatures.compose = true
    androidResources.localeFilters += listOf("en", "de", "es", "fr", "pl", "pt", "pt-rBR", "pt-rPT")
    // The language can be changed inside the app, so every one must be installed.
    bundle.language.enableSplit = false
    dependenciesInfo.includeInApk = false
    testOptions.unitTests.isIncludeAndroidResources = true

    // Only reflection and debuggers read the first two. The last repeat META-INF/AL2.0, which About shows too.
    packaging.resources.excludes += listOf("kotlin/**", "DebugProbesKt.bin", "META-INF/androidx/**/LICENSE.txt")
    packaging.jniLibs {
        // Compressed, which halves the download.
        useLegacyPackaging = true
        // Everything is stripped already, and stripping again needs the NDK.
        keepDebugSymbols += "**/*.so"
    }

    lint {
        warningsAsErrors = true
        textReport = true
        // These ask the network for newer versions, so their verdict changes by the day.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))

val oldestApi: Configuration = configurations.create("oldestApi")

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(variantOf(libs.jna) { artifactType("aar") })
    oldestApi(variantOf(libs.api26.signatures) { artifactType("signature") })
    testImplementation(libs.animal.sniffer)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
    testImplementation(libs.zxing)
}

/** Runs `cargo xtask COMMAND OUTPUT`, always: cargo knows best what is out of date. */
abstract class Xtask : DefaultTask() {
    @get:Input abstract val command: Property<String>

    @get:Internal abstract val workspace: DirectoryProperty

    @get:Internal abstract val sdk: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @get:Inject abstract val processes: ExecOperations

    init {
        outputs.upToDateWhen { false }
    }

    @TaskAction
    fun run() {
        // Android Studio does not always inherit the PATH of a terminal.
        val cargo = File(System.getProperty("user.home"), ".cargo/bin/cargo").takeIf { it.exists() } ?: "cargo"
        processes.exec {
            workingDir(workspace)
            // Android Studio names its SDK only in local.properties.
            environment("ANDROID_HOME", sdk.get().asFile)
            commandLine(cargo, "xtask", command.get(), output.get().asFile)
        }
    }
}

fun xtask(name: String, subcommand: String): TaskProvider<Xtask> = tasks.register(name, Xtask::class) {
    command = subcommand
    workspace = layout.projectDirectory.dir("../..")
    sdk = androidComponents.sdkComponents.sdkDirectory
}

androidComponents.onVariants { variant ->
    val bindings = xtask("${variant.name}KotlinBindings", "kotlin-bindings")
    val libraries = xtask("${variant.name}RustLibraries", "android-libraries")
    variant.sources.kotlin?.addGeneratedSourceDirectory(bindings, Xtask::output)
    variant.sources.jniLibs?.addGeneratedSourceDirectory(libraries, Xtask::output)
}

tasks.withType<Test>().configureEach {
    // "bench" and "screenshots" use the same harness as the tests, but are no part of them.
    val run = providers.gradleProperty("hanoi.run").orNull
    val target = workspace.dir(environment("CARGO_TARGET_DIR") ?: "target")
    val library = target.file(
        "${if (run == "bench") "phone" else "debug"}/${System.mapLibraryName("hanoi_bindings")}",
    )
    inputs.file(library)
    inputs.files(workspace.dir("tests/fixtures"), workspace.dir("docs/examples"))
    systemProperty("jna.library.path", library.asFile.parent)
    systemProperty("hanoi.workspace", workspace.asFile)
    jvmArgumentProviders += CommandLineArgumentProvider { listOf("-Dhanoi.oldestApi=${oldestApi.asPath}") }
    if (run == null) {
        filter.excludeTestsMatching("app.hanoi.run.*")
    } else {
        filter.includeTestsMatching("app.hanoi.run.${run.replaceFirstChar(Char::uppercase)}")
        outputs.upToDateWhen { false }
        testLogging.showStandardStreams = true
    }
    maxHeapSize = "3g"
    jvmArgs(
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED",
        "--enable-native-access=ALL-UNNAMED",
        "-XX:+UseSerialGC",
    )
    testLogging.exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
}
