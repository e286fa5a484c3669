//! The UniFFI surface of the core. The types that cross are in `hanoi_core::boundary`.
//!
//! Every entry point returns `Result`, since a panic in a Swift function that does not throw
//! would end the app.

#[cfg(all(feature = "unwinding", target_os = "android"))]
extern crate unwinding;

mod frames;
mod logging;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use frames::LastFrame;
pub use frames::{FrameUpdate, HeldFrame};
use hanoi_core::boundary::{
    AppView, Event, FigureMap, Folders, Glyph, GlyphPaths, Page, Reply, SystemState,
};
use hanoi_core::{App, Job};
pub use logging::{LogLine, take_log};

uniffi::setup_scaffolding!();

/// Where shared links point, if the build was told.
const SITE: &str = if let Some(address) = option_env!("HANOI_SITE") { address } else { "" };
const _: () = assert!(
    matches!(SITE.as_bytes(), [] | [b'h', b't', b't', b'p', b's', b':', b'/', b'/', _, ..]),
    "HANOI_SITE must start with https://"
);

/// A fault in a shell's request. Trouble that users can act on comes in the view instead.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum HanoiError {
    /// Usual while a closed page animates away: keep showing what it last held.
    #[error("route {route} is not open")]
    RouteClosed { route: u32 },
    #[error("no open route has the figure {figure}")]
    FigureGone { figure: String },
}

/// The whole app. A process owns one, and calls it only from the UI thread.
#[derive(uniffi::Object)]
pub struct HanoiApp {
    app: Mutex<App>,
    last_frame: Mutex<LastFrame>,
}

#[uniffi::export]
impl HanoiApp {
    /// Opens what is stored. Send `Event::Foreground` next: its reply holds the first view.
    /// `seed` is any random number.
    #[uniffi::constructor]
    pub fn new(
        folders: Folders,
        system: SystemState,
        seed: u64,
        now_ms: u64,
    ) -> Result<Self, HanoiError> {
        logging::start();
        let mut app = App::open(&folders, system, seed, now_ms);
        app.set_site(SITE);
        Ok(Self { app: Mutex::new(app), last_frame: Mutex::default() })
    }

    /// `now_ms` is the input's own timestamp where it has one.
    pub fn dispatch(&self, event: Event, now_ms: u64) -> Result<Reply, HanoiError> {
        Ok(lock(&self.app).dispatch(event, now_ms))
    }

    pub fn view(&self) -> Result<AppView, HanoiError> {
        Ok(lock(&self.app).view())
    }

    /// Has no side effects, so any open route can be shown at any time.
    pub fn page(&self, route: u32) -> Result<Page, HanoiError> {
        lock(&self.app).page(route).ok_or(HanoiError::RouteClosed { route })
    }

    /// It changes nothing in the app.
    pub fn frame(
        &self,
        figure: String,
        width: f32,
        height: f32,
        held: HeldFrame,
        now_ms: u64,
    ) -> Result<FrameUpdate, HanoiError> {
        let frame = lock(&self.app).frame(&figure, width, height, held.still_key, now_ms);
        Ok(lock(&self.last_frame).update(held, frame.ok_or(HanoiError::FigureGone { figure })?))
    }

    pub fn figure_map(
        &self,
        figure: String,
        width: f32,
        height: f32,
    ) -> Result<FigureMap, HanoiError> {
        let map = lock(&self.app).figure_map(&figure, width, height);
        map.ok_or(HanoiError::FigureGone { figure })
    }

    /// Call it once for each `Effect::StartJob`.
    pub fn take_job(&self) -> Result<Option<Arc<HanoiJob>>, HanoiError> {
        Ok(lock(&self.app).take_job().map(|job| Arc::new(HanoiJob(Mutex::new(job)))))
    }
}

/// Slow work, for a worker thread. It shares no lock with the app.
#[derive(uniffi::Object)]
pub struct HanoiJob(Mutex<Job>);

#[uniffi::export]
impl HanoiJob {
    /// Does a slice of the work. False once it has finished, or the app has lost interest.
    pub fn step(&self) -> Result<bool, HanoiError> {
        Ok(lock(&self.0).step())
    }
}

/// Every sound as a WAV file, in the order of `Effect::Sound`'s index. Call it once, off the UI thread.
/// Give the device's own `rate`, in hertz: a sound that needs resampling starts late.
#[uniffi::export]
pub fn sound_bank(rate: u32) -> Result<Vec<Vec<u8>>, HanoiError> {
    Ok(hanoi_core::shell::sound_bank(rate))
}

#[uniffi::export]
pub fn glyph_paths(glyph: Glyph) -> Result<GlyphPaths, HanoiError> {
    Ok(hanoi_core::shell::glyph_paths(glyph))
}

/// One failed call must not fail every later one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
