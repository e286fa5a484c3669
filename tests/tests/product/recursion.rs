//! The recursion lesson, and the programs that it shows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hanoi_core::boundary::{BlockKind, Effect, Input};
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
        BlockKind::Code { lines, lit: Some(lit), .. } => Some((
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

/// The Java, Kotlin and Swift tests compare their programs with this file.
#[test]
fn the_expected_output_is_the_solvers() {
    let expected = fs::read_to_string(listing("output.txt")).unwrap();
    assert_eq!(expected.lines().collect::<Vec<_>>(), solvers_moves(3));
}

/// The program as a reader of each language copies it, in a file, and what it must print.
fn copies(
    language: &str,
    file: &str,
    folder: &Path,
) -> impl Iterator<Item = (PathBuf, Vec<String>)> {
    [("en", "disk"), ("pt-BR", "disco"), ("pt-PT", "disco")].into_iter().map(
        move |(locale, disk)| {
            let mut device = lesson("Recursion");
            device.choose(language);
            let copy =
                device.buttons().into_iter().find(|it| it.label == "Copy the program").unwrap();
            device.change_system(|system| system.locales = vec![locale.into()]);
            device.control(copy.action, Input::Press);
            let Some(Effect::CopyText { text }) = device.effects.pop() else { panic!("no copy") };
            assert_eq!(text.contains("origem, auxiliar, destino"), locale != "en", "{text}");
            fs::write(folder.join(file), text).unwrap();
            (
                folder.join(file),
                solvers_moves(3).iter().map(|it| it.replace("disk", disk)).collect(),
            )
        },
    )
}

fn assert_compiled_program_solves(language: &str, file: &str, compiler: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("hanoi").with_extension(std::env::consts::EXE_EXTENSION);
    for (source, moves) in copies(language, file, folder.path()) {
        run(Command::new(compiler[0]).args(&compiler[1..]).arg("-o").arg(&program).arg(source));
        assert_eq!(run(&mut Command::new(&program)), moves);
    }
}

#[test]
fn the_rust_listing_prints_the_solvers_moves() {
    assert_compiled_program_solves("Rust", "hanoi.rs", &["rustc", "-D", "warnings"]);
}

#[test]
#[ignore = "needs a C compiler; `cargo xtask test` runs it"]
fn the_c_listing_prints_the_solvers_moves() {
    assert_compiled_program_solves(
        "C",
        "hanoi.c",
        &["cc", "-std=c99", "-Wall", "-Wextra", "-Werror"],
    );
}

#[test]
#[ignore = "needs python3; `cargo xtask test` runs it"]
fn python_prints_the_solvers_moves_by_the_steps_that_the_lesson_shows() {
    let folder = tempfile::tempdir().unwrap();
    for (source, moves) in copies("Python", "hanoi.py", folder.path()) {
        assert_eq!(run(Command::new("python3").arg(source)), moves);
    }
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
            "C",
            "hanoi.c",
            ["hanoi(1, 'C', 'B', 'A') 6", "hanoi(2, 'A', 'B', 'C') 7", "hanoi(3, 'A', 'C', 'B') 5"],
        ),
        (
            "Java",
            "Hanoi.java",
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
            let mut function = source.lines().skip_while(|line| !line.contains("hanoi("));
            assert_eq!(Some(line.trim()), function.nth(number as usize - 1).map(str::trim));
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

#[test]
fn autoplay_and_keys_step_the_program_and_its_output_tree_and_arguments_follow() {
    let mut device = lesson("Recursion");
    device.assert_shows("Nothing has been printed yet.");
    device.assert_shows("Calls finished: 0. Waiting or running: 1. Still to come: 6.");
    device.keys(&"s".repeat(19));
    device.keys("u");
    device.assert_shows("19 of 45");
    let arguments = ["n", "src", "dst", "via"].map(|name| device.stat(name).unwrap());
    assert_eq!(arguments, ["1", "C", "B", "A"]);
    device.assert_shows("Calls finished: 1. Waiting or running: 3. Still to come: 3.");
    assert_eq!(output(&device), solvers_moves(3)[..2]);

    device.keys("p");
    device.wait(2200);
    device.press("Pause");
    device.wait(5000);
    device.assert_shows("24 of 45");
    device.press("Play");
    device.wait(20_000);
    assert_eq!(output(&device), solvers_moves(3));
    device.assert_shows("Calls finished: 7. Waiting or running: 0. Still to come: 0.");
    assert!(device.can_press("Play"));
    device.keys("n");
    device.assert_shows("1 of 45");
}

fn output(device: &Device) -> Vec<String> {
    let code = |block| if let BlockKind::Code { lines, .. } = block { lines } else { vec![] };
    let lines = device.blocks().into_iter().flat_map(code);
    lines
        .flat_map(|line| line.spans)
        .map(|span| span.text)
        .filter(|it| it.starts_with("disk "))
        .collect()
}
