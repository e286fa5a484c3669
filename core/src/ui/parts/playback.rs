//! A board that plays a solution, and its controls.

use hanoi_puzzle::Move;
use hanoi_puzzle::solve::Solution;
use serde::{Deserialize, Serialize};

use super::{Metronome, feedback, spoken_board};
use crate::boundary::{FigureMap, Frame, Glyph, Input, Stat, Wake};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::text::{Message, Text};
use crate::ui::{Changed, Cx, Key, ScreenFlags, Ui};
use crate::{msg, tr};

/// A scrubber rests only on whole moves up to this many; past it the stops would run together.
const MOST_STOPS: u128 = 16;
/// Counts from here on are too long for a line of text, and go in tiles, which shrink them to fit.
const LONG_SOLUTION: u128 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlaybackAction {
    /// At the end, it starts again.
    Play,
    Pause,
    Back,
    Forward,
    Rewind,
    Scrub,
    Speed,
}

/// Its screen passes on `act`, `wake`, `tick`, `frame` and `flags`, and pauses it when hidden.
#[derive(Debug, Clone)]
pub struct Playback {
    solution: Solution,
    made: u128,
    board: Board,
    metronome: Metronome,
}

impl Playback {
    pub fn new(solution: Solution) -> Self {
        let puzzle = *solution.puzzle();
        let mut board = Board::new(puzzle.variant(), puzzle.start(), Setting::Card);
        board.set_goal(Some(puzzle.goal()));
        let mut playback = Self { solution, made: 0, board, metronome: Metronome::default() };
        playback.pause();
        playback
    }

    /// Starts on another solution, at the same speed. A disk on its way to the new start flies on.
    pub fn load(&mut self, solution: Solution) {
        let puzzle = *solution.puzzle();
        if (puzzle.variant(), puzzle.start()) != (self.board.variant(), self.board.position()) {
            self.board = Board::new(puzzle.variant(), puzzle.start(), Setting::Card);
        }
        self.board.set_goal(Some(puzzle.goal()));
        (self.solution, self.made) = (solution, 0);
        self.pause();
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// How many moves the board has made.
    pub fn made(&self) -> u128 {
        self.made
    }

    pub fn is_long(&self) -> bool {
        self.solution.len() >= LONG_SOLUTION
    }

    pub fn next_move(&self) -> Option<Move> {
        self.solution.move_at(self.made)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn is_running(&self) -> bool {
        self.metronome.is_running()
    }

    /// At rest, an arrow shows the next move.
    pub fn pause(&mut self) {
        self.metronome.stop();
        self.board.set_hint(self.next_move());
    }

    /// Pauses on the position after this many moves.
    pub fn seek(&mut self, made: u128) {
        self.jump(made);
        self.pause();
    }

    pub fn act<A: Serialize>(&mut self, action: PlaybackAction, input: &Input, cx: &mut Cx<A>) {
        match action {
            PlaybackAction::Play => {
                if self.next_move().is_none() {
                    self.jump(0);
                }
                self.board.set_hint(None);
                self.metronome.start(cx.now);
                self.tick(cx);
            }
            PlaybackAction::Pause => self.pause(),
            PlaybackAction::Forward => self.step(self.next_move(), self.made + 1, cx),
            PlaybackAction::Back => {
                if let Some(earlier) = self.made.checked_sub(1) {
                    self.step(self.solution.move_at(earlier).map(Move::reversed), earlier, cx);
                }
            }
            PlaybackAction::Rewind => self.seek(0),
            PlaybackAction::Scrub => match input.fraction() {
                // A float cannot name the last of 2⁶⁴ moves.
                Some(1.0) => self.seek(self.solution.len()),
                Some(part) => self.seek((part * self.solution.len() as f64).round() as u128),
                None => {}
            },
            PlaybackAction::Speed => self.metronome.slide(input, cx.now),
        }
    }

    /// The game's keys for auto-solve, step, undo and restart do the same here.
    pub fn action_for(&self, key: Key) -> Option<PlaybackAction> {
        match key.character {
            _ if key.command => None,
            'p' if self.is_running() => Some(PlaybackAction::Pause),
            'p' => Some(PlaybackAction::Play),
            's' | 'r' => Some(PlaybackAction::Forward),
            'u' => Some(PlaybackAction::Back),
            'n' => Some(PlaybackAction::Rewind),
            _ => None,
        }
    }

    pub fn wake(&self) -> Wake {
        self.metronome.wake()
    }

    pub fn tick<A: Serialize>(&mut self, cx: &mut Cx<A>) -> Changed {
        match (self.metronome.take_due(cx.now), self.next_move()) {
            (0, _) => return Changed::Nothing,
            (1, Some(step)) => {
                self.made += 1;
                let lands_in_ms =
                    self.board.play_within(step, cx.now, self.metronome.interval_ms());
                feedback::played(step, lands_in_ms, self.metronome.rate(), cx);
            }
            (due, _) => self.jump(self.made + u128::from(due)),
        }
        if self.next_move().is_none() {
            self.pause();
            self.board.celebrate(cx.now);
        }
        Changed::Everything
    }

    pub fn flags(&self) -> ScreenFlags {
        ScreenFlags { keep_screen_on: self.is_running(), ..ScreenFlags::default() }
    }

    pub fn frame(&self, canvas: &Canvas, text: &Text) -> Frame {
        self.board.frame(canvas, &tr!(text, "board-goal"))
    }

    pub fn figure_map(&self, canvas: &Canvas, text: &Text) -> FigureMap {
        spoken_board::watched(&self.board, self.board.goal(), canvas, text)
    }

    /// The scrubber, the buttons, and the speed while it plays.
    pub fn controls<A: Serialize + From<PlaybackAction>>(&self, ui: &mut Ui<A>) {
        let (text, made, total) = (ui.text, self.made, self.solution.len());
        let place = if self.is_long() {
            ui.stats(vec![Stat::new(text.number(made), tr!(text, "player-so-far"))]);
            tr!(text, "player-percent", percent = made * 100 / total)
        } else {
            tr!(text, "player-place", made = made, total = total)
        };
        ui.slider(
            tr!(text, "player-scrubber"),
            place,
            made as f64 / total.max(1) as f64,
            if total < MOST_STOPS { total.max(1) as u32 + 1 } else { 0 },
            PlaybackAction::Scrub,
        );
        let button = |label: Message, action: PlaybackAction| ui.button(text.get(label), action);
        let run = match self.is_running() {
            true => button(msg!("player-pause"), PlaybackAction::Pause).icon(Glyph::Pause),
            false => button(msg!("player-play"), PlaybackAction::Play).icon(Glyph::Play),
        };
        ui.transport(
            button(msg!("player-back"), PlaybackAction::Back)
                .icon_only(Glyph::StepBack)
                .enabled(made > 0),
            run.enabled(total > 0),
            (button(msg!("player-forward"), PlaybackAction::Forward).icon_only(Glyph::StepForward))
                .enabled(made < total),
        );
        if self.is_running() {
            ui.block(self.metronome.slider(ui.token(PlaybackAction::Speed), &text));
        }
    }

    fn jump(&mut self, made: u128) {
        self.made = made.min(self.solution.len());
        self.board.jump(self.solution.position_after(self.made));
    }

    fn step<A: Serialize>(&mut self, step: Option<Move>, made: u128, cx: &mut Cx<A>) {
        if let Some(step) = step {
            self.made = made;
            feedback::moved(step, self.board.play(step, cx.now), cx);
        }
        self.pause();
    }
}
