//! Keeps the builder's folders, and so their name, out of the libraries that users get. Rust writes
//! a source file's path wherever that file can panic or log.

use std::path::{MAIN_SEPARATOR, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};
use xshell::Cmd;

use crate::tools;

/// Makes a `cargo` command that names its `--target` write a plain word for each such folder.
pub fn hide(cargo: Cmd) -> Cmd {
    let flags = folders()
        .into_iter()
        .map(|(folder, word)| format!("--remap-path-prefix={}={word}", folder.display()));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.collect::<Vec<_>>().join("\x1f"))
}

/// Fails if `library` names one of them.
pub fn check(library: &[u8]) -> Result<()> {
    for (folder, _) in folders() {
        let path = format!("{}{MAIN_SEPARATOR}", folder.display());
        if memchr::memmem::find(library, path.as_bytes()).is_some() {
            bail!("it holds the builder's path {path}");
        }
    }
    Ok(())
}

/// Inner folders come later, since the last that matches is the one that counts.
fn folders() -> Vec<(PathBuf, &'static str)> {
    let cargo = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo = cargo.or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    // Each is named after a registry's host.
    let registries = cargo.iter().flat_map(|it| fs::read_dir(it.join("registry/src"))).flatten();
    let mut registries: Vec<PathBuf> = registries.flatten().map(|entry| entry.path()).collect();
    registries.sort();
    let outer = [
        (dirs::home_dir(), "home"),
        (env::var_os("RUSTUP_HOME").map(PathBuf::from), "rust"),
        (tools::cache().ok(), "tools"),
        (Some(tools::root()), "hanoi"),
        (Some(tools::target_dir()), "target"),
        (cargo, "cargo"),
    ];
    let outer = outer.into_iter().filter_map(|(folder, word)| Some((folder?, word)));
    let inner = registries.into_iter().map(|registry| (registry, "crates"));
    // A home that is the root would match every path.
    outer.chain(inner).filter(|(folder, _)| folder.parent().is_some()).collect()
}
