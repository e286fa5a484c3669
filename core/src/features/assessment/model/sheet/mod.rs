//! Reads a protocol from a spreadsheet, as programs save it and people type it.

mod cell;
mod column;
mod error;
mod line;
mod rows;
#[cfg(test)]
mod tests;
mod workbook;

use column::Titles;
pub use column::{Answer, Column};
pub use error::SheetError;
use error::{Fault, Place};
use line::{Cell, Line};
use rows::Row;

use super::{MAX_STOP_AFTER, MAX_TRIALS, Protocol};
use crate::text::Language;

pub const MAX_BYTES: u64 = 1 << 20;
pub const MAX_LABELS: usize = 20;
const MAX_NAME_CHARS: usize = 60;
const MAX_INSTRUCTION_CHARS: usize = 3000;
pub const MAX_SEED: u32 = 999_999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// An unknown column is one of its labels, until an answer says otherwise.
    pub protocol: Protocol,
    pub unknown: Vec<Unknown>,
}

/// A title that may be a setting under another name, and that no answer has settled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unknown {
    pub title: String,
    /// Its first few values.
    pub samples: Vec<String>,
    /// It starts a row of its own, and not a column.
    pub is_row: bool,
}

struct Header<'a> {
    row: &'a Row,
    columns: Vec<(Column, usize)>,
    /// The researcher's own columns.
    labels: Vec<usize>,
}

/// `file_name` gives the protocol its name. `language` is the user's; titles may be in any.
///
/// # Errors
/// At the first thing that is wrong or could be read in two ways.
pub fn read(
    file_name: &str,
    bytes: &[u8],
    language: Language,
    answers: &[Answer],
) -> Result<Sheet, SheetError> {
    read_with(file_name, bytes, language, &Titles::new(&Language::ALL, answers))
}

/// For a file with the manual's titles, which needs no language loaded.
pub(super) fn read_plain(file_name: &str, bytes: &[u8]) -> Result<Sheet, SheetError> {
    read_with(file_name, bytes, Language::English, &Titles::new(&[], &[]))
}

fn read_with(
    file_name: &str,
    bytes: &[u8],
    language: Language,
    titles: &Titles,
) -> Result<Sheet, SheetError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(SheetError::TooLarge);
    }
    let is_header = |row: &Row| {
        let has = |column| row.filled().any(|(_, title)| titles.column(title) == Some(column));
        has(Column::Start) && has(Column::Goal)
    };
    let rows = rows::with_header(bytes, language, &is_header)?;
    let mut header =
        Header::new(rows.iter().find(|row| is_header(row)).ok_or(SheetError::NoHeader)?, titles)?;

    let (mut settings, mut trials, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows.iter().filter(|row| !row.is_remark() && row.cells != header.row.cells) {
        let is_above = row.number < header.row.number;
        let is_blank_setting = row.filled().count() == 1
            && row
                .filled()
                .all(|(_, title)| titles.column(title).is_some_and(Column::can_be_a_row));
        if is_blank_setting {
            continue;
        } else if let Some(setting) =
            Cell::of_own_row(row, titles).filter(|it| is_above || !header.has_positions(row, it))
        {
            settings.push(setting);
        } else if is_above {
            unknown.extend(unknown_setting(row, titles)?.filter(|_| unknown.len() < MAX_LABELS));
        } else {
            settings.extend(header.cells(row).filter(|cell| cell.column.is_general()));
            trials.extend(header.is_trial(row)?.then_some(row));
        }
        if trials.len() > MAX_TRIALS || settings.len() > 8 * MAX_TRIALS {
            return Err(SheetError::TooManyTrials);
        }
    }
    header.labels.retain(|&index| trials.iter().any(|row| !row.get(index).is_empty()));
    if header.labels.len() > MAX_LABELS {
        return Err(SheetError::TooManyLabels);
    }
    for &index in header.labels.iter().filter(|&&index| !titles.is_answered(header.row.get(index)))
    {
        let mut samples = Vec::from_iter(trials.iter().map(|row| cell::excerpt(row.get(index))));
        samples.retain(|sample| !sample.is_empty());
        samples.dedup();
        samples.truncate(4);
        unknown.push(Unknown { title: header.row.get(index).to_owned(), samples, is_row: false });
    }
    Ok(Sheet { protocol: protocol(name_from(file_name), &header, &settings, &trials)?, unknown })
}

fn protocol(
    name: String,
    header: &Header,
    settings: &[Cell],
    rows: &[&Row],
) -> Result<Protocol, SheetError> {
    let has_usual_practice =
        line::agreed(settings, Column::Practice, |it| cell::flag(it).map(Some))? != Some(false);
    let mut protocol = Protocol {
        name,
        trials: Vec::new(),
        stop_after: line::agreed(settings, Column::StopAfter, |it| {
            cell::failures(it, MAX_STOP_AFTER)
        })?,
        practice: (!has_usual_practice).then(Vec::new),
        instructions: instructions(settings)?,
        random_order: line::agreed(settings, Column::RandomOrder, |it| cell::flag(it).map(Some))?
            == Some(true),
        seed: line::agreed(settings, Column::Seed, |it| cell::whole(it, 0, MAX_SEED))?,
        labels: header.labels.iter().map(|&index| cell::label(header.row.get(index))).collect(),
    };
    let lines = Vec::from_iter(rows.iter().map(|row| Line { row, header, settings }));
    let in_digits = lines.iter().any(Line::shows_digits);
    for line in lines {
        let trial = line.trial(protocol.trials.len() + 1, in_digits)?;
        match line.is_practice()? {
            true => protocol.practice.get_or_insert_default().push(trial.into_practice()),
            false => protocol.trials.push(trial),
        }
    }
    if protocol.trials.is_empty() { Err(SheetError::NoTrials) } else { Ok(protocol) }
}

fn instructions(settings: &[Cell]) -> Result<String, SheetError> {
    let mut whole = String::new();
    for cell in settings.iter().filter(|cell| cell.column == Column::Instructions) {
        // A column may repeat them in every row.
        for line in cell.text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if !whole.lines().any(|earlier| earlier == line) {
                whole.extend([line, "\n"]);
            }
            cell.read(|_| cell::within(&whole, MAX_INSTRUCTION_CHARS))?;
        }
    }
    Ok(whole)
}

/// A word and a number above the header, such as `max errors,3`, may be a limit.
fn unknown_setting(row: &Row, titles: &Titles) -> Result<Option<Unknown>, SheetError> {
    let [(index, title), (_, value)] = Vec::from_iter(row.filled().take(3))[..] else {
        return Ok(None);
    };
    if titles.is_answered(title)
        || !value.chars().all(|it| it.is_ascii_digit() || ".,".contains(it))
    {
        return Ok(None);
    }
    check_unit(row, index, titles)?;
    Ok(Some(Unknown { title: title.to_owned(), samples: vec![cell::excerpt(value)], is_row: true }))
}

fn check_unit(row: &Row, index: usize, titles: &Titles) -> Result<(), SheetError> {
    let (title, place) = (row.get(index), row.place(index));
    titles.in_other_unit(title).map_or(Ok(()), |column| {
        Err(SheetError::Misnamed { place, title: cell::excerpt(title), column })
    })
}

fn name_from(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name: String =
        stem.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect();
    if name.is_empty() { "protocol".to_owned() } else { name }
}

impl<'a> Header<'a> {
    fn new(row: &'a Row, titles: &Titles) -> Result<Self, SheetError> {
        let mut header = Self { row, columns: Vec::new(), labels: Vec::new() };
        for (index, title) in row.filled() {
            match titles.column(title).map(|column| (column, header.index_of(column))) {
                Some((column, None)) => header.columns.push((column, index)),
                // A second name or number for a trial changes nothing, so it can be a label.
                Some((Column::Number | Column::Item, _)) | None => {
                    check_unit(row, index, titles)?;
                    header.labels.push(index);
                }
                Some((column, _)) => {
                    return Err(SheetError::Repeated { place: row.place(index), column });
                }
            }
        }
        Ok(header)
    }

    fn index_of(&self, column: Column) -> Option<usize> {
        self.columns.iter().find(|(known, _)| *known == column).map(|&(_, index)| index)
    }

    /// Those that have something in them.
    fn cells(&self, row: &Row) -> impl Iterator<Item = Cell> {
        let cell = |&(column, index): &(Column, usize)| Cell::at(row, index, column);
        self.columns.iter().map(cell).filter(|cell| !cell.text.is_empty())
    }

    /// Whether a row that starts with a setting's title is a trial, whose block may be "practice".
    fn has_positions(&self, row: &Row, setting: &Cell) -> bool {
        let is_position = |cell: &Cell| {
            matches!(cell.column, Column::Start | Column::Goal)
                && cell.place.index >= setting.place.index
        };
        setting.column != Column::Instructions && self.cells(row).filter(is_position).count() == 2
    }

    fn is_trial(&self, row: &Row) -> Result<bool, SheetError> {
        let says_something = |cell: Cell| {
            !cell.column.is_general()
                && !matches!(cell.column, Column::Number | Column::Item | Column::Block)
        };
        if !self.cells(row).any(says_something) || self.is_units(row) {
            return Ok(false);
        }
        // Most often a decimal comma in a file that commas separate, which shifts the other cells.
        let last_title = self.row.filled().last().map_or(0, |(index, _)| index);
        match row.filled().find(|&(index, _)| index > last_title) {
            Some((index, _)) => Err(SheetError::Untitled { place: row.place(index) }),
            None => Ok(true),
        }
    }

    /// Right under the titles, with no position and no number: "s" under `time_limit_s`, say.
    fn is_units(&self, row: &Row) -> bool {
        let is_word = |cell: Cell| {
            let word = cell.text.trim_matches(['(', ')', '[', ']']);
            match cell.column {
                Column::Start | Column::Goal => word.is_empty(),
                // Any other unit would make the numbers below mean something else.
                column if column.is_time() => {
                    ["", "s", "sec", "seconds", "seg", "segundos"].contains(&word)
                }
                _ => !word.contains(|letter: char| letter.is_ascii_digit()),
            }
        };
        row.number == self.row.number + 1 && self.cells(row).all(is_word)
    }
}
