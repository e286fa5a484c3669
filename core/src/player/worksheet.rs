//! One pupil's or group's way from counting moves to the formula.

use std::collections::BTreeMap;

use hanoi_puzzle::{Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::Game;
use super::lesson::Lesson;
use crate::storage::{Damage, Format, Lines};

pub const FORMAT: Format =
    Format { name: "classroom", upgrades: &[add_shown], max_bytes: 64 << 10 };

/// The sizes to play before the first prediction.
const PLAYED_FIRST: u8 = 3;
/// The table's last row.
pub const LARGEST: u8 = 12;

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

pub fn tower(disks: u8) -> Puzzle {
    Puzzle::tower(Variant::Classic, disks)
}

pub fn minimum(disks: u8) -> u64 {
    solve::distance(&tower(disks)) as u64
}

/// Both maps are by number of disks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Worksheet {
    pub best: BTreeMap<u8, u32>,
    pub predictions: BTreeMap<u8, u32>,
    /// The last one tried.
    pub formula: Option<Formula>,
    /// The app has told the minimum of every size up to this one.
    pub shown: u8,
}

/// What a lesson asks for next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Until it is won in the minimum.
    Play(Puzzle),
    /// The minimum for this many disks, from those of all smaller towers.
    Predict(u8),
    Formula,
    Done,
}

impl Worksheet {
    pub fn note(&mut self, game: &Game, lesson: Lesson) {
        if lesson.takes(game) {
            let moves = game.moves().len() as u32;
            let best = self.best.entry(game.puzzle().disks()).or_insert(moves);
            *best = moves.min(*best);
        }
    }

    /// A size past those that the lesson plays is answered at once.
    pub fn predict(&mut self, disks: u8, guess: u32, lesson: Lesson) {
        self.predictions.insert(disks, guess);
        if lesson.unplayed().is_some_and(|unplayed| disks >= unplayed) {
            self.shown = disks;
        }
    }

    /// A puzzle's minimum, once it has been reached or told.
    pub fn known_minimum(&self, puzzle: &Puzzle) -> Option<u64> {
        let (disks, least) = (puzzle.disks(), solve::distance(puzzle) as u64);
        let is_reached = self.best.get(&disks).is_some_and(|&best| u64::from(best) == least);
        (is_reached || disks <= self.shown).then_some(least)
    }

    /// The minima that there are to go on, from one disk up.
    pub fn known_minima(&self) -> Vec<u64> {
        (1..=LARGEST).map_while(|disks| self.known_minimum(&tower(disks))).collect()
    }

    pub fn has_formula(&self) -> bool {
        self.formula.is_some_and(|formula| formula.first_miss().is_none())
    }

    /// The formula opens with a right prediction for a size that was not played.
    pub fn stage(&self, lesson: Lesson) -> Stage {
        let unplayed = match lesson {
            Lesson::Puzzle(puzzle) if self.known_minimum(&puzzle).is_some() => return Stage::Done,
            Lesson::Puzzle(puzzle) => return Stage::Play(puzzle),
            Lesson::Discovery(_) => lesson.unplayed().unwrap_or(LARGEST),
        };
        let next = self.known_minima().len() as u8 + 1;
        let mut unaided = self.predictions.range(unplayed..=LARGEST);
        let sees_pattern = unaided.any(|(&disks, &guess)| u64::from(guess) == minimum(disks));
        match () {
            () if self.has_formula() => Stage::Done,
            () if sees_pattern || self.formula.is_some() || next > LARGEST => Stage::Formula,
            () if next > PLAYED_FIRST && !self.predictions.contains_key(&next) => {
                Stage::Predict(next)
            }
            () => Stage::Play(tower(next)),
        }
    }
}

/// In version 1, a prediction showed the minimum of its size and of all smaller ones.
fn add_shown(mut lines: Lines) -> Result<String, Damage> {
    let mut sheet: Worksheet = lines.next_json()?;
    sheet.shown = sheet.predictions.keys().next_back().copied().unwrap_or(0);
    Ok(format!("{}\n", serde_json::json!(sheet)))
}
