//! Rows that lead to the same page from both More and New game.

use serde::Serialize;

use crate::boundary::{Glyph, ListRow};
use crate::ui::Links;

pub fn records<A: Serialize>(links: &Links<A>, action: A) -> ListRow {
    let text = &links.text;
    links.link(Glyph::Star, text.get("records-title"), text.get("records-summary"), action)
}

pub fn classroom<A: Serialize>(links: &Links<A>, action: A) -> ListRow {
    let text = &links.text;
    links.link(Glyph::Chart, text.get("class-title"), text.get("class-summary"), action)
}
