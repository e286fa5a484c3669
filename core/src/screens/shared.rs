//! What every screen can see.

use std::cell::OnceCell;

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::boundary::{Palette, Surroundings};
use crate::game::classroom::Worksheet;
use crate::game::records::Win;
use crate::scene::{Canvas, theme};
use crate::store::games::Games;
use crate::store::protocols::OwnProtocols;
use crate::store::records::RecordsFile;
use crate::store::settings::{self, Settings, Theme};
use crate::store::{Document, Store, classroom};
use crate::text::{Language, Text};

pub struct Shared {
    /// The stamp of the latest event. A touch's can be a little older than the tick before it.
    pub now: u64,
    pub store: Store,
    pub games: Games,
    pub records: RecordsFile,
    pub worksheet: Document<Worksheet>,
    pub random: ChaCha8Rng,
    settings: Document<Settings>,
    /// Read on first use, since few users have any.
    protocols: OnceCell<OwnProtocols>,
    surroundings: Surroundings,
    surroundings_at: u64,
}

impl Shared {
    pub fn open(store: Store, surroundings: Surroundings, seed: u64, now: u64) -> Self {
        let settings = Document::open(&store, settings::FORMAT);
        let mut shared = Self {
            now,
            games: Games::open(&store),
            records: RecordsFile::open(&store),
            worksheet: Document::open(&store, classroom::FORMAT),
            random: ChaCha8Rng::seed_from_u64(seed),
            settings,
            protocols: OnceCell::new(),
            surroundings,
            surroundings_at: now,
            store,
        };
        shared.note_missed_win();
        shared
    }

    /// A kill can fall between the write of a winning move and that of its record.
    fn note_missed_win(&mut self) {
        let game = self.games.current();
        if Win::of(game).is_some_and(|win| !self.records.wins().contains(&win)) {
            self.records.note(game);
            self.worksheet.change(|sheet| sheet.note(game));
        }
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry_writes(&mut self) -> bool {
        self.games.retry()
            & self.records.retry()
            & self.worksheet.retry()
            & self.settings.retry()
            & self.protocols.get().is_none_or(OwnProtocols::retry)
    }

    pub fn protocols(&self) -> &OwnProtocols {
        self.protocols.get_or_init(|| OwnProtocols::open(&self.store))
    }

    pub fn change_protocols<T>(&mut self, change: impl FnOnce(&mut OwnProtocols) -> T) -> T {
        let mut protocols =
            self.protocols.take().unwrap_or_else(|| OwnProtocols::open(&self.store));
        let outcome = change(&mut protocols);
        self.protocols = protocols.into();
        outcome
    }

    pub fn set_surroundings(&mut self, surroundings: Surroundings) {
        (self.surroundings, self.surroundings_at) = (surroundings, self.now);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings and saves them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    pub fn text(&self) -> Text {
        Text::new(
            self.settings
                .language
                .unwrap_or_else(|| Language::preferred(&self.surroundings.locales)),
        )
    }

    pub fn palette(&self) -> Palette {
        let chosen = self.settings.theme;
        theme::palette(
            chosen.map_or(self.surroundings.dark, |theme| theme == Theme::Dark),
            chosen.is_none(),
        )
    }

    pub fn reduced_motion(&self) -> bool {
        self.surroundings.reduced_motion
    }

    pub fn canvas(&self, width: f32, height: f32, now: u64, held_key: u64) -> Canvas {
        let within = |value: f32, least: f32, most: f32| {
            if value.is_nan() { least } else { value.clamp(least, most) }
        };
        Canvas {
            width: within(width, 1.0, 10_000.0),
            height: within(height, 1.0, 10_000.0),
            now,
            palette: self.palette(),
            reduced_motion: self.surroundings.reduced_motion,
            font_scale: within(self.surroundings.font_scale, 0.5, 4.0),
            disk_numbers: self.settings.disk_numbers,
            held_key,
        }
    }

    /// The calendar's time. It dates things and must never time them.
    pub fn timestamp(&self) -> Timestamp {
        let unix_ms = self
            .surroundings
            .unix_ms
            .saturating_add_unsigned(self.now.saturating_sub(self.surroundings_at));
        Timestamp::from_millisecond(unix_ms).unwrap_or_default()
    }

    pub fn utc_offset(&self) -> Offset {
        Offset::from_seconds(self.surroundings.utc_offset_seconds).unwrap_or(Offset::UTC)
    }

    pub fn today(&self) -> civil::Date {
        self.utc_offset().to_datetime(self.timestamp()).date()
    }
}
