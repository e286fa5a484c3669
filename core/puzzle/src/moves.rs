use super::{Disk, Peg};

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The top disk of `from`.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    /// The move that takes this one back.
    #[must_use]
    pub const fn reversed(self) -> Move {
        Move { disk: self.disk, from: self.to, to: self.from }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[allow(missing_docs, reason = "each one's message says what it is")]
pub enum MoveError {
    #[error("peg {peg} has no disk to move")]
    EmptyPeg { peg: Peg },
    #[error("the disk is already on peg {peg}")]
    SamePeg { peg: Peg },
    #[error("disk {disk} is larger than disk {onto}")]
    LargerOnSmaller { disk: Disk, onto: Disk },
    #[error("these rules allow no move from {from} to {to}")]
    Forbidden { from: Peg, to: Peg },
}
