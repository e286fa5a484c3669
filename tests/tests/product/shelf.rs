//! No unfinished game is dropped without the player's say.

use std::fs;

use hanoi_core::boundary::TabId;
use hanoi_core::testing::MOST_UNFINISHED;
use hanoi_tests::{Device, tower_moves};

use crate::backup::{SAMPLE, export, restore};

fn open_shelf(device: &mut Device) {
    device.open_puzzles();
    device.press("Continue or delete");
}

/// Every game on the shelf, newest first.
pub fn unfinished(device: &mut Device) -> Vec<String> {
    let mut games = Vec::new();
    device.open_puzzles();
    if device.shows("Continue or delete") {
        device.press("Continue or delete");
        loop {
            games.extend(device.rows().iter().map(|row| format!("{}: {}", row.title, row.detail)));
            if !device.can_press("Next page") {
                break;
            }
            device.press("Next page");
        }
        device.back();
    }
    device.open_tab(TabId::Play);
    games
}

fn first_moves(disks: u8, moves: usize) -> String {
    tower_moves(disks)[..3 * moves].to_owned()
}

/// The last is the one in play.
fn holding(games: usize, disks: u8, moves: usize) -> Device {
    let mut device = Device::new();
    let [start, goal] = ["A", "C"].map(|peg| peg.repeat(disks.into()));
    let moves = first_moves(disks, moves).replace(' ', " 1000\n");
    let game = format!("hanoi game 1\nclassic {start} {goal}\nfree\ndisplaced 0\n{moves}");
    fs::create_dir_all(device.folder("data/games")).unwrap();
    for number in 1..=games {
        fs::write(device.folder(&format!("data/games/game-{number}")), &game).unwrap();
    }
    device.relaunch();
    device
}

#[test]
fn a_restored_game_drops_no_other_and_neither_do_restarts_and_undos() {
    let mut device = holding(21, 7, 100);
    restore(&mut device, &export(&mut holding(1, 8, 250)));
    let mut games = vec!["7 disks: 100 moves made"; 20];
    games.insert(0, "8 disks: 250 moves made");
    device.keys(&"n u ".repeat(3));
    device.relaunch();
    assert_eq!(unfinished(&mut device), games);

    device.keys(&"n AB ".repeat(30));
    assert_eq!(unfinished(&mut device)[30..], games);
}

#[test]
fn a_backup_carries_more_games_than_its_first_version_could() {
    let mut other = Device::new();
    restore(&mut other, &export(&mut holding(151, 3, 1)));
    assert_eq!(unfinished(&mut other).len(), 150);
}

#[test]
fn the_player_continues_a_game_or_deletes_one_or_all() {
    let mut device = Device::new();
    device.keys("AB + AB + AB + AB +");
    open_shelf(&mut device);
    for answer in ["Cancel", "Delete"] {
        device.press("6 disks");
        device.press(answer);
    }
    device.press("4 disks");
    device.press("Continue");
    device.relaunch();
    assert_eq!(device.app.game().position().to_string(), "AAAB");
    assert_eq!(unfinished(&mut device), ["5 disks: 1 move made", "3 disks: 1 move made"]);

    open_shelf(&mut device);
    device.press("Delete all");
    device.assert_shows("Delete 2 unfinished games?");
    device.press("Delete");
    device.relaunch();
    assert!(unfinished(&mut device).is_empty());
    assert_eq!(device.app.game().position().to_string(), "AAAB");
}

#[test]
fn at_the_limit_new_and_restored_games_are_refused_until_one_is_deleted() {
    let mut device = holding(MOST_UNFINISHED + 1, 3, 1);
    for key in ["n", "+"] {
        device.keys(key);
        device.assert_shows("You have 20,000 unfinished games");
        device.press("Dismiss");
        assert_eq!(device.app.game().position().to_string(), "AAC");
    }
    assert!(restore(&mut device, SAMPLE).contains("except for 2 unfinished games"));
    assert_eq!(fs::read_dir(device.folder("data/games")).unwrap().count(), MOST_UNFINISHED + 1);

    open_shelf(&mut device);
    device.press("3 disks");
    device.press("Delete");
    device.hold_jobs = true;
    device.open_tab(TabId::Play);
    device.keys("+");
    assert_eq!(device.app.game().position().to_string(), "AAAA");
}

#[test]
fn a_damaged_game_on_the_shelf_is_set_aside_with_a_message() {
    let mut device = holding(3, 3, 1);
    fs::write(device.folder("data/games/game-1"), "hanoi game 1\nnonsense\n").unwrap();
    assert_eq!(unfinished(&mut device).len(), 1);
    device.assert_shows("“game-1” is damaged at line 2. It was set aside");
    assert!(device.folder("data/games/game-1.damaged-1").exists());
}

#[test]
fn a_restore_keeps_unhelped_moves_that_auto_has_also_made() {
    let mut old = Device::with_disks(10);
    old.keys(&first_moves(10, 600));
    let mut device = Device::with_disks(10);
    device.keys("p");
    while device.app.game().moves().len() <= 600 {
        device.wait(10_000);
    }
    device.press("Pause");
    assert!(restore(&mut device, &export(&mut old)).contains("1 unfinished game"));
    open_shelf(&mut device);
    device.press("10 disks");
    device.press("Continue");
    assert_eq!(device.app.game(), old.app.game());
}
