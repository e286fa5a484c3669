//! Turns the messages, the artwork and the fonts into Rust.

mod art;
mod fonts;
mod messages;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    ["locales", "art", "fonts"].iter().for_each(|it| println!("cargo::rerun-if-changed={it}"));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), messages::code()?)?;
    fs::write(out.join("fonts.rs"), fonts::code()?)?;
    Ok(fs::write(out.join("art.rs"), art::code()?)?)
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
