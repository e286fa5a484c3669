//! A window on the moves of a solution, however many there are.

use hanoi_puzzle::Move;
use serde::{Deserialize, Serialize};

use super::{Action, move_number};
use crate::boundary::{FieldKeyboard, Glyph, Input, ListRow};
use crate::scene::theme::disk_chip;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::Playback;
use crate::ui::{Cx, FieldText, Ui};

const ROWS: u8 = 10;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum ListAction {
    /// The move, counted from 0, to make the next.
    Jump(u128),
    Earlier,
    Later,
    TypeNumber,
    Go,
}

#[derive(Default)]
pub struct MoveList {
    /// The first move in the window, while the user leafs. Otherwise it follows the board.
    leafed_to: Option<u128>,
    number: FieldText,
    number_refused: bool,
}

impl MoveList {
    pub fn follow(&mut self) {
        self.leafed_to = None;
    }

    pub fn reset(&mut self) {
        self.number.set(String::new());
        (self.leafed_to, self.number_refused) = (None, false);
    }

    pub fn card(&self, playback: &Playback, ui: &mut Ui<Action>) {
        let (text, total, first) = (ui.text, playback.solution().len(), self.first(playback));
        if total == 0 {
            return;
        }
        ui.card("list");
        ui.heading(tr!(text, "solve-list"));
        let moves = playback.solution().moves_from(first).take(ROWS.into());
        ui.rows((first..).zip(moves).map(|(index, step)| row(index, step, playback, ui)).collect());
        if total > ROWS.into() {
            let earlier = ui.button(tr!(text, "solve-earlier"), ListAction::Earlier);
            let later = ui.button(tr!(text, "solve-later"), ListAction::Later);
            ui.buttons(vec![
                earlier.icon(Glyph::Previous).enabled(first > 0),
                later.icon(Glyph::Next).enabled(first + u128::from(ROWS) < total),
            ]);
            let note = match self.number_refused {
                true => Err(tr!(text, "solve-move-number", total = total)),
                false => Ok(tr!(text, "solve-move-range", total = total)),
            };
            let (label, keyboard) = (tr!(text, "solve-go-field"), FieldKeyboard::Digits);
            let (typed, go) = (ListAction::TypeNumber.into(), ListAction::Go.into());
            ui.field(label, &self.number, keyboard, note, typed, Some(go));
        }
        let export = ui.button(tr!(text, "solve-export"), Action::Export);
        ui.buttons(vec![export.icon(Glyph::Share).outlined()]);
    }

    pub fn act(
        &mut self,
        action: ListAction,
        input: Input,
        playback: &mut Playback,
        cx: &mut Cx<Action>,
    ) {
        let (first, total) = (self.first(playback), playback.solution().len());
        match action {
            ListAction::Jump(index) => {
                self.jump(index, playback);
                cx.announce(
                    playback.next_move().map_or_else(String::new, |step| step.localize(&cx.text)),
                );
            }
            ListAction::Earlier => self.leafed_to = Some(first.saturating_sub(ROWS.into())),
            ListAction::Later => self.leafed_to = Some(first + u128::from(ROWS)),
            // It goes as the number is typed, since a keypad need not have a key to submit with.
            ListAction::TypeNumber | ListAction::Go => {
                self.number.typed(input);
                let number = move_number::parse(self.number.as_str(), total);
                self.number_refused = number.is_none() && !self.number.as_str().trim().is_empty();
                if let Some(number) = number {
                    self.jump(number - 1, playback);
                }
            }
        }
    }

    fn jump(&mut self, index: u128, playback: &mut Playback) {
        playback.seek(index);
        self.follow();
    }

    fn first(&self, playback: &Playback) -> u128 {
        let last = playback.solution().len().saturating_sub(1);
        let shown = self.leafed_to.unwrap_or(playback.made()).min(last);
        shown - shown % u128::from(ROWS)
    }
}

fn row(index: u128, step: Move, playback: &Playback, ui: &Ui<Action>) -> ListRow {
    let (text, solution, next) = (ui.text, playback.solution(), index == playback.made());
    ListRow {
        lead: text.number(index + 1),
        disk: Some(disk_chip(step.disk, solution.puzzle().disks(), &ui.shared.palette())),
        title: step.localize(&text),
        lit: next,
        action: Some(ui.token(ListAction::Jump(index))),
        ..ListRow::default()
    }
}
