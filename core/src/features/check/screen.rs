//! Checking a list of moves that someone else wrote, pasted or in a file.

use std::io::{self, Cursor, ErrorKind, Read};

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Checker, ListError, MAX_FILE_BYTES, Report};
use crate::boundary::{FieldKeyboard, FigureMap, Frame, Glyph, Input, Stat, Tone};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::storage::transfer;
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::puzzle_setup::{Setup, SetupAction};
use crate::ui::parts::spoken_board;
use crate::ui::{Cx, Destination, FieldText, Links, Running, Screen, Shared, Step, Ui};

/// Pasted text crosses to the shell with each page. This holds 13 disks in sentences.
const MAX_PASTE_BYTES: usize = 300_000;
const SLICE_BYTES: u64 = 256 << 10;

pub struct CheckScreen {
    setup: Setup,
    pasted: FieldText,
    /// The path and name of the file being checked, in place of the pasted text.
    file: Option<(String, String)>,
    state: State,
    /// How many verdicts the user has asked for, each of which is scrolled into view.
    asked: u32,
}

enum State {
    Waiting,
    Checking { job: Running<Progress>, fraction: f64 },
    Done(Result<Report, Trouble>),
}

enum Progress {
    Read(f64),
    Done(Result<Report, Trouble>),
}

enum Trouble {
    List(ListError),
    File(ErrorKind),
    PasteTooLong,
    FileTooLarge,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Setup(SetupAction),
    Paste,
    Check,
    Open,
    Picked,
    Cancel,
}

impl From<SetupAction> for Action {
    fn from(action: SetupAction) -> Self {
        Self::Setup(action)
    }
}

impl Localize for Trouble {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::List(error) => error.localize(text),
            Self::File(kind) => tr!(text, "solve-check-unread", cause = kind.localize(text)),
            Self::PasteTooLong => {
                tr!(text, "solve-check-paste-too-long", kilobytes = MAX_PASTE_BYTES / 1000)
            }
            Self::FileTooLarge => {
                tr!(text, "solve-check-file-too-large", megabytes = MAX_FILE_BYTES >> 20)
            }
        }
    }
}

impl CheckScreen {
    pub fn new(puzzle: Puzzle) -> Self {
        let (setup, pasted) = (Setup::new(puzzle), FieldText::default());
        Self { setup, pasted, file: None, state: State::Waiting, asked: 0 }
    }

    fn check(&mut self, cx: &mut Cx<Action>) {
        let opened: io::Result<(Box<dyn Read + Send>, u64)> = match &self.file {
            Some((path, _)) => transfer::open(path).map(|(file, size)| (Box::new(file) as _, size)),
            None => {
                let text = self.pasted.as_str();
                Ok((Box::new(Cursor::new(text.to_owned())), text.len() as u64))
            }
        };
        self.state = match opened {
            Err(error) => State::Done(Err(Trouble::File(error.kind()))),
            Ok((_, size)) if size > MAX_FILE_BYTES => State::Done(Err(Trouble::FileTooLarge)),
            Ok((list, size)) => {
                let job = cx.start(checking(self.setup.puzzle(), list, size));
                State::Checking { job, fraction: 0.0 }
            }
        };
    }

    /// The board where the list left it.
    fn board(&self) -> Option<Board> {
        let State::Done(Ok(report)) = &self.state else { return None };
        let puzzle = self.setup.puzzle();
        let mut board = Board::new(puzzle.variant(), report.position, Setting::Card);
        board.set_goal(Some(puzzle.goal()));
        Some(board)
    }

    fn verdict(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("verdict");
        ui.reveal("verdict", self.asked);
        if let Some((_, name)) =
            self.file.as_ref().filter(|_| !matches!(self.state, State::Waiting))
        {
            ui.heading(name.clone());
        }
        match &self.state {
            State::Waiting => {}
            State::Checking { fraction, .. } => {
                ui.progress(tr!(text, "solve-check-running"), *fraction);
                ui.buttons(vec![ui.button(tr!(text, "app-cancel"), Action::Cancel).outlined()]);
            }
            State::Done(Err(trouble)) => ui.notice(Tone::Problem, trouble.localize(&text)),
            State::Done(Ok(report)) => {
                let tone = match (report.solved, report.is_legal()) {
                    (true, _) => Tone::Success,
                    (false, true) => Tone::Info,
                    (false, false) => Tone::Problem,
                };
                ui.notice(tone, report.headline(&text));
                report.details(&text).into_iter().for_each(|detail| ui.paragraph(detail));
                ui.stats(vec![
                    Stat::new(text.number(report.moves.into()), tr!(text, "solve-check-moves")),
                    Stat::new(text.number(report.minimum), tr!(text, "solve-check-minimum")),
                ]);
            }
        }
        if let Some(board) = self.board() {
            let (aspect, heights) = board.proportions();
            ui.bleeding_figure("board", tr!(text, "player-board"), aspect, heights);
        }
    }
}

impl Screen for CheckScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, puzzle) = (ui.text, self.setup.puzzle());
        ui.title(tr!(text, "solve-check"));

        ui.card("list");
        ui.paragraph(task(&puzzle, &text));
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

        self.verdict(ui);

        ui.card("puzzle");
        ui.heading(tr!(text, "solve-check-puzzle"));
        self.setup.stepper(ui);
        self.setup.rules_and_fields(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match (action, input) {
            (Action::Setup(action), input) => {
                let was_checked = matches!(self.state, State::Checking { .. } | State::Done(Ok(_)));
                if self.setup.act(action, input) && was_checked {
                    self.check(cx);
                }
            }
            (Action::Paste, input) => {
                self.pasted.typed(input);
                (self.file, self.state) = (None, State::Waiting);
                if self.pasted.as_str().len() > MAX_PASTE_BYTES {
                    self.pasted.set(String::new());
                    self.state = State::Done(Err(Trouble::PasteTooLong));
                }
            }
            (Action::Check, _) => {
                (self.file, self.asked) = (None, self.asked.wrapping_add(1));
                self.check(cx);
            }
            (Action::Open, _) => {
                let puzzle = self.setup.puzzle();
                let way = vec![Destination::Solve(puzzle), Destination::Check(puzzle)];
                cx.pick_file(MAX_FILE_BYTES, Action::Picked, way);
            }
            (Action::Picked, Input::Picked { path, name }) => {
                (self.file, self.asked) = (Some((path, name)), self.asked.wrapping_add(1));
                self.check(cx);
            }
            (Action::Picked | Action::Cancel, _) => self.state = State::Waiting,
        }
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        let State::Checking { job, fraction } = &mut self.state else { return };
        match job.reports().pop() {
            Some(Progress::Read(done)) => *fraction = done,
            Some(Progress::Done(outcome)) => {
                cx.announce(match &outcome {
                    Ok(report) => report.headline(&cx.text),
                    Err(trouble) => trouble.localize(&cx.text),
                });
                self.state = State::Done(outcome);
            }
            None => {}
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.board()?.frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let watched =
            |board: Board| spoken_board::watched(&board, board.goal(), canvas, &links.text);
        self.board().map(watched).unwrap_or_default()
    }
}

/// What the list is checked against, in a sentence.
fn task(puzzle: &Puzzle, text: &Text) -> String {
    let (start, goal, rules) = (puzzle.start(), puzzle.goal(), puzzle.variant().localize(text));
    let (from, to) = match start.tower_peg().zip(goal.tower_peg()) {
        Some((from, to)) => (from.to_string(), to.to_string()),
        None => (start.to_string(), goal.to_string()),
    };
    let size = tr!(text, "play-size", disks = puzzle.disks());
    tr!(text, "solve-check-task", size = size, from = from, to = to, rules = rules)
}

/// The job that feeds a list to the checker, a slice at a time.
fn checking(
    puzzle: Puzzle,
    mut list: impl Read + Send,
    size: u64,
) -> impl FnMut() -> Step<Progress> + Send {
    let (mut unfinished, mut slice, mut read) = (None, Vec::new(), 0);
    move || {
        let mut checker = unfinished.take().unwrap_or_else(|| Checker::new(&puzzle));
        slice.clear();
        if let Err(error) = list.by_ref().take(SLICE_BYTES).read_to_end(&mut slice) {
            return Step::Last(Progress::Done(Err(Trouble::File(error.kind()))));
        }
        read += slice.len() as u64;
        if checker.feed(&slice) && slice.len() as u64 == SLICE_BYTES {
            unfinished = Some(checker);
            return Step::More(Progress::Read(read as f64 / size.max(read) as f64));
        }
        Step::Last(Progress::Done(checker.finish().map_err(Trouble::List)))
    }
}
