//! Covers a page of answers in discovery mode, until the player asks for them.

use serde::Serialize;

use crate::tr;
use crate::ui::{Hidden, Ui};

#[derive(Default)]
pub struct Curtain {
    lifted: bool,
}

impl Curtain {
    /// Whether it has taken the page's place.
    pub fn covers<A: Serialize>(&self, lift: A, ui: &mut Ui<A>) -> bool {
        let covers = ui.shared.settings().discovery && !self.lifted;
        if covers {
            ui.paragraph(tr!(ui.text, "curtain-text"));
            ui.buttons(vec![ui.button(tr!(ui.text, "curtain-lift"), lift)]);
        }
        covers
    }

    pub fn lift(&mut self) {
        self.lifted = true;
    }

    /// It falls again once the page is left, since the next to open it may be another pupil.
    pub fn hidden(&mut self, how: Hidden) {
        self.lifted &= how == Hidden::Paused;
    }
}
