//! The export card, for one sitting or for all.

use serde::{Deserialize, Serialize};

use super::guard::Unlock;
use crate::boundary::{Input, Tone};
use crate::features::assessment::files::export::{Source, writer};
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::export::Options;
use crate::text::spreadsheet;
use crate::ui::parts::{Export, ExportAction};
use crate::ui::{Cx, Shared, Ui};
use crate::{msg, tr};

const FORMS: [bool; 2] = [false, true];

pub struct Exporter {
    options: Options,
    unlock: Unlock,
    /// The sittings that will count as exported once the files have been saved.
    ids: Vec<String>,
    export: Export,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Form,
    Practice,
    Export(ExportAction),
}

impl Action {
    pub fn is_reply(&self) -> bool {
        matches!(self, Self::Export(action) if action.is_reply())
    }
}

/// The id of the sitting that is not yet whole on disk, if there is one.
pub fn unsaved_sitting(shared: &Shared) -> Option<&str> {
    Some(&shared.kept().and_then(UnsavedSitting::sitting)?.header.id)
}

pub fn unsaved_notice<A: Serialize>(save: A, ui: &mut Ui<A>) {
    ui.notice(Tone::Problem, tr!(ui.text, "assess-unsaved"));
    ui.buttons(vec![ui.button(tr!(ui.text, "assess-save-again"), save)]);
}

impl Exporter {
    pub fn new(unlock: Unlock, shared: &Shared) -> Self {
        let semicolons = spreadsheet::separator(shared.text().language()) == b';';
        let options = Options { semicolons, practice: false };
        Self { options, unlock, ids: Vec::new(), export: Export::default() }
    }

    pub fn card<A>(&self, heading: String, ready: bool, ui: &mut Ui<A>)
    where
        A: Serialize + From<Action> + From<ExportAction>,
    {
        let (text, Options { semicolons, practice }) = (ui.text, self.options);
        ui.card("export");
        ui.heading(heading);
        let form = |semicolons| match semicolons {
            true => tr!(text, "assess-export-semicolons"),
            false => tr!(text, "assess-export-commas"),
        };
        ui.choice(tr!(text, "assess-export-separator"), &FORMS, semicolons, form, Action::Form);
        ui.muted(tr!(text, "assess-export-help"));
        ui.toggle(tr!(text, "assess-export-practice"), String::new(), practice, Action::Practice);
        self.export.show(msg!("assess-export-done"), ready, ui);
    }

    /// Returns whether sittings have just been marked as exported.
    pub fn act<A: Serialize>(
        &mut self,
        action: Action,
        input: &Input,
        source: impl FnOnce() -> Source,
        cx: &mut Cx<A>,
    ) -> bool {
        let options = &mut self.options;
        match action {
            Action::Form => options.semicolons = input.pick(&FORMS).unwrap_or(options.semicolons),
            Action::Practice => options.practice = input.is_on(),
            Action::Export(action) => {
                self.export.act(action, input, cx, |cx| {
                    let source = source();
                    self.ids = source.sittings.iter().map(|(id, _)| id.clone()).collect();
                    writer(cx.shared.store.clone(), source, *options)
                });
                if action.confirms_delivery(input) {
                    Sittings::new(&cx.shared.store).mark_exported(&self.ids);
                    return true;
                }
            }
        }
        false
    }

    /// For when what was exported, or is being, has changed.
    pub fn forget(&mut self) {
        (self.ids, self.export) = Default::default();
    }

    /// So that no export is handed over behind a lock or after a deletion.
    pub fn cancel(&mut self) {
        self.export.cancel();
    }

    pub fn job_advanced<A: Serialize + From<ExportAction>>(&mut self, cx: &mut Cx<A>) {
        if self.export.job_advanced(cx) {
            self.unlock.set_picker_open(true);
        }
    }
}
