//! The participant's pages. None shows a result, a code or how many trials are left.

use hanoi_puzzle::Variant;

use super::Action;
use super::run::Run;
use super::stage::Phase;
use crate::boundary::{Glyph, ListRow, Stat};
use crate::features::assessment::model::{Aid, Attempt, Outcome, PRACTICE, Sitting, Trial};
use crate::text::{Message, Text, stopwatch};
use crate::ui::parts::spoken_board;
use crate::ui::{Layout, Ui};
use crate::{msg, tr};

pub const BOARD: &str = "board";
const PICTURE: &str = "picture";

/// Why no board is in view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rest {
    Instructions,
    Paused,
    CannotRecord,
    After(Outcome),
    Over,
}

impl Rest {
    pub fn of(run: &Run) -> Self {
        let sitting = run.sitting();
        match sitting.attempts().last().map(Attempt::outcome) {
            _ if sitting.ending().is_some() => Self::Over,
            _ if run.cannot_record() => Self::CannotRecord,
            None => Self::Instructions,
            Some(None) => Self::Paused,
            Some(Some(outcome)) => Self::After(outcome),
        }
    }
}

pub fn page(run: &Run, ui: &mut Ui<Action>) {
    let (text, sitting) = (ui.text, run.sitting());
    if let Some((phase, task)) = run.phase() {
        return board(run, phase, task, ui);
    }
    let (headline, detail, button) = match Rest::of(run) {
        Rest::Instructions => return instructions(sitting, ui),
        Rest::Paused => (
            msg!("sitting-paused"),
            tr!(text, "sitting-paused-detail"),
            Some(msg!("sitting-continue")),
        ),
        Rest::CannotRecord => (
            msg!("sitting-paused"),
            tr!(text, "sitting-cannot-record"),
            Some(msg!("sitting-continue")),
        ),
        Rest::Over => (msg!("sitting-thanks"), tr!(text, "sitting-thanks-detail"), None),
        Rest::After(Outcome::Solved) => {
            (msg!("sitting-solved"), what_is_next(sitting, &text), Some(msg!("sitting-ready")))
        }
        Rest::After(Outcome::MoveLimit) => {
            (msg!("sitting-move-limit"), what_is_next(sitting, &text), Some(msg!("sitting-ready")))
        }
        Rest::After(Outcome::TimeLimit) => {
            (msg!("sitting-time-limit"), what_is_next(sitting, &text), Some(msg!("sitting-ready")))
        }
        Rest::After(Outcome::Skipped | Outcome::Left) => {
            (msg!("sitting-skipped"), what_is_next(sitting, &text), Some(msg!("sitting-ready")))
        }
    };
    ui.title(text.get(headline));
    ui.plain("picture");
    // Low enough to leave the button in view on a phone that lies on its side.
    ui.figure(PICTURE, text.get(headline), 2.0, 104.0..=124.0);
    ui.plain("words");
    ui.display(detail);
    ui.plain("button");
    if let Some(label) = button {
        ui.buttons(vec![ui.button(text.get(label), Action::Continue).primary()]);
    }
}

fn instructions(sitting: &Sitting, ui: &mut Ui<Action>) {
    let (text, trials) = (ui.text, &sitting.header.protocol.trials);
    let from_memory = trials.iter().any(|trial| trial.preview_ms.is_some());
    let limited = trials.iter().any(|trial| trial.move_limit.or(trial.time_limit_ms).is_some());
    let lines = [
        msg!("sitting-task"),
        msg!("sitting-rule-one"),
        msg!("sitting-rule-size"),
        msg!("sitting-plan"),
    ]
    .into_iter()
    .chain(from_memory.then_some(msg!("sitting-memory")))
    .chain(limited.then_some(msg!("sitting-limits")))
    .chain(trials.iter().any(|trial| trial.allow_undo).then_some(msg!("sitting-undo")))
    .chain(trials.iter().any(|trial| trial.allow_hint).then_some(msg!("sitting-hint")));
    let row = |(line, number): (Message, u8)| ListRow {
        lead: number.to_string(),
        title: text.get(line),
        ..ListRow::default()
    };
    ui.title(tr!(text, "sitting-instructions"));
    ui.plain("picture");
    ui.figure(PICTURE, tr!(text, "sitting-rule-size"), 2.4, 150.0..=240.0);
    ui.card("words");
    ui.rows(lines.zip(1..).map(row).collect());
    ui.plain("button");
    ui.buttons(vec![ui.button(tr!(text, "sitting-practise"), Action::Continue).primary()]);
}

fn what_is_next(sitting: &Sitting, text: &Text) -> String {
    let (trial, attempt) = sitting.upcoming();
    let next = text.get(match (trial, attempt) {
        (_, 2..) => msg!("sitting-next-attempt"),
        (1, _) => msg!("sitting-next-first"),
        _ => msg!("sitting-next-trial"),
    });
    match sitting.header.trial(trial).and_then(|task| task.preview_ms) {
        Some(_) => format!("{next} {}", tr!(text, "sitting-next-memory")),
        None => next,
    }
}

fn board(run: &Run, phase: Phase, task: Trial, ui: &mut Ui<Action>) {
    let (text, sitting) = (ui.text, run.sitting());
    ui.title(tr!(text, "app-name"));
    let description = match phase {
        Phase::Preview => spoken_goal(task, &text),
        _ => tr!(text, "app-name"),
    };
    ui.layout(Layout::Stage { figure: ui.address(BOARD), description });

    ui.plain("under");
    if run.attempt().map_or(sitting.upcoming().0, |attempt| attempt.trial) == PRACTICE {
        ui.display(tr!(text, "assess-practice"));
    }
    if phase == Phase::Preview {
        return;
    }
    let moves = run.attempt().map_or(0, |attempt| attempt.measures().moves);
    let moves = task
        .show_moves
        .then(|| Stat::new(text.number(moves.into()), tr!(text, "assess-column-moves")));
    let clock = task
        .show_clock
        .then(|| Stat::new(stopwatch(run.time(ui.shared.now)), tr!(text, "assess-clock")));
    if moves.is_some() || clock.is_some() {
        ui.stats(moves.into_iter().chain(clock).collect());
    }
    let button = |aid| {
        let (label, icon) = match aid {
            Aid::Undo => (msg!("play-undo"), Glyph::Undo),
            Aid::Hint => (msg!("play-hint"), Glyph::Hint),
        };
        // This page is made before the first frame, which is what begins the attempt.
        let usable =
            run.attempt().map_or(aid == Aid::Hint, |attempt| attempt.aided_move(aid).is_some());
        ui.button(text.get(label), Action::Aid(aid)).icon(icon).enabled(usable)
    };
    let buttons = Vec::from_iter(Aid::ALL.into_iter().filter(|&aid| task.allows(aid)).map(button));
    if !buttons.is_empty() {
        ui.buttons(buttons);
    }
}

fn spoken_goal(task: Trial, text: &Text) -> String {
    let peg = |&peg| {
        tr!(
            text,
            "spoken-peg",
            peg = peg,
            holds = spoken_board::contents(&task.puzzle.goal(), peg, text)
        )
    };
    tr!(
        text,
        "sitting-spoken-goal",
        pegs = Vec::from_iter(Variant::Classic.pegs().iter().map(peg)).join(". ")
    )
}
