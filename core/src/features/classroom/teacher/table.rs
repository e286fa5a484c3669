//! A class's results, a row for each group.

use super::{Action, TABLE};
use crate::boundary::{Area, ListRow};
use crate::features::classroom::words::{count, group_name};
use crate::player::classes::Class;
use crate::player::lesson::{GroupResult, Lesson};
use crate::player::worksheet::minimum;
use crate::scene::avatar::Avatar;
use crate::scene::draw::{line, pill, round_rect};
use crate::scene::lettering::{bold, sans};
use crate::scene::{art, stars};
use crate::text::Text;
use crate::tr;
use crate::ui::drawing::TARGET;
use crate::ui::parts::puzzles::joined;
use crate::ui::{Drawing, Ui};

const HEAD: f32 = 30.0;

/// One of the counts that each group has.
struct Column {
    title: String,
    /// For a narrow table.
    short_title: String,
    /// Present once it is revealed.
    minimum: Option<u64>,
}

/// The puzzles played, and then the prediction.
fn columns(lesson: Lesson, minima: Option<&[u64]>, text: &Text) -> Vec<Column> {
    let played = lesson.puzzles().into_iter().enumerate().map(|(place, puzzle)| {
        let title = tr!(text, "play-size", disks = puzzle.disks());
        let short_title =
            if lesson.unplayed().is_some() { puzzle.disks().to_string() } else { title.clone() };
        Column { title, short_title, minimum: minima.and_then(|minima| minima.get(place).copied()) }
    });
    let predicted = lesson.unplayed().map(|disks| Column {
        title: tr!(text, "class-guess-for", disks = disks),
        short_title: format!("{disks}?"),
        minimum: minima.map(|_| minimum(disks)),
    });
    played.chain(predicted).collect()
}

fn counts(result: &GroupResult) -> impl Iterator<Item = Option<u32>> {
    result.best.iter().copied().chain([result.prediction])
}

/// A group's row in words, a count at a time.
fn facts(result: &GroupResult, columns: &[Column], text: &Text) -> Vec<String> {
    let fact = |(column, count): (&Column, Option<u32>)| {
        let fact = text.labelled(&column.title, &text.number(count?.into()));
        Some(if column.minimum == count.map(u64::from) {
            tr!(text, "class-at-minimum", count = fact)
        } else {
            fact
        })
    };
    let formula = result.found_formula.then(|| tr!(text, "class-found-formula"));
    columns.iter().zip(counts(result)).filter_map(fact).chain(formula).collect()
}

fn minimum_facts(columns: &[Column], text: &Text) -> Vec<String> {
    columns
        .iter()
        .filter_map(|it| Some(text.labelled(&it.title, &text.number(it.minimum?.into()))))
        .collect()
}

/// In a large font it is a list, whose text can grow.
pub fn add(class: &Class, minima: Option<&[u64]>, ui: &mut Ui<Action>) {
    if !ui.has_large_font() {
        let rows = class.results.len() + usize::from(minima.is_some());
        return ui.drawing(TABLE, HEAD + rows as f32 * TARGET);
    }
    let (text, columns) = (ui.text, columns(class.lesson, minima, &ui.text));
    let row = |result: &GroupResult| ListRow {
        title: group_name(result.group, &text),
        detail: facts(result, &columns, &text).join("\n"),
        action: Some(ui.token(Action::AskToRemove(result.clone()))),
        ..ListRow::default()
    };
    let (title, detail) = (tr!(text, "play-minimum"), minimum_facts(&columns, &text).join("\n"));
    let least = minima.map(|_| ListRow { title, detail, lit: true, ..ListRow::default() });
    ui.rows(class.results.iter().map(row).chain(least).collect());
}

pub fn draw(class: &Class, minima: Option<&[u64]>, drawing: &mut Drawing<Action>) {
    let (area, palette, text) = (drawing.area.inset(10.0, 0.0), drawing.palette, drawing.text);
    let columns = columns(class.lesson, minima, &text);
    let has_formula = class.lesson.unplayed().is_some();
    let slots = (columns.len() + usize::from(has_formula)) as f32;
    // A narrow table leaves the name to the number on the portrait.
    let is_wide = area.width > 150.0 + slots * 66.0;
    let (lead, size) = if is_wide { (150.0, 17.0) } else { (50.0, 15.0) };
    let width = (area.width - lead) / slots;
    let cell = |place: usize| {
        Area::new(area.x + lead + width * place as f32, 0.0, width, 0.0).inset(2.0, 0.0)
    };
    let row = |place: usize| Area::new(area.x, HEAD + TARGET * place as f32, area.width, TARGET);
    let name = Area::new(area.x + 50.0, 0.0, lead - 50.0, 0.0);

    let titles =
        columns.iter().map(|it| if is_wide { it.title.clone() } else { it.short_title.clone() });
    for (place, title) in
        titles.chain(has_formula.then(|| tr!(text, "class-formula-column"))).enumerate()
    {
        drawing.write(cell(place), HEAD / 2.0, title, sans(size - 2.0, palette.muted).centred());
    }
    for (place, result) in class.results.iter().enumerate() {
        let (row, title) = (row(place), group_name(result.group, &text));
        let y = row.center().1;
        drawing.add(line((row.x, row.y), (row.right(), row.y)).stroke(palette.line, 1.0));
        drawing.extend(Avatar::of_group(result.group).marks(
            (row.x + 21.0, y - 1.0),
            17.0,
            palette.card,
        ));
        if is_wide {
            drawing.write(name, y, &title, bold(size - 1.0, palette.ink));
        }
        for (place, (column, moves)) in columns.iter().zip(counts(result)).enumerate() {
            let (mut cell, mut style) = (cell(place), sans(size, palette.ink));
            if moves.is_some_and(|moves| Some(moves.into()) == column.minimum) {
                cell = Area::around((cell.center().0, y), cell.width.min(76.0), 32.0);
                drawing.add(pill(cell).fill(palette.gold));
                style = bold(size, palette.on_gold);
                if cell.width > 56.0 {
                    drawing.add(stars::small((cell.x + 16.0, y), 8.0, None));
                    cell = Area { x: cell.x + 24.0, width: cell.width - 30.0, ..cell };
                }
            }
            drawing.write(cell, y, count(moves, &text), style.centred());
        }
        if result.found_formula {
            drawing.extend(art::CHECK_ICON.icon(
                (cell(columns.len()).center().0, y),
                22.0,
                palette.hint,
            ));
        }
        let said = [title].into_iter().chain(facts(result, &columns, &text)).map(Some);
        drawing.hotspot(row, joined(said), Action::AskToRemove(result.clone()));
    }
    if minima.is_some() {
        let (row, title) = (row(class.results.len()), tr!(text, "play-minimum"));
        let (y, style) = (row.center().1, bold(size, palette.hint));
        drawing.add(round_rect(row.inset(0.0, 2.0), 14.0).fill(palette.hint_tile));
        drawing.write(Area::new(row.x + 6.0, 0.0, lead - 6.0, 0.0), y, &title, style);
        for (place, column) in columns.iter().enumerate() {
            drawing.write(
                cell(place),
                y,
                text.number(column.minimum.unwrap_or(0).into()),
                style.centred(),
            );
        }
        drawing
            .say(row, joined([title].into_iter().chain(minimum_facts(&columns, &text)).map(Some)));
    }
}
