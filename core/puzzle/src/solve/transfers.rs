//! Moving a whole tower on three pegs. Its largest disk goes straight wherever that is allowed.

use crate::{MAX_DISKS, Peg, Variant};

/// A set of allowed moves, in which every peg can reach every other.
#[derive(Clone, Copy)]
pub(super) struct Transfers {
    allowed: [[bool; 3]; 3],
    /// By number of disks, source and target.
    lengths: [[[u128; 3]; 3]; MAX_DISKS as usize + 1],
}

static OF_EACH_VARIANT: [Transfers; Variant::ALL.len()] = {
    let mut all = [Transfers::new([[true; 3]; 3]); Variant::ALL.len()];
    let mut index = 0;
    while index < all.len() {
        let (mut allowed, mut pair) = ([[false; 3]; 3], 0);
        while pair < 9 {
            let (from, to) = (pair / 3, pair % 3);
            allowed[from][to] = Variant::ALL[index].allows(Peg::ALL[from], Peg::ALL[to]);
            pair += 1;
        }
        all[index] = Transfers::new(allowed);
        index += 1;
    }
    all
};

impl Transfers {
    #[inline]
    pub fn of(variant: Variant) -> &'static Self {
        &OF_EACH_VARIANT[variant as usize]
    }

    pub const fn new(allowed: [[bool; 3]; 3]) -> Self {
        let mut lengths = [[[0; 3]; 3]; MAX_DISKS as usize + 1];
        let mut cell = 9;
        while cell < lengths.len() * 9 {
            let (disks, from, to) = (cell / 9, cell / 3 % 3, cell % 3);
            let rest = lengths[disks - 1];
            if from != to && allowed[from][to] {
                let spare = 3 - from - to;
                lengths[disks][from][to] = rest[from][spare] + 1 + rest[spare][to];
            } else if from != to {
                lengths[disks][from][to] = 2 * rest[from][to] + 2 + rest[to][from];
            }
            cell += 1;
        }
        Self { allowed, lengths }
    }

    #[inline]
    pub fn allows(&self, from: Peg, to: Peg) -> bool {
        self.allowed[from.index()][to.index()]
    }

    #[inline]
    pub fn length(&self, disks: u8, from: Peg, to: Peg) -> u128 {
        self.lengths[usize::from(disks)][from.index()][to.index()]
    }
}
