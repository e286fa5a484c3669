//! No sitting is lost to a disk that fills up or fails.

use std::fs;

use hanoi_core::boundary::{Event, TabId};
use hanoi_tests::Device;

use crate::assessment_results::files_in;
use crate::assessment_steps::{Steps, cells, examiner};

const THREE_TRIALS: &str = "start,goal\nCA,C\nCB,C\nBA,B";
const CANNOT_RECORD: &str = "The device cannot save the answers";
const UNSAVED: &str = "The end of the last sitting is not saved yet";

fn pass(device: &mut Device, trials: &[&str]) {
    for moves in trials {
        device.begin("I’m ready");
        device.solve(moves);
    }
}

/// The first trial is on disk. The second was solved, but its last move could not be written.
fn failed_in_the_second_trial() -> Device {
    let mut device = examiner();
    device.sit(THREE_TRIALS, "P1");
    pass(&mut device, &["AC"]);
    device.begin("I’m ready");
    device.keys("B");
    device.disk.set_failing(true);
    device.keys("C");
    device
}

fn stored_trials(device: &mut Device) -> Vec<String> {
    device.relaunch();
    device.open_tab(TabId::More);
    device.press("Assessment");
    device.open_results();
    cells(&device.export().0, "trial attempt outcome")
}

#[test]
fn a_sitting_starts_only_with_room_for_all_of_it() {
    let mut device = examiner();
    device.press("From memory");
    let spare = device.folder("spare");
    // Enough for its heading and a trial or two.
    fs::write(&spare, [0; 40_000]).unwrap();
    device.disk.set_full(true);
    fs::remove_file(spare).unwrap();
    device.start("P1");
    device.assert_shows("there is no room to record it");
    assert!(!device.view.locked && files_in(&device.folder("confidential")).is_empty());
    device.disk.set_full(false);
    device.press("Start the sitting");
    assert!(device.view.locked);
}

#[test]
fn a_sitting_is_recorded_and_exported_though_the_disk_fills_during_it() {
    let mut device = examiner();
    device.sit(THREE_TRIALS, "P1");
    device.wait_for_disk();
    device.disk.set_full(true);
    pass(&mut device, &["AC"]);
    device.relaunch();
    pass(&mut device, &["BC", "AB"]);
    device.take_over();
    let solved = ["1,1,solved", "2,1,solved", "3,1,solved"];
    assert_eq!(cells(&device.export().0, "trial attempt outcome"), solved);
    assert_eq!(device.view.alert, None);
    assert_eq!(stored_trials(&mut device), solved);
}

#[test]
fn a_disk_that_fails_between_trials_is_noticed_before_the_next_is_seen() {
    let mut device = examiner();
    device.sit(THREE_TRIALS, "P1");
    device.disk.set_failing(true);
    device.press("I’m ready");
    device.assert_shows(CANNOT_RECORD);
    device.disk.set_failing(false);
    device.begin("Continue");
    device.solve("AC");
    device.take_over();
    assert_eq!(cells(&device.export().0, "trial interrupted outcome"), ["1,0,solved"]);
}

#[test]
fn after_a_failed_write_no_trial_is_presented_until_it_is_made_up() {
    let mut device = failed_in_the_second_trial();
    device.begin("Continue");
    device.assert_shows(CANNOT_RECORD);
    device.keys("AB");
    device.disk.set_failing(false);
    device.begin("Continue");
    device.solve("AB");
    device.take_over();
    assert_eq!(stored_trials(&mut device), ["1,1,solved", "2,1,solved", "3,1,solved"]);
}

#[test]
fn a_kill_after_a_failed_write_presents_no_trial_as_new_again() {
    let mut device = failed_in_the_second_trial();
    device.begin("Continue");
    device.disk.set_failing(false);
    device.relaunch();
    pass(&mut device, &["AB"]);
    device.take_over();
    let trials = cells(&device.export().0, "trial attempt moves outcome");
    assert_eq!(trials, ["1,1,1,solved", "2,1,1,solved", "3,1,1,solved"]);
}

#[test]
fn what_a_failed_write_held_back_outlasts_back_and_can_be_exported() {
    let mut device = failed_in_the_second_trial();
    device.take_over();
    device.assert_shows(UNSAVED);
    device.back();
    device.open_results();
    device.assert_shows(UNSAVED);
    device.press("P1");
    device.disk.set_failing(false);
    assert_eq!(cells(&device.export().0, "trial outcome"), ["1,solved", "2,solved"]);
}

#[test]
fn what_a_failed_write_held_back_is_saved_once_space_is_freed() {
    let retries: [&dyn Fn(&mut Device); 2] =
        [&|device| device.press("Save again"), &|device| _ = device.send(Event::Foreground)];
    for retry in retries {
        let mut device = failed_in_the_second_trial();
        device.take_over();
        device.disk.set_failing(false);
        retry(&mut device);
        device.assert_hides(UNSAVED);
        assert_eq!(stored_trials(&mut device), ["1,1,solved", "2,1,solved"]);
    }
}

#[test]
fn no_sitting_starts_while_the_last_is_unsaved() {
    let mut device = failed_in_the_second_trial();
    device.take_over();
    device.back();
    device.press("pilot");
    device.start("P2");
    device.assert_shows("The sitting did not start");
    device.disk.set_failing(false);
    device.press("Start the sitting");
    device.take_over();
    assert_eq!(stored_trials(&mut device), ["1,1,solved", "2,1,solved"]);
}

#[test]
fn an_imported_protocol_whose_write_failed_is_saved_after_its_page_has_closed() {
    let mut device = examiner();
    device.disk.set_failing(true);
    device.import(THREE_TRIALS);
    device.open_tab(TabId::More);
    device.wait_for_disk();
    device.disk.set_failing(false);
    device.send(Event::Background);
    assert!(device.folder("confidential/protocols").exists());
    device.relaunch();
    device.open_tab(TabId::More);
    device.press("Assessment");
    device.assert_shows("pilot");
}
