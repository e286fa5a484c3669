use std::io::{self, ErrorKind};
use std::path::Path;

use crate::text::{Localize, Text};
use crate::tr;

/// Names a file but never quotes it, since it may be logged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("cannot write {file}: {kind}")]
    Write { file: String, kind: ErrorKind },
    #[error("cannot read {file}: {kind}")]
    Read { file: String, kind: ErrorKind },
    #[error("{file} is damaged at line {line}")]
    Damaged { file: String, line: usize },
    #[error("{file} was written by a later release")]
    Newer { file: String },
}

/// A record that makes no sense.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not a valid record")]
pub struct Damage {
    pub line: usize,
}

impl StoreError {
    pub fn write(path: &Path, cause: &io::Error) -> Self {
        Self::Write { file: file_name(path), kind: cause.kind() }
    }

    pub fn read(path: &Path, cause: &io::Error) -> Self {
        Self::Read { file: file_name(path), kind: cause.kind() }
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Localize for StoreError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Write { kind, .. } => {
                tr!(text, "store-write-failed", cause = kind.localize(text))
            }
            Self::Read { file, kind } => {
                tr!(text, "store-read-failed", file = file, cause = kind.localize(text))
            }
            Self::Damaged { file, line } => tr!(text, "store-damaged", file = file, line = line),
            Self::Newer { file } => tr!(text, "store-newer", file = file),
        }
    }
}

impl Localize for ErrorKind {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::StorageFull | Self::QuotaExceeded | Self::FileTooLarge => tr!(text, "cause-full"),
            Self::PermissionDenied | Self::ReadOnlyFilesystem => tr!(text, "cause-denied"),
            Self::NotFound => tr!(text, "cause-missing"),
            other => tr!(text, "cause-other", words = other.to_string()),
        }
    }
}
