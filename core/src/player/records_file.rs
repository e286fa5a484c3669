//! Every win, one a line, in a file that only grows.

use std::collections::HashSet;
use std::ops::Deref;

use hanoi_puzzle::Puzzle;
use jiff::Timestamp;
use jiff::tz::Offset;

use super::Help;
use super::records::{Records, Win};
use super::streak::Moment;
use crate::storage::{Damage, Format, Found, Journal, Lines, Store};

/// The limit holds about a million wins. Version 1 did not say when each was won.
pub const FORMAT: Format = Format {
    name: "records",
    upgrades: &[|lines| Ok(lines.flat_map(|line| [line, " -\n"]).collect())],
    max_bytes: 96 << 20,
};

const HELP_WORDS: [(&str, Help); 5] = [
    ("alone", Help::None),
    ("1-hint", Help::Hints(1)),
    ("2-hints", Help::Hints(2)),
    ("3-hints", Help::Hints(3)),
    ("helped", Help::Shown),
];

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

    pub fn add(&mut self, win: Win) {
        self.extend(NewWins::beyond(&[], vec![win]));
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

/// Each such as `classic AAA CCC 7 9 14200 alone - 1800014400@-10800`.
pub fn lines(wins: &[Win]) -> String {
    let line = |win: &Win| {
        let Win { puzzle, minimum, moves, ms, .. } = win;
        let help = HELP_WORDS.iter().find(|(_, help)| *help == win.help).map_or("", |pair| pair.0);
        let moment = |at: Moment| format!("{}@{}", at.time.as_second(), at.offset.seconds());
        let at = win.at.map_or_else(|| "-".to_owned(), moment);
        let daily = win.daily.map_or_else(|| "-".to_owned(), |date| date.to_string());
        format!("{puzzle} {minimum} {moves} {ms} {help} {daily} {at}\n")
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
    let mut words = line.rsplitn(7, ' ');
    let at = match words.next()? {
        "-" => None,
        moment => {
            let (time, offset) = moment.split_once('@')?;
            let time = Timestamp::from_second(time.parse().ok()?).ok()?;
            Some(Moment { time, offset: Offset::from_seconds(offset.parse().ok()?).ok()? })
        }
    };
    let daily = match words.next()? {
        "-" => None,
        date => Some(date.parse().ok()?),
    };
    let help = words.next()?;
    let &(_, help) = HELP_WORDS.iter().find(|(word, _)| *word == help)?;
    let ms = words.next()?.parse().ok()?;
    let moves = words.next()?.parse().ok()?;
    let minimum = words.next()?.parse().ok().filter(|minimum| (1..=moves).contains(minimum))?;
    let puzzle: Puzzle = words.next()?.parse().ok()?;
    Some(Win { puzzle, minimum, moves, ms, help, daily, at })
}
