//! A game as records: its set-up, then its actions, which are checked by replaying them.

use std::fmt::{self, Display};

use hanoi_puzzle::{Move, Peg};

use super::{Game, GameAction, Help, Origin};
use crate::storage::{Damage, Format, Lines, UNCHANGED};

/// The limit holds the longest playable puzzle, the 14,348,906 moves of 15 disks in a row, at
/// eight bytes a move. Version 1 had no `hint` or `solve`.
pub const FORMAT: Format = Format { name: "game", upgrades: &[UNCHANGED], max_bytes: 128 << 20 };
/// A word, a space, twenty digits and a line break.
pub const LONGEST_ENTRY: u64 = 26;

pub struct SavedGame {
    pub game: Game,
    /// The number of the unfinished game that this one took the place of.
    pub displaced: Option<u64>,
}

/// An action, and the time played since the one before: `AC 1200`, or just `AC` for none.
pub struct Entry {
    pub action: GameAction,
    pub after_ms: u64,
}

const WORDS: [(&str, GameAction); 6] = [
    ("undo", GameAction::Undo),
    ("redo", GameAction::Redo),
    ("hint", GameAction::Hint),
    ("help", GameAction::Help),
    ("solve", GameAction::Solve),
    ("wait", GameAction::Wait),
];

impl Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.action {
            GameAction::Move { from, to } => write!(out, "{from}{to}")?,
            other => WORDS
                .iter()
                .filter(|(_, action)| *action == other)
                .try_for_each(|(word, _)| out.write_str(word))?,
        }
        if self.after_ms > 0 { write!(out, " {}", self.after_ms) } else { Ok(()) }
    }
}

impl Entry {
    fn parse(record: &str) -> Option<Self> {
        let (action, rest) = match record.as_bytes() {
            [from @ b'A'..=b'D', to, ..] => {
                let action = GameAction::Move {
                    from: Peg::from_letter(char::from(*from))?,
                    to: Peg::from_letter(char::from(*to))?,
                };
                (action, record.get(2..)?)
            }
            _ => WORDS
                .iter()
                .find_map(|(word, action)| Some((*action, record.strip_prefix(word)?)))?,
        };
        let after_ms = if rest.is_empty() { 0 } else { rest.strip_prefix(' ')?.parse().ok()? };
        Some(Self { action, after_ms })
    }
}

/// The shortest run of lines that replays to this game.
pub fn lines(saved: &SavedGame) -> String {
    let game = &saved.game;
    let origin = match game.origin() {
        Origin::Free => "free".to_owned(),
        Origin::Level(level) => format!("level {level}"),
        Origin::Daily(date) => format!("daily {date}"),
    };
    let line = |action, after_ms| format!("{}\n", Entry { action, after_ms });
    let mut lines =
        format!("{}\n{origin}\ndisplaced {}\n", game.puzzle(), saved.displaced.unwrap_or(0));
    lines += &match game.help() {
        Help::None => String::new(),
        Help::Hints(hints) => line(GameAction::Hint, 0).repeat(hints.into()),
        Help::Shown => line(GameAction::Help, 0),
        Help::Solved => line(GameAction::Solve, 0),
    };
    let mut play_and_undo = |moves: &[Move], undone: usize| {
        // Not through `Entry`: a long game is written within one touch.
        moves.iter().for_each(|step| lines.extend([step.from.letter(), step.to.letter(), '\n']));
        lines += &line(GameAction::Undo, 0).repeat(undone);
    };
    if let Some(win) = game.undone_win() {
        play_and_undo(win, win.len());
    }
    play_and_undo(game.history(), game.undone().len());
    lines.extend((game.elapsed_ms() > 0).then(|| line(GameAction::Wait, game.elapsed_ms())));
    lines
}

/// # Errors
/// Names the first record that cannot be read or replayed.
pub fn parse(mut records: Lines) -> Result<SavedGame, Damage> {
    let puzzle = records.next().and_then(|record| record.parse().ok()).ok_or(records.damage())?;
    let game = records.next().and_then(parse_origin).and_then(|origin| Game::new(puzzle, origin));
    let mut game = game.ok_or(records.damage())?;
    let displaced =
        records.next().and_then(|record| record.strip_prefix("displaced ")?.parse().ok());
    let displaced = Some(displaced.ok_or(records.damage())?).filter(|&number| number > 0);
    while let Some(record) = records.next() {
        Entry::parse(record)
            .and_then(|entry| game.apply(entry.action, entry.after_ms).ok())
            .ok_or(records.damage())?;
    }
    Ok(SavedGame { game, displaced })
}

fn parse_origin(record: &str) -> Option<Origin> {
    match record.split_once(' ') {
        None if record == "free" => Some(Origin::Free),
        Some(("level", level)) => level.parse().ok().map(Origin::Level),
        Some(("daily", date)) => date.parse().ok().map(Origin::Daily),
        _ => None,
    }
}
