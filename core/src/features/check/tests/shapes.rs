//! Programs' output, which is read by what repeats in it.

use hanoi_puzzle::{Peg, Puzzle, Variant, solve};

use crate::features::check::*;
use crate::text::{Language, Localize, Text};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const SOLVED: &str = "Legal and solved in 7 moves, the minimum.";

fn tower(disks: u8) -> Puzzle {
    Puzzle::tower(Variant::Classic, disks)
}

/// A shortest solution, with `F` and `T` for the pegs, `#` for the disk and `%` for the step.
fn printed(puzzle: Puzzle, template: &str, names: &[&str]) -> String {
    let moves = solve::Solution::new(&puzzle).moves().zip(1..);
    let lines = moves.flat_map(|(step, number): (_, u32)| {
        template.chars().map(move |sign| match sign {
            'F' => names[step.from.index()].into(),
            'T' => names[step.to.index()].into(),
            '#' => step.disk.to_string(),
            '%' => number.to_string(),
            sign => sign.to_string(),
        })
    });
    lines.collect()
}

fn run(disks: u8) -> String {
    printed(tower(disks), "F -> T\n", &LETTERS)
}

fn words(task: impl Into<Task>, list: &str) -> String {
    let text = Text::new(Language::English);
    check(task, list.as_bytes()).map_or_else(|it| it.localize(&text), |it| it.localize(&text))
}

#[track_caller]
fn assert_says(task: impl Into<Task>, list: &str, sentences: &[&str]) {
    let words = words(task, list);
    assert!(sentences.iter().all(|it| words.contains(it)), "{list}\n{words}");
}

#[track_caller]
fn assert_refused(list: &str, line: u64) {
    let outcome = check(&tower(3), list.as_bytes());
    assert_eq!(outcome.as_ref().map_err(|it| it.line().number).err(), Some(line), "{outcome:?}");
}

#[test]
fn names_with_a_plain_order_keep_it() {
    let to_middle = Puzzle::parse(Variant::Classic, "3", Some("B")).unwrap();
    for names in [
        ["P", "Q", "R"],
        ["esquerda", "meio", "direita"],
        ["0", "1", "2"],
        ["10", "11", "12"],
        ["A (home)", "B (spare)", "C (goal)"],
    ] {
        assert_says(&tower(3), &printed(tower(3), "F => T\n", &names), &[SOLVED]);
        assert_says(
            &tower(3),
            &printed(to_middle, "F => T\n", &names),
            &["solves to B in the minimum"],
        );
    }
}

#[test]
fn with_other_names_a_tower_on_any_other_peg_is_solved_and_named() {
    let names = ["the kitchen", "garage", "old red barn", "attic"];
    let list = printed(tower(3), "Carry box # from F to T\n", &names);
    let reading =
        "was read as disk 1 from A to C. A is “the kitchen”, B is “garage”, C is “old red barn”.";
    assert_says(&tower(3), &list, &[SOLVED, "The tower ends on “old red barn” (C).", reading]);

    for variant in Variant::ALL {
        let puzzle = Puzzle::tower(variant, 4);
        let list = printed(puzzle, "F => T\n", &names);
        assert_says(
            &puzzle,
            &list,
            &["the minimum.", &format!("ends on “{}”", names[variant.last_peg().index()])],
        );
    }
    let scattered = Puzzle::parse(Variant::Classic, "ABC", None).unwrap();
    assert_says(&scattered, &list, &["no plain order"]);
}

#[test]
fn a_move_is_not_a_tables_header() {
    let list = printed(tower(3), "F,T\n", &["source", "spare", "target"]);
    assert_says(&tower(3), &list, &[SOLVED]);
}

#[test]
fn disks_are_checked_as_the_list_numbers_them() {
    let list = |disks: [u8; 7]| {
        String::from_iter(
            run(3).lines().zip(disks).map(|(line, disk)| format!("{line} : {disk}\n")),
        )
    };
    assert_says(&tower(3), &list([0, 1, 0, 2, 0, 1, 0]), &[SOLVED, "Disks count from 0."]);
    assert_says(&tower(3), &list([3, 2, 3, 1, 3, 2, 3]), &[SOLVED, "from the largest."]);
    assert_says(&tower(3), &list([2, 1, 2, 0, 2, 1, 2]), &[SOLVED, "from the largest."]);
    assert_says(&tower(3), &list([1, 2, 1, 3, 0, 2, 1]), &["move 5,"]);
    assert_says(&tower(3), &list([0, 1, 0, 2, 0, 2, 0]), &["move 6,", "is disk 1, not disk 2"]);
    assert_says(&tower(3), &list([1; 7]), &["move 2,", "is disk 2, not disk 1"]);
    assert_says(&tower(3), &list([2, 3, 2, 4, 2, 3, 2]), &["move 1,"]);
    assert_refused(&list([1, 3, 1, 5, 1, 3, 1]), 1);
    let unexplained = list([1, 2, 1, 3, 1, 2, 1])
        .replace(" : 1", " : 1 7")
        .replace("B : 2", "B : 2 4")
        .replace("C : 2", "C : 2 9")
        .replace(": 3", ": 3 5");
    assert_says(&tower(3), &unexplained, &["not the step, the disk or a peg"]);
}

#[test]
fn what_programs_print_around_their_moves_is_ordinary() {
    for (before, template, after) in [
        ("Size? ", "go F T\n", ""),
        ("n: ", "ga # van F naar T\n", ""),
        ("Solving from A to C\n", "F -> T\n", "All moved from A to C"),
        ("C:\\>run\n", "F -> T\n", "C:\\>"),
        ("", "F -> T # easy, 2 to go\n", ""),
        ("", "F -> T // not via B, from A\n", ""),
        ("", "F -> T [3, 2] [] [1]\n", ""),
        ("", "F -> T\nA: 3 2\nB:\nC: 1\n", ""),
        ("", "F to T\n0 0 0\n2 0 0\n3 0 1\nA B C\n", ""),
        ("<p>", "<b>F</b> -&gt; <b>T</b><br/>", "</p>"),
        ("Moves: ", "F --#--> T ", ""),
        ("", "Move disk # from F to T", ""),
        ("", "F T # ", ""),
    ] {
        let list = [before, &printed(tower(3), template, &LETTERS), after].concat();
        assert_says(&tower(3), &list, &[SOLVED]);
    }
}

#[test]
fn boards_alone_get_no_verdict() {
    assert_refused("[3, 2]\n[]\n[1]\n\n[3]\n[2]\n[1]\n\n[3]\n[2, 1]\n[]", 1);
    assert_refused("3 2 | | 1\n3 | 2 | 1\n3 | 2 1 |\n | 2 1 | 3", 1);
    assert_refused("3 1 1\n3 2 1\n2 2 1\n2 2 3", 1);
    assert_refused("3 2 1", 1);
    assert_refused("Pile: 3,2\nPile: 1\nPile: 3\nPile: 2\nPile: 2,1\nPile: 3\n\n3,2,1", 8);
    assert_refused("32\n21\n31\n21", 1);
}

#[test]
fn a_number_that_holds_both_pegs_is_read_if_it_finishes_a_tower() {
    for template in ["FT\n", "F000T\n"] {
        let list = printed(tower(3), template, &["1", "2", "3"]);
        assert_says(&tower(3), &format!("7\n{list}"), &[SOLVED]);
    }
    assert_refused(&format!("31\n{}", printed(tower(5), "FT\n", &["1", "2", "3"])), 1);
}

#[test]
fn no_mistake_is_mended_and_no_guess_is_a_verdict() {
    let list = printed(tower(3), "Plate # van F naar T\n", &LETTERS);
    let with = |line: &str| list.replacen("Plate 3", &format!("{line}\nPlate 3"), 1);
    assert_refused(&with("Plate 1 van None naar None"), 4);
    assert_says(&tower(3), &with("halfway"), &[SOLVED, "Line 4 (“halfway”) was not counted"]);
    assert_refused(&with("halfway").replace("Plate 3 van A naar C\n", ""), 4);
    assert_refused(&printed(tower(3), "naar T van F\n", &LETTERS), 1);
    assert_refused(&printed(tower(3), "F -> T\nmoved disk # from F to T\n", &LETTERS), 1);
    assert_refused(&printed(tower(3), "Hef 1 schijf van F naar T\n", &LETTERS), 1);
    assert_says(&tower(3), &printed(tower(3), "T F\n", &LETTERS), &["Not legal: move 1,"]);
    assert_says(&tower(3), &format!("A -> C\n{}", run(3)), &["Not legal: move 2,"]);
    assert_says(&tower(3), &format!("{}\nA -> B", run(3)), &["may start another run"]);
}

#[test]
fn the_verdict_says_what_was_solved_instead() {
    assert_says(&tower(4), &run(3), &["It solves 3 disks, not 4: 7 moves, to C."]);
    assert_says(&tower(3), &run(5), &["It solves 5 disks, not 3", "Not legal: move 8,"]);
    let to_b = "AB AC BC AB CA CB AB";
    assert!(!check(&tower(3), to_b.as_bytes()).unwrap().solved);
    assert_says(&tower(3), &format!("{to_b} BA AB"), &["solves to B in 9 moves, 2 over"]);
    let any = Task { puzzle: tower(3), any_peg: true };
    assert_says(any, to_b, &[SOLVED, "The tower ends on B."]);
    assert_says(any, "AB BA", &["not solved"]);

    let cyclic = Puzzle::tower(Variant::Cyclic, 2);
    let report = check(&cyclic, b"AB BC AB CA AB").unwrap();
    assert_eq!(
        (report.minimum, report.instead),
        (7, Some(Instead::Peg { peg: Peg::B, minimum: 5 }))
    );
}

#[test]
fn of_several_runs_the_one_of_the_asked_size_decides() {
    let titled = String::from_iter((1..=4).map(|disks| format!("n = {disks}\n{}", run(disks))));
    for list in [&titled, &[run(2), run(3), run(4)].join("\n")] {
        assert_says(
            &tower(3),
            list,
            &[SOLVED, "It solves 2 disks, not 3", "It solves 4 disks, not 3"],
        );
        assert!(!check(&tower(5), list.as_bytes()).unwrap().solved);
    }
    let broken = titled.replacen("C -> B", "B -> C", 1);
    assert!(words(&tower(3), &broken).starts_with("Not legal: move 3, on line 10"));
    assert!(check(&tower(4), broken.as_bytes()).unwrap().solved);

    let commented = "# part 1\nAC AB CB\n# part 2\nAC\n# part 3\nBA BC AC";
    assert_eq!(
        check(&tower(3), commented.as_bytes()).map(|it| (it.solved, it.runs.len())),
        Ok((true, 0))
    );
    assert_says(&tower(3), &commented.replace("BC AC", "BC BC"), &["Not legal: move 7,"]);
    assert_refused("Hanoi\nAB\nAC\n# next\nBC\n# next\nAB\nAC\nCB\nAB", 7);
    assert_says(
        &tower(2),
        &format!("again\n{}", run(2)).repeat(MAX_RUNS + 1),
        &["more than 100 runs"],
    );
}

#[test]
fn a_wrong_total_or_step_is_remarked_on() {
    let numbers = printed(tower(3), "F T\n", &["1", "2", "3"]);
    assert_says(&tower(3), &format!("8\n{numbers}"), &[SOLVED, "line 1 is wrong: it says 8"]);
    assert_says(
        &tower(3),
        &format!("{numbers}Done in 6 moves"),
        &[SOLVED, "it says 6, and the list has 7"],
    );
    for line in ["7", "3", "Total: 7 moves for 3 disks"] {
        assert_eq!(check(&tower(3), format!("{line}\n{numbers}").as_bytes()).unwrap().remarks, []);
    }
    let counted = printed(tower(8), "F T (%)\n", &LETTERS).replace("(200)", "(201)");
    assert_says(&tower(8), &counted, &["Legal and solved", "out of turn on line 200"]);
}

#[test]
fn a_long_line_is_checked_in_parts_however_its_bytes_arrive() {
    for template in ["FT ", "(F, T), ", "F -> T ", "disk # from F to T<br>"] {
        let list = format!("Moves: {}", printed(tower(13), template, &LETTERS));
        let mut checker = Checker::new(&tower(13));
        list.as_bytes().chunks(1000).for_each(|chunk| _ = checker.feed(chunk));
        let report = checker.finish();
        assert_eq!(report.as_ref().map(Report::excess), Ok(Some(0)), "{template}");
        assert_eq!(check(&tower(13), list.as_bytes()), report);
    }
}

#[test]
fn a_disk_and_a_direction_go_round_the_pegs() {
    let list = "1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left\n";
    assert_says(&tower(3), list, &[SOLVED, "was read as disk 1 from A to C"]);
    let told = list.lines().map(|line| format!("Move disk {line}\n"));
    assert_says(
        &tower(3),
        &format!("Hanoi, 3 disks\n{}7 moves", String::from_iter(told)),
        &[SOLVED],
    );
    assert_says(&tower(3), &list.replacen("1 left\n3", "3", 1), &["Not legal: move 3"]);
    assert_says(&tower(3), &list.replacen("1 left\n", "", 1), &["Not legal: move 1", "not disk 2"]);
    assert_says(&tower(2), list, &["solves 3 disks, not 2"]);
    assert_refused(&list.replace("3 left", "3 lfet"), 4);
    assert_refused("3 left\n2 left\n1 left", 1);
    assert_says(&tower(3), &run(3).replace('\n', "\n1 left\n2 right\n"), &[SOLVED]);
}
