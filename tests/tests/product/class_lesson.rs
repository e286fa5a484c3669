//! A lesson across a teacher's device and several groups', which share nothing but codes.

use std::fs;

use hanoi_core::boundary::{Event, TabId};
use hanoi_tests::{Device, tower_moves};

use crate::classroom::{guess, win};

fn classroom(device: &mut Device) {
    (0..2).for_each(|_| device.open_tab(TabId::More));
    device.press("Classroom");
}

/// At a new class's page, with the usual lesson.
pub fn teacher() -> Device {
    let mut device = Device::new();
    classroom(&mut device);
    device.press("New class");
    device.press("Get the code");
    device
}

/// The code on the card with this title.
pub fn code_on(device: &Device, title: &str) -> String {
    let words = device.words();
    let code = words.split_once(&format!("{title} · ")).and_then(|it| it.1.split(" · ").next());
    code.unwrap_or_else(|| panic!("no {title} in:\n{words}")).to_owned()
}

fn scan(device: &mut Device, code: &str) {
    device.send(Event::Link { url: format!("hanoi://{}", code.replace(' ', "")) });
}

fn join(device: &mut Device, code: &str, group: u8) {
    scan(device, code);
    device.press(&format!("Group {group}"));
}

/// The result code of a group that has won only the first tower, after some detours.
fn result(lesson: &str, group: u8, detours: usize) -> String {
    let mut device = Device::fresh("en");
    join(&mut device, lesson, group);
    win(&mut device, 1, detours);
    code_on(&device, "Result code")
}

fn add(teacher: &mut Device, code: &str) {
    teacher.type_into("Result code", code);
    teacher.submit("Result code");
}

fn exported(teacher: &mut Device) -> String {
    teacher.press("Save");
    let [(name, bytes)] = &teacher.receive_files()[..] else { panic!("one file") };
    assert_eq!(name, "hanoi-class-2027-01-15.csv");
    String::from_utf8(bytes.clone()).unwrap()
}

#[test]
fn three_groups_go_from_the_teachers_code_to_the_exported_table() {
    let mut teacher = teacher();
    teacher.press("Project");
    let lesson = code_on(&teacher, "Lesson code");
    assert!(teacher.view.keep_screen_on);
    teacher.back();

    let [mut quick, mut stuck, mut slow] = [(); 3].map(|()| Device::fresh("en"));
    join(&mut quick, &lesson, 1);
    for (disks, prediction) in [(1, ""), (2, ""), (3, ""), (4, "15"), (5, "31")] {
        if !prediction.is_empty() {
            guess(&mut quick, prediction);
        }
        win(&mut quick, disks, 0);
    }
    guess(&mut quick, "63");
    quick.press("2ⁿ − 1");

    stuck.open_puzzles();
    stuck.press("Enter a code");
    stuck.type_into("Code", &lesson.to_lowercase());
    stuck.press("Join a lesson");
    stuck.press("Group 12");
    (1..=3).for_each(|disks| win(&mut stuck, disks, 0));
    for (disks, detours, prediction) in [(4, 2, "13"), (5, 7, "31")] {
        guess(&mut stuck, prediction);
        win(&mut stuck, disks, detours);
        stuck.press("Stuck?");
        stuck.press("Tell the answer, and go on");
    }
    guess(&mut stuck, "62");

    join(&mut slow, &lesson, 2);
    (1..=2).for_each(|disks| win(&mut slow, disks, 0));
    win(&mut slow, 3, 2);
    slow.relaunch();
    slow.press("My table");

    let codes = [&quick, &stuck, &slow].map(|group| code_on(group, "Result code"));
    assert!(codes.iter().all(|code| code.replace(' ', "").len() <= 12), "{codes:?}");
    add(&mut teacher, &codes[0][1..]);
    teacher.assert_shows("A character is missing");
    add(&mut teacher, &codes[0]);
    teacher.assert_shows("Group 1 is in the table.");
    add(&mut teacher, &codes[1]);
    teacher.relaunch();
    scan(&mut teacher, &codes[2]);
    teacher.assert_shows("Group 2 · 1 disk: 1 · 2 disks: 3 · 3 disks: 11\n");
    teacher.assert_hides("inimum ·");
    teacher.toggle("Reveal the minimum");
    teacher.assert_shows("3 disks: 7, the minimum · 4 disks: 19 · 5 disks: 45 · Guess for 6: 62");
    teacher
        .assert_shows("Minimum · 1 disk: 1 · 2 disks: 3 · 3 disks: 7 · 4 disks: 15 · 5 disks: 31");

    teacher.type_into("Class name", "=7B");
    assert_eq!(
        exported(&mut teacher),
        "class,date,group,moves_1,moves_2,moves_3,moves_4,moves_5,in_minimum,prediction_6,formula\n\
         '=7B,2027-01-15,1,1,3,7,15,31,5,63,1\n\
         '=7B,2027-01-15,2,1,3,11,,,2,,0\n\
         '=7B,2027-01-15,12,1,3,7,19,45,3,62,0\n"
    );
}

#[test]
fn a_class_can_be_set_one_puzzle() {
    const PUZZLE: &str = "cyclic ABC CCC";
    let mut teacher = Device::playing(PUZZLE);
    classroom(&mut teacher);
    teacher.press("New class");
    teacher.choose("One puzzle");
    teacher.press("Get the code");

    let mut group = Device::fresh("en");
    join(&mut group, &code_on(&teacher, "Lesson code"), 3);
    group.open_tab(TabId::Play);
    group.play_solution(PUZZLE, 0);
    let moves = group.app.game_view().stats[0].value.clone();
    group.press("My table");
    group.assert_shows("nobody can do better");
    group.start_puzzle("classic BAA BBB");
    group.keys("AC AB CB");
    group.press("My table");

    add(&mut teacher, &result(&code_on(&self::teacher(), "Lesson code"), 1, 0));
    teacher.assert_shows("This result is of another lesson");
    add(&mut teacher, &code_on(&group, "Result code"));
    teacher.type_into("Class name", "7º B");
    let table = format!("\u{feff}class,date,group,moves,in_minimum\n7º B,2027-01-15,3,{moves},1\n");
    assert_eq!(exported(&mut teacher), table);
}

#[test]
fn a_second_result_under_one_number_never_replaces_the_first_unasked() {
    let mut teacher = teacher();
    let lesson = code_on(&teacher, "Lesson code");
    add(&mut teacher, &lesson);
    teacher.assert_shows("This is the code of a puzzle or a lesson.");
    let counts =
        |teacher: &Device| Vec::from_iter(teacher.hotspots().into_iter().map(|row| row.label));
    (0..2).for_each(|_| add(&mut teacher, &result(&lesson, 4, 2)));
    teacher.assert_shows("already in the table");
    for (detours, answer, left) in
        [(1, "Cancel", &[5][..]), (1, "Replace", &[3]), (0, "Keep both", &[3, 1])]
    {
        scan(&mut teacher, &result(&lesson, 4, detours));
        teacher.press(answer);
        assert_eq!(
            counts(&teacher),
            Vec::from_iter(left.iter().map(|it| format!("Group 4 · 1 disk: {it}")))
        );
    }
    teacher.press("Group 4");
    teacher.press("Remove from the table");
    assert_eq!(counts(&teacher), ["Group 4 · 1 disk: 1"]);
}

#[test]
fn each_class_is_kept_and_a_scanned_result_goes_to_the_one_opened_last() {
    let mut teacher = teacher();
    let code = result(&code_on(&teacher, "Lesson code"), 1, 0);
    teacher.type_into("Class name", "Morning");
    teacher.back();
    teacher.press("New class");
    teacher.press("Get the code");
    teacher.back();
    teacher.press("Morning");
    scan(&mut teacher, &code);
    teacher.relaunch();
    classroom(&mut teacher);
    teacher.assert_shows("15 January 2027\nTowers of 1 to 5 disks · 0 groups");
    teacher.assert_shows("Morning\n15 January 2027 · Towers of 1 to 5 disks · 1 group");
    teacher.press("Morning");
    teacher.press("Delete the class");
    teacher.press("Delete the class");
    teacher.assert_hides("Morning");

    let mut stranger = Device::new();
    scan(&mut stranger, &code);
    stranger.assert_shows("It belongs on the teacher’s device");
}

#[test]
fn a_group_sees_no_answers_until_it_leaves_on_purpose() {
    let mut tablet = teacher();
    let lesson = code_on(&tablet, "Lesson code");
    join(&mut tablet, &lesson, 7);
    win(&mut tablet, 1, 0);
    let own = code_on(&tablet, "Result code");
    scan(&mut tablet, &own);
    tablet.assert_shows("it opens after the lesson");
    tablet.open_tab(TabId::Solve);
    assert!(!tablet.shows("31") && !tablet.can_press("Show the answers"));
    (0..2).for_each(|_| tablet.open_tab(TabId::More));
    tablet.press("Settings");
    tablet.assert_hides("Discovery mode");
    tablet.back();
    tablet.press("Players");
    tablet.press("Leave the lesson");
    tablet.press("Cancel");
    tablet.press("Leave the lesson");
    tablet.press("Leave the lesson");
    assert!(tablet.can_press("Hint"));
    classroom(&mut tablet);
    tablet.assert_shows("0 groups");
    tablet.press("Group 7");
    assert_eq!(code_on(&tablet, "Result code"), own);
}

#[test]
fn the_next_class_inherits_nothing() {
    let lesson = code_on(&teacher(), "Lesson code");
    let mut tablet = Device::with_disks(4);
    tablet.keys("AB");
    let leave_a_game = |tablet: &mut Device| {
        win(tablet, 1, 0);
        tablet.press("Play 2 disks");
        tablet.keys(&tower_moves(2)[..6]);
    };
    let is_fresh = |tablet: &mut Device| {
        tablet.assert_shows("1 | –\n2 | –\n");
        tablet.open_puzzles();
        tablet.assert_hides("Unfinished");
        tablet.open_tab(TabId::Play);
        tablet.back();
        assert_eq!(tablet.stat("Moves").as_deref(), Some("0"));
        tablet.press("My table");
    };
    join(&mut tablet, &lesson, 1);
    leave_a_game(&mut tablet);
    join(&mut tablet, &lesson, 1);
    tablet.press("That was us: go on");
    tablet.assert_shows("1 | 1 | 1\n");
    join(&mut tablet, &lesson, 1);
    tablet.press("Start afresh");
    is_fresh(&mut tablet);

    join(&mut tablet, &lesson, 2);
    leave_a_game(&mut tablet);
    tablet.press("My table");
    tablet.press("New class");
    tablet.assert_shows("The 2 groups on this device will be deleted");
    tablet.press("Clear the groups");
    tablet.relaunch();
    assert_eq!(tablet.stat("Moves").as_deref(), Some("1"));
    let files = fs::read_dir(tablet.folder("data")).unwrap().map(|it| it.unwrap().file_name());
    assert!(files.into_iter().all(|name| !name.to_string_lossy().starts_with("player-")));
    join(&mut tablet, &lesson, 2);
    is_fresh(&mut tablet);
}

#[test]
fn a_backup_holds_the_classes_and_each_groups_table() {
    let mut old = teacher();
    let lesson = code_on(&old, "Lesson code");
    add(&mut old, &result(&lesson, 5, 1));
    join(&mut old, &lesson, 6);
    win(&mut old, 1, 0);
    let own = code_on(&old, "Result code");
    old.open_tab(TabId::More);
    old.press("Backup");
    old.press("Save");
    let (name, bytes) = old.receive_files().remove(0);

    let mut new = Device::fresh("en");
    for _twice in 0..2 {
        (0..2).for_each(|_| new.open_tab(TabId::More));
        new.press("Backup");
        new.press("Choose a file");
        new.pick_file(&name, &bytes);
        new.press("Restore");
    }
    classroom(&mut new);
    new.press("15 January 2027");
    assert_eq!(
        Vec::from_iter(new.hotspots().into_iter().map(|row| row.label)),
        ["Group 5 · 1 disk: 3"]
    );
    new.back();
    new.press("Group 6");
    assert_eq!(code_on(&new, "Result code"), own);
}

#[test]
fn the_stored_samples_of_classes_and_of_a_table_open() {
    let mut device = Device::new();
    fs::create_dir_all(device.folder("data")).unwrap();
    fs::write(device.folder("data/classes"), include_str!("../../fixtures/classes-1")).unwrap();
    fs::write(device.folder("data/classroom"), include_str!("../../fixtures/classroom-2")).unwrap();
    device.relaunch();
    classroom(&mut device);
    device.press("7B");
    device.assert_shows(
        "Group 2 · 1 disk: 1 · 2 disks: 3 · 3 disks: 7 · 4 disks: 19 · Guess for 6: 63",
    );
    device.back();
    device.press("My table");
    device.assert_shows("3 | 9 | – | 7\n4 | – | 13 | ?");
}
