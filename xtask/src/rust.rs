//! The checks and benchmarks of the Rust code.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    // The browser's shell is linted for its own target, with its tests.
    cmd!(sh, "cargo clippy --workspace --exclude hanoi-web --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "cargo clippy --manifest-path fuzz/Cargo.toml -- -D warnings").run()?;
    cmd!(sh, "cargo test").run()?;
    cmd!(sh, "cargo test --package xtask").run()?;
    // The exhaustive checks of the solvers are too slow unoptimised.
    cmd!(sh, "cargo test --release --package hanoi-puzzle --lib -- --ignored").run()?;
    // Plain `cargo test` needs nothing but Rust, so it leaves out what runs other programs.
    let has_pandas = cmd!(sh, "python3 -c 'import pandas'").quiet().ignore_stderr().run().is_ok();
    let has_readers =
        ["qpdf", "pdftotext", "zbarimg", "Rscript"].map(tools::find).iter().all(Option::is_some);
    if !(has_readers && has_pandas) {
        if !tools::is_debian() {
            cmd!(sh, "cargo test --test product recursion -- --ignored").run()?;
            return tools::skip(
                "reading our files with other programs",
                "it needs qpdf, Poppler, ZBar, R and pandas",
            );
        }
        tools::debian(
            sh,
            &["qpdf", "poppler-utils", "zbar-tools", "r-base-core", "python3-pandas"],
        )?;
    }
    Ok(cmd!(sh, "cargo test --test product -- --ignored").run()?)
}

pub fn bench(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo bench --bench '*'").run()?)
}
