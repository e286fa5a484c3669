//! `hanoi verify`

mod class;
mod json;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

use hanoi_core::lists::{Checker, Instead, Mark, Marking, Task, check, is_zip, write_csv};
use hanoi_core::text::{Localize, Text};
use hanoi_core::{msg, tr};

use crate::options::PuzzleArgs;
use crate::output::{Failure, Outcome, note, print, written};

/// Lines that come closer together than this were pasted.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(mut_arg("to", |to| to.help(crate::help::words(msg!("cli-verify-to")))))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(value_name = "FILE", help = crate::help::words(msg!("cli-verify-file")))]
    files: Vec<PathBuf>,
    #[arg(long, help = crate::help::words(msg!("cli-verify-json")))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = crate::help::words(msg!("cli-verify-csv")))]
    csv: bool,
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let task = args.puzzle.task(text)?;
    let is_stdin = |path: &PathBuf| path.as_os_str() == "-";
    match &args.files[..] {
        [] => one(args, task, None, text),
        [path] if is_stdin(path) => one(args, task, None, text),
        [path] if !args.csv && !path.is_dir() && !is_zip(&path.to_string_lossy()) => {
            one(args, task, Some(path), text)
        }
        paths => {
            let sources = Vec::from_iter(
                paths.iter().flat_map(|path| class::sources(path, paths.len() == 1)),
            );
            if sources.is_empty() {
                return Err(Failure::BadInput(tr!(text, "cli-no-files")));
            }
            many(args, &Vec::from_iter(Marking::new(task, sources)), text)
        }
    }
}

fn one(args: &Args, task: Task, path: Option<&Path>, text: &Text) -> Outcome {
    let mut checker = Checker::new(task);
    let (read, name) = match path {
        Some(path) => {
            (File::open(path).and_then(|file| feed(&mut checker, file)), path.display().to_string())
        }
        None if io::stdin().is_terminal() => {
            note(tr!(text, "cli-type-moves"));
            (typed(task).map(|list| _ = checker.feed(&list)), tr!(text, "cli-standard-input"))
        }
        None => (feed(&mut checker, io::stdin().lock()), tr!(text, "cli-standard-input")),
    };
    read.map_err(|error| Failure::cannot_read(&name, &error, text))?;
    if args.csv {
        return many(args, &[Mark { name, outcome: checker.finish().map_err(Into::into) }], text);
    }

    let report = checker.finish().map_err(|error| Failure::BadInput(error.localize(text)))?;
    if args.json {
        json::print_report(&report, text)?;
    } else {
        print(report.localize(text))?;
        if matches!(report.instead, Some(Instead::Peg { .. })) {
            print(tr!(text, "cli-try-any"))?;
        }
    }
    Ok(if report.solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn many(args: &Args, marks: &[Mark], text: &Text) -> Outcome {
    if args.json {
        marks.iter().try_for_each(|mark| json::print_mark(mark, text).map(drop))?;
    } else if args.csv {
        written(write_csv(marks, b',', io::stdout()))?;
    } else {
        print(class::table(marks, text))?;
    }
    let code = |mark: &Mark| mark.outcome.as_ref().map_or(2, |report| u8::from(!report.solved));
    Ok(marks.iter().map(code).max().unwrap_or(0).into())
}

/// What is typed, up to the first bad move. A pasted list is taken whole, since its first lines
/// alone may not show how it is written.
fn typed(task: Task) -> io::Result<Vec<u8>> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || io::stdin().lock().split(b'\n').all(|line| sender.send(line).is_ok()));
    let mut list = Vec::new();
    while let Ok(first) = lines.recv() {
        for line in iter::once(first).chain(iter::from_fn(|| lines.recv_timeout(PAUSE).ok())) {
            list.extend(line?);
            list.push(b'\n');
        }
        if check(task, &list).is_ok_and(|report| !report.is_legal()) {
            break;
        }
    }
    Ok(list)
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
