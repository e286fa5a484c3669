//! Protocols, sittings and outcomes, in the user's language.

use std::ops::Range;

use hanoi_puzzle::Position;
use jiff::civil::{Date, DateTime};
use strum::VariantArray;

use super::model::sheet::{Column, Unknown};
use super::model::{
    Attempt, Basis, BuiltIn, Ending, Outcome, PRACTICE, Points, Protocol, Sitting, Trial,
};
use crate::text::{Message, Text};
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

pub fn unknown_titles(unknown: &[Unknown], text: &Text) -> String {
    let titles = Vec::from_iter(unknown.iter().map(|it| it.title.replace(char::is_control, " ")));
    tr!(text, "assess-unknown", titles = titles.join(", "))
}

/// What holds for the whole protocol and is not as usual, a sentence each.
pub fn protocol_notes(protocol: &Protocol, text: &Text) -> Vec<String> {
    let practice =
        protocol.practice.as_ref().map(|rows| tr!(text, "assess-own-practice", rows = rows.len()));
    let order = protocol.random_order.then(|| tr!(text, "assess-random-order"));
    let seed = protocol.seed.map(|seed| tr!(text, "assess-fixed-seed", seed = seed.to_string()));
    let instructions =
        (!protocol.instructions.is_empty()).then(|| tr!(text, "assess-own-instructions"));
    [practice, order, seed, instructions].into_iter().flatten().collect()
}

/// A trial's cell, as a protocol's file could hold it. `None` if it is as usual.
fn setting(trial: &Trial, column: Column, text: &Text) -> Option<String> {
    let count = |count: u32| text.number(count.into());
    let exact_seconds = |ms: u32| {
        let places =
            [1000, 100, 10].into_iter().take_while(|&unit| !ms.is_multiple_of(unit)).count() as u32;
        text.decimal((ms / 10_u32.pow(3 - places)).into(), places as u8)
    };
    let yes = |on: bool| on.then(|| tr!(text, "assess-yes"));
    let tag = |tag: &str| (!tag.is_empty()).then(|| tag.replace(char::is_control, " "));
    let end = |is_random: bool, position: Position| {
        Some(if is_random { tr!(text, "assess-random") } else { position.to_string() })
    };
    let points = |by: Basis| trial.points.as_ref().filter(|it| it.by == by).map(Points::cell);
    match column {
        Column::Item => tag(&trial.tags.item),
        Column::Block => tag(&trial.tags.block),
        Column::Start => end(trial.random.start, trial.puzzle.start()),
        Column::Goal => end(trial.random.goal, trial.puzzle.goal()),
        Column::Disks => trial.random.any().then(|| count(trial.puzzle.disks().into())),
        Column::Minimum => Some(count(trial.minimum())),
        Column::MoveLimit => trial.move_limit.map(count),
        Column::TimeLimit => trial.time_limit_ms.map(exact_seconds),
        Column::Attempts => (trial.attempts > 1).then(|| count(trial.attempts)),
        Column::Preview => trial.preview_ms.map(exact_seconds),
        Column::Pass => trial.pass.in_minimum.then(|| tr!(text, "assess-pass-minimum")),
        Column::InARow => (trial.pass.in_a_row > 1).then(|| count(trial.pass.in_a_row)),
        Column::StopExempt => yes(trial.stop_exempt),
        Column::PointsByMoves => points(Basis::Moves),
        Column::PointsByAttempt => points(Basis::Attempt),
        Column::CountViolations => yes(trial.count_violations),
        Column::ShowMoves => yes(trial.show_moves),
        Column::ShowClock => yes(trial.show_clock),
        Column::ShowMinimum => yes(trial.show_minimum),
        Column::ShowProgress => yes(trial.show_progress),
        Column::HideNumbers => yes(trial.hide_numbers),
        Column::OneColour => yes(trial.one_colour),
        Column::AllowUndo => yes(trial.allow_undo),
        Column::AllowHint => yes(trial.allow_hint),
        Column::Number | Column::Practice | Column::Points => None,
        Column::StopAfter | Column::RandomOrder | Column::Seed | Column::Instructions => None,
    }
}

/// The titles, and the rows of the trials that are `shown`, without the optional columns that no
/// trial uses.
pub fn trial_table(
    protocol: &Protocol,
    shown: Range<usize>,
    text: &Text,
) -> (Vec<String>, Vec<Vec<String>>) {
    let is_used = |&column: &Column| {
        protocol.trials.iter().any(|trial| setting(trial, column, text).is_some())
    };
    let used = Vec::from_iter(Column::VARIANTS.iter().copied().filter(is_used));
    let row = |(trial, number): (&Trial, u128)| {
        let usual = |column: Column| {
            if matches!(column, Column::Attempts | Column::InARow) { "1" } else { NOTHING }
        };
        let cells =
            used.iter().map(|&it| setting(trial, it, text).unwrap_or_else(|| usual(it).to_owned()));
        [text.number(number)].into_iter().chain(cells).collect()
    };
    (
        [Column::Number].iter().chain(&used).map(|column| text.get(column.title())).collect(),
        protocol.trials.iter().zip(1..).take(shown.end).skip(shown.start).map(row).collect(),
    )
}

/// To the nearest tenth.
pub fn seconds(ms: u64, text: &Text) -> String {
    text.decimal((u128::from(ms) + 50) / 100, 1)
}

pub fn day(date: Date, text: &Text) -> String {
    let part = |format: &str| date.strftime(format).to_string();
    tr!(text, "assess-day", year = part("%Y"), month = part("%m"), day = part("%d"))
}

pub fn date(when: DateTime, text: &Text) -> String {
    format!("{} {}", day(when.date(), text), when.strftime("%H:%M"))
}

pub fn ending(sitting: &Sitting, text: &Text) -> String {
    let failures = sitting.header.protocol.stop_after.unwrap_or(0);
    match sitting.ending() {
        Some(Ending::Completed) => tr!(text, "assess-ending-completed"),
        Some(Ending::StopRule) => tr!(text, "assess-ending-stop-rule", failures = failures),
        Some(Ending::Left) => tr!(text, "assess-ending-left"),
        None => tr!(text, "assess-ending-none"),
    }
}

/// Such as "3", and "3b" for its second attempt.
pub fn attempt_label(attempt: &Attempt) -> String {
    let letter = ('a'..='z')
        .nth(attempt.turn.number.saturating_sub(1) as usize)
        .filter(|_| attempt.turn.number > 1);
    format!("{}{}", attempt.turn.trial, String::from_iter(letter))
}

pub fn attempt_title(attempt: &Attempt, text: &Text) -> String {
    let trial = match attempt.turn.trial {
        PRACTICE => tr!(text, "assess-practice"),
        number => tr!(text, "assess-trial", number = number),
    };
    if attempt.turn.number == 1 {
        trial
    } else {
        tr!(text, "assess-attempt", trial = trial, number = attempt.turn.number)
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
