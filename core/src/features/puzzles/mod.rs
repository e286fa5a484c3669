//! The Puzzles tab: the one way to every kind of game.

pub mod calendar;
mod cards;
pub mod code_screens;
mod custom;
mod daily;
mod generation;
pub mod journey;
mod journey_land;
mod journey_road;
mod record;
mod records;
mod unfinished;

use daily::LatestDaily;
use serde::{Deserialize, Serialize};
use unfinished::{Shelf, Unfinished, UnfinishedGames};

use crate::boundary::{Glyph, Input, Wake};
use crate::player::Origin;
use crate::tr;
use crate::ui::{Changed, Cx, Destination, Drawing, Layout, Screen, Shared, Ui};

/// The latest unfinished games are one tap away.
const LATEST: usize = 3;

#[derive(Default)]
pub struct Puzzles {
    daily: LatestDaily,
    shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Players,
    Daily,
    Calendar,
    Journey,
    Level(u16),
    FreePlay,
    Race,
    Code,
    Records,
    Resume(u64),
    Unfinished,
}

impl Screen for Puzzles {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.spoken_title(tr!(text, "tab-puzzles"));
        ui.layout(Layout::Columns(2));
        cards::add(ui);
        if let games @ [_, ..] = &self.shelf.games[..] {
            let row = |game: &Unfinished| game.row(Action::Resume(game.number), ui);
            let count = tr!(text, "unfinished-count", games = games.len());
            let all =
                ui.link(Glyph::Clipboard, tr!(text, "unfinished-all"), count, Action::Unfinished);
            let rows = games.iter().take(LATEST).map(row).chain([all]).collect();
            ui.card("unfinished");
            ui.heading(tr!(text, "unfinished-title"));
            ui.rows(rows);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let today = cx.shared.today();
        match action {
            Action::Players => cx.go(Destination::Players),
            Action::Daily => self.shelf.open(self.daily.of(today), Origin::Daily(today), cx),
            Action::Calendar => cx.go(Destination::Calendar),
            Action::Journey => cx.go(Destination::Journey),
            Action::Level(level) => self.shelf.open_level(level, cx),
            Action::FreePlay => {
                let game = cx.shared.player.games.current();
                let last = Some(game.puzzle()).filter(|_| game.origin() == Origin::Free);
                cx.push(custom::Custom::like(last));
            }
            Action::Race => cx.go(Destination::Race),
            Action::Code => cx.push(code_screens::EnterCode::default()),
            Action::Records => cx.push(records::RecordsScreen::default()),
            Action::Resume(number) => self.shelf.resume(number, cx),
            Action::Unfinished => cx.push(UnfinishedGames::default()),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.shelf.read(cx);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        shared.wake_at_midnight()
    }

    fn tick(&mut self, _: &mut Cx<Action>) -> Changed {
        Changed::Everything
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.shelf.job_advanced();
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        match figure {
            cards::HEADER => cards::header(drawing),
            cards::DAILY => {
                let today = drawing.links.shared.today();
                let begun = self.shelf.holds(Origin::Daily(today), drawing.links.shared);
                cards::daily(&self.daily.of(today), begun, drawing);
            }
            cards::JOURNEY => cards::journey(drawing),
            _ => cards::tiles(drawing),
        }
    }
}
