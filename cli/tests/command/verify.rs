use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, answer, command, hanoi, run};

#[test]
fn the_exit_code_is_the_verdict() {
    for (list, code, words) in [
        ("a->b\na->c\nb->c\n", 0, "solved in 3 moves, the minimum"),
        ("AC, CB, AC, BC", 0, "1 over the minimum of 3"),
        ("A B\n", 1, "not solved after 1 move"),
        ("", 1, "no moves"),
        ("A B\n\nA B\n", 1, "move 2, on line 3"),
        ("A B\nA X\n", 2, "Line 2 (“A X”)"),
    ] {
        let run = run(command("verify 2"), list);
        let (said, silent) = if code == 2 { (run.err, run.out) } else { (run.out, run.err) };
        assert_eq!((run.code, silent.as_str()), (code, ""), "{list}");
        assert!(said.contains(words), "{list}: {said}");
    }
}

#[test]
fn json_gives_the_counts_and_the_bad_move() {
    let run = run(command("verify 2 - --json"), "My list\nA B\nMove disk 1 from A to C\n");
    assert_eq!(run.code, 1);
    assert_eq!(
        serde_json::from_str::<Value>(&run.out).unwrap(),
        json!({
            "legal": false, "solved": false, "moves": 1, "minimum": 3, "excess": null,
            "position": "AB", "remaining": 2, "skipped_lines": 1,
            "bad_move": {
                "number": 2, "line": 3, "text": "Move disk 1 from A to C",
                "reason": "The top disk on A is disk 2, not disk 1.",
            },
        })
    );
}

#[test]
fn a_saved_solution_verifies_under_its_own_rules() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solução (2).txt");
    for (puzzle, format) in [
        ("13", "csv"),
        ("ABCAB --to CBAAC --rules cyclic", "json"),
        ("5 --rules row --lang pt-PT", "text"),
        ("BADCABDDCABACDB --pegs 4 --to B", "short"),
    ] {
        fs::write(&file, answer(&format!("solve {puzzle} --format {format}"))).unwrap();
        let mut verify = command(&format!("verify {puzzle} --json"));
        verify.arg(&file);
        let run = run(verify, "");
        let verdict: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.code, &verdict["moves"]), (0, &verdict["minimum"]), "{puzzle}");
    }
}

#[test]
fn a_tower_on_another_peg_passes_only_when_any_is_asked_for() {
    let to_b = run(command("verify 2"), "AC AB CB");
    assert!(to_b.code == 1 && to_b.out.contains("solves to B in the minimum"), "{}", to_b.out);
    assert_eq!(run(command("verify 2 --to any"), "AC AB CB").code, 0);
    assert_eq!(run(command("verify 2 --to any"), "AB BA").code, 1);
    assert_eq!(hanoi("solve 2 --to any").code, 2);
}

fn class() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("late/.git")).unwrap();
    for (name, list) in [
        ("=ana.txt", "AC CB AC BC"),
        ("Bia.txt", "AB AB"),
        ("late/Caio.txt", "Sorry"),
        ("late/.git/HEAD", "not a list"),
    ] {
        fs::write(folder.path().join(name), list).unwrap();
    }
    folder
}

fn verify_in(folder: &TempDir, arguments: &str) -> Run {
    let mut verify = command(&format!("verify 2 {arguments}"));
    verify.current_dir(folder.path());
    run(verify, "")
}

#[test]
fn a_class_gets_a_row_each_and_the_worst_exit_code() {
    let class = class();
    let run = verify_in(&class, ".");
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ").replace('\\', "/");
    assert_eq!(
        Vec::from_iter(run.out.lines().map(words).take(6)),
        [
            "File Verdict Moves Excess First bad move",
            "./=ana.txt Solved 4 1 -",
            "./Bia.txt Not legal 1 - 2",
            "./late/Caio.txt Unreadable - - -",
            "",
            "Solved: 1 of 3",
        ]
    );
    assert!(run.code == 2 && run.out.contains("Caio.txt: No moves were found"), "{}", run.out);
    assert_eq!(verify_in(&class, "=ana.txt Bia.txt").code, 1);
    assert_eq!(verify_in(&class, "=ana.txt =ana.txt").code, 0);
    let empty = verify_in(&TempDir::new().unwrap(), ".");
    assert!(empty.code == 2 && empty.err.contains("no files"), "{}", empty.err);
}

#[test]
fn in_a_gradebook_a_files_name_stays_text() {
    assert_eq!(
        verify_in(&class(), "=ana.txt Bia.txt gone.txt --csv").out,
        "file,verdict,moves,excess,first_bad_move,wrong_total\n\
         '=ana.txt,solved,4,1,,0\nBia.txt,illegal,1,,2,0\ngone.txt,unreadable,,,,0\n"
    );
}

#[test]
fn json_for_a_class_adds_the_file_and_puts_an_error_in_place_of_a_verdict() {
    let class = class();
    let objects = |arguments| -> Vec<Value> {
        let out = verify_in(&class, arguments).out;
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let mut alone = objects("Bia.txt --json").remove(0);
    alone["file"] = "Bia.txt".into();
    let error = "The file could not be read: the file or its folder does not exist.";
    assert_eq!(objects("Bia.txt gone --json"), [alone, json!({"file": "gone", "error": error})]);
}
