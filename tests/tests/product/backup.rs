use std::fs;

use hanoi_core::boundary::TabId;
use hanoi_tests::Device;

use crate::records::records;
use crate::shelf::unfinished;

pub const SAMPLE: &str = include_str!("../../fixtures/backup-1");
const SAMPLE_2: &str = include_str!("../../fixtures/backup-2");
const SAMPLE_3: &str = include_str!("../../fixtures/backup-3");

fn open_backup(device: &mut Device) {
    device.open_tab(TabId::More);
    device.open_tab(TabId::More);
    device.press("Backup");
}

pub fn export(device: &mut Device) -> String {
    open_backup(device);
    device.press("Save");
    let [(name, bytes)] = device.receive_files().try_into().unwrap();
    assert_eq!(name, "hanoi-backup-2027-01-15.txt");
    device.assert_shows("The backup was saved.");
    device.open_tab(TabId::Play);
    String::from_utf8(bytes).unwrap()
}

fn offer(device: &mut Device, file: &[u8]) {
    open_backup(device);
    device.press("Choose a file");
    device.pick_file("backup.txt", file);
}

pub fn restore(device: &mut Device, file: &str) -> String {
    offer(device, file.as_bytes());
    let found = device.words();
    device.press("Restore");
    let words = found + &device.words();
    device.open_tab(TabId::Play);
    words
}

/// Two wins, a shelved game, a game in play with a move undone, and a changed setting.
fn well_used() -> Device {
    let mut device = Device::new();
    device.play_solution("classic AAA CCC", 2000);
    device.start_puzzle("cyclic AA BB");
    device.play_solution("cyclic AA BB", 1000);
    device.start_puzzle("row BAAC ABBC");
    device.keys("CB");
    device.start_puzzle("classic AAAA CCCC");
    device.keys("AB AC BC");
    device.press("Undo");
    device.press("Settings");
    device.toggle("Show the clock");
    device.back();
    device
}

#[test]
pub fn export_wipe_import_gives_the_same_records_games_and_settings() {
    let mut device = well_used();
    let all =
        |device: &mut Device| (records(device), device.words(), device.pegs(), unfinished(device));
    let before = all(&mut device);
    assert!(before.0.contains("7 moves · 0:14") && before.3.len() == 1);
    let file = export(&mut device);

    fs::remove_dir_all(device.folder("data")).unwrap();
    device.relaunch();
    assert!(records(&mut device).contains("0 Records"));
    assert!(restore(&mut device, &file).contains("2 wins and 2 unfinished games"));
    assert_eq!(all(&mut device), before);
    device.relaunch();
    assert_eq!(all(&mut device), before);
    assert_eq!(export(&mut device), file);

    assert!(restore(&mut device, &file).contains("0 wins and 0 unfinished games"));
    assert_eq!(export(&mut device), file);
}

#[test]
fn a_restore_loses_neither_a_better_record_nor_the_game_in_progress() {
    let mut device = Device::new();
    device.keys("AB BA");
    device.play_solution("classic AAA CCC", 1000);
    device.start_puzzle("classic AAAAA CCCCC");
    device.keys("AC");
    restore(&mut device, SAMPLE);
    device.keys("AB");
    device.relaunch();
    device.assert_shows("5 disks\nMedium\n2 Moves");
    assert!(records(&mut device).contains("3 disks\n7 moves · 0:07"));
    assert_eq!(
        unfinished(&mut device),
        ["4 disks: 2 moves made", "4 disks · In a row · Picture: 1 move made"]
    );
}

#[test]
fn the_stored_sample_of_each_version_opens_whole() {
    for sample in [SAMPLE, SAMPLE_2, SAMPLE_3] {
        let mut device = Device::new();
        restore(&mut device, sample);
        device.relaunch();
        // Every win and game, without the headers, the settings or a win's unknown time.
        let records = |file: &str| {
            let kept = file
                .lines()
                .filter(|it| !["hanoi ", "end ", "{"].iter().any(|start| it.starts_with(start)));
            Vec::from_iter(kept.map(|line| line.trim_end_matches([' ', '-']).to_owned()))
        };
        assert_eq!(records(&export(&mut device)), records(sample));
    }
}

#[test]
fn a_file_that_went_through_mail_or_an_editor_restores_the_same() {
    let [clean, handled] = [
        SAMPLE.to_owned(),
        format!("\u{feff}\r\n{}", SAMPLE.replace('\n', " \r\n\r\n").trim_end()),
    ]
    .map(|file| {
        let mut device = Device::new();
        restore(&mut device, &file);
        export(&mut device)
    });
    assert_eq!(clean, handled);
    assert!(clean.contains("cyclic AA BB 5 5 5000 alone -"));
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    let mut device = Device::new();
    let untouched = export(&mut device);
    for (file, cause) in [
        (Vec::new(), "not a backup"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe".into(), "not a backup"),
        (SAMPLE[..SAMPLE.len() / 2].into(), "its end is missing"),
        (SAMPLE.replace("14000", "1400").into(), "damaged or edited"),
        (SAMPLE.replace("backup 1", "backup 4").into(), "a newer version"),
        (vec![b'\n'; (64 << 20) + 1], "over the limit of 64 MB"),
    ] {
        offer(&mut device, &file);
        device.assert_shows(cause);
        assert!(!device.can_press("Restore"));
    }
    offer(&mut device, SAMPLE.as_bytes());
    device.press("Cancel");
    assert_eq!(export(&mut device), untouched);
}

#[test]
fn a_backup_holds_nothing_confidential() {
    let mut device = well_used();
    let before = export(&mut device);
    fs::create_dir_all(device.folder("confidential")).unwrap();
    fs::write(device.folder("confidential").join("sitting-1"), "participant P07\n").unwrap();
    assert_eq!(export(&mut device), before);
}
