//! One player's games, records and settings, and the rules about them. It knows nothing of screens.

mod game;
pub mod game_file;
pub mod games;
pub mod journey;
mod kind;
pub mod records;
pub mod records_file;
pub mod settings;
pub mod worksheet;

pub use game::{Game, GameAction, GameError, Origin};
use games::Games;
pub use kind::Kind;
use records::Win;
use records_file::RecordsFile;
use settings::Settings;
use worksheet::Worksheet;

use crate::storage::{Document, Store};

pub struct Player {
    pub games: Games,
    pub records: RecordsFile,
    pub worksheet: Document<Worksheet>,
    pub settings: Document<Settings>,
}

impl Player {
    pub fn open(store: &Store) -> Self {
        let mut player = Self {
            settings: Document::open(store, settings::FORMAT),
            games: Games::open(store),
            records: RecordsFile::open(store),
            worksheet: Document::open(store, worksheet::FORMAT),
        };
        // A kill can fall between the write of a winning move and that of its record.
        if Win::of(player.games.current()).is_some_and(|win| !player.records.wins().contains(&win))
        {
            player.record_win();
        }
        player
    }

    /// Saves the moves just made, and records the win if they made one. Call it once for each.
    pub fn save_moves(&mut self) {
        self.games.flush();
        if self.games.current().is_first_win() {
            self.record_win();
        }
    }

    /// Whether showing the way in the game in play would now cost it its stars and records.
    pub fn is_help_at_stake(&self) -> bool {
        let game = self.games.current();
        !game.is_won() && !game.was_helped()
    }

    /// Call it from whatever shows the way in the game in play. Returns whether that was at stake.
    pub fn note_help(&mut self, now: u64) -> bool {
        let was_running = self.games.clock_runs();
        let marked = self.is_help_at_stake() && self.games.apply(GameAction::Help, now).is_ok();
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
        self.settings.discovery
    }

    /// A minimum, or anything that would give one away, such as stars. `None` in discovery mode.
    pub fn answer<T>(&self, answer: T) -> Option<T> {
        (!self.hides_answers()).then_some(answer)
    }

    fn record_win(&mut self) {
        let game = self.games.current();
        self.records.note(game);
        self.worksheet.change(|sheet| sheet.note(game));
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry_writes(&mut self) -> bool {
        self.games.retry() & self.records.retry() & self.worksheet.retry() & self.settings.retry()
    }
}
