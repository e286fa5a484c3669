use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::{Run, answer, command, run};

pub fn in_folder(folder: &Path, arguments: &str) -> Command {
    let mut command = command(arguments);
    command.env("HANOI_DATA_DIR", folder);
    command
}

pub fn play(folder: &TempDir, arguments: &str, keys: &str) -> Run {
    run(in_folder(folder.path(), arguments), keys)
}

/// Each whole screen printed, without its clock.
fn screens(output: &str) -> Vec<String> {
    let whole = output.split_inclusive("Q quit\n").filter(|screen| screen.ends_with("Q quit\n"));
    let without_clock = |screen: &str| {
        screen
            .trim()
            .lines()
            .map(|line| line.split("Time:").next().unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    };
    whole.map(without_clock).collect()
}

#[test]
fn the_bare_command_plays_resumes_and_says_solved() {
    let folder = TempDir::new().unwrap();
    assert!(play(&folder, "", "ac ab cb q ac").out.contains("Moves: 3"));
    let run = play(&folder, "play", "13 21 23 13\n");
    assert!(run.out.contains("Solved perfectly! 3 stars of 3 · 7 moves"), "{}", run.out);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn the_board_shows_the_disk_in_hand_and_the_goal() {
    let screen =
        screens(&play(&TempDir::new().unwrap(), "play --disks 2", "ab a").out).pop().unwrap();
    let board: Vec<&str> = screen.lines().skip(2).take(5).collect();
    let expected = [
        " ██ 2 ██",
        "    │         │         │",
        "    │       █ 1 █       │",
        "────┴─────────┴─────────┴─────",
        "    A         B      C (goal)",
    ];
    assert_eq!(board, expected);
}

#[test]
fn a_size_or_rules_start_a_game_and_the_same_again_resumes_it() {
    let folder = TempDir::new().unwrap();
    play(&folder, "play --disks 5", "ac");
    assert!(play(&folder, "play --disks 5", "").out.contains("Moves: 1   Minimum: 31"));
    assert!(play(&folder, "play --pegs 4", "").out.contains("Moves: 0   Minimum: 13"));
    assert!(
        play(&folder, "--lang pt-BR play --disks 4", "p")
            .out
            .contains("Resolvido para você 0 estrelas de 3 · 15 jogadas, o mínimo")
    );
    for disks in ["0", "16", "-1", "300"] {
        let run = play(&folder, &format!("play --disks {disks}"), "");
        assert_eq!((run.code, run.err.as_str()), (2, "hanoi: A game has from 1 to 15 disks.\n"));
    }
}

#[test]
fn a_size_resumes_its_unfinished_game_after_a_game_of_another() {
    let folder = TempDir::new().unwrap();
    play(&folder, "play --disks 12", "ab ac");
    play(&folder, "play --disks 4", "ab");
    assert!(play(&folder, "play --disks 12", "").out.contains("Moves: 2   Minimum: 4,095"));
    assert!(play(&folder, "play --disks 4", "").out.contains("Moves: 1   Minimum: 15"));
}

#[test]
fn a_second_game_on_the_same_folder_is_refused() {
    let folder = TempDir::new().unwrap();
    let mut first = in_folder(folder.path(), "play").spawn().unwrap();
    let mut output = BufReader::new(first.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    let second = play(&folder, "play", "");
    assert!(
        second.code == 1 && second.err.contains("Another game is already running"),
        "{}",
        second.err
    );
    first.wait().unwrap();
    assert_eq!(play(&folder, "play", "").code, 0);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = run(in_folder(&file.path().join("games"), "play"), "");
    assert!(run.code == 1 && run.err.contains("Games cannot be saved in"), "{}", run.err);
}

/// `HANOI_KILLS` sets how many.
#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_in_flight() {
    // Restart and undo switch files, which is where a kill could do the most harm.
    let moves = answer("solve 6 --take 24 --format short");
    let keys: String = moves
        .lines()
        .enumerate()
        .map(|(index, step)| format!("{step}\n{}", ["", "n\nu\n", "u\nr\n"][index % 3]))
        .collect();
    let start = |folder: &TempDir| {
        let mut game = in_folder(folder.path(), "play --disks 6").spawn().unwrap();
        let mut output = BufReader::new(game.stdout.take().unwrap());
        let mut printed = String::new();
        output.read_line(&mut printed).unwrap();
        game.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
        (game, output, printed)
    };

    let unharmed = TempDir::new().unwrap();
    let (mut game, mut output, mut printed) = start(&unharmed);
    let began = Instant::now();
    output.read_to_string(&mut printed).unwrap();
    let (whole_run, expected) = (began.elapsed(), screens(&printed));
    game.wait().unwrap();

    let kills: u32 = std::env::var("HANOI_KILLS").map_or(60, |count| count.parse().unwrap());
    for kill in 0..kills {
        let folder = TempDir::new().unwrap();
        let (mut game, mut output, mut printed) = start(&folder);
        // Multiples of the golden ratio spread evenly over the run, and the scheduler adds chance.
        std::thread::sleep(Duration::mul_f64(whole_run, (f64::from(kill) * 0.618_034).fract()));
        game.kill().unwrap();
        game.wait().unwrap();
        output.read_to_string(&mut printed).ok();
        let confirmed = screens(&printed).len().max(1) - 1;
        let reopened = screens(&play(&folder, "play", "").out).remove(0);
        assert!(
            expected[confirmed..].iter().take(2).any(|screen| *screen == reopened),
            "after line {confirmed}:\n{reopened}"
        );
    }
}
