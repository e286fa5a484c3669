//! Every stored sitting, newest first.

use serde::{Deserialize, Serialize};

use super::exporter;
use super::exporter::Exporter;
use super::guard::{Confidential, Guarded, Unlock};
use super::listing::{List, Progress, Summary};
use super::report::Report;
use crate::boundary::{FieldKeyboard, Glyph, Input, ListRow, Tone};
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::words;
use crate::tr;
use crate::ui::parts::ExportAction;
use crate::ui::parts::pager::{pager, window};
use crate::ui::{Cx, FieldText, Hidden, Kept, Running, Screen, Ui};

/// Rows shown at a time. A short list needs no search.
const WINDOW: usize = 20;
const SEARCHABLE: usize = 8;

pub struct Results {
    unlock: Unlock,
    reading: Option<Running<Progress>>,
    done: f64,
    list: List,
    search: FieldText,
    first: usize,
    /// The one that a page above may have exported or deleted.
    opened: Option<String>,
    exporter: Exporter,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    Open(String),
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

impl Results {
    pub fn new<A: Serialize>(unlock: Unlock, cx: &mut Cx<A>) -> Self {
        let (reading, exporter) =
            (Some(List::read(|_| (), cx)), Exporter::new(unlock.clone(), cx.shared));
        Self {
            unlock,
            reading,
            done: 0.0,
            list: List::default(),
            search: FieldText::default(),
            first: 0,
            opened: None,
            exporter,
        }
    }

    fn sittings(&self, ui: &mut Ui<Action>) {
        let (text, wanted) = (ui.text, self.search.as_str().trim().to_lowercase());
        ui.card("sittings");
        if self.list.sittings.len() > SEARCHABLE || !wanted.is_empty() {
            ui.field(
                tr!(text, "assess-search"),
                &self.search,
                FieldKeyboard::Capitals,
                Ok(String::new()),
                Action::Search,
                None,
            );
        }
        let is_wanted = |sitting: &&Summary| {
            wanted.is_empty() || sitting.participant.to_lowercase().contains(&wanted)
        };
        let found = Vec::from_iter(self.list.sittings.iter().filter(is_wanted));
        if found.is_empty() {
            return ui.muted(tr!(text, "assess-search-none"));
        }
        let shown = window(self.first, WINDOW, found.len());
        ui.rows(found[shown.clone()].iter().map(|sitting| self.row(sitting, ui)).collect());
        pager(shown, WINDOW, found.len(), Action::ShowFrom, ui);
    }

    fn row(&self, sitting: &Summary, ui: &Ui<Action>) -> ListRow {
        let (text, exported) = (ui.text, self.list.exported.contains(&sitting.id));
        let (protocol, date) =
            (words::protocol_title(&sitting.protocol, &text), words::date(sitting.started, &text));
        let solved = tr!(
            text,
            "assess-solved-of",
            solved = sitting.tally.solved,
            presented = sitting.tally.presented
        );
        let state = if exported {
            String::new()
        } else {
            format!("\n{}", tr!(text, "assess-not-exported"))
        };
        let icon = if exported { Glyph::Check } else { Glyph::Warning };
        ui.link(
            icon,
            sitting.participant.clone(),
            format!("{protocol} · {solved}\n{date}{state}"),
            Action::Open(sitting.id.clone()),
        )
    }

    fn open(&mut self, id: String, cx: &mut Cx<Action>) {
        let unsaved =
            cx.shared.kept().and_then(UnsavedSitting::sitting).filter(|it| it.header.id == id);
        match unsaved.cloned().map_or_else(|| Sittings::new(&cx.shared.store).read(&id), Ok) {
            Ok(sitting) => cx.push(Guarded::new(
                Report::new(sitting, self.unlock.clone(), cx.shared),
                self.unlock.clone(),
            )),
            Err(error) => cx.shared.store.report(error),
        }
        self.opened = Some(id);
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
        let (text, list) = (ui.text, &self.list);
        ui.title(tr!(text, "assess-results"));
        if self.reading.is_some() {
            return ui.progress(tr!(text, "assess-reading"), self.done);
        }
        ui.plain("state");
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
            self.sittings(ui);
            self.exporter.card(
                tr!(text, "assess-export-all", sittings = list.sittings.len()),
                all_saved,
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
            Action::Open(id) => self.open(id, cx),
            Action::Search => {
                self.search.typed(input);
                self.first = 0;
            }
            Action::ShowFrom(first) => self.first = first,
            Action::Export(action) => {
                if self.exporter.act(action, &input, || self.list.source(), cx) {
                    self.list.exported = Sittings::new(&cx.shared.store).exported();
                }
            }
            Action::Save => {
                cx.shared.with_kept(UnsavedSitting::retry_writes);
                self.reading = Some(List::read(|_| (), cx));
            }
            Action::AskToDelete => {
                let delete =
                    cx.links().button(tr!(cx.text, "app-delete"), Action::Delete).destructive();
                let detail = tr!(
                    cx.text,
                    "assess-delete-all-detail",
                    sittings = self.list.not_exported() + self.list.unreadable
                );
                cx.ask(tr!(cx.text, "assess-delete-all-question"), detail, vec![delete]);
            }
            Action::Delete => {
                self.exporter.cancel();
                cx.shared.with_kept(UnsavedSitting::forget);
                (self.reading, self.done) = (Some(List::read(Sittings::delete_all, cx)), 0.0);
            }
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if let Some(id) = self.opened.take() {
            let sittings = Sittings::new(&cx.shared.store);
            self.list.sittings.retain(|sitting| sitting.id != id || sittings.has(&id));
            self.list.exported = sittings.exported();
        }
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.exporter.cancel();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.exporter.job_advanced(cx);
        match self.reading.as_ref().and_then(|job| job.reports().pop()) {
            Some(Progress::Part(done)) => self.done = done,
            Some(Progress::Whole(list)) => (self.list, self.reading) = (list, None),
            None => {}
        }
    }
}
