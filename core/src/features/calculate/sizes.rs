//! The table of every size.

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_DISKS, MAX_PLAYABLE_DISKS, Variant};

use crate::boundary::{ColumnStyle, Input, Stat, TableHead, TableLine};
use crate::text::Localize;
use crate::ui::{Cx, Screen, Ui};
use crate::{calculator, tr};

/// A table each, so that the longest numbers do not set the width of the shortest.
const GROUPS: [RangeInclusive<u8>; 4] =
    [1..=MAX_PLAYABLE_DISKS, MAX_PLAYABLE_DISKS + 1..=32, 33..=48, 49..=MAX_DISKS];

pub struct Sizes {
    pub variant: Variant,
    pub chosen: u8,
}

impl Screen for Sizes {
    type Action = ();

    fn page(&self, ui: &mut Ui<()>) {
        let text = ui.text;
        ui.title(tr!(text, "sizes-title"));
        ui.plain("lead");
        ui.muted(tr!(text, "sizes-lead", rules = self.variant.localize(&text)));
        let line = |disks: u8| {
            let moves = calculator::moves(self.variant, disks);
            let cells = vec![disks.to_string(), text.number(moves), text.duration(moves)];
            TableLine { cells, lit: disks == self.chosen }
        };
        let tile = |disks: u8| {
            let moves = calculator::moves(self.variant, disks);
            let size = tr!(text, "play-size", disks = disks);
            let label = format!("{size}: {}", text.duration(moves));
            Stat { value: text.number(moves), label, prominent: disks == self.chosen }
        };
        for group in GROUPS {
            ui.card(&format!("from-{}", group.start()));
            ui.heading(tr!(text, "sizes-range", first = group.start(), last = group.end()));
            // A table would cut the long counts off, and tiles fit them.
            let longest = calculator::moves(self.variant, *group.end());
            if ui.has_large_font() || longest > u64::MAX.into() {
                ui.stats(group.map(tile).collect());
                continue;
            }
            let columns = vec![
                TableHead::new(tr!(text, "sizes-disks"), ColumnStyle::Numbers),
                TableHead::new(tr!(text, "sizes-moves"), ColumnStyle::Numbers),
                TableHead::new(tr!(text, "sizes-time"), ColumnStyle::Words),
            ];
            ui.table(columns, group.map(line).collect());
        }
    }

    fn act(&mut self, (): (), _: Input, _: &mut Cx<()>) {}
}
