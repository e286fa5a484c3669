//! Where a list comes from: pasted text, a file, or a file in a zip.

use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipLocator, ZipVerification,
};

use super::{ListError, MAX_FILE_BYTES, MAX_ZIP_ENTRIES};
use crate::storage::fs::{self, File};
use crate::text::{Localize, Text};
use crate::tr;

/// Why a file got no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    List(#[from] ListError),
    #[error("the file cannot be read: {0}")]
    File(ErrorKind),
    #[error("the file is larger than {MAX_FILE_BYTES} bytes")]
    FileTooLarge,
    #[error("the zip holds more than {MAX_FILE_BYTES} bytes")]
    ZipTooLarge,
    #[error("the zip holds more than {MAX_ZIP_ENTRIES} files and folders")]
    ZipTooFull,
    #[error("the zip holds no files")]
    ZipEmpty,
    #[error("the zip is damaged, has a password, or is packed in an unusual way")]
    ZipUnreadable,
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        Trouble::File(error.kind())
    }
}

impl From<rawzip::Error> for Trouble {
    fn from(_: rawzip::Error) -> Trouble {
        Trouble::ZipUnreadable
    }
}

impl Localize for Trouble {
    fn localize(&self, text: &Text) -> String {
        let megabytes = MAX_FILE_BYTES >> 20;
        match self {
            Self::List(error) => error.localize(text),
            Self::File(kind) => tr!(text, "solve-check-unread", cause = kind.localize(text)),
            Self::FileTooLarge => tr!(text, "solve-check-file-too-large", megabytes = megabytes),
            Self::ZipTooLarge => tr!(text, "list-zip-too-large", megabytes = megabytes),
            Self::ZipTooFull => tr!(text, "list-zip-too-full", files = MAX_ZIP_ENTRIES),
            Self::ZipEmpty => tr!(text, "list-zip-empty"),
            Self::ZipUnreadable => tr!(text, "list-zip-unreadable"),
        }
    }
}

/// A list that is not opened until its turn comes.
pub struct Source {
    pub name: String,
    place: Result<Place, Trouble>,
}

enum Place {
    Text(String),
    File(PathBuf),
    Zipped(Arc<ZipArchive<ZipFile>>, ZipArchiveEntryWayfinder, CompressionMethod),
}

/// The library's own reader takes only the system's files, which a browser lacks.
struct ZipFile(Mutex<File>);

impl ReaderAt for ZipFile {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        file.read(buffer)
    }
}

impl Source {
    pub(super) fn pasted(text: &str) -> Source {
        Source { name: String::new(), place: Ok(Place::Text(text.to_owned())) }
    }

    /// Stands for a file that cannot be checked, so that it still gets its row.
    pub fn refused(name: &str, trouble: Trouble) -> Source {
        Source { name: name.to_owned(), place: Err(trouble) }
    }

    /// The file, or if it is a zip, the files in it. Their names start with the zip's, unless it
    /// `is_alone`.
    pub fn all_in(path: &Path, name: &str, is_alone: bool) -> Vec<Source> {
        if !is_zip(name) {
            return vec![Source { name: name.to_owned(), place: Ok(Place::File(path.to_owned())) }];
        }
        let folder = if is_alone { String::new() } else { format!("{name}/") };
        zipped(path, &folder).unwrap_or_else(|trouble| vec![Source::refused(name, trouble)])
    }

    /// The list, and its size.
    pub(super) fn open(self) -> Result<(Box<dyn Read + Send>, u64), Trouble> {
        let bytes = match self.place? {
            Place::File(path) => return Ok((Box::new(File::open(&path)?), fs::size(&path)?)),
            Place::Text(text) => text.into_bytes(),
            Place::Zipped(zip, entry, method) => unpacked(&zip, entry, method)?,
        };
        let size = bytes.len() as u64;
        Ok((Box::new(Cursor::new(bytes)), size))
    }
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// Whether the system, and not a pupil, made this file or folder.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') && ![".", ".."].contains(&name)
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Reads only the zip's directory.
fn zipped(path: &Path, folder: &str) -> Result<Vec<Source>, Trouble> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let file = ZipFile(Mutex::new(File::open(path)?));
    let zip = ZipLocator::new().locate_in_reader(file, &mut buffer, fs::size(path)?);
    let zip = Arc::new(zip.map_err(|(_, error)| error)?);
    let (mut entries, mut sources) = (zip.entries(&mut buffer), Vec::new());
    let (mut count, mut bytes) = (0, 0u64);
    while let Some(entry) = entries.next_entry()? {
        count += 1;
        bytes =
            bytes.saturating_add(entry.uncompressed_size_hint().max(entry.compressed_size_hint()));
        if count > MAX_ZIP_ENTRIES {
            return Err(Trouble::ZipTooFull);
        } else if bytes > MAX_FILE_BYTES {
            return Err(Trouble::ZipTooLarge);
        }
        let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        if !entry.is_dir() && !name.split(['/', '\\']).any(is_clutter) {
            let place = Place::Zipped(zip.clone(), entry.wayfinder(), entry.compression_method());
            sources.push(Source { name: format!("{folder}{name}"), place: Ok(place) });
        }
    }
    sources.sort_by_cached_key(|source| source.name.to_lowercase());
    if sources.is_empty() { Err(Trouble::ZipEmpty) } else { Ok(sources) }
}

/// Unpacks the whole file before any of it is checked, since damage could pass for a bad move.
fn unpacked(
    zip: &ZipArchive<ZipFile>,
    entry: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
) -> Result<Vec<u8>, Trouble> {
    let (mut reader, mut bytes) = (zip.get_entry(entry)?.reader(), Vec::new());
    reader.read_to_end(&mut bytes)?;
    if method == CompressionMethod::DEFLATE {
        let size = entry.uncompressed_size_hint() as usize;
        bytes =
            decompress_to_vec_with_limit(&bytes, size + 1).map_err(|_| Trouble::ZipUnreadable)?;
    }
    let found =
        ZipVerification { crc: rawzip::crc32(&bytes), uncompressed_size: bytes.len() as u64 };
    reader.claim_verifier().valid(found)?;
    Ok(bytes)
}
