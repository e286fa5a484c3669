//! A summary of every stored sitting, read by a job.

use std::collections::HashSet;

use jiff::civil::DateTime;
use serde::Serialize;

use crate::features::assessment::files::export::Source;
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::model::export::needs_bom;
use crate::features::assessment::model::{Sitting, Tally};
use crate::ui::{Cx, Running, Step};

/// Files read in one step of the job.
const SLICE: usize = 100;

#[derive(Default)]
pub struct List {
    pub sittings: Vec<Summary>,
    pub exported: HashSet<String>,
    pub unreadable: usize,
}

pub struct Summary {
    pub id: String,
    pub participant: String,
    pub protocol: String,
    pub started: DateTime,
    started_unix_ms: i64,
    pub tally: Tally,
    needs_bom: bool,
}

pub enum Progress {
    Part(f64),
    Whole(List),
}

impl Summary {
    fn of(id: String, sitting: Sitting) -> Self {
        let (tally, header) = (sitting.tally(), sitting.header);
        let (started, started_unix_ms, needs_bom) =
            (header.started(), header.started_unix_ms, needs_bom(&header));
        Self {
            id,
            participant: header.participant,
            protocol: header.protocol.name,
            started,
            started_unix_ms,
            tally,
            needs_bom,
        }
    }
}

impl List {
    /// The job calls `first`, which may be slow, and then reads the sittings.
    pub fn read<A: Serialize>(first: fn(&Sittings), cx: &mut Cx<A>) -> Running<Progress> {
        let (sittings, store) = (Sittings::new(&cx.shared.store), cx.shared.store.clone());
        let (mut names, mut list) = (None, Self::default());
        cx.start(move || {
            let names: &mut Vec<String> = names.get_or_insert_with(|| {
                first(&sittings);
                sittings.names().map_err(|error| store.report(error)).unwrap_or_default()
            });
            for name in names.split_off(names.len().saturating_sub(SLICE)) {
                match sittings.read(&name) {
                    Ok(sitting) => list.sittings.push(Summary::of(name, sitting)),
                    Err(_) => list.unreadable += 1,
                }
            }
            if !names.is_empty() {
                return Step::More(Progress::Part(
                    list.sittings.len() as f64 / (list.sittings.len() + names.len()) as f64,
                ));
            }
            list.sittings.sort_unstable_by(|a, b| {
                (b.started_unix_ms, &b.id).cmp(&(a.started_unix_ms, &a.id))
            });
            list.exported = sittings.exported();
            Step::Last(Progress::Whole(std::mem::take(&mut list)))
        })
    }

    pub fn not_exported(&self) -> usize {
        self.sittings.iter().filter(|sitting| !self.exported.contains(&sitting.id)).count()
    }

    /// Oldest first.
    pub fn source(&self) -> Source {
        let ids = self.sittings.iter().rev().map(|sitting| sitting.id.clone()).collect();
        Source::Stored { ids, needs_bom: self.sittings.iter().any(|sitting| sitting.needs_bom) }
    }
}
