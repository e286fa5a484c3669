//! Stands in for the Android SDK on a machine without it, using only Maven Central.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{java, tools};

const FRAMEWORK: &str = "org.robolectric:android-all:16-robolectric-13921718";
const MAKE_PLATFORM: &str = include_str!("MakePlatform.java");

/// The Gradle plugin checks that these exist, but fetches what it runs from Maven.
const UNUSED_BUILD_TOOLS: &str = "aapt aapt2 aidl dexdump zipalign split-select llvm-rs-cc \
    bcc_compat lld lld-bin/lld arm-linux-androideabi-ld aarch64-linux-android-ld \
    i686-linux-android-ld x86_64-linux-android-ld mipsel-linux-android-ld \
    renderscript/include/empty renderscript/clang-include/empty";

const PLATFORM_PROPERTIES: &str = "Pkg.Revision=1\nPlatform.Version=16\n\
    AndroidVersion.ApiLevel=36\nAndroidVersion.IsBaseSdk=true\nAndroidVersion.ExtensionLevel=17\n\
    Layoutlib.Api=15\nLayoutlib.Revision=1\n";

/// A folder that the Android Gradle plugin accepts as an SDK.
pub fn install(sh: &Shell) -> Result<PathBuf> {
    let java = java::home(sh)?.join("bin/java");
    tools::cached("android-sdk", &format!("{FRAMEWORK}\n{MAKE_PLATFORM}"), |sdk| {
        let (platform, build_tools) =
            (sdk.join("platforms/android-36"), sdk.join("build-tools/36.0.0"));
        sh.write_file(platform.join("source.properties"), PLATFORM_PROPERTIES)?;
        sh.write_file(platform.join("framework.aidl"), "")?;
        sh.write_file(build_tools.join("source.properties"), "Pkg.Revision=36.0.0\n")?;
        for tool in UNUSED_BUILD_TOOLS.split_whitespace() {
            sh.write_file(build_tools.join(tool), "")?;
        }
        let framework = java::jars(sh, "android-framework", &[FRAMEWORK])?;
        let (program, framework) = (sdk.join("MakePlatform.java"), sh.read_dir(framework)?);
        sh.write_file(&program, MAKE_PLATFORM)?;
        Ok(cmd!(sh, "{java} {program} {framework...} {platform} {build_tools}").run()?)
    })
}
