//! One person's sittings, and any two of them side by side.

use serde::{Deserialize, Serialize};

use super::figures;
use super::guard::{Confidential, Unlock};
use super::listing::{Listing, Summary};
use super::results::{open_sitting, sitting_row};
use crate::boundary::{ColumnStyle, Glyph, Input, ListRow, TableHead, TableLine};
use crate::features::assessment::words;
use crate::tr;
use crate::ui::parts::pager::{pager, window};
use crate::ui::{Cx, Screen, Ui};

const WINDOW: usize = 20;

pub struct Participant {
    code: String,
    listing: Listing,
    first_listed: usize,
    /// The visits that are compared, once the examiner has chosen. At first they are the last two.
    compared: [Option<u32>; 2],
    unlock: Unlock,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    Open(String),
    Turn(usize),
    /// A side, and the visit to put there.
    Compare(usize, u32),
}

impl Participant {
    pub fn new(code: String, unlock: Unlock) -> Self {
        Self { code, listing: Listing::default(), first_listed: 0, compared: [None; 2], unlock }
    }

    /// `sittings` are newest first, and at least two.
    fn comparison(&self, sittings: &[&Summary], ui: &mut Ui<Action>) {
        let (text, last) = (ui.text, sittings.len() as u32);
        let visits = [self.compared[0].unwrap_or(last - 1), self.compared[1].unwrap_or(last)]
            .map(|it| it.clamp(1, last));
        let pair = visits.map(|visit| sittings[(last - visit) as usize]);
        ui.card("comparison");
        ui.heading(tr!(text, "assess-side-by-side"));
        for (side, visit) in visits.into_iter().enumerate().filter(|_| last > 2) {
            let step = |label: String, to: u32| {
                ui.button(label, Action::Compare(side, to)).enabled((1..=last).contains(&to))
            };
            let name = format!(
                "{} · {}",
                tr!(text, "assess-visit", visit = visit),
                words::date(pair[side].started, &text)
            );
            let (earlier, later) = (
                step(tr!(text, "assess-earlier"), visit - 1),
                step(tr!(text, "assess-later"), visit + 1),
            );
            ui.stepper(name, earlier.icon_only(Glyph::Previous), later.icon_only(Glyph::Next));
        }
        let [one, other] = visits.map(|visit| tr!(text, "assess-visit", visit = visit));
        let titles = [tr!(text, "assess-measure"), one, other, tr!(text, "assess-change")];
        let styles =
            [ColumnStyle::Words, ColumnStyle::Numbers, ColumnStyle::Numbers, ColumnStyle::Numbers];
        let rows = figures::compared(&pair[0].tally, &pair[1].tally, &text);
        ui.table(
            titles
                .into_iter()
                .zip(styles)
                .map(|(title, style)| TableHead::new(title, style))
                .collect(),
            rows.into_iter().map(|cells| TableLine { cells: cells.into(), lit: false }).collect(),
        );
        if pair[0].protocol != pair[1].protocol {
            let [one, other] = pair.map(|it| words::protocol_title(&it.protocol, &text));
            ui.muted(tr!(text, "assess-protocols-differ", one = one, other = other));
        }
    }
}

impl Confidential for Participant {
    const UNLOCK: Action = Action::Unlock;
}

impl Screen for Participant {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(self.code.clone());
        let Some(list) = &self.listing.list else {
            return ui.progress(tr!(text, "assess-reading"), self.listing.done);
        };
        let sittings = list.of(&self.code);
        if sittings.is_empty() {
            return ui.muted(tr!(text, "assess-search-none"));
        }
        let row = |sitting: &&Summary| ListRow {
            title: tr!(text, "assess-visit", visit = sitting.context.visit),
            ..sitting_row(
                sitting,
                list.exported.contains(&sitting.id),
                Action::Open(sitting.id.clone()),
                ui,
            )
        };
        let shown = window(self.first_listed, WINDOW, sittings.len());
        let rows = sittings[shown.clone()].iter().map(row).collect();
        ui.card("sittings");
        ui.rows(rows);
        pager(shown, WINDOW, sittings.len(), Action::Turn, ui);
        if sittings.len() > 1 {
            self.comparison(&sittings, ui);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Unlock => {}
            Action::Open(id) => open_sitting(&id, &self.listing, &self.unlock, cx),
            Action::Turn(first) => self.first_listed = first,
            Action::Compare(side, visit) => self.compared[side.min(1)] = Some(visit),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.listing.read(cx);
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.listing.job_advanced();
    }
}
