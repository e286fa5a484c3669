//! The New game page: the one way to every kind of puzzle.

pub mod code;
pub mod code_screens;
mod custom;
mod daily;
mod generation;
mod journey;
pub mod records;
mod seeded_random;
mod unfinished;

use hanoi_puzzle::{Puzzle, Variant};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unfinished::{Shelf, Unfinished, UnfinishedGames};

use crate::boundary::{Frame, Glyph, Input, ListRow, Stars};
use crate::player::Origin;
use crate::player::games::is_worth_keeping;
use crate::scene::Canvas;
use crate::ui::parts::{puzzles, signposts};
use crate::ui::{Cx, Destination, Screen, Shared, Ui};
use crate::{msg, tr};

/// The latest unfinished games are one tap away.
const LATEST: usize = 3;

pub struct NewGame {
    today: Date,
    daily: Puzzle,
    shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Daily,
    Journey,
    Tower,
    Custom,
    Code,
    Resume(u64),
    Unfinished,
    Records,
    Classroom,
}

impl NewGame {
    pub fn new(shared: &Shared) -> Self {
        let today = shared.today();
        Self { today, daily: daily::puzzle(today), shelf: Shelf::default() }
    }

    fn daily_is_in_play(&self, shared: &Shared) -> bool {
        let game = shared.player.games.current();
        game.origin() == Origin::Daily(self.today) && is_worth_keeping(game)
    }

    fn shelved_daily(&self) -> Option<u64> {
        Some(self.shelf.games.iter().find(|game| game.origin == Origin::Daily(self.today))?.number)
    }

    fn daily_card(&self, ui: &mut Ui<Action>) {
        let (text, stars) = (ui.text, ui.shared.player.records.daily_stars(self.today));
        ui.card("daily");
        puzzles::figure("daily", &self.daily, ui);
        let (label, solved) = match stars {
            _ if self.daily_is_in_play(ui.shared) || self.shelved_daily().is_some() => {
                (msg!("daily-resume"), stars > 0)
            }
            0 => (msg!("daily-play"), false),
            _ => (msg!("win-again"), true),
        };
        let name = puzzles::name(&self.daily, &text);
        if solved {
            let stars = ui.shared.player.answer(Stars::of_three(stars, &text));
            let title = tr!(text, "daily-solved");
            ui.rows(vec![ListRow {
                icon: Some(Glyph::Check),
                title,
                detail: name,
                stars,
                ..ListRow::default()
            }]);
        } else {
            ui.heading(tr!(text, "daily-title"));
            ui.muted(name);
        }
        let button = ui.button(text.get(label), Action::Daily).icon(Glyph::Play);
        ui.buttons(vec![if solved { button } else { button.primary() }]);
    }
}

impl Screen for NewGame {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "new-title"));
        self.daily_card(ui);

        ui.card("ways");
        ui.rows(vec![
            ui.link(
                Glyph::Route,
                tr!(text, "journey-title"),
                journey::progress(ui.shared, &text),
                Action::Journey,
            ),
            ui.link(
                Glyph::Tower,
                tr!(text, "new-tower"),
                tr!(text, "new-tower-detail"),
                Action::Tower,
            ),
            ui.link(
                Glyph::Shuffle,
                tr!(text, "custom-title"),
                tr!(text, "new-custom-detail"),
                Action::Custom,
            ),
            ui.link(
                Glyph::Keyboard,
                tr!(text, "code-enter"),
                tr!(text, "new-code-detail"),
                Action::Code,
            ),
        ]);

        if let games @ [_, ..] = &self.shelf.games[..] {
            let row = |game: &Unfinished| game.row(Action::Resume(game.number), ui);
            let count = tr!(text, "unfinished-count", games = games.len());
            let all =
                ui.link(Glyph::Clipboard, tr!(text, "unfinished-all"), count, Action::Unfinished);
            let rows = games.iter().take(LATEST).map(row).chain([all]).collect();
            ui.card("unfinished");
            ui.heading(tr!(text, "new-unfinished"));
            ui.rows(rows);
        }

        ui.card("more");
        ui.rows(vec![
            signposts::records(ui, Action::Records),
            signposts::classroom(ui, Action::Classroom),
        ]);
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Daily if self.daily_is_in_play(cx.shared) => cx.go(Destination::Play),
            Action::Daily => match self.shelved_daily() {
                Some(number) => self.shelf.resume(number, cx),
                None => puzzles::play(self.daily, Origin::Daily(self.today), cx),
            },
            Action::Journey => cx.push(journey::Journey),
            Action::Tower => {
                let disks = cx.shared.player.games.current().puzzle().disks();
                puzzles::play(Puzzle::tower(Variant::Classic, disks), Origin::Free, cx);
            }
            Action::Custom => {
                cx.push(custom::Custom::like(&cx.shared.player.games.current().puzzle()))
            }
            Action::Code => cx.push(code_screens::EnterCode::default()),
            Action::Resume(number) => self.shelf.resume(number, cx),
            Action::Unfinished => cx.push(UnfinishedGames::default()),
            Action::Records => cx.go(Destination::Records),
            Action::Classroom => cx.go(Destination::Classroom),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if self.today != cx.shared.today() {
            *self = Self::new(cx.shared);
        }
        self.shelf.read(cx);
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.shelf.job_advanced();
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(puzzles::frame(&self.daily, canvas, shared))
    }
}
