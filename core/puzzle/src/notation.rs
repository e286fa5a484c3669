//! Pegs, positions, rules and puzzles as text, which is also how they are stored.

use std::fmt;
use std::str::FromStr;

use super::{MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Variant};

/// Reads a start as users give it: a number of disks, for a tower on A, or a position.
///
/// # Errors
/// If it is neither.
pub fn parse_start(text: &str) -> Result<Position, PuzzleError> {
    let text = text.trim();
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
        return text.parse();
    }
    match text.parse() {
        Ok(disks @ 1..=MAX_DISKS) => Ok(Position::tower(disks, Peg::A)),
        _ => Err(PuzzleError::DiskCount),
    }
}

/// Reads a goal as users give it: one peg's letter, for a tower of `disks` there, or a position.
///
/// # Errors
/// If it is neither.
pub fn parse_goal(text: &str, disks: u8) -> Result<Position, PuzzleError> {
    let goal: Position = text.parse()?;
    Ok(if goal.disks() == 1 { Position::tower(disks, goal.peg_of(1)) } else { goal })
}

impl Puzzle {
    /// Reads a start and a goal as users give them. The default goal is a tower on the last peg.
    ///
    /// # Errors
    /// As [`parse_start`], [`parse_goal`] and [`Puzzle::new`].
    pub fn parse(variant: Variant, start: &str, goal: Option<&str>) -> Result<Puzzle, PuzzleError> {
        let start = parse_start(start)?;
        let goal = match goal {
            Some(goal) => parse_goal(goal, start.disks())?,
            None => Position::tower(start.disks(), variant.last_peg()),
        };
        Puzzle::new(variant, start, goal)
    }
}

fn peg(letter: char) -> Result<Peg, PuzzleError> {
    Peg::from_letter(letter).ok_or(PuzzleError::NotAPeg { letter })
}

impl FromStr for Peg {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Peg, PuzzleError> {
        let mut letters = text.trim().chars();
        let first = peg(letters.next().unwrap_or(' '))?;
        letters.next().map_or(Ok(first), |letter| Err(PuzzleError::NotAPeg { letter }))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().rev().try_for_each(|peg| peg.fmt(f))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Position, PuzzleError> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        let pegs: Vec<Peg> =
            letters.take(usize::from(MAX_DISKS) + 1).map(peg).collect::<Result<_, _>>()?;
        Position::from_pegs(pegs.into_iter().rev())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Variant {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Variant, PuzzleError> {
        let named = |variant: &Variant| variant.id().eq_ignore_ascii_case(text.trim());
        Variant::ALL.into_iter().find(named).ok_or(PuzzleError::UnknownRules)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.variant(), self.start(), self.goal())
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, PuzzleError> {
        match text.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            [variant, start, goal] => Puzzle::new(variant.parse()?, start.parse()?, goal.parse()?),
            _ => Err(PuzzleError::Malformed),
        }
    }
}

#[cfg(feature = "serde")]
macro_rules! serde_as_text {
    ($($kind:ty),+) => {$(
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

#[cfg(feature = "serde")]
serde_as_text!(Peg, Position, Variant, Puzzle);
