use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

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
    /// The puzzle that a link names.
    Link(String),
    /// Of the game in play.
    Review,
    /// Of the game in play.
    PuzzleCode,
    Classroom,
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
