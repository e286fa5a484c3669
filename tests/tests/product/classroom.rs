//! Discovery mode, and the lesson that it serves.

use hanoi_core::boundary::{BlockKind, TabId};
use hanoi_tests::{Device, tower_moves};

use crate::records::records;

pub fn discovering() -> Device {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    device.press("Classroom");
    device.toggle("Discovery mode");
    device
}

pub fn guess(device: &mut Device, moves: &str) {
    device.type_into("Your guess", moves);
    device.press("Confirm");
}

/// From the table, wins a tower after this many pairs of wasted moves, and comes back.
pub fn win(device: &mut Device, disks: u8, detours: usize) {
    device.press(&format!("Play {disks} disk{}", if disks == 1 { "" } else { "s" }));
    device.keys(&("AB BA ".repeat(detours) + &tower_moves(disks)));
    device.press("My table");
}

fn at_the_table() -> Device {
    let mut device = discovering();
    device.press("My table");
    device
}

#[test]
fn a_pupil_predicts_only_from_true_minima() {
    let mut device = at_the_table();
    (1..=2).for_each(|disks| win(&mut device, disks, 0));
    device.press("Play 3 disks");
    device.keys(&format!("AB BA {}", tower_moves(3)));
    device.assert_shows("It can be done in fewer");
    assert!(device.can_press("Try again") && !device.can_press("Play 4 disks"));
    device.press("My table");
    device.assert_shows("Your best is 9 moves. It can be done in fewer.");
    device.assert_shows("Disks | Your best | Minimum\n1 | 1 | 1\n2 | 3 | 3\n3 | 9 | ?\n4 | – | ?");
    device.assert_hides("→");

    win(&mut device, 3, 0);
    device.assert_shows("1 → 3 → 7 → ?");
    guess(&mut device, "lots");
    device.assert_shows("Type a whole number of moves.");
    guess(&mut device, "13");
    device.assert_shows("Your guess is 13. Now put it to the test.");
    device.assert_hides("15");
    win(&mut device, 4, 0);
    device.assert_shows("You said 13, but 4 disks take 15.");
    device.change_system(|system| system.font_scale = 2.0);
    let details: Vec<_> = device.rows().into_iter().map(|row| row.detail).collect();
    assert_eq!(details[3..], ["Your best: 15\nGuess: 13\nMinimum: 15", "Minimum: ?"]);
}

#[test]
fn only_a_right_prediction_opens_the_formula() {
    let mut device = at_the_table();
    for disks in 1..=5 {
        if disks > 3 {
            guess(&mut device, "1");
        }
        win(&mut device, disks, 0);
    }
    device.relaunch();
    device.press("My table");
    device.assert_hides("powers of two");
    for wrong in ["60", "120"] {
        guess(&mut device, wrong);
        device.assert_shows("powers of two");
        device.assert_hides("2ⁿ");
    }
    device.assert_shows("1 → 3 → 7 → 15 → 31 → 63 → 127 → ?");
    guess(&mut device, "255");
    device.assert_shows("Right! 8 disks take 255 moves.");

    device.press("n² − n + 1");
    device.assert_shows("For 4 disks, n² − n + 1 gives 13, but the minimum is 15.");
    device.press("2ⁿ − 1");
    device.assert_shows("18,446,744,073,709,551,615 moves");

    device.press("Clear my table");
    device.press("Clear my table");
    device.assert_shows("Disks | Your best\n1 | –\n2 | –\n3 | –\n");
    device.assert_hides("2ⁿ");
    assert!(records(&mut device).contains("5 Records"));
}

#[test]
fn a_pupil_who_is_stuck_gets_a_tip_and_then_a_way_on() {
    let mut device = at_the_table();
    win(&mut device, 1, 0);
    assert!(!device.can_press("Stuck?"));
    win(&mut device, 2, 1);
    device.press("Stuck?");
    device.assert_shows("the largest disk");
    device.press("Tell the answer, and go on");
    device.assert_shows("2 | 5 | 3\n");

    device.press("Play 3 disks");
    device.keys(&"AB BA ".repeat(8));
    device.press("My table");
    device.press("Stuck?");
    device.press("Try again");
    assert_eq!(device.stat("Moves").as_deref(), Some("16"));
    device.press("My table");
    device.press("Stuck?");
    device.press("Tell the answer, and go on");
    device.assert_shows("1 → 3 → 7 → ?");
}

#[test]
fn discovery_has_no_help_and_other_rules_stay_out_of_the_table() {
    let mut device = Device::with_disks(2);
    device.press("Hint");
    device.in_settings(|device| device.toggle("Discovery mode"));
    assert!(["Hint", "Next move", "Solve for me"].iter().all(|help| !device.can_press(help)));
    device.keys("h s p");
    device.wait(5000);
    assert_eq!(device.stat("Moves").as_deref(), Some("0"));
    device.keys(&tower_moves(2));
    device.start_puzzle("row A C");
    device.keys("AB BC");
    device.press("My table");
    device.assert_shows("1 | –\n2 | –\n");
}

#[test]
fn switching_discovery_off_takes_a_question() {
    let mut device = discovering();
    for (answer, is_off) in [("Cancel", false), ("Switch it off", true)] {
        device.open_tab(TabId::More);
        device.open_tab(TabId::More);
        device.press("Settings");
        device.toggle("Discovery mode");
        device.press(answer);
        device.open_tab(TabId::Play);
        assert_eq!(device.can_press("Hint"), is_off);
    }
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
