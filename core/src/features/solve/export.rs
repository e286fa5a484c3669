//! Saving or sharing a solution, or a range of a long one, as a file.

use std::ops::Range;

use hanoi_puzzle::Variant;
use hanoi_puzzle::solve::Solution;
use serde::{Deserialize, Serialize};

use super::list_format::Format;
use super::list_writer::ListWriter;
use super::move_number;
use crate::boundary::{FieldKeyboard, Input, Stat};
use crate::text::Text;
use crate::ui::parts::export::{Export, ExportAction, Progress};
use crate::ui::{Cx, FieldText, Screen, Ui};
use crate::{msg, tr};

/// The moves of a tower of 20 disks, which with a header just fill a spreadsheet's sheet.
const MOST_MOVES: u128 = (1 << 20) - 1;
const FIRST_RANGE: u128 = 1000;
const FORMATS: [Format; 3] = [Format::Text, Format::Short, Format::Csv];
/// About a megabyte.
const WRITES_A_REPORT: u32 = 16;

pub struct ExportScreen {
    solution: Solution,
    format: Format,
    first: FieldText,
    last: FieldText,
    export: Export,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Format,
    First,
    Last,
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
    pub fn new(solution: Solution) -> Self {
        let (mut first, mut last) = (FieldText::default(), FieldText::default());
        first.set(1.to_string());
        last.set(FIRST_RANGE.to_string());
        Self { solution, format: Format::Text, first, last, export: Export::default() }
    }

    fn is_too_long(&self) -> bool {
        self.solution.len() > MOST_MOVES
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
            1..=MOST_MOVES => Ok(start..end),
            _ => Err(RangeError::TooMany { latest: start + MOST_MOVES }),
        }
    }

    fn range_fields(&self, error: Option<RangeError>, ui: &mut Ui<Action>) {
        let (text, total) = (ui.text, self.solution.len());
        ui.paragraph(tr!(text, "solve-export-range", most = MOST_MOVES));
        let problem = error.map(|error| match error {
            RangeError::First | RangeError::Last => tr!(text, "solve-move-number", total = total),
            RangeError::Backwards => tr!(text, "solve-export-backwards"),
            RangeError::TooMany { latest } => {
                tr!(text, "solve-export-too-many", most = MOST_MOVES, last = latest)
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

    fn file_name(&self, range: &Range<u128>) -> String {
        let puzzle = self.solution.puzzle();
        let mut name = format!("hanoi-{}", puzzle.disks());
        if puzzle.variant() != Variant::Classic {
            name += &format!("-{}", puzzle.variant());
        }
        if self.is_too_long() {
            name += &format!("_{}-{}", range.start + 1, range.end);
        }
        format!("{name}.{}", self.format.extension())
    }

    fn write(&mut self, action: ExportAction, input: &Input, cx: &mut Cx<Action>) {
        let Ok(range) = self.range() else { return };
        let (name, format) = (self.file_name(&range), self.format);
        self.export.act(action, input, cx, |cx| {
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
        if self.is_too_long() {
            ui.card("range");
            self.range_fields(range.clone().err(), ui);
        }

        ui.card("file");
        let name = |format: Format| {
            text.get(match format {
                Format::Short => msg!("solve-export-short"),
                Format::Csv => msg!("solve-export-csv"),
                _ => msg!("solve-export-text"),
            })
        };
        ui.choice(tr!(text, "solve-export-format"), &FORMATS, self.format, name, Action::Format);
        if let Ok(range) = range.clone() {
            ui.muted(sample(&self.solution, &range, self.format, &text));
            let writer = ListWriter::new(&self.solution, range, self.format, &text);
            ui.stats(vec![
                Stat::new(text.number(writer.total()), tr!(text, "solve-export-moves")),
                Stat::new(file_size(writer.size(), &text), tr!(text, "solve-export-size")),
            ]);
        }

        ui.plain("send");
        self.export.show(msg!("solve-export-saved"), range.is_ok(), ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Format => self.format = input.pick(&FORMATS).unwrap_or(self.format),
            Action::First => self.first.typed(input),
            Action::Last => self.last.typed(input),
            Action::Export(action) => return self.write(action, &input, cx),
        }
        // Any change makes a file under way, or one that was saved, the wrong one.
        self.export = Export::default();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.export.job_advanced(cx);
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
