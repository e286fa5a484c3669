//! Several players on one device.

use std::fs;

use hanoi_core::boundary::TabId;
use hanoi_tests::{Device, THREE_DISKS};

use crate::backup::{SAMPLE, export, restore};
use crate::records::records;
use crate::shelf::unfinished;

fn open_players(device: &mut Device) {
    device.open_puzzles();
    device.press("Players");
}

fn add(device: &mut Device, animal: &str) {
    open_players(device);
    device.press("New player");
    device.press(animal);
    device.press("Skip");
    assert!(device.view.tabs.iter().all(|tab| tab.stack.len() == 1), "Players stays open");
}

fn switch(device: &mut Device, name: &str) {
    open_players(device);
    device.press(name);
    device.open_tab(TabId::Play);
}

fn names(device: &mut Device) -> Vec<String> {
    open_players(device);
    device.hotspots().into_iter().map(|it| it.label).filter(|it| it != "New player").collect()
}

/// The Turtle has a win, a game on the shelf and one in play. The Tiger, who is playing, has one move.
fn siblings() -> Device {
    let mut device = Device::new();
    device.play_solution("classic AAA CCC", 1000);
    device.keys("+ AB + AC AB");
    add(&mut device, "Tiger");
    device.keys("AC");
    device
}

#[test]
fn each_player_has_their_own_games_stars_records_and_pace() {
    let mut device = siblings();
    for _ in 0..2 {
        for (name, game, wins, shelved) in [
            ("Turtle", "5 disks\nMedium\n2 Moves", 1, 1),
            ("Tiger", "3 disks\nEasy\n1 Moves", 0, 0),
        ] {
            switch(&mut device, name);
            device.assert_shows(game);
            assert!(records(&mut device).contains(&format!("{wins} Record")));
            assert_eq!(unfinished(&mut device).len(), shelved);
            device.open_calculator();
            assert_eq!(device.shows("your pace"), wins > 0);
        }
        assert_eq!(names(&mut device), ["Turtle · 3 stars", "Tiger · 0 stars"]);
        device.relaunch();
        device.assert_shows("3 disks\nEasy\n1 Moves");
    }
}

#[test]
fn a_switch_closes_the_last_players_pages() {
    let mut device = siblings();
    device.keys(&THREE_DISKS[3..]);
    device.press("Review");
    switch(&mut device, "Turtle");
    assert!(device.is_on_game());
}

#[test]
fn resetting_or_removing_asks_first_and_touches_nobody_else() {
    for (doomed, other, kept) in [("Turtle", "Tiger", "1 Moves"), ("Tiger", "Turtle", "2 Moves")] {
        for action in ["Reset", "Remove"] {
            let mut device = siblings();
            for answer in ["Cancel", action] {
                assert_eq!(names(&mut device), ["Turtle · 3 stars", "Tiger · 0 stars"]);
                device.press(&format!("Edit {doomed}"));
                device.press(action);
                device.assert_shows("This cannot be undone.");
                device.press(answer);
            }
            device.relaunch();
            assert_eq!(names(&mut device).len(), if action == "Reset" { 2 } else { 1 });
            if action == "Reset" {
                switch(&mut device, doomed);
                assert!(device.can_press("Skip") && unfinished(&mut device).is_empty());
                assert!(records(&mut device).contains("0 Records"));
            }
            switch(&mut device, other);
            device.assert_shows(kept);
            let left =
                fs::read_dir(device.folder("data")).unwrap().map(|it| it.unwrap().file_name());
            assert!(left.into_iter().all(|name| !name.to_string_lossy().starts_with("discarded")));
        }
    }
}

#[test]
fn the_only_player_stays_and_the_same_animal_gets_a_number() {
    let mut device = Device::new();
    open_players(&mut device);
    device.press("Edit Turtle");
    assert!(!device.can_press("Remove"));
    device.press("Change animal");
    device.press("Crane");
    add(&mut device, "Crane 2");
    assert_eq!(names(&mut device), ["Crane · 0 stars", "Crane 2 · 0 stars"]);
}

#[test]
fn a_lost_list_of_players_loses_nobody() {
    let mut device = siblings();
    fs::write(device.folder("data/players"), "hanoi players 1\nnonsense\n").unwrap();
    device.relaunch();
    device.press("Dismiss");
    let found = names(&mut device);
    switch(&mut device, found[1].split(" · ").next().unwrap());
    device.assert_shows("3 disks\nEasy\n1 Moves");
}

#[test]
fn a_full_disk_keeps_the_player_whose_moves_are_unsaved() {
    let mut device = siblings();
    device.disk.set_full(true);
    device.keys("AB");
    switch(&mut device, "Turtle");
    device.assert_shows("Could not save");
    device.disk.set_full(false);
    switch(&mut device, "Turtle");
    switch(&mut device, "Tiger");
    device.assert_shows("3 disks\nEasy\n2 Moves");
}

#[test]
fn a_backup_holds_every_player_and_each_joins_the_same_animal() {
    let file = export(&mut siblings());
    let mut new_phone = Device::fresh("en");
    assert!(
        restore(&mut new_phone, &file)
            .contains("1 win and 3 unfinished games. It also adds 1 player.")
    );
    new_phone.relaunch();
    assert_eq!(export(&mut new_phone), file);

    let mut used = Device::new();
    used.play_solution("classic AAA CCC", 0);
    used.start_puzzle("classic AA CC");
    used.play_solution("classic AA CC", 0);
    add(&mut used, "Dragon");
    restore(&mut used, &file);
    assert_eq!(names(&mut used), ["Turtle · 6 stars", "Dragon · 0 stars", "Tiger · 0 stars"]);
    assert!(restore(&mut used, &file).contains("0 wins and 0 unfinished games.\n"));
}

#[test]
fn an_old_backup_restores_into_the_player_at_the_device() {
    let mut device = siblings();
    restore(&mut device, SAMPLE);
    assert_eq!(names(&mut device), ["Turtle · 3 stars", "Tiger · 6 stars"]);
}

#[test]
fn a_folder_of_the_first_release_becomes_the_first_player_whole() {
    let mut device = Device::fresh("en");
    let data = device.folder("data");
    fs::create_dir_all(data.join("games")).unwrap();
    for (name, sample) in [
        ("games/game-6", "hanoi game 1\nrow BAAC ABBC\nfree\ndisplaced 0\nCB 700\n"),
        ("games/game-7", include_str!("../../fixtures/game-1")),
        ("records", include_str!("../../fixtures/records-1")),
    ] {
        fs::write(data.join(name), sample).unwrap();
    }
    // The day after its daily puzzle.
    device.system.unix_ms = 1_799_150_400_000;
    for _ in 0..2 {
        device.relaunch();
        assert_eq!(device.view.alert, None);
        device.assert_shows("Level 12\nThe largest first\n3 Moves");
        assert!(records(&mut device).contains("3 Records\n3 Levels\n1 Daily puzzle\n"));
        assert_eq!(unfinished(&mut device), ["4 disks · In a row · Picture: 1 move made"]);
        device.open_puzzles();
        device.assert_shows("Turtle is playing · 6 stars");
        device.assert_shows("1 day in a row");
        if names(&mut device).len() == 1 {
            add(&mut device, "Carp");
            switch(&mut device, "Turtle");
        }
    }
}

#[test]
fn the_stored_samples_of_players_hints_and_dates_open() {
    let mut device = Device::fresh("en");
    let data = device.folder("data");
    fs::create_dir_all(data.join("player-3/games")).unwrap();
    for (name, sample) in [
        ("players", include_str!("../../fixtures/players-1")),
        ("player-3/games/game-1", include_str!("../../fixtures/game-2")),
        ("player-3/records", include_str!("../../fixtures/records-2")),
    ] {
        fs::write(data.join(name), sample).unwrap();
    }
    device.relaunch();
    device.keys(&THREE_DISKS[6..]);
    device.assert_shows("With 2 hints");
    assert!(records(&mut device).contains("7 moves · 0:14.20 · 13 January 2027"));
    assert_eq!(names(&mut device), ["Crane · 0 stars", "Crane 2 · 5 stars"]);
}
