//! A sitting's measures, a row for each attempt, for the screen and for paper.

use crate::features::assessment::model::{Attempt, Outcome, Protocol, Trial};
use crate::features::assessment::words;
use crate::text::{Message, Text};
use crate::{msg, tr};

pub struct Column {
    pub title: Message,
    pub is_words: bool,
    /// Paper has room only for the main ones.
    pub is_main: bool,
    cell: fn(&Attempt, &Text) -> Option<String>,
}

impl Column {
    pub fn cell(&self, attempt: &Attempt, text: &Text) -> String {
        (self.cell)(attempt, text).unwrap_or_else(|| words::NOTHING.to_owned())
    }
}

fn count(count: u32, text: &Text) -> Option<String> {
    Some(text.number(count.into()))
}

fn seconds(ms: Option<u64>, text: &Text) -> Option<String> {
    Some(words::seconds(ms?, text))
}

/// The trial and its outcome come first. A column that no trial has a use for is left out.
pub fn columns(protocol: &Protocol) -> Vec<Column> {
    let any = |has: fn(&Trial) -> bool| protocol.trials.iter().any(has);
    let number = |title, cell| Column { title, is_words: false, is_main: true, cell };
    let minor = |title, cell| Column { is_main: false, ..number(title, cell) };
    let word = |title, cell| Column { is_words: true, ..number(title, cell) };
    let label = |it: &Attempt, _: &Text| {
        Some(words::attempt_label(it) + if it.measures().interrupted { "*" } else { "" })
    };
    [
        (true, word(msg!("assess-column-trial"), label)),
        (true, word(msg!("assess-column-outcome"), |it, text| Some(outcome(it, text)))),
        (
            any(|it| !it.tags.item.is_empty()),
            word(msg!("assess-column-item"), |it, _| Some(it.item())),
        ),
        (
            any(|it| !it.tags.block.is_empty()),
            word(msg!("assess-column-block"), |it, _| Some(it.task.tags.block.clone())),
        ),
        (true, number(msg!("class-disks"), |it, text| count(it.task.puzzle.disks().into(), text))),
        (true, number(msg!("assess-column-minimum"), |it, text| count(it.task.minimum(), text))),
        (
            true,
            number(msg!("assess-column-moves"), |it, text| {
                count(it.measures().counted_moves, text)
            }),
        ),
        (
            true,
            number(msg!("assess-column-excess"), |it, text| {
                count(it.measures().counted_excess()?, text)
            }),
        ),
        (true, number(msg!("assess-column-away"), |it, text| count(it.moves_away(), text))),
        (
            true,
            number(msg!("assess-column-first-touch"), |it, text| {
                seconds(it.measures().first_touch_ms, text)
            }),
        ),
        (
            true,
            minor(msg!("assess-column-first-move"), |it, text| {
                seconds(it.measures().first_move_ms, text)
            }),
        ),
        (
            true,
            number(msg!("assess-column-total"), |it, text| seconds(it.measures().total_ms, text)),
        ),
        (
            true,
            number(msg!("assess-column-violations"), |it, text| {
                count(it.measures().violations, text)
            }),
        ),
        (true, minor(msg!("assess-column-misses"), |it, text| count(it.measures().misses, text))),
        (
            any(|it| it.allow_undo),
            number(msg!("assess-column-undos"), |it, text| {
                count(it.measures().undos, text).filter(|_| it.task.allow_undo)
            }),
        ),
        (
            any(|it| it.allow_hint),
            number(msg!("assess-column-hints"), |it, text| {
                count(it.measures().hints, text).filter(|_| it.task.allow_hint)
            }),
        ),
        (
            protocol.has_pass_rule(),
            number(msg!("assess-column-passed"), |it, text| {
                it.passes().then(|| tr!(text, "assess-yes"))
            }),
        ),
        (
            any(|it| it.points.is_some()),
            number(msg!("assess-column-points"), |it, text| count(it.points()?, text)),
        ),
    ]
    .into_iter()
    .filter_map(|(is_used, column)| is_used.then_some(column))
    .collect()
}

fn outcome(attempt: &Attempt, text: &Text) -> String {
    match attempt.outcome() {
        Some(Outcome::Solved) if attempt.is_in_minimum() => tr!(text, "assess-stat-in-minimum"),
        other => words::outcome(other, text),
    }
}

/// What a reader of these rows needs to know.
pub fn notes(attempts: &[Attempt], text: &Text) -> Vec<String> {
    let any = |has: fn(&Attempt) -> bool| attempts.iter().any(has);
    let notes = [
        (true, msg!("assess-table-note")),
        (any(|it| it.task.count_violations), msg!("assess-violations-note")),
        (any(|it| it.task.allow_undo || it.task.allow_hint), msg!("assess-aids-note")),
        (any(|it| it.turn.number > 1), msg!("assess-attempts-note")),
        (any(|it| it.measures().interrupted), msg!("assess-interrupted-note")),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| text.get(note)).collect()
}
