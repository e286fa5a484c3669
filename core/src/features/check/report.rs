//! What checking a list finds, and the words for it.

use hanoi_puzzle::{MoveError, Peg, Position};

use super::{MAX_EXCESS, MAX_LINE_BYTES};
use crate::text::{Localize, Text};
use crate::tr;

/// The verdict on a list that could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The legal moves: all of them, or those before the bad one.
    pub moves: u64,
    /// The length of a shortest solution.
    pub minimum: u128,
    /// The board after those moves.
    pub position: Position,
    /// Whether every move is legal and the last leaves the board at the goal.
    pub solved: bool,
    /// The fewest moves from `position` to the goal, where that can be known exactly.
    pub remaining: Option<u128>,
    /// The first move that breaks a rule. Checking stops there.
    pub bad_move: Option<BadMove>,
    /// How many lines were taken for a title, a total or a comment, and the first few of them.
    pub skipped_count: u64,
    pub skipped: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: u64,
    pub line: Line,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Rule(MoveError),
    NoSuchPeg(Peg),
    /// The line names a disk that is not the top one of its peg.
    NotOnTop {
        named: u32,
        peg: Peg,
        top: u8,
    },
}

/// A line of the list, to show to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Its beginning, with no control characters.
    pub excerpt: String,
}

/// Why a list got no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("line {} ({:?}) {problem}", line.number, line.excerpt)]
    Line { line: Line, problem: Problem },
    #[error("no line holds a move")]
    NoMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("cannot be read as a move")]
    Unreadable,
    #[error("can be read in two ways")]
    Ambiguous,
    #[error("has a peg number that is not 1, 2, 3 or 4")]
    PegNumber,
    #[error("is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("is not plain text")]
    NotText,
    #[error("ends more than {MAX_LINE_BYTES} bytes with no move")]
    NoMoveInSight,
    #[error("is more than {MAX_EXCESS} moves over the minimum")]
    TooManyMoves,
}

impl Line {
    pub(super) fn new(number: u64, content: &str) -> Line {
        const SHOWN: usize = 60;
        let mut letters = content.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut excerpt: String = letters.by_ref().take(SHOWN).collect();
        excerpt.extend(letters.next().map(|_| '…'));
        Line { number, excerpt }
    }
}

impl Report {
    pub fn is_legal(&self) -> bool {
        self.bad_move.is_none()
    }

    /// How many moves more than the minimum a complete solution took.
    pub fn excess(&self) -> Option<u128> {
        self.solved.then(|| u128::from(self.moves).saturating_sub(self.minimum))
    }

    /// The verdict in one sentence.
    pub fn headline(&self, text: &Text) -> String {
        let moves = self.moves;
        match (&self.bad_move, self.excess()) {
            (Some(BadMove { number, line, .. }), _) => {
                tr!(
                    text,
                    "list-illegal",
                    number = number,
                    line = line.number,
                    excerpt = line.excerpt
                )
            }
            (None, None) => tr!(text, "list-unfinished", moves = moves),
            (None, Some(0)) => tr!(text, "list-shortest", moves = moves),
            (None, Some(excess)) => {
                tr!(text, "list-solved", moves = moves, excess = excess, minimum = self.minimum)
            }
        }
    }

    /// The sentences that follow the headline: why, where the disks are, and what was skipped.
    pub fn details(&self, text: &Text) -> Vec<String> {
        let mut details = Vec::new();
        let position = self.position.to_string();
        if let Some(bad) = &self.bad_move {
            details.push(bad.fault.localize(text));
            details.push(tr!(text, "list-position-before", position = position));
        } else if !self.solved {
            details.push(tr!(text, "list-position-after", position = position));
            details.extend(self.remaining.map(|moves| tr!(text, "list-remaining", moves = moves)));
        }
        for line in &self.skipped {
            details.push(tr!(text, "list-skipped", line = line.number, excerpt = line.excerpt));
        }
        let more = self.skipped_count.saturating_sub(self.skipped.len() as u64);
        details.extend((more > 0).then(|| tr!(text, "list-skipped-more", lines = more)));
        details
    }
}

impl Localize for Report {
    fn localize(&self, text: &Text) -> String {
        [vec![self.headline(text)], self.details(text)].concat().join("\n")
    }
}

impl Localize for Fault {
    fn localize(&self, text: &Text) -> String {
        match *self {
            Fault::Rule(error) => error.localize(text),
            Fault::NoSuchPeg(peg) => tr!(text, "puzzle-no-such-peg", peg = peg),
            Fault::NotOnTop { named, peg, top } => {
                tr!(text, "list-not-on-top", named = named, peg = peg, top = top)
            }
        }
    }
}

impl Localize for ListError {
    fn localize(&self, text: &Text) -> String {
        let ListError::Line { line: Line { number, excerpt }, problem } = self else {
            return tr!(text, "list-no-moves");
        };
        let (line, megabytes) = (number, MAX_LINE_BYTES >> 20);
        match problem {
            Problem::Unreadable => tr!(text, "list-unreadable", line = line, excerpt = excerpt),
            Problem::Ambiguous => tr!(text, "list-ambiguous", line = line, excerpt = excerpt),
            Problem::PegNumber => tr!(text, "list-peg-number", line = line, excerpt = excerpt),
            Problem::TooLong => tr!(text, "list-line-too-long", line = line, megabytes = megabytes),
            Problem::NotText => tr!(text, "list-not-text", line = line),
            Problem::NoMoveInSight => {
                tr!(text, "list-no-move-in-sight", line = line, megabytes = megabytes)
            }
            Problem::TooManyMoves => {
                tr!(text, "list-too-many-moves", line = line, excess = MAX_EXCESS)
            }
        }
    }
}
