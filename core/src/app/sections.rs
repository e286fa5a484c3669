//! The switch over the root of a tab that has several sections.

use super::overlays::{Action, ROUTE};
use crate::boundary::{Margin, Page};
use crate::text::Message;
use crate::ui::layout::{READING_WIDTH, centred};
use crate::ui::{Shared, Ui};

/// It takes the title bar's place.
pub fn add_switch(page: &mut Page, names: &[Message], chosen: usize, width: f32, shared: &Shared) {
    let mut ui = Ui::<Action>::new(ROUTE, shared);
    let text = ui.text;
    ui.plain("sections");
    ui.choice(String::new(), names, names[chosen], |name| text.get(name), Action::Section);
    let margin = centred(READING_WIDTH, width / page.panes.len() as f32);
    page.title_bar = false;
    page.panes[0].head.splice(..0, ui.take_panels(Margin { top: 6.0, bottom: 8.0, ..margin }));
}
