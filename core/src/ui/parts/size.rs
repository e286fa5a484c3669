//! The stepper that picks a number of disks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::boundary::Glyph;
use crate::tr;
use crate::ui::Ui;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resize {
    Fewer,
    More,
}

impl Resize {
    pub fn apply(self, disks: u8, sizes: RangeInclusive<u8>) -> u8 {
        let wanted = match self {
            Self::Fewer => disks.saturating_sub(1),
            Self::More => disks.saturating_add(1),
        };
        wanted.clamp(*sizes.start(), *sizes.end())
    }
}

pub fn size_stepper<A: Serialize>(
    ui: &mut Ui<A>,
    disks: u8,
    sizes: RangeInclusive<u8>,
    action: fn(Resize) -> A,
) {
    let text = ui.text;
    let fewer = ui.button(tr!(text, "play-fewer"), action(Resize::Fewer)).icon_only(Glyph::Minus);
    let more = ui.button(tr!(text, "play-more"), action(Resize::More)).icon_only(Glyph::Plus);
    let value = tr!(text, "play-size", disks = disks);
    ui.stepper(value, fewer.enabled(disks > *sizes.start()), more.enabled(disks < *sizes.end()));
}
