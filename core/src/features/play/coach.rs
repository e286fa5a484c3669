//! Why the next move is the next move.

use hanoi_puzzle::{Disk, Move, Peg, Position, Puzzle, Variant, solve};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    /// Each aim exists to clear the way for the one before it. The last can be played now.
    Story {
        aims: Vec<Aim>,
        /// Where the first aim's disk ends up, if it is quicker for it to get there in two moves.
        detour_to: Option<Peg>,
    },
    /// These rules have no simple story, so none is told.
    Bare { next: Move, moves_left: u128 },
}

/// A disk must make this move, so all the smaller ones must first gather on the remaining peg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aim(pub Move);

impl Aim {
    pub fn gather_on(self) -> Peg {
        self.0.from.third(self.0.to)
    }
}

impl Advice {
    /// `None` if the puzzle is solved.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.variant() != Variant::Classic {
            return Some(Self::Bare {
                next: solve::next_move(puzzle)?,
                moves_left: solve::distance(puzzle),
            });
        }
        let (position, goal) = (puzzle.start(), puzzle.goal());
        let disk =
            (1..=puzzle.disks()).rev().find(|&disk| position.peg_of(disk) != goal.peg_of(disk))?;
        let straight = Aim(Move { disk, from: position.peg_of(disk), to: goal.peg_of(disk) });
        let detour = length_by_way_of(straight, puzzle)? > solve::distance(puzzle);
        let first =
            if detour { Aim(Move { to: straight.gather_on(), ..straight.0 }) } else { straight };
        let aims = std::iter::successors(Some(first), |&aim| obstacle(aim, &position)).collect();
        Some(Self::Story { aims, detour_to: detour.then_some(straight.0.to) })
    }

    pub fn next_move(&self) -> Option<Move> {
        match self {
            Self::Story { aims, .. } => aims.last().map(|aim| aim.0),
            Self::Bare { next, .. } => Some(*next),
        }
    }
}

/// The aim of the largest disk that is still in `aim`'s way.
fn obstacle(aim: Aim, position: &Position) -> Option<Aim> {
    let disk: Disk =
        (1..aim.0.disk).rev().find(|&disk| position.peg_of(disk) != aim.gather_on())?;
    Some(Aim(Move { disk, from: position.peg_of(disk), to: aim.gather_on() }))
}

/// The shortest solution in which `aim` is its disk's first move.
fn length_by_way_of(aim: Aim, puzzle: &Puzzle) -> Option<u128> {
    let gathered = puzzle.start().with_smallest(aim.0.disk - 1, aim.gather_on());
    let before = Puzzle::new(Variant::Classic, puzzle.start(), gathered).ok()?;
    let after = puzzle.with_start(gathered.after(aim.0)).ok()?;
    Some(solve::distance(&before) + 1 + solve::distance(&after))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(puzzle: &str) -> Advice {
        Advice::of(&puzzle.parse().unwrap()).unwrap()
    }

    fn aim(disk: Disk, from: Peg, to: Peg) -> Aim {
        Aim(Move { disk, from, to })
    }

    #[test]
    fn the_story_runs_from_the_largest_misplaced_disk_down_to_the_next_move() {
        let aims = vec![aim(3, Peg::A, Peg::C), aim(2, Peg::A, Peg::B), aim(1, Peg::A, Peg::C)];
        assert_eq!(advice("classic CAAA CCCC"), Advice::Story { aims, detour_to: None });
    }

    #[test]
    fn a_disk_that_must_move_twice_is_told_as_a_detour() {
        let aims = vec![aim(3, Peg::A, Peg::C)];
        assert_eq!(advice("classic ABB BAA"), Advice::Story { aims, detour_to: Some(Peg::B) });
    }

    #[test]
    fn other_rules_get_no_story() {
        assert_eq!(
            advice("row AA CC"),
            Advice::Bare { next: aim(1, Peg::A, Peg::B).0, moves_left: 8 }
        );
    }

    #[test]
    fn every_story_ends_in_a_move_one_nearer_the_goal() {
        let position = |code: usize| {
            Position::from_pegs((0..4).map(|disk| Peg::ALL[code / 3usize.pow(disk) % 3])).unwrap()
        };
        for (start, goal) in
            (0..81).flat_map(|start| (0..81).map(move |goal| (position(start), position(goal))))
        {
            let puzzle = Puzzle::new(Variant::Classic, start, goal).unwrap();
            let Some(next) = Advice::of(&puzzle).and_then(|advice| advice.next_move()) else {
                assert_eq!(start, goal);
                continue;
            };
            assert_eq!(start.check(Variant::Classic, next.from, next.to), Ok(next));
            assert_eq!(
                solve::distance(&puzzle.with_start(start.after(next)).unwrap()) + 1,
                solve::distance(&puzzle)
            );
        }
    }
}
