//! The app, its folder and its clock.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use hanoi_core::boundary::{AppView, BlockKind, Event, Folders, Input, SystemState, Wake};
use hanoi_core::shell::Game;
use hanoi_core::text::{Localize, Text};
use hanoi_core::{App, tr};

const FRAME: Duration = Duration::from_millis(16);

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("there is no data folder")]
    NoFolder,
    #[error("another game is using {0}")]
    Busy(PathBuf),
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, ErrorKind),
}

impl Localize for PlayError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::NoFolder => tr!(text, "terminal-no-folder"),
            Self::Busy(folder) => tr!(text, "terminal-busy", folder = folder.display().to_string()),
            Self::Folder(folder, kind) => {
                tr!(
                    text,
                    "terminal-bad-folder",
                    folder = folder.display().to_string(),
                    cause = kind.localize(text)
                )
            }
        }
    }
}

pub struct Session {
    pub app: App,
    pub view: AppView,
    wake: Wake,
    started: Instant,
    /// Time that [`Self::hurry`] did not wait for.
    skipped: Duration,
    /// Two games on one folder would write over each other.
    _lock: File,
}

impl Session {
    pub fn open(text: &Text) -> Result<Self, PlayError> {
        let folder = data_folder().ok_or(PlayError::NoFolder)?;
        let lock = lock(&folder)?;
        let within = |name: &str| folder.join(name).to_string_lossy().into_owned();
        let folders = Folders {
            data: within(""),
            confidential: within("confidential"),
            cache: within("cache"),
            keep_cache: false,
        };
        // Wins are dated, in UTC: a terminal has no daily puzzle.
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let system = SystemState {
            locales: vec![text.language().tag().to_owned()],
            dark: false,
            reduced_motion: true,
            font_scale: 1.0,
            unix_ms: since_1970.as_millis() as i64,
            ..SystemState::default()
        };
        let mut app = App::open(&folders, system, 0, 0);
        app.skip_tutorial();
        let (view, started) = (app.view(), Instant::now());
        let mut session =
            Self { app, view, wake: Wake::Never, started, skipped: Duration::ZERO, _lock: lock };
        session.send(Event::Foreground);
        Ok(session)
    }

    /// Running the same command again resumes its game.
    pub fn resume_or_play(&mut self, game: Game) {
        self.app.resume_or_play(game);
        self.send(Event::Foreground);
    }

    pub fn key(&mut self, character: char, command: bool) {
        match character {
            '<' | ',' => self.change_speed(-1.0),
            '>' | '.' => self.change_speed(1.0),
            _ => self.send(Event::Key { character: character.to_string(), command, shift: false }),
        }
        let dismiss = self.view.alert.as_ref().and_then(|alert| alert.dismiss.clone());
        if let Some(dismiss) = dismiss.filter(|_| character == '\u{1b}') {
            self.send(Event::Control { action: dismiss.action, input: Input::Press });
        }
    }

    pub fn tick(&mut self) {
        self.send(Event::Tick);
    }

    /// `None` while only a key can change anything.
    pub fn time_to_wake(&self) -> Option<Duration> {
        match self.wake {
            Wake::NextFrame => Some(FRAME),
            Wake::At { uptime_ms } => {
                Some(Duration::from_millis(uptime_ms).saturating_sub(self.uptime()))
            }
            Wake::Never => None,
        }
    }

    /// Lets a game that is solving itself finish, without waiting for it.
    pub fn hurry(&mut self) {
        while let Some(wait) = self.app.game_view().speed.and(self.time_to_wake()) {
            self.skipped += wait;
            self.tick();
        }
    }

    /// Says whether everything is saved.
    pub fn close(&mut self) -> bool {
        self.send(Event::Background);
        self.app.save_everything()
    }

    fn change_speed(&mut self, by: f64) {
        if let Some(BlockKind::Slider { fraction, stops, action, .. }) = self.app.game_view().speed
        {
            self.send(Event::Control {
                action,
                input: Input::Fraction { fraction: fraction + by / f64::from(stops - 1) },
            });
        }
    }

    fn send(&mut self, event: Event) {
        let reply = self.app.dispatch(event, self.uptime().as_millis() as u64);
        self.wake = reply.wake;
        if let Some(view) = reply.view {
            self.view = view;
        }
        // A game's jobs take milliseconds.
        while let Some(mut job) = self.app.take_job() {
            while job.step() {}
            self.send(Event::JobAdvanced);
        }
    }

    fn uptime(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }
}

fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HANOI_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("hanoi")))
}

fn lock(folder: &Path) -> Result<File, PlayError> {
    let unusable = |cause: io::Error| PlayError::Folder(folder.to_owned(), cause.kind());
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("lock")))
        .map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(PlayError::Busy(folder.to_owned())),
        Err(TryLockError::Error(cause)) => Err(unusable(cause)),
    }
}
