//! Assessment sittings, in the confidential folder: a file each, named by its random id.
//!
//! A small file names the sitting in progress, so that opening the app never lists the others.

use std::collections::HashSet;
use std::path::PathBuf;

use super::sitting_file::{FORMAT, Line};
use super::{notes, sitting_file};
use crate::features::assessment::model::{Entry, Sitting, SittingHeader, Trial};
use crate::storage::{Format, Found, Journal, Store, StoreError, UNCHANGED, fs};

const IN_PROGRESS: Format = Format { name: "in-progress", upgrades: &[], max_bytes: 1 << 10 };
/// Version 1 had no line that starts with [`CHANGED`].
const EXPORTED: Format = Format { name: "exported", upgrades: &[UNCHANGED], max_bytes: 64 << 20 };
/// Before an id, it takes back that sitting's mark.
const CHANGED: &str = "changed ";

/// The CSV files get this, and whatever else is unused, when the sitting ends.
const ROOM_FOR_AN_EXPORT: u64 = 256 << 10;
/// A longer sitting reserves the rest attempt by attempt.
const MOST_ROOM_AT_THE_START: u64 = 2 << 20;

/// A thousand events, and two moves for each that the trial needs.
fn room_for_an_attempt(trial: &Trial) -> u64 {
    (16 << 10) + 64 * u64::from(trial.minimum()).min(1 << 15)
}

/// A sitting that is being written.
pub struct OpenSitting {
    sitting: Sitting,
    /// Absent in a try-out, of which nothing is stored.
    journal: Option<Journal>,
}

/// Every stored sitting. A clone can go to a job.
#[derive(Clone)]
pub struct Sittings(Store);

impl OpenSitting {
    pub fn try_out(header: SittingHeader) -> Self {
        Self { sitting: Sitting::new(header), journal: None }
    }

    pub fn is_try_out(&self) -> bool {
        self.journal.is_none()
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// Adds an entry, unless it cannot come next, and whatever the protocol's rules then call for.
    pub fn record(&mut self, entry: Entry) {
        self.record_all(Some(entry));
    }

    /// Tries again to write what a failure held back, and says whether everything is on disk.
    pub fn save(&mut self) -> bool {
        self.journal.as_mut().is_none_or(Journal::flush)
    }

    /// Whether a failed write has left some of it only in memory.
    pub fn is_behind(&self) -> bool {
        self.journal.as_ref().is_some_and(Journal::is_behind)
    }

    /// Says whether everything is on disk, with room for an attempt at this trial.
    pub fn make_room_for(&mut self, trial: &Trial) -> bool {
        self.save() && self.journal.as_mut().is_none_or(|it| it.reserve(room_for_an_attempt(trial)))
    }

    pub fn give_back_room(&mut self) {
        self.journal.iter_mut().for_each(|journal| journal.give_back_room());
    }

    fn record_all(&mut self, mut next: Option<Entry>) {
        while let Some(entry) = next.filter(|&entry| self.sitting.add(entry).is_ok()) {
            self.journal.iter_mut().for_each(|journal| journal.stage(Line(entry)));
            next = self.sitting.due();
        }
        self.save();
    }
}

impl Sittings {
    pub fn new(store: &Store) -> Self {
        Self(store.clone())
    }

    pub fn has(&self, id: &str) -> bool {
        fs::exists(&self.path(id))
    }

    /// `None` if it cannot be written with room to spare, which the store reports.
    pub fn begin(&self, header: SittingHeader) -> Option<OpenSitting> {
        let mut journal = self.0.create(self.path(&header.id), FORMAT);
        let mut pointer = self.0.create(self.file(IN_PROGRESS), IN_PROGRESS);
        journal.stage(serde_json::to_string(&header).ok()?);
        pointer.stage(&header.id);
        let trials = header.protocol.trials.iter();
        let room: u64 =
            trials.map(|trial| room_for_an_attempt(trial) * u64::from(trial.attempts)).sum();
        let room = (room + ROOM_FOR_AN_EXPORT).min(MOST_ROOM_AT_THE_START);
        if journal.flush_and_sync() && journal.reserve(room) && pointer.flush_and_sync() {
            return Some(OpenSitting { sitting: Sitting::new(header), journal: Some(journal) });
        }
        self.0.remove(journal.path());
        None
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
        let mut open = OpenSitting { sitting, journal: Some(journal) };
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
        let mut names = self.0.names(&self.folder())?;
        names.retain(|name| name.split('.').next().is_some_and(is_id));
        Ok(names)
    }

    /// # Errors
    /// If it cannot be read, is damaged, or is from a later release. The file is left as it is.
    pub fn read(&self, id: &str) -> Result<Sitting, StoreError> {
        FORMAT.read(&self.path(id), sitting_file::parse).map(|(sitting, _)| sitting)
    }

    /// If the list cannot be read, none counts as exported: the safe mistake.
    pub fn exported(&self) -> HashSet<String> {
        let apply = |mut ids: HashSet<String>, line: &str| {
            match line.strip_prefix(CHANGED) {
                Some(id) => ids.remove(id),
                None => ids.insert(line.to_owned()),
            };
            ids
        };
        let ids =
            EXPORTED.read(&self.file(EXPORTED), |lines| Ok(lines.fold(HashSet::new(), apply)));
        ids.map(|(ids, _)| ids).unwrap_or_default()
    }

    /// For a sitting whose notes have changed since its export.
    pub fn mark_changed(&self, id: &str) {
        self.mark_exported(&[format!("{CHANGED}{id}")]);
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

    /// Says whether it is gone. Its notes, and copies in the cache, go too.
    pub fn delete(&self, id: &str) -> bool {
        self.0.clear_cache();
        notes::delete(id, &self.0) && self.0.remove(&self.path(id))
    }

    /// Takes unreadable files as well. Too slow for the UI thread.
    pub fn delete_all(&self) {
        self.0.clear_cache();
        if self.0.remove(&notes::folder(&self.0)) && self.0.remove(&self.folder()) {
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
