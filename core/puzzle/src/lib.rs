//! Pegs, positions, moves, rule sets and their notation.
//!
//! Pegs are A, B, C and D. Disk 1 is the smallest. A position is one letter a disk, largest
//! first: `ABB` has disk 3 on A, and disks 2 and 1 on B.

mod error;
mod moves;
mod notation;
mod peg;
mod position;
mod puzzle;
pub mod solve;
#[cfg(test)]
mod tests;
mod variant;

pub use error::PuzzleError;
pub use moves::{Move, MoveError};
pub use notation::{parse_goal, parse_start};
pub use peg::Peg;
pub use position::Position;
pub use puzzle::Puzzle;
pub use variant::Variant;

/// A disk's size: 1 is the smallest.
pub type Disk = u8;

/// The most disks a position can hold.
pub const MAX_DISKS: u8 = 64;

/// The most disks on a board that is played by hand, and on four pegs from any position.
pub const MAX_PLAYABLE_DISKS: u8 = 15;
