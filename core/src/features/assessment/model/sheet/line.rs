//! One row of a protocol as a trial. A setting that has a row of its own fills its empty cells.

use std::collections::HashSet;

use hanoi_puzzle::{Position, Puzzle, Variant, parse_goal, parse_start};

use super::column::Titles;
use super::{Column, Fault, Header, Place, Row, SheetError, cell};
use crate::features::assessment::model::{
    Basis, MAX_RANDOM_DISKS, Pass, Points, RandomEnds, Tags, Trial, random,
};
use crate::player::seeded_random::SeededRandom;

const MAX_MOVES: u32 = 100_000;
const MAX_ATTEMPTS: u32 = 10;
const MAX_SECONDS: u32 = 3600;
const MAX_TAG_CHARS: usize = 500;

#[derive(Clone)]
pub struct Cell {
    pub column: Column,
    pub place: Place,
    pub text: String,
}

impl Cell {
    pub fn at(row: &Row, index: usize, column: Column) -> Self {
        Self { column, place: row.place(index), text: row.get(index).to_owned() }
    }

    /// The value in a row such as `stop_after,3`, or in a lone cell such as `Stop rule: 3`.
    pub fn of_own_row(row: &Row, titles: &Titles) -> Option<Self> {
        let mut filled = row.filled();
        let (first, title) = filled.next()?;
        let (index, title, value) = match title.split_once([':', '=']).filter(|it| !it.1.is_empty())
        {
            Some((title, value)) => (first, title, value.trim()),
            None => filled.next().map(|(index, value)| (index, title, value))?,
        };
        let column = titles.column(title).filter(|column| column.can_be_a_row())?;
        // Typed without quotation marks, a sentence's commas and a decimal one make further cells.
        let rest = filled.map(|(_, cell)| cell);
        let text = match column {
            Column::Instructions => Vec::from_iter([value].into_iter().chain(rest)).join(", "),
            _ => Vec::from_iter(
                [value].into_iter().chain(rest.take_while(|it| it.starts_with(char::is_numeric))),
            )
            .join(","),
        };
        Some(Self { column, place: row.place(index), text })
    }

    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, SheetError> {
        read(&self.text).map_err(|fault| self.refuse(fault))
    }

    fn refuse(&self, fault: Fault) -> SheetError {
        SheetError::Cell {
            place: self.place,
            column: self.column,
            value: cell::excerpt(&self.text),
            fault,
        }
    }
}

/// The one value that the settings give for a column, however many times.
pub fn agreed<T: PartialEq>(
    settings: &[Cell],
    column: Column,
    read: impl Fn(&str) -> Result<Option<T>, Fault>,
) -> Result<Option<T>, SheetError> {
    let mut cells = settings.iter().filter(|cell| cell.column == column);
    cells.try_fold(None, |earlier, cell| match (cell.read(&read)?, earlier) {
        (Some(value), Some(earlier)) if value != earlier => Err(cell.refuse(Fault::Differs)),
        (value, earlier) => Ok(value.or(earlier)),
    })
}

pub struct Line<'a> {
    pub row: &'a Row,
    pub header: &'a Header<'a>,
    pub settings: &'a [Cell],
}

impl Line<'_> {
    /// A missing column is an empty cell just past the last title.
    fn own(&self, column: Column) -> Cell {
        let missing = || Cell {
            column,
            place: self.row.place(self.header.row.cells.len()),
            text: String::new(),
        };
        self.header.index_of(column).map_or_else(missing, |index| Cell::at(self.row, index, column))
    }

    fn cell(&self, column: Column) -> Result<Cell, SheetError> {
        let own = self.own(column);
        agreed(self.settings, column, |text| Ok(Some(text.to_owned())))?;
        let setting = self.settings.iter().find(|cell| cell.column == column);
        Ok(setting.filter(|_| own.text.is_empty()).cloned().unwrap_or(own))
    }

    fn flag(&self, column: Column) -> Result<bool, SheetError> {
        self.cell(column)?.read(cell::flag)
    }

    fn whole(&self, column: Column, least: u32, most: u32) -> Result<Option<u32>, SheetError> {
        self.cell(column)?.read(|text| cell::whole(text, least, most))
    }

    fn milliseconds(&self, column: Column) -> Result<Option<u32>, SheetError> {
        self.cell(column)?.read(|text| cell::milliseconds(text, MAX_SECONDS))
    }

    pub fn is_practice(&self) -> Result<bool, SheetError> {
        self.own(Column::Practice).read(cell::flag)
    }

    /// Whether its goal is a peg's number for each disk. One digit could be a peg for a whole tower.
    pub fn shows_digits(&self) -> bool {
        cell::digits(&self.own(Column::Goal).text).is_some_and(|letters| letters.len() > 1)
    }

    /// `number` is its place among the trials.
    pub fn trial(&self, number: usize, in_digits: bool) -> Result<Trial, SheetError> {
        let plain = self.problem(in_digits)?;
        let minimum = plain.minimum();
        let move_limit = self.whole(Column::MoveLimit, 0, MAX_MOVES)?.filter(|&limit| limit > 0);
        if move_limit.is_some_and(|limit| limit < minimum) {
            return Err(self.cell(Column::MoveLimit)?.refuse(Fault::BelowMinimum { minimum }));
        }
        let pass = self.pass()?;
        // A practice only has to be solved once, whatever holds for the trials.
        let least = if self.is_practice()? { 1 } else { pass.in_a_row };
        Ok(Trial {
            attempts: self.whole(Column::Attempts, least, MAX_ATTEMPTS)?.unwrap_or(least),
            move_limit,
            time_limit_ms: self.milliseconds(Column::TimeLimit)?,
            preview_ms: self.milliseconds(Column::Preview)?,
            pass,
            stop_exempt: self.flag(Column::StopExempt)?,
            points: self.points(minimum, pass)?,
            count_violations: self.flag(Column::CountViolations)?,
            show_moves: self.flag(Column::ShowMoves)?,
            show_clock: self.flag(Column::ShowClock)?,
            show_minimum: self.flag(Column::ShowMinimum)?,
            show_progress: self.flag(Column::ShowProgress)?,
            hide_numbers: self.flag(Column::HideNumbers)?,
            one_colour: self.flag(Column::OneColour)?,
            allow_undo: self.flag(Column::AllowUndo)?,
            allow_hint: self.flag(Column::AllowHint)?,
            tags: self.tags(number)?,
            ..plain
        })
    }

    /// Where both ends are given, a size and a minimum are checked. Otherwise they say what to draw.
    fn problem(&self, in_digits: bool) -> Result<Trial, SheetError> {
        let (start_cell, goal_cell) = (self.own(Column::Start), self.own(Column::Goal));
        let size = self.whole(Column::Disks, 1, 15)?.map(|disks| disks as u8);
        let start = start_cell.read(|text| cell::position(text, in_digits, &parse_start))?;
        let disks = start.map(Position::disks).or(size);
        let goal = goal_cell.read(|text| {
            cell::position(text, in_digits, &|it| parse_goal(it, disks.unwrap_or(1)))
        })?;
        let disks = disks.or(goal.map(Position::disks).filter(|&disks| disks > 1));
        let (disks, minimum) = (
            disks.ok_or_else(|| start_cell.refuse(Fault::RandomUnsized))?,
            self.whole(Column::Minimum, 1, MAX_MOVES)?,
        );
        if goal.is_some_and(|goal| goal.disks() != disks) {
            return Err(goal_cell.refuse(Fault::OtherSize { disks }));
        } else if size.is_some_and(|size| size != disks) {
            return Err(self.own(Column::Disks).refuse(Fault::NotItsOwn { right: disks.into() }));
        }
        let random = RandomEnds { start: start.is_none(), goal: goal.is_none() };
        let drawn = if random.start { &start_cell } else { &goal_cell };
        let puzzle = match start.zip(goal) {
            Some((start, goal)) => {
                let puzzle =
                    Puzzle::new(Variant::Classic, start, goal).ok().filter(|_| start != goal);
                puzzle.ok_or_else(|| goal_cell.refuse(Fault::AlreadySolved))?
            }
            None => {
                let moves = minimum
                    .filter(|_| disks <= MAX_RANDOM_DISKS)
                    .ok_or_else(|| drawn.refuse(Fault::RandomUnsized))?;
                let example = (moves < 1 << disks).then(|| {
                    random::problem(
                        [start, goal],
                        disks,
                        moves,
                        &HashSet::new(),
                        &mut SeededRandom(0),
                    )
                });
                example
                    .flatten()
                    .ok_or_else(|| self.own(Column::Minimum).refuse(Fault::NoSuchProblem))?
            }
        };
        let trial = Trial { random, ..Trial::new(puzzle) };
        match minimum.filter(|&minimum| minimum != trial.minimum()) {
            Some(_) => {
                Err(self.own(Column::Minimum).refuse(Fault::NotItsOwn { right: trial.minimum() }))
            }
            None => Ok(trial),
        }
    }

    fn pass(&self) -> Result<Pass, SheetError> {
        let (in_minimum, said) =
            self.cell(Column::Pass)?.read(|text| cell::pass(text, MAX_ATTEMPTS))?;
        match (said, self.whole(Column::InARow, 1, MAX_ATTEMPTS)?) {
            (Some(one), Some(other)) if one != other => {
                Err(self.cell(Column::InARow)?.refuse(Fault::Differs))
            }
            (one, other) => Ok(Pass { in_minimum, in_a_row: one.or(other).unwrap_or(1) }),
        }
    }

    /// A trial's own cell comes before a row that holds for all.
    fn points(&self, minimum: u32, pass: Pass) -> Result<Option<Points>, SheetError> {
        let columns = [Column::Points, Column::PointsByMoves, Column::PointsByAttempt];
        let mut cells = Vec::from_iter(columns.map(|column| self.own(column)));
        if cells.iter().all(|cell| cell.text.is_empty()) {
            cells =
                columns.into_iter().map(|column| self.cell(column)).collect::<Result<_, _>>()?;
        }
        let mut found = None;
        for cell in cells {
            let (by, first) = match cell.column {
                Column::PointsByMoves => (Basis::Moves, minimum),
                Column::PointsByAttempt => (Basis::Attempt, pass.in_a_row),
                _ => (Basis::Attempt, MAX_ATTEMPTS),
            };
            let steps = match cell.column {
                Column::Points => Vec::from_iter(
                    cell.read(|it| cell::whole(it, 0, cell::MAX_POINTS))?.map(|it| (first, it)),
                ),
                _ => cell.read(|text| cell::points(text, first))?,
            };
            if !steps.is_empty() && found.replace(Points { by, steps }).is_some() {
                return Err(cell.refuse(Fault::Differs));
            }
        }
        Ok(found)
    }

    fn tags(&self, number: usize) -> Result<Tags, SheetError> {
        let tag = |cell: Cell| {
            cell.read(|text| cell::within(text, MAX_TAG_CHARS).map(|()| text.to_owned()))
        };
        let column = if self.header.index_of(Column::Item).is_some() {
            Column::Item
        } else {
            Column::Number
        };
        let label = |&index: &usize| tag(Cell::at(self.row, index, Column::Item));
        Ok(Tags {
            item: Some(tag(self.own(column))?)
                .filter(|item| *item != number.to_string())
                .unwrap_or_default(),
            block: tag(self.own(Column::Block))?,
            labels: self.header.labels.iter().map(label).collect::<Result<_, _>>()?,
        })
    }
}
