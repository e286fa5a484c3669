//! Files in memory, for a browser, whose own storage cannot be waited for. The shell loads them
//! before the app opens, and copies back each [`Change`]. A folder exists while it holds a file.
#![allow(clippy::missing_errors_doc, reason = "each fails as its system call does")]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Bound::{Included, Unbounded};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use crate::storage::sync_thread::lock;

thread_local!(static MEMORY: RefCell<Memory> = RefCell::default());

#[derive(Default)]
struct Memory {
    files: BTreeMap<PathBuf, Arc<Mutex<Contents>>>,
    /// For each path, the first byte that differs from its stored copy, and when it last changed.
    unsaved: BTreeMap<PathBuf, (usize, Moment)>,
    now: Moment,
}

/// A count of changes.
pub type Moment = u64;

struct Contents {
    /// `None` once it is removed or replaced: its handles then reach nothing that is stored.
    path: Option<PathBuf>,
    bytes: Vec<u8>,
}

/// A file that is now as its stored copy up to `from`, and then `rest`.
pub struct Change {
    pub path: PathBuf,
    pub from: usize,
    /// `None` if the file is gone.
    pub rest: Option<Vec<u8>>,
}

/// Puts in a file that needs no storing.
pub fn load(path: PathBuf, bytes: Vec<u8>) {
    let contents = Arc::new(Mutex::new(Contents { path: Some(path.clone()), bytes }));
    MEMORY.with_borrow_mut(|memory| memory.files.insert(path, contents));
}

pub fn latest_change() -> Moment {
    MEMORY.with_borrow(|memory| memory.now)
}

/// All that is not yet known to be stored of a folder, from whole multiples of `page` bytes.
/// So a later write makes good an earlier one that fails.
pub fn unsaved(folder: &Path, page: usize) -> Vec<Change> {
    MEMORY.with_borrow_mut(|memory| {
        memory.unsaved.retain(|path, _| path.starts_with(folder));
        let change = |(path, &(first, _)): (&PathBuf, &(usize, Moment))| {
            let from = first - first % page;
            let rest = memory.files.get(path).map(|file| lock(file).bytes[from..].to_vec());
            Change { path: path.clone(), from, rest }
        };
        memory.unsaved.iter().map(change).collect()
    })
}

/// Notes that what was unsaved at that moment is now stored.
pub fn saved(moment: Moment) {
    MEMORY.with_borrow_mut(|memory| memory.unsaved.retain(|_, (_, changed)| *changed > moment));
}

impl Memory {
    fn changed(&mut self, path: &Path, from: usize) {
        self.now += 1;
        let first = self.unsaved.get(path).map_or(from, |&(first, _)| first.min(from));
        self.unsaved.insert(path.to_owned(), (first, self.now));
    }

    /// The file itself, or all that the folder holds.
    fn within<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let onward = self.files.range::<Path, _>((Included(path), Unbounded));
        onward.map(|(found, _)| found).take_while(move |found| found.starts_with(path))
    }

    /// Gives each file within `path` the new name that `to` makes of the rest of its own, or none.
    fn relocate(&mut self, path: &Path, to: impl Fn(&Path) -> Option<PathBuf>) -> io::Result<()> {
        let found: Vec<PathBuf> = self.within(path).cloned().collect();
        for old in &found {
            let Some(file) = self.files.remove(old) else { continue };
            self.changed(old, 0);
            self.put(old.strip_prefix(path).ok().and_then(&to), file);
        }
        if found.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(()) }
    }

    fn put(&mut self, path: Option<PathBuf>, file: Arc<Mutex<Contents>>) {
        lock(&file).path.clone_from(&path);
        let Some(path) = path else { return };
        self.changed(&path, 0);
        if let Some(replaced) = self.files.insert(path, file) {
            lock(&replaced).path = None;
        }
    }
}

pub struct File {
    contents: Arc<Mutex<Contents>>,
    position: Mutex<usize>,
}

impl File {
    pub fn open(path: &Path) -> io::Result<Self> {
        let contents = MEMORY.with_borrow(|memory| memory.files.get(path).cloned());
        Ok(Self { contents: contents.ok_or(ErrorKind::NotFound)?, position: Mutex::new(0) })
    }

    pub fn create(path: &Path) -> io::Result<Self> {
        if !exists(path) {
            load(path.to_owned(), Vec::new());
        }
        let file = Self::open(path)?;
        file.set_len(0).map(|()| file)
    }

    pub fn set_len(&self, length: u64) -> io::Result<()> {
        self.change(length as usize, |bytes| bytes.resize(length as usize, 0));
        Ok(())
    }

    pub fn sync_data(&self) -> io::Result<()> {
        Ok(())
    }

    fn change(&self, from: usize, change: impl FnOnce(&mut Vec<u8>)) {
        let Contents { path, bytes } = &mut *lock(&self.contents);
        if let Some(path) = path {
            MEMORY.with_borrow_mut(|memory| memory.changed(path, from.min(bytes.len())));
        }
        change(bytes);
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut position = lock(&self.position);
        let count = lock(&self.contents).bytes.get(*position..).unwrap_or_default().read(buffer)?;
        *position += count;
        Ok(count)
    }
}

impl Write for &File {
    fn write(&mut self, added: &[u8]) -> io::Result<usize> {
        let mut position = lock(&self.position);
        let (start, end) = (*position, *position + added.len());
        self.change(start, |bytes| {
            bytes.resize(bytes.len().max(end), 0);
            bytes[start..end].copy_from_slice(added);
        });
        *position = end;
        Ok(added.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut position = lock(&self.position);
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::End(by) => (lock(&self.contents).bytes.len() as u64).checked_add_signed(by),
            SeekFrom::Current(by) => (*position as u64).checked_add_signed(by),
        };
        *position = place.and_then(|it| it.try_into().ok()).ok_or(ErrorKind::InvalidInput)?;
        Ok(*position as u64)
    }
}

/// A new folder, which is removed when dropped.
pub struct TempDir(Option<PathBuf>);

impl TempDir {
    pub fn with_prefix_in(prefix: &str, folder: PathBuf) -> io::Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Ok(Self(Some(folder.join(format!("{prefix}{}", MADE.fetch_add(1, Ordering::Relaxed))))))
    }

    pub fn path(&self) -> &Path {
        self.0.as_deref().unwrap_or(Path::new(""))
    }

    pub fn keep(mut self) -> PathBuf {
        self.0.take().unwrap_or_default()
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(remove(folder)));
    }
}

pub fn exists(path: &Path) -> bool {
    MEMORY.with_borrow(|memory| memory.within(path).next().is_some())
}

pub fn size(file: &Path) -> io::Result<u64> {
    File::open(file)?.seek(SeekFrom::End(0))
}

pub fn read(file: &Path) -> io::Result<Vec<u8>> {
    Ok(lock(&File::open(file)?.contents).bytes.clone())
}

pub fn names(folder: &Path) -> io::Result<Vec<String>> {
    let name = |path: &PathBuf| {
        Some(path.strip_prefix(folder).ok()?.iter().next()?.to_string_lossy().into_owned())
    };
    let mut names: Vec<String> =
        MEMORY.with_borrow(|memory| memory.within(folder).filter_map(name).collect());
    names.dedup();
    Ok(names)
}

pub fn open_to_write(file: &Path) -> io::Result<File> {
    File::open(file)
}

pub fn create_dir_all(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    MEMORY.with_borrow_mut(|memory| {
        memory.relocate(from, |rest| Some(to.iter().chain(rest).collect()))
    })
}

pub fn remove(path: &Path) -> io::Result<()> {
    MEMORY.with_borrow_mut(|memory| memory.relocate(path, |_| None))
}
