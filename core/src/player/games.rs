//! The game in play, with its clock, and the unfinished ones that it displaced: a file each.
//! The highest-numbered file is the one in play.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{iter, mem};

use hanoi_puzzle::Move;

use super::game_file::{Entry, FORMAT, SavedGame};
use super::{Game, GameAction, GameError, game_file};
use crate::storage::{Found, Journal, Store, never_written};

pub const FOLDER: &str = "games";
/// With this many, no game is begun until the player deletes one.
pub const MOST_UNFINISHED: usize = 20_000;
/// Each holds its file open until it is synced.
const RESTORED_BETWEEN_SYNCS: usize = 100;

pub struct Games {
    store: Store,
    number: u64,
    saved: SavedGame,
    journal: Journal,
    /// While the clock runs: when it last joined the game's time.
    running_since: Option<u64>,
    /// Displaced games that a failed write keeps in memory, by number.
    unsaved: BTreeMap<u64, (SavedGame, Journal)>,
    /// No fewer than the games on the shelf, which are counted only near the limit.
    shelved_at_most: usize,
}

/// Games from a backup that have their numbers, and are yet to be written.
pub struct RestoredGames {
    store: Store,
    games: Vec<(u64, Game)>,
    /// How many more found no room.
    pub left_out: usize,
}

impl RestoredGames {
    /// Says whether all were written. Too slow for the UI thread.
    pub fn write(&mut self) -> bool {
        (1..).zip(self.games.drain(..)).all(|(count, (number, game)): (usize, _)| {
            if count.is_multiple_of(RESTORED_BETWEEN_SYNCS) {
                self.store.wait_for_disk();
            }
            stage(&self.store, number, &SavedGame { game, displaced: None }).flush()
        })
    }
}

impl Games {
    pub fn open(store: &Store) -> Self {
        let written = |&number: &u64| !never_written(&path(store, number));
        let stored = numbers(store);
        let newest = stored.iter().copied().find(written).unwrap_or(0);
        let (number, mut saved, journal) =
            match store.open(&path(store, newest), FORMAT, game_file::parse) {
                Found::Whole(saved, journal) => (newest, saved, journal),
                // Nothing is written until the player acts, so a later release's game stays the newest.
                Found::Nothing | Found::Untouchable => {
                    let saved = SavedGame { game: Game::first(), displaced: None };
                    let journal = stage(store, newest + 1, &saved);
                    (newest + 1, saved, journal)
                }
            };
        saved.displaced.take_if(|displaced| !stored.contains(displaced));
        Self {
            shelved_at_most: stored.len(),
            store: store.clone(),
            number,
            saved,
            journal,
            running_since: None,
            unsaved: BTreeMap::new(),
        }
    }

    pub fn current(&self) -> &Game {
        &self.saved.game
    }

    /// Changes whenever another game comes into play.
    pub fn serial(&self) -> u64 {
        self.number
    }

    /// Whether no game was begun, here or on the shelf.
    pub fn is_empty(&self) -> bool {
        self.current().is_untouched() && self.unsaved.is_empty() && numbers(&self.store).len() <= 1
    }

    /// Does an action. It reaches the disk with the next [`Self::flush`].
    ///
    /// # Errors
    /// If the action is not possible now.
    pub fn apply(&mut self, action: GameAction, now: u64) -> Result<Option<Move>, GameError> {
        if self.journal.lacks_room_for(game_file::LONGEST_ENTRY) {
            return Err(GameError::TooLong);
        }
        let after_ms = self.unsaved_ms(now);
        let moved = self.saved.game.apply(action, after_ms)?;
        self.journal.stage(Entry { action, after_ms });
        self.running_since = (!self.current().is_won())
            .then(|| self.running_since.map_or(now, |since| since.max(now)));
        Ok(moved)
    }

    pub fn flush(&mut self) {
        if self.journal.flush() {
            self.retry();
        }
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry(&mut self) -> bool {
        self.unsaved.retain(|_, (_, journal)| !journal.retry());
        self.journal.retry() && self.unsaved.is_empty()
    }

    pub fn elapsed_ms(&self, now: u64) -> u64 {
        self.current().elapsed_ms().saturating_add(self.unsaved_ms(now))
    }

    pub fn clock_runs(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn start_clock(&mut self, now: u64) {
        if !self.current().is_won() {
            self.running_since.get_or_insert(now);
        }
    }

    pub fn stop_clock(&mut self, now: u64) {
        if self.clock_runs() && self.apply(GameAction::Wait, now).is_ok() {
            self.flush();
        }
        self.running_since = None;
    }

    /// Puts `game` into play. The one that it displaces waits on the shelf, unless won or untouched.
    /// Returns false, and changes nothing, if the shelf has no room for that one.
    #[must_use]
    pub fn begin(&mut self, game: Game, now: u64) -> bool {
        if is_worth_keeping(self.current())
            && self.shelved_at_most >= MOST_UNFINISHED
            && self.room() == 0
        {
            return false;
        }
        let displaced = if self.current().is_untouched() {
            self.saved.displaced
        } else {
            Some(self.number).filter(|_| !self.current().is_won())
        };
        self.switch_to_new_file(SavedGame { game, displaced }, Journal::flush, now);
        true
    }

    /// The game that undo brings back: the one displaced, until a move is made in this one.
    pub fn displaced(&self) -> Option<u64> {
        self.saved.displaced.filter(|_| self.current().is_untouched())
    }

    /// The unfinished games, newest first, each with the number that brings it back.
    /// Nothing is read until they are asked for, which a job may do. The user is told of damage.
    pub fn shelved(&self) -> impl Iterator<Item = (u64, Game)> + Send + use<> {
        let (store, in_play) = (self.store.clone(), self.number);
        let unsaved = self.unsaved.iter().map(|(&number, (saved, _))| (number, saved.game.clone()));
        let games = iter::once(BTreeMap::from_iter(unsaved)).flat_map(move |mut unsaved| {
            let mut shelf = BTreeSet::from_iter(numbers(&store));
            shelf.extend(unsaved.keys());
            let store = store.clone();
            shelf.into_iter().rev().filter(move |&number| number < in_play).filter_map(
                move |number| {
                    let stored =
                        || match store.open(&path(&store, number), FORMAT, game_file::parse) {
                            Found::Whole(saved, _) => Some(saved.game),
                            Found::Nothing | Found::Untouchable => None,
                        };
                    Some((number, unsaved.remove(&number).or_else(stored)?))
                },
            )
        });
        games.filter(|(_, game)| is_worth_keeping(game))
    }

    /// Takes these games off the shelf, and returns the slow part, which removes their files.
    pub fn delete(&mut self, mut numbers: Vec<u64>) -> impl Fn() + Send + use<> {
        numbers.retain(|&number| number < self.number);
        self.saved.displaced.take_if(|displaced| numbers.contains(displaced));
        numbers.iter().for_each(|number| drop(self.unsaved.remove(number)));
        let store = self.store.clone();
        move || numbers.iter().for_each(|&number| _ = store.remove(&path(&store, number)))
    }

    /// Takes in games from a backup without displacing or dropping any that is unfinished here.
    /// `None` if the game in play cannot be written.
    pub fn adopt(
        &mut self,
        playing: Option<Game>,
        mut shelved: Vec<Game>,
        now: u64,
    ) -> Option<RestoredGames> {
        match playing {
            Some(game) if !is_worth_keeping(self.current()) => _ = self.begin(game, now),
            other => _ = shelved.splice(..0, other.filter(is_worth_keeping)),
        }
        let room = self.room();
        let left_out = shelved.len().saturating_sub(room);
        shelved.truncate(room);
        self.shelved_at_most += shelved.len();
        // The game in play moves up first, so that a kill halfway leaves it in play.
        let top = self.number + shelved.len() as u64;
        (self.journal.flush() && self.journal.rename(path(&self.store, top))).then_some(())?;
        self.number = top;
        let games = (0..top).rev().zip(shelved).collect();
        Some(RestoredGames { store: self.store.clone(), games, left_out })
    }

    /// Puts a shelved game back into play, and says whether it could.
    pub fn bring_back(&mut self, number: u64, now: u64) -> bool {
        let (old, new) = (path(&self.store, number), path(&self.store, self.number + 1));
        if number >= self.number {
            return false;
        }
        let saved = match self.unsaved.remove(&number) {
            Some((saved, _)) => saved,
            None => {
                let Found::Whole(saved, mut journal) =
                    self.store.open(&old, FORMAT, game_file::parse)
                else {
                    self.saved.displaced = None;
                    return false;
                };
                if journal.rename(new) {
                    self.switch_to(saved, journal, true, now);
                    return true;
                }
                saved
            }
        };
        // Its own file is behind, or cannot be moved. That stays until a new one is whole.
        if self.switch_to_new_file(saved, Journal::flush_and_sync, now) {
            self.remove(number);
        }
        true
    }

    /// Says whether the file could be written.
    fn switch_to_new_file(
        &mut self,
        saved: SavedGame,
        write: fn(&mut Journal) -> bool,
        now: u64,
    ) -> bool {
        let mut journal = stage(&self.store, self.number + 1, &saved);
        let written = write(&mut journal);
        self.switch_to(saved, journal, written, now);
        written
    }

    fn switch_to(&mut self, saved: SavedGame, journal: Journal, written: bool, now: u64) {
        let keep = is_worth_keeping(self.current());
        if keep {
            self.shelved_at_most += 1;
            self.stop_clock(now);
        } else if written {
            self.remove(self.number);
        }
        let saved = mem::replace(&mut self.saved, saved);
        let mut journal = mem::replace(&mut self.journal, journal);
        if keep && !journal.flush() {
            self.unsaved.insert(self.number, (saved, journal));
        }
        (self.number, self.running_since) = (self.number + 1, None);
    }

    /// How many more games the shelf can take.
    fn room(&mut self) -> usize {
        let stored = numbers(&self.store).into_iter().filter(|&number| number < self.number);
        self.shelved_at_most =
            BTreeSet::from_iter(stored.chain(self.unsaved.keys().copied())).len();
        MOST_UNFINISHED.saturating_sub(self.shelved_at_most)
    }

    fn remove(&self, number: u64) {
        self.store.remove(&path(&self.store, number));
    }

    fn unsaved_ms(&self, now: u64) -> u64 {
        self.running_since.map_or(0, |since| now.saturating_sub(since))
    }
}

/// Begun, and not yet won.
pub fn is_worth_keeping(game: &Game) -> bool {
    !game.is_untouched() && !game.is_won()
}

fn stage(store: &Store, number: u64, saved: &SavedGame) -> Journal {
    let mut journal = store.create(path(store, number), FORMAT);
    journal.stage_lines(&game_file::lines(saved));
    journal
}

fn path(store: &Store, number: u64) -> PathBuf {
    store.data().join(FOLDER).join(format!("game-{number}"))
}

/// Newest first.
fn numbers(store: &Store) -> Vec<u64> {
    let entries = store.names(&store.data().join(FOLDER)).unwrap_or_default();
    let number = |name: &String| name.strip_prefix("game-")?.parse::<u32>().ok();
    let mut numbers: Vec<u64> = entries.iter().filter_map(number).map(u64::from).collect();
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundary::Folders;
    use crate::storage::Stored;

    #[test]
    fn a_game_at_the_limit_of_its_file_takes_no_more() {
        let folder = tempfile::tempdir().unwrap();
        let name = || folder.path().display().to_string();
        let store = Store::new(&Folders {
            data: name(),
            confidential: name(),
            cache: name(),
            keep_cache: false,
        });
        let mut games = Games::open(&store);
        games.journal =
            games.journal.resumed(Stored::Current(FORMAT.max_bytes - game_file::LONGEST_ENTRY));
        assert_eq!(games.apply(GameAction::Help, 0), Ok(None));
        assert_eq!(games.apply(GameAction::Help, 0), Err(GameError::TooLong));
    }
}
