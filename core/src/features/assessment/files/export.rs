//! Writes an export's two files into the cache, a slice at a time.

use super::sittings::Sittings;
use crate::features::assessment::model::Sitting;
use crate::features::assessment::model::export::{
    EVENTS_FILE, Options, TRIALS_FILE, Tables, needs_bom,
};
use crate::storage::{Draft, Store};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::export::{Progress, Written};

const SLICE: usize = 50;

pub enum Source {
    /// From memory, which may hold more than a failing disk does.
    One(Box<Sitting>),
    Stored {
        ids: Vec<String>,
        needs_bom: bool,
    },
}

impl Source {
    pub fn ids(&self) -> Vec<String> {
        match self {
            Self::One(sitting) => vec![sitting.header.id.clone()],
            Self::Stored { ids, .. } => ids.clone(),
        }
    }
}

/// No export ever lacks a sitting.
struct Unreadable;

impl Localize for Unreadable {
    fn localize(&self, text: &Text) -> String {
        tr!(text, "assess-export-unreadable")
    }
}

pub fn writer(store: Store, source: Source, options: Options) -> impl FnMut() -> Written {
    let (mut unfinished, mut written): (Option<Tables<Draft>>, usize) = (None, 0);
    let bom = match &source {
        Source::One(sitting) => needs_bom(&sitting.header),
        Source::Stored { needs_bom, .. } => *needs_bom,
    };
    move || {
        let file = |name| store.draft(name, "text/csv");
        let create = || Tables::new(file(TRIALS_FILE)?, file(EVENTS_FILE)?, options, bom);
        let mut tables = unfinished.take().map_or_else(create, Ok)?;
        match &source {
            Source::One(sitting) => tables.add(sitting)?,
            Source::Stored { ids, .. } => {
                for id in ids.iter().skip(written).take(SLICE) {
                    tables.add(&Sittings::new(&store).read(id).map_err(|_| Unreadable)?)?;
                    written += 1;
                }
                if written < ids.len() {
                    unfinished = Some(tables);
                    return Ok(Progress::Part(written as f64 / ids.len() as f64));
                }
            }
        }
        Ok(Progress::Whole(tables.finish()?.into()))
    }
}
