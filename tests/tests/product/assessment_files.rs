//! Protocols coming in, sittings that cannot be written, and many that were.

use std::fs;

use crate::assessment_steps::{Steps, cells, examiner};

#[test]
fn a_wrong_cell_is_named_before_anything_starts() {
    let mut device = examiner();
    device.import("Pilot\nstart;goal;move_limit\nAAA;CCC;5");
    device.assert_shows(
        "Row 3, column C (move_limit): “5” is too few: this trial takes at least 7 moves.",
    );
    device.import(&"x".repeat(2 << 20));
    device.assert_shows("larger than 1 MB");
    assert_eq!(fs::read_dir(device.folder("cache/incoming")).unwrap().count(), 0);
}

#[test]
fn different_protocols_never_share_a_name() {
    let mut device = examiner();
    for (protocol, name) in [
        ("start,goal\n3,C", "pilot"),
        ("start,goal\n4,C", "pilot (2)"),
        ("start,goal\n4,C", "pilot (2)"),
    ] {
        device.import(protocol);
        assert_eq!(device.page().title, name);
        device.back();
    }
    device.press("pilot");
    device.press("Remove this protocol");
    device.press("Remove");
    assert_eq!(
        Vec::from_iter(device.rows().into_iter().skip(5).map(|row| row.title)),
        ["pilot (2)"]
    );
}

#[test]
fn a_sitting_that_cannot_be_saved_does_not_start() {
    let mut device = examiner();
    fs::write(device.folder("confidential"), "a file where the folder should be").unwrap();
    device.press("From memory");
    device.start("P1");
    device.assert_shows("The sitting did not start");
    assert!(!device.view.locked);
}

#[test]
fn many_sittings_are_paged_searched_and_exported_oldest_first() {
    let mut device = examiner();
    let folder = device.folder("confidential/sittings");
    fs::create_dir_all(&folder).unwrap();
    for number in 100..230 {
        let id = format!("s000000000{number}");
        let file = include_str!("../../fixtures/assessment-1/sittings/s00000000000a")
            .replace("s00000000000a", &id)
            .replace("JOÃO-7", &format!("P{number}"))
            .replace("1799000000000", &format!("1799000{number}000"));
        fs::write(folder.join(id), file).unwrap();
    }
    device.open_results();
    device.press("Next page");
    device.assert_shows("21–40 of 130");
    assert_eq!(device.rows()[0].title, "P209");
    device.type_into("Find a participant code", "p15");
    assert_eq!((device.rows().len(), device.rows()[0].title.as_str()), (10, "P159"));
    let mut codes = cells(&device.export().0, "participant");
    codes.dedup();
    assert_eq!(codes, Vec::from_iter((100..230).map(|number| format!("P{number}"))));
}

#[test]
fn a_long_protocol_and_its_results_are_shown_a_page_at_a_time() {
    let mut device = examiner();
    let protocol = format!("start,goal\n{}BA,B", "CA,C\n".repeat(30));
    device.import(&protocol);
    device.assert_hides("31 | BA");
    device.press("Next page");
    device.assert_shows("31 | BA | BB");
    device.back();
    device.sit(&protocol, "P1");
    for step in ["AC"; 30].into_iter().chain(["AB"]) {
        device.begin("I’m ready");
        device.solve(step);
    }
    device.take_over();
    assert_eq!((device.rows().len(), device.rows()[0].title.as_str()), (31, "Practice"));
    device.press("Next page");
    device.assert_shows("31 | Solved");
    assert_eq!(device.rows().len(), 1);
    device.press("Trial 31");
    assert_eq!(device.page().title, "Trial 31");
}
