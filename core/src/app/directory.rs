//! The one place that knows every screen.

use hanoi_puzzle::{Puzzle, Variant};

use crate::boundary::{Glyph, TabId};
use crate::features::assessment::{Assessment, SittingScreen};
use crate::features::backup::BackupScreen;
use crate::features::calculate::Calculate;
use crate::features::check::CheckScreen;
use crate::features::classroom::Classroom;
use crate::features::learn;
use crate::features::learn::Learn;
use crate::features::puzzles::NewGame;
use crate::features::puzzles::code_screens::ShowCode;
use crate::features::puzzles::records::RecordsScreen;
use crate::features::review::ReviewScreen;
use crate::features::settings::SettingsScreen;
use crate::features::settings::about::About;
use crate::features::settings::more::More;
use crate::features::solve::SolveScreen;
use crate::msg;
use crate::text::Message;
use crate::ui::{AnyScreen, Destination, Screen, Shared};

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
    pub label: Message,
    pub icon: Glyph,
    pub root: Destination,
}

/// The tabs, in order.
#[rustfmt::skip]
pub fn tabs() -> Vec<Tab> {
    vec![
        Tab { id: TabId::Play, label: msg!("tab-play"), icon: Glyph::Tower, root: Destination::Play },
        Tab { id: TabId::Solve, label: msg!("tab-solve"), icon: Glyph::Route, root: Destination::Solve(Puzzle::tower(Variant::Classic, 5)) },
        Tab { id: TabId::Calculate, label: msg!("tab-calculate"), icon: Glyph::Calculator, root: Destination::Calculate(10) },
        Tab { id: TabId::Learn, label: msg!("tab-learn"), icon: Glyph::Lesson, root: Destination::Learn },
        Tab { id: TabId::More, label: msg!("tab-more"), icon: Glyph::More, root: Destination::More },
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
        Destination::PuzzleCode => above(ShowCode::of(shared.player.games.current().puzzle())),
        Destination::Records => above(RecordsScreen::default()),
        Destination::Classroom => above(Classroom::default()),
        Destination::Backup => above(BackupScreen::default()),
        Destination::Calculate(disks) => root(TabId::Calculate, Calculate::new(disks)),
        Destination::Learn => root(TabId::Learn, Learn),
        Destination::Lesson(name) => {
            learn::open(name).map_or_else(|| root(TabId::Learn, Learn), Way::Above)
        }
        Destination::Assessment => above(Assessment::default()),
        Destination::Settings => above(SettingsScreen),
        Destination::About => above(About),
        Destination::More => root(TabId::More, More),
    }
}

/// Where the app must reopen, if not on the game.
pub fn unfinished(shared: &Shared) -> Vec<Way> {
    let Some(sitting) = SittingScreen::in_progress(shared) else { return Vec::new() };
    vec![way_to(Destination::More, shared), way_to(Destination::Assessment, shared), above(sitting)]
}

fn root(tab: TabId, screen: impl Screen) -> Way {
    Way::Root(tab, Box::new(screen))
}

fn above(screen: impl Screen) -> Way {
    Way::Above(Box::new(screen))
}
