//! The generated table that ships inside the core.

use anyhow::Result;
use xshell::{Shell, cmd};

const FOUR_PEGS: &str = "core/puzzle/src/solve/four_pegs/exits.bin";

/// Runs the solver's own generator as an example, so that xtask does not depend on it.
pub fn write(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo run --release --example four_peg_table -- {FOUR_PEGS}").run()?)
}
