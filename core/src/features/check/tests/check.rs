//! Whole lists.

use hanoi_puzzle::{MoveError, Peg, Puzzle, Variant};

use crate::features::check::*;
use crate::text::{Language, Localize, Text};

fn two_disks() -> Puzzle {
    Puzzle::tower(Variant::Classic, 2)
}

fn report(list: &str) -> Report {
    check(&two_disks(), list.as_bytes()).unwrap_or_else(|error| panic!("{list:?}: {error}"))
}

fn refusal(list: &str) -> (u64, Problem) {
    match check(&two_disks(), list.as_bytes()) {
        Err(ListError::Line { line, problem }) => (line.number, problem),
        other => panic!("{list:?}: {other:?}"),
    }
}

fn fault(list: &str) -> (u64, u64, Fault) {
    let bad = report(list).bad_move.unwrap();
    (bad.number, bad.line.number, bad.fault)
}

#[test]
fn the_verdict_says_legal_solved_and_how_far_over() {
    let words = |list| {
        let words = report(list).localize(&Text::new(Language::English));
        Vec::from_iter(words.lines().filter(|line| !line.contains("was read as"))).join("\n")
    };
    assert_eq!(words("AB AC BC"), "Legal and solved in 3 moves, the minimum.");
    assert_eq!(words("AC CB AC BC"), "Legal and solved in 4 moves: 1 over the minimum of 3.");
    assert_eq!(
        words("AB AC BC CA\nDone"),
        "Legal, but not solved after 4 moves.\nThe list ends at position CA.\n\
         The goal is 1 move away.\nLine 2 (“Done”) was not counted as a move."
    );
    assert_eq!(
        words("\nA B\nA B"),
        "Not legal: move 2, on line 3 (“A B”), breaks the rules.\n\
         Disk 2 is too big to go on disk 1.\nThe position before that move is AB."
    );
    assert!(words("").starts_with("Not solved: the list has no moves."));
}

#[test]
fn the_first_bad_move_is_named_with_its_line() {
    assert_eq!(
        fault("AB, AC\r\n\r\nAB\nC C"),
        (3, 3, Fault::Rule(MoveError::EmptyPeg { peg: Peg::A }))
    );
    assert_eq!(fault("A A"), (1, 1, Fault::Rule(MoveError::SamePeg { peg: Peg::A })));
    assert_eq!(fault("1 4"), (1, 1, Fault::NoSuchPeg(Peg::D)));
    assert!(!report("AB AC BC AB").solved);
    let row = check(&Puzzle::tower(Variant::Row, 1), b"A C").unwrap();
    assert!(matches!(row.bad_move.unwrap().fault, Fault::Rule(MoveError::Forbidden { .. })));
}

#[test]
fn a_named_disk_must_be_the_top_one() {
    let not_on_top = |named, peg, top| Fault::NotOnTop { named, peg, top };
    assert_eq!(fault("Move disk 2 from A to B"), (1, 1, not_on_top(2, Peg::A, 1)));
    assert_eq!(fault("to;disk;from\nB;2;A"), (1, 2, not_on_top(2, Peg::A, 1)));
    // A bare number names a disk once it cannot be counting steps.
    assert_eq!(fault("2 A B"), (1, 1, not_on_top(2, Peg::A, 1)));
    assert_eq!(fault("1 A B\n2 A C\n2 B C"), (3, 3, not_on_top(2, Peg::B, 1)));
}

#[test]
fn a_typed_list_may_mix_steps_and_disks_in_front() {
    let three = |numbers: &str| {
        let moves = numbers.split(',').zip(["AC", "AB", "CB", "AC", "BA", "BC", "AC"]);
        let list = String::from_iter(moves.map(|(number, pegs)| format!("{number} {pegs}\n")));
        check(&Puzzle::tower(Variant::Classic, 3), list.as_bytes()).unwrap()
    };
    for numbers in ["1,2,1,3,1,2,7", "1,2,1,4,5,2,7", "1,2,3,3,1,2,1"] {
        assert!(three(numbers).solved, "{numbers}");
    }
    assert_eq!(three("1,2,1,3,2,2,7").bad_move.unwrap().number, 5);
    assert_eq!(three(",,3 3,,,,").bad_move.unwrap().number, 3);
}

#[test]
fn ordinary_files_give_the_same_verdict_as_a_clean_one() {
    for list in [
        "1 A B\n2 A C\n1 B C",
        "1 A B\n2 A C\n3 B C",
        "0 A B\n1 A C\n2 B C",
        "1. A B\n1. A C\n1. B C",
        "3\n1 2\n1 3\n2 3\n",
        "\u{feff}Hanoi, 2 disks from A to C\r\n\r\na->b\r\n  \r\na->c\rb->c\nTotal: 3 moves\r\n\x1a",
        "Ana Lima\n# aside\nA B\n// across\nA C\nStep 3\nB C\nThat is all",
        "sep=;\nMy list;;;\n;;;\n\"To\";\"From\";Disk;Note\nB;A;1.0;\"a; c\"\n;;;\nC;A;2;\nC;B;1E+00;\nTotal;3;;",
        "jogada\tdisco\tpino de origem\tpino de destino\n1\t1\t1\t2\n2\t2\t1\t3\n3\t1\t2\t3",
        "Version,1\nnote,from,to\n\"two\nlines\",A,B\n,A,C\n,B,C",
        "[\n {\n  \"from\": \"A\",\n  \"to\": \"B\"\n },\n {\n \"disk\": 2,\n \"to\": \"C\",\n \"from\": \"A\" },\n {\"from\": 2, \"to\": 3}\n]",
        "| from | to |\n|---|---|\n| A | B |\n| A | C |\n| B | C |",
    ] {
        assert_eq!(report(list).excess(), Some(0), "{list:?}");
    }
}

#[test]
fn lines_that_differ_only_around_a_step_number_are_told_apart() {
    assert_eq!(report("A B, step 100\nA C, step 101\nB C, step 102").excess(), Some(0));
    assert_eq!(fault("Step 100: A B\nStep 101: B A\nDisk 102: A B").0, 3);
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_eq!(refusal("A B\nA ?\nB C"), (2, Problem::Unreadable));
    assert_eq!(refusal("A B\noops\nB C"), (2, Problem::Unreadable));
    assert_eq!(refusal("A B\nMove 2 disks from A to C\nB C"), (2, Problem::Unreadable));
    assert_eq!(refusal("1 2\n1 3\n23"), (3, Problem::Unreadable));
    assert_eq!(refusal("move,disk,from,to\n1,2,,"), (2, Problem::Unreadable));
    assert_eq!(refusal("move,disk,from,to\n1,one,A,B"), (2, Problem::Unreadable));
    assert_eq!(refusal("NaN,2\n1,3\n2,3"), (1, Problem::Unreadable));
    assert_eq!(refusal("from,to,note\nA,B,\"never closed\nA,C\nB,C"), (2, Problem::Unreadable));
    assert_eq!(refusal("A to B; 2,1,3\nB to C"), (1, Problem::Ambiguous));
    assert_eq!(refusal("PK\x03\x04"), (1, Problem::NotText));
    assert!(matches!(check(&two_disks(), b"Dear teacher"), Err(ListError::NoMoves { .. })));
}

#[test]
fn bytes_may_be_cut_anywhere_in_any_encoding_with_a_mark() {
    let list = "\u{feff}Hanói\r\nA → B\r\n\r\nA → C\rC → B\n";
    let expected = report(list);
    assert_eq!(expected.bad_move.as_ref().unwrap().line.number, 5);
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| list.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [list.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        for size in 1..8 {
            let mut checker = Checker::new(&two_disks());
            bytes.chunks(size).for_each(|chunk| _ = checker.feed(chunk));
            assert_eq!(checker.finish().unwrap(), expected);
        }
    }
}

#[test]
fn an_endless_line_is_refused_at_the_limit() {
    let mut checker = Checker::new(&two_disks());
    let chunks = (0..1000).take_while(|_| checker.feed(&[b' '; 1 << 16])).count();
    assert_eq!(chunks << 16, MAX_LINE_BYTES);
    assert!(matches!(checker.finish(), Err(ListError::Line { problem: Problem::TooLong, .. })));
}

#[test]
fn a_quoted_line_is_short_and_has_no_control_characters() {
    let line = &report(&format!("\x1b[2J{}\nAB", "title ".repeat(50))).skipped[0];
    assert!(line.excerpt.chars().count() == 61 && !line.excerpt.contains('\x1b'));
}

#[test]
fn every_refusal_has_words_in_every_language() {
    let line = Line { number: 1234, excerpt: "?".into() };
    let problems = [
        Problem::Unreadable,
        Problem::Ambiguous,
        Problem::NewRun,
        Problem::Unexplained,
        Problem::NoOrder,
        Problem::TooManyRuns,
        Problem::PegNumber,
        Problem::TooLong,
        Problem::NotText,
        Problem::NoMoveInSight,
        Problem::TooManyMoves,
    ];
    for (language, problem) in Language::ALL.into_iter().flat_map(|l| problems.map(|p| (l, p))) {
        let words = ListError::Line { line: line.clone(), problem }.localize(&Text::new(language));
        assert!(words.contains("234"), "{words}");
    }
}
