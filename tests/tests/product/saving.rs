//! What is stored survives kills, damage, full disks and other releases.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_core::boundary::Event;
use hanoi_core::shell::Help;
use hanoi_tests::{Device, THREE_DISKS, tower_moves};

use crate::records::records;

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn game_files(device: &Device) -> Vec<PathBuf> {
    files(&device.folder("data").join("games"))
}

/// A file in the data folder's place stops even a superuser.
fn unwritable() -> Device {
    let mut device = Device::fresh("en");
    fs::write(device.folder("data"), "").unwrap();
    device.press("Skip");
    device
}

fn holds_a_file_with(folder: &Path, bytes: &[u8]) -> bool {
    files(folder).iter().any(|file| fs::read(file).is_ok_and(|found| found == bytes))
}

#[test]
fn a_kill_after_any_move_resumes_at_that_move() {
    let mut device = Device::with_disks(4);
    for step in tower_moves(4).split_whitespace().chain(["u", "u", "r", "h"]) {
        device.wait(700);
        device.keys(step);
        let before = device.app.game().clone();
        device.relaunch();
        assert_eq!(device.app.game(), &before);
        assert_eq!(device.view.alert, None);
    }
    assert!(device.can_press("Redo"));
}

#[test]
fn a_move_is_one_short_line_added_to_the_file() {
    let mut device = Device::new();
    device.keys("ac");
    device.wait(1250);
    device.keys("ab");
    let saved = fs::read_to_string(&game_files(&device)[0]).unwrap();
    assert_eq!(saved, "hanoi game 2\nclassic AAA CCC\nfree\ndisplaced 0\nAC\nAB 1250\n");
}

#[test]
fn a_torn_last_record_is_dropped_and_written_over() {
    for tail in [&b"C"[..], b"CB 12", b"\0\0\0\0\0\0\0\0"] {
        let mut device = Device::new();
        device.keys("ac ab");
        let file = &game_files(&device)[0];
        fs::write(file, [&fs::read(file).unwrap(), tail].concat()).unwrap();
        device.relaunch();
        assert_eq!((device.stat("Moves").unwrap().as_str(), &device.view.alert), ("2", &None));
        device.keys("cb");
        device.relaunch();
        assert_eq!(device.stat("Moves").unwrap(), "3");
    }
}

#[test]
fn a_damaged_game_is_set_aside_with_a_message() {
    let illegal = b"hanoi game 1\nclassic AAA CCC\nfree\ndisplaced 0\nAC\nAC\nAB\n";
    for (damage, line) in
        [(&b"hanoi ga"[..], 1), (b"hanoi game 1\nclassic AA", 2), (b"\xff\xfe\n", 1), (illegal, 6)]
    {
        let mut device = Device::new();
        device.in_settings(|device| device.toggle("Show the clock"));
        device.keys("ac");
        fs::write(&game_files(&device)[0], damage).unwrap();
        device.relaunch();
        device.assert_shows(&format!("is damaged at line {line}. It was set aside"));
        device.press("Dismiss");
        device.keys(THREE_DISKS);
        device.relaunch();
        device.assert_shows("Solved");
        assert_eq!((&device.view.alert, device.stat("Time")), (&None, None));
        assert!(holds_a_file_with(&device.folder("data").join("games"), damage));
    }
}

#[test]
fn a_newer_game_stays_untouched_and_opens_after_an_upgrade() {
    let mut device = Device::with_disks(4);
    device.keys("ab ac");
    let file = game_files(&device)[0].clone();
    let ours = fs::read_to_string(&file).unwrap();
    let newer = ours.replace("hanoi game 2", "hanoi game 3");
    fs::write(&file, &newer).unwrap();
    device.relaunch();
    device.assert_shows("saved by a newer version");

    // Reading its own version again is what an upgrade amounts to.
    fs::write(&file, &ours).unwrap();
    device.relaunch();
    assert_eq!(device.app.game().position().to_string(), "AACB");

    fs::write(&file, &newer).unwrap();
    device.relaunch();
    (0..25).for_each(|_| device.keys("ac n"));
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn newer_settings_stay_untouched_while_changes_still_last() {
    let mut device = Device::new();
    let (file, newer) =
        (device.folder("data").join("settings"), "hanoi settings 2\nwhatever comes next\n");
    fs::create_dir_all(device.folder("data")).unwrap();
    fs::write(&file, newer).unwrap();
    device.relaunch();
    device.assert_shows("“settings” was saved by a newer version");
    device.in_settings(|device| device.choose("Dark"));
    device.relaunch();
    assert!(device.view.palette.dark);
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn damaged_settings_are_set_aside_and_the_game_is_kept() {
    let mut device = Device::new();
    device.keys("ac");
    device.wait_for_disk();
    let damage = b"hanoi settings 1\n{\"sound\":";
    fs::write(device.folder("data").join("settings"), damage).unwrap();
    device.relaunch();
    device.assert_shows("“settings” is damaged");
    assert_eq!(device.stat("Moves").unwrap(), "1");
    assert!(holds_a_file_with(&device.folder("data"), damage));
}

#[test]
fn a_failed_write_is_shown_and_made_up_once_writing_works() {
    let mut device = unwritable();
    device.keys("ac ab");
    device.assert_shows("Could not save");
    assert_eq!(device.stat("Moves").unwrap(), "2");
    fs::remove_file(device.folder("data")).unwrap();
    device.keys("cb");
    device.relaunch();
    assert_eq!(device.stat("Moves").unwrap(), "3");
}

#[test]
fn whatever_failed_to_be_written_is_tried_again_on_leaving_the_app() {
    let mut device = unwritable();
    device.in_settings(|device| device.choose("Dark"));
    device.keys(THREE_DISKS);
    device.keys("+ ab ac n bc ac");
    fs::remove_file(device.folder("data")).unwrap();
    device.send(Event::Background);
    device.relaunch();
    assert!(device.view.palette.dark && records(&mut device).contains("3 disks\n7 moves"));
    assert_eq!(device.stat("Moves").unwrap(), "1");
    device.open_puzzles();
    device.assert_shows("2 moves made");
}

#[test]
fn undo_brings_a_game_back_even_while_nothing_can_be_written() {
    let mut device = unwritable();
    device.keys("ac ab n u");
    assert_eq!(device.stat("Moves").unwrap(), "2");
    fs::remove_file(device.folder("data")).unwrap();
    device.keys("cb");
    device.relaunch();
    assert_eq!((device.stat("Moves").unwrap().as_str(), game_files(&device).len()), ("3", 1));
}

#[test]
fn a_kill_between_the_winning_move_and_its_record_loses_no_win() {
    let mut device = Device::new();
    device.play_solution("classic AAA CCC", 1000);
    let file = device.folder("data/records");
    // All but the time of the win.
    let whole = fs::read_to_string(&file).unwrap().replace("1800014407@0", "-");
    fs::remove_file(&file).unwrap();
    for _ in 0..2 {
        device.relaunch();
        assert_eq!(fs::read_to_string(&file).unwrap(), whole);
    }
}

#[test]
fn wins_made_while_the_records_were_untouchable_join_them_later() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    device.keys("-");
    let file = device.folder("data/records");
    let ours = fs::read_to_string(&file).unwrap();
    fs::write(&file, ours.replace("records 2", "records 3")).unwrap();
    device.relaunch();
    device.keys("ab ac bc +");
    fs::write(&file, &ours).unwrap();
    device.relaunch();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        ours + "classic AA CC 3 3 0 alone - 1800014400@0\n"
    );
    assert!(!device.folder("data/records.v2").exists());
}

#[test]
fn a_full_disk_is_named_and_loses_nothing_already_saved() {
    let mut device = Device::new();
    device.keys("ac ab");
    device.disk.set_full(true);
    device.keys("+");
    device.assert_shows("Could not save: there is no space left.");
    device.relaunch();
    assert_eq!(device.app.game().position().to_string(), "ABC");
}

#[test]
fn only_unfinished_games_are_kept() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    device.keys("++--");
    assert_eq!(game_files(&device).len(), 1);
    (0..25).for_each(|_| device.keys("ac n"));
    assert_eq!(game_files(&device).len(), 26);
}

#[test]
fn the_stored_samples_of_version_1_open_whole() {
    let mut device = Device::new();
    fs::create_dir_all(device.folder("data").join("games")).unwrap();
    fs::write(device.folder("data").join("games/game-7"), include_str!("../../fixtures/game-1"))
        .unwrap();
    fs::write(device.folder("data").join("settings"), include_str!("../../fixtures/settings-1"))
        .unwrap();
    device.relaunch();
    device.assert_shows("Nível 12\nPrimeiro o maior\n3 Jogadas\n15 Mínimo\n0:21 Tempo");
    let game = device.app.game();
    assert_eq!(
        (game.position().to_string().as_str(), game.undone().len(), game.help() == Help::Shown),
        ("AACC", 1, true)
    );
    assert!(device.view.palette.dark && device.view.alert.is_none());
}
