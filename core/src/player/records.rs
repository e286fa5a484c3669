//! What past wins add up to: the best results for each puzzle, and the player's pace.

use std::collections::{BTreeMap, HashMap};

use hanoi_puzzle::Puzzle;
use jiff::civil::Date;

use super::{Game, Origin};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Win {
    pub puzzle: Puzzle,
    /// Kept so that stars can be counted without solving the puzzle again.
    pub minimum: u32,
    pub moves: u32,
    pub ms: u64,
    pub helped: bool,
    /// The date whose daily puzzle this was.
    pub daily: Option<Date>,
}

impl Win {
    /// `None` unless the game has just been won for the first time.
    pub fn of(game: &Game) -> Option<Self> {
        game.is_first_win().then_some(Self {
            puzzle: game.puzzle(),
            minimum: game.minimum().try_into().ok()?,
            moves: game.moves().len().try_into().ok()?,
            ms: game.elapsed_ms(),
            helped: game.was_helped(),
            daily: if let Origin::Daily(date) = game.origin() { Some(date) } else { None },
        })
    }

    fn stars(&self) -> u8 {
        if self.helped { 1 } else { Game::stars_for(self.moves.into(), self.minimum.into()) }
    }
}

/// The fewest moves and the shortest time without help. They may come from different games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    pub moves: u32,
    pub ms: u64,
}

/// Which earlier records a win beat. A puzzle's first win beats none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Beaten {
    pub moves: bool,
    pub time: bool,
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
    last_beaten: Beaten,
}

impl Records {
    pub fn add(&mut self, win: Win) {
        let standing = self.standings.entry(win.puzzle).or_default();
        standing.stars = standing.stars.max(win.stars());
        standing.latest = self.wins.len();
        self.last_beaten = Beaten::default();
        if !win.helped {
            let best = standing.best.get_or_insert(Best { moves: win.moves, ms: win.ms });
            self.last_beaten = Beaten { moves: win.moves < best.moves, time: win.ms < best.ms };
            *best = Best { moves: best.moves.min(win.moves), ms: best.ms.min(win.ms) };
        }
        if let Some(date) = win.daily {
            let stars = self.daily_stars.entry(date).or_default();
            *stars = win.stars().max(*stars);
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

    /// What `win` beat, as long as it is the latest.
    pub fn beaten_by(&self, win: &Win) -> Beaten {
        if self.wins.last() == Some(win) { self.last_beaten } else { Beaten::default() }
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
        let timed = self.wins.iter().filter(|win| !win.helped && win.ms > 0);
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

    fn win(moves: u32, ms: u64, helped: bool) -> Win {
        let puzzle = Puzzle::tower(Variant::Classic, 3);
        Win { puzzle, minimum: 7, moves, ms, helped, daily: None }
    }

    #[test]
    fn moves_and_time_are_separate_records_and_help_sets_neither() {
        let mut records = Records::default();
        let puzzle = win(7, 0, true).puzzle;
        for (next, stars, best, beaten) in [
            (win(7, 100, true), 1, None, (false, false)),
            (win(10, 9000, false), 2, Some((10, 9000)), (false, false)),
            (win(13, 4000, false), 2, Some((10, 4000)), (false, true)),
            (win(7, 7000, false), 3, Some((7, 4000)), (true, false)),
            (win(7, 50, true), 3, Some((7, 4000)), (false, false)),
        ] {
            records.add(next);
            assert_eq!(records.stars(&puzzle), stars);
            assert_eq!(records.best(&puzzle).map(|best| (best.moves, best.ms)), best);
            assert_eq!(records.beaten_by(&next), Beaten { moves: beaten.0, time: beaten.1 });
            assert_eq!(records.pace().is_some(), best.is_some());
        }
        assert_eq!(records.pace(), Some(1.5));
    }
}
