//! Writes the four-peg solver's table to the path given. `cargo xtask tables` runs this.

use std::io::{Error, Result};

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or(Error::other("give the file to write"))?;
    std::fs::write(path, hanoi_puzzle::solve::generate_four_peg_table())
}
