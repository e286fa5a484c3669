use hanoi_puzzle::{Peg, Position, Puzzle};

use super::lines::Lines;
use super::replay::Replay;
use super::{ListError, Report};

/// How much is decoded at a time, which bounds the memory that a large `feed` takes.
const CHUNK_BYTES: usize = 1 << 16;
/// How much of a list is held back to find out how it is written.
const HEAD_BYTES: usize = 1 << 16;

/// What a list must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub puzzle: Puzzle,
    /// Whether a tower on any peg but the start's will do as well as the goal.
    pub any_peg: bool,
}

impl From<&Puzzle> for Task {
    fn from(&puzzle: &Puzzle) -> Task {
        Task { puzzle, any_peg: false }
    }
}

impl Task {
    /// The puzzle with a tower on `peg` as its goal, unless that is the start.
    pub(super) fn towards(&self, peg: Peg) -> Option<Puzzle> {
        let (start, tower) = (self.puzzle.start(), Position::tower(self.puzzle.disks(), peg));
        Puzzle::new(self.puzzle.variant(), start, tower).ok().filter(|_| start != tower)
    }
}

/// Checks a whole list that is already in memory.
///
/// # Errors
/// As [`Checker::finish`].
pub fn check(task: impl Into<Task>, list: &[u8]) -> Result<Report, ListError> {
    let mut checker = Checker::new(task);
    checker.feed(list);
    checker.finish()
}

/// Checks a list as its bytes arrive: UTF-8, or UTF-16 with a byte-order mark.
pub struct Checker {
    task: Task,
    lines: Lines,
    head: Vec<(u64, String)>,
    head_bytes: usize,
    /// Starts when the head is full.
    replay: Option<Replay>,
    wants_more: bool,
}

impl Checker {
    pub fn new(task: impl Into<Task>) -> Checker {
        Checker {
            task: task.into(),
            lines: Lines::new(),
            head: Vec::new(),
            head_bytes: 0,
            replay: None,
            wants_more: true,
        }
    }

    /// Takes the next bytes, cut anywhere. Returns false once more would not change the answer.
    pub fn feed(&mut self, bytes: &[u8]) -> bool {
        bytes.chunks(CHUNK_BYTES).for_each(|chunk| self.take(chunk, false));
        self.wants_more
    }

    /// # Errors
    /// If a line before the first bad move cannot be read, or the list is all words and no moves.
    pub fn finish(mut self) -> Result<Report, ListError> {
        self.take(&[], true);
        self.replay.unwrap_or_else(|| Replay::of_head(self.task, &self.head)).report()
    }

    fn take(&mut self, bytes: &[u8], last: bool) {
        let Checker { task, lines, head, head_bytes, replay, wants_more } = self;
        *wants_more = *wants_more
            && lines.feed(bytes, last, |number, text| {
                if let Some(replay) = replay {
                    return replay.line(number, text);
                }
                head.push((number, text.to_owned()));
                *head_bytes += text.len() + 1;
                *head_bytes < HEAD_BYTES
                    || !replay.insert(Replay::of_head(*task, &std::mem::take(head))).has_stopped()
            });
    }
}
