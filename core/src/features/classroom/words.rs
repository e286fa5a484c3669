//! What several classroom pages say.

use serde::Serialize;

use crate::player::classes::Class;
use crate::player::lesson::{Lesson, ResultError};
use crate::scene::avatar::Avatar;
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::Cx;
use crate::ui::parts::puzzles;

/// In a cell with no count.
pub const NONE: &str = "–";

pub fn count(moves: Option<u32>, text: &Text) -> String {
    moves.map_or_else(|| NONE.to_owned(), |moves| text.number(moves.into()))
}

pub fn group_name(group: u8, text: &Text) -> String {
    Avatar::of_group(group).localize(text)
}

/// The teacher's name for it, or else its date.
pub fn class_name(class: &Class, text: &Text) -> String {
    match class.name.trim() {
        "" => text.date(class.date),
        name => name.to_owned(),
    }
}

pub fn ask_to_clear_groups<A: Serialize>(clear: A, cx: &mut Cx<A>) {
    let (text, groups) = (cx.text, cx.shared.player.roster.groups().count());
    let clear = cx.links().button(tr!(text, "class-clear-groups"), clear).destructive();
    cx.ask(
        tr!(text, "class-new"),
        tr!(text, "class-clear-groups-detail", groups = groups),
        vec![clear],
    );
}

impl Localize for Lesson {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Discovery(disks) => tr!(text, "class-towers", disks = disks),
            Self::Puzzle(puzzle) => puzzles::name(puzzle, text),
        }
    }
}

impl Localize for ResultError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Code(error) => error.localize(text),
            Self::NotAResult => tr!(text, "class-not-a-result"),
            Self::OtherLesson => tr!(text, "class-other-lesson"),
        }
    }
}
