//! Printing a discovery lesson's worksheet, or its answer key.

use serde::{Deserialize, Serialize};

use super::handout::Handout;
use crate::boundary::Input;
use crate::ui::parts::ExportAction;
use crate::ui::parts::printing::{Printing, Printout};
use crate::ui::{Cx, Screen, Shared, Ui};
use crate::{msg, tr};

const WITH_ANSWERS: [bool; 2] = [false, true];

pub struct HandoutScreen {
    disks: u8,
    is_key: bool,
    printing: Printing,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Which,
    Paper,
    Export(ExportAction),
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

impl HandoutScreen {
    pub fn new(disks: u8, shared: &Shared) -> Self {
        Self { disks, is_key: false, printing: Printing::new(shared) }
    }
}

impl Screen for HandoutScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "handout-title"));
        ui.card("which");
        let name =
            |is_key| text.get(if is_key { msg!("handout-key") } else { msg!("handout-worksheet") });
        ui.choice(String::new(), &WITH_ANSWERS, self.is_key, name, Action::Which);
        ui.paragraph(text.get(if self.is_key {
            msg!("handout-key-holds")
        } else {
            msg!("handout-worksheet-holds")
        }));
        ui.card("print");
        self.printing.show(Action::Paper, msg!("paper-saved"), true, ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (disks, is_key) = (self.disks, self.is_key);
        match action {
            Action::Which => {
                self.is_key = input.pick(&WITH_ANSWERS).unwrap_or(is_key);
                self.printing.export = Default::default();
            }
            Action::Paper => self.printing.choose_paper(&input),
            Action::Export(action) => self.printing.act(action, &input, cx, |paper, shared| {
                let (text, name) = (shared.text(), if is_key { "answer-key" } else { "worksheet" });
                let site = shared.site.clone();
                Printout {
                    file_name: format!("hanoi-{name}"),
                    title: tr!(text, "app-name"),
                    pages: Box::new(move || {
                        Box::new([Handout::draw(disks, is_key, paper, &site, text)].into_iter())
                    }),
                }
            }),
        }
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.printing.export.job_advanced(cx);
    }
}
