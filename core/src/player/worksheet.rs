//! One pupil's way from counting moves to the formula.

use std::collections::BTreeMap;

use hanoi_puzzle::{Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::{Game, Help, Kind};
use crate::storage::Format;

pub const FORMAT: Format = Format { name: "classroom", upgrades: &[], max_bytes: 64 << 10 };

/// The sizes to play before the first prediction.
pub const PLAYED_FIRST: u8 = 3;
/// The table's last row.
pub const LARGEST: u8 = 12;
/// Two predictions put five rows in the table, enough to refute every wrong formula.
const PREDICTIONS_BEFORE_FORMULA: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formula {
    Odd,
    Quadratic,
    Doubling,
    Power,
}

impl Formula {
    pub const ALL: [Self; 4] = [Self::Odd, Self::Quadratic, Self::Doubling, Self::Power];

    pub fn notation(self) -> &'static str {
        match self {
            Self::Odd => "2n − 1",
            Self::Quadratic => "n² − n + 1",
            Self::Doubling => "2ⁿ − 1",
            Self::Power => "3ⁿ⁻¹",
        }
    }

    /// The first size that it gets wrong, and what it gives there.
    pub fn first_miss(self) -> Option<(u8, u64)> {
        let value = |disks: u8| {
            let n = u64::from(disks);
            match self {
                Self::Odd => 2 * n - 1,
                Self::Quadratic => n * n - n + 1,
                Self::Doubling => (1 << n) - 1,
                Self::Power => 3u64.pow(u32::from(disks) - 1),
            }
        };
        (1..=LARGEST)
            .map(|disks| (disks, value(disks)))
            .find(|&(disks, value)| value != minimum(disks))
    }
}

pub fn minimum(disks: u8) -> u64 {
    solve::distance(&Puzzle::tower(Variant::Classic, disks)) as u64
}

/// Both maps are by number of disks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub best: BTreeMap<u8, u32>,
    pub predictions: BTreeMap<u8, u32>,
    pub formula: Option<Formula>,
}

impl Worksheet {
    /// Whether a game's count belongs in the table: a classic tower, won without help.
    pub fn takes(game: &Game) -> bool {
        let puzzle = game.puzzle();
        let is_classic = puzzle.variant() == Variant::Classic && Kind::of(&puzzle) == Kind::Tower;
        is_classic && game.is_won() && game.help() == Help::None && puzzle.disks() <= LARGEST
    }

    pub fn note(&mut self, game: &Game) {
        if Self::takes(game) {
            let moves = game.moves().len() as u32;
            let best = self.best.entry(game.puzzle().disks()).or_insert(moves);
            *best = moves.min(*best);
        }
    }

    /// The smallest size with no count yet.
    pub fn next_to_play(&self) -> Option<u8> {
        (1..=LARGEST).find(|disks| !self.best.contains_key(disks))
    }

    /// The minimum is shown for every size up to the last one predicted.
    pub fn revealed(&self) -> u8 {
        self.predictions.keys().next_back().map_or(0, |&disks| disks.min(LARGEST))
    }

    /// The first size that is neither played nor revealed, once there is enough to go on.
    pub fn next_to_predict(&self) -> Option<u8> {
        let unknown = (self.revealed() + 1..=LARGEST).find(|disks| !self.best.contains_key(disks));
        unknown.filter(|&disks| disks > PLAYED_FIRST)
    }

    /// What there is to go on, from one disk up: the minimum where revealed, and then own counts.
    pub fn counts_so_far(&self) -> impl Iterator<Item = u64> {
        (1..=LARGEST).map_while(|disks| match self.best.get(&disks) {
            _ if disks <= self.revealed() => Some(minimum(disks)),
            best => best.map(|&moves| moves.into()),
        })
    }

    pub fn is_ready_for_formula(&self) -> bool {
        let table_is_full =
            (self.revealed() + 1..=LARGEST).all(|disks| self.best.contains_key(&disks));
        self.predictions.len() >= PREDICTIONS_BEFORE_FORMULA || table_is_full
    }

    /// How many sizes the table shows.
    pub fn rows(&self) -> u8 {
        let played = self.best.keys().next_back().map_or(0, |&disks| disks.min(LARGEST));
        played.max(self.revealed()).max(self.next_to_predict().unwrap_or(PLAYED_FIRST + 1))
    }
}
