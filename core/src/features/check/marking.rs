//! Checks one list after another, a slice at a time.

use std::io::Read;

use super::{Checker, Mark, Report, Source, Task, Trouble};

const SLICE_BYTES: u64 = 256 << 10;

pub struct Marking {
    task: Task,
    waiting: std::vec::IntoIter<Source>,
    total: usize,
    open: Option<Open>,
    slice: Vec<u8>,
}

struct Open {
    name: String,
    list: Box<dyn Read + Send>,
    checker: Checker,
    read: u64,
    size: u64,
}

impl Marking {
    pub fn new(task: Task, sources: Vec<Source>) -> Marking {
        Marking {
            task,
            total: sources.len(),
            waiting: sources.into_iter(),
            open: None,
            slice: Vec::new(),
        }
    }

    /// From 0 to 1.
    pub(super) fn fraction(&self) -> f64 {
        let unread =
            self.open.as_ref().map_or(0.0, |it| 1.0 - it.read as f64 / it.size.max(it.read) as f64);
        1.0 - (self.waiting.len() as f64 + unread) / self.total.max(1) as f64
    }

    pub(super) fn is_done(&self) -> bool {
        self.open.is_none() && self.waiting.len() == 0
    }

    /// Checks one slice, and gives a list's mark if that was its last.
    pub(super) fn step(&mut self) -> Option<Mark> {
        let mut open = match self.open.take() {
            Some(open) => open,
            None => {
                let source = self.waiting.next()?;
                let name = source.name.clone();
                match source.open() {
                    Ok((list, size)) => {
                        Open { name, list, checker: Checker::new(self.task), read: 0, size }
                    }
                    Err(trouble) => return Some(Mark { name, outcome: Err(trouble) }),
                }
            }
        };
        self.slice.clear();
        let outcome: Result<Report, Trouble> =
            match open.list.by_ref().take(SLICE_BYTES).read_to_end(&mut self.slice) {
                Ok(read) if open.checker.feed(&self.slice) && read as u64 == SLICE_BYTES => {
                    self.open = Some(Open { read: open.read + SLICE_BYTES, ..open });
                    return None;
                }
                Ok(_) => open.checker.finish().map_err(Trouble::List),
                Err(error) => Err(error.into()),
            };
        Some(Mark { name: open.name, outcome })
    }
}

impl Iterator for Marking {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        std::iter::from_fn(|| (!self.is_done()).then(|| self.step())).flatten().next()
    }
}
