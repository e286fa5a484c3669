//! Checking lists of moves that others wrote: one pasted, or a class's files.

use std::path::Path;
use std::sync::Arc;

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use super::{Instead, MAX_FILE_BYTES, Mark, Marking, Source, Task, Trouble, summary, write_csv};
use crate::boundary::{FieldKeyboard, FigureMap, Frame, Glyph, Input, ListRow, PickedFile, Tone};
use crate::scene::Canvas;
use crate::storage::fs;
use crate::text::{Text, spreadsheet};
use crate::ui::parts::export::{Export, ExportAction, Progress};
use crate::ui::parts::pager::{pager, window};
use crate::ui::parts::puzzle_setup::{Setup, SetupAction};
use crate::ui::{Cx, Destination, FieldText, Links, Running, Screen, Shared, Step, Ui};
use crate::{msg, tr};

/// Pasted text crosses to the shell with each page. This holds 13 disks in sentences.
const MAX_PASTE_BYTES: usize = 300_000;
const ROWS_SHOWN: usize = 50;
/// A step also ends after one slice of a long list.
const LISTS_A_STEP: usize = 20;

pub struct CheckScreen {
    setup: Setup,
    any_peg: bool,
    pasted: FieldText,
    /// They are checked in place of the pasted text.
    files: Vec<PickedFile>,
    state: State,
    /// How many verdicts the user has asked for, each of which is scrolled into view.
    asked: u32,
}

enum State {
    Waiting,
    PasteTooLong,
    Checking { job: Running<Advance>, fraction: f64 },
    One(Box<Verdict>),
    Class { marks: Arc<[Mark]>, first_shown: usize, export: Export },
}

enum Advance {
    Read(f64),
    Done(Vec<Mark>),
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Setup(SetupAction),
    AnyPeg,
    AcceptAnyPeg,
    Paste,
    Check,
    Open,
    Picked,
    Cancel,
    Row(usize),
    Turn(usize),
    Export(ExportAction),
}

impl From<SetupAction> for Action {
    fn from(action: SetupAction) -> Self {
        Self::Setup(action)
    }
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

impl CheckScreen {
    pub fn new(puzzle: Puzzle) -> Self {
        let (setup, pasted) = (Setup::new(puzzle), FieldText::default());
        Self { setup, any_peg: false, pasted, files: Vec::new(), state: State::Waiting, asked: 0 }
    }

    /// Each file is a list or a zip of lists. With none, it checks the pasted text.
    fn take_in(&mut self, mut files: Vec<PickedFile>, cx: &mut Cx<Action>) {
        files.sort_by_cached_key(|file| file.name.to_lowercase());
        (self.files, self.asked) = (files, self.asked.wrapping_add(1));
        self.check(cx);
    }

    fn task(&self) -> Task {
        Task { puzzle: self.setup.puzzle(), any_peg: self.any_peg }
    }

    fn check(&mut self, cx: &mut Cx<Action>) {
        let (task, files, pasted) =
            (self.task(), self.files.clone(), self.pasted.as_str().to_owned());
        let (mut marking, mut marks) = (None, Vec::new());
        let job = cx.start(move || {
            let marking =
                marking.get_or_insert_with(|| Marking::new(task, sources(&files, &pasted)));
            marks.extend(std::iter::from_fn(|| marking.step()).take(LISTS_A_STEP));
            match marking.is_done() {
                true => Step::Last(Advance::Done(std::mem::take(&mut marks))),
                false => Step::More(Advance::Read(marking.fraction())),
            }
        });
        self.state = State::Checking { job, fraction: 0.0 };
    }

    /// Keeps the verdict true to a task that has changed.
    fn check_again(&mut self, cx: &mut Cx<Action>) {
        if !matches!(self.state, State::Waiting | State::PasteTooLong) {
            self.check(cx);
        }
    }

    fn outcome(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("verdict");
        ui.reveal("verdict", self.asked);
        match &self.state {
            State::Waiting => {}
            State::PasteTooLong => {
                let kilobytes = MAX_PASTE_BYTES / 1000;
                ui.notice(
                    Tone::Problem,
                    tr!(text, "solve-check-paste-too-long", kilobytes = kilobytes),
                );
            }
            State::Checking { fraction, .. } => {
                ui.progress(tr!(text, "solve-check-running"), *fraction);
                ui.buttons(vec![ui.button(tr!(text, "app-cancel"), Action::Cancel).outlined()]);
            }
            State::One(verdict) => {
                if !verdict.mark.name.is_empty() {
                    ui.heading(verdict.mark.title());
                }
                verdict.show_headline(ui);
                offer_any_peg(std::slice::from_ref(&verdict.mark), ui);
                verdict.show_details(ui);
            }
            State::Class { marks, first_shown, export } => {
                ui.heading(summary(marks, &text));
                offer_any_peg(marks, ui);
                let shown = window(*first_shown, ROWS_SHOWN, marks.len());
                ui.rows(shown.clone().map(|index| row(&marks[index], index, ui)).collect());
                pager(shown, ROWS_SHOWN, marks.len(), Action::Turn, ui);
                ui.card("export");
                ui.heading(tr!(text, "solve-check-export"));
                export.show(msg!("solve-check-exported"), true, ui);
            }
        }
    }
}

impl Screen for CheckScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "solve-check"));

        ui.card("list");
        ui.paragraph(task(self.task(), &text));
        let (label, help) = (tr!(text, "solve-check-field"), tr!(text, "solve-check-help"));
        ui.field(label, &self.pasted, FieldKeyboard::Lines, Ok(help), Action::Paste, None);
        let (ready, has_text) =
            (!self.setup.is_mistyped(), !self.pasted.as_str().trim().is_empty());
        let open = ui.button(tr!(text, "solve-check-open"), Action::Open).icon(Glyph::Open);
        let check = ui.button(tr!(text, "solve-check-run"), Action::Check).icon(Glyph::Check);
        ui.buttons(vec![
            open.outlined().enabled(ready),
            check.primary().enabled(ready && has_text),
        ]);

        self.outcome(ui);

        ui.card("puzzle");
        ui.heading(tr!(text, "solve-check-puzzle"));
        self.setup.stepper(ui);
        self.setup.rules_and_fields(ui);
        let (label, detail) =
            (tr!(text, "solve-check-any-peg"), tr!(text, "solve-check-any-peg-detail"));
        ui.toggle(label, detail, self.any_peg, Action::AnyPeg);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match (action, input, &mut self.state) {
            (Action::Setup(action), input, _) => {
                let has_changed = self.setup.act(action, input);
                if has_changed {
                    self.check_again(cx);
                }
            }
            (action @ (Action::AnyPeg | Action::AcceptAnyPeg), input, _) => {
                self.any_peg = input.is_on() || matches!(action, Action::AcceptAnyPeg);
                self.check_again(cx);
            }
            (Action::Paste, input, _) => {
                self.pasted.typed(input);
                self.state = State::Waiting;
                if self.pasted.as_str().len() > MAX_PASTE_BYTES {
                    self.pasted.set(String::new());
                    self.state = State::PasteTooLong;
                }
            }
            (Action::Check, ..) => self.take_in(Vec::new(), cx),
            (Action::Open, ..) => {
                let way = vec![Destination::Check(self.setup.puzzle())];
                cx.pick_files(MAX_FILE_BYTES, Action::Picked, way);
            }
            (Action::Picked, Input::Picked { files }, _) => self.take_in(files, cx),
            (Action::Cancel, _, State::Checking { .. }) => self.state = State::Waiting,
            (Action::Row(index), _, State::Class { marks, .. }) => {
                if let Some(mark) = marks.get(index).cloned() {
                    cx.push(Verdict { mark, variant: self.setup.puzzle().variant() });
                }
            }
            (Action::Turn(first), _, State::Class { first_shown, .. }) => *first_shown = first,
            (Action::Export(action), input, State::Class { marks, export, .. }) => {
                export.act(action, &input, cx, |cx| {
                    let separator = spreadsheet::separator(cx.text.language());
                    let (store, marks) = (cx.shared.store.clone(), marks.clone());
                    move || {
                        let mut file = store.draft("hanoi-class.csv", "text/csv")?;
                        write_csv(&marks, separator, &mut file)?;
                        Ok(Progress::Whole(vec![file]))
                    }
                });
            }
            _ => {}
        }
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        match &mut self.state {
            State::Class { export, .. } => drop(export.job_advanced(cx)),
            State::Checking { job, fraction } => match job.reports().pop() {
                Some(Advance::Read(done)) => *fraction = done,
                Some(Advance::Done(mut marks)) if marks.len() == 1 => {
                    let verdict =
                        Verdict { mark: marks.remove(0), variant: self.setup.puzzle().variant() };
                    cx.announce(verdict.headline(&cx.text));
                    self.state = State::One(Box::new(verdict));
                }
                Some(Advance::Done(marks)) => {
                    cx.announce(summary(&marks, &cx.text));
                    self.state = State::Class {
                        marks: marks.into(),
                        first_shown: 0,
                        export: Export::default(),
                    };
                }
                None => {}
            },
            _ => {}
        }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let State::One(verdict) = &self.state else { return None };
        verdict.frame(figure, canvas, shared)
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let State::One(verdict) = &self.state else { return FigureMap::default() };
        verdict.spoken_board(canvas, &links.text)
    }
}

fn sources(files: &[PickedFile], pasted: &str) -> Vec<Source> {
    let sizes = files.iter().flat_map(|file| fs::size(Path::new(&file.path)));
    let lists =
        |file: &PickedFile| Source::all_in(Path::new(&file.path), &file.name, files.len() == 1);
    match files {
        [] => vec![Source::pasted(pasted)],
        // The shell stops copying past the limit, so any of them may be cut short.
        _ if sizes.sum::<u64>() > MAX_FILE_BYTES => {
            vec![Source::refused("", Trouble::FileTooLarge)]
        }
        _ => files.iter().flat_map(lists).collect(),
    }
}

fn offer_any_peg(marks: &[Mark], ui: &mut Ui<Action>) {
    let mut reports = marks.iter().flat_map(|mark| &mark.outcome);
    if reports.any(|report| matches!(report.instead, Some(Instead::Peg { .. }))) {
        ui.buttons(vec![ui.button(tr!(ui.text, "solve-check-accept-any"), Action::AcceptAnyPeg)]);
    }
}

fn row(mark: &Mark, index: usize, ui: &Ui<Action>) -> ListRow {
    let (text, [moves, excess, bad_move]) = (ui.text, mark.counts());
    let facts = [
        Some(mark.verdict(&text)),
        moves.map(|moves| tr!(text, "solve-check-row-moves", moves = moves)),
        excess.map(|excess| tr!(text, "solve-check-row-excess", excess = excess)),
        bad_move.map(|number| tr!(text, "solve-check-row-bad", number = number)),
    ];
    let icon = match &mark.outcome {
        Ok(report) if report.solved => Glyph::Check,
        Ok(_) => Glyph::Close,
        Err(_) => Glyph::Warning,
    };
    let detail = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    ListRow {
        success: icon == Glyph::Check,
        ..ui.link(icon, mark.title(), detail, Action::Row(index))
    }
}

/// What the list is checked against, in a sentence.
fn task(Task { puzzle, any_peg }: Task, text: &Text) -> String {
    let (start, goal, rules) = (puzzle.start(), puzzle.goal(), puzzle.variant().id());
    let (from, to) = match start.tower_peg().zip(goal.tower_peg()) {
        Some((from, to)) => (from.to_string(), to.to_string()),
        None => (start.to_string(), goal.to_string()),
    };
    let to = if any_peg { tr!(text, "solve-check-task-any") } else { to };
    let size = tr!(text, "play-size", disks = puzzle.disks());
    tr!(text, "solve-check-task", size = size, from = from, to = to, rules = rules)
}
