use super::Peg::{A, B, C, D};
use super::*;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn a_position_is_written_largest_disk_first() {
    let board = position(" a Bb ");
    assert_eq!(board.to_string(), "ABB");
    assert_eq!([board.peg_of(3), board.peg_of(2), board.peg_of(1)], [A, B, B]);
    assert_eq!(board.stack(B).collect::<Vec<_>>(), [2, 1]);
    assert_eq!([board.top(A), board.top(B), board.top(C)], [Some(3), Some(1), None]);
    assert_eq!((board.height(B), board.tower_peg()), (2, None));
}

#[test]
fn sizes_run_from_1_to_64() {
    assert_eq!(position(&"D".repeat(64)), Position::tower(200, D));
    assert_eq!(Position::tower(0, B), position("B"));
    assert_eq!("A".repeat(65).parse::<Position>(), Err(PuzzleError::DiskCount));
    for start in ["", "0", "65", "-3", "3.5", "99999999999999999999"] {
        assert_eq!(parse_start(start), Err(PuzzleError::DiskCount), "{start}");
    }
}

#[test]
fn a_disk_that_is_not_on_the_board_changes_nothing() {
    for disk in [0, 4, 64, 65, 255] {
        assert_eq!(position("ABC").with(disk, D), position("ABC"));
    }
}

#[test]
fn a_refused_move_says_why() {
    let check = |variant, from, to| position("ABB").check(variant, from, to);
    assert_eq!(check(Variant::Classic, A, C), Ok(Move { disk: 3, from: A, to: C }));
    assert_eq!(check(Variant::Classic, C, A), Err(MoveError::EmptyPeg { peg: C }));
    assert_eq!(check(Variant::Classic, A, A), Err(MoveError::SamePeg { peg: A }));
    assert_eq!(check(Variant::Classic, A, B), Err(MoveError::LargerOnSmaller { disk: 3, onto: 1 }));
    for (variant, from, to) in
        [(Variant::Classic, A, D), (Variant::Row, A, C), (Variant::Cyclic, B, A)]
    {
        assert_eq!(check(variant, from, to), Err(MoveError::Forbidden { from, to }));
    }
}

#[test]
fn users_give_a_count_or_a_position_and_a_peg_or_a_position() {
    let parse = |variant, start, goal| Puzzle::parse(variant, start, goal).map(|p| p.to_string());
    assert_eq!(parse(Variant::Classic, "3", None).unwrap(), "classic AAA CCC");
    assert_eq!(parse(Variant::FourPegs, "2", None).unwrap(), "four-pegs AA DD");
    assert_eq!(parse(Variant::Row, "abb", Some("b")).unwrap(), "row ABB BBB");
    assert_eq!(parse(Variant::Cyclic, "ABB", Some("BAA")).unwrap(), "cyclic ABB BAA");
}

#[test]
fn what_cannot_be_solved_exactly_is_refused() {
    let refusal = |variant, start: &str, goal| Puzzle::parse(variant, start, goal).unwrap_err();
    assert_eq!(refusal(Variant::Classic, "AXA", None), PuzzleError::NotAPeg { letter: 'X' });
    assert_eq!(refusal(Variant::Classic, "3", Some("D")), PuzzleError::NoSuchPeg { peg: D });
    assert_eq!(
        refusal(Variant::Classic, "3", Some("AB")),
        PuzzleError::DifferentSizes { start: 3, goal: 2 }
    );
    assert_eq!(refusal(Variant::FourPegs, "2", Some("AB")), PuzzleError::FourPegGoal);
    assert_eq!(refusal(Variant::FourPegs, &"AB".repeat(8), None), PuzzleError::FourPegStart);
}

#[cfg(feature = "serde")]
#[test]
fn a_puzzle_is_stored_as_its_notation() {
    for variant in Variant::ALL {
        let puzzle = Puzzle::tower(variant, 3);
        let stored = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(stored, format!("\"{puzzle}\""));
        assert_eq!(serde_json::from_str::<Puzzle>(&stored).unwrap(), puzzle);
    }
    assert!(serde_json::from_str::<Puzzle>("\"classic AAA DDD\"").is_err());
}
