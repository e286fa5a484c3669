//! The table of every size. Each row leads to its solution.

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_DISKS, MAX_PLAYABLE_DISKS, Puzzle, Variant};

use crate::boundary::{Input, ListRow};
use crate::calculator::Facts;
use crate::ui::parts::puzzles::joined;
use crate::ui::{Cx, Destination, Screen, Ui};
use crate::{calculator, tr};

const GROUPS: [RangeInclusive<u8>; 2] =
    [1..=MAX_PLAYABLE_DISKS, MAX_PLAYABLE_DISKS + 1..=MAX_DISKS];

pub struct Sizes {
    pub variant: Variant,
    pub chosen: u8,
}

impl Screen for Sizes {
    /// The number of disks to solve.
    type Action = u8;

    fn page(&self, ui: &mut Ui<u8>) {
        let text = ui.text;
        ui.title(tr!(text, "sizes-title"));
        ui.plain("lead");
        ui.paragraph(tr!(text, "calculate-rules-are", rules = self.variant.id()));
        ui.muted(tr!(text, "sizes-lead"));
        for group in GROUPS {
            ui.card(&format!("from-{}", group.start()));
            ui.heading(tr!(text, "sizes-range", first = group.start(), last = group.end()));
            ui.rows(group.map(|disks| self.row(disks, ui)).collect());
        }
    }

    fn act(&mut self, disks: u8, _: Input, cx: &mut Cx<u8>) {
        cx.go(Destination::Solve(Puzzle::tower(self.variant, disks.clamp(1, MAX_DISKS))));
    }
}

impl Sizes {
    fn row(&self, disks: u8, ui: &Ui<u8>) -> ListRow {
        let (text, moves) = (ui.text, calculator::moves(self.variant, disks));
        // Past the board's sizes, the heading says all that a band would.
        let band = (disks <= MAX_PLAYABLE_DISKS)
            .then(|| Facts::new(self.variant, disks).difficulty(&text));
        ListRow {
            lead: disks.to_string(),
            title: tr!(text, "puzzle-moves", moves = moves),
            detail: joined([Some(text.duration(moves)), band]),
            lit: disks == self.chosen,
            leads_on: true,
            action: Some(ui.token(disks)),
            ..ListRow::default()
        }
    }
}
