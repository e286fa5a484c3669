//! Checking a list of moves that someone else wrote. It streams, and advances in short steps, so a
//! caller can show progress or give up.

mod checker;
mod read;
mod replay;
mod report;
mod screen;
#[cfg(test)]
mod tests;

pub use checker::{Checker, check};
pub use report::{BadMove, Fault, Line, ListError, Problem, Report};
pub use screen::CheckScreen;

/// The longest line that is checked. It holds all the moves of 20 disks written as `AC, AB, …`.
/// It is also the most text that may come between two moves.
pub const MAX_LINE_BYTES: usize = 4 << 20;

/// The most moves over the minimum: more than 15 disks take through every position there is.
/// It ends the output of a program that is stuck in a loop.
pub const MAX_EXCESS: u64 = 20_000_000;

/// The largest file that the app copies in to check: 20 disks in any format, twice over. A stream
/// may be longer, since checking takes the same memory however long it is.
pub const MAX_FILE_BYTES: u64 = 80 << 20;
