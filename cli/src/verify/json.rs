//! A verdict as one line of JSON.

use hanoi_core::lists::{Mark, Report};
use hanoi_core::text::{Localize, Text};
use hanoi_puzzle::Position;
use serde::Serialize;

use crate::output::{Failure, Outcome, print};

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    #[serde(flatten)]
    verdict: Option<Verdict<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Verdict<'a> {
    legal: bool,
    solved: bool,
    moves: u64,
    minimum: u128,
    excess: Option<u128>,
    position: Position,
    remaining: Option<u128>,
    bad_move: Option<BadMove<'a>>,
    skipped_lines: u64,
}

#[derive(Serialize)]
struct BadMove<'a> {
    number: u64,
    line: u64,
    text: &'a str,
    reason: String,
}

impl<'a> Verdict<'a> {
    fn new(report: &'a Report, text: &Text) -> Self {
        Verdict {
            legal: report.is_legal(),
            solved: report.solved,
            moves: report.moves,
            minimum: report.minimum,
            excess: report.excess(),
            position: report.position,
            remaining: report.remaining,
            bad_move: report.bad_move.as_ref().map(|bad| BadMove {
                number: bad.number,
                line: bad.line.number,
                text: &bad.line.excerpt,
                reason: report.reason(text).unwrap_or_default(),
            }),
            skipped_lines: report.skipped_count,
        }
    }
}

pub fn print_report(report: &Report, text: &Text) -> Outcome {
    print_line(&Verdict::new(report, text))
}

pub fn print_mark(mark: &Mark, text: &Text) -> Outcome {
    let verdict = mark.outcome.as_ref().ok().map(|report| Verdict::new(report, text));
    let error = mark.outcome.as_ref().err().map(|trouble| trouble.localize(text));
    print_line(&Row { file: &mark.name, verdict, error })
}

fn print_line(value: &impl Serialize) -> Outcome {
    print(serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?)
}
