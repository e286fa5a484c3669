use super::transfers::Transfers;
use crate::{Move, Peg, Position, Variant};

/// A stretch of a solution. A long one has few different legs, so a writer can spell each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leg {
    /// One move.
    Move(Move),
    /// The smallest disks go from one tower to another by the shortest way, on three pegs.
    #[non_exhaustive]
    Tower {
        /// How many.
        disks: u8,
        /// The peg that they leave.
        from: Peg,
        /// The peg that they reach.
        to: Peg,
    },
}

impl Leg {
    /// The number of moves.
    #[inline]
    pub(super) fn len(self, variant: Variant) -> u128 {
        match self {
            Leg::Move(_) => 1,
            Leg::Tower { disks, from, to } => Transfers::of(variant).length(disks, from, to),
        }
    }

    pub(super) fn applied_to(self, position: Position) -> Position {
        match self {
            Leg::Move(step) => position.after(step),
            Leg::Tower { disks, to, .. } => position.with_smallest(disks, to),
        }
    }

    /// Calls `each` with the legs of one disk fewer that make up this one, last first.
    #[inline]
    pub fn split_backwards(self, variant: Variant, each: impl FnMut(Leg)) {
        self.split_under(|from, to| variant.allows(from, to), each);
    }

    #[inline]
    pub(super) fn split_under(self, allows: impl Fn(Peg, Peg) -> bool, mut each: impl FnMut(Leg)) {
        let Leg::Tower { disks: disk, from, to } = self else { return each(self) };
        let spare = from.third(to);
        let step = |from, to| Leg::Move(Move { disk, from, to });
        let rest = |from, to| Leg::Tower { disks: disk - 1, from, to };
        match (disk, allows(from, to)) {
            (1, true) => each(step(from, to)),
            (1, false) => [step(spare, to), step(from, spare)].into_iter().for_each(each),
            (_, true) => {
                [rest(spare, to), step(from, to), rest(from, spare)].into_iter().for_each(each);
            }
            (_, false) => {
                [
                    rest(from, to),
                    step(spare, to),
                    rest(to, from),
                    step(from, spare),
                    rest(from, to),
                ]
                .into_iter()
                .for_each(each);
            }
        }
    }
}
