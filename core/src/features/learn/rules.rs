//! The rules, and a three-disk game told move by move.

use serde::{Deserialize, Serialize};

use super::boards::{low_figure, tower_playback, try_it};
use super::numbered;
use crate::boundary::{FigureMap, Frame, Glyph, Input};
use crate::scene::Canvas;
use crate::text::{Message, Text};
use crate::ui::parts::{Playback, PlaybackAction};
use crate::ui::{Cx, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

/// For each move of the game that is shown.
const REASONS: [Message; 7] = [
    msg!("howto-why-1"),
    msg!("howto-why-2"),
    msg!("howto-why-3"),
    msg!("howto-why-4"),
    msg!("howto-why-5"),
    msg!("howto-why-6"),
    msg!("howto-why-7"),
];

pub struct Rules {
    playback: Playback,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Back,
    Forward,
    Try,
}

impl Rules {
    pub fn new() -> Self {
        Self { playback: tower_playback(3) }
    }

    /// The move that the arrow shows, and the reason for it.
    fn narration(&self, text: &Text) -> [String; 2] {
        let (number, moves) = (self.playback.made() + 1, self.playback.solution().len());
        match self.playback.next_move() {
            Some(step) => [
                tr!(
                    text,
                    "howto-move",
                    number = number,
                    moves = moves,
                    disk = step.disk,
                    from = step.from,
                    to = step.to
                ),
                REASONS
                    .get(number as usize - 1)
                    .map(|&reason| text.get(reason))
                    .unwrap_or_default(),
            ],
            None => [tr!(text, "howto-done", moves = moves), tr!(text, "howto-done-why")],
        }
    }
}

impl Screen for Rules {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.layout(Layout::Split);
        ui.card("board");
        low_figure(ui);
        let back =
            ui.button(tr!(text, "learn-back"), Action::Back).icon(Glyph::Previous).outlined();
        let forward =
            ui.button(tr!(text, "learn-forward"), Action::Forward).icon(Glyph::Next).primary();
        ui.buttons(vec![
            back.enabled(self.playback.made() > 0),
            forward.enabled(self.playback.next_move().is_some()),
        ]);

        let [step, reason] = self.narration(&text);
        ui.card("narration");
        ui.heading(step);
        ui.paragraph(reason);

        ui.card("rules");
        ui.heading(tr!(text, "howto-aim-title"));
        ui.paragraph(tr!(text, "howto-aim"));
        ui.rows(numbered(
            [msg!("howto-one"), msg!("howto-top"), msg!("howto-size")].map(|id| text.get(id)),
        ));
        ui.buttons(vec![ui.button(tr!(text, "howto-try"), Action::Try).icon(Glyph::Tower)]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Back => self.playback.act(PlaybackAction::Back, &input, cx),
            Action::Forward => self.playback.act(PlaybackAction::Forward, &input, cx),
            Action::Try => return try_it(&self.playback, cx),
        }
        cx.announce(self.narration(&cx.text).join(". "));
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.playback.frame(canvas, &shared.text()))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        self.playback.figure_map(canvas, &links.text)
    }
}
