//! The game's screen.

mod arrangement;
mod banner;
mod ceremony;
mod hint;
mod keys;
mod menu;
mod moves;
mod share;
mod tutorial;
mod victory;
mod view;

use banner::Remark;
use ceremony::Ceremony;
use hanoi_puzzle::{Peg, Position, Puzzle};
use menu::MenuAction;
use serde::{Deserialize, Serialize};
use tutorial::Tutorial;
pub use view::GameView;

use crate::boundary::{Area, FigureMap, Finger, Frame, Input, TouchPhase, Wake};
use crate::player::journey::CHAPTER_LENGTH;
use crate::player::{Game, GameAction, Origin};
use crate::scene::board::{Board, Margins, Setting};
use crate::scene::{Canvas, art};
use crate::tr;
use crate::ui::drawing::Finish;
use crate::ui::parts::picture::PictureAction;
use crate::ui::parts::{Metronome, picture, spoken_board};
use crate::ui::{
    Changed, Cx, Drawing, Hidden, Key, Links, Running, Screen, ScreenFlags, Shared, Ui,
};

/// The names of its figures.
const BOARD: &str = "board";
const PROGRESS: &str = "progress";
const CEREMONY: &str = "ceremony";

pub struct Play {
    /// The game that `board` shows.
    serial: (u32, u64),
    board: Board,
    remark: Option<Remark>,
    /// Asking again there is the same hint.
    hinted_at: Option<Position>,
    auto: Metronome,
    /// The disks are hidden, and the clock is stopped.
    paused: bool,
    /// When the last disk lands. Absent if the game was won before this launch.
    won_at_ms: Option<u64>,
    ceremony: Option<Ceremony>,
    tutorial: Option<Tutorial>,
    sharing: Option<Running<Vec<bool>>>,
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
    Pause,
    Resume,
    Share,
    SkipTutorial,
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
        let chapter =
            if let Origin::Level(level) = game.origin() { level / CHAPTER_LENGTH } else { 0 };
        let mut play = Self {
            serial: shared.player.game_serial(),
            board: Board::new(game.puzzle().variant(), game.position(), Setting::Scenery(chapter)),
            remark: None,
            hinted_at: None,
            auto: Metronome::default(),
            paused: false,
            won_at_ms: None,
            ceremony: Ceremony::after(&shared.player, None),
            tutorial: None,
            sharing: None,
        };
        play.dress_board(shared);
        play
    }

    /// The peg whose top disk is in the player's hand.
    pub fn held_peg(&self) -> Option<Peg> {
        self.board.held()
    }

    /// Catches up with a game that was put into play, here or by another screen.
    fn follow_game(&mut self, cx: &mut Cx<Action>) {
        if self.serial != cx.shared.player.game_serial() {
            self.auto.stop();
            *self = Self {
                auto: self.auto.clone(),
                tutorial: self.tutorial.take(),
                ..Self::new(cx.shared)
            };
            cx.announce(view::task(cx.shared.player.games.current(), &cx.text));
        }
        if matches!(self.remark, Some(Remark::Hint(_))) && !Self::may_help(cx.shared) {
            self.set_remark(None);
        }
        self.dress_board(cx.shared);
        self.demonstrate_soon(cx.now);
        if !cx.shared.player.games.current().is_untouched() && !self.paused {
            cx.shared.player.games.start_clock(cx.now);
        }
    }

    /// Follows a change in whether the game is won, or is the tutorial.
    fn dress_board(&mut self, shared: &Shared) {
        let (game, learning) = (shared.player.games.current(), shared.player.is_in_tutorial());
        self.tutorial = learning.then(|| self.tutorial.take().unwrap_or_default());
        // A picture that is matched gives its room to the stars.
        let goal =
            Some(game.puzzle().goal()).filter(|it| it.tower_peg().is_some() || !game.is_won());
        self.board.set_goal(goal);
        self.board.set_margins(Margins { sky: game.is_won(), tutorial: learning });
        self.board.set_demo(None);
    }

    fn pause(&mut self, cx: &mut Cx<Action>) {
        if cx.shared.player.games.clock_runs() {
            self.hidden(Hidden::Covered, cx);
            self.set_remark(Some(Remark::Dismissed));
            self.paused = true;
            cx.announce(tr!(cx.text, "play-paused"));
        }
    }

    /// What lies over the board's sky, or takes the place of its disks.
    fn draw_over_board(&self, drawing: &mut Drawing<Action>) {
        if self.paused {
            let button = Area::around(drawing.area.center(), 220.0, 68.0);
            drawing.button(
                button,
                Finish::Red,
                &art::PLAY_ICON,
                tr!(drawing.text, "play-resume"),
                Action::Resume,
            );
        } else if drawing.links.shared.player.games.current().is_won() {
            victory::draw(self.board.sky(&drawing.canvas), self.won_at_ms, drawing);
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
        self.arrange(ui);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let was_solving = self.auto.is_running();
        if !matches!(action, Action::Speed | Action::DismissRemark) {
            self.auto.stop();
        }
        // Whatever else is asked of a paused game first brings it back.
        if self.paused && !matches!(action, Action::Menu(_) | Action::Pause) {
            self.paused = false;
            cx.shared.player.games.start_clock(cx.now);
        }
        let game = cx.shared.player.games.current();
        match action {
            Action::Choose(peg) => self.choose(peg, cx),
            Action::Fewer => self.resize(-1, cx),
            Action::More => self.resize(1, cx),
            Action::Restart => self.begin(game.puzzle(), game.origin(), cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.retrace(GameAction::Redo, cx),
            Action::Hint | Action::Step | Action::Auto if !Self::may_help(cx.shared) => {}
            Action::Hint => self.hint(cx),
            Action::Step => self.step(cx),
            Action::Auto if was_solving => {}
            Action::Auto => self.start_solving(cx),
            Action::Speed => self.auto.slide(&input, cx.now),
            Action::Pause => self.pause(cx),
            Action::Resume => {}
            Action::Share => self.sharing = share::start(cx),
            Action::SkipTutorial => self.skip_tutorial(cx),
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
        let games = &shared.player.games;
        let ticking = shared.settings().clock && games.clock_runs() && self.tutorial.is_none();
        let second =
            ticking.then(|| shared.now.saturating_add(1000 - games.elapsed_ms(shared.now) % 1000));
        let due =
            [second, self.tutorial.and_then(|it| it.due), self.ceremony.and_then(|it| it.due)];
        due.into_iter()
            .flatten()
            .map(|uptime_ms| Wake::At { uptime_ms })
            .fold(self.auto.wake(), Wake::min)
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        let began = self.ceremony.as_mut().is_some_and(|ceremony| ceremony.begin_if_due(cx));
        match began | self.demonstrate_if_due(cx) | self.solve_what_is_due(cx) {
            true => Changed::Everything,
            false => Changed::Words,
        }
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        if let Some(Remark::Hint(hint)) = &mut self.remark {
            hint.job_advanced(cx);
        }
        if let Some(trail) = self.sharing.as_ref().and_then(|job| job.reports().pop()) {
            share::finish(&trail, cx);
        }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let links = &Links::unrouted(shared);
        Some(match figure {
            CEREMONY => self.ceremony?.frame(canvas, links),
            PROGRESS => Drawing::of(canvas, links, tutorial::draw_progress).into_frame(),
            _ => {
                let mut frame = self.board.frame(canvas, &tr!(links.text, "board-goal"));
                frame.moving.retain(|_| !self.paused);
                frame
                    .moving
                    .extend(Drawing::of(canvas, links, |it| self.draw_over_board(it)).marks);
                frame.animating |= victory::is_moving(self.won_at_ms, canvas);
                frame
            }
        })
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let (game, text) = (links.shared.player.games.current(), &links.text);
        let drawn = Drawing::of(canvas, links, |drawing| match (figure, self.ceremony) {
            (CEREMONY, Some(ceremony)) => ceremony.draw(drawing),
            (PROGRESS, _) => tutorial::draw_progress(drawing),
            _ => self.draw_over_board(drawing),
        });
        let (goal, choose) = (Some(game.puzzle().goal()), |peg| links.token(Action::Choose(peg)));
        let board = match figure {
            BOARD if game.is_won() => spoken_board::watched(&self.board, goal, canvas, text),
            BOARD if !self.paused => {
                spoken_board::playable(&self.board, goal, canvas, text, choose)
            }
            _ => return drawn.map,
        };
        FigureMap { hotspots: drawn.map.hotspots, ..board }
    }

    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        if cx.shared.player.games.current().is_won() || self.paused {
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
        let immersive = self.tutorial.is_none() && !self.ceremony.is_some_and(Ceremony::has_begun);
        ScreenFlags { immersive, keep_screen_on: self.auto.is_running(), ..ScreenFlags::default() }
    }
}
