//! A sitting's measures, a row for each attempt.

use serde::Serialize;

use crate::boundary::{ColumnStyle, TableHead, TableLine};
use crate::features::assessment::model::{Aid, Attempt};
use crate::features::assessment::words;
use crate::text::{Message, Text};
use crate::ui::Ui;
use crate::{msg, tr};

/// The last two are left out unless an attempt had one of those buttons.
const COLUMNS: [Message; 11] = [
    msg!("assess-column-trial"),
    msg!("assess-column-outcome"),
    msg!("assess-column-moves"),
    msg!("assess-column-minimum"),
    msg!("assess-column-excess"),
    msg!("assess-column-first-move"),
    msg!("assess-column-total"),
    msg!("assess-column-violations"),
    msg!("assess-column-misses"),
    msg!("assess-column-undos"),
    msg!("assess-column-hints"),
];

pub fn of<A: Serialize>(attempts: &[Attempt], ui: &mut Ui<A>) {
    let text = ui.text;
    let aided = attempts.iter().any(|attempt| Aid::ALL.iter().any(|&aid| attempt.task.allows(aid)));
    let width = COLUMNS.len() - if aided { 0 } else { Aid::ALL.len() };
    let head = |(index, &title): (usize, &Message)| {
        // The trial and its outcome.
        let style = if index < 2 { ColumnStyle::Words } else { ColumnStyle::Numbers };
        TableHead::new(text.get(title), style)
    };
    let lines = Vec::from_iter(attempts.iter().map(|attempt| line(attempt, width, &text)));
    let interrupted = lines.iter().any(|line| line.lit);
    ui.table(COLUMNS[..width].iter().enumerate().map(head).collect(), lines);
    if interrupted {
        ui.muted(tr!(text, "assess-interrupted-note"));
    }
    ui.muted(tr!(text, "assess-table-note"));
    if aided {
        ui.muted(tr!(text, "assess-aids-note"));
    }
}

fn line(attempt: &Attempt, width: usize, text: &Text) -> TableLine {
    let (measures, task) = (attempt.measures(), attempt.task);
    let count = |count: u32| text.number(count.into());
    let seconds = |ms: u64| words::seconds(ms, text);
    let cells: [_; COLUMNS.len()] = [
        Some(words::attempt_label(attempt) + if measures.interrupted { "*" } else { "" }),
        Some(words::outcome(attempt.outcome(), text)),
        Some(count(measures.moves)),
        Some(count(measures.minimum)),
        measures.excess.map(count),
        measures.first_move_ms.map(seconds),
        measures.total_ms.map(seconds),
        Some(count(measures.violations)),
        Some(count(measures.misses)),
        task.allow_undo.then(|| count(measures.undos)),
        task.allow_hint.then(|| count(measures.hints)),
    ];
    let filled = |cell: Option<String>| cell.unwrap_or_else(|| words::NOTHING.to_owned());
    TableLine {
        cells: cells.into_iter().take(width).map(filled).collect(),
        lit: measures.interrupted,
    }
}
