//! What is typed or stored past its limit.

use std::fs::{self, File};

use hanoi_core::boundary::TabId;
use hanoi_tests::Device;

use crate::assessment_steps::{Steps, examiner};

/// About the most that Android's clipboard holds.
fn pasted(letter: &str) -> String {
    letter.repeat(1 << 20)
}

#[test]
fn a_huge_position_or_move_number_is_refused_with_its_range() {
    let mut device = Device::new();
    device.open_tab(TabId::Solve);
    device.press("More options");
    for (field, letter) in
        [("Start position", "A"), ("Start position", "9"), ("Goal position", "B")]
    {
        device.type_into("Start position", "6");
        device.assert_hides("from 1 to 64 disks");
        device.type_into(field, &pasted(letter));
        device.assert_shows("from 1 to 64 disks");
    }
    device.type_into("Goal position", "C");
    device.type_into("Start position", "20");
    device.type_into("Go to move", &pasted("9"));
    device.submit("Go to move");
    device.assert_shows("Type a whole number from 1 to 1,048,575.");
}

#[test]
fn a_huge_puzzle_code_or_prediction_is_refused() {
    let mut device = Device::new();
    device.open_puzzles();
    device.press("Enter a code");
    device.type_into("Code", &pasted("7"));
    device.submit("Code");
    device.assert_shows("or there is one too many");

    let sheet = "hanoi classroom 1\n{\"best\":{\"1\":1,\"2\":3,\"3\":7},\"predictions\":{},\"formula\":null}\n";
    fs::create_dir_all(device.folder("data")).unwrap();
    fs::write(device.folder("data/classroom"), sheet).unwrap();
    device.relaunch();
    device.open_tab(TabId::More);
    device.press("Classroom");
    device.press("My table");
    device.type_into("Your guess", &pasted("9"));
    device.press("Confirm");
    device.assert_shows("Type a whole number of moves");
}

#[test]
fn a_participant_code_has_up_to_40_characters() {
    let mut device = examiner();
    device.press("Repeated towers");
    for code in ["Ã".repeat(41), pasted("P")] {
        device.start(&code);
        device.assert_shows("at most 40 characters");
    }
    device.start(&"Ã".repeat(40));
    assert!(device.view.locked);
}

#[test]
fn protocols_have_up_to_500_trials_and_the_app_keeps_50() {
    let mut device = examiner();
    device.import(&format!("start,goal\n{}", "3,C\n".repeat(501)));
    device.assert_shows("at most 500 trials");
    for limit in 7..57 {
        device.import(&format!("start,goal,move_limit\n3,C,{limit}"));
        device.back();
    }
    device.import("start,goal\n3,C");
    device.assert_shows("up to 50 protocols");
}

#[test]
fn a_stored_file_past_its_limit_is_set_aside_unread() {
    for (path, kind, limit) in [
        ("data/games/game-1", "game", 128 << 20),
        ("data/records", "records", 96 << 20),
        ("data/settings", "settings", 64 << 10),
        ("data/classroom", "classroom", 64 << 10),
        ("data/classes", "classes", 4 << 20),
        ("confidential/in-progress", "in-progress", 1 << 10),
        ("confidential/protocols", "protocols", 16 << 20),
        ("confidential/sittings/s00000000000a", "sitting", 256 << 20),
    ] {
        let mut device = Device::fresh("en");
        let file = device.folder(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        if kind == "sitting" {
            let pointer = "hanoi in-progress 1\ns00000000000a\n";
            fs::write(device.folder("confidential/in-progress"), pointer).unwrap();
        }
        fs::write(&file, format!("hanoi {kind} 1\n")).unwrap();
        File::options().write(true).open(&file).unwrap().set_len(limit + 1).unwrap();
        device.relaunch();
        device.open_tab(TabId::More);
        device.press(if kind == "classes" { "Classroom" } else { "Assessment" });
        device.assert_shows("It was set aside");
        let aside = fs::metadata(device.folder(&format!("{path}.damaged-1"))).unwrap();
        assert_eq!(aside.len(), limit + 1);
    }
}
