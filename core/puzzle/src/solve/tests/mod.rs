mod any_rules;
mod oracle;
mod published;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Peg, Position};

fn three_peg_variants() -> Vec<Variant> {
    Variant::ALL.into_iter().filter(|variant| variant.pegs().len() == 3).collect()
}

/// Replays the solution under the rules, and returns its length.
fn replayed(puzzle: &Puzzle) -> u128 {
    let solution = Solution::new(puzzle);
    let (mut position, mut count) = (puzzle.start(), 0);
    for step in solution.moves() {
        assert_eq!(position.check(puzzle.variant(), step.from, step.to), Ok(step), "{puzzle}");
        position = position.after(step);
        count += 1;
    }
    assert_eq!((position, count), (puzzle.goal(), solution.len()), "{puzzle}");
    count
}

fn three_pegs_equal_search(max_disks: u8, length: impl Fn(&Puzzle) -> u128) {
    for variant in three_peg_variants() {
        for disks in 1..=max_disks {
            for start in oracle::positions(variant, disks) {
                for (goal, expected) in oracle::distances_from(variant, start) {
                    let puzzle = Puzzle::new(variant, start, goal).unwrap();
                    assert_eq!(length(&puzzle), expected, "{puzzle}");
                }
            }
        }
    }
}

fn four_pegs_equal_search(disks: u8, goal: Peg, length: impl Fn(&Puzzle) -> u128) {
    let goal = Position::tower(disks, goal);
    let distances = oracle::distances_from(Variant::FourPegs, goal);
    assert_eq!(distances.len(), 4usize.pow(disks.into()));
    for (start, expected) in distances {
        let puzzle = Puzzle::new(Variant::FourPegs, start, goal).unwrap();
        assert_eq!(length(&puzzle), expected, "{puzzle}");
    }
}

#[test]
fn three_peg_distances_equal_search_on_all_pairs_to_5_disks() {
    three_pegs_equal_search(5, distance);
}

#[test]
fn three_peg_solutions_are_legal_and_shortest_on_all_pairs_to_4_disks() {
    three_pegs_equal_search(4, replayed);
}

#[test]
#[ignore = "slow: run in release"]
fn three_peg_solutions_are_legal_and_shortest_on_all_pairs_to_6_disks() {
    three_pegs_equal_search(6, replayed);
}

#[test]
fn four_peg_distances_equal_search_on_all_positions_to_8_disks() {
    for disks in 1..=8 {
        four_pegs_equal_search(disks, Peg::ALL[usize::from(disks) % 4], distance);
    }
}

#[test]
fn four_peg_solutions_are_legal_and_shortest_to_every_peg() {
    for goal in Peg::ALL {
        four_pegs_equal_search(5, goal, replayed);
    }
}

/// Eleven disks span several blocks of the table.
#[test]
#[ignore = "slow: run in release"]
fn four_pegs_equal_search_on_all_positions_of_11_disks() {
    four_pegs_equal_search(8, Peg::D, replayed);
    four_pegs_equal_search(11, Peg::B, distance);
}

#[test]
fn the_largest_disk_moves_twice_when_that_is_shorter() {
    for (puzzle, moves) in [("classic ABB BAA", 5), ("classic ABBB BAAA", 9)] {
        assert_eq!(replayed(&puzzle.parse().unwrap()), moves);
    }
}

#[test]
fn seeking_lands_where_stepping_does() {
    for puzzle in
        ["classic ABBCA BAACB", "cyclic CABA ACBB", "row ABCA CBAB", "four-pegs ABDCA CCCCC"]
    {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let solution = Solution::new(&puzzle);
        let moves: Vec<Move> = solution.moves().collect();
        let mut position = puzzle.start();
        for (k, &step) in moves.iter().enumerate() {
            assert_eq!(solution.position_after(k as u128), position);
            assert_eq!(solution.moves_from(k as u128).collect::<Vec<_>>(), moves[k..]);
            position = position.after(step);
        }
        assert_eq!(solution.move_at(solution.len()), None);
        assert_eq!(solution.position_after(u128::MAX), puzzle.goal());
    }
}

#[test]
fn four_peg_towers_are_solved_at_every_size() {
    for disks in 1..=64 {
        let puzzle = Puzzle::tower(Variant::FourPegs, disks);
        assert_eq!(replayed(&puzzle), distance(&puzzle));
    }
}

/// Only the true distance is, everywhere, one more than its best neighbour's.
fn assert_one_more_than_best_neighbour(puzzle: &Puzzle) {
    let after = |step| distance(&puzzle.with_start(puzzle.start().after(step)).unwrap());
    let best = puzzle.start().legal_moves(puzzle.variant()).map(after).min().unwrap();
    assert_eq!(distance(puzzle), best + 1, "{puzzle}");
    assert_eq!(next_move(puzzle).map(after), Some(best), "{puzzle}");
}

fn any_position(pegs: usize, disks: usize) -> impl Strategy<Value = Position> {
    prop::collection::vec(0..pegs, disks)
        .prop_map(|pegs| Position::from_pegs(pegs.into_iter().map(|peg| Peg::ALL[peg])).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(debug_assertions) { 40 } else { 1000 },
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn four_peg_solutions_of_15_disks_are_exact(start in any_position(4, 15), goal in 0..4usize) {
        let goal = Position::tower(15, Peg::ALL[goal]);
        let puzzle = Puzzle::new(Variant::FourPegs, start, goal).unwrap();
        assert_eq!(replayed(&puzzle), distance(&puzzle));
        assert_one_more_than_best_neighbour(&puzzle);
    }

    #[test]
    fn any_move_of_64_disks_is_legal_and_on_a_shortest_path(
        variant in prop::sample::select(three_peg_variants()),
        start in any_position(3, 64),
        goal in any_position(3, 64),
        k: u128,
    ) {
        let puzzle = Puzzle::new(variant, start, goal).unwrap();
        let solution = Solution::new(&puzzle);
        let k = k % solution.len();
        let (position, step) = (solution.position_after(k), solution.move_at(k).unwrap());
        assert_eq!(position.check(variant, step.from, step.to), Ok(step));
        assert_eq!(position.after(step), solution.position_after(k + 1));
        let rest = puzzle.with_start(position).unwrap();
        assert_eq!(distance(&rest), solution.len() - k);
        assert_one_more_than_best_neighbour(&rest);
    }
}
