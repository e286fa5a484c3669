//! Whatever shows the way in a game that can still be played is help, and a game is recorded once.

use std::fs;

use hanoi_core::shell::Help;
use hanoi_tests::{Device, THREE_DISKS};

use crate::records::records;

const IN_EIGHT: &str = "AB BC AB CB AC BA BC AC";

#[test]
fn a_win_that_is_reviewed_undone_and_replayed_sets_no_record() {
    let mut device = Device::new();
    device.keys(IN_EIGHT);
    device.press("Review");
    device.back();
    device.keys(&"u".repeat(8));
    device.relaunch();
    device.keys(THREE_DISKS);
    device.assert_shows("Only a game’s first win counts");
    device.assert_hides("record");
    device.relaunch();
    assert!(records(&mut device).contains("3 disks\n8 moves"));
}

#[test]
fn undo_and_redo_record_no_second_win() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    let file = device.folder("data/records");
    let once = fs::read_to_string(&file).unwrap();
    for keys in ["u r", "u AC", "u n u r"] {
        device.wait(1000);
        device.keys(keys);
        device.relaunch();
        assert!(device.app.game().is_won());
        assert_eq!(fs::read_to_string(&file).unwrap(), once, "{keys}");
    }
}

#[test]
fn the_review_of_an_unfinished_game_asks_first_and_counts_as_help() {
    for (answer, helped) in [("Cancel", false), ("Show the review", true)] {
        let mut device = Device::new();
        device.keys("AB");
        device.press("Review");
        device.assert_shows("it counts as help");
        device.press(answer);
        assert_eq!(device.shows("The goal is 7 moves away."), helped);
        device.relaunch();
        device.keys(&IN_EIGHT[3..]);
        assert_eq!(device.shows("With help"), helped);
        assert_eq!(records(&mut device).contains("3 disks\n8 moves"), !helped);
    }
}

#[test]
fn the_signal_of_a_wasted_move_counts_as_a_hint() {
    let mut device = Device::new();
    device.in_settings(|device| device.toggle("Signal wasted moves"));
    device.keys("AC");
    assert_eq!(device.app.game().help(), Help::None);
    device.keys("CB");
    device.assert_shows("That move left the shortest path.");
    device.relaunch();
    device.keys("u");
    device.keys(&THREE_DISKS[3..]);
    device.assert_shows("With 1 hint");
    assert!(records(&mut device).contains("0 Records"));
}

#[test]
fn up_to_three_hints_cost_one_star_and_more_leave_one() {
    for (hints, stars) in [(0, 3), (1, 2), (3, 2), (4, 1), (7, 1)] {
        let mut device = Device::new();
        for (made, step) in THREE_DISKS.split(' ').enumerate() {
            // Asking twice, and having the move played, are all one hint.
            device.keys(if made < hints { "hhs" } else { step });
            device.relaunch();
        }
        assert_eq!(device.app.game_view().victory.unwrap().stars, Some(stars), "{hints} hints");
        device.open_puzzles();
        device.assert_shows(&format!("Turtle is playing · {stars} star"));
    }
}

#[test]
fn solve_for_me_earns_nothing_and_takes_nothing_away() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    device.open_puzzles();
    let before = device.words();
    for way in ["Play level 1", "Play today’s puzzle", "Journey"] {
        device.press(way);
        if way == "Journey" {
            device.press("Level 5");
        }
        device.press("Hint");
        device.press("Solve for me");
        device.wait(60_000);
        device.relaunch();
        device.assert_shows("Solved for you 0 stars of 3");
        assert!(device.can_press("Try it myself") && !device.can_press("Share"));
        device.open_puzzles();
        assert_eq!(device.words(), before);
    }
}
