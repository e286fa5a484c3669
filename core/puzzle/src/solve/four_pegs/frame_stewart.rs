//! Tower to tower on four pegs: park the smallest disks using all four, carry the rest on the
//! other three, and bring the parked ones back. Bousch proved this shortest in 2014.

use crate::{Disk, Move, Peg};

/// How many of the largest disks to carry on three pegs: the greatest k with k(k+1)/2 ≤ disks.
fn carried(disks: u8) -> u8 {
    (((8 * u16::from(disks) + 1).isqrt() - 1) / 2) as u8
}

/// The moves in a transfer of `disks` to another peg.
pub(super) fn length(disks: u8) -> u128 {
    match carried(disks) {
        0 => 0,
        carried => 2 * length(disks - carried) + (1 << carried) - 1,
    }
}

/// Calls `emit` with each move that takes the `disks` smallest from one peg to another.
pub(super) fn transfer(disks: u8, from: Peg, to: Peg, emit: &mut impl FnMut(Move)) {
    let mut others = Peg::ALL.into_iter().filter(|&peg| peg != from && peg != to);
    let (Some(parking), Some(spare)) = (others.next(), others.next()) else { return };
    if disks == 0 || from == to {
        return;
    }
    let parked = disks - carried(disks);
    transfer(parked, from, parking, emit);
    carry(disks, parked, [from, spare, to], emit);
    transfer(parked, parking, to, emit);
}

fn carry(disk: Disk, parked: u8, [from, spare, to]: [Peg; 3], emit: &mut impl FnMut(Move)) {
    if disk > parked {
        carry(disk - 1, parked, [from, to, spare], emit);
        emit(Move { disk, from, to });
        carry(disk - 1, parked, [spare, from, to], emit);
    }
}
