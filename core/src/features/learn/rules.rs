//! The rules, and a three-disk game told move by move.

use serde::{Deserialize, Serialize};

use super::boards::{low_figure, tower_playback, try_it};
use super::numbered;
use crate::boundary::{FigureMap, Frame, Glyph, Input, PageLayout};
use crate::scene::Canvas;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::{Playback, PlaybackAction};
use crate::ui::{Cx, Links, Screen, Shared, Ui};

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
                text.get(&format!("howto-why-{number}")),
            ],
            None => [tr!(text, "howto-done", moves = moves), text.get("howto-done-why")],
        }
    }
}

impl Screen for Rules {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.layout(PageLayout::Split);
        ui.card("board");
        low_figure(ui);
        let back = ui.button(text.get("learn-back"), Action::Back).icon(Glyph::Previous).outlined();
        let forward =
            ui.button(text.get("learn-forward"), Action::Forward).icon(Glyph::Next).primary();
        ui.buttons(vec![
            back.enabled(self.playback.made() > 0),
            forward.enabled(self.playback.next_move().is_some()),
        ]);

        let [step, reason] = self.narration(&text);
        ui.card("narration");
        ui.heading(step);
        ui.paragraph(reason);

        ui.card("rules");
        ui.heading(text.get("howto-aim-title"));
        ui.paragraph(text.get("howto-aim"));
        ui.rows(numbered(["howto-one", "howto-top", "howto-size"].map(|id| text.get(id))));
        ui.buttons(vec![ui.button(text.get("howto-try"), Action::Try).icon(Glyph::Tower)]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Back => self.playback.act(PlaybackAction::Back, &input, cx),
            Action::Forward => self.playback.act(PlaybackAction::Forward, &input, cx),
            Action::Try => return try_it(&self.playback, cx),
        }
        cx.announce(self.narration(&cx.text).join(". "));
    }

    fn frame(&mut self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.playback.frame(canvas, &shared.text()))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        self.playback.figure_map(canvas, &links.text)
    }
}
