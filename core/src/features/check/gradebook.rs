//! The verdicts on a class's lists, a row for each.

use std::io::{self, Write};

use super::report::printable;
use super::{Instead, Remark, Report, Trouble};
use crate::text::{Text, spreadsheet};
use crate::tr;

#[derive(Clone)]
pub struct Mark {
    pub name: String,
    pub outcome: Result<Report, Trouble>,
}

impl Mark {
    /// Its name, safe to show in a terminal.
    pub fn title(&self) -> String {
        printable(&self.name).collect()
    }

    /// The verdict in a few words.
    pub fn verdict(&self, text: &Text) -> String {
        let Ok(report) = &self.outcome else { return tr!(text, "list-mark-unreadable") };
        let verdict = match report.instead {
            Some(Instead::Peg { peg, .. }) => tr!(text, "list-mark-other-peg", peg = peg),
            Some(Instead::Size { disks, .. }) => tr!(text, "list-mark-other-size", disks = disks),
            None if report.solved => tr!(text, "list-mark-solved"),
            None if report.is_legal() => tr!(text, "list-mark-unfinished"),
            None => tr!(text, "list-mark-illegal"),
        };
        if has_wrong_total(report) {
            tr!(text, "list-mark-wrong-total", verdict = verdict)
        } else {
            verdict
        }
    }

    /// The legal moves, the excess and the first bad move.
    pub fn counts(&self) -> [Option<u128>; 3] {
        let Ok(report) = &self.outcome else { return [None; 3] };
        [
            Some(report.moves.into()),
            report.excess(),
            report.bad_move.as_ref().map(|bad| bad.number.into()),
        ]
    }

    /// The verdict for a spreadsheet's formulas, the same in every language.
    fn id(&self) -> &'static str {
        match &self.outcome {
            Err(_) => "unreadable",
            Ok(Report { instead: Some(Instead::Peg { .. }), .. }) => "other-peg",
            Ok(Report { instead: Some(Instead::Size { .. }), .. }) => "other-size",
            Ok(report) if report.solved => "solved",
            Ok(report) if report.is_legal() => "unfinished",
            Ok(_) => "illegal",
        }
    }
}

fn has_wrong_total(report: &Report) -> bool {
    report.remarks.iter().any(|remark| matches!(remark, Remark::WrongTotal { .. }))
}

/// How many of the lists solve the task.
pub fn summary(marks: &[Mark], text: &Text) -> String {
    let solved =
        marks.iter().filter(|mark| mark.outcome.as_ref().is_ok_and(|report| report.solved));
    tr!(text, "list-class-summary", solved = solved.count(), lists = marks.len())
}

/// # Errors
/// If `file` cannot be written.
pub fn write_csv(marks: &[Mark], separator: u8, mut file: impl Write) -> io::Result<()> {
    let titles = ["file", "verdict", "moves", "excess", "first_bad_move", "wrong_total"];
    let row = |mark: &Mark| {
        let mut row = vec![spreadsheet::as_text(&mark.title()), mark.id().to_owned()];
        row.extend(mark.counts().map(|count| count.map(|it| it.to_string()).unwrap_or_default()));
        row.push(u8::from(mark.outcome.as_ref().is_ok_and(has_wrong_total)).to_string());
        row
    };
    let rows = [titles.map(String::from).to_vec()].into_iter().chain(marks.iter().map(row));
    file.write_all(&spreadsheet::table(rows, separator)?)
}
