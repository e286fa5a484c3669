//! Terms quoted from the On-Line Encyclopedia of Integer Sequences (oeis.org), by A-number.

use super::oracle;
use crate::solve::{Solution, distance};
use crate::{Peg, Position, Puzzle, Variant};

#[test]
fn tower_counts() {
    for (variant, goal, first_terms, (disks, late_term)) in [
        // A005665
        (Variant::Cyclic, Peg::B, [1, 5, 15, 43, 119, 327, 895, 2447], (30, 9807567290367)),
        // A005666
        (Variant::Cyclic, Peg::C, [2, 7, 21, 59, 163, 447, 1223, 3343], (28, 1794909388799)),
        // A024023
        (Variant::Row, Peg::C, [2, 8, 26, 80, 242, 728, 2186, 6560], (28, 22876792454960)),
        // A007664
        (Variant::FourPegs, Peg::D, [1, 3, 5, 9, 13, 17, 25, 33], (48, 5633)),
    ] {
        let count = |disks| {
            let (start, goal) = (Position::tower(disks, Peg::A), Position::tower(disks, goal));
            distance(&Puzzle::new(variant, start, goal).unwrap())
        };
        assert_eq!((1..=8).map(count).collect::<Vec<_>>(), first_terms, "{variant}");
        assert_eq!(count(disks), late_term, "{variant}");
    }
    assert_eq!(distance(&Puzzle::tower(Variant::Classic, 64)), u128::from(u64::MAX));
    assert_eq!(distance(&Puzzle::tower(Variant::Row, 64)), 3u128.pow(64) - 1);
}

#[test]
fn the_classic_moves_and_positions() {
    let solution = Solution::new(&Puzzle::tower(Variant::Classic, 64));
    let moves = || solution.moves().take(16);
    // A001511, A060571 and A060572
    assert!(moves().map(|step| step.disk).eq([1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]));
    assert!(
        moves().map(|step| step.from.index()).eq([0, 0, 1, 0, 2, 2, 0, 0, 1, 1, 2, 1, 0, 0, 1, 0])
    );
    assert!(
        moves().map(|step| step.to.index()).eq([1, 2, 2, 1, 0, 1, 1, 2, 2, 0, 0, 2, 1, 2, 2, 1])
    );
    // A055662
    let as_digits = |k| {
        solution.position_after(k).pegs().rev().fold(0, |number, peg| number * 10 + peg.index())
    };
    assert!((0..12).map(as_digits).eq([0, 1, 21, 22, 122, 120, 110, 111, 2111, 2112, 2102, 2100]));
}

#[test]
fn the_sum_of_all_distances_to_a_tower() {
    let sum = |disks| {
        let tower = Puzzle::tower(Variant::Classic, disks);
        let starts = oracle::positions(Variant::Classic, disks).into_iter();
        starts.map(|start| distance(&tower.with_start(start).unwrap())).sum::<u128>()
    };
    // A060589
    assert!((1..=8).map(sum).eq([2, 18, 126, 810, 5022, 30618, 185166, 1115370]));
}
