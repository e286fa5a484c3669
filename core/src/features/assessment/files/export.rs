//! Writes an export's three files into the cache, a slice at a time.

use super::sittings::Sittings;
use crate::features::assessment::model::Sitting;
use crate::features::assessment::model::export::{Context, FILES, Options, Tables};
use crate::storage::{Draft, Store};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::export::{Progress, Written};

const SLICE: usize = 50;

pub struct Source {
    /// Oldest first, each by its id.
    pub sittings: Vec<(String, Context)>,
    /// One that is read from memory, which may hold more than a failing disk does.
    pub in_memory: Option<Box<Sitting>>,
    pub needs_bom: bool,
    /// The titles of all their own columns.
    pub labels: Vec<String>,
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
    move || {
        let create = || {
            let [trials, events, sittings] = FILES.map(|name| store.draft(name, "text/csv"));
            Tables::new(
                [trials?, events?, sittings?],
                options,
                source.needs_bom,
                source.labels.clone(),
            )
        };
        let mut tables = unfinished.take().map_or_else(create, Ok)?;
        for (id, context) in source.sittings.iter().skip(written).take(SLICE) {
            match &source.in_memory {
                Some(sitting) => tables.add(sitting, context)?,
                None => {
                    tables.add(&Sittings::new(&store).read(id).map_err(|_| Unreadable)?, context)?
                }
            }
            written += 1;
        }
        if written < source.sittings.len() {
            unfinished = Some(tables);
            return Ok(Progress::Part(written as f64 / source.sittings.len() as f64));
        }
        Ok(Progress::Whole(tables.finish()?.into()))
    }
}
