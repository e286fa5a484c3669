//! The participant's pages. None shows a result or a code.

use hanoi_puzzle::Variant;

use super::Action;
use super::run::Run;
use super::stage::Phase;
use crate::boundary::{BlockKind, Glyph, ListRow, Stat};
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
    PracticeFailed,
    After(Outcome),
    Over,
}

impl Rest {
    pub fn of(run: &Run) -> Self {
        let sitting = run.sitting();
        match sitting.attempts().last().map(Attempt::outcome) {
            _ if sitting.ending().is_some() => Self::Over,
            _ if run.cannot_record() => Self::CannotRecord,
            _ if sitting.needs_examiner() => Self::PracticeFailed,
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
        Rest::PracticeFailed => {
            (msg!("sitting-call-examiner"), tr!(text, "sitting-call-examiner-detail"), None)
        }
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
    if Rest::of(run) == Rest::PracticeFailed {
        ui.muted(tr!(text, "sitting-practice-failed"));
    }
    ui.plain("button");
    if let Some(label) = button {
        ui.buttons(vec![ui.button(text.get(label), Action::Continue).primary()]);
    }
}

fn instructions(sitting: &Sitting, ui: &mut Ui<Action>) {
    let (text, protocol) = (ui.text, &sitting.header.protocol);
    let any = |has: fn(&Trial) -> bool| protocol.trials.iter().any(has);
    let usual = [
        (true, msg!("sitting-task")),
        (true, msg!("sitting-rule-one")),
        (true, msg!("sitting-rule-size")),
        (true, msg!("sitting-plan")),
        (any(|it| it.count_violations), msg!("sitting-violations")),
        (any(|it| it.preview_ms.is_some()), msg!("sitting-memory")),
        (any(|it| it.move_limit.or(it.time_limit_ms).is_some()), msg!("sitting-limits")),
        (protocol.has_pass_rule(), msg!("sitting-repeats")),
        (any(|it| it.allow_undo), msg!("sitting-undo")),
        (any(|it| it.allow_hint), msg!("sitting-hint")),
    ];
    let row = |((_, line), number): ((bool, Message), u8)| ListRow {
        lead: number.to_string(),
        title: text.get(line),
        ..ListRow::default()
    };
    ui.title(tr!(text, "sitting-instructions"));
    ui.plain("picture");
    ui.figure(PICTURE, tr!(text, "sitting-rule-size"), 2.4, 150.0..=240.0);
    ui.card("words");
    match protocol.instructions.as_str() {
        "" => {
            ui.rows(usual.into_iter().filter(|(applies, _)| *applies).zip(1..).map(row).collect())
        }
        own => own.lines().for_each(|line| ui.paragraph(line.to_owned())),
    }
    ui.plain("button");
    let start = if sitting.header.practices().is_empty() {
        msg!("sitting-ready")
    } else {
        msg!("sitting-practise")
    };
    ui.buttons(vec![ui.button(text.get(start), Action::Continue).primary()]);
}

fn what_is_next(sitting: &Sitting, text: &Text) -> String {
    let (next, last) = (sitting.upcoming(), sitting.attempts().last());
    let words = text.get(match last.filter(|last| last.turn.step == next.step) {
        Some(last) if last.streak() > 0 => msg!("sitting-next-once-more"),
        Some(last) if last.is_solved() => msg!("sitting-next-fewer"),
        Some(_) => msg!("sitting-next-attempt"),
        None if next.trial == PRACTICE => msg!("sitting-next-practice"),
        None if next.trial == 1 => msg!("sitting-next-first"),
        None => msg!("sitting-next-trial"),
    });
    match sitting.header.task(next.step).and_then(|task| task.preview_ms) {
        Some(_) => format!("{words} {}", tr!(text, "sitting-next-memory")),
        None => words,
    }
}

fn board(run: &Run, phase: Phase, task: &Trial, ui: &mut Ui<Action>) {
    let (text, sitting) = (ui.text, run.sitting());
    ui.title(tr!(text, "app-name"));
    let description = match phase {
        Phase::Preview => spoken_goal(task, &text),
        _ => tr!(text, "app-name"),
    };
    ui.layout(Layout::Stage { figure: ui.address(BOARD), description });

    ui.plain("under");
    let trial = run.attempt().map_or_else(|| sitting.upcoming(), |attempt| attempt.turn).trial;
    if trial == PRACTICE {
        ui.display(tr!(text, "assess-practice"));
    }
    if phase == Phase::Preview {
        return;
    }
    let moves = run.attempt().map_or(0, |attempt| attempt.measures().counted_moves);
    let progress =
        tr!(text, "assess-out-of", part = trial, whole = sitting.header.protocol.trials.len());
    let shown = [
        (task.show_progress, progress, msg!("sitting-progress")),
        (task.show_moves, text.number(moves.into()), msg!("assess-column-moves")),
        (task.show_minimum, text.number(task.minimum().into()), msg!("assess-column-minimum")),
        (task.show_clock, stopwatch(run.time(ui.shared.now)), msg!("assess-clock")),
    ];
    let stats = shown
        .into_iter()
        .filter(|stat| stat.0)
        .map(|(_, value, label)| Stat::new(value, text.get(label)));
    if let stats @ [_, ..] = &Vec::from_iter(stats)[..] {
        ui.block(BlockKind::Counters {
            stats: stats.to_vec(),
            inline: ui.shared.window.is_sideways(),
        });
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

fn spoken_goal(task: &Trial, text: &Text) -> String {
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
