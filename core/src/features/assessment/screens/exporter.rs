//! The export card, for one sitting or for all.

use serde::{Deserialize, Serialize};

use super::guard::Unlock;
use crate::boundary::{Effect, Glyph, Handover, Input, OutgoingFile, Tone};
use crate::features::assessment::files::export::{Export, Finished, Source};
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::model::export::Options;
use crate::storage::StoreError;
use crate::text::{Language, Localize};
use crate::ui::{Cx, Running, Shared, Step, Ui};
use crate::{msg, tr};

const FORMS: [bool; 2] = [false, true];

pub struct Exporter {
    options: Options,
    unlock: Unlock,
    /// The sittings that will count as exported once the files have been handed over.
    ids: Vec<String>,
    state: State,
}

enum State {
    Idle,
    Writing { job: Running<Report>, how: Handover, done: f64 },
    Failed(StoreError),
    Delivered,
}

enum Report {
    Progress(f64),
    Done(Result<Finished, StoreError>),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Form,
    Practice,
    Share,
    Save,
    HandedOver,
}

impl Exporter {
    pub fn new(unlock: Unlock, shared: &Shared) -> Self {
        // Spreadsheets set to Portuguese do not split at commas.
        let options =
            Options { semicolons: shared.text().language() != Language::English, practice: false };
        Self { options, unlock, ids: Vec::new(), state: State::Idle }
    }

    pub fn card<A: Serialize + From<Action>>(&self, heading: String, ui: &mut Ui<A>) {
        let text = ui.text;
        ui.card("export");
        ui.heading(heading);
        let form = |semicolons| {
            text.get(if semicolons {
                msg!("assess-export-semicolons")
            } else {
                msg!("assess-export-commas")
            })
        };
        ui.choice(
            tr!(text, "assess-export-separator"),
            &FORMS,
            self.options.semicolons,
            form,
            Action::Form,
        );
        ui.muted(tr!(text, "assess-export-help"));
        ui.toggle(
            tr!(text, "assess-export-practice"),
            String::new(),
            self.options.practice,
            Action::Practice,
        );
        match &self.state {
            State::Idle => {}
            State::Writing { done, .. } => {
                return ui.progress(tr!(text, "assess-export-writing"), *done);
            }
            State::Failed(StoreError::Write { kind, .. }) => ui.notice(
                Tone::Problem,
                tr!(text, "assess-export-failed", cause = kind.localize(&text)),
            ),
            State::Failed(_) => ui.notice(Tone::Problem, tr!(text, "assess-export-unreadable")),
            State::Delivered => ui.notice(Tone::Success, tr!(text, "assess-export-done")),
        }
        ui.buttons(vec![
            ui.button(tr!(text, "assess-export-save"), Action::Save).icon(Glyph::Save).primary(),
            ui.button(tr!(text, "assess-export-share"), Action::Share).icon(Glyph::Share),
        ]);
    }

    pub fn act<A: Serialize>(
        &mut self,
        action: Action,
        input: &Input,
        source: impl FnOnce() -> Source,
        cx: &mut Cx<A>,
    ) {
        match action {
            Action::Form => {
                self.options.semicolons = input.pick(&FORMS).unwrap_or(self.options.semicolons)
            }
            Action::Practice => self.options.practice = input.is_on(),
            Action::Share => self.start(source(), Handover::Share, cx),
            Action::Save => self.start(source(), Handover::Save, cx),
            Action::HandedOver => {
                self.unlock.set_picker_open(false);
                if input.is_on() {
                    Sittings::new(&cx.shared.store).mark_exported(&std::mem::take(&mut self.ids));
                    self.state = State::Delivered;
                }
            }
        }
    }

    /// Drops an export in the making, so that none is handed over behind a lock or after a deletion.
    pub fn cancel(&mut self) {
        if matches!(self.state, State::Writing { .. }) {
            self.state = State::Idle;
        }
    }

    pub fn job_advanced<A: Serialize + From<Action>>(&mut self, cx: &mut Cx<A>) {
        let State::Writing { job, how, done } = &mut self.state else { return };
        match job.reports().pop() {
            None => {}
            Some(Report::Progress(fraction)) => *done = fraction,
            Some(Report::Done(Err(error))) => self.state = State::Failed(error),
            Some(Report::Done(Ok(finished))) => {
                let (paths, ids) = finished.keep();
                let files = paths.map(|path| OutgoingFile {
                    path: path.to_string_lossy().into_owned(),
                    mime: "text/csv".to_owned(),
                });
                let reply = Some(cx.links().token(Action::HandedOver));
                cx.effect(Effect::HandOver { files: files.into(), how: *how, reply });
                self.unlock.set_picker_open(true);
                (self.ids, self.state) = (ids, State::Idle);
            }
        }
    }

    fn start<A: Serialize>(&mut self, source: Source, how: Handover, cx: &mut Cx<A>) {
        let mut export = Export::new(&cx.shared.store, source, self.options);
        let job = cx.start(move || match export.step().transpose() {
            None => Step::More(Report::Progress(export.done())),
            Some(result) => Step::Last(Report::Done(result)),
        });
        self.state = State::Writing { job, how, done: 0.0 };
    }
}
