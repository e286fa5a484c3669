//! Files on their way out or in. Long ones are streamed rather than held in memory.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::fs::{self, File, TempDir};
use super::{FileSystem, Store};
use crate::boundary::OutgoingFile;

/// A file being written for the user. Dropped unfinished, it leaves nothing behind.
pub struct Draft {
    files: Arc<dyn FileSystem>,
    file: File,
    /// Its own, so that it can have the name that users see.
    folder: TempDir,
    outgoing: OutgoingFile,
}

impl Store {
    /// # Errors
    /// If the cache cannot be written.
    pub fn draft(&self, name: &str, mime: &str) -> io::Result<Draft> {
        let outgoing = self.cache.join("outgoing");
        fs::create_dir_all(&outgoing)?;
        let folder = TempDir::with_prefix_in("out", outgoing)?;
        let path = folder.path().join(name);
        let outgoing =
            OutgoingFile { path: path.to_string_lossy().into_owned(), mime: mime.into() };
        Ok(Draft {
            files: self.sync_thread.files.clone(),
            file: File::create(&path)?,
            folder,
            outgoing,
        })
    }
}

impl Draft {
    /// Leaves the file in the cache, for a shell to hand over.
    pub fn keep(self) -> OutgoingFile {
        drop(self.folder.keep());
        self.outgoing
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.files.write(&self.file, bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Reads the shell's copy of a picked file, and deletes it.
///
/// # Errors
/// If it cannot be read.
pub fn take_picked(copy: &Path) -> io::Result<Vec<u8>> {
    let bytes = fs::read(copy);
    fs::remove(copy).ok();
    bytes
}
