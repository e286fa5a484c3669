//! What a participant is asked to do.

use hanoi_puzzle::{Peg, Position, Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::{Aid, Points, RandomEnds};

pub const MAX_TRIALS: usize = 500;
pub const MAX_STOP_AFTER: u32 = 99;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protocol {
    pub name: String,
    pub trials: Vec<Trial>,
    /// The sitting ends after this many failed trials in a row.
    pub stop_after: Option<u32>,
    /// Its own practice rows, of which there may be none. If absent, it has the usual practice.
    pub practice: Option<Vec<Trial>>,
    /// A paragraph a line. Unless empty, they take the place of the usual ones.
    #[serde(default)]
    pub instructions: String,
    /// Each run of trials of one block is shuffled.
    #[serde(default)]
    pub random_order: bool,
    /// If absent, each sitting has its own.
    pub seed: Option<u32>,
    /// The titles of the researcher's own columns.
    #[serde(default)]
    pub labels: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// Of a random trial, an example until a sitting draws its own.
    pub puzzle: Puzzle,
    pub attempts: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub random: RandomEnds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub move_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_limit_ms: Option<u32>,
    /// The goal is shown alone for this long, and then hidden.
    #[serde(default, skip_serializing_if = "is_default")]
    pub preview_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pass: Pass,
    /// Its failure or pass leaves the stop rule's count as it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop_exempt: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<Points>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub count_violations: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub show_moves: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub show_clock: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub show_minimum: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub show_progress: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_numbers: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub one_colour: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allow_undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allow_hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Tags,
}

/// What it takes to pass a trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// An attempt counts only if it is solved in the minimum.
    pub in_minimum: bool,
    /// How many attempts in a row must count.
    pub in_a_row: u32,
}

/// What the researcher calls a trial. It changes nothing but the export, and the shuffling.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags {
    /// If empty, the trial's number stands for it.
    pub item: String,
    pub block: String,
    /// A value for each of [`Protocol::labels`].
    pub labels: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Pass {
    fn default() -> Self {
        Self { in_minimum: false, in_a_row: 1 }
    }
}

impl Pass {
    /// What an attempt must be, in files.
    pub fn name(self) -> &'static str {
        if self.in_minimum { "minimum" } else { "solved" }
    }
}

impl Trial {
    /// One attempt, with no limit.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            attempts: 1,
            random: RandomEnds::default(),
            move_limit: None,
            time_limit_ms: None,
            preview_ms: None,
            pass: Pass::default(),
            stop_exempt: false,
            points: None,
            count_violations: false,
            show_moves: false,
            show_clock: false,
            show_minimum: false,
            show_progress: false,
            hide_numbers: false,
            one_colour: false,
            allow_undo: false,
            allow_hint: false,
            tags: Tags::default(),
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

    /// A practice only has to be solved, and earns nothing.
    #[must_use]
    pub fn into_practice(self) -> Self {
        Self { pass: Pass::default(), points: None, show_progress: false, ..self }
    }
}

impl Protocol {
    /// Two disks to the middle peg, presented as the first trial will be. `None` if the protocol
    /// says what practice it has.
    pub fn usual_practice(&self) -> Option<Trial> {
        let (start, goal) = (Position::tower(2, Peg::A), Position::tower(2, Peg::B));
        let first = self.trials.first().filter(|_| self.practice.is_none())?.clone();
        let plain = Trial::new(Puzzle::new(Variant::Classic, start, goal).ok()?);
        let Trial { puzzle, random, tags, time_limit_ms, .. } = plain;
        let (attempts, move_limit) = (2, Some(20));
        Some(
            Trial { puzzle, random, tags, time_limit_ms, attempts, move_limit, ..first }
                .into_practice(),
        )
    }

    /// Whether passing any trial takes more than solving it.
    pub fn has_pass_rule(&self) -> bool {
        self.trials.iter().any(|trial| trial.pass != Pass::default())
    }
}
