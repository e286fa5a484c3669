//! A summary of every stored sitting, read by a job.

use std::collections::{HashMap, HashSet};

use jiff::civil::DateTime;
use serde::Serialize;

use crate::features::assessment::files::export::Source;
use crate::features::assessment::files::notes::NotesFile;
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::model::export::{Context, needs_bom};
use crate::features::assessment::model::participant::{Notes, person};
use crate::features::assessment::model::{Sitting, Tally};
use crate::storage::Store;
use crate::ui::{Cx, Running, Step};

/// Files read in one step of the job.
const SLICE: usize = 100;

/// The list as it was last read, and the job that reads it again.
#[derive(Default)]
pub struct Listing {
    pub list: Option<List>,
    /// From 0 to 1.
    pub done: f64,
    job: Option<Running<Progress>>,
}

#[derive(Default)]
pub struct List {
    /// Newest first.
    pub sittings: Vec<Summary>,
    pub exported: HashSet<String>,
    pub unreadable: usize,
}

#[derive(Clone)]
pub struct Summary {
    pub id: String,
    pub participant: String,
    /// The same for each of one person's sittings.
    pub person: String,
    pub protocol: String,
    pub started: DateTime,
    started_unix_ms: i64,
    pub tally: Tally,
    pub context: Context,
    needs_bom: bool,
    labels: Vec<String>,
}

enum Progress {
    Part(f64),
    Whole(List),
}

impl Summary {
    fn of(id: String, sitting: Sitting, notes: Notes) -> Self {
        let (tally, header) = (sitting.tally(), sitting.header);
        Self {
            id,
            person: person(&header.participant),
            started: header.started(),
            started_unix_ms: header.started_unix_ms,
            tally,
            needs_bom: needs_bom(&header, &notes),
            context: Context { visit: 0, notes },
            participant: header.participant,
            protocol: header.protocol.name,
            labels: header.protocol.labels,
        }
    }
}

impl Listing {
    pub fn read<A: Serialize>(&mut self, cx: &mut Cx<A>) {
        self.read_after(|_| (), cx);
    }

    pub fn read_once<A: Serialize>(&mut self, cx: &mut Cx<A>) {
        if self.list.is_none() {
            self.read(cx);
        }
    }

    /// The job calls `first`, which may be slow, and then reads the sittings.
    pub fn read_after<A: Serialize>(&mut self, first: fn(&Sittings), cx: &mut Cx<A>) {
        self.done = 0.0;
        self.job = Some(cx.start(reader(first, cx.shared.store.clone())));
    }

    /// One person's part, so that their sitting's page need not read every file again. It is
    /// unread if this one is being read.
    pub fn part_of(&self, code: &str) -> Self {
        let part = |list: &List| List {
            sittings: list.of(code).into_iter().cloned().collect(),
            ..List::default()
        };
        Self { list: self.current().map(part), ..Self::default() }
    }

    /// The list, unless it is being read again.
    pub fn current(&self) -> Option<&List> {
        self.list.as_ref().filter(|_| self.job.is_none())
    }

    pub fn job_advanced(&mut self) {
        match self.job.as_ref().and_then(|job| job.reports().pop()) {
            Some(Progress::Part(done)) => self.done = done,
            Some(Progress::Whole(list)) => (self.list, self.job) = (Some(list), None),
            None => {}
        }
    }
}

fn reader(first: fn(&Sittings), store: Store) -> impl FnMut() -> Step<Progress> {
    let (sittings, mut names, mut list) = (Sittings::new(&store), None, List::default());
    move || {
        let names: &mut Vec<String> = names.get_or_insert_with(|| {
            first(&sittings);
            sittings.names().map_err(|error| store.report(error)).unwrap_or_default()
        });
        for name in names.split_off(names.len().saturating_sub(SLICE)) {
            match sittings.read(&name) {
                Ok(sitting) => {
                    let notes = NotesFile::open(&name, &store).notes;
                    list.sittings.push(Summary::of(name, sitting, notes));
                }
                Err(_) => list.unreadable += 1,
            }
        }
        if !names.is_empty() {
            let read = list.sittings.len();
            return Step::More(Progress::Part(read as f64 / (read + names.len()) as f64));
        }
        list.sittings
            .sort_unstable_by(|a, b| (b.started_unix_ms, &b.id).cmp(&(a.started_unix_ms, &a.id)));
        let mut visits: HashMap<&str, u32> = HashMap::new();
        for Summary { person, context, .. } in list.sittings.iter_mut().rev() {
            context.visit = *visits.entry(person).and_modify(|visit| *visit += 1).or_insert(1);
        }
        list.exported = sittings.exported();
        Step::Last(Progress::Whole(std::mem::take(&mut list)))
    }
}

impl List {
    /// Newest first. The code may be in any case.
    pub fn of(&self, code: &str) -> Vec<&Summary> {
        let wanted = person(code);
        self.sittings.iter().filter(|sitting| sitting.person == wanted).collect()
    }

    pub fn not_exported(&self) -> usize {
        self.sittings.iter().filter(|sitting| !self.exported.contains(&sitting.id)).count()
    }

    pub fn source(&self) -> Source {
        let (oldest_first, mut labels) = (self.sittings.iter().rev(), Vec::new());
        for label in oldest_first.clone().flat_map(|sitting| &sitting.labels) {
            labels.extend((!labels.contains(label)).then(|| label.clone()));
        }
        Source {
            sittings: oldest_first.map(|it| (it.id.clone(), it.context.clone())).collect(),
            in_memory: None,
            needs_bom: self.sittings.iter().any(|sitting| sitting.needs_bom),
            labels,
        }
    }
}
