//! The rules, in words.

use hanoi_puzzle::{MoveError, Variant};

use super::{Localize, Text};
use crate::{msg, tr};

impl Localize for MoveError {
    fn localize(&self, text: &Text) -> String {
        match *self {
            Self::EmptyPeg { peg } => tr!(text, "rules-empty-peg", peg = peg),
            Self::SamePeg { peg } => tr!(text, "rules-same-peg", peg = peg),
            Self::LargerOnSmaller { disk, onto } => {
                tr!(text, "rules-larger-on-smaller", disk = disk, onto = onto)
            }
            Self::Forbidden { from, to } => tr!(text, "rules-forbidden", from = from, to = to),
        }
    }
}

impl Localize for Variant {
    fn localize(&self, text: &Text) -> String {
        text.get(match self {
            Self::Classic => msg!("rules-classic"),
            Self::Cyclic => msg!("rules-cyclic"),
            Self::Row => msg!("rules-row"),
            Self::FourPegs => msg!("rules-four-pegs"),
        })
    }
}
