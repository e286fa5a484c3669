//! A pupil's counts, predictions and known minima, by number of disks.

use super::Action;
use crate::boundary::{ColumnStyle, ListRow, TableHead, TableLine};
use crate::features::classroom::words::{NONE, count};
use crate::player::Player;
use crate::player::worksheet::{LARGEST, Stage, tower};
use crate::ui::Ui;
use crate::{msg, tr};

pub struct Row {
    pub disks: u8,
    pub best: Option<u32>,
    pub prediction: Option<u32>,
    pub minimum: Option<u64>,
}

/// The lesson's sizes, and any larger one that has been played or asked about.
pub fn rows(player: &Player) -> Vec<Row> {
    let (sheet, lesson) = (&player.worksheet, player.lesson());
    let asked = if let Stage::Predict(disks) = sheet.stage(lesson) { disks } else { 0 };
    let sizes = sheet.best.keys().chain(sheet.predictions.keys()).copied();
    let last = sizes.fold(asked.max(lesson.puzzles().len() as u8), u8::max);
    let row = |disks: u8| Row {
        disks,
        best: sheet.best.get(&disks).copied(),
        prediction: sheet.predictions.get(&disks).copied(),
        minimum: sheet.known_minimum(&tower(disks)),
    };
    (1..=last.min(LARGEST)).map(row).collect()
}

/// A column appears with its first entry.
pub fn add(ui: &mut Ui<Action>) {
    let (text, rows) = (ui.text, rows(&ui.shared.player));
    let titles =
        [msg!("class-disks"), msg!("class-best"), msg!("class-prediction"), msg!("play-minimum")];
    let (predicted, known) =
        (rows.iter().any(|it| it.prediction.is_some()), rows.iter().any(|it| it.minimum.is_some()));
    let shown = |cells: [String; 4]| -> Vec<String> {
        cells
            .into_iter()
            .zip([true, true, predicted, known])
            .filter_map(|(cell, shown)| shown.then_some(cell))
            .collect()
    };
    let titles = shown(titles.map(|title| text.get(title)));
    let cells = |row: &Row| {
        let minimum = row.minimum.map_or_else(|| "?".to_owned(), |it| text.number(it.into()));
        shown([
            row.disks.to_string(),
            count(row.best, &text),
            count(row.prediction, &text),
            minimum,
        ])
    };
    let is_reached = |row: &Row| row.best.is_some_and(|best| Some(best.into()) == row.minimum);
    if titles.len() == 2 || !ui.has_large_font() {
        let columns = titles.into_iter().map(|title| TableHead::new(title, ColumnStyle::Numbers));
        let lines = rows.iter().map(|row| TableLine { cells: cells(row), lit: is_reached(row) });
        return ui.table(columns.collect(), lines.collect());
    }
    let list_row = |row: &Row| {
        let named = titles.iter().zip(cells(row)).skip(1).filter(|(_, cell)| cell != NONE);
        let detail: Vec<_> = named.map(|(title, cell)| text.labelled(title, &cell)).collect();
        let title = tr!(text, "play-size", disks = row.disks);
        ListRow { title, detail: detail.join("\n"), lit: is_reached(row), ..ListRow::default() }
    };
    ui.rows(rows.iter().map(list_row).collect());
}
