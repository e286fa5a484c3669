//! The one file layout: a header line, then one record a line.

use std::io::{ErrorKind, Read};
use std::path::Path;
use std::str::SplitTerminator;

use serde::de::DeserializeOwned;

use super::error::file_name;
use super::fs::{self, File};
use super::{Damage, StoreError};

/// A kind of file.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// The first turns version 1 into 2, and so on. A parser sees only the latest version.
    pub upgrades: &'static [Upgrade],
    /// A longer file is not one of ours, and is not read.
    pub max_bytes: u64,
}

/// Rewrites a file's records, each ending in a line break, for the next version.
pub type Upgrade = fn(Lines) -> Result<String, Damage>;

/// The upgrade to a version that allows more than the last, and changes nothing.
pub const UNCHANGED: Upgrade = |lines| Ok(lines.flat_map(|line| [line, "\n"]).collect());

/// What a writer needs in order to go on from a file that has been read.
#[derive(Debug, PartialEq)]
pub enum Stored {
    /// The length of its whole lines.
    Current(u64),
    /// Its records in the latest version. They must replace it before any is added.
    Outdated(String),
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

impl<'a> Lines<'a> {
    fn after_header(records: &'a str) -> Self {
        Self { lines: records.split_terminator('\n'), line: 1 }
    }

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
    /// The one that this release writes.
    pub fn version(self) -> usize {
        self.upgrades.len() + 1
    }

    /// Parses a file of any version up to this release's. It changes nothing.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is from a later release.
    pub fn read<T>(
        self,
        path: &Path,
        parse: impl FnOnce(Lines) -> Result<T, Damage>,
    ) -> Result<(T, Stored), StoreError> {
        let unreadable = |cause| StoreError::read(path, &cause);
        if never_written(path) {
            return Err(unreadable(ErrorKind::NotFound.into()));
        }
        if fs::size(path).map_err(unreadable)? > self.max_bytes {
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
    ) -> Result<(T, Stored), StoreError> {
        // What follows the last line break is a record that a kill or a power cut tore.
        let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let text = String::from_utf8_lossy(&bytes[..length]);
        let (header, records) = text.split_once('\n').unwrap_or_default();
        let damaged = |Damage { line }| StoreError::Damaged { file: file.to_owned(), line };
        let version = header.strip_prefix("hanoi ").and_then(|rest| rest.strip_prefix(self.name));
        let earlier = version.and_then(|it| it.trim().parse::<usize>().ok()?.checked_sub(1));
        let upgrades = self.upgrades.get(earlier.ok_or(damaged(Damage { line: 1 }))?..);
        let mut upgraded: Option<String> = None;
        for upgrade in upgrades.ok_or_else(|| StoreError::Newer { file: file.to_owned() })? {
            let lines = Lines::after_header(upgraded.as_deref().unwrap_or(records));
            upgraded = Some(upgrade(lines).map_err(damaged)?);
        }
        let value = parse(Lines::after_header(upgraded.as_deref().unwrap_or(records)));
        Ok((
            value.map_err(damaged)?,
            upgraded.map_or(Stored::Current(length as u64), Stored::Outdated),
        ))
    }

    pub fn header(self) -> String {
        format!("hanoi {} {}\n", self.name, self.version())
    }
}

/// Whether it is a new file that a kill or a power cut caught before any of it was stored.
pub fn never_written(path: &Path) -> bool {
    fs::size(path).is_ok_and(|size| size == 0)
}
