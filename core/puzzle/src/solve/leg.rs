use crate::{MAX_DISKS, Move, Peg, Position, Variant};

/// A stretch of a solution. On three pegs, a shortest solution has only a few legs a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leg {
    Move(Move),
    /// The `disks` smallest go from one tower to another by the shortest way, on three pegs.
    Tower {
        disks: u8,
        from: Peg,
        to: Peg,
    },
}

impl Leg {
    /// The number of moves.
    #[inline]
    pub fn len(self, variant: Variant) -> u128 {
        match self {
            Leg::Move(_) => 1,
            Leg::Tower { disks, from, to } => {
                let table = match variant {
                    Variant::Classic | Variant::FourPegs => &CLASSIC,
                    Variant::Cyclic => &CYCLIC,
                    Variant::Row => &ROW,
                };
                table[usize::from(disks)][from.index()][to.index()]
            }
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
    pub fn split_backwards(self, variant: Variant, mut each: impl FnMut(Leg)) {
        let Leg::Tower { disks: disk, from, to } = self else { return each(self) };
        let spare = from.third(to);
        let step = |from, to| Leg::Move(Move { disk, from, to });
        let rest = |from, to| Leg::Tower { disks: disk - 1, from, to };
        match (disk, variant.allows(from, to)) {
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

/// The moves in a tower's transfer, by number of disks, source and target.
type Lengths = [[[u128; 3]; 3]; MAX_DISKS as usize + 1];

static CLASSIC: Lengths = lengths(Variant::Classic);
static CYCLIC: Lengths = lengths(Variant::Cyclic);
static ROW: Lengths = lengths(Variant::Row);

const fn lengths(variant: Variant) -> Lengths {
    let mut table: Lengths = [[[0; 3]; 3]; MAX_DISKS as usize + 1];
    let mut cell = 9;
    while cell < table.len() * 9 {
        let (disks, from, to) = (cell / 9, cell / 3 % 3, cell % 3);
        let rest = table[disks - 1];
        if variant.allows(Peg::ALL[from], Peg::ALL[to]) {
            let spare = 3 - from - to;
            table[disks][from][to] = rest[from][spare] + 1 + rest[spare][to];
        } else if from != to {
            table[disks][from][to] = 2 * rest[from][to] + 2 + rest[to][from];
        }
        cell += 1;
    }
    table
}
