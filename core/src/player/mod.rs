//! The player at the device: their games and records, and the rules about them. It knows nothing
//! of screens.

pub mod classes;
pub mod coach;
pub mod code;
mod game;
pub mod game_file;
pub mod games;
mod help;
pub mod journey;
mod kind;
pub mod lesson;
pub mod link;
pub mod records;
pub mod records_file;
pub mod roster;
pub mod seeded_random;
pub mod settings;
pub mod streak;
pub mod worksheet;

pub use game::{Game, GameAction, GameError, Origin};
use games::{Games, is_worth_keeping};
pub use help::Help;
pub use kind::Kind;
use lesson::Lesson;
use records::Win;
use records_file::RecordsFile;
use roster::{Profile, Roster};
use settings::Settings;
use streak::Moment;
use worksheet::Worksheet;

use crate::storage::{Document, Store};

/// The ghost hand leads through this many levels.
pub const TUTORIAL_LEVELS: u16 = 3;

pub struct Player {
    pub games: Games,
    pub records: RecordsFile,
    pub worksheet: Document<Worksheet>,
    /// These two are the device's, and stay when the player changes.
    pub settings: Document<Settings>,
    pub roster: Document<Roster>,
    store: Store,
}

impl Player {
    pub fn open(store: &Store) -> Self {
        let settings = Document::open(store, settings::FORMAT);
        let mut roster: Document<Roster> = Document::open(store, roster::FORMAT);
        roster.change(|roster| roster.mend(store));
        let (games, records, worksheet) = open_files(&roster, store);
        Self { games, records, worksheet, settings, roster, store: store.clone() }
    }

    pub fn id(&self) -> u32 {
        self.roster.current
    }

    pub fn profile(&self) -> Profile {
        self.roster.get(self.id()).unwrap_or_default().profile
    }

    /// Changes whenever another game comes into play, whoever's it is.
    pub fn game_serial(&self) -> (u32, u64) {
        (self.id(), self.games.serial())
    }

    /// Whether they have neither won nor begun anything.
    pub fn is_new(&self) -> bool {
        self.records.wins().is_empty() && self.games.is_empty()
    }

    /// Hands the device to another player. It refuses while a failed write keeps anything of this
    /// one's only in memory.
    pub fn switch_to(&mut self, id: u32, now: u64) -> bool {
        if id != self.id() && self.roster.get(id).is_some() {
            self.games.stop_clock(now);
            if self.games.retry() & self.records.retry() & self.worksheet.retry() {
                self.change_roster(|roster| roster.current = id);
            }
        }
        id == self.id()
    }

    /// Deletes a player's games and records. They keep their animal.
    pub fn reset(&mut self, id: u32) {
        if self.roster.get(id).is_some() {
            self.change_roster(|roster| roster.renew(id));
            roster::discard(id, &self.store);
        }
    }

    /// Deletes a player, unless they are the only one.
    pub fn remove(&mut self, id: u32) {
        let other = self.roster.members.iter().map(|member| member.id).find(|&other| other != id);
        if let Some(other) = other.filter(|_| self.roster.get(id).is_some()) {
            self.change_roster(|roster| {
                roster.members.retain(|member| member.id != id);
                roster.current = if roster.current == id { other } else { roster.current };
            });
            roster::discard(id, &self.store);
        }
    }

    /// A group is in discovery mode, whatever the settings say.
    pub fn is_group(&self) -> bool {
        self.profile().lesson.is_some()
    }

    /// What the worksheet follows: the group's lesson, or else the usual one.
    pub fn lesson(&self) -> Lesson {
        self.profile().lesson.unwrap_or_default()
    }

    /// Adds a group, in the place of any of the same number, whose games are deleted.
    /// Returns its id, if there is room.
    pub fn renew_group(&mut self, profile: Profile) -> Option<u32> {
        let find = |roster: &Roster| {
            Some(roster.groups().find(|it| it.profile.avatar == profile.avatar)?.id)
        };
        let Some(earlier) = find(&self.roster) else {
            return self.roster.change(|it| it.add(profile));
        };
        self.reset(earlier);
        let id = find(&self.roster)?;
        self.roster.change(|roster| roster.edit(id, |own| *own = profile));
        Some(id)
    }

    /// Hands the device from a group back to its first player. The group is kept.
    pub fn leave_lesson(&mut self, now: u64) {
        let owner = self.roster.change(Roster::owner);
        self.switch_to(owner, now);
    }

    /// Deletes every group, with its games.
    pub fn clear_groups(&mut self) {
        let groups = Vec::from_iter(self.roster.groups().map(|member| member.id));
        self.change_roster(|roster| {
            if groups.contains(&roster.current) {
                roster.current = roster.owner();
            }
            roster.members.retain(|member| !groups.contains(&member.id));
        });
        groups.into_iter().for_each(|id| roster::discard(id, &self.store));
    }

    /// Whether the game in play is taught without words. Whoever has won with three disks knows it.
    pub fn is_in_tutorial(&self) -> bool {
        matches!(self.games.current().origin(), Origin::Level(..TUTORIAL_LEVELS))
            && !self.profile().skipped_tutorial
            && self.records.most_disks() < 3
            && !self.hides_answers()
    }

    pub fn skip_tutorial(&mut self) {
        self.roster.change(|roster| roster.edit(roster.current, |it| it.skipped_tutorial = true));
    }

    /// Whether the game in play is of this level or day, and unfinished.
    pub fn is_playing(&self, origin: Origin) -> bool {
        self.games.current().origin() == origin && is_worth_keeping(self.games.current())
    }

    /// Saves the moves just made, and records the win if they made one. Call it once for each.
    pub fn save_moves(&mut self, at: Moment) {
        self.games.flush();
        let lesson = self.lesson();
        record_win(self.games.current(), Some(at), lesson, &mut self.records, &mut self.worksheet);
    }

    /// Whether this kind of help would now cost the game in play anything more.
    pub fn is_at_stake(&self, help: GameAction) -> bool {
        let game = self.games.current();
        !game.is_won() && game.help_after(help) != game.help()
    }

    /// Call it from whatever helps in the game in play. Returns whether that was at stake.
    pub fn note_help(&mut self, help: GameAction, now: u64) -> bool {
        let was_running = self.games.clock_runs();
        let marked = self.is_at_stake(help) && self.games.apply(help, now).is_ok();
        if marked {
            self.games.flush();
            if !was_running {
                self.games.stop_clock(now);
            }
        }
        marked
    }

    /// In discovery mode, nothing may give a minimum away unless it is asked to.
    pub fn hides_answers(&self) -> bool {
        self.settings.discovery || self.is_group()
    }

    /// A minimum, or anything that would give one away, such as stars. `None` in discovery mode.
    pub fn answer<T>(&self, answer: T) -> Option<T> {
        (!self.hides_answers()).then_some(answer)
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry_writes(&mut self) -> bool {
        let own = self.games.retry() & self.records.retry() & self.worksheet.retry();
        own & self.settings.retry() & self.roster.retry()
    }

    fn change_roster(&mut self, change: impl FnOnce(&mut Roster)) {
        let before = self.id();
        self.roster.change(change);
        if self.id() != before {
            (self.games, self.records, self.worksheet) = open_files(&self.roster, &self.store);
        }
    }
}

fn open_files(roster: &Roster, store: &Store) -> (Games, RecordsFile, Document<Worksheet>) {
    let store = &roster::store_of(roster.current, store);
    let lesson = roster.get(roster.current).and_then(|it| it.profile.lesson).unwrap_or_default();
    let (games, mut records) = (Games::open(store), RecordsFile::open(store));
    let mut worksheet = Document::open(store, worksheet::FORMAT);
    // A kill can fall between the write of a winning move and that of its record.
    let game = games.current();
    if game.is_won() && !records.wins().iter().rev().any(|win| win.is_of(game)) {
        record_win(game, None, lesson, &mut records, &mut worksheet);
    }
    (games, records, worksheet)
}

fn record_win(
    game: &Game,
    at: Option<Moment>,
    lesson: Lesson,
    records: &mut RecordsFile,
    worksheet: &mut Document<Worksheet>,
) {
    if let Some(win) = Win::of(game, at) {
        records.add(win);
        worksheet.change(|sheet| sheet.note(game, lesson));
    }
}
