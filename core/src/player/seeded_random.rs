//! A seeded generator whose output no dependency can change: SplitMix64, by Steele, Lea and Flood.

use hanoi_puzzle::{Position, Variant};

pub struct SeededRandom(pub u64);

impl SeededRandom {
    /// A number under `limit`, or 0 if there is none.
    pub fn below(&mut self, limit: usize) -> usize {
        self.next().checked_rem(limit as u64).unwrap_or(0) as usize
    }

    /// `position` with each of its `count` smallest disks on any peg.
    pub fn scatter(&mut self, position: Position, count: u8, variant: Variant) -> Position {
        let pegs = variant.pegs();
        (1..=count)
            .fold(position, |position, disk| position.with(disk, pegs[self.below(pegs.len())]))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}
