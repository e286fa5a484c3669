//! One attempt played again from its events, at the pace at which it was made.

use hanoi_puzzle::Move;
use serde::{Deserialize, Serialize};

use super::guard::Confidential;
use crate::boundary::{ColumnStyle, FigureMap, Frame, Glyph, Input, TableHead, TableLine, Wake};
use crate::features::assessment::model::{Act, Aid, Attempt, Moment};
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::scene::board::{Board, GoalView, Setting};
use crate::text::Text;
use crate::ui::parts::spoken_board;
use crate::ui::{Changed, Cx, Hidden, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

/// How often the slider moves between events.
const BEAT_MS: u64 = 100;
/// Events listed at a time, from the one before the current. The shell keeps the current one in
/// view, so a longer way to it would scroll the controls out of reach.
const WINDOW: usize = 10;

pub struct Replay {
    attempt: Attempt,
    board: Board,
    t_ms: u64,
    /// How many events the board shows; at least the first.
    played: usize,
    /// While it plays, the uptime that `t_ms` belongs to.
    playing_at: Option<u64>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    Play,
    Pause,
    Seek,
    Back,
    Forward,
}

impl Replay {
    pub fn new(attempt: Attempt, now: u64) -> Self {
        let puzzle = attempt.task.puzzle;
        let mut board = Board::new(puzzle.variant(), puzzle.start(), Setting::Card);
        board.set_goal(Some(puzzle.goal()));
        board.set_goal_view(GoalView::Picture);
        Self { attempt, board, t_ms: 0, played: 1, playing_at: Some(now) }
    }

    fn length_ms(&self) -> u64 {
        self.attempt.last().t_ms
    }

    fn upcoming(&self) -> Option<Moment> {
        self.attempt.moments().get(self.played).copied()
    }

    fn play(&mut self, moment: Moment, now: u64) {
        self.played += 1;
        match (moment.act, moment.disk()) {
            (Act::Pick(peg), _) => {
                self.board.put_back(now);
                self.board.choose(peg, now);
            }
            (Act::Move(from, to, _), Some(disk)) => {
                self.board.play(Move { disk, from, to }, now);
            }
            (Act::Violation(from, to), _) => self.board.refuse(from, to, now),
            _ => self.board.put_back(now),
        }
    }

    /// Shows the board as it was after this many events.
    fn jump(&mut self, played: usize, now: u64) {
        let Some(&moment) = self.attempt.moments().get(played.saturating_sub(1)) else { return };
        self.board.jump(moment.position);
        if let Act::Pick(peg) = moment.act {
            self.board.choose(peg, now);
        }
        (self.played, self.t_ms) = (played.max(1), moment.t_ms);
    }

    fn events(&self, ui: &mut Ui<Action>) {
        let (text, current) = (ui.text, self.played - 1);
        let window =
            self.attempt.moments().iter().enumerate().skip(current.saturating_sub(1)).take(WINDOW);
        let line = |(index, moment): (usize, &Moment)| TableLine {
            cells: vec![words::seconds(moment.t_ms, &text), describe(moment, &text)],
            lit: index == current,
        };
        let columns = [
            (msg!("assess-column-time"), ColumnStyle::Numbers),
            (msg!("assess-column-event"), ColumnStyle::Words),
        ];
        ui.card("events");
        ui.table(
            columns.map(|(title, style)| TableHead::new(text.get(title), style)).into(),
            window.map(line).collect(),
        );
    }
}

fn describe(moment: &Moment, text: &Text) -> String {
    let disk = moment.disk().unwrap_or(0);
    match moment.act {
        Act::Shown => tr!(text, "assess-event-shown"),
        Act::Pick(peg) => tr!(text, "assess-event-pick", disk = disk, peg = peg),
        Act::PutBack(_) => tr!(text, "assess-event-put-back", disk = disk),
        Act::Move(from, to, None) => {
            tr!(text, "assess-event-move", disk = disk, from = from, to = to)
        }
        Act::Move(from, to, Some(Aid::Undo)) => {
            tr!(text, "assess-event-undo", disk = disk, from = from, to = to)
        }
        Act::Move(from, to, Some(Aid::Hint)) => {
            tr!(text, "assess-event-hint", disk = disk, from = from, to = to)
        }
        Act::Violation(_, to) => tr!(text, "assess-event-violation", disk = disk, to = to),
        Act::Miss(_) => tr!(text, "assess-event-miss", disk = disk),
        Act::Interrupted => tr!(text, "assess-event-interrupted"),
        Act::End(outcome) => words::outcome(Some(outcome), text),
    }
}

impl Confidential for Replay {
    const UNLOCK: Action = Action::Unlock;
}

impl Screen for Replay {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, title) = (ui.text, words::attempt_title(&self.attempt, &ui.text));
        ui.title(title.clone());
        ui.layout(Layout::Split);
        ui.card("board");
        ui.bleeding_figure("board", title, 1.2, 240.0..=480.0);

        ui.card("controls");
        let time = tr!(
            text,
            "assess-replay-time",
            now = words::seconds(self.t_ms, &text),
            all = words::seconds(self.length_ms(), &text)
        );
        ui.slider(
            tr!(text, "assess-clock"),
            time,
            self.t_ms as f64 / self.length_ms().max(1) as f64,
            0,
            Action::Seek,
        );
        let toggle = match self.playing_at {
            Some(_) => {
                ui.button(tr!(text, "assess-replay-pause"), Action::Pause).icon_only(Glyph::Pause)
            }
            None => ui.button(tr!(text, "assess-replay-play"), Action::Play).icon_only(Glyph::Play),
        };
        ui.buttons(vec![
            ui.button(tr!(text, "assess-replay-back"), Action::Back)
                .icon_only(Glyph::StepBack)
                .enabled(self.played > 1),
            toggle,
            ui.button(tr!(text, "assess-replay-forward"), Action::Forward)
                .icon_only(Glyph::StepForward)
                .enabled(self.upcoming().is_some()),
        ]);
        self.events(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        self.playing_at = None;
        match action {
            Action::Unlock | Action::Pause => {}
            Action::Play => {
                if self.upcoming().is_none() {
                    self.jump(1, cx.now);
                }
                self.playing_at = Some(cx.now);
            }
            Action::Seek => {
                let t_ms = input
                    .fraction()
                    .map_or(self.t_ms, |fraction| (fraction * self.length_ms() as f64) as u64);
                self.jump(
                    self.attempt.moments().partition_point(|moment| moment.t_ms <= t_ms),
                    cx.now,
                );
                self.t_ms = t_ms;
            }
            Action::Back => self.jump(self.played - 1, cx.now),
            Action::Forward => {
                if let Some(moment) = self.upcoming() {
                    self.play(moment, cx.now);
                    self.t_ms = moment.t_ms;
                    cx.announce(describe(&moment, &cx.text));
                }
            }
        }
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.playing_at = None;
    }

    fn wake(&self, _: &Shared) -> Wake {
        let wait =
            self.upcoming().map_or(0, |moment| moment.t_ms.saturating_sub(self.t_ms)).min(BEAT_MS);
        self.playing_at.map_or(Wake::Never, |at| Wake::At { uptime_ms: at.saturating_add(wait) })
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        let Some(at) = self.playing_at.filter(|&at| at <= cx.now) else { return Changed::Nothing };
        let before = self.played;
        self.t_ms = self.t_ms.saturating_add(cx.now - at).min(self.length_ms());
        while let Some(moment) = self.upcoming().filter(|moment| moment.t_ms <= self.t_ms) {
            self.play(moment, cx.now);
        }
        self.playing_at = self.upcoming().map(|_| cx.now);
        if self.played == before { Changed::Words } else { Changed::Everything }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.board.frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        spoken_board::watched(&self.board, self.board.goal(), canvas, &links.text)
    }
}
