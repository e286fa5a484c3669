//! Exact distances and shortest solutions, for every [`Puzzle`].

mod four_pegs;
mod leg;
mod solution;
#[cfg(test)]
mod tests;
mod three_pegs;
mod transfers;

#[doc(hidden)]
pub use four_pegs::generate_table as generate_four_peg_table;
pub use leg::Leg;
pub use solution::{Moves, Solution};

use super::{Move, Puzzle, Variant};

/// The length of a shortest solution. Cheap enough to ask after every move of a game.
pub fn distance(puzzle: &Puzzle) -> u128 {
    match puzzle.variant() {
        Variant::FourPegs => four_pegs::distance(puzzle),
        _ => three_pegs(puzzle).distance(),
    }
}

/// The first move of [`Solution::new`], or `None` at the goal.
pub fn next_move(puzzle: &Puzzle) -> Option<Move> {
    match puzzle.variant() {
        Variant::FourPegs if puzzle.start().tower_peg().is_none() => {
            four_pegs::step_closer(puzzle.start(), puzzle.goal().peg_of(1))
        }
        _ => Solution::new(puzzle).moves().next(),
    }
}

fn three_pegs(puzzle: &Puzzle) -> three_pegs::Plan<'static> {
    three_pegs::Plan::new(transfers::Transfers::of(puzzle.variant()), puzzle.start(), puzzle.goal())
}
