//! Compiles the core for iOS. A static library is not linked, so any system can build it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::{builder_paths, tools};

pub const DEVICE: &str = "aarch64-apple-ios";
pub const SIMULATOR: &str =
    if cfg!(target_arch = "aarch64") { "aarch64-apple-ios-sim" } else { "x86_64-apple-ios" };

/// Returns the library's path.
pub fn build(sh: &Shell, target: &str, profile: &str) -> Result<PathBuf> {
    builder_paths::hide(tools::cargo_for(sh, target, "1.93.1")?)
        .args(["rustc", "--package", "hanoi-bindings", "--lib", "--crate-type", "staticlib"])
        .args(["--profile", profile, "--target", target])
        .env("IPHONEOS_DEPLOYMENT_TARGET", "17.0")
        .run()?;
    let folder = if profile == "dev" { "debug" } else { profile };
    let library = tools::target_dir().join(target).join(folder).join("libhanoi_bindings.a");
    builder_paths::check(&sh.read_binary_file(&library)?).context("the iOS library")?;
    Ok(library)
}
