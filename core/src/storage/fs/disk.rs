//! The system's files.

use std::fs;
pub use std::fs::{File, create_dir_all, read, rename};
use std::io;
use std::path::Path;

pub use tempfile::TempDir;

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// # Errors
/// If it is not there, or is a folder.
pub fn size(file: &Path) -> io::Result<u64> {
    let found = fs::metadata(file)?;
    if found.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(found.len()) }
}

pub fn names(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?;
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// Neither makes it nor empties it.
pub fn open_to_write(file: &Path) -> io::Result<File> {
    File::options().write(true).open(file)
}

pub fn sync_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}

/// Removes a file, or a folder with all that it holds.
pub fn remove(path: &Path) -> io::Result<()> {
    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
}
