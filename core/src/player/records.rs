//! What past wins add up to: the best results for each puzzle, and the player's pace.

use std::collections::{BTreeMap, HashMap};

use hanoi_puzzle::Puzzle;
use jiff::civil::Date;

use super::streak::{Moment, Streaks};
use super::{Game, Help, Origin};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Win {
    pub puzzle: Puzzle,
    /// Kept so that stars can be counted without solving the puzzle again.
    pub minimum: u32,
    pub moves: u32,
    pub ms: u64,
    pub help: Help,
    /// The date whose daily puzzle this was.
    pub daily: Option<Date>,
    /// Unknown for a win from the first release, or one that a kill kept from its record.
    pub at: Option<Moment>,
}

impl Win {
    /// `None` unless the game has just been won for the first time, and by the player.
    pub fn of(game: &Game, at: Option<Moment>) -> Option<Self> {
        (game.is_first_win() && game.help() != Help::Solved).then_some(Self {
            puzzle: game.puzzle(),
            minimum: game.minimum().try_into().ok()?,
            moves: game.moves().len().try_into().ok()?,
            ms: game.elapsed_ms(),
            help: game.help(),
            daily: if let Origin::Daily(date) = game.origin() { Some(date) } else { None },
            at,
        })
    }

    pub fn is_of(&self, game: &Game) -> bool {
        Self::of(game, self.at) == Some(*self)
    }

    fn stars(&self) -> u8 {
        self.help.stars(self.moves.into(), self.minimum.into())
    }
}

/// The fewest moves and the shortest time without help. They may come from different games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    pub moves: u32,
    pub moves_at: Option<Moment>,
    pub ms: u64,
    pub ms_at: Option<Moment>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Standing {
    stars: u8,
    best: Option<Best>,
    /// The place of its last win among all wins.
    latest: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Records {
    wins: Vec<Win>,
    standings: HashMap<Puzzle, Standing>,
    daily_stars: BTreeMap<Date, u8>,
    pub streaks: Streaks,
    most_disks: u8,
    /// The records that the latest win was up against.
    challenged: Option<Best>,
}

impl Records {
    pub fn add(&mut self, win: Win) {
        let standing = self.standings.entry(win.puzzle).or_default();
        standing.stars = standing.stars.max(win.stars());
        standing.latest = self.wins.len();
        self.most_disks = self.most_disks.max(win.puzzle.disks());
        self.challenged = standing.best.filter(|_| win.help == Help::None);
        if win.help == Help::None {
            let Win { moves, ms, at, .. } = win;
            let best = standing.best.get_or_insert(Best { moves, moves_at: at, ms, ms_at: at });
            if moves < best.moves {
                (best.moves, best.moves_at) = (moves, at);
            }
            if ms < best.ms {
                (best.ms, best.ms_at) = (ms, at);
            }
        }
        if let Some(date) = win.daily {
            let stars = self.daily_stars.entry(date).or_default();
            *stars = win.stars().max(*stars);
            self.streaks.note(date, win.at);
        }
        self.wins.push(win);
    }

    /// Oldest first.
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    pub fn best(&self, puzzle: &Puzzle) -> Option<Best> {
        self.standings.get(puzzle)?.best
    }

    /// The most stars ever won on a puzzle; 0 if it was never solved.
    pub fn stars(&self, puzzle: &Puzzle) -> u8 {
        self.standings.get(puzzle).map_or(0, |standing| standing.stars)
    }

    /// Every puzzle that has a record, the last one won first.
    pub fn bests(&self) -> Vec<(Puzzle, Best)> {
        let mut standings: Vec<_> = self.standings.iter().collect();
        standings.sort_unstable_by_key(|(_, standing)| std::cmp::Reverse(standing.latest));
        standings.into_iter().filter_map(|(puzzle, held)| Some((*puzzle, held.best?))).collect()
    }

    /// The records that stood before this game, if it is the latest win and could set one.
    pub fn challenged_by(&self, game: &Game) -> Option<Best> {
        self.challenged.filter(|_| self.wins.last().is_some_and(|win| win.is_of(game)))
    }

    /// The size of the largest puzzle ever solved.
    pub fn most_disks(&self) -> u8 {
        self.most_disks
    }

    /// The stars won on a date's daily puzzle; 0 if it was not solved.
    pub fn daily_stars(&self, date: Date) -> u8 {
        self.daily_stars.get(&date).copied().unwrap_or(0)
    }

    pub fn dailies_solved(&self) -> usize {
        self.daily_stars.len()
    }

    /// Moves a second, over all wins without help.
    pub fn pace(&self) -> Option<f64> {
        let timed = self.wins.iter().filter(|win| win.help == Help::None && win.ms > 0);
        let (moves, ms) = timed.fold((0.0, 0.0), |(moves, ms), win| {
            (moves + f64::from(win.moves), ms + win.ms as f64)
        });
        (ms > 0.0).then(|| moves * 1000.0 / ms)
    }
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::Variant;

    use super::*;

    #[test]
    fn moves_and_time_are_separate_records_and_help_sets_neither() {
        let (mut records, puzzle) = (Records::default(), Puzzle::tower(Variant::Classic, 3));
        for (moves, ms, help, stars, best) in [
            (7, 100, Help::Shown, 1, None),
            (10, 9000, Help::None, 2, Some((10, 9000))),
            (13, 4000, Help::None, 2, Some((10, 4000))),
            (7, 7000, Help::None, 3, Some((7, 4000))),
            (7, 50, Help::Hints(1), 3, Some((7, 4000))),
        ] {
            records.add(Win { puzzle, minimum: 7, moves, ms, help, daily: None, at: None });
            assert_eq!(records.stars(&puzzle), stars);
            assert_eq!(records.best(&puzzle).map(|best| (best.moves, best.ms)), best);
            assert_eq!(records.pace().is_some(), best.is_some());
        }
        assert_eq!(records.pace(), Some(1.5));
    }
}
