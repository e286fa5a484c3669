//! The order and the problems that a sitting draws from its seed. A seed must give the same in every
//! release, so that a study can be repeated.

use std::collections::HashSet;

use hanoi_puzzle::{Position, Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::{Protocol, Trial};
use crate::player::seeded_random::SeededRandom;

/// Drawing a problem looks at every position.
pub const MAX_RANDOM_DISKS: u8 = 6;
/// At finding a problem that the sitting does not have yet.
const MOST_TRIES: usize = 200;

/// Which ends of a trial are drawn. Its size and its minimum stay.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RandomEnds {
    pub start: bool,
    pub goal: bool,
}

impl RandomEnds {
    pub fn any(self) -> bool {
        self.start || self.goal
    }
}

impl Protocol {
    pub fn is_random(&self) -> bool {
        self.random_order
            || self.practice.iter().flatten().chain(&self.trials).any(|it| it.random.any())
    }

    /// As a sitting with this seed presents it.
    #[must_use]
    pub fn drawn(mut self, seed: u32) -> Self {
        let (mut random, mut used) = (SeededRandom(seed.into()), HashSet::new());
        for trial in self.practice.iter_mut().flatten().chain(&mut self.trials) {
            let Trial { puzzle, random: ends, .. } = *trial;
            let (start, goal) =
                ((!ends.start).then(|| puzzle.start()), (!ends.goal).then(|| puzzle.goal()));
            let drawn = ends.any().then(|| {
                problem([start, goal], puzzle.disks(), trial.minimum(), &used, &mut random)
            });
            trial.puzzle = drawn.flatten().unwrap_or(puzzle);
            used.insert(trial.puzzle);
        }
        if self.random_order {
            let unnamed = self.trials.iter_mut().zip(1..).filter(|(it, _)| it.tags.item.is_empty());
            unnamed.for_each(|(trial, number): (_, usize)| trial.tags.item = number.to_string());
            let block = |trial: &Trial| trial.tags.block.to_lowercase();
            for block in self.trials.chunk_by_mut(|one, next| block(one) == block(next)) {
                shuffle(block, &mut random);
            }
        }
        self
    }
}

/// A problem of this size and minimum, with whichever of the start and the goal are given. It is
/// not one of `used`, unless all are. `None` if there is no such problem.
pub fn problem(
    ends: [Option<Position>; 2],
    disks: u8,
    minimum: u32,
    used: &HashSet<Puzzle>,
    random: &mut SeededRandom,
) -> Option<Puzzle> {
    let every = || Position::all_on_three_pegs(disks.min(MAX_RANDOM_DISKS)).collect();
    let [starts, goals] = ends.map(|end| {
        let mut all = end.map_or_else(every, |end| vec![end]);
        shuffle(&mut all, random);
        all
    });
    let pairs = goals.iter().flat_map(|&goal| starts.iter().map(move |&start| (start, goal)));
    let puzzles = pairs.filter_map(|(start, goal)| Puzzle::new(Variant::Classic, start, goal).ok());
    let mut fitting =
        puzzles.filter(|puzzle| solve::distance(puzzle) == u128::from(minimum)).peekable();
    let first = *fitting.peek()?;
    Some(fitting.take(MOST_TRIES).find(|puzzle| !used.contains(puzzle)).unwrap_or(first))
}

/// Fisher and Yates's, on the generator whose output no dependency can change.
fn shuffle<T>(items: &mut [T], random: &mut SeededRandom) {
    (1..items.len()).rev().for_each(|last| items.swap(last, random.below(last + 1)));
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::Peg;

    use super::*;
    use crate::features::assessment::model::sheet;

    fn protocol(file: &str) -> Protocol {
        sheet::read("", file.as_bytes(), Default::default(), &[]).unwrap().protocol
    }

    /// The oracle walks outwards, a move at a time.
    fn distance(puzzle: Puzzle) -> u32 {
        let mut reached = HashSet::from([puzzle.start()]);
        let mut moves = 0;
        while !reached.contains(&puzzle.goal()) {
            let onward = |&at: &Position| {
                at.legal_moves(Variant::Classic).map(move |it| at.after(it)).collect::<Vec<_>>()
            };
            reached.extend(Vec::from_iter(reached.iter().flat_map(onward)));
            moves += 1;
        }
        moves
    }

    #[test]
    fn every_length_is_drawn_exactly_and_without_repeats() {
        let rows = String::from_iter(
            (1..=15).map(|moves| format!("random,random,4,{moves}\nrandom,C,4,{moves}\n")),
        );
        let protocol = protocol(&format!("start,goal,disks,minimum\n{rows}{rows}"));
        for seed in 0..3 {
            let puzzles =
                Vec::from_iter(protocol.clone().drawn(seed).trials.into_iter().map(|it| it.puzzle));
            for (place, &puzzle) in puzzles.iter().enumerate() {
                assert_eq!((puzzle.disks(), distance(puzzle)), (4, place as u32 % 30 / 2 + 1));
                assert!(place % 2 == 0 || puzzle.goal().tower_peg() == Some(Peg::C));
                assert!(place % 2 == 1 || !puzzles[..place].contains(&puzzle));
            }
        }
    }

    #[test]
    fn trials_are_shuffled_within_their_blocks_and_every_order_comes_up() {
        let protocol =
            protocol("random_order,1\nblock,start,goal\na,3,C\nA,3,C\na,3,C\nb,3,C\nb,3,C");
        let order = |seed| {
            String::from_iter(
                protocol.clone().drawn(seed).trials.into_iter().map(|it| it.tags.item),
            )
        };
        let orders = HashSet::<String>::from_iter((0..200).map(order));
        assert_eq!(orders.len(), 6 * 2);
        assert!(orders.iter().all(|order| order.ends_with("45") || order.ends_with("54")));
    }

    /// If this fails, a stored seed no longer repeats its sitting.
    #[test]
    fn a_seed_always_gives_the_same() {
        let protocol =
            protocol("random_order,1\nstart,goal,disks,minimum\n?,?,3,4\n?,C,4,9\nAAA,?,,5");
        let puzzles =
            Vec::from_iter(protocol.drawn(2027).trials.iter().map(|it| it.puzzle.to_string()));
        assert_eq!(puzzles, ["classic AAA BCB", "classic BCC AAC", "classic BAAB CCCC"]);
    }
}
