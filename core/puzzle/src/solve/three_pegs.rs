//! Any position to any position on three pegs, under any of their rule sets.
//!
//! The largest misplaced disk goes to its peg either straight or by way of the third peg, and
//! before each of its steps the smaller disks form a tower on the remaining peg. When the start
//! or the goal is a tower, straight is best wherever it is allowed. So only the very first such
//! disk has a choice, and there we measure both routes.

use super::Leg;
use crate::{Disk, Move, Position, Puzzle, Variant};

#[derive(Clone, Copy, PartialEq)]
enum Route {
    StraightIfAllowed,
    ByThirdPeg,
}

pub(super) fn distance(puzzle: &Puzzle) -> u128 {
    best_route(puzzle).1
}

pub(super) fn legs(puzzle: &Puzzle) -> Vec<Leg> {
    let mut legs = Vec::new();
    plan(puzzle, best_route(puzzle).0, |leg| legs.push(leg));
    legs
}

fn best_route(puzzle: &Puzzle) -> (Route, u128) {
    let measured = |route| {
        let mut length = 0;
        plan(puzzle, route, |leg| length += leg.len(puzzle.variant()));
        (route, length)
    };
    let straight = measured(Route::StraightIfAllowed);
    // Under the other rules at most one route is open.
    if puzzle.variant() != Variant::Classic || puzzle.goal().tower_peg().is_some() {
        return straight;
    }
    std::cmp::min_by_key(straight, measured(Route::ByThirdPeg), |&(_, length)| length)
}

fn plan(puzzle: &Puzzle, route: Route, emit: impl FnMut(Leg)) {
    let mut planner = Planner { variant: puzzle.variant(), now: puzzle.start(), emit };
    planner.reach(puzzle.goal(), puzzle.disks(), route);
}

struct Planner<F> {
    variant: Variant,
    now: Position,
    emit: F,
}

impl<F: FnMut(Leg)> Planner<F> {
    /// Brings the `count` smallest disks to where they are in `goal`.
    fn reach(&mut self, goal: Position, count: Disk, route: Route) {
        let Some(disk) = self.now.largest_difference(goal, count) else { return };
        let (from, to) = (self.now.peg_of(disk), goal.peg_of(disk));
        if self.now.gathered_on(disk).is_some() && goal.gathered_on(disk).is_some() {
            return self.take(Leg::Tower { disks: disk, from, to });
        }
        if route == Route::StraightIfAllowed && self.variant.allows(from, to) {
            self.clear_and_move(Move { disk, from, to });
        } else {
            let third = from.third(to);
            self.clear_and_move(Move { disk, from, to: third });
            self.clear_and_move(Move { disk, from: third, to });
        }
        self.reach(goal, disk - 1, Route::StraightIfAllowed);
    }

    fn clear_and_move(&mut self, step: Move) {
        let aside = self.now.with_smallest(step.disk - 1, step.from.third(step.to));
        self.reach(aside, step.disk - 1, Route::StraightIfAllowed);
        self.take(Leg::Move(step));
    }

    fn take(&mut self, leg: Leg) {
        self.now = leg.applied_to(self.now);
        (self.emit)(leg);
    }
}
