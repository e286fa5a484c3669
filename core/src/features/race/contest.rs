//! A race's rules: its rounds, its clock and its head start. Nothing of it is stored.

use hanoi_puzzle::{Peg, Position, Puzzle, Variant, solve};

use crate::player::{Game, Origin};
use crate::scene::avatar::Avatar;
use crate::scene::board::{Board, Setting};

pub const ROUNDS: u8 = 3;
const COUNTDOWN_MS: u64 = 3000;
/// Each round has its own way, so that nobody races from habit.
const WAYS: [(Peg, Peg); ROUNDS as usize] = [(Peg::A, Peg::C), (Peg::C, Peg::A), (Peg::A, Peg::B)];

#[derive(Clone, Copy)]
pub struct Terms {
    pub racers: [Avatar; 2],
    pub disks: u8,
    /// The racer who starts first, by `lead_s` seconds.
    pub head_start: Option<usize>,
    pub lead_s: u32,
}

pub struct Lane {
    pub game: Game,
    pub board: Board,
}

impl Lane {
    pub fn moves_left(&self) -> u128 {
        solve::distance(&self.game.remaining())
    }
}

pub struct Contest {
    pub terms: Terms,
    pub lanes: [Lane; 2],
    pub wins: [u8; 2],
    /// From 0.
    pub round: u8,
    /// The time since the countdown began, up to `running_since`.
    elapsed_ms: u64,
    running_since: Option<u64>,
}

impl Contest {
    pub fn new(terms: Terms, now: u64) -> Self {
        Self::at_round(terms, [0, 0], now)
    }

    /// The next round, or after the last a new race.
    pub fn go_on(&mut self, now: u64) {
        let wins = if self.is_decided() { [0, 0] } else { self.wins };
        *self = Self::at_round(self.terms, wins, now);
    }

    fn at_round(terms: Terms, wins: [u8; 2], now: u64) -> Self {
        let round = wins[0] + wins[1];
        let (from, to) = WAYS[usize::from(round % ROUNDS)];
        let [start, goal] = [from, to].map(|peg| Position::tower(terms.disks, peg));
        let puzzle = Puzzle::new(Variant::Classic, start, goal).ok();
        let game = puzzle.and_then(|it| Game::new(it, Origin::Free)).unwrap_or_else(Game::first);
        let mut board = Board::new(Variant::Classic, game.position(), Setting::Scenery(0));
        board.set_goal(Some(game.puzzle().goal()));
        let lanes = [(); 2].map(|()| Lane { game: game.clone(), board: board.clone() });
        Self { terms, lanes, wins, round, elapsed_ms: 0, running_since: Some(now) }
    }

    pub fn round_winner(&self) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.game.is_won())
    }

    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins > ROUNDS / 2)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn is_paused(&self) -> bool {
        !self.is_running() && self.round_winner().is_none()
    }

    /// It also takes each disk out of its racer's hand.
    pub fn stop(&mut self, now: u64) {
        (self.elapsed_ms, self.running_since) = (self.elapsed_ms(now), None);
        self.lanes.iter_mut().for_each(|lane| lane.board.put_back(now));
    }

    pub fn resume(&mut self, now: u64) {
        if self.is_paused() {
            self.running_since = Some(now);
        }
    }

    /// The whole seconds until a racer may move; 0 once they may.
    pub fn wait_s(&self, racer: usize, now: u64) -> u64 {
        let is_behind = self.terms.head_start.is_some_and(|first| first != racer);
        let opens = COUNTDOWN_MS + if is_behind { u64::from(self.terms.lead_s) * 1000 } else { 0 };
        opens.saturating_sub(self.elapsed_ms(now)).div_ceil(1000)
    }

    pub fn may_move(&self, racer: usize, now: u64) -> bool {
        self.is_running() && self.wait_s(racer, now) == 0
    }

    /// From the first racer's start.
    pub fn clock_ms(&self, now: u64) -> u64 {
        self.elapsed_ms(now).saturating_sub(COUNTDOWN_MS)
    }

    pub fn next_second(&self, now: u64) -> Option<u64> {
        self.is_running().then(|| now.saturating_add(1000 - self.elapsed_ms(now) % 1000))
    }

    fn elapsed_ms(&self, now: u64) -> u64 {
        self.elapsed_ms
            .saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }
}
