//! A file that is one JSON record, replaced atomically.

use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Format, Store, WholeFile};

/// Reads as the value that it holds.
pub struct Document<T> {
    value: T,
    file: WholeFile,
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Document<T> {
    pub fn open(store: &Store, format: Format) -> Self {
        let (value, journal) = store.open_single(format, |mut records| records.next_json());
        Self { value, file: WholeFile::new(store, journal.path().to_owned(), format) }
    }

    /// Changes the value, and saves it if it differs.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.value.clone();
        let outcome = change(&mut self.value);
        if self.value != before {
            self.file.replace(serde_json::to_string(&self.value));
        }
        outcome
    }

    pub fn retry(&mut self) -> bool {
        self.file.retry()
    }
}
