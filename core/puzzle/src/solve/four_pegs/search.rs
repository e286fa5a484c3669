//! Breadth-first search over four-peg positions, 64 at a time.
//!
//! A position's index has two bits a disk, the smallest disk lowest. So one `u64` is a set of
//! placements of the three smallest disks, and its place in an array tells where the others are.

/// The disks whose placements share a word.
const DISKS_IN_WORD: u8 = 3;

/// Positions that differ only in the three smallest disks.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub word: u32,
    pub bits: u64,
}

impl Group {
    pub(super) fn of(index: u32) -> Group {
        Group { word: index / 64, bits: 1 << (index % 64) }
    }

    pub(super) fn indices(self) -> impl Iterator<Item = u32> {
        (0..64).filter(move |bit| self.bits >> bit & 1 == 1).map(move |bit| self.word * 64 + bit)
    }
}

pub(super) struct Search {
    seen: Vec<u64>,
    /// The layer being gathered, and the words of it that are not empty.
    layer: Vec<u64>,
    layer_words: Vec<u32>,
}

impl Search {
    pub(super) fn new(disks: u8) -> Search {
        let words = 1 << (2 * (disks - DISKS_IN_WORD));
        Search { seen: vec![0; words], layer: vec![0; words], layer_words: Vec::new() }
    }

    pub(super) fn words(&self) -> usize {
        self.seen.len()
    }

    /// Adds to the layer being gathered, and returns those of `group` that had not been seen.
    #[inline]
    pub(super) fn reach(&mut self, group: Group) -> Group {
        let word = group.word as usize;
        let bits = group.bits & !self.seen[word];
        if bits != 0 {
            if self.layer[word] == 0 {
                self.layer_words.push(group.word);
            }
            self.layer[word] |= bits;
            self.seen[word] |= bits;
        }
        Group { word: group.word, bits }
    }

    /// Ends the layer being gathered, and puts it in `frontier`.
    pub(super) fn close_layer(&mut self, frontier: &mut Vec<Group>) {
        frontier.clear();
        for word in self.layer_words.drain(..) {
            frontier.push(Group { word, bits: std::mem::take(&mut self.layer[word as usize]) });
        }
    }
}

/// Calls `each` with everything one move away from `group`, on a board of `disks`.
#[inline]
pub(super) fn neighbours(group: Group, disks: u8, mut each: impl FnMut(Group)) {
    let Group { word, bits } = group;
    each(Group { word, bits: small_moves(bits) });

    let low_bits = 0x5555_5555 >> (32 - 2 * (disks - DISKS_IN_WORD));
    let (low, high) = (word & low_bits, word >> 1 & low_bits);
    let on = [low_bits & !(low | high), low & !high, high & !low, low & high];
    for &(a, b, clear) in &PEG_PAIRS {
        // Between two pegs that the three smallest leave clear, the smaller top disk can move.
        let larger = on[a] | on[b];
        if bits & clear != 0 && larger != 0 {
            let flip = ((a ^ b) as u32) << larger.trailing_zeros();
            each(Group { word: word ^ flip, bits: bits & clear });
        }
    }
}

/// What one move of disk 1, 2 or 3 reaches, along with `bits` itself.
#[inline]
fn small_moves(bits: u64) -> u64 {
    let pairs = bits | bits >> 1;
    let disk_1 = ((pairs | pairs >> 2) & 0x1111_1111_1111_1111) * 0xF;
    let disk_2 = moves::<1, 1>(bits) | moves::<1, 2>(bits) | moves::<1, 3>(bits);
    let disk_3 = moves::<2, 1>(bits) | moves::<2, 2>(bits) | moves::<2, 3>(bits);
    disk_1 | disk_2 | disk_3
}

/// Moves the disk above the `SMALLER` smallest from each peg p to peg `p ^ FLIP`, where it is free.
#[inline]
fn moves<const SMALLER: usize, const FLIP: usize>(bits: u64) -> u64 {
    // For each bit of an index, the placements in which it is 0.
    const ZERO: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0F0F_0F0F_0F0F_0F0F,
        0x00FF_00FF_00FF_00FF,
        0x0000_FFFF_0000_FFFF,
        0x0000_0000_FFFF_FFFF,
    ];
    let flip =
        |bits: u64, bit: usize| (bits & ZERO[bit]) << (1 << bit) | bits >> (1 << bit) & ZERO[bit];
    let mut moved = bits & const { free_to_move(SMALLER, FLIP) };
    if FLIP & 1 != 0 {
        moved = flip(moved, 2 * SMALLER);
    }
    if FLIP & 2 != 0 {
        moved = flip(moved, 2 * SMALLER + 1);
    }
    moved
}

const fn free_to_move(smaller: usize, flip: usize) -> u64 {
    let (mut free, mut index) = (0, 0);
    while index < 64 {
        let peg = index >> (2 * smaller) & 3;
        free |= clear_of(smaller, peg, peg ^ flip) & 1 << index;
        index += 1;
    }
    free
}

/// The placements in which the `count` smallest disks are on neither of two pegs.
const fn clear_of(count: usize, a: usize, b: usize) -> u64 {
    let (mut clear, mut case) = (u64::MAX, 0);
    while case < 64 * count {
        let (index, disk) = (case % 64, case / 64);
        let peg = index >> (2 * disk) & 3;
        if peg == a || peg == b {
            clear &= !(1 << index);
        }
        case += 1;
    }
    clear
}

const fn pair(a: usize, b: usize) -> (usize, usize, u64) {
    (a, b, clear_of(DISKS_IN_WORD as usize, a, b))
}

const PEG_PAIRS: [(usize, usize, u64); 6] =
    [pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)];
