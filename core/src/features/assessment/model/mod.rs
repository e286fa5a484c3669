//! Measuring planning: protocols, the raw events of a sitting, and what follows from them.

mod attempt;
mod built_in;
pub mod export;
mod protocol;
pub mod sheet;
mod sitting;

pub use attempt::{Act, Aid, Attempt, Measures, Moment, Outcome};
pub use built_in::BuiltIn;
pub use protocol::{MAX_STOP_AFTER, MAX_TRIALS, Protocol, Trial};
pub use sitting::{Ending, Entry, OutOfTurn, PRACTICE, Sitting, SittingHeader, Tally};
