//! What checking a list finds, and the words for it.

use hanoi_puzzle::{MoveError, Peg, Position};

use super::{MAX_EXCESS, MAX_LINE_BYTES, MAX_RUNS, Numbering};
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
    /// The goal, or the nearest one where a tower on any peg will do.
    pub goal: Position,
    /// Whether every move is legal and the last leaves the board at the goal.
    pub solved: bool,
    /// The fewest moves from `position` to the goal, where that can be known exactly.
    pub remaining: Option<u128>,
    /// The first move that breaks a rule. Checking stops there.
    pub bad_move: Option<BadMove>,
    /// What the list solves, if that is not the task.
    pub instead: Option<Instead>,
    /// How the list was read, unless it has no moves.
    pub notation: Option<Notation>,
    pub remarks: Vec<Remark>,
    /// The verdict on each run, if there are several. This report is the deciding run's.
    pub runs: Vec<Report>,
    /// How many lines were not counted as moves, and the first few of them.
    pub skipped_count: u64,
    pub skipped: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    /// The whole tower, on another peg.
    Peg { peg: Peg, minimum: u128 },
    /// A tower of another height.
    Size { disks: u8, peg: Peg, moves: u64 },
}

/// The first move as it is written and as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    pub line: Line,
    pub from: Peg,
    pub to: Peg,
    pub disk: Option<u32>,
    pub numbering: Numbering,
    /// Empty for letters and numbers.
    pub peg_names: Vec<(Peg, String)>,
}

/// Something worth saying that leaves the verdict as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    TowerOn(Peg),
    WrongTotal {
        line: Line,
        total: u32,
    },
    /// The first line whose step's number is out of turn.
    Misnumbered {
        line: Line,
        number: u64,
    },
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
    /// The line names a disk that is not the top one of its peg. Both are as the list numbers them.
    NotOnTop {
        named: u32,
        peg: Peg,
        top: u32,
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
    #[error("no line holds a move, from line {} on", line.number)]
    NoMoves { line: Line },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("cannot be read as a move")]
    Unreadable,
    #[error("can be read in two ways")]
    Ambiguous,
    #[error("may start another run")]
    NewRun,
    #[error("has a number that is no step, disk or peg")]
    Unexplained,
    #[error("names pegs in no plain order, and the puzzle is not from tower to tower")]
    NoOrder,
    #[error("has a number that is not a peg's")]
    PegNumber,
    #[error("is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("is not plain text")]
    NotText,
    #[error("ends more than {MAX_LINE_BYTES} bytes with no move")]
    NoMoveInSight,
    #[error("is more than {MAX_EXCESS} moves over the minimum")]
    TooManyMoves,
    #[error("starts one run more than {MAX_RUNS}")]
    TooManyRuns,
}

impl ListError {
    pub(super) fn line(&self) -> &Line {
        let (ListError::Line { line, .. } | ListError::NoMoves { line }) = self;
        line
    }
}

/// Control characters could make a terminal do things.
pub(super) fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() { ' ' } else { c })
}

impl Line {
    pub(super) fn new(number: u64, content: &str) -> Line {
        const SHOWN: usize = 60;
        let mut letters = printable(content.trim());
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
        let (moves, asked) = (self.moves, self.position.disks());
        match (self.instead, &self.bad_move, self.excess()) {
            (Some(Instead::Size { disks, peg, moves }), ..) => {
                tr!(text, "list-other-size", disks = disks, asked = asked, peg = peg, moves = moves)
            }
            (Some(Instead::Peg { peg, minimum }), ..) => {
                let excess = u128::from(moves).saturating_sub(minimum);
                tr!(text, "list-other-peg", peg = peg, moves = moves, excess = excess)
            }
            (None, Some(bad), _) => bad.localize(text),
            (None, None, None) => tr!(text, "list-unfinished", moves = moves),
            (None, None, Some(0)) => tr!(text, "list-shortest", moves = moves),
            (None, None, Some(excess)) => {
                tr!(text, "list-solved", moves = moves, excess = excess, minimum = self.minimum)
            }
        }
    }

    /// The sentences that follow the headline: why, where the disks are, and how the list was read.
    pub fn details(&self, text: &Text) -> Vec<String> {
        let mut details = Vec::new();
        let position = self.position.to_string();
        if let Some(bad) = &self.bad_move {
            details.extend(self.instead.map(|_| bad.localize(text)));
            details.extend(self.reason(text));
            details.push(tr!(text, "list-position-before", position = position));
        } else if !self.solved {
            details.push(tr!(text, "list-position-after", position = position));
            details.extend(self.remaining.map(|moves| tr!(text, "list-remaining", moves = moves)));
        }
        details.extend(self.remarks.iter().map(|remark| self.remark(remark, text)));
        for (number, run) in (1u32..).zip(&self.runs) {
            let line = run.notation.as_ref().map_or(0, |notation| notation.line.number);
            let verdict = run.headline(text);
            details.push(tr!(text, "list-run", number = number, line = line, verdict = verdict));
        }
        details.extend(self.notation.as_ref().map(|notation| notation.localize(text)));
        for line in &self.skipped {
            details.push(tr!(text, "list-skipped", line = line.number, excerpt = line.excerpt));
        }
        let more = self.skipped_count.saturating_sub(self.skipped.len() as u64);
        details.extend((more > 0).then(|| tr!(text, "list-skipped-more", lines = more)));
        details
    }

    /// The rule that the bad move breaks, with the disks as the list numbers them.
    pub fn reason(&self, text: &Text) -> Option<String> {
        let name = |disk| self.notation.as_ref().map_or(0, |it| it.numbering.name(disk));
        Some(match self.bad_move.as_ref()?.fault {
            Fault::Rule(MoveError::LargerOnSmaller { disk, onto }) => {
                tr!(text, "rules-larger-on-smaller", disk = name(disk), onto = name(onto))
            }
            Fault::Rule(error) => error.localize(text),
            Fault::NoSuchPeg(peg) => tr!(text, "puzzle-no-such-peg", peg = peg),
            Fault::NotOnTop { named, peg, top } => {
                tr!(text, "list-not-on-top", named = named, peg = peg, top = top)
            }
        })
    }

    fn remark(&self, remark: &Remark, text: &Text) -> String {
        match remark {
            Remark::TowerOn(peg) => {
                let mut names = self.notation.iter().flat_map(|notation| &notation.peg_names);
                match names.find(|(named, _)| named == peg) {
                    Some((_, name)) => tr!(text, "list-tower-on-named", peg = peg, name = name),
                    None => tr!(text, "list-tower-on", peg = peg),
                }
            }
            Remark::WrongTotal { line, total } => {
                tr!(text, "list-wrong-total", line = line.number, total = total, moves = self.moves)
            }
            Remark::Misnumbered { line: Line { number: line, excerpt }, number } => {
                tr!(text, "list-misnumbered", line = line, excerpt = excerpt, number = number)
            }
        }
    }
}

impl Localize for BadMove {
    fn localize(&self, text: &Text) -> String {
        let Line { number: line, excerpt } = &self.line;
        tr!(text, "list-illegal", number = self.number, line = line, excerpt = excerpt)
    }
}

impl Localize for Notation {
    fn localize(&self, text: &Text) -> String {
        let Notation { line: Line { number: line, excerpt }, from, to, .. } = self;
        let mut sentences = vec![match self.disk {
            Some(disk) => tr!(
                text,
                "list-read-disk",
                line = line,
                excerpt = excerpt,
                disk = disk,
                from = from,
                to = to
            ),
            None => tr!(text, "list-read", line = line, excerpt = excerpt, from = from, to = to),
        }];
        let name = |(peg, name): &(Peg, String)| tr!(text, "list-peg-name", peg = peg, name = name);
        let names = Vec::from_iter(self.peg_names.iter().map(name)).join(", ");
        sentences.extend((!names.is_empty()).then(|| names + "."));
        sentences.extend(match self.numbering {
            Numbering::FromOne => None,
            Numbering::FromZero => Some(tr!(text, "list-disks-from-zero")),
            Numbering::FromLargest(_) => Some(tr!(text, "list-disks-from-largest")),
        });
        sentences.join(" ")
    }
}

impl Localize for Report {
    fn localize(&self, text: &Text) -> String {
        [vec![self.headline(text)], self.details(text)].concat().join("\n")
    }
}

impl Localize for ListError {
    fn localize(&self, text: &Text) -> String {
        let (Line { number: line, excerpt }, megabytes) = (self.line(), MAX_LINE_BYTES >> 20);
        let ListError::Line { problem, .. } = self else {
            return tr!(text, "list-no-moves", line = line, excerpt = excerpt);
        };
        match problem {
            Problem::Unreadable => tr!(text, "list-unreadable", line = line, excerpt = excerpt),
            Problem::Ambiguous => tr!(text, "list-ambiguous", line = line, excerpt = excerpt),
            Problem::NewRun => tr!(text, "list-new-run", line = line, excerpt = excerpt),
            Problem::Unexplained => tr!(text, "list-unexplained", line = line, excerpt = excerpt),
            Problem::NoOrder => tr!(text, "list-no-order", line = line, excerpt = excerpt),
            Problem::TooManyRuns => tr!(text, "list-too-many-runs", line = line, runs = MAX_RUNS),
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
