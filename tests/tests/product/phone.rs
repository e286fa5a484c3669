//! What a real phone does to the app: it distracts, pauses behind pickers, and kills.

use hanoi_core::boundary::{Effect, Event, Input, TabId};
use hanoi_tests::{Device, THREE_DISKS};

use crate::assessment_steps::{Steps, cells, examiner};

const ESCAPE: &str = "\u{1b}";

fn after_a_sitting() -> Device {
    let mut device = examiner();
    device.sit("start,goal\nAB,CC", "SECRET");
    device.take_over();
    device
}

fn spend_in_another_app(device: &mut Device, ms: u64) {
    device.send(Event::Background);
    device.wait(ms);
    device.send(Event::Foreground);
}

#[test]
fn a_distraction_interrupts_a_trial_and_nothing_else() {
    let mut device = examiner();
    device.sit("start,goal\nAB,CC", "P1");
    device.begin("I’m ready");
    device.solve("AB");
    device.send(Event::Distracted);
    device.assert_shows("Paused");
    device.wait(30_000);
    device.begin("Continue");
    device.solve("AC BC");
    device.take_over();
    device.send(Event::Distracted);
    assert_eq!(cells(&device.export().0, "solved interrupted total_ms"), ["1,1,4000"]);
}

#[test]
fn results_stay_unlocked_through_every_picker_of_a_save_and_no_longer() {
    for reply_comes_first in [false, true] {
        let mut device = after_a_sitting();
        device.press("Save");
        let Some(Effect::HandOver { reply, .. }) = device.effects.pop() else { panic!() };
        spend_in_another_app(&mut device, 40_000);
        device.send(Event::Background);
        device.wait(40_000);
        let mut events =
            [Event::Foreground, Event::Control { action: reply, input: Input::Flag { on: false } }];
        events.rotate_left(reply_comes_first.into());
        events.into_iter().for_each(|event| drop(device.send(event)));
        device.assert_shows("SECRET");
        spend_in_another_app(&mut device, 1);
        device.assert_hides("SECRET");
    }
}

#[test]
fn a_picker_left_open_for_minutes_locks_the_results() {
    let mut device = after_a_sitting();
    device.press("Save");
    spend_in_another_app(&mut device, 120_000);
    device.assert_hides("SECRET");
}

#[test]
fn a_file_picked_for_a_process_that_has_ended_reaches_its_screen() {
    let mut device = examiner();
    device.press("Import a protocol");
    device.pick_file_after_a_kill("pilot.csv", b"start,goal\nAB,CC");
    assert!(device.shows("pilot") && device.shows("Participant code"));

    device.open_tab(TabId::More);
    device.press("Backup");
    device.press("Choose a file");
    device.pick_file_after_a_kill("backup.txt", include_bytes!("../../fixtures/backup-1"));
    device.assert_shows("2 wins and 2 unfinished games");

    device.open_tab(TabId::Solve);
    device.press("Check a list");
    device.type_into("Start position", "AB");
    device.press("Open files");
    device.pick_file_after_a_kill("moves.txt", b"A C\nB C");
    device.assert_shows("from AB to CC");
    device.assert_shows("Legal and solved in 2 moves, the minimum.");
}

#[test]
fn a_save_that_outlived_its_process_is_reported_either_way() {
    for (saved, words) in [(true, "Your file was saved."), (false, "Please save it again.")] {
        let mut device = Device::new();
        device.send(Event::SaveResumed { saved });
        device.assert_shows(words);
        assert_eq!(device.view.alert.unwrap().warning, !saved);
    }
}

#[test]
fn escape_closes_a_question_and_then_a_page_but_never_a_sitting() {
    let mut device = after_a_sitting();
    device.press("Delete this sitting");
    device.keys(ESCAPE);
    assert!(device.view.prompt.is_none() && device.shows("SECRET"));
    device.keys(ESCAPE);
    device.press("pilot");
    device.start("P2");
    device.keys(ESCAPE);
    device.assert_shows("Start the practice");
}

#[test]
fn a_wins_stars_pop_once_and_not_on_each_return_to_view() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    device.wait(700);
    assert!(device.frame().animating);
    device.wait(5000);
    device.in_settings(|_| {});
    assert!(!device.frame().animating);
    device.relaunch();
    assert!(!device.frame().animating);
}
