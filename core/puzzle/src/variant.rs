use strum::{EnumCount, VariantArray};

use crate::Peg;

/// A rule set: which pegs there are, and between which of them a disk may move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, VariantArray,
)]
pub enum Variant {
    /// Between any two of three pegs.
    #[default]
    Classic,
    /// Only A to B, B to C and C to A.
    Cyclic,
    /// Only between neighbours: never between A and C.
    Row,
    /// The classic rules with a fourth peg.
    FourPegs,
}

impl Variant {
    /// Every rule set.
    pub const ALL: [Variant; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// From the left.
    pub const fn pegs(self) -> &'static [Peg] {
        match self {
            Variant::FourPegs => &Peg::ALL,
            _ => &[Peg::A, Peg::B, Peg::C],
        }
    }

    /// The rightmost peg, which is the usual goal.
    #[inline]
    pub const fn last_peg(self) -> Peg {
        match self {
            Variant::FourPegs => Peg::D,
            _ => Peg::C,
        }
    }

    /// Whether a disk may ever go straight from one peg to the other.
    #[inline]
    pub const fn allows(self, from: Peg, to: Peg) -> bool {
        let (from, to, last) = (from.index(), to.index(), self.last_peg().index());
        if from == to || from > last || to > last {
            return false;
        }
        match self {
            Variant::Classic | Variant::FourPegs => true,
            Variant::Cyclic => to == (from + 1) % 3,
            Variant::Row => from.abs_diff(to) == 1,
        }
    }

    /// The name in notation and in files. It is never translated.
    pub const fn id(self) -> &'static str {
        match self {
            Variant::Classic => "classic",
            Variant::Cyclic => "cyclic",
            Variant::Row => "row",
            Variant::FourPegs => "four-pegs",
        }
    }
}
