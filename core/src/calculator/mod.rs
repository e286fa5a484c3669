//! How many moves a tower takes, and how long that is.

mod facts;
pub mod mersenne;

pub use facts::Facts;
use hanoi_puzzle::solve::distance;
use hanoi_puzzle::{MAX_DISKS, Puzzle, Variant};

use crate::msg;
use crate::text::Message;
use crate::text::duration::{DAY, HOUR, MINUTE, YEAR};

/// 13.8 billion years, in seconds.
pub const AGE_OF_UNIVERSE: u128 = 13_800_000_000 * YEAR;

/// Lengths of time to compare with: each one's name, and its seconds.
const MILESTONES: [(Message, u128); 8] = [
    (msg!("milestone-second"), 1),
    (msg!("milestone-minute"), MINUTE),
    (msg!("milestone-hour"), HOUR),
    (msg!("milestone-day"), DAY),
    (msg!("milestone-year"), YEAR),
    (msg!("milestone-life"), 80 * YEAR),
    (msg!("milestone-history"), 5000 * YEAR),
    (msg!("milestone-universe"), AGE_OF_UNIVERSE),
];

/// The fewest moves that take a tower from the first peg to the last.
pub fn moves(variant: Variant, disks: u8) -> u128 {
    distance(&Puzzle::tower(variant, disks))
}

/// The first size that lasts each milestone at a move a second, with the milestone's
/// name. Those that no size reaches are left out.
pub fn milestones(variant: Variant) -> Vec<(u8, Message)> {
    let sizes: Vec<u8> = (1..=MAX_DISKS).collect();
    let first_to_last = |seconds| sizes.partition_point(|&disks| moves(variant, disks) < seconds);
    MILESTONES
        .into_iter()
        .filter_map(|(name, seconds)| Some((*sizes.get(first_to_last(seconds))?, name)))
        .collect()
}
