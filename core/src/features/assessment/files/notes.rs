//! The examiner's notes on each sitting: a file each, in the confidential folder.

use std::path::PathBuf;

use crate::features::assessment::model::participant::Notes;
use crate::storage::{Format, Found, Store, WholeFile};

const FORMAT: Format = Format { name: "notes", upgrades: &[], max_bytes: 64 << 10 };

/// Reads as empty if there is no file.
pub struct NotesFile {
    pub notes: Notes,
    /// Absent if the file is one that must be left alone.
    file: Option<WholeFile>,
}

impl NotesFile {
    pub fn open(id: &str, store: &Store) -> Self {
        let path = folder(store).join(id);
        let found = store.open(&path, FORMAT, |mut lines| lines.next_json());
        let file =
            (!matches!(found, Found::Untouchable)).then(|| WholeFile::new(store, path, FORMAT));
        Self {
            notes: if let Found::Whole(notes, _) = found { notes } else { Notes::default() },
            file,
        }
    }

    pub fn is_writable(&self) -> bool {
        self.file.is_some()
    }

    pub fn save(&self) {
        self.file.iter().for_each(|file| file.replace(serde_json::to_string(&self.notes)));
    }

    /// Tries again a write that failed.
    pub fn retry(&self) {
        self.file.iter().for_each(|file| _ = file.retry());
    }

    /// After this, no write of it is still to come.
    pub fn close(&mut self, store: &Store) {
        store.wait_for_disk();
        self.file = None;
    }
}

/// Damaged copies go too. Says whether all are gone.
pub(super) fn delete(id: &str, store: &Store) -> bool {
    let names = store.names(&folder(store)).unwrap_or_default();
    names
        .iter()
        .filter(|name| name.contains(id))
        .all(|name| store.remove(&folder(store).join(name)))
}

pub(super) fn folder(store: &Store) -> PathBuf {
    store.confidential().join("notes")
}
