//! Why the next move is the next move.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Move, Peg, Puzzle, Variant};

use crate::text::{Localize, Text};
use crate::tr;

/// What a shortest solution does next with the largest misplaced disk.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SubGoal {
    variant: Variant,
    step: Move,
    /// Where that disk ends up, which may take more moves than this.
    goal: Peg,
    /// The pegs that hold the smaller disks when it moves. Empty if it can move now.
    waiting_on: Vec<Peg>,
}

impl SubGoal {
    /// `None` if the puzzle is solved. With four pegs it can take a search.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let disk = puzzle.start().largest_difference(puzzle.goal(), puzzle.disks())?;
        let (before, step) = Solution::new(puzzle).first_move_of(disk)?;
        let is_used = |peg: &Peg| before.top(*peg).is_some_and(|top| top < disk);
        let mut waiting_on: Vec<Peg> = Peg::ALL.into_iter().filter(is_used).collect();
        waiting_on.retain(|_| before != puzzle.start());
        Some(Self { variant: puzzle.variant(), step, goal: puzzle.goal().peg_of(disk), waiting_on })
    }

    /// Whether it is the very next move.
    pub fn is_next(&self) -> bool {
        self.waiting_on.is_empty()
    }
}

impl Localize for SubGoal {
    fn localize(&self, text: &Text) -> String {
        let (Move { disk, from, to }, goal) = (self.step, self.goal);
        let need = match to == goal {
            true => tr!(text, "hint-must-reach", disk = disk, peg = to),
            false if self.variant.allows(from, goal) => {
                tr!(text, "hint-detour", disk = disk, goal = goal, via = to)
            }
            false => tr!(text, "hint-via", disk = disk, goal = goal, via = to),
        };
        let smaller = disk - 1;
        match self.waiting_on[..] {
            [] => tr!(text, "hint-way-clear", need = need),
            [peg] => tr!(text, "hint-gather", need = need, smaller = smaller, peg = peg),
            [one, other, ..] => {
                tr!(text, "hint-spread", need = need, smaller = smaller, one = one, other = other)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::Position;

    use super::*;

    /// The oracle plays the whole solution out, move by move.
    #[test]
    fn every_sub_goal_is_what_the_solution_does() {
        for variant in Variant::ALL {
            let pegs = variant.pegs().len();
            let position = |code: usize| {
                let peg = |disk| Peg::ALL[code / pegs.pow(disk) % pegs];
                Position::from_pegs((0..3).map(peg)).unwrap()
            };
            let all = || (0..pegs.pow(3)).map(position);
            let pairs = all().flat_map(|start| all().map(move |goal| (start, goal)));
            for puzzle in pairs.filter_map(|(start, goal)| Puzzle::new(variant, start, goal).ok()) {
                let moves: Vec<Move> = Solution::new(&puzzle).moves().collect();
                let Some(told) = SubGoal::of(&puzzle) else {
                    assert_eq!(moves, []);
                    continue;
                };
                assert_eq!(moves.iter().map(|step| step.disk).max(), Some(told.step.disk));
                let first = moves.iter().position(|step| step.disk == told.step.disk).unwrap();
                let before = moves[..first].iter().fold(puzzle.start(), |at, &step| at.after(step));
                let mut used: Vec<Peg> = (1..told.step.disk).map(|it| before.peg_of(it)).collect();
                used.sort();
                used.dedup();
                assert_eq!(moves[first], told.step, "{puzzle}");
                assert_eq!(told.waiting_on, if first == 0 { vec![] } else { used }, "{puzzle}");
            }
        }
    }
}
