//! Measuring planning: protocols, the raw events of a sitting, and what follows from them.

mod attempt;
mod built_in;
pub mod export;
mod header;
pub mod participant;
mod points;
mod protocol;
mod random;
pub mod sheet;
mod sitting;
mod tally;

pub use attempt::{Act, Aid, Attempt, Moment, Outcome, Turn};
pub use built_in::BuiltIn;
pub use header::{Apparatus, SittingHeader};
pub use points::{Basis, Points};
pub use protocol::{MAX_STOP_AFTER, MAX_TRIALS, Pass, Protocol, Tags, Trial};
pub use random::{MAX_RANDOM_DISKS, RandomEnds};
pub use sitting::{Decision, Ending, Entry, OutOfTurn, PRACTICE, Sitting};
pub use tally::{Practice, Tally};
