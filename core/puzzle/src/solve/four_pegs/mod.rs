//! Four pegs: any position to a tower up to 15 disks, and tower to tower at any size.
//!
//! No formula gives the distance from an arbitrary position, so it comes from one breadth-first
//! search over all 4^15 of them, made ahead of time (`generate`). Call the positions that share
//! a placement of the six largest disks a *block*. From nearly every position, moving one of the
//! nine smallest gets closer to the goal; the few others are the block's *exits*. Only the exits'
//! distances are stored (`table`), and a small search outwards from them gives back the rest
//! (`block`). Smaller games are the 15-disk game with the spare disks already on the goal.

mod block;
mod frame_stewart;
mod generate;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use generate::generate_table;

use super::Leg;
use crate::{MAX_PLAYABLE_DISKS, Move, Peg, Position, Puzzle, Variant};

const TABLE_DISKS: u8 = MAX_PLAYABLE_DISKS;

/// The disks that move within a block. One more halves the table, and quadruples a search.
const BLOCK_DISKS: u8 = 9;
const BLOCK_SIZE: u32 = 1 << (2 * BLOCK_DISKS);

pub(super) fn distance(puzzle: &Puzzle) -> u128 {
    let goal = puzzle.goal().peg_of(1);
    match puzzle.start().tower_peg() {
        Some(peg) if peg == goal => 0,
        Some(_) => frame_stewart::length(puzzle.disks()),
        None => block::distance(index(puzzle.start(), goal)).into(),
    }
}

pub(super) fn legs(puzzle: &Puzzle) -> Vec<Leg> {
    let (mut position, goal) = (puzzle.start(), puzzle.goal().peg_of(1));
    let mut legs = Vec::new();
    while position.tower_peg().is_none()
        && let Some(step) = step_closer(position, goal)
    {
        legs.push(Leg::Move(step));
        position = position.after(step);
    }
    let mut emit = |step| legs.push(Leg::Move(step));
    frame_stewart::transfer(puzzle.disks(), position.peg_of(1), goal, &mut emit);
    legs
}

/// A first move of a shortest way from `position`, of at most 15 disks, to a tower on `goal`.
pub(super) fn step_closer(position: Position, goal: Peg) -> Option<Move> {
    let distance = |position| block::distance(index(position, goal));
    let here = distance(position);
    // Small disks first: their moves stay in the block that is already searched.
    let mut moves: Vec<Move> = position.legal_moves(Variant::FourPegs).collect();
    moves.sort_by_key(|step| step.disk);
    moves.into_iter().find(|&step| distance(position.after(step)) < here)
}

/// Two bits a disk, the smallest lowest. The goal is peg 0 and the others are numbered as they
/// first appear from the largest disk down, so that mirror images share an index.
fn index(position: Position, goal: Peg) -> u32 {
    let mut numbers = [None; 4];
    numbers[goal.index()] = Some(0);
    let mut last_number = 0;
    position.pegs().rev().fold(0, |index, peg| {
        let number = numbers[peg.index()].get_or_insert_with(|| {
            last_number += 1;
            last_number
        });
        index << 2 | *number
    })
}

/// Whether [`index`] ever leads to this block.
fn is_used(block: u32) -> bool {
    let large_disks = (0..TABLE_DISKS - BLOCK_DISKS).rev();
    let mut numbers = large_disks.map(|disk| block >> (2 * disk) & 3);
    numbers.try_fold(0, |last, number| (number <= last + 1).then_some(last.max(number))).is_some()
}
