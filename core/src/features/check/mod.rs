//! Checking a list of moves that someone else wrote. It streams, and advances in short steps, so a
//! caller can show progress or give up.

mod checker;
mod gradebook;
mod lines;
mod marking;
mod read;
mod replay;
mod report;
mod run;
mod screen;
mod source;
#[cfg(test)]
mod tests;
mod verdict;

pub use checker::{Checker, Task, check};
pub use gradebook::{Mark, summary, write_csv};
pub use marking::Marking;
pub use read::Numbering;
pub use report::{BadMove, Fault, Instead, Line, ListError, Notation, Problem, Remark, Report};
pub use screen::CheckScreen;
pub use source::{Source, Trouble, is_clutter, is_zip};

/// The longest line that is not a list of moves, and the most text between two moves.
pub const MAX_LINE_BYTES: usize = 4 << 20;

/// The most moves over the minimum: more than 15 disks take through every position there is.
/// It ends the output of a program that is stuck in a loop.
pub const MAX_EXCESS: u64 = 20_000_000;

/// The most runs in one list: more than there are sizes of tower.
pub const MAX_RUNS: usize = 100;

/// The largest file that the app copies in to check: 20 disks in any format, twice over. A stream
/// may be longer, since checking takes the same memory however long it is. It is also the most that
/// a zip may unpack to.
pub const MAX_FILE_BYTES: u64 = 80 << 20;

/// The most files and folders in a zip: a thousand pupils, with a folder each and what macOS adds.
pub const MAX_ZIP_ENTRIES: usize = 5000;
