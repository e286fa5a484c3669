//! Makes a file, and appends records to it.

use std::fmt::{Display, Write as _};
use std::io::{self, ErrorKind, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fs::{self, File};
use super::sync_thread::{OpenFile, SyncThread};
use super::{Format, StoreError, Stored};

/// Writes one file. A failed write is reported and kept, and goes out with the next one.
pub struct Journal {
    path: PathBuf,
    format: Format,
    sync_thread: SyncThread,
    open: Option<Arc<OpenFile>>,
    /// The bytes known to be whole on disk; 0 while the file has yet to be made or replaced.
    written: u64,
    pending: String,
    failed: bool,
}

impl Journal {
    pub(super) fn new(path: PathBuf, format: Format, sync_thread: SyncThread) -> Self {
        Self {
            path,
            format,
            sync_thread,
            open: None,
            written: 0,
            pending: format.header(),
            failed: false,
        }
    }

    pub fn resumed(self, stored: Stored) -> Self {
        match stored {
            Stored::Current(written) => Self { written, pending: String::new(), ..self },
            Stored::Outdated(records) => Self { pending: self.pending + &records, ..self },
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another record of up to `bytes` would leave a file too long to open again.
    pub fn lacks_room_for(&self, bytes: u64) -> bool {
        self.written + self.pending.len() as u64 + bytes > self.format.max_bytes
    }

    /// Moves the file, and says whether it could.
    pub fn rename(&mut self, path: PathBuf) -> bool {
        if let Err(cause) = self.sync_thread.rename(&self.path, &path) {
            self.sync_thread.report(StoreError::write(&path, &cause));
            return false;
        }
        self.path = path;
        true
    }

    /// Holds a record, which must be one line, for the next [`Self::flush`].
    pub fn stage(&mut self, record: impl Display) {
        writeln!(self.pending, "{record}").ok();
    }

    /// As [`Self::stage`], for records that each end in a line break.
    pub fn stage_lines(&mut self, lines: &str) {
        self.pending += lines;
    }

    pub fn append(&mut self, record: impl Display) {
        self.stage(record);
        self.flush();
    }

    /// Writes what is held in one call, which outlasts a kill, and has it synced on another thread.
    /// Returns whether everything is now written.
    pub fn flush(&mut self) -> bool {
        self.write(false)
    }

    /// As [`Self::flush`], but it waits for the disk: for records whose other copy is about to go.
    pub fn flush_and_sync(&mut self) -> bool {
        self.write(true)
    }

    /// Whether a failed write has left records only in memory.
    pub fn is_behind(&self) -> bool {
        self.failed
    }

    /// Pads the file, so that this much more can be written even if the disk fills up. Readers take
    /// the padding for a torn record. Says whether there is that room, with all else written.
    pub fn reserve(&self, bytes: u64) -> bool {
        let pad = || {
            let mut file = fs::open_to_write(&self.path)?;
            // Over any earlier padding too: some disks refuse even that, and now is the time to know.
            file.seek(SeekFrom::Start(self.written))?;
            self.sync_thread.files.write(&file, &vec![0; bytes as usize])
        };
        let report = |cause| self.sync_thread.report(StoreError::write(&self.path, &cause));
        self.pending.is_empty() && pad().map_err(report).is_ok()
    }

    /// Cuts off what [`Self::reserve`] added and no record has used.
    pub fn give_back_room(&self) {
        let file = fs::open_to_write(&self.path);
        file.and_then(|file| file.set_len(self.written)).ok();
    }

    /// Flushes only if the last write failed. Returns false if it fails again.
    pub fn retry(&mut self) -> bool {
        !self.failed || self.flush()
    }

    fn write(&mut self, sync_now: bool) -> bool {
        if self.pending.is_empty() {
            return true;
        }
        // No file takes the name of another before it is synced.
        let sync_now = sync_now || (self.written == 0 && fs::exists(&self.path));
        let wrote = match self.written {
            // The next launch would take it for damaged, and so lose all of it.
            _ if self.lacks_room_for(0) => Err(ErrorKind::FileTooLarge.into()),
            0 => self.write_whole(sync_now),
            _ => self.write_tail(sync_now),
        };
        self.failed = wrote.is_err();
        match wrote {
            Ok(open) => {
                self.written += self.pending.len() as u64;
                self.pending.clear();
                if !sync_now {
                    self.sync_thread.sync_later(open.clone());
                }
                self.open = Some(open);
            }
            Err(cause) => self.sync_thread.report(StoreError::write(&self.path, &cause)),
        }
        !self.failed
    }

    fn write_whole(&self, sync_now: bool) -> io::Result<Arc<OpenFile>> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        self.sync_thread.make_folder(folder)?;
        // A fixed name, so that kills leave at most one draft behind.
        let draft = folder.join(format!("{}.draft", self.format.name));
        let first_name = if sync_now { &draft } else { &self.path };
        let file = File::create(first_name)?;
        self.write_pending(&file, sync_now)
            .and_then(|()| {
                if sync_now { self.sync_thread.files.rename(&draft, &self.path) } else { Ok(()) }
            })
            .inspect_err(|_| drop(self.sync_thread.files.remove(first_name)))?;
        self.sync_thread.sync_name_later(&self.path);
        Ok(Arc::new(OpenFile { file, path: self.path.clone() }))
    }

    fn write_tail(&mut self, sync_now: bool) -> io::Result<Arc<OpenFile>> {
        let open = match self.open.take() {
            Some(open) => open,
            None => {
                // Write over any padding, and whatever a kill or a failed write left of its record.
                let mut file = fs::open_to_write(&self.path)?;
                file.seek(SeekFrom::Start(self.written))?;
                Arc::new(OpenFile { file, path: self.path.clone() })
            }
        };
        self.write_pending(&open.file, sync_now)?;
        Ok(open)
    }

    fn write_pending(&self, file: &File, sync_now: bool) -> io::Result<()> {
        self.sync_thread.files.write(file, self.pending.as_bytes())?;
        if sync_now { self.sync_thread.files.sync(file) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_journal_never_outgrows_its_limit_and_a_longer_file_is_damaged_or_newer() {
        let folder = tempfile::tempdir().unwrap();
        let (path, format) =
            (folder.path().join("file"), Format { name: "test", upgrades: &[], max_bytes: 25 });
        let sync_thread = SyncThread::start(Arc::new(crate::storage::RealFileSystem));
        let mut journal = Journal::new(path.clone(), format, sync_thread.clone());
        (0..4).for_each(|_| journal.append("abc"));
        assert_eq!(format.read(&path, |records| Ok(records.count())), Ok((3, Stored::Current(25))));
        let refusal = StoreError::Write { file: "file".into(), kind: ErrorKind::FileTooLarge };
        assert_eq!(sync_thread.take_troubles(), [refusal]);

        let read_long = |header: &str| {
            fs::write(&path, header.to_owned() + &"abc\n".repeat(4)).unwrap();
            format.read(&path, |_| Ok(()))
        };
        assert!(matches!(read_long("hanoi test 1\n"), Err(StoreError::Damaged { .. })));
        assert!(matches!(read_long("hanoi test 2\n"), Err(StoreError::Newer { .. })));
    }

    #[test]
    fn every_older_version_is_upgraded_and_is_replaced_only_by_the_next_write() {
        let format = Format {
            name: "test",
            upgrades: &[
                |lines| Ok(lines.map(|line| format!("{line} two\n")).collect()),
                |lines| Ok(lines.map(|line| format!("{line} three\n")).collect()),
            ],
            max_bytes: 100,
        };
        let folder = tempfile::tempdir().unwrap();
        let (path, files) = (folder.path().join("file"), Arc::new(crate::storage::RealFileSystem));
        for stored in ["hanoi test 1\na\n", "hanoi test 2\na two\n", "hanoi test 3\na two three\n"]
        {
            fs::write(&path, stored).unwrap();
            let (seen, rest) = format.read(&path, |lines| Ok(String::from_iter(lines))).unwrap();
            let journal = Journal::new(path.clone(), format, SyncThread::start(files.clone()));
            let mut journal = journal.resumed(rest);
            assert!(journal.retry());
            assert_eq!((&*seen, &*fs::read_to_string(&path).unwrap()), ("a two three", stored));
            journal.append("b");
            assert_eq!(fs::read_to_string(&path).unwrap(), "hanoi test 3\na two three\nb\n");
        }
    }
}
