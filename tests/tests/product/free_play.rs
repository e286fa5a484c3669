//! Free play, codes and unfinished games.

use hanoi_core::boundary::Effect;
use hanoi_tests::Device;

const LENGTH: &str = "Exact number";

fn custom(choices: &[&str], more_disks: usize) -> Device {
    let mut device = Device::new();
    device.open_puzzles();
    device.press("Free play");
    choices.iter().for_each(|choice| device.choose(choice));
    (0..more_disks).for_each(|_| device.press("One disk more"));
    device
}

#[test]
fn a_custom_game_takes_exactly_the_moves_asked_for() {
    for (choices, more_disks, typed, minimum) in [
        (["Classic", "Scrambled"], 2, "20", "20"),
        (["Cyclic", "Picture"], 3, " 333 ", "333"),
        (["In a row", "Picture"], 12, "1.234.567", "1,234,567"),
        (["Four pegs", "Scrambled"], 5, "29", "29"),
    ] {
        let mut device = custom(&choices, more_disks);
        device.type_into(LENGTH, typed);
        device.press("Play");
        assert_eq!(device.stat("Minimum").as_deref(), Some(minimum));
        assert_eq!(usize::from(device.app.game().puzzle().disks()), 3 + more_disks);
        assert_eq!(device.app.game_view().title == "Match the picture", choices[1] == "Picture");
    }
}

#[test]
fn an_impossible_length_is_answered_with_what_is_possible() {
    let mut device = custom(&["Scrambled"], 1);
    for typed in ["16", "0", "", "many", "99999999999999999999"] {
        device.type_into(LENGTH, typed);
        device.assert_shows("From 1 to 15 with these disks and rules.");
        assert!(!device.can_press("Play"), "{typed}");
    }
    device.slide("Solution", 1.0);
    device.press("Play");
    device.assert_shows("15 Minimum");
}

#[test]
fn four_pegs_have_no_picture_goal_and_say_why() {
    let device = custom(&["Picture", "Four pegs"], 0);
    device.assert_hides("Picture");
    device.assert_shows("The goal is always a tower");
}

#[test]
fn play_waits_for_the_puzzle_last_asked_for() {
    let mut device = custom(&["Scrambled"], 3);
    device.hold_jobs = true;
    (1..=40).for_each(|moves| device.type_into(LENGTH, &moves.to_string()));
    device.press("Play");
    assert!(device.step_jobs() && !device.is_on_game());
    assert!(device.step_jobs() && !device.step_jobs());
    device.assert_shows("40 Minimum");
}

#[test]
fn a_code_carries_a_puzzle_to_another_device_and_discards_no_game() {
    let mut teacher = custom(&["Cyclic", "Picture"], 2);
    teacher.press("Play");
    let board = teacher.pegs();
    teacher.press("Puzzle code");
    teacher.press("Copy");
    let Some(Effect::CopyText { text: code }) = teacher.effects.last().cloned() else { panic!() };
    teacher.assert_shows(&code);

    let mut pupil = Device::new();
    pupil.keys("AC AB");
    pupil.open_puzzles();
    pupil.press("Enter a code");
    pupil.type_into("Code", &code[..code.len() - 1]);
    pupil.assert_hides("missing");
    pupil.press("Play");
    pupil.assert_shows("A character is missing");
    pupil.type_into("Code", "X8D2");
    pupil.submit("Code");
    pupil.assert_shows("A character is wrong or out of place");
    pupil.type_into("Code", "X0");
    pupil.assert_shows("No code has “0” in it");
    pupil.type_into("Code", &code.to_lowercase().replace(' ', " - "));
    pupil.press("Play");
    assert_eq!(
        (pupil.pegs(), pupil.app.game_view().detail.as_str()),
        (board, "5 disks · Cyclic · Picture")
    );

    pupil.keys("s");
    pupil.relaunch();
    pupil.open_puzzles();
    pupil.assert_shows("Unfinished games\n3 disks\n2 moves made");
    pupil.press("3 disks");
    pupil.assert_shows("2 Moves\n7 Minimum");
    pupil.open_puzzles();
    pupil.assert_shows(
        "Unfinished games\n5 disks · Cyclic · Picture\n1 move made\nContinue or delete",
    );
}

#[test]
fn only_a_tower_in_free_play_has_the_size_stepper() {
    let mut device = Device::new();
    device.start_puzzle("row BAAC ABBC");
    assert!(!device.can_press("One disk more"));
    device.open_puzzles();
    device.press("Free play");
    ["Classic", "Tower"].into_iter().for_each(|choice| device.choose(choice));
    device.press("Play");
    device.press("One disk more");
    device.assert_shows("Take the tower to C\n5 disks\nMedium\n0 Moves\n31 Minimum");
}
