//! One wasted move: the board before it, the better move, and a way to play on from there.

use std::sync::Arc;

use hanoi_puzzle::{Move, Puzzle};
use serde::{Deserialize, Serialize};

use super::reviewer;
use super::reviewer::Detour;
use crate::boundary::{Frame, Glyph, Input};
use crate::player::Game;
use crate::scene::Canvas;
use crate::tr;
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Screen, Shared, Ui};

pub struct DetourScreen {
    game: Arc<Game>,
    detours: Arc<Vec<Detour>>,
    place: usize,
    detour: Detour,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Show(usize),
    Resume,
}

impl DetourScreen {
    pub fn new(game: Arc<Game>, detours: Arc<Vec<Detour>>, place: usize) -> Option<Self> {
        Some(Self { game, detour: *detours.get(place)?, detours, place })
    }

    fn remaining(&self) -> Puzzle {
        let puzzle = self.game.puzzle();
        puzzle.with_start(self.detour.before).unwrap_or(puzzle)
    }
}

pub fn resume<A: Serialize>(game: &Game, detour: &Detour, cx: &mut Cx<A>) {
    if let Some(rewound) = reviewer::rewound(game, detour.index) {
        cx.play(rewound);
    }
}

impl Screen for DetourScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, place, total) = (ui.text, self.place, self.detours.len());
        let Detour { played, better, cost, .. } = self.detour;
        ui.title(tr!(text, "detour-title", number = self.detour.number()));
        ui.card("board");
        puzzles::figure("board", &self.remaining(), ui);
        let Move { disk, from, to } = better;
        ui.heading(tr!(text, "detour-better", disk = disk, from = from, to = to));
        let Move { disk, from, to } = played;
        ui.paragraph(tr!(text, "detour-played", disk = disk, from = from, to = to, cost = cost));
        if total > 1 {
            let earlier =
                ui.button(tr!(text, "detour-previous"), Action::Show(place.saturating_sub(1)));
            let later = ui.button(tr!(text, "detour-next"), Action::Show(place + 1));
            ui.stepper(
                tr!(text, "detour-place", place = place + 1, total = total),
                earlier.icon_only(Glyph::Previous).enabled(place > 0),
                later.icon_only(Glyph::Next).enabled(place + 1 < total),
            );
        }
        ui.plain("resume");
        ui.buttons(vec![
            ui.button(tr!(text, "detour-resume"), Action::Resume).icon(Glyph::Play).primary(),
        ]);
        ui.muted(tr!(text, "detour-resume-detail"));
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Show(place) => {
                if let Some(&detour) = self.detours.get(place) {
                    (self.place, self.detour) = (place, detour);
                }
            }
            Action::Resume => resume(&self.game, &self.detour, cx),
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let mut board = puzzles::board(&self.remaining());
        board.set_hint(Some(self.detour.better));
        Some(board.frame(canvas, &tr!(shared.text(), "board-goal")))
    }
}
