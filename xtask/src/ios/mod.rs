//! Builds, tests and times the iOS app. Only `xcode` needs a Mac.

mod library;
mod swift;
pub mod xcode;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use swift::Swift;
use xshell::{Shell, cmd};

use crate::{bindings, tools};

/// Debian's Observation library names a symbol that nothing defines and nothing calls.
const LINUX_LINK: [&str; 2] = ["-Xlinker", "--allow-shlib-undefined"];

pub fn test(sh: &Shell) -> Result<()> {
    let Some(swift) = swift_or_skip(sh)? else { return Ok(()) };
    let actionlint = match tools::find("actionlint") {
        Some(actionlint) => actionlint,
        None => tools::conda(sh, "actionlint", &["actionlint=1.7.12"])?.join("bin/actionlint"),
    };
    cmd!(sh, "{actionlint} .github/workflows/phones.yml").run()?;
    let sources = ["Package.swift", "App", "Sources", "Tests", "UITests"];
    let lint = swift.command(sh, "swift").args(["format", "lint", "--strict", "--recursive"]);
    lint.args(sources.map(|name| format!("ios/{name}"))).run()?;
    package(sh, &swift, &["test"], false)?;
    // On a Mac, `cargo xtask ios` compiles them against the real frameworks.
    if !cfg!(target_os = "macos") {
        check_against_declarations(sh, &swift)?;
    }
    run_listing(sh, &swift)?;
    library::build(sh, library::DEVICE, "dev").map(drop)
}

pub fn bench(sh: &Shell) -> Result<()> {
    let Some(swift) = swift_or_skip(sh)? else { return Ok(()) };
    package(sh, &swift, &["run", "--configuration", "release"], true)
}

fn swift_or_skip(sh: &Shell) -> Result<Option<Swift>> {
    let swift = Swift::find(sh)?;
    if swift.is_none() {
        let why = "Swift 6 is not on the PATH, and only root on Debian can have it installed";
        tools::skip("iOS", why)?;
    }
    Ok(swift)
}

fn scratch() -> PathBuf {
    tools::target_dir().join("swift")
}

/// Runs a SwiftPM command, linking against this computer's build of the core.
fn package(sh: &Shell, swift: &Swift, command: &[&str], release: bool) -> Result<()> {
    let library = bindings::host_library(sh, release)?;
    generate(sh, &library)?;
    let run = swift.command(sh, "swift").args(command).args(["--package-path", "ios"]);
    let run = run.arg("--scratch-path").arg(scratch()).arg("-Xlinker").arg(library);
    Ok(run.args(if cfg!(target_os = "linux") { &LINUX_LINK[..] } else { &[] }).run()?)
}

/// Lays the bindings out as `ios/Package.swift` expects.
fn generate(sh: &Shell, library: &Path) -> Result<()> {
    let raw = tools::target_dir().join("swift-bindings");
    bindings::generate(sh, "swift", library, &raw)?;
    for name in ["hanoi_core", "hanoi_bindings"] {
        let generated = |file: String| sh.read_file(raw.join(file));
        // UniFFI's own map uses modules that Xcode 26 and 27 may lack (mozilla/uniffi-rs#2917).
        let map = format!("module {name}FFI {{\n  header \"{name}FFI.h\"\n  export *\n}}\n");
        for (text, to) in [
            (generated(format!("{name}.swift"))?, format!("HanoiCore/{name}.swift")),
            (generated(format!("{name}FFI.h"))?, format!("{name}FFI/{name}FFI.h")),
            (map, format!("{name}FFI/module.modulemap")),
        ] {
            let to = format!("ios/Generated/{to}");
            // Swift recompiles whatever has a new date.
            if sh.read_file(&to).ok().as_ref() != Some(&text) {
                sh.write_file(to, text)?;
                // SwiftPM's incremental build misses some users of a type whose layout changed.
                sh.remove_path(scratch())?;
            }
        }
    }
    Ok(())
}

/// Compiles the app and its UI test against `ios/Tests/AppleAPIs`, as far as SIL, which is where
/// Swift 6 checks what crosses between actors.
fn check_against_declarations(sh: &Shell, swift: &Swift) -> Result<()> {
    for (folder, flags) in
        [("App", &[][..]), ("UITests", &["-Xfrontend", "-import-module", "-Xfrontend", "XCUI"][..])]
    {
        let files = sh.read_dir(format!("ios/{folder}"))?;
        let sources = files.iter().filter(|file| file.extension().is_some_and(|it| it == "swift"));
        swift
            .command(sh, "swiftc")
            .args(["-emit-sil", "-o", "/dev/null", "-wmo", "-parse-as-library"])
            .args(["-swift-version", "6", "-warnings-as-errors", "-module-name", folder])
            // As in ios/project.yml.
            .arg("-disable-dynamic-actor-isolation")
            .args(["-I", "ios/Tests/AppleAPIs", "-I", "ios/Generated/hanoi_coreFFI"])
            .args(["-I", "ios/Generated/hanoi_bindingsFFI", "-I"])
            .arg(scratch().join("debug/Modules"))
            .args(flags)
            .args(sources)
            .run()?;
    }
    Ok(())
}

/// The recursion lesson shows this program, so it must print the moves that the solver gives.
fn run_listing(sh: &Shell, swift: &Swift) -> Result<()> {
    let program = scratch().join("listing");
    swift.command(sh, "swiftc").args(["core/listings/hanoi.swift", "-o"]).arg(&program).run()?;
    let printed = swift.command(sh, &program).read().context("the Swift listing failed")?;
    let expected = sh.read_file("core/listings/output.txt")?;
    ensure!(printed == expected.trim_end(), "the Swift listing printed other moves:\n{printed}");
    Ok(())
}
