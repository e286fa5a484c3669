//! Builds the signed app that users get.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{gradle, inspect, sdk};
use crate::tools;

/// `applicationId` in android/app/build.gradle.kts, which also reads the signing variables.
const APPLICATION_ID: &str = "app.hanoi.tower";
const ACTIVITY: &str = "app.hanoi.MainActivity";

/// Builds and inspects `dist/hanoi.apk`, and starts it on an attached device.
pub fn apk(sh: &Shell) -> Result<()> {
    let apk = publish(sh, &build_apk(sh)?, "hanoi.apk")?;
    let id = format!("{APPLICATION_ID}{}", if has_own_key() { "" } else { ".dev" });
    if !has_own_key() {
        println!("HANOI_KEYSTORE is not set, so it has Android's debug key and the id {id}.");
    }
    start(sh, &apk, &id)
}

/// Builds and inspects `dist/hanoi.aab`.
pub fn bundle(sh: &Shell) -> Result<()> {
    ensure!(
        has_own_key(),
        "a store bundle cannot use the debug key: set HANOI_KEYSTORE (docs/building.md)"
    );
    let bundle = build(sh, "bundleRelease", "bundle/release/app-release.aab")?;
    publish(sh, &bundle, "hanoi.aab").map(drop)
}

/// Builds and inspects the APK, and leaves it where Gradle put it.
pub fn build_apk(sh: &Shell) -> Result<PathBuf> {
    build(sh, "assembleRelease", "apk/release/app-release.apk")
}

fn build(sh: &Shell, task: &str, output: &str) -> Result<PathBuf> {
    gradle(sh, &[task])?;
    let built = tools::root().join("android/app/build/outputs").join(output);
    inspect::package(File::open(&built)?).with_context(|| format!("{output} is refused"))?;
    Ok(built)
}

fn publish(sh: &Shell, built: &Path, name: &str) -> Result<PathBuf> {
    let copy = sh.create_dir("dist")?.join(name);
    sh.copy_file(built, &copy)?;
    println!("Wrote dist/{name}");
    Ok(copy)
}

fn has_own_key() -> bool {
    env::var_os("HANOI_KEYSTORE").is_some_and(|path| !path.is_empty())
}

/// Installs over any earlier version and never uninstalls, which would erase the user's games.
fn start(sh: &Shell, apk: &Path, id: &str) -> Result<()> {
    let attached = |adb: &_| sh.cmd(adb).arg("get-state").quiet().ignore_stderr().read().is_ok();
    let Some(adb) = sdk::adb().filter(attached) else {
        println!(
            "To install it, copy it to a phone, or attach one device with adb and run this again."
        );
        return Ok(());
    };
    cmd!(sh, "{adb} install -r {apk}").run()?;
    Ok(cmd!(sh, "{adb} shell am start -n {id}/{ACTIVITY}").run()?)
}
