//! The Solver: set up any puzzle, then watch, list, export or check its solution.

mod arranging;
mod export;
mod list;
mod list_format;
mod list_pages;
mod list_writer;
mod move_number;

use arranging::ArrangeAction;
use export::ExportScreen;
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Puzzle, Variant};
use list::{ListAction, MoveList};
pub use list_format::Format;
pub use list_writer::ListWriter;
use serde::{Deserialize, Serialize};

use crate::boundary::{FigureMap, Finger, Frame, Glyph, Input, ListRow, Stat, Wake};
use crate::player::{Game, Origin};
use crate::scene::Canvas;
use crate::scene::board::Board;
use crate::text::Message;
use crate::ui::parts::picture::PictureAction;
use crate::ui::parts::puzzle_setup::{Setup, SetupAction};
use crate::ui::parts::{Playback, PlaybackAction, picture, spoken_board};
use crate::ui::{
    Changed, Cx, Destination, Hidden, Key, Layout, Links, Running, Screen, ScreenFlags, Shared,
    Step, Ui,
};
use crate::{msg, tr};

const BOARD: &str = "board";

pub struct SolveScreen {
    setup: Setup,
    playback: Playback,
    list: MoveList,
    /// A solution that needs a search. The player keeps the last one for those few milliseconds.
    solving: Option<Running<Solution>>,
    /// Takes the player's place while a goal is set up by touch.
    goal_board: Option<Board>,
    /// Whether this puzzle came from a game that it now counts as helping.
    helps_game: bool,
    /// Whether the rules and the typed positions are in view.
    all_options: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Setup(SetupAction),
    Arrange(ArrangeAction),
    Playback(PlaybackAction),
    List(ListAction),
    Picture(PictureAction),
    PlayFromHere,
    Export,
    Check,
}

macro_rules! actions_of_parts {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Action {
            fn from(action: $part) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}
actions_of_parts!(
    Setup(SetupAction),
    Arrange(ArrangeAction),
    Playback(PlaybackAction),
    List(ListAction),
    Picture(PictureAction)
);

impl SolveScreen {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            setup: Setup::new(puzzle),
            playback: Playback::new(Solution::new(&puzzle)),
            list: MoveList::default(),
            solving: None,
            goal_board: None,
            helps_game: false,
            all_options: puzzle.variant() != Variant::Classic
                || puzzle.disks() > MAX_PLAYABLE_DISKS,
        }
    }

    /// Follows any change in the set-up with its solution.
    fn solve(&mut self, cx: &mut Cx<Action>) {
        let puzzle = self.setup.puzzle();
        (self.solving, self.helps_game) = (None, false);
        if puzzle.variant() == Variant::FourPegs && puzzle.start().tower_peg().is_none() {
            self.playback.pause();
            self.solving = Some(cx.start(move || Step::Last(Solution::new(&puzzle))));
        } else {
            self.load(Solution::new(&puzzle));
        }
    }

    fn load(&mut self, solution: Solution) {
        self.playback.load(solution);
        self.list.reset();
    }

    fn board(&self) -> &Board {
        self.goal_board.as_ref().unwrap_or(self.playback.board())
    }

    /// Whether the disks are few enough to be handled.
    fn is_playable(&self) -> bool {
        self.board().position().disks() <= MAX_PLAYABLE_DISKS
    }

    fn links_card(&self, ui: &mut Ui<Action>) {
        let link = |icon, title: Message, detail: Message, action: Action| {
            ui.link(icon, ui.text.get(title), ui.text.get(detail), action)
        };
        let check =
            link(Glyph::Check, msg!("solve-check"), msg!("solve-check-detail"), Action::Check);
        let ask = PictureAction::Ask.into();
        let picture =
            link(Glyph::Picture, msg!("picture-title"), msg!("solve-picture-detail"), ask);
        ui.card("links");
        ui.rows(vec![check, ListRow { leads_on: false, ..picture }]);
    }
}

impl Screen for SolveScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "tab-solver"));
        ui.layout(Layout::Split);
        ui.card("board");
        let (aspect, heights) = self.board().proportions();
        ui.bleeding_figure(BOARD, tr!(text, "player-board"), aspect, heights);
        if self.goal_board.is_some() {
            return Self::goal_card(ui);
        }

        ui.card("playback");
        let moves = self.playback.solution().len();
        if self.playback.is_long() {
            let length = Stat::new(text.number(moves), tr!(text, "solve-length-label"));
            ui.stats(vec![Stat { prominent: true, ..length }]);
        } else {
            ui.heading(tr!(text, "solve-length", moves = moves));
        }
        self.playback.controls(ui);
        if self.is_playable() {
            let play = ui.button(tr!(text, "solve-play-from-here"), Action::PlayFromHere);
            let unfinished = self.playback.next_move().is_some();
            ui.buttons(vec![play.icon(Glyph::Tower).outlined().enabled(unfinished)]);
        }

        self.setup_card(ui);
        self.list.card(&self.playback, ui);
        self.links_card(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (puzzle, position) = (self.setup.puzzle(), self.playback.board().position());
        match action {
            Action::Setup(action) => {
                if self.setup.act(action, input) {
                    self.solve(cx);
                }
            }
            Action::Arrange(action) => self.arrange(action, &input, cx),
            Action::Playback(_) | Action::List(_) | Action::Export if self.solving.is_some() => {}
            Action::Playback(action) => {
                self.list.follow();
                self.playback.act(action, &input, cx);
            }
            Action::List(action) => self.list.act(action, input, &mut self.playback, cx),
            Action::Picture(action) => {
                self.playback.pause();
                picture::act(action, puzzle.variant(), position, puzzle.goal(), cx);
            }
            Action::PlayFromHere => {
                let rest = puzzle.with_start(position).ok();
                if let Some(game) = rest.and_then(|rest| Game::new(rest, Origin::Free)) {
                    cx.play(game);
                }
            }
            Action::Export => {
                cx.push(ExportScreen::new(self.playback.solution().clone(), cx.shared))
            }
            Action::Check => cx.go(Destination::Check(puzzle)),
        }
    }

    fn hidden(&mut self, _: Hidden, cx: &mut Cx<Action>) {
        self.playback.pause();
        self.board_mut().put_back(cx.now);
    }

    fn wake(&self, _: &Shared) -> Wake {
        self.playback.wake()
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        self.playback.tick(cx)
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        if let Some(solution) = self.solving.as_ref().and_then(|job| job.reports().pop()) {
            self.solving = None;
            self.load(solution);
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.board().frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let (board, text) = (self.board(), &links.text);
        if self.is_playable() {
            let choose = |peg: Peg| links.token(ArrangeAction::Choose(peg));
            spoken_board::playable(board, board.goal(), canvas, text, choose)
        } else {
            spoken_board::watched(board, board.goal(), canvas, text)
        }
    }

    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        self.handle(|board| board.touch(finger, canvas), cx)
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Action>) {
        if key.character == Key::ESCAPE {
            self.board_mut().put_back(cx.now);
        } else if let Some(peg) = key.peg() {
            self.act(ArrangeAction::Choose(peg).into(), Input::Press, cx);
        } else if let Some(action) =
            self.playback.action_for(key).filter(|_| self.goal_board.is_none())
        {
            self.act(action.into(), Input::Press, cx);
        }
    }

    fn flags(&self) -> ScreenFlags {
        self.playback.flags()
    }
}
