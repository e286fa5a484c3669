//! `hanoi verify`

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use hanoi_core::lists::{Checker, Report};
use hanoi_core::text::{Localize, Text};
use hanoi_core::{msg, tr};
use hanoi_puzzle::Position;
use serde::Serialize;

use crate::options::PuzzleArgs;
use crate::output::{Failure, Outcome, note, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(help = crate::help::words(msg!("cli-verify-file")))]
    file: Option<PathBuf>,
    #[arg(long, help = crate::help::words(msg!("cli-verify-json")))]
    json: bool,
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let mut checker = Checker::new(&args.puzzle.puzzle(text)?);
    let (read, name) = match args.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => {
            (File::open(path).and_then(|file| feed(&mut checker, file)), path.display().to_string())
        }
        None => {
            if io::stdin().is_terminal() {
                note(tr!(text, "cli-type-moves"));
            }
            (feed(&mut checker, io::stdin().lock()), tr!(text, "cli-standard-input"))
        }
    };
    read.map_err(|error| {
        Failure::BadInput(tr!(text, "cli-cannot-read", file = name, cause = error.to_string()))
    })?;

    let report = checker.finish().map_err(|error| Failure::BadInput(error.localize(text)))?;
    if args.json {
        let json = serde_json::to_string(&Verdict::new(&report, text));
        print(json.map_err(|error| Failure::Output(error.into()))?)?;
    } else {
        print(report.localize(text))?;
    }
    Ok(if report.solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn feed(checker: &mut Checker, source: impl Read) -> io::Result<()> {
    let mut source = BufReader::with_capacity(1 << 16, source);
    loop {
        let bytes = source.fill_buf()?;
        if bytes.is_empty() || !checker.feed(bytes) {
            return Ok(());
        }
        let count = bytes.len();
        source.consume(count);
    }
}

#[derive(Serialize)]
struct Verdict<'a> {
    legal: bool,
    solved: bool,
    moves: u64,
    minimum: u128,
    excess: Option<u128>,
    position: Position,
    remaining: Option<u128>,
    bad_move: Option<BadMove<'a>>,
    skipped_lines: u64,
}

#[derive(Serialize)]
struct BadMove<'a> {
    number: u64,
    line: u64,
    text: &'a str,
    reason: String,
}

impl<'a> Verdict<'a> {
    fn new(report: &'a Report, text: &Text) -> Self {
        Verdict {
            legal: report.is_legal(),
            solved: report.solved,
            moves: report.moves,
            minimum: report.minimum,
            excess: report.excess(),
            position: report.position,
            remaining: report.remaining,
            bad_move: report.bad_move.as_ref().map(|bad| BadMove {
                number: bad.number,
                line: bad.line.number,
                text: &bad.line.excerpt,
                reason: bad.fault.localize(text),
            }),
            skipped_lines: report.skipped_count,
        }
    }
}
