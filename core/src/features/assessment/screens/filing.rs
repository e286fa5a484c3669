//! What is done with a stored sitting: notes, its report, its export, and deleting it.

use serde::{Deserialize, Serialize};

use super::exporter::{self, Exporter};
use super::guard::{Guarded, Unlock};
use super::listing::Listing;
use super::notes_card::{NotesCard, NotesField};
use super::report::{Report, ReportScreen};
use super::sitting_page::Action as PageAction;
use crate::boundary::{Glyph, Input, Tone};
use crate::features::assessment::files::export::Source;
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::Sitting;
use crate::features::assessment::model::export::{Context, needs_bom};
use crate::ui::{Cx, Kept, Shared, Ui};
use crate::{msg, tr};

pub struct Filing {
    exported: bool,
    notes: NotesCard,
    /// For its place among this person's sittings.
    listing: Listing,
    exporter: Exporter,
    unlock: Unlock,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Notes(NotesField),
    Report,
    Export(exporter::Action),
    Save,
    AskToDelete,
    Delete,
}

pub fn delete_button(id: &str, ui: &mut Ui<PageAction>) {
    let text = ui.text;
    ui.plain("delete");
    ui.buttons(vec![
        ui.button(tr!(text, "assess-delete"), Action::AskToDelete)
            .icon(Glyph::Delete)
            .destructive(),
    ]);
    ui.muted(tr!(text, "assess-sitting-id", id = id));
}

impl Filing {
    pub fn new(id: &str, listing: Listing, unlock: Unlock, shared: &Shared) -> Self {
        Self {
            exported: Sittings::new(&shared.store).exported().contains(id),
            notes: NotesCard::open(id, &shared.store),
            listing,
            exporter: Exporter::new(unlock.clone(), shared),
            unlock,
        }
    }

    /// Whether it is safe, and the way to its report.
    pub fn state(&self, id: &str, ui: &mut Ui<PageAction>) {
        let text = ui.text;
        if exporter::unsaved_sitting(ui.shared) == Some(id) {
            exporter::unsaved_notice(Action::Save.into(), ui);
        } else if !self.exported {
            ui.notice(Tone::Problem, tr!(text, "assess-this-not-exported"));
        }
        let report = ui.button(tr!(text, "report-button"), Action::Report).icon(Glyph::Print);
        ui.buttons(vec![report.enabled(self.listing.list.is_some())]);
    }

    pub fn cards(&self, ui: &mut Ui<PageAction>) {
        self.notes.show(|field| Action::Notes(field).into(), ui);
        self.exporter.card(tr!(ui.text, "assess-export-one"), self.listing.list.is_some(), ui);
    }

    pub fn act(
        &mut self,
        action: Action,
        input: Input,
        sitting: &Sitting,
        cx: &mut Cx<PageAction>,
    ) {
        let (text, id, sittings) = (cx.text, &sitting.header.id, Sittings::new(&cx.shared.store));
        match action {
            Action::Notes(field) => {
                if self.notes.typed(field, input) {
                    self.exporter.forget();
                    if std::mem::take(&mut self.exported) {
                        sittings.mark_changed(id);
                    }
                }
            }
            Action::Report => {
                let (context, earlier) = self.context(sitting);
                match earlier.map(|id| sittings.read(&id)).transpose() {
                    Ok(earlier) => {
                        let report = Report { sitting: sitting.clone(), context, earlier };
                        let screen = ReportScreen::new(report, self.unlock.clone(), cx.shared);
                        cx.push(Guarded::new(screen, self.unlock.clone()));
                    }
                    Err(error) => cx.shared.store.report(error),
                }
            }
            Action::Export(action) => {
                let (context, header) = (self.context(sitting).0, &sitting.header);
                let source = || Source {
                    needs_bom: needs_bom(header, &context.notes),
                    sittings: vec![(id.clone(), context)],
                    in_memory: Some(Box::new(sitting.clone())),
                    labels: header.protocol.labels.clone(),
                };
                self.exported |= self.exporter.act(action, &input, source, cx);
            }
            Action::Save => _ = cx.shared.with_kept(UnsavedSitting::retry_writes),
            Action::AskToDelete => {
                let delete =
                    cx.links().button(tr!(text, "app-delete"), Action::Delete).destructive();
                let detail = if self.exported {
                    msg!("assess-delete-detail")
                } else {
                    msg!("assess-delete-detail-only-copy")
                };
                cx.ask(tr!(text, "assess-delete-question"), text.get(detail), vec![delete]);
            }
            Action::Delete => {
                self.exporter.cancel();
                self.notes.file.close(&cx.shared.store);
                if sittings.delete(id) {
                    if exporter::unsaved_sitting(cx.shared) == Some(id) {
                        cx.shared.with_kept(UnsavedSitting::forget);
                    }
                    cx.close();
                }
            }
        }
    }

    pub fn shown(&mut self, cx: &mut Cx<PageAction>) {
        self.listing.read_once(cx);
    }

    pub fn hidden(&mut self) {
        self.exporter.cancel();
        self.notes.file.retry();
    }

    pub fn job_advanced(&mut self, cx: &mut Cx<PageAction>) {
        self.exporter.job_advanced(cx);
        self.listing.job_advanced();
    }

    /// With the id of this person's sitting before it.
    fn context(&self, sitting: &Sitting) -> (Context, Option<String>) {
        let own = self
            .listing
            .list
            .as_ref()
            .map(|list| list.of(&sitting.header.participant))
            .unwrap_or_default();
        // One that cannot be read from the disk is the newest.
        let later =
            own.iter().position(|it| it.id == sitting.header.id).map_or(0, |place| place + 1);
        let context =
            Context { visit: (own.len() - later) as u32 + 1, notes: self.notes.file.notes.clone() };
        (context, own.get(later).map(|earlier| earlier.id.clone()))
    }
}
