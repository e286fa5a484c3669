//! Stands in for the NDK and rustup's targets on a machine without them: Debian's clang over a
//! sysroot of stubs, and conda-forge's Rust.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::libraries::{ABIS, ARM32, Abi};
use super::sdk::MIN_API;
use crate::tools;

const SYMBOLS: &str = include_str!("api-26-symbols.txt");
const PACKAGES: [&str; 3] = ["clang", "lld", "libgcc-12-dev-armel-cross"];
/// Debian's armel passes arguments as Android does.
const ARM32_UNWINDER: &str = "/usr/lib/gcc-cross/arm-linux-gnueabi/12/libgcc_eh.a";
/// The NDK's clang has these two built in.
const CLANG: &str = r#"#!/bin/sh
exec clang -fuse-ld=lld --sysroot="$(dirname "$0")/../sysroot" "$@"
"#;

/// A `cargo rustc` that builds for the ABI.
pub fn cargo<'a>(sh: &'a Shell, abi: &Abi) -> Result<Cmd<'a>> {
    let packages = [
        "rust=1.89.0",
        "rust-src=1.89.0",
        "rust-std-aarch64-linux-android=1.89.0",
        "rust-std-x86_64-linux-android=1.89.0",
    ];
    let rust = tools::conda(sh, "rust-android", &packages)?.join("bin");
    let cargo = sh.cmd(rust.join("cargo")).env("RUSTC", rust.join("rustc")).arg("rustc");
    Ok(if *abi == ARM32 {
        // conda-forge has no standard library for it. The flag is unstable, so Rust stays pinned.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind")
    } else {
        cargo.arg("--features=unwinding")
    })
}

/// A folder laid out as an NDK.
pub fn install(sh: &Shell) -> Result<PathBuf> {
    tools::debian(sh, &PACKAGES)?;
    tools::cached("android-ndk", &format!("{CLANG}{SYMBOLS}"), |ndk| {
        let host = ndk.join("toolchains/llvm/prebuilt/debian");
        let clang = host.join("bin/clang");
        sh.write_file(&clang, CLANG)?;
        cmd!(sh, "chmod +x {clang}").run()?;
        ABIS.iter().try_for_each(|abi| system_libraries(sh, abi, &clang, &host.join("sysroot")))
    })
}

/// As in the NDK, each library only names its symbols.
fn system_libraries(sh: &Shell, abi: &Abi, clang: &Path, sysroot: &Path) -> Result<()> {
    let folder = format!("usr/lib/{}/{MIN_API}", abi.target.replace("armv7", "arm"));
    let _inside = sh.push_dir(sh.create_dir(sysroot.join(folder))?);
    let clang = || cmd!(sh, "{clang} -w -fno-builtin -xc -").arg(abi.clang_target()).quiet();
    for section in SYMBOLS.split("\n[").skip(1) {
        let (library, names) = section.split_once(']').unwrap_or_default();
        let names = names.lines().filter(|line| !line.starts_with('#'));
        let source = names.flat_map(str::split_whitespace).map(|it| format!("void {it}() {{}}"));
        let link = clang().args(["-shared", "-nostdlib", "-fno-unwind-tables", "-o", library]);
        link.arg(format!("-Wl,-soname,{library}")).stdin(source.collect::<String>()).run()?;
    }
    for object in ["crtbegin_so.o", "crtend_so.o"] {
        clang().args(["-c", "-o", object]).stdin("").run()?;
    }
    if *abi == ARM32 {
        Ok(sh.copy_file(ARM32_UNWINDER, "libunwind.a")?)
    } else {
        // The `unwinding` feature supplies it.
        Ok(sh.write_file("libunwind.a", "!<arch>\n")?)
    }
}
