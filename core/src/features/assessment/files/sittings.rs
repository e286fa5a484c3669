//! Assessment sittings, in the confidential folder: a file each, named by its random id.
//!
//! A small file names the sitting in progress, so that opening the app never lists the others.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::sitting_file;
use super::sitting_file::{FORMAT, Line};
use crate::features::assessment::model::{Entry, Sitting, SittingHeader};
use crate::storage::{Format, Found, Journal, Store, StoreError};

const IN_PROGRESS: Format = Format { name: "in-progress", version: 1, max_bytes: 1 << 10 };
const EXPORTED: Format = Format { name: "exported", version: 1, max_bytes: 64 << 20 };

/// A sitting that is being written.
pub struct OpenSitting {
    sitting: Sitting,
    journal: Journal,
}

/// Every stored sitting. A clone can go to a job.
#[derive(Clone)]
pub struct Sittings(Store);

impl OpenSitting {
    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// Adds an entry, unless it cannot come next, and whatever the protocol's rules then call for.
    pub fn record(&mut self, entry: Entry) {
        self.record_all(Some(entry));
    }

    /// Tries again to write what a failure held back, and says whether everything is on disk.
    pub fn save(&mut self) -> bool {
        self.journal.flush()
    }

    fn record_all(&mut self, mut next: Option<Entry>) {
        while let Some(entry) = next.filter(|&entry| self.sitting.add(entry).is_ok()) {
            self.journal.stage(Line(entry));
            next = self.sitting.due();
        }
        self.journal.flush();
    }
}

impl Sittings {
    pub fn new(store: &Store) -> Self {
        Self(store.clone())
    }

    pub fn has(&self, id: &str) -> bool {
        self.path(id).exists()
    }

    /// `None` if it cannot be written, which the store reports.
    pub fn begin(&self, header: SittingHeader) -> Option<OpenSitting> {
        let mut journal = self.0.create(self.path(&header.id), FORMAT);
        let mut pointer = self.0.create(self.file(IN_PROGRESS), IN_PROGRESS);
        journal.stage(serde_json::to_string(&header).ok()?);
        pointer.stage(&header.id);
        (pointer.flush_and_sync() && journal.flush_and_sync())
            .then(|| OpenSitting { sitting: Sitting::new(header), journal })
    }

    /// The sitting that no examiner has left yet, even if its trials are over.
    pub fn in_progress(&self) -> Option<OpenSitting> {
        let pointer = self.0.open(&self.file(IN_PROGRESS), IN_PROGRESS, |mut records| {
            records.next().filter(|id| is_id(id)).map(str::to_owned).ok_or(records.damage())
        });
        let Found::Whole(id, _) = pointer else { return None };
        let Found::Whole(sitting, journal) =
            self.0.open(&self.path(&id), FORMAT, sitting_file::parse)
        else {
            return None;
        };
        let mut open = OpenSitting { sitting, journal };
        open.record_all(open.sitting.due());
        Some(open)
    }

    /// The app no longer reopens in a sitting.
    pub fn release(&self) {
        self.0.remove(&self.file(IN_PROGRESS));
    }

    /// Every file that holds a sitting, readable or not.
    ///
    /// # Errors
    /// If the folder is there and cannot be read.
    pub fn names(&self) -> Result<Vec<String>, StoreError> {
        let names = fs::read_dir(self.folder()).and_then(|entries| {
            entries
                .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
                .collect::<io::Result<Vec<_>>>()
        });
        match names {
            Ok(names) => Ok(names
                .into_iter()
                .filter(|name| name.split('.').next().is_some_and(is_id))
                .collect()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(cause) => Err(StoreError::read(&self.folder(), &cause)),
        }
    }

    /// # Errors
    /// If it cannot be read, is damaged, or is from a later release. The file is left as it is.
    pub fn read(&self, id: &str) -> Result<Sitting, StoreError> {
        FORMAT.read(&self.path(id), sitting_file::parse).map(|(sitting, _)| sitting)
    }

    /// If the list cannot be read, none counts as exported: the safe mistake.
    pub fn exported(&self) -> HashSet<String> {
        let ids =
            EXPORTED.read(&self.file(EXPORTED), |records| Ok(records.map(str::to_owned).collect()));
        ids.map(|(ids, _)| ids).unwrap_or_default()
    }

    pub fn mark_exported(&self, ids: &[String]) {
        let mut journal = match self.0.open(&self.file(EXPORTED), EXPORTED, |_| Ok(())) {
            Found::Whole((), journal) => journal,
            Found::Nothing => self.0.create(self.file(EXPORTED), EXPORTED),
            Found::Untouchable => return,
        };
        ids.iter().for_each(|id| journal.stage(id));
        journal.flush();
    }

    /// Says whether it is gone. Copies in the cache go too.
    pub fn delete(&self, id: &str) -> bool {
        self.0.clear_cache();
        self.0.remove(&self.path(id))
    }

    /// Takes unreadable files as well. Too slow for the UI thread.
    pub fn delete_all(&self) {
        self.0.clear_cache();
        if self.0.remove(&self.folder()) {
            self.0.remove(&self.file(EXPORTED));
        }
    }

    fn folder(&self) -> PathBuf {
        self.0.confidential().join("sittings")
    }

    fn path(&self, id: &str) -> PathBuf {
        self.folder().join(id)
    }

    fn file(&self, format: Format) -> PathBuf {
        self.0.confidential().join(format.name)
    }
}

/// It starts with a letter, so that spreadsheets keep it as text.
pub fn id_from(random: u64) -> String {
    format!("s{:012x}", random & 0xFFFF_FFFF_FFFF)
}

fn is_id(name: &str) -> bool {
    name.strip_prefix('s').is_some_and(|digits| {
        digits.len() == 12 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
