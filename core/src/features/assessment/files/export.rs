//! Writes an export's two files into the cache, a slice at a time.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::sittings::Sittings;
use crate::features::assessment::model::Sitting;
use crate::features::assessment::model::export::{
    EVENTS_FILE, Options, TRIALS_FILE, Tables, needs_bom,
};
use crate::storage::{Store, StoreError};

const SLICE: usize = 50;

pub enum Source {
    /// From memory, which may hold more than a failing disk does.
    One(Box<Sitting>),
    /// `marked` is whether any of them [`needs_bom`].
    Stored { ids: Vec<String>, marked: bool },
}

/// Dropped halfway, it leaves nothing behind.
pub struct Export {
    store: Store,
    source: Source,
    options: Options,
    files: Option<(Tables<File>, TempDir)>,
    written: usize,
}

/// Whole files, which are deleted unless they are kept.
pub struct Finished {
    folder: TempDir,
    ids: Vec<String>,
}

impl Finished {
    /// The files, and the sittings in them.
    pub fn keep(self) -> ([PathBuf; 2], Vec<String>) {
        let folder = self.folder.keep();
        ([TRIALS_FILE, EVENTS_FILE].map(|name| folder.join(name)), self.ids)
    }
}

impl Export {
    pub fn new(store: &Store, source: Source, options: Options) -> Self {
        Self { store: store.clone(), source, options, files: None, written: 0 }
    }

    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        let Source::Stored { ids, .. } = &self.source else { return 0.0 };
        self.written as f64 / ids.len().max(1) as f64
    }

    /// `None` while there is more to write.
    ///
    /// # Errors
    /// If a sitting cannot be read or a file cannot be written. No export ever lacks a sitting.
    pub fn step(&mut self) -> Result<Option<Finished>, StoreError> {
        let (mut tables, folder) = self.files.take().map_or_else(|| self.create(), Ok)?;
        let ids = match &self.source {
            Source::One(sitting) => {
                tables.add(sitting).map_err(unwritable)?;
                vec![sitting.header.id.clone()]
            }
            Source::Stored { ids, .. } => {
                let sittings = Sittings::new(&self.store);
                for id in ids.iter().skip(self.written).take(SLICE) {
                    tables.add(&sittings.read(id)?).map_err(unwritable)?;
                    self.written += 1;
                }
                if self.written < ids.len() {
                    self.files = Some((tables, folder));
                    return Ok(None);
                }
                ids.clone()
            }
        };
        tables.flush().map_err(unwritable)?;
        Ok(Some(Finished { folder, ids }))
    }

    fn create(&self) -> Result<(Tables<File>, TempDir), StoreError> {
        let folder = self.store.outgoing_folder()?;
        let marked = match &self.source {
            Source::One(sitting) => needs_bom(&sitting.header),
            Source::Stored { marked, .. } => *marked,
        };
        let file = |name| File::create(folder.path().join(name)).map_err(unwritable);
        let tables = Tables::new(file(TRIALS_FILE)?, file(EVENTS_FILE)?, self.options, marked)
            .map_err(unwritable)?;
        Ok((tables, folder))
    }
}

fn unwritable(cause: io::Error) -> StoreError {
    StoreError::write(Path::new(TRIALS_FILE), &cause)
}
