//! Discovery mode, and the lesson that it serves.

use hanoi_core::boundary::{BlockKind, TabId};
use hanoi_tests::Device;

use crate::records::records;

pub fn discovering() -> Device {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    device.press("Classroom");
    device.toggle("Discovery mode");
    device
}

fn guess(device: &mut Device, moves: &str) {
    device.type_into("Your guess", moves);
    device.press("Reveal");
}

#[test]
fn a_pupil_counts_predicts_and_reaches_the_formula() {
    let mut device = discovering();
    device.assert_shows("First win the towers of 1 to 3 disks.");
    for (size, moves) in
        [("1 disk", "AC"), ("2 disks", "AB AC BC"), ("3 disks", "AB BC AB CB AC BA BC AC")]
    {
        device.press(&format!("Play {size}"));
        device.keys(moves);
        device.press("My table");
    }
    device.assert_shows("Disks | Your best\n1 | 1\n2 | 3\n3 | 8\n4 | –\n");
    device.assert_hides("2ⁿ");

    device.assert_shows("1 → 3 → 8 → ?");
    guess(&mut device, "lots");
    device.assert_shows("Type a whole number of moves.");
    guess(&mut device, "13");
    device.assert_shows("3 | 8 | – | 7\n4 | – | 13 | 15\n5 | – | – | ?");
    device.assert_shows("1 → 3 → 7 → 15 → ?");
    device.assert_hides("31");
    device.change_system(|system| system.font_scale = 2.0);
    let details: Vec<_> = device.rows().into_iter().map(|row| row.detail).collect();
    assert_eq!(details[2..], ["Your best: 8\nMinimum: 7", "Guess: 13\nMinimum: 15", "Minimum: ?"]);
    device.change_system(|system| system.font_scale = 1.0);
    device.relaunch();
    device.press("Classroom");
    guess(&mut device, "31");
    device.assert_shows("Right! 5 disks take 31 moves.");

    device.press("n² − n + 1");
    device.assert_shows("For 4 disks, n² − n + 1 gives 13, but the minimum is 15.");
    device.press("2ⁿ − 1");
    device.assert_shows("18,446,744,073,709,551,615 moves");

    device.press("Next pupil");
    device.press("Clear the table");
    device.assert_shows("Disks | Your best\n1 | –\n2 | –\n3 | –\n");
    device.assert_hides("2ⁿ");
    assert!(records(&mut device).contains("3 Records"));
}

#[test]
fn help_and_other_rules_stay_out_of_the_table() {
    let mut device = discovering();
    device.press("Play 1 disk");
    device.keys("s");
    device.start_puzzle("row A C");
    device.keys("AB BC");
    device.press("Classroom");
    device.assert_shows("1 | –\n");
}

#[test]
fn discovery_mode_gives_the_minimum_away_nowhere() {
    let gives_nothing_away = |device: &Device| {
        let words = device.words().to_lowercase();
        for giveaway in ["31", "minimum", "perfect", "shortest", "ideal", "extra", " star "] {
            assert!(!words.contains(giveaway), "{giveaway:?} in:\n{words}");
        }
        assert!(device.rows().iter().all(|row| row.stars.is_none()));
    };
    let mut device = Device::new();
    device.start_puzzle("classic AAAAA CCCCC");
    device.play_solution("classic AAAAA CCCCC", 0);
    device.press("Review");
    device.open_tab(TabId::More);
    device.press("Settings");
    device.toggle("Discovery mode");
    device.open_tab(TabId::Play);
    gives_nothing_away(&device);
    assert!(device.figures().is_empty());

    device.back();
    device.press("Restart");
    device.keys("AB BA");
    device.play_solution("classic AAAAA CCCCC", 0);
    gives_nothing_away(&device);
    assert!(device.app.game_view().victory.unwrap().stars.is_none() && !device.can_press("Review"));
    device.open_puzzles();
    gives_nothing_away(&device);
    device.press("Records");
    gives_nothing_away(&device);
    device.back();
    device.press("Journey");
    device.assert_shows("Chapter 1 of 10\n1 disk\n");
    device.assert_hides("star");
    device.back();
    device.press("Free play");
    gives_nothing_away(&device);
    device.choose("Scrambled");
    device.slide("Solution", 1.0);
    gives_nothing_away(&device);
    assert!(
        device.blocks().iter().any(|block| matches!(block, BlockKind::Slider { stops: 0, .. }))
    );

    device.open_tab(TabId::Learn);
    device.press("The map of all positions");
    gives_nothing_away(&device);
    device.assert_shows("You are at AAA.\n");
}

#[test]
fn tabs_of_answers_ask_each_pupil_before_they_show_one() {
    let mut device = discovering();
    for (section, answer) in [("Solver", "31 moves"), ("Calculator", "1,023")] {
        for _pupil in 0..2 {
            device.open_tab(TabId::Solve);
            device.choose(section);
            device.assert_hides(answer);
            device.press("Show the answers");
            device.assert_shows(answer);
            device.open_tab(TabId::Play);
        }
    }
}
