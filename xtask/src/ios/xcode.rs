//! Builds the app with Xcode, and runs it in a simulator.

use std::env;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{generate, library};
use crate::{bindings, tools};

/// `PRODUCT_BUNDLE_IDENTIFIER` in ios/project.yml.
const BUNDLE_ID: &str = "app.hanoi.tower";
const FRAMEWORK: &str = "ios/Generated/HanoiRust.xcframework";

pub fn run(sh: &Shell, ui_test: bool) -> Result<()> {
    tools::require("xcodebuild", "the app builds only on a Mac, with Xcode 26 or later")?;
    tools::require("xcodegen", "brew install xcodegen")?;
    tools::require("rustup", "see rustup.rs")?;

    generate(sh, &bindings::host_library(sh, false)?)?;
    let device = library::build(sh, library::DEVICE, "phone")?;
    let simulator = library::build(sh, library::SIMULATOR, "phone")?;
    sh.remove_path(FRAMEWORK)?;
    cmd!(sh, "xcodebuild -create-xcframework -library {device} -library {simulator}")
        .args(["-output", FRAMEWORK])
        .run()?;
    cmd!(sh, "xcodegen generate --spec ios/project.yml")
        .env("HANOI_VERSION", env!("CARGO_PKG_VERSION"))
        // The App Store wants a higher number for each upload, so it is the time in minutes.
        .env("HANOI_BUILD", (UNIX_EPOCH.elapsed()?.as_secs() / 60).to_string())
        .env("HANOI_APPLE_TEAM", env::var_os("HANOI_APPLE_TEAM").unwrap_or_default())
        .run()?;

    let listing = cmd!(sh, "xcrun simctl list devices available").read()?;
    let id = choose_simulator(&listing).context("no iPhone simulator: add one in Xcode")?;
    let (output, action) =
        (tools::target_dir().join("xcode"), if ui_test { "test" } else { "build" });
    cmd!(sh, "xcrun simctl bootstatus {id} -b").run()?;
    cmd!(sh, "xcodebuild -project ios/Hanoi.xcodeproj -scheme Hanoi -destination id={id}")
        .arg("-derivedDataPath")
        .arg(&output)
        .arg(action)
        .run()?;
    if !ui_test {
        let app = output.join("Build/Products/Debug-iphonesimulator/Hanoi.app");
        show_simulator(sh);
        cmd!(sh, "xcrun simctl install {id} {app}").run()?;
        cmd!(sh, "xcrun simctl launch {id} {BUNDLE_ID}").run()?;
    }
    Ok(())
}

/// Xcode 27 has Device Hub in the place of Simulator. The app runs even if neither opens.
fn show_simulator(sh: &Shell) {
    let open = |app: &str| cmd!(sh, "open -b {app}").ignore_stderr().run().is_ok();
    if !(open("com.apple.iphonesimulator") || open("com.apple.dt.Devices")) {
        eprintln!("Open Simulator or Device Hub to see the app.");
    }
}

/// The id of the iPhone or iPad that is running, or else of the last iPhone, whose iOS is newest.
/// A line reads `iPhone SE (3rd generation) (ID) (Shutdown)`.
fn choose_simulator(listing: &str) -> Option<&str> {
    let mut lines = listing.lines().map(str::trim);
    let booted = lines.clone().find(|line| line.starts_with("iP") && line.ends_with("(Booted)"));
    let line = booted.or_else(|| lines.rfind(|line| line.starts_with("iPhone")))?;
    line.split(['(', ')']).find(|part| part.len() == 36 && part.matches('-').count() == 4)
}
