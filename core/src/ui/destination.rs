use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::player::lesson::Lesson;

/// A screen that other features link to.
#[derive(Serialize, Deserialize)]
pub enum Destination {
    Play,
    Solve(Puzzle),
    /// Checking a list of moves against this puzzle.
    Check(Puzzle),
    Puzzles,
    /// The journey's map, at the level in play or else the next.
    Journey,
    /// The daily puzzles' calendar.
    Calendar,
    Race,
    Players,
    EnterCode,
    /// Whatever the code in a link holds.
    Link(String),
    /// Of the game in play.
    Review,
    /// Of the game in play.
    PuzzleCode,
    Classroom,
    /// The player's own page of the classroom's lesson.
    Table,
    Join(Lesson),
    /// The current class, which takes in the result that has this code.
    GroupResult(String),
    Backup,
    /// The calculator, at this many disks.
    Calculate(u8),
    Learn,
    /// A lesson, by its name in the list; `name#panel` opens it at that panel.
    #[serde(skip)]
    Lesson(#[serde(skip)] &'static str),
    Assessment,
    Settings,
    About,
    More,
}
