//! Finds the programs that a build needs, and installs missing ones into the user's cache folder.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// The workspace's folder.
pub fn root() -> PathBuf {
    // Cargo sets this when it runs us too, which stays right if the checkout has moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

/// Cargo's output folder.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where installed tools live. Deleting it is always safe.
pub fn cache() -> Result<PathBuf> {
    match env::var_os("HANOI_TOOL_CACHE") {
        Some(folder) => Ok(folder.into()),
        None => {
            Ok(dirs::cache_dir().context("no cache folder: set HANOI_TOOL_CACHE")?.join("hanoi"))
        }
    }
}

/// The program of this name on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(&file)).find(|path| path.is_file())
}

/// A program that we cannot install; `how` tells the user where to get it.
pub fn require(program: &str, how: &str) -> Result<PathBuf> {
    find(program).with_context(|| format!("`{program}` is needed and is not on the PATH: {how}"))
}

/// The cache's folder `name`, which `install` fills once for each `recipe`.
///
/// An interrupted installation starts again, and a second process waits for the first.
pub fn cached(
    name: &str,
    recipe: &str,
    install: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let (cache, key) = (cache()?, name.replace('/', "-"));
    let (folder, stamps) = (cache.join(name), cache.join("stamps"));
    fs::create_dir_all(&stamps)?;
    let lock = File::create(stamps.join(format!("{key}.lock")))?;
    lock.lock()?;
    let stamp = stamps.join(key);
    if !(folder.exists() && fs::read_to_string(&stamp).is_ok_and(|done| done == recipe)) {
        eprintln!("Installing {name} into {}", cache.display());
        fs::write(&stamp, "")?;
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        install(&folder).with_context(|| format!("could not install {name}"))?;
        fs::write(&stamp, recipe)?;
    }
    Ok(folder)
}

/// Ubuntu counts too.
pub fn is_debian() -> bool {
    find("apt-get").is_some()
}

/// Makes sure of these Debian packages. Only root installs them; anyone else is told how to.
pub fn debian(sh: &Shell, packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    ensure!(is_debian(), "this needs Debian or Ubuntu, for the packages {names}");
    if cmd!(sh, "dpkg --status {packages...}").quiet().ignore_stderr().read().is_ok() {
        return Ok(());
    }
    ensure!(cmd!(sh, "id -u").read()? == "0", "run `sudo apt-get install {names}` first");
    let _unattended = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
    cmd!(sh, "apt-get update -qq").run()?;
    Ok(cmd!(sh, "apt-get install -qq --no-install-recommends {packages...}")
        .ignore_stdout()
        .run()?)
}

/// Skips a part of the tests that this computer cannot run. In CI that is a failure.
pub fn skip(part: &str, why: &str) -> Result<()> {
    ensure!(env::var_os("CI").is_none(), "{why}");
    eprintln!("Skipping {part}: {why}.");
    Ok(())
}

/// A conda-forge environment. `packages` are micromamba's arguments, such as `gradle=9.3.1`.
pub fn conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    cached(&format!("conda/{name}"), &packages.join(" "), |prefix| {
        let micromamba = require("micromamba", "see mamba.readthedocs.io, under Installation")?;
        Ok(cmd!(sh, "{micromamba} create -y -q -p {prefix} -c conda-forge {packages...}").run()?)
    })
}

/// A `cargo` that can build for `target`: rustup's, or else this `version` from conda-forge.
pub fn cargo_for<'a>(sh: &'a Shell, target: &str, version: &str) -> Result<Cmd<'a>> {
    let rustup = cmd!(sh, "rustup target add {target}").env("RUSTUP_MAX_RETRIES", "0");
    if rustup.quiet().ignore_stderr().run().is_ok() {
        return Ok(sh.cmd("cargo"));
    }
    let packages = [&*format!("rust={version}"), &format!("rust-std-{target}={version}")];
    let rust = conda(sh, &format!("rust-{target}"), &packages)?.join("bin");
    Ok(sh
        .cmd(rust.join("cargo"))
        .env("RUSTC", rust.join("rustc"))
        .env("PATH", path_with(Some(rust))?))
}

/// The `PATH`, with a folder in front.
pub fn path_with(first: Option<PathBuf>) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(first.into_iter().chain(env::split_paths(&path)))?)
}
