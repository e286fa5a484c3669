//! Puzzles made to order, with a shortest solution of exactly the length asked for.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Position, Puzzle, Variant, solve};

use crate::player::Kind;
use crate::player::seeded_random::SeededRandom;

/// How many changes are tried on the way to a puzzle.
const TRIES: usize = 96;

/// On four pegs, at 15 disks and at no smaller size, a few positions are one move farther from
/// the tower on D than the other towers are. This is one.
const FARTHEST_OF_15: &str = "ADBCADDCCDDBDCB";

/// Rules, a size and a kind of puzzle that go together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    kind: Kind,
    hardest: Puzzle,
    longest: u32,
}

impl Recipe {
    /// Takes the nearest size and kind that are possible.
    pub fn new(variant: Variant, disks: u8, kind: Kind) -> Self {
        let kind = if Kind::under(variant).contains(&kind) { kind } else { Kind::Scrambled };
        let tower = Puzzle::tower(variant, disks.clamp(*kind.sizes().start(), MAX_PLAYABLE_DISKS));
        let hardest = match kind {
            Kind::Tower => None,
            Kind::Scrambled if variant == Variant::FourPegs && disks >= MAX_PLAYABLE_DISKS => {
                FARTHEST_OF_15.parse().and_then(|start| tower.with_start(start)).ok()
            }
            Kind::Scrambled => None,
            Kind::Picture => [Peg::A, Peg::B]
                .into_iter()
                .filter_map(|peg| {
                    Puzzle::new(variant, tower.start(), tower.goal().with(1, peg)).ok()
                })
                .max_by_key(solve::distance),
        };
        let hardest = hardest.unwrap_or(tower);
        Self { kind, hardest, longest: length(&hardest) }
    }

    pub fn variant(&self) -> Variant {
        self.hardest.variant()
    }

    pub fn disks(&self) -> u8 {
        self.hardest.disks()
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Every length from 1 to this is possible, but a tower has only this one.
    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// `None` if no such puzzle takes this many moves. On four pegs it can take tens of milliseconds.
    pub fn generate(&self, moves: u32, seed: u64) -> Option<Puzzle> {
        if self.kind == Kind::Tower {
            return (moves == self.longest).then_some(self.hardest);
        }
        if !(1..=self.longest).contains(&moves) {
            return None;
        }
        // Drift down from the hardest puzzle by chance, never below the length wanted. Playing off
        // what is left over then makes it exact.
        let mut random = SeededRandom(seed);
        let (mut puzzle, mut its_length) = (self.hardest, self.longest);
        for _ in 0..TRIES {
            let Some(changed) = self.vary(&puzzle, &mut random) else { continue };
            let changed_length = length(&changed);
            if (moves..=its_length).contains(&changed_length) {
                (puzzle, its_length) = (changed, changed_length);
            }
        }
        puzzle.with_start(Solution::new(&puzzle).position_after((its_length - moves).into())).ok()
    }

    fn vary(&self, puzzle: &Puzzle, random: &mut SeededRandom) -> Option<Puzzle> {
        let mut scatter = |position: Position| {
            let count = 1 + random.below(self.disks().into()) as u8;
            random.scatter(position, count, self.variant())
        };
        let start = scatter(puzzle.start());
        let goal = if self.kind == Kind::Picture { scatter(puzzle.goal()) } else { puzzle.goal() };
        Puzzle::new(self.variant(), start, goal).ok().filter(|varied| Kind::of(varied) == self.kind)
    }
}

fn length(puzzle: &Puzzle) -> u32 {
    solve::distance(puzzle).try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn recipes(disks: u8) -> impl Iterator<Item = Recipe> {
        Variant::ALL.into_iter().flat_map(move |variant| {
            Kind::under(variant)[1..].iter().map(move |&kind| Recipe::new(variant, disks, kind))
        })
    }

    fn check(recipe: Recipe, moves: u32) {
        let puzzle = recipe.generate(moves, moves.into()).unwrap();
        assert_eq!(solve::distance(&puzzle), moves.into(), "{recipe:?}");
        assert_eq!((puzzle.variant(), puzzle.disks()), (recipe.variant(), recipe.disks()));
        assert_eq!(Kind::of(&puzzle) == Kind::Picture, recipe.kind() == Kind::Picture);
    }

    #[test]
    fn every_possible_length_is_hit_and_no_other() {
        for recipe in (2..=4).flat_map(recipes) {
            (1..=recipe.longest()).for_each(|moves| check(recipe, moves));
            assert_eq!([0, recipe.longest() + 1].map(|moves| recipe.generate(moves, 1)), [None; 2]);
        }
        for recipe in recipes(15) {
            [recipe.longest() / 3, recipe.longest()].into_iter().for_each(|n| check(recipe, n));
        }
        assert_eq!(Recipe::new(Variant::FourPegs, 15, Kind::Scrambled).longest(), 130);
    }

    #[test]
    fn the_longest_is_the_longest_of_all_such_puzzles() {
        for recipe in (2..=4).flat_map(recipes) {
            let (variant, pegs) = (recipe.variant(), recipe.variant().pegs());
            let place =
                |index: usize, disk: u8| pegs[index / pegs.len().pow(disk.into()) % pegs.len()];
            let all: Vec<Position> = (0..pegs.len().pow(recipe.disks().into()))
                .map(|index| {
                    Position::from_pegs((0..recipe.disks()).map(|d| place(index, d))).unwrap()
                })
                .collect();
            let goals = all
                .iter()
                .filter(|goal| goal.tower_peg().is_none() == (recipe.kind() == Kind::Picture));
            let puzzles = goals.flat_map(|&goal| {
                all.iter().map(move |&start| Puzzle::new(variant, start, goal).unwrap())
            });
            assert_eq!(
                puzzles.map(|puzzle| length(&puzzle)).max(),
                Some(recipe.longest()),
                "{recipe:?}"
            );
        }
    }

    #[test]
    fn seeds_give_different_puzzles() {
        let recipe = Recipe::new(Variant::Classic, 6, Kind::Picture);
        let puzzles: HashSet<_> = (0..20).map(|seed| recipe.generate(30, seed)).collect();
        assert!(puzzles.len() >= 19, "{puzzles:?}");
    }
}
