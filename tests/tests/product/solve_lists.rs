//! Lists of moves leaving the Solve tab, and coming in to be checked.

use std::fs;

use hanoi_core::boundary::{Effect, TabId};
use hanoi_tests::{Device, THREE_DISKS};

use crate::solve::solving;

fn exporting(start: &str) -> Device {
    let mut device = solving(start);
    device.press("Export the list");
    device
}

fn checking(start: &str) -> Device {
    let mut device = solving(start);
    device.press("Check a list");
    device
}

#[test]
fn a_saved_list_has_its_stated_size_and_passes_the_check() {
    for (format, name) in
        [("Text", "hanoi-4.txt"), ("Short", "hanoi-4.txt"), ("CSV", "hanoi-4.csv")]
    {
        let mut device = exporting("4");
        device.choose(format);
        let size = device.stat("File size").unwrap();
        device.press("Save");
        let (saved_name, bytes) = device.receive_files().remove(0);
        assert_eq!((saved_name.as_str(), size), (name, format!("{} bytes", bytes.len())));
        device.assert_shows("The list was saved");

        device.back();
        device.press("Check a list");
        device.press("Open files");
        device.pick_file(name, &bytes);
        device.assert_shows("solved in 15 moves, the minimum");
    }
}

#[test]
fn a_list_is_written_in_the_users_language() {
    let mut device = Device::speaking("pt-BR");
    device.open_tab(TabId::Solve);
    device.assert_shows("Mova o disco 1 de A para C");
    device.press("Exportar a lista");
    device.press("Compartilhar");
    assert!(String::from_utf8_lossy(&device.receive_files()[0].1).contains("Mova o disco 5 de A"));
}

#[test]
fn past_twenty_disks_a_range_is_exported() {
    exporting("20").assert_hides("First move");
    exporting("21").assert_shows("First move");
    let mut device = exporting("64");
    device.choose("Short");
    device.type_into("First move", "9223372036854775808");
    device.assert_shows("cannot come before the first");
    device.type_into("Last move", "9223372036864775808");
    device.assert_shows("up to move 9,223,372,036,855,824,382");
    assert!(!device.can_press("Share"));
    device.type_into("Last move", "9223372036854775809");
    device.press("Share");
    // The largest disk crosses, and the 63 others set off after it.
    assert_eq!(device.receive_files()[0].1, b"A C\nB C\n");
}

#[test]
fn an_abandoned_export_hands_over_nothing_and_leaves_nothing() {
    for abandon in [|device: &mut Device| device.press("Cancel"), Device::back] {
        let mut device = exporting("18");
        device.hold_jobs = true;
        device.press("Share");
        device.step_jobs();
        device.assert_shows("Writing…");
        abandon(&mut device);
        while device.step_jobs() {}
        assert!(!device.effects.iter().any(|effect| matches!(effect, Effect::HandOver { .. })));
        assert_eq!(fs::read_dir(device.folder("cache").join("outgoing")).unwrap().count(), 0);
    }
}

#[test]
fn a_failed_export_says_so() {
    let mut device = exporting("3");
    fs::create_dir_all(device.folder("cache")).unwrap();
    fs::write(device.folder("cache").join("outgoing"), "in the way").unwrap();
    device.press("Save");
    device.assert_shows("The file could not be written");
}

#[test]
fn a_pasted_list_gets_a_verdict() {
    let mut device = checking("3");
    assert!(!device.can_press("Check the list"));
    for (list, verdict) in [
        (THREE_DISKS.replace(' ', ", ").as_str(), "7 moves, the minimum"),
        ("A B\nB C\nA B\nC B\nA C\nB A\nB C\nA C", "1 over the minimum of 7"),
        ("1 -> 3\n1 -> 2", "not solved after 2 moves"),
        ("My list\nA C\nA C", "move 2, on line 3"),
        ("hello", "No moves were found"),
    ] {
        device.type_into("List of moves", list);
        device.assert_hides("Legal");
        device.press("Check the list");
        device.assert_shows(verdict);
    }
}

#[test]
fn the_verdict_follows_a_corrected_puzzle() {
    let mut device = checking("4");
    device.type_into("List of moves", &THREE_DISKS.replace(' ', "\n"));
    device.press("Check the list");
    device.assert_shows("solves 3 disks, not 4");
    assert_eq!(device.pegs()[0], "Peg A: disk 4");
    device.press("One disk fewer");
    device.assert_shows("7 moves, the minimum");
}

#[test]
fn a_long_file_is_checked_in_steps() {
    let mut device = checking("3");
    device.hold_jobs = true;
    device.press("Open files");
    device.pick_file("long.txt", "A B\nB A\n".repeat(50_000).as_bytes());
    device.step_jobs();
    device.assert_shows("Checking");
    while device.step_jobs() {}
    assert_eq!(device.stat("Legal moves").unwrap(), "100,000");
}

#[test]
fn too_much_is_refused_with_the_limit() {
    let mut device = checking("3");
    device.type_into("List of moves", &"A B\n".repeat(75_001));
    device.assert_shows("up to 300 kB");

    device.press("Open files");
    let half = vec![b'\n'; 40 << 20];
    device.pick_files(&[("a", &half), ("b", &half), ("cut.txt", b"AB AC BC")]);
    device.assert_shows("larger than 80 MB");
}
