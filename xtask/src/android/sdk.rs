//! Finds the official Android tools, where Android Studio or the user put them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::tools;

/// The oldest Android that the app runs on; `minSdk` in android/app/build.gradle.kts.
pub const MIN_API: u32 = 26;

pub fn installed() -> Option<PathBuf> {
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].map(|name| env::var_os(name).map(Into::into));
    let usual = [
        dirs::home_dir().map(|home| home.join("Android/Sdk")),
        dirs::home_dir().map(|home| home.join("Library/Android/sdk")),
        dirs::data_local_dir().map(|data| data.join("Android/Sdk")),
    ];
    // Ours has no licences folder, and Gradle passes it back to us in `ANDROID_HOME`.
    named.into_iter().chain(usual).flatten().find(|sdk: &PathBuf| sdk.join("licenses").is_dir())
}

/// The NDK that the user named, or else the SDK's newest.
pub fn ndk() -> Option<PathBuf> {
    env::var_os("ANDROID_NDK_HOME").map(Into::into).or_else(|| last_entry(installed()?.join("ndk")))
}

/// The compiler itself. The NDK's scripts for each target mangle arguments on Windows.
pub fn clang(ndk: &Path) -> Result<PathBuf> {
    let host = last_entry(ndk.join("toolchains/llvm/prebuilt"));
    let host = host.with_context(|| format!("{} is not an NDK", ndk.display()))?;
    Ok(host.join(format!("bin/clang{}", env::consts::EXE_SUFFIX)))
}

pub fn adb() -> Option<PathBuf> {
    let bundled = format!("platform-tools/adb{}", env::consts::EXE_SUFFIX);
    installed().map(|sdk| sdk.join(bundled)).filter(|adb| adb.exists()).or(tools::find("adb"))
}

/// A JDK of version 21 or later, which Robolectric needs: `JAVA_HOME`, or Android Studio's.
pub fn java_home() -> Option<PathBuf> {
    let studio = [
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "C:/Program Files/Android/Android Studio/jbr",
        "/opt/android-studio/jbr",
        "/snap/android-studio/current/jbr",
    ];
    let version = |home: &PathBuf| -> Option<u32> {
        let release = fs::read_to_string(home.join("release")).ok()?;
        release.split_once("JAVA_VERSION=\"")?.1.split(['.', '"']).next()?.parse().ok()
    };
    let named = env::var_os("JAVA_HOME").map(PathBuf::from);
    named.into_iter().chain(studio.map(PathBuf::from)).find(|home| version(home) >= Some(21))
}

fn last_entry(folder: PathBuf) -> Option<PathBuf> {
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).filter(|it| it.is_dir()).max()
}
