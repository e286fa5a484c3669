//! Saving, sharing or printing a solution, or a range of a long one, as a file.

use std::ops::Range;

use hanoi_puzzle::Variant;
use hanoi_puzzle::solve::Solution;
use serde::{Deserialize, Serialize};

use super::list_format::Format;
use super::list_writer::ListWriter;
use super::{list_pages, move_number};
use crate::boundary::{FieldKeyboard, Input, Stat};
use crate::text::Text;
use crate::ui::parts::export::{ExportAction, Progress};
use crate::ui::parts::printing::{Printing, Printout};
use crate::ui::parts::puzzles;
use crate::ui::{Cx, FieldText, Screen, Shared, Ui};
use crate::{msg, tr};

/// The moves of a tower of 20 disks, which with a header just fill a spreadsheet's sheet.
const MOST_MOVES: u128 = (1 << 20) - 1;
const FIRST_RANGE: u128 = 1000;
/// The moves of a tower of 15 disks: about 250 pages.
const MOST_ON_PAPER: u128 = (1 << 15) - 1;
/// `None` is a PDF.
const FORMATS: [Option<Format>; 4] =
    [Some(Format::Text), Some(Format::Short), Some(Format::Csv), None];
/// About a megabyte.
const WRITES_A_REPORT: u32 = 16;

pub struct ExportScreen {
    solution: Solution,
    format: Option<Format>,
    first: FieldText,
    last: FieldText,
    /// Its export writes the other formats too.
    printing: Printing,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Format,
    First,
    Last,
    Paper,
    Export(ExportAction),
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RangeError {
    First,
    Last,
    Backwards,
    TooMany { latest: u128 },
}

impl ExportScreen {
    pub fn new(solution: Solution, shared: &Shared) -> Self {
        let [first, last] = [1, FIRST_RANGE].map(|number| FieldText::holding(number.to_string()));
        Self { solution, format: Some(Format::Text), first, last, printing: Printing::new(shared) }
    }

    fn most(&self) -> u128 {
        self.format.map_or(MOST_ON_PAPER, |_| MOST_MOVES)
    }

    fn is_too_long(&self) -> bool {
        self.solution.len() > self.most()
    }

    /// The moves to write, counted from 0.
    fn range(&self) -> Result<Range<u128>, RangeError> {
        let total = self.solution.len();
        if !self.is_too_long() {
            return Ok(0..total);
        }
        let start = move_number::parse(self.first.as_str(), total).ok_or(RangeError::First)? - 1;
        let end = move_number::parse(self.last.as_str(), total).ok_or(RangeError::Last)?;
        match end.saturating_sub(start) {
            0 => Err(RangeError::Backwards),
            count if count <= self.most() => Ok(start..end),
            _ => Err(RangeError::TooMany { latest: start + self.most() }),
        }
    }

    fn range_fields(&self, error: Option<RangeError>, ui: &mut Ui<Action>) {
        let (text, total) = (ui.text, self.solution.len());
        ui.paragraph(tr!(text, "solve-export-range", most = self.most()));
        let problem = error.map(|error| match error {
            RangeError::First | RangeError::Last => tr!(text, "solve-move-number", total = total),
            RangeError::Backwards => tr!(text, "solve-export-backwards"),
            RangeError::TooMany { latest } => {
                tr!(text, "solve-export-too-many", most = self.most(), last = latest)
            }
        });
        let help = tr!(text, "solve-move-range", total = total);
        let in_first = error == Some(RangeError::First);
        for (label, field, wrong, action) in [
            (msg!("solve-export-first"), &self.first, in_first, Action::First),
            (msg!("solve-export-last"), &self.last, !in_first, Action::Last),
        ] {
            let note = problem.clone().filter(|_| wrong).map_or(Ok(help.clone()), Err);
            ui.field(text.get(label), field, FieldKeyboard::Digits, note, action, None);
        }
    }

    /// Without its extension.
    fn file_name(&self, range: &Range<u128>) -> String {
        let puzzle = self.solution.puzzle();
        let mut name = format!("hanoi-{}", puzzle.disks());
        if puzzle.variant() != Variant::Classic {
            name += &format!("-{}", puzzle.variant());
        }
        if self.is_too_long() {
            name += &format!("_{}-{}", range.start + 1, range.end);
        }
        name
    }

    fn write(&mut self, action: ExportAction, input: &Input, cx: &mut Cx<Action>) {
        let Ok(range) = self.range() else { return };
        let file_name = self.file_name(&range);
        let Some(format) = self.format else {
            let (solution, site, text) = (self.solution.clone(), cx.shared.site.clone(), cx.text);
            return self.printing.act(action, input, cx, |paper, _| Printout {
                file_name,
                title: puzzles::name(solution.puzzle(), &text),
                pages: Box::new(move || {
                    Box::new(list_pages::pages(&solution, range.clone(), paper, site.clone(), text))
                }),
            });
        };
        let name = format!("{file_name}.{}", format.extension());
        self.printing.export.act(action, input, cx, |cx| {
            let mut list = ListWriter::new(&self.solution, range, format, &cx.text);
            let (store, mut unfinished) = (cx.shared.store.clone(), None);
            move || {
                let mut file =
                    unfinished.take().map_or_else(|| store.draft(&name, format.mime()), Ok)?;
                for _ in 0..WRITES_A_REPORT {
                    if list.step(&mut file)? {
                        return Ok(Progress::Whole(vec![file]));
                    }
                }
                unfinished = Some(file);
                Ok(Progress::Part(list.written() as f64 / list.total().max(1) as f64))
            }
        });
    }
}

impl Screen for ExportScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, range) = (ui.text, self.range());
        ui.title(tr!(text, "solve-export"));
        ui.card("file");
        let name = |format: Option<Format>| {
            text.get(match format {
                None => msg!("solve-export-pdf"),
                Some(Format::Short) => msg!("solve-export-short"),
                Some(Format::Csv) => msg!("solve-export-csv"),
                Some(_) => msg!("solve-export-text"),
            })
        };
        ui.choice(tr!(text, "solve-export-format"), &FORMATS, self.format, name, Action::Format);
        if let Ok(range) = range.clone() {
            ui.muted(sample(&self.solution, &range, self.format.unwrap_or_default(), &text));
            let moves =
                Stat::new(text.number(range.end - range.start), tr!(text, "solve-export-moves"));
            let size = match self.format {
                Some(format) => {
                    let size = ListWriter::new(&self.solution, range, format, &text).size();
                    Stat::new(file_size(size, &text), tr!(text, "solve-export-size"))
                }
                None => {
                    let pages = list_pages::pages(
                        &self.solution,
                        range,
                        self.printing.paper,
                        Default::default(),
                        text,
                    );
                    Stat::new(text.number(pages.len() as u128), tr!(text, "solve-export-pages"))
                }
            };
            ui.stats(vec![moves, size]);
        }
        if self.is_too_long() {
            ui.card("range");
            self.range_fields(range.clone().err(), ui);
        }

        ui.plain("send");
        match self.format {
            Some(_) => self.printing.export.show(msg!("solve-export-saved"), range.is_ok(), ui),
            None => {
                self.printing.show(Action::Paper, msg!("solve-export-saved"), range.is_ok(), ui)
            }
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Format => self.format = input.pick(&FORMATS).unwrap_or(self.format),
            Action::First => self.first.typed(input),
            Action::Last => self.last.typed(input),
            Action::Paper => self.printing.choose_paper(&input),
            Action::Export(action) => return self.write(action, &input, cx),
        }
        // Any change makes a file under way, or one that was saved, the wrong one.
        self.printing.export = Default::default();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.printing.export.job_advanced(cx);
    }
}

/// The file's first lines.
fn sample(solution: &Solution, range: &Range<u128>, format: Format, text: &Text) -> String {
    let end = range.end.min(range.start + 3);
    let mut writer = ListWriter::new(solution, range.start..end, format, text);
    let mut bytes = Vec::new();
    while let Ok(false) = writer.step(&mut bytes) {}
    let lines = String::from_utf8_lossy(&bytes);
    lines.lines().chain((end < range.end).then_some("…")).collect::<Vec<_>>().join("\n")
}

fn file_size(bytes: u128, text: &Text) -> String {
    let tenths = |unit: u128| text.decimal((bytes * 10 + unit / 2) / unit, 1);
    match bytes {
        ..1000 => tr!(text, "solve-export-bytes", size = bytes),
        1000..999_950 => tr!(text, "solve-export-kilobytes", size = tenths(1000)),
        _ => tr!(text, "solve-export-megabytes", size = tenths(1_000_000)),
    }
}
