//! Rows that lead to the same page from both More and New game.

use serde::Serialize;

use crate::boundary::{Glyph, ListRow};
use crate::tr;
use crate::ui::Links;

pub fn records<A: Serialize>(links: &Links<A>, action: A) -> ListRow {
    let text = &links.text;
    links.link(Glyph::Star, tr!(text, "records-title"), tr!(text, "records-summary"), action)
}

pub fn classroom<A: Serialize>(links: &Links<A>, action: A) -> ListRow {
    let text = &links.text;
    links.link(Glyph::Chart, tr!(text, "class-title"), tr!(text, "class-summary"), action)
}
