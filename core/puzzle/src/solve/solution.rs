use super::{Leg, four_pegs, three_pegs};
use crate::{Disk, Move, Position, Puzzle, Variant};

/// A shortest solution. It holds no list of moves, so it seeks at once however long it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    puzzle: Puzzle,
    legs: Vec<Leg>,
    len: u128,
}

impl Solution {
    /// Solves a puzzle.
    pub fn new(puzzle: &Puzzle) -> Solution {
        let legs = match puzzle.variant() {
            Variant::FourPegs => four_pegs::legs(puzzle),
            _ => three_pegs(puzzle).legs(),
        };
        let len = legs.iter().map(|leg| leg.len(puzzle.variant())).sum();
        Solution { puzzle: *puzzle, legs, len }
    }

    /// What it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of moves.
    pub fn len(&self) -> u128 {
        self.len
    }

    /// Whether the start is already the goal.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The move that follows the first `k`.
    pub fn move_at(&self, k: u128) -> Option<Move> {
        self.moves_from(k).next()
    }

    /// The position after the first `k` moves; the goal if there are fewer.
    pub fn position_after(&self, k: u128) -> Position {
        let mut position = self.puzzle.start();
        self.moves().pass(k, |leg| position = leg.applied_to(position));
        position
    }

    /// The first move that a disk makes, and the position just before it.
    pub fn first_move_of(&self, disk: Disk) -> Option<(Position, Move)> {
        let (mut position, Moves { variant, mut ahead }) = (self.puzzle.start(), self.moves());
        loop {
            match ahead.pop()? {
                Leg::Move(step) if step.disk == disk => return Some((position, step)),
                leg @ Leg::Tower { disks, .. } if disks >= disk => {
                    leg.split_backwards(variant, |part| ahead.push(part));
                }
                leg => position = leg.applied_to(position),
            }
        }
    }

    /// All its moves, in order.
    pub fn moves(&self) -> Moves {
        Moves { variant: self.puzzle.variant(), ahead: self.legs.iter().rev().copied().collect() }
    }

    /// The moves that follow the first `k`.
    pub fn moves_from(&self, k: u128) -> Moves {
        let mut moves = self.moves();
        moves.pass(k, |_| ());
        moves
    }
}

/// The rest of a solution, worked out as it is read.
#[derive(Clone, Debug)]
pub struct Moves {
    variant: Variant,
    /// The legs still to come, last first.
    ahead: Vec<Leg>,
}

impl Moves {
    /// The longest next leg of at most `limit` moves (at least one), and its length.
    #[inline]
    pub fn next_leg(&mut self, limit: u128) -> Option<(Leg, u128)> {
        loop {
            let leg = self.ahead.pop()?;
            let len = leg.len(self.variant);
            if len <= limit.max(1) {
                return Some((leg, len));
            }
            leg.split_backwards(self.variant, |part| self.ahead.push(part));
        }
    }

    /// Passes over the next `count` moves, calling `each` with the few legs that they make up.
    pub fn pass(&mut self, mut count: u128, mut each: impl FnMut(Leg)) {
        while count > 0
            && let Some((leg, len)) = self.next_leg(count)
        {
            each(leg);
            count -= len;
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            match self.ahead.pop()? {
                Leg::Move(step) => return Some(step),
                tower => tower.split_backwards(self.variant, |part| self.ahead.push(part)),
            }
        }
    }
}
