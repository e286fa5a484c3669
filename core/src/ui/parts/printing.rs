//! Choosing the paper for a PDF, and printing, saving or sharing it.

use serde::Serialize;

use super::export::{Export, ExportAction, Progress, Written, finished_file};
use crate::boundary::{Glyph, Input};
use crate::scene::paper::{Paper, Pdf, Sheet};
use crate::text::Message;
use crate::tr;
use crate::ui::{Cx, Shared, Ui};

/// About 20 ms of work.
const PAGES_A_REPORT: usize = 16;

pub struct Printing {
    pub paper: Paper,
    pub export: Export,
}

pub type Pages = Box<dyn ExactSizeIterator<Item = Sheet> + Send>;

pub struct Printout {
    /// Without `.pdf`.
    pub file_name: String,
    pub title: String,
    /// Called in a job.
    pub pages: Box<dyn Fn() -> Pages + Send>,
}

impl Printing {
    pub fn new(shared: &Shared) -> Self {
        Self { paper: shared.usual_paper(), export: Export::default() }
    }

    /// The screen answers the action `paper` with [`Self::choose_paper`].
    pub fn show<A>(&self, paper: A, saved: Message, ready: bool, ui: &mut Ui<A>)
    where
        A: Serialize + From<ExportAction>,
    {
        let text = ui.text;
        let name = |paper| match paper {
            Paper::A4 => "A4".to_owned(),
            Paper::Letter => tr!(text, "paper-letter"),
        };
        ui.choice(tr!(text, "paper-size"), &Paper::ALL, self.paper, name, paper);
        let print = ui.button(tr!(text, "export-print"), ExportAction::Print).icon(Glyph::Print);
        self.export.show_with(Some(print), saved, ready, ui);
    }

    pub fn choose_paper(&mut self, input: &Input) {
        self.paper = input.pick(&Paper::ALL).unwrap_or(self.paper);
        self.export = Export::default();
    }

    pub fn act<A: Serialize>(
        &mut self,
        action: ExportAction,
        input: &Input,
        cx: &mut Cx<A>,
        printout: impl FnOnce(Paper, &Shared) -> Printout,
    ) {
        let paper = self.paper;
        self.export
            .act(action, input, cx, |cx| writer(printout(paper, cx.shared), paper, cx.shared));
    }
}

fn writer(printout: Printout, paper: Paper, shared: &Shared) -> impl FnMut() -> Written + use<> {
    let (store, language) = (shared.store.clone(), shared.text().language());
    let (mut unfinished, mut written) = (None, 0);
    move || {
        let begin = || (Pdf::new(&printout.title, language, paper), (printout.pages)());
        let (mut pdf, mut pages) = unfinished.take().unwrap_or_else(begin);
        pages.by_ref().take(PAGES_A_REPORT).for_each(|sheet| pdf.add(&sheet));
        written += PAGES_A_REPORT;
        if let left @ 1.. = pages.len() {
            unfinished = Some((pdf, pages));
            return Ok(Progress::Part(written as f64 / (written + left) as f64));
        }
        let name = format!("{}.pdf", printout.file_name);
        finished_file(&store, &name, "application/pdf", &pdf.finish())
    }
}
