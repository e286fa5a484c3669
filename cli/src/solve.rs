//! `hanoi solve`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::lists::{Format, ListWriter};
use hanoi_core::text::Text;
use hanoi_core::{msg, tr};
use hanoi_puzzle::solve::Solution;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::options::PuzzleArgs;
use crate::output::{Failure, Outcome, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(long, help = crate::help::words(msg!("cli-solve-count")))]
    count: bool,
    #[arg(long, value_name = "K", default_value_t = 0, help = crate::help::words(msg!("cli-solve-skip")))]
    skip: u128,
    #[arg(long, value_name = "M", help = crate::help::words(msg!("cli-solve-take")))]
    take: Option<u128>,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = format(), help = crate::help::words(msg!("cli-solve-format")))]
    format: Format,
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::id)).map(|id| {
        Format::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(&id)).unwrap_or_default()
    })
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let solution = Solution::new(&args.puzzle.puzzle(text)?);
    let end = args.skip.saturating_add(args.take.unwrap_or(u128::MAX));
    let list = ListWriter::new(&solution, args.skip..end, args.format, text);
    if args.count {
        return print(list.total());
    }
    write(list, text).map_err(Failure::Output)?;
    Ok(ExitCode::SUCCESS)
}

fn write(mut list: ListWriter, text: &Text) -> io::Result<()> {
    const FIRST_SHOWN: Duration = Duration::from_millis(500);
    const REDRAWN: Duration = Duration::from_millis(100);
    const TICKS: u128 = 1000;

    let mut out = io::stdout().lock();
    // A pipe's usual 64 kB makes us and the reader take turns. Anything but a pipe refuses this.
    #[cfg(target_os = "linux")]
    rustix::pipe::fcntl_setpipe_size(&out, 1 << 20).ok();
    // On a terminal the moves themselves show the progress. The bar hides if standard error is none.
    let shows_bar = !out.is_terminal();
    let mut bar = None;
    let mut next_draw = Instant::now() + FIRST_SHOWN;
    while !list.step(&mut out)? {
        if shows_bar && Instant::now() >= next_draw {
            next_draw = Instant::now() + REDRAWN;
            let bar = bar.get_or_insert_with(|| progress_bar(TICKS as u64));
            bar.set_position((list.written() * TICKS / list.total()) as u64);
            bar.set_message(tr!(text, "cli-progress", done = list.written(), total = list.total()));
        }
    }
    out.flush()
}

fn progress_bar(ticks: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}");
    ProgressBar::new(ticks)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
