use std::fs;

use hanoi_core::boundary::TabId;
use hanoi_tests::Device;

const TOWER: &str = "classic AAA CCC";

pub fn records(device: &mut Device) -> String {
    device.open_puzzles();
    device.press("Records");
    let words = device.words();
    device.open_tab(TabId::Play);
    words
}

#[test]
fn only_unhelped_wins_set_records_and_they_outlast_a_kill() {
    let mut device = Device::new();
    device.keys("AB BA");
    device.play_solution(TOWER, 2000);
    device.assert_hides("record");

    device.press("Restart");
    device.press("Hint");
    device.play_solution(TOWER, 10);
    device.assert_hides("record");
    assert!(records(&mut device).contains("3 disks\n9 moves · 0:14"));

    for (ms_a_move, news) in [
        (3000, "2 moves under your record · 7.00 s over"),
        (1001, "0:07.00 · 7.00 s under your record"),
    ] {
        device.press("Restart");
        device.play_solution(TOWER, ms_a_move);
        device.assert_shows(news);
    }
    device.relaunch();
    device.assert_shows("New record!");
    assert!(records(&mut device).contains("3 disks\n7 moves · 0:07.00 · 15 January 2027"));
}

#[test]
fn each_record_has_its_own_date_and_the_times_have_a_trend() {
    let mut device = Device::new();
    for (waste, ms_a_move) in [("", 3000), ("AB BA", 2000), ("AB BA", 1000), ("AB BA", 1500)] {
        device.keys(waste);
        device.play_solution(TOWER, ms_a_move);
        device.press("Restart");
        device.change_system(|system| system.unix_ms += 86_400_000);
    }
    device.open_puzzles();
    device.press("Records");
    device.press("3 disks");
    device.assert_shows("0:07.00 Best time · 17 January 2027\n7 Fewest moves · 15 January 2027");
    device.assert_shows("Your last 2 wins were 8.75 s faster, on average, than the 2 before.");
}

#[test]
fn a_damaged_game_costs_no_record() {
    let mut device = Device::new();
    device.play_solution(TOWER, 1000);
    fs::write(device.folder("data").join("games/game-9"), "hanoi game 1\nnonsense\n").unwrap();
    device.relaunch();
    device.assert_shows("damaged");
    assert!(records(&mut device).contains("7 moves · 0:07"));
}

#[test]
fn many_records_come_a_page_at_a_time_and_each_can_be_played() {
    let mut device = Device::new();
    let line = |index: u32| {
        let large: String =
            (0..6).map(|bit| if index >> bit & 1 == 0 { 'A' } else { 'B' }).collect();
        format!("classic {large}A {large}C 1 {} 1000 alone -\n", index + 1)
    };
    fs::create_dir_all(device.folder("data")).unwrap();
    let lines: String = (0..40).map(line).collect();
    fs::write(device.folder("data").join("records"), format!("hanoi records 1\n{lines}")).unwrap();
    device.relaunch();
    device.open_puzzles();
    device.press("Records");
    assert!(device.rows()[0].detail.starts_with("40 moves"));
    device.press("Next page");
    device.assert_shows("31–40 of 40");
    assert_eq!(device.rows().len(), 10);
    device.press("7 disks · Picture");
    device.press("Try to beat it");
    device.assert_shows("1 Minimum");
}

#[test]
fn the_first_format_of_records_and_of_the_worksheet_still_opens() {
    let mut device = Device::new();
    fs::create_dir_all(device.folder("data")).unwrap();
    fs::write(device.folder("data").join("records"), include_str!("../../fixtures/records-1"))
        .unwrap();
    fs::write(device.folder("data").join("classroom"), include_str!("../../fixtures/classroom-1"))
        .unwrap();
    device.relaunch();
    let shown = records(&mut device);
    assert!(shown.contains("3 Records\n3 Levels\n1 Daily puzzle\n"), "{shown}");
    assert!(
        shown.contains("3 disks\n7 moves · 0:14.20\n4 disks · Four pegs\n11 moves · 0:31"),
        "{shown}"
    );
    device.open_tab(TabId::More);
    device.press("Classroom");
    device.press("My table");
    device.assert_shows("3 | 9 | – | 7\n4 | – | 13 | 15\n5 | – | 31 | 31");
    device.assert_shows("That is it");
}
