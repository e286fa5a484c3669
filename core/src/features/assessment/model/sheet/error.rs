use std::fmt;

use hanoi_puzzle::MAX_PLAYABLE_DISKS;

use super::{Column, MAX_BYTES};
use crate::features::assessment::model::MAX_TRIALS;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the file is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("no row has the titles start and goal")]
    NoHeader,
    #[error("there is no trial under the titles")]
    NoTrials,
    #[error("there are more than {MAX_TRIALS} trials")]
    TooManyTrials,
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
    #[error("differs from an earlier stop rule")]
    TwoStopRules,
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
