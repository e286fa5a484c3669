//! Builds the core for this computer, and generates the Kotlin or Swift that calls it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

/// Builds the dynamic library that tests load or, `optimised` as the phones' is, that benchmarks do.
pub fn host_library(sh: &Shell, optimised: bool) -> Result<PathBuf> {
    // Without `--package`, the features match `cargo test`'s and nothing is compiled twice.
    let flag = optimised.then_some("--profile=phone");
    cmd!(sh, "cargo build --lib {flag...}").run()?;
    let folder = tools::target_dir().join(if optimised { "phone" } else { "debug" });
    Ok(folder.join(format!("{DLL_PREFIX}hanoi_bindings{DLL_SUFFIX}")))
}

/// Replaces the folder `out` with the bindings of an unstripped `library`, in `kotlin` or `swift`.
pub fn generate(sh: &Shell, language: &str, library: &Path, out: &Path) -> Result<()> {
    let generator = generator(sh)?;
    let config = tools::root().join("bindings/uniffi.toml");
    sh.remove_path(out)?;
    cmd!(sh, "{generator} generate {library} --language {language} --out-dir {out}")
        .args(["--no-format", "--config"])
        .arg(config)
        .run()?;
    Ok(())
}

/// UniFFI's own generator, at the version in `Cargo.lock`. It is slow to compile, so it lives in
/// the tool cache and not in the workspace.
fn generator(sh: &Shell) -> Result<PathBuf> {
    let id = cmd!(sh, "cargo pkgid uniffi").read()?;
    let (_, version) = id.rsplit_once('@').context("Cargo.lock names no UniFFI version")?;
    let folder = tools::cached(&format!("uniffi-{version}"), version, |folder| {
        cmd!(sh, "cargo install uniffi --version {version} --locked --debug --root {folder}")
            .args(["--no-default-features", "--features", "cli", "--bin", "uniffi-bindgen"])
            // As in Cargo.toml, which an installation does not read.
            .envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_PROFILE_DEV_STRIP", "none")])
            .run()?;
        Ok(())
    })?;
    Ok(folder.join("bin/uniffi-bindgen"))
}
