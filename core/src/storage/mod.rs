//! Versioned files. Each is a header line, such as `hanoi game 1`, and then one record a line.

mod document;
mod error;
mod file_system;
mod format;
pub mod fs;
mod journal;
mod sync_thread;
pub mod transfer;
mod whole_file;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use document::Document;
pub use error::{Damage, StoreError};
pub use file_system::{FileSystem, RealFileSystem};
pub use format::{Format, Lines, Stored, UNCHANGED, never_written};
pub use journal::Journal;
use sync_thread::SyncThread;
pub use transfer::Draft;
pub use whole_file::WholeFile;

use crate::boundary::Folders;

const DISCARDED: &str = "discarded-";

/// The app's folders. Trouble with any file is kept until the app collects it and tells the user.
#[derive(Clone)]
pub struct Store {
    data: PathBuf,
    confidential: PathBuf,
    cache: PathBuf,
    sync_thread: SyncThread,
}

/// What was found at a path.
pub enum Found<T> {
    Whole(T, Journal),
    /// No file, or a damaged one that has been set aside: the path is free.
    Nothing,
    /// A file from a later release, or one that cannot be read just now. Leave it alone.
    Untouchable,
}

impl Store {
    pub fn new(folders: &Folders) -> Self {
        Self::on(Arc::new(RealFileSystem), folders)
    }

    pub fn on(files: Arc<dyn FileSystem>, folders: &Folders) -> Self {
        let store = Self {
            data: PathBuf::from(&folders.data),
            confidential: PathBuf::from(&folders.confidential),
            cache: PathBuf::from(&folders.cache),
            sync_thread: SyncThread::start(files),
        };
        if !folders.keep_cache {
            store.clear_cache();
        }
        store.empty_discarded();
        store
    }

    /// The same store, with a folder inside this one's as its data folder.
    #[must_use]
    pub fn within(&self, folder: &str) -> Self {
        Self { data: self.data.join(folder), ..self.clone() }
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    /// Kept out of backups.
    pub fn confidential(&self) -> &Path {
        &self.confidential
    }

    /// Deletes, off this thread, every copy now in the cache that was handed over or picked.
    pub fn clear_cache(&self) {
        let mut copies = Vec::new();
        for folder in ["outgoing", "incoming"].map(|name| self.cache.join(name)) {
            copies.extend(fs::names(&folder).iter().flatten().map(|name| folder.join(name)));
        }
        let files = self.sync_thread.files.clone();
        self.sync_thread.later(move || copies.iter().for_each(|copy| drop(files.remove(copy))));
    }

    /// A journal that will replace whatever is at `path` with its first write.
    pub fn create(&self, path: PathBuf, format: Format) -> Journal {
        Journal::new(path, format, self.sync_thread.clone())
    }

    /// Reads a file whole before any of it is used. A damaged one is set aside, and the user is told.
    pub fn open<T>(
        &self,
        path: &Path,
        format: Format,
        parse: impl FnOnce(Lines) -> Result<T, Damage>,
    ) -> Found<T> {
        let error = match format.read(path, parse) {
            Ok((value, stored)) => {
                return Found::Whole(value, self.create(path.to_owned(), format).resumed(stored));
            }
            Err(StoreError::Read {
                kind: ErrorKind::NotFound | ErrorKind::NotADirectory, ..
            }) => return Found::Nothing,
            Err(error) => error,
        };
        let freed = matches!(error, StoreError::Damaged { .. }) && self.set_aside(path);
        self.report(error);
        if freed { Found::Nothing } else { Found::Untouchable }
    }

    /// Opens the data folder's one file of a format. While that is untouchable, a stand-in beside
    /// it takes this release's writes.
    pub fn open_single<T: Default>(
        &self,
        format: Format,
        parse: impl Fn(Lines) -> Result<T, Damage>,
    ) -> (T, Journal) {
        for path in [self.single(format), self.stand_in(format, format.version())] {
            match self.open(&path, format, &parse) {
                Found::Whole(value, journal) => return (value, journal),
                Found::Nothing => return (T::default(), self.create(path, format)),
                Found::Untouchable => {}
            }
        }
        (T::default(), self.create(self.data.join(format!("{}.spare", format.name)), format))
    }

    pub fn single(&self, format: Format) -> PathBuf {
        self.data.join(format.name)
    }

    /// Where the release that writes `version` keeps its changes while it cannot open the file.
    pub fn stand_in(&self, format: Format, version: usize) -> PathBuf {
        self.data.join(format!("{}.v{}", format.name, version))
    }

    /// The names in a folder, which need not exist.
    ///
    /// # Errors
    /// If it is there and cannot be read.
    pub fn names(&self, folder: &Path) -> Result<Vec<String>, StoreError> {
        match fs::names(folder) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            names => names.map_err(|cause| StoreError::read(folder, &cause)),
        }
    }

    /// Says whether it is gone. If it is not, the user is told.
    pub fn remove(&self, path: &Path) -> bool {
        self.sync_thread.remove(path)
    }

    /// As [`Self::remove`], for a folder that may be large: it is renamed at once, and emptied on
    /// another thread.
    pub fn discard(&self, path: &Path) {
        let mut names = (1..u32::MAX).map(|copy| self.data.join(format!("{DISCARDED}{copy}")));
        match names.find(|name| !fs::exists(name)) {
            Some(name) if self.sync_thread.rename(path, &name).is_ok() => self.empty_discarded(),
            _ => _ = self.remove(path),
        }
    }

    /// It also finds what a kill left half deleted.
    fn empty_discarded(&self) {
        let names = self.names(&self.data).unwrap_or_default();
        for name in names.into_iter().filter(|name| name.starts_with(DISCARDED)) {
            let (files, path) = (self.sync_thread.files.clone(), self.data.join(name));
            self.sync_thread.later(move || drop(files.remove(&path)));
        }
    }

    pub fn report(&self, error: StoreError) {
        self.sync_thread.report(error);
    }

    pub fn take_troubles(&self) -> Vec<StoreError> {
        self.sync_thread.take_troubles()
    }

    /// Returns once all that has been written would outlast a power cut.
    pub fn wait_for_disk(&self) {
        self.sync_thread.wait();
    }

    fn set_aside(&self, path: &Path) -> bool {
        let numbered = |copy: u32| PathBuf::from(format!("{}.damaged-{copy}", path.display()));
        (1..u32::MAX)
            .map(numbered)
            .find(|aside| !fs::exists(aside))
            .is_some_and(|aside| self.sync_thread.rename(path, &aside).is_ok())
    }
}
