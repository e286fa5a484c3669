use super::{MAX_DISKS, MAX_PLAYABLE_DISKS, Peg};

/// Why some text is not a position or a puzzle, or why a puzzle has no exact solution here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[allow(missing_docs, reason = "each one's message says what it is")]
pub enum PuzzleError {
    #[error("there must be from 1 to {MAX_DISKS} disks")]
    DiskCount,
    #[error("{letter:?} is not the letter of a peg")]
    NotAPeg { letter: char },
    #[error("these rules have no peg {peg}")]
    NoSuchPeg { peg: Peg },
    #[error("the start has {start} disks and the goal has {goal}")]
    DifferentSizes { start: u8, goal: u8 },
    #[error("on four pegs the goal must be one tower")]
    FourPegGoal,
    #[error("on four pegs, above {MAX_PLAYABLE_DISKS} disks the start must be one tower")]
    FourPegStart,
    #[error("the rules must be classic, cyclic, row or four-pegs")]
    UnknownRules,
    #[error("a puzzle is written as rules, start and goal, such as \"classic AAA CCC\"")]
    Malformed,
}
