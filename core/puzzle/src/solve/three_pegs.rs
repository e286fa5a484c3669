//! Any position to any position on three pegs, whichever moves between them are allowed.
//!
//! The largest misplaced disk goes to its peg either straight or by way of the third peg, and
//! before each of its steps the smaller disks form a tower on the remaining peg. So all that is
//! left is to gather the start's smaller disks into a tower and to spread a tower into the goal's,
//! and each of those is the same choice for one disk fewer.

use super::Leg;
use super::transfers::Transfers;
use crate::{Disk, MAX_DISKS, Move, Peg, Position};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The shortest ways between a position's smallest disks and a tower, by their number and its peg.
type Lengths = [[u128; 3]; MAX_DISKS as usize + 1];

pub(super) struct Plan<'a> {
    transfers: &'a Transfers,
    start: Position,
    goal: Position,
    /// From the start to a tower.
    gather: Lengths,
    /// From a tower to the goal.
    spread: Lengths,
}

/// Where the smaller disks are before a disk's steps, or must be after them.
#[derive(Clone, Copy)]
enum Place {
    Start,
    Tower(Peg),
    Goal,
}

impl<'a> Plan<'a> {
    pub fn new(transfers: &'a Transfers, start: Position, goal: Position) -> Self {
        let none = [[0; 3]; MAX_DISKS as usize + 1];
        let mut plan = Self { transfers, start, goal, gather: none, spread: none };
        for count in 1..start.disks() {
            for peg in PEGS {
                let (row, column) = (usize::from(count), peg.index());
                plan.gather[row][column] = plan.best(count, Place::Start, Place::Tower(peg)).0;
                plan.spread[row][column] = plan.best(count, Place::Tower(peg), Place::Goal).0;
            }
        }
        plan
    }

    pub fn distance(&self) -> u128 {
        self.best(self.largest_misplaced(), Place::Start, Place::Goal).0
    }

    pub fn legs(&self) -> Vec<Leg> {
        let mut legs = Vec::new();
        self.follow(self.largest_misplaced(), Place::Start, Place::Goal, &mut legs);
        legs
    }

    fn largest_misplaced(&self) -> Disk {
        self.start.largest_difference(self.goal, self.start.disks()).unwrap_or(0)
    }

    /// The fewest moves for the `disk` smallest disks, and whether that disk then goes straight.
    #[inline]
    fn best(&self, disk: Disk, before: Place, after: Place) -> (u128, bool) {
        let Some(smaller) = disk.checked_sub(1) else { return (0, true) };
        let (from, to) = (self.peg_of(disk, before), self.peg_of(disk, after));
        let length = |before, after| self.length(smaller, before, after);
        if from == to {
            return (length(before, after), true);
        }
        let (third, allows) = (from.third(to), |from, to| self.transfers.allows(from, to));
        let [on_from, on_to, on_third] = [from, to, third].map(Place::Tower);
        let straight = match allows(from, to) {
            true => length(before, on_third) + 1 + length(on_third, after),
            false => u128::MAX,
        };
        let by_third = match allows(from, third) && allows(third, to) {
            true => length(before, on_to) + 2 + length(on_to, on_from) + length(on_from, after),
            false => u128::MAX,
        };
        (straight.min(by_third), straight <= by_third)
    }

    #[inline]
    fn length(&self, count: u8, before: Place, after: Place) -> u128 {
        match (before, after) {
            (Place::Tower(from), Place::Tower(to)) => self.transfers.length(count, from, to),
            (_, Place::Tower(to)) => self.gather[usize::from(count)][to.index()],
            (Place::Tower(from), _) => self.spread[usize::from(count)][from.index()],
            // Only the largest misplaced disk goes from the start to the goal.
            _ => 0,
        }
    }

    fn follow(&self, disk: Disk, before: Place, after: Place, legs: &mut Vec<Leg>) {
        let Some(smaller) = disk.checked_sub(1) else { return };
        let (from, to) = (self.peg_of(disk, before), self.peg_of(disk, after));
        if self.is_tower(disk, before) && self.is_tower(disk, after) {
            return legs.extend((from != to).then_some(Leg::Tower { disks: disk, from, to }));
        }
        let third = from.third(to);
        let steps: &[(Peg, Peg)] = match self.best(disk, before, after) {
            _ if from == to => &[],
            (_, true) => &[(from, to)],
            (_, false) => &[(from, third), (third, to)],
        };
        let mut now = before;
        for &(from, to) in steps {
            let aside = Place::Tower(from.third(to));
            self.follow(smaller, now, aside, legs);
            legs.push(Leg::Move(Move { disk, from, to }));
            now = aside;
        }
        self.follow(smaller, now, after, legs);
    }

    #[inline]
    fn peg_of(&self, disk: Disk, place: Place) -> Peg {
        match place {
            Place::Start => self.start.peg_of(disk),
            Place::Tower(peg) => peg,
            Place::Goal => self.goal.peg_of(disk),
        }
    }

    fn is_tower(&self, count: u8, place: Place) -> bool {
        match place {
            Place::Start => self.start.gathered_on(count).is_some(),
            Place::Tower(_) => true,
            Place::Goal => self.goal.gathered_on(count).is_some(),
        }
    }
}
