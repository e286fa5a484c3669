//! Why a puzzle is refused, in words.

use hanoi_puzzle::{MAX_DISKS, MAX_PLAYABLE_DISKS, PuzzleError};

use super::{Localize, Text};
use crate::tr;

impl Localize for PuzzleError {
    fn localize(&self, text: &Text) -> String {
        match *self {
            Self::DiskCount => tr!(text, "puzzle-disk-count", most = MAX_DISKS),
            Self::NotAPeg { letter } => {
                tr!(text, "puzzle-not-a-peg", letter = letter.escape_debug().to_string())
            }
            Self::NoSuchPeg { peg } => tr!(text, "puzzle-no-such-peg", peg = peg),
            Self::DifferentSizes { start, goal } => {
                tr!(text, "puzzle-different-sizes", start = start, goal = goal)
            }
            Self::FourPegGoal => tr!(text, "puzzle-four-peg-goal"),
            Self::FourPegStart => tr!(text, "puzzle-four-peg-start", most = MAX_PLAYABLE_DISKS),
            Self::UnknownRules => tr!(text, "puzzle-unknown-rules"),
            Self::Malformed => tr!(text, "puzzle-malformed"),
        }
    }
}
