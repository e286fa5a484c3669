//! Builds, serves, tests and times the site.

mod server;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{builder_paths, tools};

pub const TARGET: &str = "wasm32-unknown-unknown";
const DIST: &str = "dist/web";
/// With each file compressed as a server would.
const MOST_BYTES: usize = 2_000_000;
/// Always the same, as a browser keeps each port's games apart.
const PORT: u16 = 8123;

pub fn build(sh: &Shell) -> Result<()> {
    let dist = tools::root().join(DIST);
    write_site(sh, &compile(sh)?, Path::new("web/static"), &dist)?;
    let mut bytes = 0;
    for file in sh.read_dir(&dist)? {
        let contents = fs::read(&file)?;
        builder_paths::check(&contents).with_context(|| file.display().to_string())?;
        bytes += server::compressed(&contents)?.len();
    }
    println!("Wrote {DIST}: {bytes} bytes compressed");
    ensure!(bytes <= MOST_BYTES, "the site may take at most {MOST_BYTES} bytes");
    Ok(())
}

pub fn open(sh: &Shell) -> Result<()> {
    build(sh)?;
    let (address, serving) = server::start(tools::root().join(DIST), PORT)?;
    println!("Serving it at {address} until you press Ctrl+C");
    // Where there is no desktop, the address is enough.
    open::that_detached(&address).ok();
    serving.join().ok().context("the server stopped")
}

pub fn test(sh: &Shell) -> Result<()> {
    let lint = cargo(sh)?.args(["clippy", "--package", "hanoi-web", "--target", TARGET]);
    lint.args(["--", "-D", "warnings"]).run()?;
    let actionlint = match tools::find("actionlint") {
        Some(actionlint) => actionlint,
        None => tools::conda(sh, "actionlint", &["actionlint=1.7.12"])?.join("bin/actionlint"),
    };
    cmd!(sh, "{actionlint}").run()?;
    in_browser(sh, "test")
}

pub fn bench(sh: &Shell) -> Result<()> {
    in_browser(sh, "bench")
}

/// Runs a script of `web/package.json` against the site, which is served from deep in a path.
fn in_browser(sh: &Shell, script: &str) -> Result<()> {
    build(sh)?;
    let served = tools::target_dir().join("web-test/served");
    sh.remove_path(&served)?;
    copy_files(sh, Path::new(DIST), &served.join("some/path"))?;
    // A later release, for the test of updates.
    let templates = tools::target_dir().join("web-test/templates");
    copy_files(sh, Path::new("web/static"), &templates)?;
    for (file, addition) in
        [("style.css", ":root { --release: 2; }"), ("start.js", "window.release = 2;")]
    {
        sh.write_file(templates.join(file), sh.read_file(templates.join(file))? + addition)?;
    }
    write_site(sh, &compile(sh)?, &templates, &served.join("next"))?;

    let (address, _) = server::start(served.clone(), 0)?;
    let (_inside, _node) = (sh.push_dir("web"), sh.push_env("PATH", path_with_node(sh)?));
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    cmd!(sh, "{npm} ci --silent --ignore-scripts").run()?;
    let run = cmd!(sh, "{npm} run --silent {script}").env("HANOI_CHROMIUM", chromium(sh)?);
    let run = run.env("HANOI_SERVER", address).env("HANOI_SERVED", served);
    Ok(run.env("HANOI_OUTPUT", tools::target_dir().join("web-test")).run()?)
}

/// Returns the shell's WebAssembly.
fn compile(sh: &Shell) -> Result<PathBuf> {
    builder_paths::hide(cargo(sh)?)
        .args(["build", "--package", "hanoi-web", "--profile", "phone", "--target", TARGET])
        .run()?;
    Ok(tools::target_dir().join("web").join(TARGET).join("phone/hanoi-web.wasm"))
}

fn write_site(sh: &Shell, wasm: &Path, templates: &Path, out: &Path) -> Result<()> {
    sh.remove_path(out)?;
    Ok(cmd!(sh, "cargo run --quiet --package hanoi-site -- {wasm} {templates} {out}").run()?)
}

/// A `cargo` that has the standard library for browsers.
fn cargo(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(tools::cargo_for(sh, TARGET, "1.89.0")?
        .env("CARGO_TARGET_DIR", tools::target_dir().join("web")))
}

fn copy_files(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    Ok(sh.read_dir(from)?.into_iter().try_for_each(|file| sh.copy_file(file, to))?)
}

fn chromium(sh: &Shell) -> Result<PathBuf> {
    let named = sh.var_os("HANOI_CHROMIUM").map(PathBuf::from);
    if let Some(browser) = named.or_else(|| tools::find("google-chrome")) {
        return Ok(browser);
    }
    // With Android's own typeface, so that the pictures can be compared.
    if tools::is_debian() {
        tools::debian(sh, &["chromium", "fonts-roboto-unhinted", "fonts-dejavu-core"])?;
    }
    tools::require("chromium", "set HANOI_CHROMIUM to the path of Chromium or Chrome")
}

fn path_with_node(sh: &Shell) -> Result<std::ffi::OsString> {
    let missing = tools::find("node").is_none();
    let node = missing.then(|| tools::conda(sh, "node", &["nodejs=22"])).transpose()?;
    tools::path_with(node.map(|it| it.join("bin")))
}
