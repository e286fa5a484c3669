//! Compiles the core for each Android ABI. The official NDK and our stand-in for it are found in
//! the same way and get the same flags, so a build with either one tests them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::{sdk, stand_in_ndk};
use crate::{builder_paths, tools};

pub const FILE: &str = "libhanoi_bindings.so";

/// Newer phones have 16 KB pages, and refuse a library aligned to less.
pub const PAGE_SIZE: u64 = 0x4000;

#[derive(PartialEq)]
pub struct Abi {
    pub name: &'static str,
    /// What Rust calls it.
    pub target: &'static str,
    /// What clang calls it, before the API level.
    clang: &'static str,
}

pub const ARM64: Abi =
    Abi { name: "arm64-v8a", target: "aarch64-linux-android", clang: "aarch64-linux-android" };
pub const ARM32: Abi = Abi {
    name: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    clang: "armv7a-linux-androideabi",
};
pub const X86_64: Abi =
    Abi { name: "x86_64", target: "x86_64-linux-android", clang: "x86_64-linux-android" };

/// As `abiFilters` in android/app/build.gradle.kts.
pub const ABIS: [Abi; 3] = [ARM64, ARM32, X86_64];

impl Abi {
    /// The flag that makes clang build for it.
    pub fn clang_target(&self) -> String {
        format!("--target={}{}", self.clang, sdk::MIN_API)
    }
}

/// Replaces the folder `out` with one library for each ABI, laid out as `jniLibs`.
pub fn build(sh: &Shell, out: &Path) -> Result<()> {
    sh.remove_path(out)?;
    for abi in &ABIS {
        let (cargo, ndk) = toolchain(sh, abi)?;
        // The stand-in builds it with other settings, which would recompile the others' macros.
        let output =
            tools::target_dir().join(if *abi == ARM32 { "android-32" } else { "android-64" });
        builder_paths::hide(cargo)
            .env("CARGO_TARGET_DIR", &output)
            .args(["--package", "hanoi-bindings", "--lib", "--crate-type", "cdylib"])
            .args(["--profile", "phone", "--target", abi.target, "--", "-Cstrip=symbols"])
            .arg(format!("-Clinker={}", sdk::clang(&ndk)?.display()))
            .arg(format!("-Clink-arg={}", abi.clang_target()))
            // `defs` refuses any symbol that the oldest Android lacks.
            .arg(format!("-Clink-arg=-Wl,-z,defs,-z,max-page-size={PAGE_SIZE}"))
            // Functions whose code is the same are kept once.
            .arg("-Clink-arg=-Wl,--icf=all")
            .run()?;
        let built = output.join(abi.target).join("phone").join(FILE);
        sh.copy_file(built, sh.create_dir(out.join(abi.name))?)?;
    }
    Ok(())
}

/// A `cargo rustc` that has the ABI's standard library, and the NDK to link with.
fn toolchain<'a>(sh: &'a Shell, abi: &Abi) -> Result<(Cmd<'a>, PathBuf)> {
    let lacking = match (sdk::ndk(), tools::find("rustup")) {
        (Some(ndk), Some(rustup)) => {
            cmd!(sh, "{rustup} target add").arg(abi.target).run()?;
            return Ok((cmd!(sh, "cargo rustc"), ndk));
        }
        (Some(_), None) => "the NDK needs rustup beside it, from rustup.rs",
        (None, _) => "found no NDK: install one in the SDK Manager, or set ANDROID_NDK_HOME",
    };
    let stand_in = || anyhow::Ok((stand_in_ndk::cargo(sh, abi)?, stand_in_ndk::install(sh)?));
    stand_in().context("our stand-in for it cannot be installed").context(lacking)
}
