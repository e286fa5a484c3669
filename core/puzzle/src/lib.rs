//! The Tower of Hanoi: its rules and notation, and exact solvers from any position.
//!
//! Pegs are A, B, C and D. Disk 1 is the smallest. A position is one letter a disk, largest
//! first: `ABB` has disk 3 on A, and disks 2 and 1 on B.
//!
//! # Playing
//!
//! A [`Position`] is a small value. [`Position::check`] says whether the rules allow a move.
//!
//! ```
//! use hanoi_puzzle::{MoveError, Peg, Position, Variant};
//!
//! let start = Position::tower(3, Peg::A);
//! let next = start.after(start.check(Variant::Classic, Peg::A, Peg::C)?);
//! assert_eq!(next.to_string(), "AAC");
//!
//! let refused = next.check(Variant::Classic, Peg::A, Peg::C);
//! assert_eq!(refused, Err(MoveError::LargerOnSmaller { disk: 2, onto: 1 }));
//! # Ok::<(), MoveError>(())
//! ```
//!
//! # Solving
//!
//! Every [`Puzzle`] that can be made has an exact solution. The largest disk may have to move twice:
//!
//! ```
//! use hanoi_puzzle::Puzzle;
//! use hanoi_puzzle::solve::Solution;
//!
//! let puzzle: Puzzle = "classic ABB BAA".parse()?;
//! let disks: Vec<_> = Solution::new(&puzzle).moves().map(|step| step.disk).collect();
//! assert_eq!(disks, [3, 1, 2, 1, 3]);
//! # Ok::<(), hanoi_puzzle::PuzzleError>(())
//! ```
//!
//! A solution holds no list of moves, so any part of it is at hand:
//!
//! ```
//! use hanoi_puzzle::solve::{Solution, distance};
//! use hanoi_puzzle::{Puzzle, Variant};
//!
//! let legend = Solution::new(&Puzzle::tower(Variant::Classic, 64));
//! assert_eq!(legend.len(), u64::MAX.into());
//! assert_eq!(legend.move_at(legend.len() / 2).map(|step| step.disk), Some(64));
//! assert_eq!(distance(&Puzzle::tower(Variant::FourPegs, 64)), 18_433);
//! ```
//!
//! With the feature `serde`, pegs, positions, rules and puzzles serialize as their notation.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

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
