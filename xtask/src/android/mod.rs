//! Builds, tests and times the Android app.

mod inspect;
pub mod libraries;
pub mod release;
pub mod run_apk;
mod sdk;
mod stand_in_ndk;
mod stand_in_sdk;

use std::ffi::OsStr;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{bindings, java, tools};

pub fn test(sh: &Shell) -> Result<()> {
    ktlint(sh)?;
    gradle(sh, &["testDebugUnitTest", "lintDebug"])
}

pub fn bench(sh: &Shell) -> Result<()> {
    bindings::host_library(sh, true)?;
    gradle(sh, &["testDebugUnitTest", "-Phanoi.run=bench"])
}

pub fn screenshots(sh: &Shell) -> Result<()> {
    gradle(sh, &["testDebugUnitTest", "-Phanoi.run=screenshots"])
}

/// Runs Gradle with the official SDK if there is one, and otherwise with ours.
pub fn gradle(sh: &Shell, args: &[impl AsRef<OsStr>]) -> Result<()> {
    let project = tools::root().join("android");
    let gradle = match sdk::installed() {
        Some(sdk) => {
            let wrapper = project.join(if cfg!(windows) { "gradlew.bat" } else { "gradlew" });
            let java = sdk::java_home().map_or_else(|| java::home(sh), Ok);
            let java = java.context("set JAVA_HOME to a JDK of version 21 or later")?;
            cmd!(sh, "{wrapper}").env("ANDROID_HOME", sdk).env("JAVA_HOME", java)
        }
        None => {
            let gradle = java::tools(sh)?.join("bin/gradle");
            cmd!(sh, "{gradle} -Pandroid.builder.sdkDownload=false")
                .env("ANDROID_HOME", stand_in_sdk::install(sh)?)
                .env("JAVA_HOME", java::home(sh)?)
        }
    };
    Ok(gradle.arg("--project-dir").arg(project).args(args).run()?)
}

fn ktlint(sh: &Shell) -> Result<()> {
    let _inside = sh.push_dir("android");
    let ktlint = match tools::find("ktlint") {
        Some(ktlint) => cmd!(sh, "{ktlint}"),
        None => {
            let java = java::home(sh)?.join("bin/java");
            let jar = java::tools(sh)?.join("libexec/ktlint/ktlint-cli-all.jar");
            cmd!(sh, "{java} --sun-misc-unsafe-memory-access=allow -jar {jar}")
        }
    };
    Ok(ktlint.args(["--relative", "**/*.kt", "**/*.kts", "!**/build/**"]).run()?)
}
