//! Files on their way out or in. Long ones are streamed rather than held in memory.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::TempDir;

use super::{Store, StoreError};

/// A file being written for the user. Dropped unfinished, it leaves nothing behind.
pub struct Draft {
    file: File,
    folder: TempDir,
    name: String,
}

impl Store {
    /// # Errors
    /// If the cache cannot be written.
    pub fn draft(&self, name: &str) -> io::Result<Draft> {
        let folder = self.outgoing_folder().map_err(|error| match error {
            StoreError::Write { kind, .. } => kind.into(),
            other => io::Error::other(other),
        })?;
        Ok(Draft { file: File::create(folder.path().join(name))?, folder, name: name.to_owned() })
    }
}

impl Draft {
    pub fn contents(&mut self) -> &mut impl Write {
        &mut self.file
    }

    /// Leaves the file in the cache, and gives its path.
    pub fn keep(self) -> String {
        self.folder.keep().join(self.name).to_string_lossy().into_owned()
    }
}

/// The shell's copy of a file that the user picked, and its size.
///
/// # Errors
/// If it cannot be opened.
pub fn open(path: &str) -> io::Result<(impl Read + Send + use<>, u64)> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok((file, size))
}

/// Reads the shell's copy of a picked file, and deletes it.
///
/// # Errors
/// If it cannot be read.
pub fn take_picked(copy: &Path) -> io::Result<Vec<u8>> {
    let bytes = fs::read(copy);
    fs::remove_file(copy).ok();
    bytes
}
