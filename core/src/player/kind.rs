//! The shapes that a puzzle can have.

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Puzzle, Variant};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// One tower to another.
    Tower,
    /// Any position to a tower.
    Scrambled,
    /// Any position to one that is not a tower.
    Picture,
}

impl Kind {
    pub fn of(puzzle: &Puzzle) -> Self {
        match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (_, None) => Self::Picture,
            (None, Some(_)) => Self::Scrambled,
            (Some(_), Some(_)) => Self::Tower,
        }
    }

    /// The kinds that can be solved exactly under these rules.
    pub fn under(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::FourPegs => &[Self::Tower, Self::Scrambled],
            _ => &[Self::Tower, Self::Scrambled, Self::Picture],
        }
    }

    /// A single disk is always a tower.
    pub fn sizes(self) -> RangeInclusive<u8> {
        (if self == Self::Tower { 1 } else { 2 })..=MAX_PLAYABLE_DISKS
    }
}
