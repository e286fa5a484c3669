//! The journey and the daily puzzle.

use std::ops::Range;

use hanoi_core::boundary::Input;
use hanoi_tests::Device;

const DAY_MS: i64 = 86_400_000;

/// Presses Hint until it names a move, and makes that move, until the game is won.
fn follow_the_hints(device: &mut Device) {
    let minimum = device.stat("Minimum").unwrap();
    let hint = device.buttons().into_iter().find(|button| button.label == "Hint").unwrap().action;
    for _ in 0..minimum.parse().unwrap() {
        let told = (0..3).find_map(|_| {
            device.control(hint.clone(), Input::Press);
            Some(device.app.game_view().banner?.headline).filter(|headline| !headline.is_empty())
        });
        let told = told.expect("a move within three hints");
        device.keys(&told.split_once(" from ").unwrap().1.replace(" to ", ""));
    }
    device.assert_shows(": the minimum. Help was used.");
    assert_eq!(device.stat("Moves"), Some(minimum));
}

#[test]
fn hints_alone_solve_every_level_in_the_minimum() {
    let mut device = Device::new();
    device.press("New game");
    device.press("Journey");
    device.press("Play level 1");
    for level in 1..=60 {
        assert_eq!(device.app.game_view().band, format!("Level {level}"));
        follow_the_hints(&mut device);
        device.press(if level < 60 { "Next level" } else { "New game" });
    }
    device.press("Journey");
    device.assert_shows("60 of 60 levels · 60 stars\nYou have solved every level!");
}

fn hints_alone_solve_the_dailies(days: Range<i64>) {
    let mut device = Device::new();
    let first = device.system.unix_ms;
    for day in days.clone() {
        device.change_system(|now| now.unix_ms = first + day * DAY_MS);
        device.press("New game");
        device.press("Play today’s puzzle");
        follow_the_hints(&mut device);
    }
    device.press("New game");
    device.press("Records");
    assert_eq!(device.stat("Daily puzzles"), Some(days.count().to_string()));
}

#[test]
fn hints_alone_solve_half_a_year_of_dailies_in_the_minimum() {
    hints_alone_solve_the_dailies(0..183);
}

#[test]
fn hints_alone_solve_the_other_half() {
    hints_alone_solve_the_dailies(183..366);
}

#[test]
fn nothing_is_locked_and_stars_are_kept() {
    let mut device = Device::new();
    device.press("New game");
    device.press("Journey");
    device.press("Level 31");
    device.assert_shows("Sometimes it is quicker to move the largest disk twice");
    device.play_solution("classic ABB BAA", 0);
    device.relaunch();
    device.press("New game");
    device.assert_shows("1 of 60 levels · 3 stars");
    device.press("Journey");
    let earned: Vec<u8> = device.rows().into_iter().map(|row| row.stars.unwrap().earned).collect();
    assert_eq!((earned.len(), earned[30], earned.iter().sum()), (60, 3, 3u8));
    assert!(device.can_press("Play level 1"));
}

#[test]
fn the_daily_puzzle_follows_the_local_date_and_nothing_else() {
    let board = |unix_ms: i64, offset_hours: i32, relaunch: bool| {
        let mut device = Device::new();
        device.change_system(|now| {
            (now.unix_ms, now.utc_offset_seconds) = (unix_ms, offset_hours * 3600)
        });
        if relaunch {
            device.relaunch();
        }
        device.press("New game");
        device.press("Play today’s puzzle");
        device.pegs()
    };
    // 01:00 UTC on Tuesday 5 January 2027 is still Monday in Brazil.
    let night = 1_799_110_800_000;
    let monday =
        ["Peg A: empty", "Peg B: disks 5, 3, 2, 1, from the bottom up", "Peg C, the goal: disk 4"];
    assert_eq!(board(night, -3, false), monday);
    assert_eq!(board(night - DAY_MS, 0, true), monday);
    assert_ne!(board(night, 0, false), monday);
}

#[test]
fn a_begun_daily_puzzle_is_carried_on_rather_than_started_again() {
    let mut device = Device::new();
    device.press("New game");
    device.press("Play today’s puzzle");
    device.press("Step");
    for shelve in [false, true] {
        if shelve {
            device.press("One disk more");
        }
        device.press("New game");
        device.press("Carry on");
        device.assert_shows("Daily\n1 Moves");
    }
    device.press("Auto");
    device.wait(60_000);
    device.press("New game");
    device.assert_shows("Solved today!");
}

#[test]
fn choosing_the_level_in_play_carries_on_with_it() {
    let mut device = Device::new();
    for moves in ["0", "1"] {
        device.press("New game");
        device.press("Journey");
        device.press("Level 5");
        assert_eq!(device.stat("Moves").unwrap(), moves);
        device.keys("AC");
    }
}
