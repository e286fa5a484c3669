//! The calls that decide what outlasts a power cut, apart so that a test can watch or fail them.

use std::io::{self, Write};
use std::path::Path;

use super::fs::{self, File};

#[allow(clippy::missing_errors_doc, reason = "each fails as its system call does")]
pub trait FileSystem: Send + Sync {
    fn write(&self, file: &File, bytes: &[u8]) -> io::Result<()>;
    /// Makes the file's contents outlast a power cut, but not its name.
    fn sync(&self, file: &File) -> io::Result<()>;
    /// Makes the names in the folder outlast a power cut.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, or a folder with all that it holds.
    fn remove(&self, path: &Path) -> io::Result<()>;
}

pub struct RealFileSystem;

impl FileSystem for RealFileSystem {
    fn write(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_data()
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        fs::sync_folder(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove(path)
    }
}
