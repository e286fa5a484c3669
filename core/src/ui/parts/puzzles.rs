//! How pages name a puzzle, show it, and lead on from it.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Puzzle, Variant};
use serde::Serialize;

use super::spoken_board::contents;
use crate::boundary::Frame;
use crate::player::worksheet::Stage;
use crate::player::{Game, Help, Kind, Origin, journey};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::text::{Localize, Text};
use crate::ui::{Cx, Destination, Shared, Ui};
use crate::{msg, tr};

const SEPARATOR: &str = " · ";

impl Localize for Kind {
    fn localize(&self, text: &Text) -> String {
        text.get(match self {
            Self::Tower => msg!("kind-tower"),
            Self::Scrambled => msg!("kind-scrambled"),
            Self::Picture => msg!("kind-picture"),
        })
    }
}

/// Such as "5 disks · Cyclic · Scrambled". What is as usual goes unsaid.
pub fn name(puzzle: &Puzzle, text: &Text) -> String {
    let variant = puzzle.variant();
    let task = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
        _ if *puzzle == Puzzle::tower(variant, puzzle.disks()) => None,
        (Some(from), Some(to)) => Some(tr!(text, "puzzle-from-to", from = from, to = to)),
        _ => Some(Kind::of(puzzle).localize(text)),
    };
    let rules = (variant != Variant::Classic).then(|| variant.localize(text));
    joined([Some(tr!(text, "play-size", disks = puzzle.disks())), rules, task])
}

pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR)
}

pub fn level_name(level: u16, text: &Text) -> String {
    tr!(text, "play-level", level = u32::from(level) + 1)
}

/// Such as "Level 4", or the date of a daily puzzle.
pub fn origin_name(origin: Origin, text: &Text) -> Option<String> {
    match origin {
        Origin::Free => None,
        Origin::Level(level) => Some(level_name(level, text)),
        Origin::Daily(date) => Some(text.date(date)),
    }
}

/// Adds the figure that [`frame`] or a [`board`] paints.
pub fn figure<A: Serialize>(name: &str, puzzle: &Puzzle, ui: &mut Ui<A>) {
    let text = ui.text;
    let said = |position| {
        let peg =
            |&peg| tr!(text, "spoken-peg", peg = peg, holds = contents(&position, peg, &text));
        puzzle.variant().pegs().iter().map(peg).collect::<Vec<_>>().join(". ")
    };
    let description =
        tr!(text, "puzzle-spoken", board = said(puzzle.start()), goal = said(puzzle.goal()));
    ui.bleeding_figure(name, description, 1.9, 150.0..=260.0);
}

pub fn board(puzzle: &Puzzle) -> Board {
    let mut board = Board::new(puzzle.variant(), puzzle.start(), Setting::Card);
    board.set_goal(Some(puzzle.goal()));
    board
}

pub fn frame(puzzle: &Puzzle, canvas: &Canvas, shared: &Shared) -> Frame {
    board(puzzle).frame(canvas, &tr!(shared.text(), "board-goal"))
}

pub fn play<A: Serialize>(puzzle: Puzzle, origin: Origin, cx: &mut Cx<A>) {
    if let Some(game) = Game::new(puzzle, origin) {
        cx.play(game);
    }
}

/// What follows a won game.
pub enum Sequel {
    Game(Puzzle, Origin),
    Page(Destination),
}

impl Sequel {
    /// With the label of the button that leads to it.
    pub fn of(game: &Game, shared: &Shared) -> (Self, String) {
        let (player, text) = (&shared.player, &shared.text());
        let (puzzle, disks) = (game.puzzle(), game.puzzle().disks() + 1);
        let puzzles = || (Self::Page(Destination::Puzzles), tr!(text, "tab-puzzles"));
        match game.origin() {
            origin if game.help() == Help::Solved => {
                (Self::Game(puzzle, origin), tr!(text, "win-own-try"))
            }
            Origin::Free if player.hides_answers() && player.lesson().takes(game) => {
                match player.worksheet.stage(player.lesson()) {
                    _ if player.worksheet.known_minimum(&puzzle).is_none() => {
                        (Self::Game(puzzle, Origin::Free), tr!(text, "class-try-again"))
                    }
                    Stage::Play(next) => (
                        Self::Game(next, Origin::Free),
                        tr!(text, "win-next-size", disks = next.disks()),
                    ),
                    _ => (Self::Page(Destination::Table), tr!(text, "win-table")),
                }
            }
            Origin::Level(level) => {
                let next = level.saturating_add(1);
                let game =
                    |puzzle| (Self::Game(puzzle, Origin::Level(next)), tr!(text, "win-next-level"));
                journey::puzzle(next).map_or_else(puzzles, game)
            }
            Origin::Free if Kind::of(&puzzle) == Kind::Tower && disks <= MAX_PLAYABLE_DISKS => {
                let larger = Self::Game(Puzzle::tower(puzzle.variant(), disks), Origin::Free);
                (larger, tr!(text, "win-next-size", disks = disks))
            }
            Origin::Free => puzzles(),
            Origin::Daily(_) => (Self::Page(Destination::Calendar), tr!(text, "daily-calendar")),
        }
    }

    pub fn follow<A: Serialize>(self, cx: &mut Cx<A>) {
        match self {
            Self::Game(puzzle, origin) => play(puzzle, origin, cx),
            Self::Page(destination) => cx.go(destination),
        }
    }
}
