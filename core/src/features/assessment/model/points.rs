//! What a protocol gives for a passed trial.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub by: Basis,
    /// Each is a count, and the points for one that is no higher. The counts rise.
    pub steps: Vec<(u32, u32)>,
}

/// What is counted, in the attempt that passes the trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Moves,
    Attempt,
}

impl Points {
    pub fn earned(&self, moves: u32, attempt: u32) -> u32 {
        let count = if self.by == Basis::Moves { moves } else { attempt };
        self.steps.iter().find(|&&(most, _)| count <= most).map_or(0, |&(_, points)| points)
    }

    pub fn most(&self) -> u32 {
        self.steps.iter().map(|&(_, points)| points).max().unwrap_or(0)
    }

    /// As a protocol's cell holds them, such as `7=3 9=2`.
    pub fn cell(&self) -> String {
        Vec::from_iter(self.steps.iter().map(|(most, points)| format!("{most}={points}"))).join(" ")
    }
}

/// As exports hold them, such as `moves 7=3 9=2`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", if self.by == Basis::Moves { "moves" } else { "attempt" }, self.cell())
    }
}
