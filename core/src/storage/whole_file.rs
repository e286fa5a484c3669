//! A small file that each change replaces. The new one must be synced before it takes the old
//! one's name, which takes too long for the UI thread.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::sync_thread::{SyncThread, lock};
use super::{Format, Journal, Store};

/// Dropping it waits for a replacement that is under way.
pub struct WholeFile(Arc<Writer>);

struct Writer {
    path: PathBuf,
    format: Format,
    sync_thread: SyncThread,
    /// The latest records, until they are being written, and again if that fails.
    unsaved: Mutex<Option<String>>,
    turn: Mutex<()>,
}

impl WholeFile {
    pub fn new(store: &Store, path: PathBuf, format: Format) -> Self {
        let (unsaved, turn) = Default::default();
        Self(Arc::new(Writer {
            path,
            format,
            sync_thread: store.sync_thread.clone(),
            unsaved,
            turn,
        }))
    }

    /// Each record must be one line.
    pub fn replace(&self, records: impl IntoIterator<Item = String>) {
        *lock(&self.0.unsaved) = Some(records.into_iter().map(|record| record + "\n").collect());
        let writer = self.0.clone();
        self.0.sync_thread.later(move || _ = writer.save());
    }

    /// Finishes a replacement that is waiting or has failed, and says whether none is left.
    pub fn retry(&self) -> bool {
        self.0.save()
    }
}

impl Drop for WholeFile {
    fn drop(&mut self) {
        self.retry();
    }
}

impl Writer {
    fn save(&self) -> bool {
        let _turn = lock(&self.turn);
        let Some(lines) = lock(&self.unsaved).take() else { return true };
        let mut journal = Journal::new(self.path.clone(), self.format, self.sync_thread.clone());
        journal.stage_lines(&lines);
        let saved = journal.flush_and_sync();
        if !saved {
            lock(&self.unsaved).get_or_insert(lines);
        }
        saved
    }
}
