use std::fmt;

use hanoi_puzzle::MAX_PLAYABLE_DISKS;

use super::{Column, MAX_BYTES, MAX_LABELS};
use crate::features::assessment::model::{MAX_RANDOM_DISKS, MAX_TRIALS};
use crate::text::{Localize, Text};
use crate::tr;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the file is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("the file is a zip, but not a whole .xlsx workbook of a readable size")]
    NotAWorkbook,
    #[error("no row has the titles start and goal")]
    NoHeader,
    #[error("there is no trial under the titles")]
    NoTrials,
    #[error("there are more than {MAX_TRIALS} trials")]
    TooManyTrials,
    #[error("there are more than {MAX_LABELS} columns that are not settings")]
    TooManyLabels,
    #[error("row {row} opens a quotation mark that is never closed")]
    OpenQuote { row: usize },
    #[error("{place}: a second {} column", column.name())]
    Repeated { place: Place, column: Column },
    #[error("{place}: {title:?} should be {}", column.name())]
    Misnamed { place: Place, title: String, column: Column },
    #[error("{place}: a value beyond the last title")]
    Untitled { place: Place },
    #[error("{place} ({}): {value:?} {fault}", column.name())]
    Cell { place: Place, column: Column, value: String, fault: Fault },
}

/// What is wrong with a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is empty")]
    Empty,
    #[error("is not a position on pegs A, B and C")]
    NotAPosition,
    #[error("has more than {MAX_PLAYABLE_DISKS} disks")]
    TooManyDisks,
    #[error("does not have the start's {disks} disks")]
    OtherSize { disks: u8 },
    #[error("is the same as the start")]
    AlreadySolved,
    #[error("is not a whole number from {least} to {most}")]
    NotWhole { least: u32, most: u32 },
    #[error("is not a number of seconds up to {most}")]
    NotSeconds { most: u32 },
    #[error("could have a decimal mark or a thousands mark")]
    Ambiguous,
    #[error("is below the minimum of {minimum} moves")]
    BelowMinimum { minimum: u32 },
    #[error("is neither 1 nor 0")]
    NotAFlag,
    #[error("differs from another value for the same setting")]
    Differs,
    #[error("is not in digits from 1 to 3, as other goals are")]
    NotDigits,
    #[error("needs a minimum, and up to {MAX_RANDOM_DISKS} disks")]
    RandomUnsized,
    #[error("is the minimum of no such problem")]
    NoSuchProblem,
    #[error("should be {right} for these positions")]
    NotItsOwn { right: u32 },
    #[error("is not a pass rule")]
    NotAPassRule,
    #[error("is not a list of points")]
    NotPoints,
    #[error("has more than {most} characters")]
    TooLong { most: usize },
}

/// A cell, as a spreadsheet shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub row: usize,
    /// From 0.
    pub index: usize,
}

impl Place {
    /// A to Z, then AA.
    pub fn letters(self) -> String {
        let places = std::iter::successors(Some(self.index), |index| (index / 26).checked_sub(1));
        let backwards: Vec<char> =
            places.map(|index| char::from(b'A' + (index % 26) as u8)).collect();
        backwards.into_iter().rev().collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.letters())
    }
}

impl Localize for SheetError {
    fn localize(&self, text: &Text) -> String {
        let at = |place: &Place| {
            tr!(text, "sheet-place", row = place.row.to_string(), column = place.letters())
        };
        match self {
            Self::TooLarge => tr!(text, "sheet-too-large", most = MAX_BYTES >> 20),
            Self::NotAWorkbook => tr!(text, "sheet-not-a-workbook"),
            Self::TooManyLabels => tr!(text, "sheet-too-many-labels", most = MAX_LABELS),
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
        Fault::Differs => tr!(text, "sheet-differs", value = value),
        Fault::NotDigits => tr!(text, "sheet-not-digits", value = value),
        Fault::RandomUnsized => tr!(text, "sheet-random-unsized", most = MAX_RANDOM_DISKS),
        Fault::NoSuchProblem => tr!(text, "sheet-no-such-problem", value = value),
        Fault::NotItsOwn { right } => tr!(text, "sheet-not-its-own", value = value, right = right),
        Fault::NotAPassRule => tr!(text, "sheet-not-a-pass-rule", value = value),
        Fault::NotPoints => tr!(text, "sheet-not-points", value = value),
        Fault::TooLong { most } => tr!(text, "sheet-too-long", value = value, most = most),
    }
}
