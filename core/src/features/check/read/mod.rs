//! What each line of a list says. The list's beginning gives its style; the rest is then streamed.

mod asides;
mod names;
mod numbering;
mod pieces;
mod row;
mod shifts;
mod style;
mod table;
mod template;
mod tokens;
mod words;

use std::hash::Hasher;

use hanoi_puzzle::{Peg, Puzzle};
pub use numbering::Numbering;
pub(super) use pieces::{Piece, Splitter, WINDOW_BYTES, cuts};
use rustc_hash::{FxHashMap, FxHasher};
use shifts::Shift;
use style::Style;

use super::{MAX_LINE_BYTES, Problem};

/// How many pieces the style is inferred from.
const PIECES_SAMPLED: usize = 1024;
/// Lists repeat a few hundred lines at most, so most lines are recalled and not read again.
const LINES_REMEMBERED: usize = 4096;
const LONGEST_REMEMBERED: usize = 256;

#[derive(Clone, Copy)]
pub(super) enum Reading {
    Move(Claim),
    Aside(Aside),
}

/// A move as a line states it.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub from: Peg,
    pub to: Peg,
    /// In place of the pegs, which then depend on the board.
    pub shift: Option<Shift>,
    pub disk: Option<u32>,
    pub step: Option<u32>,
    /// A bare number in a shape too rare to show which it is.
    pub step_or_disk: Option<u32>,
    /// The outline of the line, if a prompt comes before the move.
    pub prompt: Option<u64>,
    /// Whether it could be read in another way, so that only a finished tower bears it out.
    pub is_unsure: bool,
    /// Whether unknown words may say that the second peg is the source.
    pub may_be_reversed: bool,
}

/// A line that is not a move.
#[derive(Clone, Copy)]
pub(super) struct Aside {
    /// The same for lines that differ only in their numbers.
    pub outline: u64,
    pub is_blank: bool,
    /// Whether its like comes with every move, and so does not part two runs.
    pub is_regular: bool,
    pub doubt: Doubt,
    pub total: Option<u32>,
}

/// Where a line may be a mistyped move. A list with such a line must finish its tower without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubt {
    None,
    Between,
    AfterMoves,
    Always,
    /// Between two moves it is refused outright.
    NeverBetween,
}

#[derive(Clone)]
pub(super) struct Reader {
    pub style: Style,
    pub splitter: Splitter,
    /// Whether lines hold a growing number, which is then left out of their key.
    is_counted: bool,
    /// Whether its moves are a disk and a direction.
    has_shifts: bool,
    known: FxHashMap<u64, Known>,
}

#[derive(Clone)]
struct Known {
    around_number: [Box<[u8]>; 2],
    number_is_step: bool,
    reading: Reading,
}

impl Reader {
    pub(super) fn new(head: &[(u64, String)], puzzle: &Puzzle) -> Reader {
        let lines = head.iter().map(|(_, text)| &text[..]);
        let splitter = Splitter::new(&Vec::from_iter(lines.filter(|it| it.len() <= WINDOW_BYTES)));
        let mut trial = splitter.clone();
        let pieces = head.iter().filter_map(|(line, text)| trial.pieces(*line, text)).flatten();
        let sample = Vec::from_iter(pieces.take(PIECES_SAMPLED));
        let is_counted =
            sample.iter().filter(|piece| around_number(piece.text.as_bytes()).1.is_some()).count()
                > 50;
        let mut style = Style::infer(&sample, puzzle);
        let shift = |piece: &Piece| shifts::claim(&piece.text).and_then(|claim| claim.shift);
        let goes = |way| sample.iter().any(|piece| shift(piece) == Some(way));
        let is_move = |piece: &Piece| matches!(style.read(piece), Ok(Reading::Move(_)));
        // "3 left" alone may count down the moves.
        let has_shifts = goes(Shift::Left) && goes(Shift::Right) && !sample.iter().any(is_move);
        // `31` may be a total, or a peg's disks.
        style.is_unsure |= splitter.has_pairs;
        Reader { style, splitter, is_counted, has_shifts, known: FxHashMap::default() }
    }

    pub(super) fn pieces<'a>(&mut self, line: u64, text: &'a str) -> Vec<Piece<'a>> {
        self.splitter.pieces(line, text).unwrap_or_else(|| {
            self.known.clear();
            Vec::new()
        })
    }

    #[inline(always)]
    pub(super) fn recall(&mut self, text: &str) -> Option<&Reading> {
        let (parts, number) = self.key(text);
        let known = self.known.get_mut(&hash(parts))?;
        if let (Reading::Move(claim), true) = (&mut known.reading, known.number_is_step) {
            claim.step = number;
        }
        let [before, after] = &known.around_number;
        (are_same(before, parts[0]) && are_same(after, parts[1])).then_some(&known.reading)
    }

    pub(super) fn read(&mut self, piece: &Piece) -> Result<Reading, Problem> {
        if piece.text.len() > MAX_LINE_BYTES {
            return Err(Problem::TooLong);
        }
        // Terminals leave other control characters behind, but these mark a binary file.
        if piece.text.bytes().any(|byte| matches!(byte, 1..=6 | 14..=25)) {
            return Err(Problem::NotText);
        }
        let shift = self.has_shifts.then(|| shifts::claim(&piece.text)).flatten();
        let reading = match shift
            .map_or_else(|| self.style.read(piece), |it| Ok(Reading::Move(it)))?
        {
            // Any other line with a number may be a mistyped move.
            Reading::Aside(aside) if self.has_shifts && piece.text.contains(char::is_numeric) => {
                let doubt = if aside.total.is_some() { Doubt::Between } else { Doubt::Always };
                Reading::Aside(Aside { doubt, ..aside })
            }
            reading => reading,
        };
        let ([before, after], number) = self.key(&piece.text);
        let (can_recall, step) = match reading {
            Reading::Move(claim) => (true, claim.step),
            Reading::Aside(aside) => (aside.is_regular, None),
        };
        if can_recall
            && piece.text.len() <= LONGEST_REMEMBERED
            && self.known.len() < LINES_REMEMBERED
        {
            let (around_number, number_is_step) =
                ([before.into(), after.into()], number.is_some() && number == step);
            self.known
                .insert(hash([before, after]), Known { around_number, number_is_step, reading });
        }
        Ok(reading)
    }

    #[inline(always)]
    fn key<'a>(&self, text: &'a str) -> ([&'a [u8]; 2], Option<u32>) {
        if self.is_counted {
            around_number(text.as_bytes())
        } else {
            ([text.as_bytes(), &[]], None)
        }
    }
}

#[inline(always)]
fn hash(parts: [&[u8]; 2]) -> u64 {
    let mut hasher = FxHasher::default();
    parts.iter().filter(|part| !part.is_empty()).for_each(|part| hasher.write(part));
    hasher.finish()
}

/// On a few bytes, `==` calls a `memcmp` that can cost more than all the rest.
#[inline(always)]
fn are_same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && if a.len() < 8 { a.iter().zip(b).all(|(a, b)| a == b) } else { a == b }
}

/// A line's first number of 100 or more, which is no peg and no disk, and the text on either side.
/// The side after it is never empty, so that a line with no such number has another key.
#[inline(always)]
fn around_number(line: &[u8]) -> ([&[u8]; 2], Option<u32>) {
    let (mut start, mut number) = (0, 0u32);
    for (at, &byte) in line.iter().enumerate() {
        if byte.is_ascii_digit() {
            number = number.wrapping_mul(10).wrapping_add(u32::from(byte - b'0'));
        } else if number >= 100 {
            return ([&line[..start], &line[at..]], Some(number));
        } else {
            (start, number) = (at + 1, 0);
        }
    }
    if number >= 100 { ([&line[..start], b"\n"], Some(number)) } else { ([line, &[]], None) }
}
