//! Whatever shows the way in a game that can still be played is help, and a game is recorded once.

use std::fs;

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
    device.assert_shows("Only a game’s first win counts.");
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
        assert_eq!(device.shows("Help was used."), helped);
        assert_eq!(records(&mut device).contains("3 disks\n8 moves"), !helped);
    }
}

#[test]
fn the_signal_of_a_wasted_move_counts_as_help() {
    let mut device = Device::new();
    device.in_settings(|device| device.toggle("Signal wasted moves"));
    device.keys("AC");
    assert!(!device.app.game().was_helped());
    device.keys("CB");
    device.assert_shows("That move left the shortest path.");
    device.relaunch();
    device.keys("u");
    device.keys(&THREE_DISKS[3..]);
    device.assert_shows("Help was used.");
    assert!(records(&mut device).contains("0 Records"));
}
