//! Where a game left the shortest path, and what each such move cost.

use std::collections::HashSet;
use std::sync::Arc;

use hanoi_puzzle::{Move, Position, Puzzle, Variant, solve};

use super::mistake::Mistake;
use crate::player::{Game, GameAction, Help};
use crate::scene::map::MOST_MAPPED_DISKS;

/// A move that did not bring the goal one move closer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Detour {
    /// How many moves came before it.
    pub index: u32,
    pub before: Position,
    pub played: Move,
    pub better: Move,
    /// The moves to the goal from `before`.
    pub distance: u32,
    /// How many moves it added to the shortest way to finish.
    pub cost: u32,
}

impl Detour {
    /// As players count moves, from 1.
    pub fn number(&self) -> u32 {
        self.index + 1
    }

    pub fn distance_after(&self) -> u32 {
        self.distance + self.cost - 1
    }
}

/// What the next few moves showed.
pub struct Findings {
    reviewed: u32,
    detours: Vec<Detour>,
    links: Vec<(Position, Position)>,
}

/// Goes through a game's moves, a few at a time.
pub struct Reviewer {
    game: Arc<Game>,
    remaining: Puzzle,
    distance: u32,
    reviewed: u32,
    links: HashSet<(Position, Position)>,
}

impl Reviewer {
    pub fn new(game: Arc<Game>) -> Self {
        let (remaining, distance) = (game.puzzle(), game.minimum() as u32);
        Self { game, remaining, distance, reviewed: 0, links: HashSet::new() }
    }

    pub fn is_done(&self) -> bool {
        self.reviewed as usize >= self.game.moves().len()
    }

    pub fn advance(&mut self) -> Findings {
        // A four-peg distance can take a search; any other takes a microsecond.
        let batch = if self.remaining.variant() == Variant::FourPegs { 256 } else { 8192 };
        let (mut detours, mut links) = (Vec::new(), Vec::new());
        for &played in self.game.moves().iter().skip(self.reviewed as usize).take(batch) {
            let before = self.remaining.start();
            let after = self.remaining.with_start(before.after(played)).unwrap_or(self.remaining);
            let distance = solve::distance(&after) as u32;
            let cost = (distance + 1).saturating_sub(self.distance);
            if cost > 0
                && let Some(better) = solve::next_move(&self.remaining)
            {
                let (index, distance) = (self.reviewed, self.distance);
                detours.push(Detour { index, before, played, better, distance, cost });
            }
            if has_map(&after) && self.links.insert((before, after.start())) {
                links.push((before, after.start()));
            }
            (self.remaining, self.distance, self.reviewed) = (after, distance, self.reviewed + 1);
        }
        Findings { reviewed: self.reviewed, detours, links }
    }
}

pub fn has_map(puzzle: &Puzzle) -> bool {
    puzzle.variant() != Variant::FourPegs && puzzle.disks() <= MOST_MAPPED_DISKS
}

/// All that is known so far. Between detours the distance falls by one a move, so they tell it all.
#[derive(Debug, Clone)]
pub struct Review {
    pub minimum: u32,
    pub reviewed: u32,
    /// The greatest distance from the goal.
    pub farthest: u32,
    pub detours: Vec<Detour>,
    pub mistakes: Vec<Mistake>,
    /// The place of the first mistake that cost the most.
    pub worst: usize,
    /// Each step between two positions that the player took, once, if the puzzle has a map.
    pub links: Vec<(Position, Position)>,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let minimum = game.minimum() as u32;
        let (detours, mistakes, links) = Default::default();
        Self { minimum, reviewed: 0, farthest: minimum, detours, mistakes, worst: 0, links }
    }

    pub fn absorb(&mut self, findings: Findings) {
        self.reviewed = findings.reviewed;
        self.farthest =
            findings.detours.iter().map(Detour::distance_after).fold(self.farthest, u32::max);
        for detour in &findings.detours {
            if !self.mistakes.last_mut().is_some_and(|mistake| mistake.extend(detour)) {
                self.mistakes.push(Mistake::new(*detour));
            }
            let latest = self.mistakes.len() - 1;
            if self.mistakes[latest].cost > self.mistakes[self.worst].cost {
                self.worst = latest;
            }
        }
        self.detours.extend(findings.detours);
        self.links.extend(findings.links);
    }

    /// The moves to the goal after this many were made.
    pub fn distance_after(&self, moves: u32) -> u32 {
        let earlier = &self.detours[..self.detours.partition_point(|detour| detour.index < moves)];
        let (since, distance) =
            earlier.last().map_or((0, self.minimum), |last| (last.number(), last.distance_after()));
        distance.saturating_sub(moves - since)
    }

    /// What the detours among the first `moves` cost in all.
    pub fn wasted_by(&self, moves: u32) -> u32 {
        (moves + self.distance_after(moves)).saturating_sub(self.minimum)
    }
}

/// The game as it stood after its first `moves`. It counts as helped, since the review showed the way.
pub fn rewound(game: &Game, moves: u32) -> Option<Game> {
    let mut rewound = Game::new(game.puzzle(), game.origin())?;
    let help = if game.help() == Help::Solved { GameAction::Solve } else { GameAction::Help };
    rewound.apply(help, game.elapsed_ms()).ok()?;
    for step in game.moves().iter().take(moves as usize) {
        rewound.apply(GameAction::Move { from: step.from, to: step.to }, 0).ok()?;
    }
    Some(rewound)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::player::Origin;

    #[test]
    fn the_detours_alone_give_the_distance_after_every_move() {
        for variant in Variant::ALL {
            let mut game = Game::new(Puzzle::tower(variant, 5), Origin::Free).unwrap();
            let (mut random, mut distances) =
                (ChaCha8Rng::seed_from_u64(7), vec![game.minimum() as u32]);
            while game.moves().len() < 600 && !game.is_won() {
                let legal: Vec<Move> = game.position().legal_moves(variant).collect();
                let Move { from, to, .. } = legal[random.next_u32() as usize % legal.len()];
                game.apply(GameAction::Move { from, to }, 0).unwrap();
                distances.push(solve::distance(&game.remaining()) as u32);
            }
            let (mut review, mut reviewer) =
                (Review::new(&game), Reviewer::new(Arc::new(game.clone())));
            while !reviewer.is_done() {
                review.absorb(reviewer.advance());
            }
            let told: Vec<u32> =
                (0..=review.reviewed).map(|moves| review.distance_after(moves)).collect();
            assert_eq!(told, distances);
            assert_eq!(Some(&review.farthest), distances.iter().max());
            assert_eq!(
                review.wasted_by(review.reviewed),
                review.mistakes.iter().map(|mistake| mistake.cost).sum::<u32>()
            );
            for detour in review.detours.iter().step_by(20) {
                let mut again = rewound(&game, detour.index).unwrap();
                assert_eq!(again.position(), detour.before);
                again
                    .apply(GameAction::Move { from: detour.better.from, to: detour.better.to }, 0)
                    .unwrap();
                assert_eq!(solve::distance(&again.remaining()), u128::from(detour.distance - 1));
            }
        }
    }
}
