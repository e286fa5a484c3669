//! A sitting's report for a patient's file: printing, saving or sharing it.

mod flow;
mod pages;

use serde::{Deserialize, Serialize};

use super::guard::{Confidential, Unlock};
use crate::boundary::Input;
use crate::features::assessment::model::Sitting;
use crate::features::assessment::model::export::Context;
use crate::features::assessment::words;
use crate::ui::parts::ExportAction;
use crate::ui::parts::printing::{Printing, Printout};
use crate::ui::{Cx, Hidden, Screen, Shared, Ui};
use crate::{msg, tr};

#[derive(Clone)]
pub struct Report {
    pub sitting: Sitting,
    pub context: Context,
    /// The same person's sitting before it.
    pub earlier: Option<Sitting>,
}

pub struct ReportScreen {
    report: Report,
    with_earlier: bool,
    printing: Printing,
    unlock: Unlock,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    WithEarlier,
    Paper,
    Export(ExportAction),
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

impl ReportScreen {
    pub fn new(report: Report, unlock: Unlock, shared: &Shared) -> Self {
        Self { report, with_earlier: true, printing: Printing::new(shared), unlock }
    }
}

impl Confidential for ReportScreen {
    const UNLOCK: Action = Action::Unlock;

    fn outlasts_the_unlock(action: &Action) -> bool {
        matches!(action, Action::Export(action) if action.is_reply())
    }
}

impl Screen for ReportScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "report-title"));
        ui.card("about");
        ui.paragraph(tr!(text, "report-holds"));
        if let Some(earlier) = &self.report.earlier {
            let date = words::date(earlier.header.started(), &text);
            ui.toggle(tr!(text, "report-comparison"), date, self.with_earlier, Action::WithEarlier);
        }
        ui.card("print");
        self.printing.show(Action::Paper, msg!("paper-saved"), true, ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Unlock => {}
            Action::WithEarlier => {
                (self.with_earlier, self.printing.export) = (input.is_on(), Default::default())
            }
            Action::Paper => self.printing.choose_paper(&input),
            Action::Export(action) => self.printing.act(action, &input, cx, |paper, shared| {
                let (mut report, text) = (self.report.clone(), shared.text());
                report.earlier.take_if(|_| !self.with_earlier);
                Printout {
                    // No code enters a file's name.
                    file_name: format!("hanoi-report-{}", report.sitting.header.id),
                    title: tr!(text, "report-title"),
                    pages: Box::new(move || {
                        Box::new(pages::draw(&report, paper, text).into_iter())
                    }),
                }
            }),
        }
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.printing.export.cancel();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        if self.printing.export.job_advanced(cx) {
            self.unlock.set_picker_open(true);
        }
    }
}
