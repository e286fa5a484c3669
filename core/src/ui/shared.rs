//! What every screen can see.

use std::any::Any;

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::Window;
use super::layout::within;
use crate::boundary::{Palette, SystemState, Wake};
use crate::player::Player;
use crate::player::classes::{self, Classes};
use crate::player::link::Site;
use crate::player::settings::{Settings, Theme};
use crate::player::streak::Moment;
use crate::scene::paper::Paper;
use crate::scene::{Canvas, theme};
use crate::storage::{Document, Store};
use crate::text::{Language, Text};

/// Known when compiling, so that the browser's download leaves out what it cannot open.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub struct Shared {
    /// The stamp of the latest event. A touch's can be a little older than the tick before it.
    pub now: u64,
    pub store: Store,
    pub player: Player,
    pub random: ChaCha8Rng,
    pub window: Window,
    pub site: Site,
    kept: Vec<Box<dyn Kept>>,
    system: SystemState,
    system_at: u64,
}

/// What a feature keeps after its screens have closed.
pub trait Kept: Any + Send {
    fn open(store: &Store) -> Self
    where
        Self: Sized;

    /// Tries again every write that failed, and says whether none is left.
    fn retry_writes(&mut self) -> bool;
}

impl Kept for Document<Classes> {
    fn open(store: &Store) -> Self {
        Self::open(store, classes::FORMAT)
    }

    fn retry_writes(&mut self) -> bool {
        self.retry()
    }
}

impl Shared {
    pub fn open(store: Store, system: SystemState, seed: u64, now: u64) -> Self {
        let (player, random) = (Player::open(&store), ChaCha8Rng::seed_from_u64(seed));
        let (window, site, kept) = Default::default();
        Self { now, store, player, random, window, site, kept, system, system_at: now }
    }

    /// `None` until an event has opened it.
    pub fn kept<T: Kept>(&self) -> Option<&T> {
        self.kept.iter().find_map(|kept| (kept.as_ref() as &dyn Any).downcast_ref())
    }

    /// Opens it on first use, so that a launch reads no feature's files.
    pub fn with_kept<T: Kept, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let found =
            self.kept.iter_mut().find_map(|kept| (kept.as_mut() as &mut dyn Any).downcast_mut());
        if let Some(kept) = found {
            return change(kept);
        }
        let mut opened = T::open(&self.store);
        let outcome = change(&mut opened);
        self.kept.push(Box::new(opened));
        outcome
    }

    pub fn open_classes(&mut self) {
        self.with_kept(|_: &mut Document<Classes>| ());
    }

    /// Changes the teacher's classes, and saves them if they differ.
    pub fn change_classes<R>(&mut self, change: impl FnOnce(&mut Classes) -> R) -> R {
        self.with_kept(|classes: &mut Document<Classes>| classes.change(change))
    }

    /// `None` until they have been opened or changed.
    pub fn classes(&self) -> Option<&Classes> {
        self.kept::<Document<Classes>>().map(|classes| &**classes)
    }

    /// Tries again every write that failed, and says whether none is left.
    pub fn retry_writes(&mut self) -> bool {
        self.kept
            .iter_mut()
            .fold(self.player.retry_writes(), |saved, kept| kept.retry_writes() & saved)
    }

    pub fn set_system(&mut self, system: SystemState) {
        (self.system, self.system_at) = (system, self.now);
    }

    pub fn settings(&self) -> &Settings {
        &self.player.settings
    }

    /// Changes the settings and saves them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.player.settings.change(change);
    }

    pub fn text(&self) -> Text {
        Text::new(
            self.player
                .settings
                .language
                .unwrap_or_else(|| Language::preferred(&self.system.locales)),
        )
    }

    pub fn has_screen_lock(&self) -> bool {
        self.system.has_screen_lock
    }

    pub fn device(&self) -> &str {
        &self.system.device
    }

    pub fn usual_paper(&self) -> Paper {
        Paper::usual_in(self.system.locales.first().map_or("", String::as_str))
    }

    pub fn palette(&self) -> Palette {
        let chosen = self.player.settings.theme;
        theme::palette(
            chosen.map_or(self.system.dark, |theme| theme == Theme::Dark),
            chosen.is_none(),
        )
    }

    pub fn reduced_motion(&self) -> bool {
        self.system.reduced_motion
    }

    pub fn canvas(&self, width: f32, height: f32, now: u64, held_key: u64) -> Canvas {
        Canvas {
            width: within(width, 1.0, 10_000.0),
            height: within(height, 1.0, 10_000.0),
            now,
            palette: self.palette(),
            reduced_motion: self.system.reduced_motion,
            font_scale: within(self.system.font_scale, 0.5, 4.0),
            disk_numbers: self.player.settings.disk_numbers,
            one_colour: false,
            held_key,
        }
    }

    /// The calendar's time. It dates things and must never time them.
    pub fn timestamp(&self) -> Timestamp {
        let unix_ms =
            self.system.unix_ms.saturating_add_unsigned(self.now.saturating_sub(self.system_at));
        Timestamp::from_millisecond(unix_ms).unwrap_or_default()
    }

    pub fn utc_offset(&self) -> Offset {
        Offset::from_seconds(self.system.utc_offset_seconds).unwrap_or(Offset::UTC)
    }

    pub fn moment(&self) -> Moment {
        let time = Timestamp::from_second(self.timestamp().as_second()).unwrap_or_default();
        Moment { time, offset: self.utc_offset() }
    }

    pub fn today(&self) -> civil::Date {
        self.moment().date()
    }

    /// For a screen that shows today's date.
    pub fn wake_at_midnight(&self) -> Wake {
        let time = self.utc_offset().to_datetime(self.timestamp()).time();
        let left = time.duration_until(civil::Time::MAX).as_millis() as u64 + 1;
        Wake::At { uptime_ms: self.now.saturating_add(left) }
    }
}
