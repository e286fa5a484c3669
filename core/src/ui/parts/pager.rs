//! Shows a long list a window at a time.

use std::ops::Range;

use serde::Serialize;

use crate::boundary::Glyph;
use crate::tr;
use crate::ui::Ui;

/// The window that holds item `first` of `total`, or else the last one.
pub fn window(first: usize, size: usize, total: usize) -> Range<usize> {
    let start = first.min(total.saturating_sub(1)) / size * size;
    start..total.min(start + size)
}

/// Adds the way to the other windows, if there are any. `turn` takes a window's first item.
pub fn pager<A: Serialize>(
    shown: Range<usize>,
    size: usize,
    total: usize,
    turn: impl Fn(usize) -> A,
    ui: &mut Ui<A>,
) {
    if total > size {
        let text = ui.text;
        let earlier =
            ui.button(tr!(text, "pager-previous"), turn(shown.start.saturating_sub(size)));
        let later = ui.button(tr!(text, "pager-next"), turn(shown.end));
        ui.stepper(
            tr!(text, "pager-place", first = shown.start + 1, last = shown.end, total = total),
            earlier.icon_only(Glyph::Previous).enabled(shown.start > 0),
            later.icon_only(Glyph::Next).enabled(shown.end < total),
        );
    }
}
