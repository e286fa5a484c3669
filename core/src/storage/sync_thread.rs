//! Every change to a stored file, and the thread that waits for the disk so that the UI thread
//! need not.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, mem, thread};

use super::fs::{self, File};
use super::{FileSystem, StoreError};

#[derive(Clone)]
pub(super) struct SyncThread {
    pub files: Arc<dyn FileSystem>,
    chores: Sender<Chore>,
    troubles: Arc<Mutex<Vec<StoreError>>>,
}

/// An open file, and where it is.
pub(super) struct OpenFile {
    pub file: File,
    pub path: PathBuf,
}

struct Chore {
    /// The file, if all that it does is to sync one.
    syncs: Option<Arc<OpenFile>>,
    work: Box<dyn FnOnce() + Send>,
}

impl SyncThread {
    /// The thread ends when the last clone is dropped.
    pub fn start(files: Arc<dyn FileSystem>) -> Self {
        let (chores, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("hanoi-disk".into());
        // A browser has no threads, and no disk to wait for.
        if let Err(cause) = thread.spawn(move || work(&queue))
            && cause.kind() != io::ErrorKind::Unsupported
        {
            log::error!("the caller will wait for the disk: {cause}");
        }
        Self { files, chores, troubles: Arc::default() }
    }

    /// Does `work` on the thread, after all that was asked for before.
    pub fn later(&self, work: impl FnOnce() + Send + 'static) {
        self.queue(Chore { syncs: None, work: Box::new(work) });
    }

    pub fn sync_later(&self, open: Arc<OpenFile>) {
        let (sync_thread, syncs) = (self.clone(), Some(open.clone()));
        let work = move || {
            if let Err(cause) = sync_thread.files.sync(&open.file) {
                sync_thread.report(StoreError::write(&open.path, &cause));
            }
        };
        self.queue(Chore { syncs, work: Box::new(work) });
    }

    /// Makes the coming or going of this name outlast a power cut.
    pub fn sync_name_later(&self, path: &Path) {
        let (files, Some(folder)) = (self.files.clone(), path.parent().map(Path::to_owned)) else {
            return;
        };
        // Not every system can open or sync a folder.
        self.later(move || drop(files.sync_folder(&folder)));
    }

    pub fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<&Path> = folder.ancestors().take_while(|it| !fs::exists(it)).collect();
        fs::create_dir_all(folder)?;
        missing.into_iter().for_each(|made| self.sync_name_later(made));
        Ok(())
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.files.rename(from, to).map(|()| self.sync_name_later(to))
    }

    /// Says whether it is gone, and reports why if it is not.
    pub fn remove(&self, path: &Path) -> bool {
        match self.files.remove(path) {
            Ok(()) => self.sync_name_later(path),
            Err(_) if !fs::exists(path) => {}
            Err(cause) => {
                self.report(StoreError::write(path, &cause));
                return false;
            }
        }
        true
    }

    /// Returns once everything asked for so far is done.
    pub fn wait(&self) {
        // Twice, since a replacement asks for its folder's sync only when its turn comes.
        for _ in 0..2 {
            let (done, finished) = mpsc::channel::<()>();
            self.later(move || drop(done));
            finished.recv().ok();
        }
    }

    pub fn report(&self, error: StoreError) {
        log::warn!("{error}");
        lock(&self.troubles).push(error);
    }

    pub fn take_troubles(&self) -> Vec<StoreError> {
        mem::take(&mut lock(&self.troubles))
    }

    fn queue(&self, chore: Chore) {
        if let Err(unsent) = self.chores.send(chore) {
            (unsent.0.work)();
        }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(queue: &Receiver<Chore>) {
    while let Ok(first) = queue.recv() {
        let mut chores: Vec<Chore> = std::iter::once(first).chain(queue.try_iter()).collect();
        // Moves made during one sync all share the next.
        chores.dedup_by(|a, b| {
            a.syncs.as_ref().zip(b.syncs.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
        });
        chores.into_iter().for_each(|chore| (chore.work)());
    }
}
