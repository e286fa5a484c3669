//! The one file layout: a header line, then one record a line.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::str::SplitTerminator;

use serde::de::DeserializeOwned;

use super::error::file_name;
use super::{Damage, StoreError};

/// A kind of file, at the version that this release writes.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
    /// A longer file is not one of ours, and is not read.
    pub max_bytes: u64,
}

/// The whole lines after a file's header.
pub struct Lines<'a> {
    lines: SplitTerminator<'a, char>,
    line: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.line += 1;
        self.lines.next()
    }
}

impl Lines<'_> {
    /// Blames the line last asked for.
    pub fn damage(&self) -> Damage {
        Damage { line: self.line }
    }

    /// # Errors
    /// If there is no next record, or it is not the JSON of a `T`.
    pub fn next_json<T: DeserializeOwned>(&mut self) -> Result<T, Damage> {
        self.next().and_then(|json| serde_json::from_str(json).ok()).ok_or(self.damage())
    }
}

impl Format {
    /// Parses a file, and gives the length of its whole lines. It changes nothing.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is from a later release.
    pub fn read<T>(
        self,
        path: &Path,
        parse: impl FnOnce(Lines) -> Result<T, Damage>,
    ) -> Result<(T, u64), StoreError> {
        let unreadable = |cause| StoreError::read(path, &cause);
        if never_written(path) {
            return Err(unreadable(ErrorKind::NotFound.into()));
        }
        if fs::metadata(path).map_err(unreadable)?.len() > self.max_bytes {
            // Its header still tells damage from the higher limit of a later release.
            let mut header = Vec::new();
            File::open(path)
                .and_then(|file| file.take(64).read_to_end(&mut header))
                .map_err(unreadable)?;
            return self.parse(&file_name(path), &header, |records| Err(records.damage()));
        }
        self.parse(&file_name(path), &fs::read(path).map_err(unreadable)?, parse)
    }

    /// As [`Self::read`], for bytes already in memory.
    ///
    /// # Errors
    /// If they are damaged, or from a later release.
    pub fn parse<T>(
        self,
        file: &str,
        bytes: &[u8],
        parse: impl FnOnce(Lines) -> Result<T, Damage>,
    ) -> Result<(T, u64), StoreError> {
        // What follows the last line break is a record that a kill or a power cut tore.
        let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let text = String::from_utf8_lossy(&bytes[..length]);
        let mut records = Lines { lines: text.split_terminator('\n'), line: 0 };
        let version = records.next().and_then(|header| {
            header.strip_prefix("hanoi ")?.strip_prefix(self.name)?.trim().parse::<u32>().ok()
        });
        let parsed = match version {
            Some(version) if version > self.version => {
                return Err(StoreError::Newer { file: file.to_owned() });
            }
            Some(version) if version == self.version => parse(records),
            _ => Err(records.damage()),
        };
        parsed
            .map(|value| (value, length as u64))
            .map_err(|Damage { line }| StoreError::Damaged { file: file.to_owned(), line })
    }

    pub fn header(self) -> String {
        format!("hanoi {} {}\n", self.name, self.version)
    }
}

/// Whether it is a new file that a kill or a power cut caught before any of it was stored.
pub fn never_written(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == 0)
}
