use std::fmt::{self, Write};

/// A peg, named from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is its letter")]
pub enum Peg {
    A,
    B,
    C,
    D,
}

impl Peg {
    /// From the left.
    pub const ALL: [Peg; 4] = [Peg::A, Peg::B, Peg::C, Peg::D];

    /// 0 for A, 1 for B, and so on.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The reverse of [`Peg::index`].
    #[inline]
    pub fn from_index(index: usize) -> Option<Peg> {
        Peg::ALL.get(index).copied()
    }

    /// Its name, in capitals.
    #[inline]
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// Accepts either letter case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::from_index((letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize))
    }

    /// The one of A, B and C that is neither of two different pegs among them.
    #[inline]
    pub const fn third(self, other: Peg) -> Peg {
        Peg::ALL[3 ^ self.index() ^ other.index()]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
