//! Every player's games and records, the settings and a teacher's classes, in one text file. Assessment sittings are
//! never part of it.
//!
//! After its header come the settings and the classes, then each player: their profile, and their
//! table, records and games as their own files hold them. Last comes a checksum of every line before.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::ErrorKind;
use std::iter::Peekable;
use std::ops::Bound::{Included, Unbounded};
use std::path::Path;

use hanoi_puzzle::Move;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::player::classes::Classes;
use crate::player::game_file::SavedGame;
use crate::player::games::{MOST_UNFINISHED, is_worth_keeping};
use crate::player::records::Win;
use crate::player::records_file::NewWins;
use crate::player::roster::{MOST_PLAYERS, Profile};
use crate::player::settings::Settings;
use crate::player::worksheet::Worksheet;
use crate::player::{Game, classes, game_file, records_file, worksheet};
use crate::storage::transfer::take_picked;
use crate::storage::{Damage, Format, Lines, StoreError, UNCHANGED};

/// Version 1 held at most 100 unfinished games. It and version 2 held one player, with no profile.
pub const FORMAT: Format =
    Format { name: "backup", upgrades: &[UNCHANGED, UNCHANGED], max_bytes: 64 << 20 };
const PROFILE: Format = Format { name: "player", upgrades: &[], max_bytes: 1 << 10 };

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub classes: Classes,
    /// The one who was playing comes first.
    pub players: Vec<Belongings>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Belongings {
    pub profile: Option<Profile>,
    pub table: Worksheet,
    pub wins: Vec<Win>,
    pub playing: Game,
    /// Newest first.
    pub shelved: Vec<Game>,
}

/// What a backup adds to one player.
pub struct Restoration {
    pub wins: NewWins,
    pub playing: Option<Game>,
    pub shelved: Vec<Game>,
}

impl Restoration {
    pub fn unfinished(&self) -> usize {
        self.playing.iter().chain(&self.shelved).filter(|game| is_worth_keeping(game)).count()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("cannot read the backup: {0}")]
    Read(ErrorKind),
    #[error("a backup holds at most {} bytes", FORMAT.max_bytes)]
    TooLarge,
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the backup was made by a later release")]
    Newer,
    #[error("the backup's end is missing")]
    CutShort,
    #[error("the backup was damaged or edited")]
    Damaged,
}

impl Belongings {
    /// Leaves out the wins that are in `own`, and the games that are there or were played on from.
    pub fn beyond(self, own: Option<&Self>) -> Restoration {
        let own_wins = own.map_or(&[][..], |own| &own.wins);
        let own_games = own.into_iter().flat_map(|own| own.shelved.iter().chain([&own.playing]));
        // Sorted, so that the games which go on from one come right after it.
        let mut own: HashMap<_, BTreeMap<&[Move], Vec<&Game>>> = HashMap::new();
        for game in own_games {
            let same_puzzle = own.entry((game.puzzle(), game.origin())).or_default();
            same_puzzle.entry(game.history()).or_default().push(game);
        }
        let is_new = |game: &Game| {
            let Some(own) = own.get(&(game.puzzle(), game.origin())) else { return true };
            let later = own.range::<[Move], _>((Included(game.history()), Unbounded));
            let further = later.take_while(|(moves, _)| moves.starts_with(game.history()));
            // The same moves, made with help or in less time, are another game.
            !further
                .flat_map(|(_, games)| games)
                .any(|own| own.help() <= game.help() && own.elapsed_ms() >= game.elapsed_ms())
        };
        Restoration {
            wins: NewWins::beyond(own_wins, self.wins),
            playing: Some(self.playing).filter(is_new),
            shelved: self.shelved.into_iter().filter(is_worth_keeping).filter(is_new).collect(),
        }
    }
}

impl Backup {
    /// # Errors
    /// If it would be too large to restore.
    pub fn text(self) -> Result<String, BackupError> {
        let mut text = format!("{}{}\n", FORMAT.header(), serde_json::json!(self.settings));
        text += &json_section(classes::FORMAT, &self.classes);
        for Belongings { profile, table, wins, playing, shelved } in self.players {
            text.extend(
                profile.map(|it| format!("{}{}\n", PROFILE.header(), serde_json::json!(it))),
            );
            text += &json_section(worksheet::FORMAT, &table);
            text.extend([records_file::FORMAT.header(), records_file::lines(&wins)]);
            for game in [playing].into_iter().chain(shelved) {
                let saved = SavedGame { game, displaced: None };
                text.extend([game_file::FORMAT.header(), game_file::lines(&saved)]);
            }
        }
        text += &seal(&text);
        if text.len() as u64 > FORMAT.max_bytes {
            return Err(BackupError::TooLarge);
        }
        Ok(text)
    }

    /// Reads the shell's copy of a picked file, and deletes it.
    ///
    /// # Errors
    /// As [`Self::parse`], or if the file cannot be read.
    pub fn take(copy: &Path) -> Result<Self, BackupError> {
        Self::parse(&take_picked(copy).map_err(|cause| BackupError::Read(cause.kind()))?)
    }

    /// Checks all of it, and replays every game.
    ///
    /// # Errors
    /// If it is not a whole backup that this release can read.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() as u64 > FORMAT.max_bytes {
            return Err(BackupError::TooLarge);
        }
        let text = tidied(&String::from_utf8_lossy(bytes));
        let header = text.split_inclusive('\n').next().unwrap_or_default();
        section(header, FORMAT, |_| Ok(())).map_err(|error| match error {
            BackupError::Damaged => BackupError::NotABackup,
            other => other,
        })?;
        let (body, end) = text.split_at(text.rfind("\nend ").ok_or(BackupError::CutShort)? + 1);
        if end != seal(body) {
            return Err(BackupError::Damaged);
        }

        let mut rest = body;
        let mut sections = std::iter::from_fn(|| {
            let (first, others) =
                rest.split_at(rest.find("\nhanoi ").map_or(rest.len(), |at| at + 1));
            rest = others;
            Some(first).filter(|first| !first.is_empty())
        })
        .peekable();
        let first = sections.next().unwrap_or_default();
        let (settings, mut players) =
            (section(first, FORMAT, |mut it| it.next_json())?, Vec::new());
        let classes = next_json(classes::FORMAT, &mut sections)?.unwrap_or_default();
        while players.is_empty() || (sections.peek().is_some() && players.len() < MOST_PLAYERS) {
            players.push(belongings(&mut sections)?);
        }
        let profiles: HashSet<_> =
            players.iter().filter_map(|it| Some(it.profile?.avatar)).collect();
        match sections.next() {
            None if players.len() == profiles.len().max(1) => {
                Ok(Self { settings, classes, players })
            }
            _ => Err(BackupError::Damaged),
        }
    }
}

fn belongings<'a>(
    sections: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Result<Belongings, BackupError> {
    let profile = next_json(PROFILE, sections)?;
    let table = next_json(worksheet::FORMAT, sections)?.unwrap_or_default();
    let mut next = |format: Format| next_of(format, sections);
    let wins = next(records_file::FORMAT).ok_or(BackupError::Damaged)?;
    let wins = section(wins, records_file::FORMAT, records_file::parse)?;
    let mut games = std::iter::from_fn(|| next(game_file::FORMAT))
        .map(|text| Ok(section(text, game_file::FORMAT, game_file::parse)?.game));
    let playing = games.next().ok_or(BackupError::Damaged)??;
    let shelved = games.take(MOST_UNFINISHED).collect::<Result<_, _>>()?;
    Ok(Belongings { profile, table, wins, playing, shelved })
}

fn next_of<'a>(
    format: Format,
    sections: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Option<&'a str> {
    sections.next_if(|text| text.split(' ').nth(1) == Some(format.name))
}

fn next_json<'a, T: DeserializeOwned>(
    format: Format,
    sections: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Result<Option<T>, BackupError> {
    next_of(format, sections).map(|text| section(text, format, |mut it| it.next_json())).transpose()
}

/// Nothing, for a value with nothing in it.
fn json_section<T: Serialize + Default + PartialEq>(format: Format, value: &T) -> String {
    if *value == T::default() {
        String::new()
    } else {
        format!("{}{}\n", format.header(), serde_json::json!(value))
    }
}

fn section<T>(
    text: &str,
    format: Format,
    parse: impl FnOnce(Lines) -> Result<T, Damage>,
) -> Result<T, BackupError> {
    match format.parse(format.name, text.as_bytes(), parse) {
        Ok((value, _)) => Ok(value),
        Err(StoreError::Newer { .. }) => Err(BackupError::Newer),
        Err(_) => Err(BackupError::Damaged),
    }
}

/// The last line: the Adler-32 checksum of the others.
fn seal(body: &str) -> String {
    format!("end {:08x}\n", miniz_oxide::mz_adler32_oxide(1, body.as_bytes()))
}

/// Undoes what mail and editors do to a text file.
fn tidied(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}
