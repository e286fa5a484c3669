//! One attempt while it is on the board.

use hanoi_puzzle::{Move, MoveError};

use crate::features::assessment::model::{Act, Attempt, Trial};
use crate::scene::board::{Board, Gesture, GoalView, Setting};
use crate::text::Localize;
use crate::tr;
use crate::ui::Cx;

/// An attempt's last position stays in view this long.
const LINGER_MS: u64 = 900;

pub struct Stage {
    pub task: Trial,
    pub board: Board,
    pub phase: Phase,
    /// The uptime of the phase's first frame, once it has had one.
    pub since: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Preview,
    /// The attempt's time at the first frame: not 0 after an interruption.
    Playing {
        from_ms: u64,
    },
    Lingering,
}

impl Stage {
    /// A goal that was hidden stays hidden when its attempt is resumed.
    pub fn new(task: Trial, resumed: Option<&Attempt>) -> Self {
        let (puzzle, last) = (task.puzzle, resumed.map(Attempt::last));
        let mut board = Board::new(
            puzzle.variant(),
            last.map_or(puzzle.start(), |last| last.position),
            Setting::Plain,
        );
        let playing = Phase::Playing { from_ms: last.map_or(0, |last| last.t_ms) };
        let (phase, view) = match (task.preview_ms, last) {
            (None, _) => (playing, GoalView::Picture),
            (Some(_), None) => (Phase::Preview, GoalView::Alone),
            (Some(_), Some(_)) => (playing, GoalView::Hidden),
        };
        board.set_goal(Some(puzzle.goal()));
        board.set_goal_view(view);
        Self { task, board, phase, since: None }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. }) && self.since.is_some()
    }

    /// The uptime at which the phase ends by itself.
    pub fn deadline(&self) -> Option<u64> {
        let length = match self.phase {
            Phase::Preview => self.task.preview_ms?.into(),
            Phase::Playing { from_ms } => {
                u64::from(self.task.time_limit_ms?).saturating_sub(from_ms)
            }
            Phase::Lingering => LINGER_MS,
        };
        Some(self.since?.saturating_add(length))
    }

    /// What to record and what a screen reader says. A trial makes no sound and no vibration, so
    /// that it is the same under any settings.
    pub fn answer<A>(
        &mut self,
        gesture: Gesture,
        attempt: &Attempt,
        cx: &Cx<A>,
    ) -> (Option<Act>, String) {
        let text = cx.text;
        let back = |disk: u8, peg| tr!(text, "spoken-put-back", disk = disk, peg = peg);
        match gesture {
            Gesture::Picked { peg, disk } => {
                (Some(Act::Pick(peg)), tr!(text, "spoken-picked", disk = disk, peg = peg))
            }
            Gesture::PutBack { peg, disk } | Gesture::Cancelled { from: peg, disk } => {
                (Some(Act::PutBack(peg)), back(disk, peg))
            }
            Gesture::Missed { from, disk } => (Some(Act::Miss(from)), back(disk, from)),
            Gesture::Empty { peg } => (None, MoveError::EmptyPeg { peg }.localize(&text)),
            Gesture::Dropped { from, to } => {
                let spoken = match attempt.last().position.check(self.board.variant(), from, to) {
                    Ok(step @ Move { disk, .. }) => {
                        self.board.play(step, cx.now);
                        tr!(text, "spoken-moved", disk = disk, from = from, to = to)
                    }
                    Err(refusal) => {
                        self.board.refuse(from, to, cx.now);
                        refusal.localize(&text)
                    }
                };
                (attempt.judge(from, to), spoken)
            }
        }
    }
}
