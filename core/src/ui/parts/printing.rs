//! Choosing the paper for a PDF, and printing, saving or sharing it.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::export::{Export, ExportAction, Progress, Written};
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

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum PrintAction {
    Paper,
    Export(ExportAction),
}

pub struct Printout<P> {
    /// Without `.pdf`.
    pub file_name: String,
    pub title: String,
    /// Drawn in a job, as they are needed.
    pub pages: P,
}

impl Printing {
    pub fn new(shared: &Shared) -> Self {
        Self { paper: shared.usual_paper(), export: Export::default() }
    }

    /// `A` must turn an [`ExportAction`] into a [`PrintAction::Export`].
    pub fn show<A>(&self, saved: Message, ready: bool, ui: &mut Ui<A>)
    where
        A: Serialize + From<PrintAction> + From<ExportAction>,
    {
        let text = ui.text;
        let name = |paper| match paper {
            Paper::A4 => "A4".to_owned(),
            Paper::Letter => tr!(text, "paper-letter"),
        };
        ui.choice(tr!(text, "paper-size"), &Paper::ALL, self.paper, name, PrintAction::Paper);
        let print = ui.button(tr!(text, "export-print"), ExportAction::Print).icon(Glyph::Print);
        self.export.show_with(Some(print), saved, ready, ui);
    }

    pub fn act<A: Serialize, P: ExactSizeIterator<Item = Sheet> + Send + 'static>(
        &mut self,
        action: PrintAction,
        input: &Input,
        cx: &mut Cx<A>,
        printout: impl FnOnce(Paper, &Shared) -> Printout<P>,
    ) {
        let paper = self.paper;
        match action {
            PrintAction::Paper => {
                (self.paper, self.export) =
                    (input.pick(&Paper::ALL).unwrap_or(paper), Export::default());
            }
            PrintAction::Export(action) => {
                self.export.act(action, input, cx, |cx| {
                    writer(printout(paper, cx.shared), paper, cx.shared)
                });
            }
        }
    }
}

fn writer<P: ExactSizeIterator<Item = Sheet>>(
    Printout { file_name, title, mut pages }: Printout<P>,
    paper: Paper,
    shared: &Shared,
) -> impl FnMut() -> Written + use<P> {
    let (store, language, total) = (shared.store.clone(), shared.text().language(), pages.len());
    let mut unfinished = None;
    move || {
        let mut pdf = unfinished.take().unwrap_or_else(|| Pdf::new(&title, language, paper));
        pages.by_ref().take(PAGES_A_REPORT).for_each(|sheet| pdf.add(&sheet));
        if pages.len() > 0 {
            unfinished = Some(pdf);
            return Ok(Progress::Part(1.0 - pages.len() as f64 / total as f64));
        }
        let mut file = store.draft(&format!("{file_name}.pdf"), "application/pdf")?;
        file.write_all(&pdf.finish())?;
        Ok(Progress::Whole(vec![file]))
    }
}
