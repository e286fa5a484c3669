//! Every stored sitting, by person, the latest first.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::exporter;
use super::exporter::Exporter;
use super::guard::{Confidential, Guarded, Unlock};
use super::listing::{List, Listing, Summary};
use super::participant::Participant;
use super::sitting_page::SittingPage;
use crate::boundary::{FieldKeyboard, Glyph, Input, ListRow, Tone};
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::participant::person;
use crate::features::assessment::words;
use crate::tr;
use crate::ui::parts::ExportAction;
use crate::ui::parts::pager::{pager, window};
use crate::ui::parts::puzzles::joined;
use crate::ui::{Cx, FieldText, Hidden, Kept, Links, Screen, Shared, Ui};

/// Rows shown at a time. A short list needs no search.
const WINDOW: usize = 20;
const SEARCHABLE: usize = 8;

pub struct Results {
    unlock: Unlock,
    listing: Listing,
    search: FieldText,
    first: usize,
    /// Whether the list must be read: a page above may have exported or deleted a sitting.
    is_stale: bool,
    exporter: Exporter,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    /// By a sitting's id.
    Open(String),
    /// By a code.
    Person(String),
    Search,
    ShowFrom(usize),
    Export(exporter::Action),
    Save,
    AskToDelete,
    Delete,
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(exporter::Action::Export(action))
    }
}

impl From<exporter::Action> for Action {
    fn from(action: exporter::Action) -> Self {
        Self::Export(action)
    }
}

pub fn sitting_row<A: Serialize>(
    sitting: &Summary,
    exported: bool,
    action: A,
    links: &Links<A>,
) -> ListRow {
    let (text, tally) = (links.text, sitting.tally);
    let solved = (tally.presented > 0)
        .then(|| tr!(text, "assess-solved-of", solved = tally.solved, planned = tally.planned));
    let mut lines = vec![
        joined([Some(words::protocol_title(&sitting.protocol, &text)), solved]),
        words::date(sitting.started, &text),
    ];
    lines.extend((!exported).then(|| tr!(text, "assess-not-exported")));
    let icon = if exported { Glyph::Check } else { Glyph::Warning };
    links.link(icon, sitting.participant.clone(), lines.join("\n"), action)
}

pub fn open_sitting<A: Serialize>(id: &str, listing: &Listing, unlock: &Unlock, cx: &mut Cx<A>) {
    let unsaved =
        cx.shared.kept().and_then(UnsavedSitting::sitting).filter(|it| it.header.id == id);
    match unsaved.cloned().map_or_else(|| Sittings::new(&cx.shared.store).read(id), Ok) {
        Ok(sitting) => cx.push(SittingPage::stored(sitting, listing, unlock.clone(), cx.shared)),
        Err(error) => cx.shared.store.report(error),
    }
}

impl Results {
    pub fn new(unlock: Unlock, shared: &Shared) -> Self {
        Self {
            exporter: Exporter::new(unlock.clone(), shared),
            unlock,
            listing: Listing::default(),
            search: FieldText::default(),
            first: 0,
            is_stale: true,
        }
    }

    /// A row for each person, which tells of their latest sitting.
    fn people(&self, list: &List, ui: &mut Ui<Action>) {
        let (text, wanted) = (ui.text, person(self.search.as_str().trim()));
        ui.card("sittings");
        if list.sittings.len() > SEARCHABLE || !wanted.is_empty() {
            let label = tr!(text, "assess-search");
            ui.field(
                label,
                &self.search,
                FieldKeyboard::Capitals,
                Ok(String::new()),
                Action::Search,
                None,
            );
        }
        let mut met = HashSet::new();
        let found = Vec::from_iter(
            list.sittings.iter().filter(|it| it.person.contains(&wanted) && met.insert(&it.person)),
        );
        if found.is_empty() {
            return ui.muted(tr!(text, "assess-search-none"));
        }
        let row = |latest: &&Summary| match latest.context.visit {
            1 => sitting_row(
                latest,
                list.exported.contains(&latest.id),
                Action::Open(latest.id.clone()),
                ui,
            ),
            sittings => {
                let mut own = list.sittings.iter().filter(|it| it.person == latest.person);
                let exported = own.all(|it| list.exported.contains(&it.id));
                let row =
                    sitting_row(latest, exported, Action::Person(latest.participant.clone()), ui);
                ListRow {
                    detail: format!(
                        "{}\n{}",
                        tr!(text, "assess-sittings", sittings = sittings),
                        row.detail
                    ),
                    ..row
                }
            }
        };
        let shown = window(self.first, WINDOW, found.len());
        ui.rows(found[shown.clone()].iter().map(row).collect());
        pager(shown, WINDOW, found.len(), Action::ShowFrom, ui);
    }
}

impl Confidential for Results {
    const UNLOCK: Action = Action::Unlock;

    fn outlasts_the_unlock(action: &Action) -> bool {
        matches!(action, Action::Export(action) if action.is_reply())
    }
}

impl Screen for Results {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "assess-results"));
        let Some(list) = &self.listing.list else {
            return ui.progress(tr!(text, "assess-reading"), self.listing.done);
        };
        ui.plain("state");
        if !ui.shared.has_screen_lock() {
            ui.notice(Tone::Problem, tr!(text, "assess-results-open"));
        }
        let all_saved = exporter::unsaved_sitting(ui.shared).is_none();
        if !all_saved {
            exporter::unsaved_notice(Action::Save, ui);
        }
        if list.unreadable > 0 {
            ui.notice(Tone::Problem, tr!(text, "assess-unreadable", files = list.unreadable));
        }
        match list.not_exported() {
            _ if list.sittings.is_empty() => ui.notice(Tone::Info, tr!(text, "assess-none")),
            0 => ui.notice(Tone::Info, tr!(text, "assess-all-exported")),
            sittings => {
                ui.notice(Tone::Problem, tr!(text, "assess-some-not-exported", sittings = sittings))
            }
        }
        if !list.sittings.is_empty() {
            self.people(list, ui);
            self.exporter.card(
                tr!(text, "assess-export-all", sittings = list.sittings.len()),
                all_saved && self.listing.current().is_some(),
                ui,
            );
        }
        if list.sittings.len() + list.unreadable > 0 {
            ui.plain("delete");
            ui.buttons(vec![
                ui.button(tr!(text, "assess-delete-all"), Action::AskToDelete)
                    .icon(Glyph::Delete)
                    .destructive(),
            ]);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Unlock => {}
            Action::Open(id) => {
                self.is_stale = true;
                open_sitting(&id, &self.listing, &self.unlock, cx);
            }
            Action::Person(code) => {
                self.is_stale = true;
                cx.push(Guarded::new(
                    Participant::new(code, self.unlock.clone()),
                    self.unlock.clone(),
                ));
            }
            Action::Search => {
                self.search.typed(input);
                self.first = 0;
            }
            Action::ShowFrom(first) => self.first = first,
            Action::Export(action) => {
                let Some(list) = &mut self.listing.list else { return };
                if self.exporter.act(action, &input, || list.source(), cx) {
                    list.exported = Sittings::new(&cx.shared.store).exported();
                }
            }
            Action::Save => {
                cx.shared.with_kept(UnsavedSitting::retry_writes);
                self.listing.read(cx);
            }
            Action::AskToDelete => {
                let delete =
                    cx.links().button(tr!(cx.text, "app-delete"), Action::Delete).destructive();
                let detail = tr!(
                    cx.text,
                    "assess-delete-all-detail",
                    sittings = self
                        .listing
                        .list
                        .as_ref()
                        .map_or(0, |it| it.not_exported() + it.unreadable)
                );
                cx.ask(tr!(cx.text, "assess-delete-all-question"), detail, vec![delete]);
            }
            Action::Delete => {
                self.exporter.cancel();
                cx.shared.with_kept(UnsavedSitting::forget);
                self.listing = Listing::default();
                self.listing.read_after(Sittings::delete_all, cx);
            }
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if std::mem::take(&mut self.is_stale) {
            self.listing.read(cx);
        }
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.exporter.cancel();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.exporter.job_advanced(cx);
        self.listing.job_advanced();
    }
}
