//! A file system that can fill up, and that knows what a power cut would leave of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, ThreadId};
use std::time::Duration;

use hanoi_core::testing::{FileSystem, RealFileSystem};
use same_file::Handle;

/// Every file's contents, by its path from the device's folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub struct TestDisk {
    root: PathBuf,
    app_thread: ThreadId,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The most bytes that all files together may hold.
    capacity: Option<u64>,
    failing: bool,
    /// Present once power cuts are watched for.
    synced: Option<Synced>,
    cuts: BTreeSet<Files>,
}

#[derive(Default)]
struct Synced {
    /// Each file seen, whatever its name has become, and its contents at its last sync.
    files: Vec<(Handle, Vec<u8>)>,
    /// Each folder's names at its last sync.
    folders: BTreeMap<PathBuf, Vec<Name>>,
}

/// A path, and its place in `files` unless it is a folder.
type Name = (PathBuf, Option<usize>);

impl TestDisk {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), app_thread: thread::current().id(), state: Mutex::default() }
    }

    /// While it is full, a file can be written over, but grows only into room that another has freed.
    pub fn set_full(&self, full: bool) {
        self.state().capacity = full.then(|| bytes_in(&self.root));
    }

    /// While it is failing, every write stores half of its bytes and fails, even in reserved room.
    pub fn set_failing(&self, failing: bool) {
        self.state().failing = failing;
    }

    /// Call it before anything is stored.
    pub fn watch_for_power_cuts(&self) {
        self.state().synced = Some(Synced::default());
    }

    /// All that a cut could have left at some moment since the last call.
    pub fn take_power_cuts(&self) -> BTreeSet<Files> {
        mem::take(&mut self.state().cuts)
    }

    /// All that a cut could leave now.
    pub fn cut_power(&self) -> BTreeSet<Files> {
        self.state().synced.as_mut().expect("a watched disk").cuts(&self.root)
    }

    /// Makes one call, with a power cut before it and after.
    fn step(&self, call: impl FnOnce(&mut State) -> io::Result<()>) -> io::Result<()> {
        // A slow disk: the app's own thread gets ahead of the one that syncs.
        if self.state().synced.is_some() && thread::current().id() != self.app_thread {
            thread::sleep(Duration::from_millis(10));
        }
        let state = &mut *self.state();
        state.cuts.extend(state.synced.iter_mut().flat_map(|synced| synced.cuts(&self.root)));
        let outcome = call(state);
        state.cuts.extend(state.synced.iter_mut().flat_map(|synced| synced.cuts(&self.root)));
        outcome
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no earlier panic")
    }
}

impl Synced {
    /// Contents that were not synced are lost. Names that were not may be lost, or may be stored.
    fn cuts(&mut self, root: &Path) -> BTreeSet<Files> {
        [false, true].map(|latest_names| self.left_in(root, root, latest_names)).into()
    }

    fn left_in(&mut self, folder: &Path, root: &Path, latest_names: bool) -> Files {
        let names =
            if latest_names { Some(self.list(folder)) } else { self.folders.get(folder).cloned() };
        let mut left = Files::new();
        for (path, file) in names.unwrap_or_default() {
            match file {
                Some(file) => {
                    let name = path.strip_prefix(root).expect("a path in the device's folder");
                    left.insert(name.to_owned(), self.files[file].1.clone());
                }
                None => left.extend(self.left_in(&path, root, latest_names)),
            }
        }
        left
    }

    fn list(&mut self, folder: &Path) -> Vec<Name> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let name = |path: PathBuf| {
            let file = (!path.is_dir()).then(|| Handle::from_path(&path)).transpose().ok()?;
            Some((path, file.map(|file| self.place_of(file))))
        };
        paths.filter(|path| !path.ends_with("cache")).filter_map(name).collect()
    }

    fn place_of(&mut self, file: Handle) -> usize {
        self.files.iter().position(|(known, _)| *known == file).unwrap_or_else(|| {
            self.files.push((file, Vec::new()));
            self.files.len() - 1
        })
    }

    fn sync(&mut self, file: &File) -> io::Result<()> {
        // The app's own handle cannot be read; the one opened when the file was first seen can.
        let place = self.place_of(Handle::from_file(file.try_clone()?)?);
        let (handle, contents) = &mut self.files[place];
        contents.clear();
        handle.as_file().rewind()?;
        handle.as_file().read_to_end(contents).map(drop)
    }
}

fn bytes_in(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| bytes_in(&entry.path())).sum(),
        Err(_) => fs::metadata(path).map_or(0, |file| file.len()),
    }
}

impl FileSystem for TestDisk {
    fn write(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        self.step(|state| {
            let room = match state.capacity {
                _ if state.failing => bytes.len() / 2,
                Some(capacity) => {
                    let own = file.metadata()?.len().saturating_sub(file.stream_position()?);
                    (own + capacity.saturating_sub(bytes_in(&self.root))) as usize
                }
                None => bytes.len(),
            };
            RealFileSystem.write(file, &bytes[..room.min(bytes.len())])?;
            if room < bytes.len() { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
        })
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        self.step(|state| state.synced.as_mut().map_or(Ok(()), |synced| synced.sync(file)))?;
        RealFileSystem.sync(file)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        self.step(|state| {
            if let Some(synced) = &mut state.synced {
                let names = synced.list(folder);
                synced.folders.insert(folder.to_owned(), names);
            }
            Ok(())
        })?;
        RealFileSystem.sync_folder(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(|_| RealFileSystem.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step(|_| RealFileSystem.remove(path))
    }
}
