//! The one place that knows every screen.

use hanoi_puzzle::{Puzzle, Variant};

use crate::boundary::{Glyph, TabId};
use crate::features::assessment::{Assessment, SittingScreen};
use crate::features::backup::BackupScreen;
use crate::features::calculate::Calculate;
use crate::features::check::CheckScreen;
use crate::features::classroom::Classroom;
use crate::features::classroom::pupil::LessonPage;
use crate::features::classroom::pupil::join::Join;
use crate::features::classroom::teacher::ClassPage;
use crate::features::learn;
use crate::features::learn::Learn;
use crate::features::players::Players;
use crate::features::puzzles::Puzzles;
use crate::features::puzzles::calendar::Calendar;
use crate::features::puzzles::code_screens::{EnterCode, ShowCode};
use crate::features::puzzles::journey::Journey;
use crate::features::race::RaceSetup;
use crate::features::review::ReviewScreen;
use crate::features::settings::SettingsScreen;
use crate::features::settings::about::About;
use crate::features::settings::more::More;
use crate::features::solve::SolveScreen;
use crate::msg;
use crate::text::Message;
use crate::ui::{AnyScreen, Destination, IN_BROWSER, Screen, Shared};

/// How to get to a destination.
pub enum Way {
    /// Back to the game, closing what covers it.
    ToGame,
    /// Switch to a section of a tab, with this as its new root.
    Root(TabId, usize, Box<dyn AnyScreen>),
    /// Open above the screen in view.
    Above(Box<dyn AnyScreen>),
}

pub struct Tab {
    pub id: TabId,
    pub label: Message,
    pub icon: Glyph,
    /// The name and the root of each. With several, the root's page lets the user switch.
    pub sections: Vec<(Message, Destination)>,
}

/// The tabs, in order.
pub fn tabs() -> Vec<Tab> {
    let single = |id, label, icon, root| Tab { id, label, icon, sections: vec![(label, root)] };
    let sections = vec![
        (msg!("tab-solver"), Destination::Solve(Puzzle::tower(Variant::Classic, 5))),
        (msg!("tab-calculator"), Destination::Calculate(10)),
        (msg!("tab-check"), Destination::Check(Puzzle::tower(Variant::Classic, 3))),
    ];
    vec![
        single(TabId::Play, msg!("tab-play"), Glyph::Tower, Destination::Play),
        single(TabId::Puzzles, msg!("tab-puzzles"), Glyph::Map, Destination::Puzzles),
        Tab { id: TabId::Solve, label: msg!("tab-solve"), icon: Glyph::Route, sections },
        single(TabId::Learn, msg!("tab-learn"), Glyph::Lesson, Destination::Learn),
        single(TabId::More, msg!("tab-more"), Glyph::More, Destination::More),
    ]
}

/// Today's puzzle is waiting.
pub fn has_badge(tab: TabId, shared: &Shared) -> bool {
    tab == TabId::Puzzles
        && !shared.player.is_in_tutorial()
        && !shared.player.is_group()
        && shared.player.records.daily_stars(shared.today()) == 0
}

/// Building a tab's root must be cheap, since all are built at launch.
pub fn way_to(destination: Destination, shared: &Shared) -> Way {
    match destination {
        Destination::Play => Way::ToGame,
        Destination::Solve(puzzle) => root(TabId::Solve, SolveScreen::new(puzzle)),
        Destination::Check(puzzle) => {
            Way::Root(TabId::Solve, 2, Box::new(CheckScreen::new(puzzle)))
        }
        Destination::Puzzles => root(TabId::Puzzles, Puzzles::default()),
        Destination::Journey => above(Journey::new(shared)),
        Destination::Calendar => above(Calendar::new(shared)),
        Destination::Race => above(RaceSetup::new(shared)),
        // A group's only way to another player is to leave its lesson.
        Destination::Players | Destination::Classroom if shared.player.is_group() => {
            above(LessonPage::default())
        }
        Destination::EnterCode => above(EnterCode::default()),
        Destination::Players => above(Players::default()),
        Destination::Link(url) => above(EnterCode::from_link(&url)),
        Destination::Review => above(ReviewScreen::new(shared)),
        Destination::PuzzleCode => above(ShowCode::of(shared.player.games.current().puzzle())),
        Destination::Classroom => above(Classroom),
        Destination::Table => above(LessonPage::default()),
        Destination::Join(lesson) => above(Join(lesson)),
        Destination::GroupResult(code) => above(ClassPage::taking(code)),
        Destination::Backup => above(BackupScreen::default()),
        Destination::Calculate(disks) => {
            Way::Root(TabId::Solve, 1, Box::new(Calculate::new(disks)))
        }
        Destination::Learn => root(TabId::Learn, Learn),
        Destination::Lesson(name) => {
            learn::open(name).map_or_else(|| root(TabId::Learn, Learn), Way::Above)
        }
        Destination::Assessment if IN_BROWSER => root(TabId::More, More),
        Destination::Assessment => above(Assessment::default()),
        Destination::Settings => above(SettingsScreen),
        Destination::About => above(About),
        Destination::More => root(TabId::More, More),
    }
}

/// Where the app must reopen, if not on the game.
pub fn unfinished(shared: &Shared) -> Vec<Way> {
    let sitting = if IN_BROWSER { None } else { SittingScreen::in_progress(shared) };
    let Some(sitting) = sitting else { return Vec::new() };
    vec![way_to(Destination::More, shared), way_to(Destination::Assessment, shared), above(sitting)]
}

fn root(tab: TabId, screen: impl Screen) -> Way {
    Way::Root(tab, 0, Box::new(screen))
}

fn above(screen: impl Screen) -> Way {
    Way::Above(Box::new(screen))
}
