//! The checks and benchmarks of the Rust code.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "cargo clippy --manifest-path fuzz/Cargo.toml -- -D warnings").run()?;
    cmd!(sh, "cargo test").run()?;
    cmd!(sh, "cargo test --package xtask").run()?;
    // The exhaustive checks of the solvers are too slow unoptimised.
    cmd!(sh, "cargo test --release --package hanoi-puzzle --lib -- --ignored").run()?;
    // Plain `cargo test` needs nothing but Rust, so it leaves out what runs other programs.
    if ["qpdf", "pdftotext", "zbarimg"].into_iter().any(|program| tools::find(program).is_none()) {
        if !tools::is_debian() {
            cmd!(sh, "cargo test --test product recursion -- --ignored").run()?;
            return tools::skip("the checks of PDFs", "they need qpdf, Poppler and ZBar");
        }
        tools::debian(sh, &["qpdf", "poppler-utils", "zbar-tools"])?;
    }
    Ok(cmd!(sh, "cargo test --test product -- --ignored").run()?)
}

pub fn bench(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo bench --bench '*'").run()?)
}
