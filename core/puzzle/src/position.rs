use super::{Disk, MAX_DISKS, Move, MoveError, Peg, PuzzleError, Variant};

/// Where every disk is. The order on a peg follows from the sizes, so none is invalid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // Bit `disk - 1` of `low` and of `high` are the two bits of that disk's peg.
    low: u64,
    high: u64,
    disks: u8,
}

/// The set of the `count` smallest disks.
#[inline]
fn smallest(count: u8) -> u64 {
    1u64.checked_shl(count.into()).map_or(u64::MAX, |bit| bit - 1)
}

/// The set that holds only `disk`; empty if there is no such size.
#[inline]
fn only(disk: Disk) -> u64 {
    1u64.checked_shl(disk.wrapping_sub(1).into()).unwrap_or(0)
}

fn largest_in(set: u64) -> Option<Disk> {
    set.checked_ilog2().map(|bit| bit as Disk + 1)
}

impl Position {
    /// Every disk on one peg. The count is clamped to `1..=MAX_DISKS`.
    pub fn tower(disks: u8, peg: Peg) -> Position {
        Position { low: 0, high: 0, disks: disks.clamp(1, MAX_DISKS) }.placing(u64::MAX, peg)
    }

    /// The position with each disk on the peg given for it.
    ///
    /// # Errors
    /// If there are no disks, or more than [`MAX_DISKS`].
    pub fn from_pegs(
        smallest_first: impl IntoIterator<Item = Peg>,
    ) -> Result<Position, PuzzleError> {
        let mut position = Position { low: 0, high: 0, disks: 0 };
        for peg in smallest_first {
            if position.disks == MAX_DISKS {
                return Err(PuzzleError::DiskCount);
            }
            position.disks += 1;
            position = position.with(position.disks, peg);
        }
        if position.disks == 0 { Err(PuzzleError::DiskCount) } else { Ok(position) }
    }

    /// Every position on pegs A to C, counted with the smallest disk as the lowest digit. Seeded
    /// draws depend on that order.
    pub fn all_on_three_pegs(disks: u8) -> impl Iterator<Item = Position> {
        let power = |exponent: u8| 3usize.saturating_pow(exponent.into());
        (0..power(disks)).map_while(move |number| {
            Position::from_pegs((0..disks).map(|disk| Peg::ALL[number / power(disk) % 3])).ok()
        })
    }

    /// How many disks there are.
    #[inline]
    pub const fn disks(self) -> u8 {
        self.disks
    }

    /// A disk that is not on the board counts as being on A.
    #[inline]
    pub fn peg_of(self, disk: Disk) -> Peg {
        let has = |bits: u64| usize::from(bits & only(disk) != 0);
        Peg::ALL[has(self.high) * 2 + has(self.low)]
    }

    /// Each disk's peg, smallest disk first.
    pub fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> {
        (1..=self.disks).map(move |disk| self.peg_of(disk))
    }

    /// The smallest disk on a peg.
    #[inline]
    pub fn top(self, peg: Peg) -> Option<Disk> {
        let set = self.on(peg);
        (set != 0).then(|| set.trailing_zeros() as Disk + 1)
    }

    /// The disks on a peg, bottom first.
    pub fn stack(self, peg: Peg) -> impl DoubleEndedIterator<Item = Disk> {
        let set = self.on(peg);
        (1..=self.disks).rev().filter(move |&disk| set & only(disk) != 0)
    }

    /// How many disks a peg holds.
    pub fn height(self, peg: Peg) -> u8 {
        self.on(peg).count_ones() as u8
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(self) -> Option<Peg> {
        self.gathered_on(self.disks)
    }

    /// The peg that holds all of the `count` smallest disks, if one does.
    pub fn gathered_on(self, count: u8) -> Option<Peg> {
        let peg = self.peg_of(1);
        (smallest(count) & !self.on(peg) == 0).then_some(peg)
    }

    /// The largest disk, of size `limit` or less, that is on another peg in `other`.
    pub fn largest_difference(self, other: Position, limit: Disk) -> Option<Disk> {
        largest_in(((self.low ^ other.low) | (self.high ^ other.high)) & smallest(limit))
    }

    /// This position with one disk slipped into its place on `peg`, whatever the rules say.
    /// This position with one disk on `peg`, whatever the rules say.
    #[inline]
    #[must_use]
    pub fn with(self, disk: Disk, peg: Peg) -> Position {
        self.placing(only(disk), peg)
    }

    /// This position with the `count` smallest disks all on `peg`.
    #[must_use]
    pub fn with_smallest(self, count: u8, peg: Peg) -> Position {
        self.placing(smallest(count), peg)
    }

    /// The move of the top disk of `from` to `to`.
    ///
    /// # Errors
    /// If the rules refuse it.
    #[inline]
    pub fn check(self, variant: Variant, from: Peg, to: Peg) -> Result<Move, MoveError> {
        let disk = self.top(from).ok_or(MoveError::EmptyPeg { peg: from })?;
        if from == to {
            return Err(MoveError::SamePeg { peg: from });
        }
        if !variant.allows(from, to) {
            return Err(MoveError::Forbidden { from, to });
        }
        match self.top(to) {
            Some(onto) if onto < disk => Err(MoveError::LargerOnSmaller { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Every move the rules allow here, ordered by source peg and then by target peg.
    pub fn legal_moves(self, variant: Variant) -> impl Iterator<Item = Move> {
        let pegs = variant.pegs();
        pegs.iter().flat_map(move |&from| {
            pegs.iter().filter_map(move |&to| self.check(variant, from, to).ok())
        })
    }

    /// The position after a move, which is not checked.
    #[inline]
    #[must_use]
    pub fn after(self, step: Move) -> Position {
        self.with(step.disk, step.to)
    }

    #[inline]
    fn on(self, peg: Peg) -> u64 {
        let (low, high) = planes(peg);
        !(self.low ^ low) & !(self.high ^ high) & smallest(self.disks)
    }

    #[inline]
    fn placing(self, set: u64, peg: Peg) -> Position {
        let set = set & smallest(self.disks);
        let (low, high) = planes(peg);
        Position {
            low: self.low & !set | low & set,
            high: self.high & !set | high & set,
            disks: self.disks,
        }
    }
}

/// `low` and `high` with every disk on `peg`.
#[inline]
fn planes(peg: Peg) -> (u64, u64) {
    let index = peg.index() as u64;
    ((index & 1).wrapping_neg(), (index >> 1).wrapping_neg())
}
