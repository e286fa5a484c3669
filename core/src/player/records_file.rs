//! Every win, one a line, in a file that only grows.

use std::collections::HashSet;
use std::ops::Deref;

use hanoi_puzzle::Puzzle;

use super::Game;
use super::records::{Records, Win};
use crate::storage::{Damage, Format, Found, Journal, Lines, Store};

/// The limit holds about a million wins.
pub const FORMAT: Format = Format { name: "records", upgrades: &[], max_bytes: 64 << 20 };

/// Reads as the [`Records`] that it holds.
pub struct RecordsFile {
    records: Records,
    journal: Journal,
}

/// Wins to add, with their lines ready, so that a job can do the slow part.
pub struct NewWins {
    wins: Vec<Win>,
    lines: String,
}

impl Deref for RecordsFile {
    type Target = Records;

    fn deref(&self) -> &Records {
        &self.records
    }
}

impl RecordsFile {
    pub fn open(store: &Store) -> Self {
        let (wins, journal) = store.open_single(FORMAT, parse);
        let mut file = Self { records: Records::default(), journal };
        wins.into_iter().for_each(|win| file.records.add(win));
        // Wins made while this file could not be read, or belonged to a later release.
        for stand_in in (1..=FORMAT.version()).map(|version| store.stand_in(FORMAT, version)) {
            if file.journal.path() == store.single(FORMAT)
                && let Found::Whole(wins, _) = store.open(&stand_in, FORMAT, parse)
            {
                file.stage(NewWins::beyond(file.wins(), wins));
                if file.journal.flush_and_sync() {
                    store.remove(&stand_in);
                }
            }
        }
        file
    }

    /// Adds the game if it is won.
    pub fn note(&mut self, game: &Game) {
        self.extend(NewWins::beyond(&[], Vec::from_iter(Win::of(game))));
    }

    /// Returns whether they all reached the disk.
    pub fn extend(&mut self, new: NewWins) -> bool {
        self.stage(new);
        self.journal.flush()
    }

    fn stage(&mut self, new: NewWins) {
        new.wins.into_iter().for_each(|win| self.records.add(win));
        self.journal.stage_lines(&new.lines);
    }

    pub fn retry(&mut self) -> bool {
        self.journal.retry()
    }
}

impl NewWins {
    /// Those of `wins` that are not among `known`.
    pub fn beyond(known: &[Win], mut wins: Vec<Win>) -> Self {
        let known: HashSet<&Win> = known.iter().collect();
        wins.retain(|win| !known.contains(win));
        Self { lines: lines(&wins), wins }
    }

    pub fn count(&self) -> usize {
        self.wins.len()
    }
}

/// Each such as `classic AAA CCC 7 9 14200 alone -`.
pub fn lines(wins: &[Win]) -> String {
    let line = |win: &Win| {
        let Win { puzzle, minimum, moves, ms, .. } = win;
        let help = if win.helped { "helped" } else { "alone" };
        let daily = win.daily.map_or_else(|| "-".to_owned(), |date| date.to_string());
        format!("{puzzle} {minimum} {moves} {ms} {help} {daily}\n")
    };
    wins.iter().map(line).collect()
}

/// # Errors
/// Names the first line that is not a win.
pub fn parse(mut lines: Lines) -> Result<Vec<Win>, Damage> {
    let mut wins = Vec::new();
    while let Some(line) = lines.next() {
        wins.push(parse_win(line).ok_or(lines.damage())?);
    }
    Ok(wins)
}

fn parse_win(line: &str) -> Option<Win> {
    let mut words = line.rsplitn(6, ' ');
    let daily = match words.next()? {
        "-" => None,
        date => Some(date.parse().ok()?),
    };
    let helped = words.next().filter(|help| ["helped", "alone"].contains(help))? == "helped";
    let ms = words.next()?.parse().ok()?;
    let moves = words.next()?.parse().ok()?;
    let minimum = words.next()?.parse().ok().filter(|minimum| (1..=moves).contains(minimum))?;
    let puzzle: Puzzle = words.next()?.parse().ok()?;
    Some(Win { puzzle, minimum, moves, ms, helped, daily })
}
