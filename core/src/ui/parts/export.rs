//! Writing files in a job, and saving, sharing or printing them.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::boundary::{Command, Effect, Glyph, Handover, Input, Tone};
use crate::storage::{Draft, Store};
use crate::text::{Localize, Message, Text};
use crate::tr;
use crate::ui::{Cx, Running, Step, Ui};

#[derive(Default)]
pub struct Export(State);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Writing {
        job: Running<Written>,
        how: Handover,
        done: f64,
    },
    Saved,
    Failed(Failure),
}

/// What one step of a writer came to.
pub type Written = Result<Progress, Failure>;

pub enum Progress {
    /// From 0 to 1.
    Part(f64),
    Whole(Vec<Draft>),
}

/// The last step of a writer whose one file is already in memory.
pub fn finished_file(store: &Store, name: &str, mime: &str, bytes: &[u8]) -> Written {
    let mut file = store.draft(name, mime)?;
    file.write_all(bytes)?;
    Ok(Progress::Whole(vec![file]))
}

/// Any error that can say itself in a sentence.
pub struct Failure(Box<dyn Localize + Send>);

impl<E: Localize + Send + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}

impl Localize for io::Error {
    fn localize(&self, text: &Text) -> String {
        tr!(text, "export-failed", cause = self.kind().localize(text))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ExportAction {
    Save,
    Share,
    Print,
    Cancel,
    /// The shell's replies.
    SaveEnded,
    ShareEnded,
}

impl ExportAction {
    pub fn is_reply(self) -> bool {
        matches!(self, Self::SaveEnded | Self::ShareEnded)
    }

    /// Whether the user now has the files. A share or print sheet never says what became of them.
    pub fn confirms_delivery(self, input: &Input) -> bool {
        self == Self::SaveEnded && input.is_on()
    }
}

impl Export {
    /// The progress or the outcome, and the buttons. `saved` is said after a save.
    pub fn show<A: Serialize + From<ExportAction>>(
        &self,
        saved: Message,
        ready: bool,
        ui: &mut Ui<A>,
    ) {
        self.show_with(None, saved, ready, ui);
    }

    /// As [`Self::show`], with a `main` button over Save and Share.
    pub fn show_with<A: Serialize + From<ExportAction>>(
        &self,
        main: Option<Command>,
        saved: Message,
        ready: bool,
        ui: &mut Ui<A>,
    ) {
        let text = ui.text;
        match &self.0 {
            State::Idle => {}
            State::Writing { done, .. } => {
                ui.progress(tr!(text, "export-writing"), *done);
                let cancel = ui.button(tr!(text, "app-cancel"), ExportAction::Cancel);
                return ui.buttons(vec![cancel.outlined()]);
            }
            State::Saved => ui.notice(Tone::Success, text.get(saved)),
            State::Failed(Failure(error)) => ui.notice(Tone::Problem, error.localize(&text)),
        }
        let save = ui.button(tr!(text, "export-save"), ExportAction::Save).icon(Glyph::Save);
        let share = ui.button(tr!(text, "export-share"), ExportAction::Share).icon(Glyph::Share);
        let save = if main.is_some() { save } else { save.primary() };
        main.into_iter().for_each(|main| ui.buttons(vec![main.primary().enabled(ready)]));
        ui.buttons(vec![save.enabled(ready), share.enabled(ready)]);
    }

    /// `writer` makes what a job then calls until the files are whole.
    pub fn act<A: Serialize, W: FnMut() -> Written + Send + 'static>(
        &mut self,
        action: ExportAction,
        input: &Input,
        cx: &mut Cx<A>,
        writer: impl FnOnce(&mut Cx<A>) -> W,
    ) {
        let how = match action {
            ExportAction::Save => Handover::Save,
            ExportAction::Share => Handover::Share,
            ExportAction::Print => Handover::Print,
            ExportAction::Cancel => return self.cancel(),
            _ if action.confirms_delivery(input) => return self.0 = State::Saved,
            ExportAction::SaveEnded | ExportAction::ShareEnded => return,
        };
        let mut write = writer(cx);
        let job = cx.start(move || match write() {
            part @ Ok(Progress::Part(_)) => Step::More(part),
            last => Step::Last(last),
        });
        self.0 = State::Writing { job, how, done: 0.0 };
    }

    /// Drops files in the making, which leave nothing behind.
    pub fn cancel(&mut self) {
        if matches!(self.0, State::Writing { .. }) {
            self.0 = State::Idle;
        }
    }

    /// Returns whether it has just asked the shell to hand the files over.
    pub fn job_advanced<A: Serialize + From<ExportAction>>(&mut self, cx: &mut Cx<A>) -> bool {
        let State::Writing { job, how, done } = &mut self.0 else { return false };
        match job.reports().pop() {
            None => {}
            Some(Ok(Progress::Part(fraction))) => *done = fraction,
            Some(Err(failure)) => self.0 = State::Failed(failure),
            Some(Ok(Progress::Whole(drafts))) => {
                let ended = match how {
                    Handover::Save => ExportAction::SaveEnded,
                    _ => ExportAction::ShareEnded,
                };
                let files = drafts.into_iter().map(Draft::keep).collect();
                let (folder, reply) =
                    (format!("hanoi-{}", cx.shared.today()), cx.links().token(ended));
                cx.effect(Effect::HandOver { files, how: *how, folder, reply });
                self.0 = State::Idle;
                return true;
            }
        }
        false
    }
}
