//! Arguments that several subcommands share.

use clap::{ValueEnum, value_parser};
use hanoi_core::lists::Task;
use hanoi_core::text::{Language, Localize, Text};
use hanoi_core::{msg, tr};
use hanoi_puzzle::{Puzzle, Variant};

use crate::output::Failure;

pub fn language(tag: &str) -> Result<Language, String> {
    let tags = Language::ALL.map(Language::tag).join(", ");
    Language::from_tag(tag).ok_or(format!("the languages are {tags}"))
}

/// The value of `--lang`, found ahead of parsing because help and errors need it too.
pub fn asked_language() -> Option<Language> {
    let mut arguments = std::env::args_os().map(|it| it.to_string_lossy().into_owned());
    let flag = arguments.find(|it| it == "--lang" || it.starts_with("--lang="))?;
    let tag = flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| arguments.next())?;
    Language::from_tag(&tag)
}

#[derive(clap::Args, Default)]
pub struct RuleArgs {
    #[arg(long, ignore_case = true, help = crate::help::words(msg!("cli-rules")))]
    pub rules: Option<Rules>,
    #[arg(long, value_parser = value_parser!(u8).range(3..=4), help = crate::help::words(msg!("cli-pegs")))]
    pub pegs: Option<u8>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Rules {
    #[default]
    Classic,
    Cyclic,
    Row,
}

impl RuleArgs {
    pub fn variant(&self, text: &Text) -> Result<Variant, Failure> {
        match (self.rules.unwrap_or_default(), self.pegs == Some(4)) {
            (Rules::Classic, false) => Ok(Variant::Classic),
            (Rules::Cyclic, false) => Ok(Variant::Cyclic),
            (Rules::Row, false) => Ok(Variant::Row),
            (Rules::Classic, true) => Ok(Variant::FourPegs),
            (_, true) => Err(Failure::BadInput(tr!(text, "cli-four-pegs-classic"))),
        }
    }
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[arg(allow_negative_numbers = true, help = crate::help::words(msg!("cli-start")))]
    start: String,
    #[arg(long, value_name = "GOAL", help = crate::help::words(msg!("cli-to")))]
    to: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl PuzzleArgs {
    pub fn puzzle(&self, text: &Text) -> Result<Puzzle, Failure> {
        self.towards(self.to.as_deref(), text)
    }

    /// As [`Self::puzzle`], but the goal can be `any`.
    pub fn task(&self, text: &Text) -> Result<Task, Failure> {
        let goal = self.to.as_deref().filter(|goal| !goal.eq_ignore_ascii_case("any"));
        Ok(Task { puzzle: self.towards(goal, text)?, any_peg: goal.is_none() && self.to.is_some() })
    }

    fn towards(&self, goal: Option<&str>, text: &Text) -> Result<Puzzle, Failure> {
        Puzzle::parse(self.rules.variant(text)?, &self.start, goal)
            .map_err(|error| Failure::BadInput(error.localize(text)))
    }
}
