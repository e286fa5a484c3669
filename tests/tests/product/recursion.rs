//! The recursion lesson, and the programs that it shows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hanoi_core::boundary::{BlockKind, Effect};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};
use hanoi_tests::Device;

use crate::learn::lesson;

/// Prints the call stack before each line of `hanoi`, as the lesson's table has it.
const PYTHON_TRACER: &str = r#"
import contextlib, io, runpy, sys
def trace(frame, event, _):
    if event == "line" and frame.f_code.co_name == "hanoi":
        calls = []
        while frame.f_code.co_name == "hanoi":
            calls.append('hanoi({n}, "{src}", "{dst}", "{via}")'.format(**frame.f_locals) + f" {frame.f_lineno}")
            frame = frame.f_back
        print("; ".join(calls), file=sys.__stdout__)
    return trace
sys.settrace(trace)
with contextlib.redirect_stdout(io.StringIO()):
    runpy.run_path(sys.argv[1])
"#;

fn listing(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/listings").join(name)
}

fn solvers_moves(disks: u8) -> Vec<String> {
    let moves = Solution::new(&Puzzle::tower(Variant::Classic, disks)).moves();
    moves.map(|step| format!("disk {}: {} -> {}", step.disk, step.from, step.to)).collect()
}

fn run(command: &mut Command) -> Vec<String> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The text of the lit line, and its number.
fn lit_line(device: &Device) -> Option<(String, u32)> {
    device.blocks().into_iter().find_map(|block| match block {
        BlockKind::Code { lines, lit: Some(lit) } => Some((
            lines[lit as usize].spans.iter().map(|span| span.text.as_str()).collect(),
            lit + 1,
        )),
        _ => None,
    })
}

/// Each call and its line, innermost first.
fn call_stack(device: &Device) -> Vec<String> {
    let lines = |block| if let BlockKind::Table { lines, .. } = block { lines } else { vec![] };
    device.blocks().into_iter().flat_map(lines).map(|line| line.cells.join(" ")).collect()
}

/// The Kotlin and Swift tests compare their programs with this file.
#[test]
fn the_expected_output_is_the_solvers() {
    let expected = fs::read_to_string(listing("output.txt")).unwrap();
    assert_eq!(expected.lines().collect::<Vec<_>>(), solvers_moves(3));
}

#[test]
fn the_rust_listing_prints_the_solvers_moves() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("hanoi").with_extension(std::env::consts::EXE_EXTENSION);
    run(Command::new("rustc")
        .args(["-D", "warnings", "-o"])
        .arg(&program)
        .arg(listing("hanoi.rs")));
    assert_eq!(run(&mut Command::new(program)), solvers_moves(3));
}

#[test]
#[ignore = "needs python3; `cargo xtask test` runs it"]
fn python_prints_the_solvers_moves_by_the_steps_that_the_lesson_shows() {
    assert_eq!(run(Command::new("python3").arg(listing("hanoi.py"))), solvers_moves(3));
    let mut device = lesson("Recursion");
    for stack in run(Command::new("python3").args(["-c", PYTHON_TRACER]).arg(listing("hanoi.py"))) {
        assert_eq!(call_stack(&device).join("; "), stack);
        device.press("Forward");
    }
    assert!(!device.can_press("Forward"));
}

#[test]
fn each_language_lights_its_own_lines() {
    for (language, file, stack) in [
        (
            "Python",
            "hanoi.py",
            [
                r#"hanoi(1, "C", "B", "A") 5"#,
                r#"hanoi(2, "A", "B", "C") 6"#,
                r#"hanoi(3, "A", "C", "B") 4"#,
            ],
        ),
        (
            "Swift",
            "hanoi.swift",
            [
                r#"hanoi(1, "C", "B", "A") 6"#,
                r#"hanoi(2, "A", "B", "C") 7"#,
                r#"hanoi(3, "A", "C", "B") 5"#,
            ],
        ),
        (
            "Rust",
            "hanoi.rs",
            ["hanoi(1, 'C', 'B', 'A') 6", "hanoi(2, 'A', 'B', 'C') 7", "hanoi(3, 'A', 'C', 'B') 5"],
        ),
        (
            "Kotlin",
            "Hanoi.kt",
            ["hanoi(1, 'C', 'B', 'A') 6", "hanoi(2, 'A', 'B', 'C') 7", "hanoi(3, 'A', 'C', 'B') 5"],
        ),
    ] {
        let source = fs::read_to_string(listing(file)).unwrap();
        let mut device = lesson("Recursion");
        device.choose(language);
        while let Some((line, number)) = lit_line(&device) {
            assert_eq!(Some(line.as_str()), source.lines().nth(number as usize - 1));
            let said = [
                ("A new call begins", "n == 0"),
                ("returns at once", "return"),
                ("First clear the way", "hanoi(n - 1, src, via, dst)"),
                ("The way is clear", "(n, src, dst)"),
                ("Now cover disk", "hanoi(n - 1, via, dst, src)"),
            ];
            let words = device.words();
            assert!(
                line.contains(said.iter().find(|(told, _)| words.contains(told)).unwrap().1),
                "{line}"
            );
            if words.contains("19 of 45") {
                assert_eq!(call_stack(&device), stack);
            }
            device.press("Forward");
        }
        device.assert_shows("45 of 45");
        device.assert_shows("Calls: 15. Moves: 7.");
        device.press("Copy the program");
        assert_eq!(device.effects.pop(), Some(Effect::CopyText { text: source }));
    }
}

#[test]
fn stepping_back_retraces_every_step() {
    let mut device = lesson("Recursion");
    device.press("One disk more");
    let mut seen = Vec::new();
    while device.can_press("Forward") {
        seen.push((call_stack(&device), device.pegs()));
        device.press("Forward");
    }
    assert_eq!(seen.iter().map(|(stack, _)| stack.len()).max(), Some(5));
    assert_eq!(device.pegs()[2], "Peg C, the goal: disks 4, 3, 2, 1, from the bottom up");
    for state in seen.into_iter().rev() {
        device.press("Step back");
        assert_eq!((call_stack(&device), device.pegs()), state);
    }
}

#[test]
fn skipping_stops_before_each_move_and_the_run_can_start_again() {
    let mut device = lesson("Recursion");
    for step in Solution::new(&Puzzle::tower(Variant::Classic, 3)).moves() {
        device.press("Skip to the next move");
        device.assert_shows(&format!(
            "disk {} moves from {} to\u{a0}{}.",
            step.disk, step.from, step.to
        ));
    }
    device.press("Skip to the next move");
    device.assert_shows("Every call has returned");
    device.press("Start again");
    assert_eq!(device.pegs()[0], "Peg A: disks 3, 2, 1, from the bottom up");
}
