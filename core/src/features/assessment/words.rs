//! Protocols, outcomes and a file's faults, in the user's language.

use std::ops::Range;

use hanoi_puzzle::MAX_PLAYABLE_DISKS;
use jiff::civil::DateTime;

use super::model::sheet::{Fault, MAX_BYTES, Place, SheetError};
use super::model::{Attempt, BuiltIn, MAX_TRIALS, Outcome, PRACTICE, Protocol, Trial};
use crate::text::{Localize, Message, Text};
use crate::{msg, tr};

/// What stands in a table for a missing value.
pub const NOTHING: &str = "–";

fn title_and_summary(built_in: BuiltIn) -> (Message, Message) {
    match built_in {
        BuiltIn::Towers => (msg!("assess-protocol-towers"), msg!("assess-summary-towers")),
        BuiltIn::GradedA => (msg!("assess-protocol-graded-a"), msg!("assess-summary-graded-a")),
        BuiltIn::GradedB => (msg!("assess-protocol-graded-b"), msg!("assess-summary-graded-b")),
        BuiltIn::Memory => (msg!("assess-protocol-memory"), msg!("assess-summary-memory")),
    }
}

pub fn protocol_title(name: &str, text: &Text) -> String {
    BuiltIn::named(name)
        .map_or_else(|| name.to_owned(), |built_in| text.get(title_and_summary(built_in).0))
}

pub fn protocol_summary(protocol: &Protocol, text: &Text) -> String {
    match BuiltIn::named(&protocol.name) {
        Some(built_in) => text.get(title_and_summary(built_in).1),
        None => tr!(text, "assess-summary-own", trials = protocol.trials.len()),
    }
}

pub fn ignored_columns(titles: &[String], text: &Text) -> String {
    tr!(text, "assess-ignored", titles = titles.join(", "))
}

/// The titles, and the rows of the trials that are `shown`, without the optional columns that no
/// trial uses.
pub fn trial_table(
    protocol: &Protocol,
    shown: Range<usize>,
    text: &Text,
) -> (Vec<String>, Vec<Vec<String>>) {
    type Cell<'a> = &'a dyn Fn(&Trial) -> Option<String>;
    let count = |count: u32| text.number(count.into());
    let exact_seconds = |ms: u32| {
        let places =
            [1000, 100, 10].into_iter().take_while(|&unit| !ms.is_multiple_of(unit)).count() as u32;
        text.decimal((ms / 10_u32.pow(3 - places)).into(), places as u8)
    };
    let retried = protocol.trials.iter().any(|trial| trial.attempts > 1);
    let columns: [(Message, Cell); 11] = [
        (msg!("assess-column-start"), &|trial| Some(trial.puzzle.start().to_string())),
        (msg!("assess-column-goal"), &|trial| Some(trial.puzzle.goal().to_string())),
        (msg!("assess-column-minimum"), &|trial| Some(count(trial.minimum()))),
        (msg!("assess-column-move-limit"), &|trial| trial.move_limit.map(count)),
        (msg!("assess-column-time-limit"), &|trial| trial.time_limit_ms.map(exact_seconds)),
        (msg!("assess-column-attempts"), &|trial| retried.then(|| count(trial.attempts))),
        (msg!("assess-column-preview"), &|trial| trial.preview_ms.map(exact_seconds)),
        (msg!("assess-column-show-moves"), &|trial| {
            trial.show_moves.then(|| tr!(text, "assess-yes"))
        }),
        (msg!("assess-column-show-clock"), &|trial| {
            trial.show_clock.then(|| tr!(text, "assess-yes"))
        }),
        (msg!("play-undo"), &|trial| trial.allow_undo.then(|| tr!(text, "assess-yes"))),
        (msg!("play-hint"), &|trial| trial.allow_hint.then(|| tr!(text, "assess-yes"))),
    ];
    let used = Vec::from_iter(
        columns
            .into_iter()
            .filter(|(_, cell)| protocol.trials.iter().any(|trial| cell(trial).is_some())),
    );
    let titles =
        [msg!("assess-column-trial")].into_iter().chain(used.iter().map(|&(title, _)| title));
    let row = |(trial, number): (&Trial, u32)| {
        let cells = used.iter().map(|(_, cell)| cell(trial).unwrap_or_else(|| NOTHING.to_owned()));
        [count(number)].into_iter().chain(cells).collect()
    };
    (
        titles.map(|title| text.get(title)).collect(),
        protocol.trials.iter().zip(1..).take(shown.end).skip(shown.start).map(row).collect(),
    )
}

/// To the nearest tenth.
pub fn seconds(ms: u64, text: &Text) -> String {
    text.decimal((u128::from(ms) + 50) / 100, 1)
}

pub fn date(when: DateTime, text: &Text) -> String {
    let part = |format: &str| when.strftime(format).to_string();
    tr!(
        text,
        "assess-date",
        year = part("%Y"),
        month = part("%m"),
        day = part("%d"),
        time = part("%H:%M")
    )
}

/// Such as "3", and "3b" for its second attempt.
pub fn attempt_label(attempt: &Attempt) -> String {
    let letter =
        ('a'..='z').nth(attempt.number.saturating_sub(1) as usize).filter(|_| attempt.number > 1);
    format!("{}{}", attempt.trial, String::from_iter(letter))
}

pub fn attempt_title(attempt: &Attempt, text: &Text) -> String {
    let trial = match attempt.trial {
        PRACTICE => tr!(text, "assess-practice"),
        number => tr!(text, "assess-trial", number = number),
    };
    if attempt.number == 1 {
        trial
    } else {
        tr!(text, "assess-attempt", trial = trial, number = attempt.number)
    }
}

pub fn outcome(outcome: Option<Outcome>, text: &Text) -> String {
    text.get(match outcome {
        Some(Outcome::Solved) => msg!("assess-outcome-solved"),
        Some(Outcome::MoveLimit) => msg!("assess-outcome-move-limit"),
        Some(Outcome::TimeLimit) => msg!("assess-outcome-time-limit"),
        Some(Outcome::Skipped) => msg!("assess-outcome-skipped"),
        Some(Outcome::Left) | None => msg!("assess-outcome-left"),
    })
}

impl Localize for SheetError {
    fn localize(&self, text: &Text) -> String {
        let at = |place: &Place| {
            tr!(text, "sheet-place", row = place.row.to_string(), column = place.letters())
        };
        match self {
            Self::TooLarge => tr!(text, "sheet-too-large", most = MAX_BYTES >> 20),
            Self::NoHeader => tr!(text, "sheet-no-header"),
            Self::NoTrials => tr!(text, "sheet-no-trials"),
            Self::TooManyTrials => tr!(text, "sheet-too-many", most = MAX_TRIALS),
            Self::OpenQuote { row } => tr!(text, "sheet-open-quote", row = row.to_string()),
            Self::Repeated { place, column } => {
                tr!(text, "sheet-repeated", place = at(place), name = column.name())
            }
            Self::Misnamed { place, title, column } => {
                tr!(text, "sheet-misnamed", place = at(place), title = title, name = column.name())
            }
            Self::Untitled { place } => tr!(text, "sheet-untitled", place = at(place)),
            Self::Cell { place, column, value, fault } => {
                format!("{} ({}): {}", at(place), column.name(), fault_words(*fault, value, text))
            }
        }
    }
}

fn fault_words(fault: Fault, value: &str, text: &Text) -> String {
    match fault {
        Fault::Empty => tr!(text, "sheet-empty"),
        Fault::NotAPosition => tr!(text, "sheet-not-a-position", value = value),
        Fault::TooManyDisks => {
            tr!(text, "sheet-too-many-disks", value = value, most = MAX_PLAYABLE_DISKS)
        }
        Fault::OtherSize { disks } => tr!(text, "sheet-other-size", value = value, disks = disks),
        Fault::AlreadySolved => tr!(text, "sheet-already-solved", value = value),
        Fault::NotWhole { least, most } => {
            tr!(text, "sheet-not-whole", value = value, least = least, most = most)
        }
        Fault::NotSeconds { most } => tr!(text, "sheet-not-seconds", value = value, most = most),
        Fault::Ambiguous => tr!(text, "sheet-ambiguous", value = value),
        Fault::BelowMinimum { minimum } => {
            tr!(text, "sheet-below-minimum", value = value, minimum = minimum)
        }
        Fault::NotAFlag => tr!(text, "sheet-not-a-flag", value = value),
        Fault::TwoStopRules => tr!(text, "sheet-two-stop-rules", value = value),
    }
}
