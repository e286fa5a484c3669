//! What a participant is asked to do.

use hanoi_puzzle::{Peg, Position, Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::Aid;

pub const MAX_TRIALS: usize = 500;
pub const MAX_STOP_AFTER: u32 = 99;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protocol {
    pub name: String,
    pub trials: Vec<Trial>,
    /// The sitting ends after this many failed trials in a row.
    pub stop_after: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub attempts: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u32>,
    /// The goal is shown alone for this long, and then hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preview_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub show_moves: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub show_clock: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub allow_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub allow_hint: bool,
}

impl Trial {
    /// One attempt, with no limit.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            attempts: 1,
            move_limit: None,
            time_limit_ms: None,
            preview_ms: None,
            show_moves: false,
            show_clock: false,
            allow_undo: false,
            allow_hint: false,
        }
    }

    pub fn allows(&self, aid: Aid) -> bool {
        match aid {
            Aid::Undo => self.allow_undo,
            Aid::Hint => self.allow_hint,
        }
    }

    pub fn minimum(&self) -> u32 {
        u32::try_from(solve::distance(&self.puzzle)).unwrap_or(u32::MAX)
    }
}

impl Protocol {
    /// Two disks to the middle peg, presented as the first trial will be.
    pub fn practice(&self) -> Trial {
        let tower = Puzzle::tower(Variant::Classic, 2);
        let puzzle = Puzzle::new(Variant::Classic, tower.start(), Position::tower(2, Peg::B))
            .unwrap_or(tower);
        let first = self.trials.first().copied().unwrap_or(Trial::new(puzzle));
        Trial { puzzle, attempts: 2, move_limit: Some(20), time_limit_ms: None, ..first }
    }
}
