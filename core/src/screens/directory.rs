//! The one place that knows every screen.

use serde::{Deserialize, Serialize};

use super::about::About;
use super::assessment::{Assessment, SittingScreen};
use super::backup::BackupScreen;
use super::calculate::Calculate;
use super::classroom::Classroom;
use super::learn::{self, Learn};
use super::more::More;
use super::new_game::NewGame;
use super::new_game::code::ShowCode;
use super::records::RecordsScreen;
use super::review::ReviewScreen;
use super::settings::SettingsScreen;
use super::solve::{CheckScreen, SolveScreen};
use super::{AnyScreen, Screen, Shared};
use crate::boundary::{Glyph, TabId};
use crate::puzzle::{Puzzle, Variant};
use crate::store::sittings::{OpenSitting, Sittings};

/// A screen that other features link to.
#[derive(Serialize, Deserialize)]
pub enum Destination {
    Play,
    Solve(Puzzle),
    /// Checking a list of moves against this puzzle.
    Check(Puzzle),
    NewGame,
    /// Of the game in play.
    Review,
    /// Of the game in play.
    PuzzleCode,
    Records,
    Classroom,
    Backup,
    /// The calculator, at this many disks.
    Calculate(u8),
    Learn,
    /// A lesson, by its name in the list; `name#panel` opens it at that panel.
    #[serde(skip)]
    Lesson(#[serde(skip)] &'static str),
    Assessment,
    #[serde(skip)]
    Sitting(Box<OpenSitting>),
    Settings,
    About,
    More,
}

/// How to get to a destination.
pub enum Way {
    /// Back to the game, closing what covers it.
    ToGame,
    /// Switch to a tab, with this as its new root.
    Root(TabId, Box<dyn AnyScreen>),
    /// Open above the screen in view.
    Above(Box<dyn AnyScreen>),
}

pub struct Tab {
    pub id: TabId,
    /// The id of its message.
    pub label: &'static str,
    pub icon: Glyph,
    pub root: Destination,
}

/// The tabs, in order.
#[rustfmt::skip]
pub fn tabs() -> Vec<Tab> {
    vec![
        Tab { id: TabId::Play, label: "tab-play", icon: Glyph::Tower, root: Destination::Play },
        Tab { id: TabId::Solve, label: "tab-solve", icon: Glyph::Route, root: Destination::Solve(Puzzle::tower(Variant::Classic, 5)) },
        Tab { id: TabId::Calculate, label: "tab-calculate", icon: Glyph::Calculator, root: Destination::Calculate(10) },
        Tab { id: TabId::Learn, label: "tab-learn", icon: Glyph::Lesson, root: Destination::Learn },
        Tab { id: TabId::More, label: "tab-more", icon: Glyph::More, root: Destination::More },
    ]
}

/// Building a tab's root must be cheap, since all are built at launch.
pub fn way_to(destination: Destination, shared: &Shared) -> Way {
    match destination {
        Destination::Play => Way::ToGame,
        Destination::Solve(puzzle) => root(TabId::Solve, SolveScreen::new(puzzle)),
        Destination::Check(puzzle) => above(CheckScreen::new(puzzle)),
        Destination::NewGame => above(NewGame::new(shared)),
        Destination::Review => above(ReviewScreen::new(shared)),
        Destination::PuzzleCode => above(ShowCode::of(shared.games.current().puzzle())),
        Destination::Records => above(RecordsScreen::default()),
        Destination::Classroom => above(Classroom::default()),
        Destination::Backup => above(BackupScreen::default()),
        Destination::Calculate(disks) => root(TabId::Calculate, Calculate::new(disks)),
        Destination::Learn => root(TabId::Learn, Learn),
        Destination::Lesson(name) => {
            learn::open(name).map_or_else(|| root(TabId::Learn, Learn), Way::Above)
        }
        Destination::Assessment => above(Assessment::default()),
        Destination::Sitting(open) => above(SittingScreen::new(*open)),
        Destination::Settings => above(SettingsScreen),
        Destination::About => above(About),
        Destination::More => root(TabId::More, More),
    }
}

/// Where the app must reopen, if not on the game.
pub fn unfinished(shared: &Shared) -> Vec<Destination> {
    let Some(open) = Sittings::new(&shared.store).in_progress() else { return Vec::new() };
    vec![Destination::More, Destination::Assessment, Destination::Sitting(Box::new(open))]
}

fn root(tab: TabId, screen: impl Screen) -> Way {
    Way::Root(tab, Box::new(screen))
}

fn above(screen: impl Screen) -> Way {
    Way::Above(Box::new(screen))
}
