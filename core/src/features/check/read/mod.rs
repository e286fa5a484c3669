//! What one line of a list says.

mod sentence;
mod table;
mod tokens;
mod words;

use hanoi_puzzle::Peg;
use rustc_hash::FxHashMap;
use table::Columns;

use super::{MAX_LINE_BYTES, Problem};

/// Lists repeat a few hundred lines at most, so most lines are recalled and not read again.
const LINES_REMEMBERED: usize = 4096;
const LONGEST_REMEMBERED: usize = 256;

/// A move as a line states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub from: Peg,
    pub to: Peg,
    pub disk: Option<u32>,
    /// A bare number before the pegs, which may count steps or name the disk.
    pub in_front: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// Nothing but spaces and punctuation.
    Blank,
    /// The names of a table's columns.
    Header,
    /// Plainly a title, a total or a comment.
    Heading,
    /// Words that do not look like a move.
    Words,
    /// A row with one numbered peg, such as `NaN,3`.
    Fragment,
    /// A number such as 31, which is also two pegs.
    TotalOrMove(u32),
    Moves(Vec<Claim>),
}

/// What closes a record that runs over several lines.
#[derive(Clone, Copy)]
pub(super) enum RecordEnd {
    /// Of an indented JSON object.
    Brace,
    /// Of a table's cell with a line break in it.
    Quote,
}

impl RecordEnd {
    pub(super) fn is_in(self, line: &str) -> bool {
        match self {
            RecordEnd::Brace => line.contains('}'),
            RecordEnd::Quote => line.matches('"').count() % 2 == 1,
        }
    }
}

#[derive(Default)]
pub(super) struct LineReader {
    columns: Option<Columns>,
    /// Lines of one move, by the second part of their [`key`].
    known: FxHashMap<Box<[u8]>, Known>,
}

struct Known {
    before_number: Option<Box<[u8]>>,
    claim: Claim,
}

impl LineReader {
    #[inline]
    pub(super) fn recall(&self, line: &str) -> Option<Claim> {
        let (before_number, rest) = key(line);
        let known = self.known.get(rest)?;
        let is_same = match (&known.before_number, before_number) {
            // Not `==`: on an empty box it calls a `memcmp` that can cost more than all the rest.
            (Some(known), Some(found)) => known.iter().eq(found),
            (known, found) => known.is_none() && found.is_none(),
        };
        is_same.then_some(known.claim)
    }

    pub(super) fn opens_record(&self, line: &str) -> Option<RecordEnd> {
        match &self.columns {
            _ if line.len() > MAX_LINE_BYTES => None,
            Some(columns) => columns.ends_within_a_cell(line).then_some(RecordEnd::Quote),
            None => ["{", "[{"].contains(&line.trim()).then_some(RecordEnd::Brace),
        }
    }

    pub(super) fn read(&mut self, line: &str) -> Result<Reading, Problem> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Problem::TooLong);
        }
        // Terminals leave other control characters behind, but these mark a binary file.
        if line.bytes().any(|byte| matches!(byte, 1..=6 | 14..=25)) {
            return Err(Problem::NotText);
        }
        if let Some(columns) = Columns::from_header(line) {
            *self = LineReader { columns: Some(columns), ..LineReader::default() };
            return Ok(Reading::Header);
        }
        let reading = match &self.columns {
            Some(columns) => columns.read(line)?,
            None => sentence::read(line)?,
        };

        if let Reading::Moves(claims) = &reading
            && let [claim] = claims[..]
            && line.len() <= LONGEST_REMEMBERED
            && self.known.len() < LINES_REMEMBERED
        {
            let (before, rest) = key(line);
            self.known.insert(rest.into(), Known { before_number: before.map(Box::from), claim });
        }
        Ok(reading)
    }
}

/// A line without its first number, if that is 100 or more: it is then no peg and no disk, so its
/// value makes no difference. Gives what stands before such a number, and the rest.
#[inline]
fn key(line: &str) -> (Option<&[u8]>, &[u8]) {
    let line = line.as_bytes();
    let (before, rest) = line.split_at(line.iter().position(u8::is_ascii_digit).unwrap_or(0));
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits >= 3 && rest[0] != b'0' { (Some(before), &rest[digits..]) } else { (None, line) }
}
