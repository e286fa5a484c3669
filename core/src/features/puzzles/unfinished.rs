//! The Unfinished games page: continue one, or delete it. Nothing else ever drops a game.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input, ListRow};
use crate::player::{Game, Origin, journey};
use crate::text::Text;
use crate::tr;
use crate::ui::parts::{pager, puzzles};
use crate::ui::{Cx, Destination, Running, Screen, Shared, Step, Ui};

const LISTED: usize = 20;
/// Games read in one step of the job.
const SLICE: usize = 200;

/// The unfinished games, newest first, as far as a job has read them.
#[derive(Default)]
pub struct Shelf {
    pub games: Vec<Unfinished>,
    reading: Option<Running<Vec<Unfinished>>>,
    /// Whether `games` is from an earlier reading, and stays in view only until the next reports.
    stale: bool,
    /// Whose they are.
    player: u32,
}

pub struct Unfinished {
    pub number: u64,
    origin: Origin,
    puzzle: Puzzle,
    moves: usize,
}

impl Shelf {
    pub fn read<A: Serialize>(&mut self, cx: &mut Cx<A>) {
        if std::mem::replace(&mut self.player, cx.shared.player.id()) != cx.shared.player.id() {
            self.games.clear();
        }
        let mut shelved = cx.shared.player.games.shelved().map(Unfinished::of);
        let read = move || match Vec::from_iter(shelved.by_ref().take(SLICE)) {
            games if games.len() == SLICE => Step::More(games),
            games => Step::Last(games),
        };
        (self.reading, self.stale) = (Some(cx.start(read)), true);
    }

    pub fn job_advanced(&mut self) {
        for games in self.reading.iter().flat_map(Running::reports) {
            if std::mem::take(&mut self.stale) {
                self.games.clear();
            }
            self.games.extend(games);
        }
    }

    /// Whether this level or day is begun and unfinished.
    pub fn holds(&self, origin: Origin, shared: &Shared) -> bool {
        shared.player.is_playing(origin) || self.games.iter().any(|game| game.origin == origin)
    }

    /// Goes on with this level or day, or else begins it.
    pub fn open<A: Serialize>(&mut self, puzzle: Puzzle, origin: Origin, cx: &mut Cx<A>) {
        match self.games.iter().find(|game| game.origin == origin) {
            _ if cx.shared.player.is_playing(origin) => cx.go(Destination::Play),
            Some(game) => self.resume(game.number, cx),
            None => puzzles::play(puzzle, origin, cx),
        }
    }

    pub fn open_level<A: Serialize>(&mut self, level: u16, cx: &mut Cx<A>) {
        if let Some(puzzle) = journey::puzzle(level) {
            self.open(puzzle, Origin::Level(level), cx);
        }
    }

    pub fn resume<A: Serialize>(&mut self, number: u64, cx: &mut Cx<A>) {
        if cx.shared.player.games.bring_back(number, cx.now) {
            cx.go(Destination::Play);
        }
        self.games.retain(|game| game.number != number);
    }
}

impl Unfinished {
    fn of((number, game): (u64, Game)) -> Self {
        Self { number, puzzle: game.puzzle(), origin: game.origin(), moves: game.moves().len() }
    }

    pub fn row<A: Serialize>(&self, action: A, ui: &Ui<A>) -> ListRow {
        let (title, detail) = self.words(&ui.text);
        ui.link(Glyph::Play, title, detail, action)
    }

    fn words(&self, text: &Text) -> (String, String) {
        let origin = puzzles::origin_name(self.origin, text);
        let moves = tr!(text, "unfinished-moves", moves = self.moves);
        (puzzles::name(&self.puzzle, text), puzzles::joined([origin, Some(moves)]))
    }
}

#[derive(Default)]
pub struct UnfinishedGames {
    shelf: Shelf,
    first_listed: usize,
    deleting: Option<Running<()>>,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Ask(u64),
    Resume(u64),
    Delete(u64),
    Turn(usize),
    AskToDeleteAll,
    /// It spares any game newer than this one, which the question did not count.
    DeleteUpTo(u64),
}

impl Screen for UnfinishedGames {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, games) = (ui.text, &self.shelf.games);
        ui.title(tr!(text, "unfinished-title"));
        if games.is_empty() {
            return ui.paragraph(tr!(text, "unfinished-none"));
        }
        let shown = pager::window(self.first_listed, LISTED, games.len());
        let row = |game: &Unfinished| ListRow {
            leads_on: false,
            ..game.row(Action::Ask(game.number), ui)
        };
        let rows = games[shown.clone()].iter().map(row).collect();
        ui.card("games");
        ui.muted(tr!(text, "unfinished-lead"));
        ui.rows(rows);
        pager::pager(shown, LISTED, games.len(), Action::Turn, ui);
        ui.plain("delete");
        let delete = ui.button(tr!(text, "unfinished-delete-all"), Action::AskToDeleteAll);
        ui.buttons(vec![delete.icon(Glyph::Delete).destructive()]);
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let (text, games) = (cx.text, &mut self.shelf.games);
        let delete = |action| cx.links().button(tr!(text, "app-delete"), action).destructive();
        match action {
            Action::Ask(number) => {
                let Some(game) = games.iter().find(|game| game.number == number) else { return };
                let (title, detail) = game.words(&text);
                let resume =
                    cx.links().button(tr!(text, "unfinished-resume"), Action::Resume(number));
                cx.ask(title, detail, vec![resume.primary(), delete(Action::Delete(number))]);
            }
            Action::Resume(number) => self.shelf.resume(number, cx),
            Action::Delete(number) => {
                cx.shared.player.games.delete(vec![number])();
                games.retain(|game| game.number != number);
            }
            Action::Turn(first) => self.first_listed = first,
            Action::AskToDeleteAll => {
                let Some(newest) = games.first() else { return };
                let question = tr!(text, "unfinished-delete-question", games = games.len());
                let choices = vec![delete(Action::DeleteUpTo(newest.number))];
                cx.ask(question, tr!(text, "unfinished-delete-detail"), choices);
            }
            Action::DeleteUpTo(newest) => {
                let doomed = games.extract_if(.., |game| game.number <= newest);
                let delete =
                    cx.shared.player.games.delete(doomed.map(|game| game.number).collect());
                self.deleting = Some(cx.start(move || {
                    delete();
                    Step::Last(())
                }));
            }
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.shelf.read(cx);
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.shelf.job_advanced();
    }
}
