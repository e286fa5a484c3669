//! A sitting that the examiner has left before all of it could be written.

use super::sittings::{OpenSitting, Sittings};
use crate::features::assessment::model::Sitting;
use crate::storage::Store;
use crate::ui::Kept;

/// Until it is whole on disk the app would reopen in it, and no other sitting starts.
pub struct UnsavedSitting {
    sittings: Sittings,
    open: Option<OpenSitting>,
}

impl Kept for UnsavedSitting {
    fn open(store: &Store) -> Self {
        Self { sittings: Sittings::new(store), open: None }
    }

    fn retry_writes(&mut self) -> bool {
        if self.open.take_if(OpenSitting::save).is_some() {
            self.sittings.release();
        }
        self.open.is_none()
    }
}

impl UnsavedSitting {
    /// Takes a sitting that has ended, and lets go of it once it is saved.
    pub fn finish(&mut self, mut open: OpenSitting) {
        open.give_back_room();
        self.open = Some(open);
        self.retry_writes();
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.open.as_ref().map(OpenSitting::sitting)
    }

    /// For a sitting that is being deleted.
    pub fn forget(&mut self) {
        if self.open.take().is_some() {
            self.sittings.release();
        }
    }
}
