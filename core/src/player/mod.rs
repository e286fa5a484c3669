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

    pub fn record_win(&mut self) {
        let game = self.games.current();
        self.records.note(game);
        self.worksheet.change(|sheet| sheet.note(game));
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry_writes(&mut self) -> bool {
        self.games.retry() & self.records.retry() & self.worksheet.retry() & self.settings.retry()
    }
}
