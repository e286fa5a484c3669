//! `hanoi protocol`

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use hanoi_core::text::{Localize, Text};
use hanoi_core::{msg, protocols, tr};

use crate::output::{Failure, Outcome, note, print};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = crate::help::words(msg!("cli-protocol-file")))]
    file: PathBuf,
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let (name, mut bytes) = (args.file.display().to_string(), Vec::new());
    File::open(&args.file)
        .and_then(|file| file.take(protocols::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::cannot_read(&name, &error, text))?;
    let sheet = protocols::read(&name, &bytes, text.language(), &[])
        .map_err(|error| Failure::BadInput(error.localize(text)))?;
    if !sheet.unknown.is_empty() {
        note(protocols::unknown_titles(&sheet.unknown, text));
    }
    let (titles, mut rows) =
        protocols::trial_table(&sheet.protocol, 0..sheet.protocol.trials.len(), text);
    rows.insert(0, titles);
    let stop_rule =
        tr!(text, "assess-stop-rule", failures = sheet.protocol.stop_after.unwrap_or(0));
    let notes = [vec![stop_rule], protocols::protocol_notes(&sheet.protocol, text)].concat();
    print(format_args!("{}\n\n{}", aligned(&rows), notes.join("\n")))
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        Vec::from_iter(row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")))
            .join("  ")
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
