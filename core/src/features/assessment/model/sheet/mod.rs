//! Reads a protocol from a CSV file, as spreadsheets save it and people type it.

mod cell;
mod column;
mod error;
#[cfg(test)]
mod tests;

pub use column::Column;
use csv::StringRecord;
pub use error::{Fault, Place, SheetError};
use hanoi_puzzle::{Puzzle, Variant, parse_goal, parse_start};

use super::{MAX_STOP_AFTER, MAX_TRIALS, Protocol, Trial};

pub const MAX_BYTES: u64 = 1 << 20;
const MAX_MOVES: u32 = 100_000;
const MAX_ATTEMPTS: u32 = 10;
const MAX_SECONDS: u32 = 3600;
const MAX_NAME_CHARS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    pub protocol: Protocol,
    /// The titles of columns that mean nothing here, in case one is misspelt.
    pub ignored: Vec<String>,
}

/// A row that has something in it.
struct Row {
    /// As a spreadsheet numbers it.
    number: usize,
    cells: StringRecord,
}

struct Header {
    row: usize,
    columns: Vec<(Column, usize)>,
    width: usize,
    ignored: Vec<String>,
}

/// `file_name` gives the protocol its name.
///
/// # Errors
/// At the first thing that is wrong or could be read in two ways.
pub fn read(file_name: &str, bytes: &[u8]) -> Result<Sheet, SheetError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(SheetError::TooLarge);
    }
    // Every cell that counts is ASCII, so accents in an older encoding can only spoil a title or a note.
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let found = [b',', b';', b'\t', b'|']
        .into_iter()
        .find_map(|separator| Some((separator, rows(&text, separator).find(is_header)?)));
    let (separator, titles) = found.ok_or(SheetError::NoHeader)?;
    let header = Header::new(&titles)?;

    let mut protocol =
        Protocol { name: name_from(file_name), trials: Vec::new(), stop_after: None };
    let mut last = None;
    for row in rows(&text, separator) {
        if let Some(value) = row.stop_rule() {
            row.read_stop_rule(value, &mut protocol)?;
        } else if row.number > header.row && row.cells != titles.cells && !row.is_remark() {
            header.read(&row, &mut protocol)?;
        }
        last = Some(row);
    }
    // A quotation mark that is never closed takes in every row after it.
    if let Some(row) =
        last.filter(|row| text.matches('"').count() % 2 == 1 && row.cells.as_slice().contains('\n'))
    {
        return Err(SheetError::OpenQuote { row: row.number });
    }
    if protocol.trials.is_empty() {
        return Err(SheetError::NoTrials);
    }
    Ok(Sheet { protocol, ignored: header.ignored })
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut number = 0;
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |cells| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let from = cells
            .position()
            .and_then(|position| text.get(position.byte() as usize..))
            .unwrap_or_default();
        number += 1 + from.bytes().take_while(|&byte| byte == b'\n').count();
        (!cells.as_slice().is_empty()).then_some(Row { number, cells })
    })
}

fn is_header(row: &Row) -> bool {
    let has = |column| row.cells.iter().any(|title| Column::titled(title) == Some(column));
    has(Column::Start) && has(Column::Goal)
}

fn name_from(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name: String =
        stem.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect();
    if name.is_empty() { "protocol".to_owned() } else { name }
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A comment, or a row of sums.
    fn is_remark(&self) -> bool {
        let first = self.filled().next().map_or("", |(_, cell)| cell);
        let is_comment =
            first.starts_with("# ") || (first.starts_with('#') && self.filled().count() == 1);
        is_comment || first.trim_end_matches(':').eq_ignore_ascii_case("total")
    }

    /// Where its number is, if this is a row of its own such as `stop_after,3`.
    fn stop_rule(&self) -> Option<usize> {
        let (index, first) = self.filled().next()?;
        (Column::titled(first) == Some(Column::StopAfter) && !is_header(self)).then_some(index + 1)
    }

    fn read_stop_rule(&self, index: usize, protocol: &mut Protocol) -> Result<(), SheetError> {
        let value = self.cell(Column::StopAfter, index, |text| {
            match (cell::whole(text, 0, MAX_STOP_AFTER)?, protocol.stop_after) {
                (Some(value), Some(earlier)) if value != earlier => Err(Fault::TwoStopRules),
                (value, earlier) => Ok(value.or(earlier)),
            }
        })?;
        protocol.stop_after = value.filter(|&failures| failures > 0);
        Ok(())
    }

    fn cell<T>(
        &self,
        column: Column,
        index: usize,
        read: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<T, SheetError> {
        let text = self.cells.get(index).unwrap_or_default();
        read(text).map_err(|fault| SheetError::Cell {
            place: self.place(index),
            column,
            value: cell::excerpt(text),
            fault,
        })
    }

    fn place(&self, index: usize) -> Place {
        Place { row: self.number, index }
    }
}

impl Header {
    fn new(titles: &Row) -> Result<Self, SheetError> {
        let mut header =
            Self { row: titles.number, columns: Vec::new(), width: 0, ignored: Vec::new() };
        for (index, title) in titles.filled() {
            header.width = index + 1;
            match Column::titled(title) {
                Some(column) if header.index_of(column).is_some() => {
                    return Err(SheetError::Repeated { place: titles.place(index), column });
                }
                Some(column) => header.columns.push((column, index)),
                None => match Column::resembling(title) {
                    Some(column) => {
                        return Err(SheetError::Misnamed {
                            place: titles.place(index),
                            title: cell::excerpt(title),
                            column,
                        });
                    }
                    None if header.ignored.len() < 20 => header.ignored.push(cell::excerpt(title)),
                    None => {}
                },
            }
        }
        Ok(header)
    }

    fn index_of(&self, column: Column) -> Option<usize> {
        self.columns.iter().find(|(known, _)| *known == column).map(|&(_, index)| index)
    }

    fn read(&self, row: &Row, protocol: &mut Protocol) -> Result<(), SheetError> {
        if let Some(index) = self.index_of(Column::StopAfter) {
            row.read_stop_rule(index, protocol)?;
        }
        let is_trial = |&(column, index): &(Column, usize)| {
            column != Column::StopAfter && row.cells.get(index).is_some_and(|cell| !cell.is_empty())
        };
        if !self.columns.iter().any(is_trial) || self.is_units(row) {
            return Ok(());
        }
        // Most often a decimal comma in a file that commas separate, which shifts the other cells.
        if let Some((index, _)) = row.filled().find(|&(index, _)| index >= self.width) {
            return Err(SheetError::Untitled { place: row.place(index) });
        }
        if protocol.trials.len() == MAX_TRIALS {
            return Err(SheetError::TooManyTrials);
        }
        protocol.trials.push(self.trial(row)?);
        Ok(())
    }

    /// Right under the titles, with no position and no number: "s" under `time_limit_s`, say.
    fn is_units(&self, row: &Row) -> bool {
        let is_word = |&(column, index): &(Column, usize)| {
            let cell = row.cells.get(index).unwrap_or_default().trim_matches(['(', ')', '[', ']']);
            match column {
                Column::Start | Column::Goal => cell.is_empty(),
                // Any other unit would make the numbers below mean something else.
                Column::TimeLimit | Column::Preview => {
                    ["", "s", "sec", "seconds", "seg", "segundos"].contains(&cell)
                }
                _ => !cell.contains(|letter: char| letter.is_ascii_digit()),
            }
        };
        row.number == self.row + 1 && self.columns.iter().all(is_word)
    }

    fn cell<T>(
        &self,
        row: &Row,
        column: Column,
        read: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<T, SheetError> {
        row.cell(column, self.index_of(column).unwrap_or(usize::MAX), read)
    }

    fn trial(&self, row: &Row) -> Result<Trial, SheetError> {
        let start = self.cell(row, Column::Start, |text| cell::position(text, parse_start))?;
        let trial = self.cell(row, Column::Goal, |text| {
            let goal = cell::position(text, |text| parse_goal(text, start.disks()))?;
            let puzzle = Puzzle::new(Variant::Classic, start, goal)
                .map_err(|_| Fault::OtherSize { disks: start.disks() })?;
            if start == goal { Err(Fault::AlreadySolved) } else { Ok(Trial::new(puzzle)) }
        })?;
        let move_limit = self.cell(row, Column::MoveLimit, |text| {
            match cell::whole(text, 0, MAX_MOVES)?.filter(|&limit| limit > 0) {
                Some(limit) if limit < trial.minimum() => {
                    Err(Fault::BelowMinimum { minimum: trial.minimum() })
                }
                limit => Ok(limit),
            }
        })?;
        Ok(Trial {
            move_limit,
            time_limit_ms: self
                .cell(row, Column::TimeLimit, |text| cell::milliseconds(text, MAX_SECONDS))?,
            attempts: self
                .cell(row, Column::Attempts, |text| cell::whole(text, 1, MAX_ATTEMPTS))?
                .unwrap_or(1),
            preview_ms: self
                .cell(row, Column::Preview, |text| cell::milliseconds(text, MAX_SECONDS))?,
            show_moves: self.cell(row, Column::ShowMoves, cell::flag)?,
            show_clock: self.cell(row, Column::ShowClock, cell::flag)?,
            allow_undo: self.cell(row, Column::AllowUndo, cell::flag)?,
            allow_hint: self.cell(row, Column::AllowHint, cell::flag)?,
            ..trial
        })
    }
}
