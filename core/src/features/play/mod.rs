//! The game's screen.

mod arrangement;
mod banner;
mod coach;
mod hint;
mod keys;
mod menu;
mod moves;
mod victory;
mod view;

use banner::Remark;
use hanoi_puzzle::{Peg, Puzzle};
use menu::MenuAction;
use serde::{Deserialize, Serialize};
pub use view::GameView;

use crate::boundary::{FigureMap, Finger, Frame, Input, TouchPhase, Wake};
use crate::player::{Game, GameAction, Origin};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::tr;
use crate::ui::parts::picture::PictureAction;
use crate::ui::parts::{Metronome, picture, spoken_board};
use crate::ui::{Changed, Cx, Hidden, Key, Links, Screen, ScreenFlags, Shared, Ui};

pub struct Play {
    /// The game that `board` shows.
    serial: u64,
    board: Board,
    remark: Option<Remark>,
    auto: Metronome,
    /// Absent if the game was won before this launch.
    won_at_ms: Option<u64>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Action {
    Choose(Peg),
    Fewer,
    More,
    Restart,
    Undo,
    Redo,
    Hint,
    Step,
    Auto,
    Speed,
    DismissRemark,
    Menu(MenuAction),
    Picture(PictureAction),
}

impl From<PictureAction> for Action {
    fn from(action: PictureAction) -> Self {
        Self::Picture(action)
    }
}

impl Play {
    pub fn new(shared: &Shared) -> Self {
        let game = shared.player.games.current();
        let mut board = Board::new(game.puzzle().variant(), game.position(), Setting::Scenery);
        board.set_goal(Some(game.puzzle().goal()));
        Self {
            serial: shared.player.games.serial(),
            board,
            remark: None,
            auto: Metronome::default(),
            won_at_ms: None,
        }
    }

    /// The peg whose top disk is in the player's hand.
    pub fn held_peg(&self) -> Option<Peg> {
        self.board.held()
    }

    /// Catches up with a game that was put into play, here or by another screen.
    fn follow_game(&mut self, cx: &mut Cx<Action>) {
        if self.serial != cx.shared.player.games.serial() {
            self.auto.stop();
            *self = Self { auto: self.auto.clone(), ..Self::new(cx.shared) };
            cx.announce(view::task(cx.shared.player.games.current(), &cx.text));
        }
        if !cx.shared.player.games.current().is_untouched() {
            cx.shared.player.games.start_clock(cx.now);
        }
    }

    fn begin(&mut self, puzzle: Puzzle, origin: Origin, cx: &mut Cx<Action>) {
        if Game::new(puzzle, origin).is_some_and(|game| cx.begin(game)) {
            self.follow_game(cx);
            self.remark = cx.shared.player.games.displaced().map(|_| Remark::WayBack);
        }
    }

    fn resize(&mut self, by: i8, cx: &mut Cx<Action>) {
        let puzzle = cx.shared.player.games.current().puzzle();
        if let Some(disks) = puzzle.disks().checked_add_signed(by).filter(|&disks| disks > 0) {
            self.begin(Puzzle::tower(puzzle.variant(), disks), Origin::Free, cx);
        }
    }

    fn undo(&mut self, cx: &mut Cx<Action>) {
        match cx.shared.player.games.displaced() {
            Some(number) => {
                cx.shared.player.games.bring_back(number, cx.now);
                self.follow_game(cx);
            }
            None => self.retrace(GameAction::Undo, cx),
        }
    }
}

impl Screen for Play {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        arrangement::arrange(self.view(ui), ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let was_solving = self.auto.is_running();
        if !matches!(action, Action::Speed | Action::DismissRemark) {
            self.auto.stop();
        }
        let game = cx.shared.player.games.current();
        match action {
            Action::Choose(peg) => self.choose(peg, cx),
            Action::Fewer => self.resize(-1, cx),
            Action::More => self.resize(1, cx),
            Action::Restart => self.begin(game.puzzle(), game.origin(), cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.retrace(GameAction::Redo, cx),
            Action::Hint => self.hint(cx),
            Action::Step => self.step(cx),
            Action::Auto if was_solving => {}
            Action::Auto => self.start_solving(cx),
            Action::Speed => self.auto.slide(&input, cx.now),
            Action::DismissRemark => self.set_remark(Some(Remark::Dismissed)),
            Action::Menu(action) => self.menu_action(action, cx),
            Action::Picture(action) => picture::act(
                action,
                game.puzzle().variant(),
                game.position(),
                game.puzzle().goal(),
                cx,
            ),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.follow_game(cx);
    }

    fn hidden(&mut self, _: Hidden, cx: &mut Cx<Action>) {
        self.auto.stop();
        self.board.put_back(cx.now);
        cx.shared.player.games.stop_clock(cx.now);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        if !(shared.settings().clock && shared.player.games.clock_runs()) {
            return self.auto.wake();
        }
        let next_second =
            shared.now.saturating_add(1000 - shared.player.games.elapsed_ms(shared.now) % 1000);
        self.auto.wake().min(Wake::At { uptime_ms: next_second })
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        if self.solve_what_is_due(cx) { Changed::Everything } else { Changed::Words }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.board.frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let game = links.shared.player.games.current();
        let goal = Some(game.puzzle().goal());
        if game.is_won() {
            return spoken_board::watched(&self.board, goal, canvas, &links.text);
        }
        spoken_board::playable(&self.board, goal, canvas, &links.text, |peg| {
            links.token(Action::Choose(peg))
        })
    }

    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        if cx.shared.player.games.current().is_won() {
            return Changed::Nothing;
        }
        // A touch on a board that is solving itself only stops it.
        if self.auto.is_running() && finger.phase == TouchPhase::Down {
            self.auto.stop();
            return Changed::Everything;
        }
        match self.board.touch(finger, canvas) {
            Some(gesture) => {
                self.answer(gesture, cx);
                Changed::Everything
            }
            None => Changed::Figures,
        }
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Action>) {
        if key.character == Key::ESCAPE {
            self.auto.stop();
            self.board.put_back(cx.now);
            self.set_remark(None);
        } else if let Some(action) = keys::action(key) {
            self.act(action, Input::Press, cx);
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { keep_screen_on: self.auto.is_running(), ..ScreenFlags::default() }
    }
}
