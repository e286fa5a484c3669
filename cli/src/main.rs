//! The `hanoi` command. Each subcommand is a module with its `Args` and a `run`.

mod at;
mod calc;
mod help;
mod options;
mod output;
mod play;
mod protocol;
mod solve;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hanoi_core::msg;
use hanoi_core::text::{Language, Text};
use output::Outcome;

// Every `about` and `help` is the id of a message, which `help` puts into the user's language.
#[derive(Parser)]
#[command(name = "hanoi", version, about = crate::help::words(msg!("cli-about")))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, display_order = 100, value_parser = options::language, help = crate::help::words(msg!("cli-lang")))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = crate::help::words(msg!("cli-play")))]
    Play(play::Args),
    #[command(about = crate::help::words(msg!("cli-solve")))]
    Solve(solve::Args),
    #[command(about = crate::help::words(msg!("cli-at")))]
    At(at::Args),
    #[command(about = crate::help::words(msg!("cli-verify")))]
    Verify(verify::Args),
    #[command(about = crate::help::words(msg!("cli-protocol")))]
    Protocol(protocol::Args),
    #[command(about = crate::help::words(msg!("cli-calc")))]
    Calc(calc::Args),
}

fn run(text: &Text) -> Outcome {
    let cli: Cli = help::parse(text)?;
    match cli.command.unwrap_or(Command::Play(play::Args::default())) {
        Command::Play(args) => play::run(&args, text),
        Command::Solve(args) => solve::run(&args, text),
        Command::At(args) => at::run(&args, text),
        Command::Verify(args) => verify::run(&args, text),
        Command::Protocol(args) => protocol::run(&args, text),
        Command::Calc(args) => calc::run(&args, text),
    }
}

fn main() -> ExitCode {
    let system = || Language::preferred(sys_locale::get_locales());
    let text = Text::new(options::asked_language().unwrap_or_else(system));
    run(&text).unwrap_or_else(|failure| failure.report(&text))
}
