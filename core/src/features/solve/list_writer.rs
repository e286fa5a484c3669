//! Writing a list is copying: a small tower's transfer between two pegs always reads the same, so
//! it is spelled out once and then handed to the output by reference.

use std::io::{self, IoSlice, Write};
use std::ops::Range;

use hanoi_puzzle::Variant;
use hanoi_puzzle::solve::{Leg, Moves, Solution};
use rustc_hash::FxHashMap;

use super::list_format::Format;
use crate::text::Text;

/// The longest leg that is spelled out.
const LEG_MOVES: u128 = 4096;

/// A step ends at this many bytes, or at as many pieces as one system call takes. Longer writes
/// keep a pipe's reader waiting.
const STEP_BYTES: usize = 64 << 10;
const STEP_PIECES: usize = 1000;

/// Writes part or all of a solution, about 64 kB a step.
pub struct ListWriter {
    solution: Solution,
    range: Range<u128>,
    ahead: Moves,
    written: u128,
    finished: bool,
    spelling: Spelling,
    /// Where CSV rows get their numbers.
    rows: Vec<u8>,
}

impl ListWriter {
    /// `range` counts moves from 0, and is cut to the solution: `0..u128::MAX` is all of it.
    pub fn new(solution: &Solution, range: Range<u128>, format: Format, text: &Text) -> Self {
        let end = range.end.min(solution.len());
        let range = range.start.min(end)..end;
        ListWriter {
            solution: solution.clone(),
            ahead: solution.moves_from(range.start),
            range,
            written: 0,
            finished: false,
            spelling: Spelling {
                variant: solution.puzzle().variant(),
                format,
                text: *text,
                bytes: Vec::new(),
                places: FxHashMap::default(),
            },
            rows: Vec::new(),
        }
    }

    /// The moves in the whole list.
    pub fn total(&self) -> u128 {
        self.range.end - self.range.start
    }

    /// The moves written so far.
    pub fn written(&self) -> u128 {
        self.written
    }

    /// The exact size of the whole list in bytes, without writing it.
    pub fn size(&self) -> u128 {
        let format = self.spelling.format;
        let mut size = (format.ends().0.len() + format.ends().1.len()) as u128;
        let mut known = FxHashMap::default();
        let mut moves = self.solution.moves_from(self.range.start);
        moves.pass(self.total(), |leg| size += self.spelling.size(leg, &mut known));
        match format {
            Format::Csv => size + digits_up_to(self.range.end) - digits_up_to(self.range.start),
            Format::Json => size - self.total().min(1),
            Format::Text | Format::Short => size,
        }
    }

    /// Writes the next part, and says whether the list is now whole. `out` needs no buffer.
    ///
    /// # Errors
    /// Those of `out`, after which the list cannot be resumed.
    pub fn step(&mut self, out: &mut impl Write) -> io::Result<bool> {
        if self.finished {
            return Ok(true);
        }
        let (format, before) = (self.spelling.format, self.written);
        let mut pieces = self.next_pieces();
        self.finished = self.written == self.total();
        if let (Format::Json, 0, Some(first)) = (format, before, pieces.first_mut()) {
            first.start += 1;
        }

        let (header, footer) = format.ends();
        let mut parts = vec![IoSlice::new(if before == 0 { header.as_bytes() } else { b"" })];
        let pieces = pieces.into_iter().map(|piece| &self.spelling.bytes[piece]);
        if format == Format::Csv {
            number_rows(self.range.start + before, pieces, &mut self.rows);
            parts.push(IoSlice::new(&self.rows));
        } else {
            parts.extend(pieces.map(IoSlice::new));
        }
        parts.push(IoSlice::new(if self.finished { footer.as_bytes() } else { b"" }));
        write_all(out, &mut parts)?;
        Ok(self.finished)
    }

    fn next_pieces(&mut self) -> Vec<Range<usize>> {
        let (mut pieces, mut bytes) = (Vec::new(), 0);
        while self.written < self.total()
            && bytes < STEP_BYTES
            && pieces.len() < STEP_PIECES
            && let Some((leg, len)) =
                self.ahead.next_leg(LEG_MOVES.min(self.total() - self.written))
        {
            let piece = self.spelling.place(leg);
            self.written += len;
            bytes += piece.len();
            pieces.push(piece);
        }
        pieces
    }
}

/// The text of each leg met so far.
struct Spelling {
    variant: Variant,
    format: Format,
    text: Text,
    bytes: Vec<u8>,
    places: FxHashMap<Leg, Range<usize>>,
}

impl Spelling {
    fn place(&mut self, leg: Leg) -> Range<usize> {
        if let Some(place) = self.places.get(&leg) {
            return place.clone();
        }
        let mut parts = Vec::new();
        if matches!(leg, Leg::Tower { .. }) {
            leg.split_backwards(self.variant, |part| parts.push(self.place(part)));
        }
        let start = self.bytes.len();
        match leg {
            Leg::Move(step) => self.bytes.extend(self.format.entry(step, &self.text).bytes()),
            Leg::Tower { .. } => {
                parts.into_iter().rev().for_each(|part| self.bytes.extend_from_within(part));
            }
        }
        self.places.insert(leg, start..self.bytes.len());
        start..self.bytes.len()
    }

    fn size(&self, leg: Leg, known: &mut FxHashMap<Leg, u128>) -> u128 {
        if let Some(&size) = known.get(&leg) {
            return size;
        }
        let mut size = 0;
        match leg {
            Leg::Move(step) => size = self.format.entry(step, &self.text).len() as u128,
            Leg::Tower { .. } => {
                leg.split_backwards(self.variant, |part| size += self.size(part, known));
            }
        }
        known.insert(leg, size);
        size
    }
}

/// Fills `rows` with the lines of `pieces`, numbered from `before + 1`.
fn number_rows<'a>(before: u128, pieces: impl Iterator<Item = &'a [u8]>, rows: &mut Vec<u8>) {
    rows.clear();
    // Counting in decimal digits spares a 128-bit division for each.
    let mut number = before.to_string().into_bytes();
    for line in pieces.flat_map(|piece| piece.split_inclusive(|&byte| byte == b'\n')) {
        let carries = number.iter_mut().rev().all(|digit| {
            *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
            *digit == b'0'
        });
        if carries {
            number.insert(0, b'1');
        }
        rows.extend_from_slice(&number);
        rows.extend_from_slice(line);
    }
}

/// The digits in all the numbers from 1 to `last`.
fn digits_up_to(last: u128) -> u128 {
    let powers = std::iter::successors(Some(1u128), |power| power.checked_mul(10));
    powers.take_while(|&power| power <= last).map(|power| last - power + 1).sum()
}

/// `Write::write_all_vectored` is not yet stable.
fn write_all(out: &mut impl Write, mut parts: &mut [IoSlice<'_>]) -> io::Result<()> {
    IoSlice::advance_slices(&mut parts, 0);
    while !parts.is_empty() {
        match out.write_vectored(parts) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(count) => IoSlice::advance_slices(&mut parts, count),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
