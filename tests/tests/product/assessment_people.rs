//! Participants: their codes, their notes, and the lock that keeps them confidential.

use std::fs;
use std::path::PathBuf;

use hanoi_core::boundary::{Effect, Input, TabId};
use hanoi_tests::Device;

use crate::assessment_results::{files_in, with_sittings};
use crate::assessment_steps::{Steps, cells, examiner, table};

#[test]
fn a_known_code_in_any_case_is_a_retest_and_a_fragile_one_gets_a_letter() {
    let mut device = with_sittings(&["P03", "007"]);
    device.press("pilot");
    for (typed, said) in
        [("p03", "Retest: P03 already"), ("007", "Retest: P007"), ("008", "stored as P008")]
    {
        device.type_into("Participant code", typed);
        device.assert_shows(said);
        assert!(device.take_spoken().last().unwrap().contains(said));
    }
    device.type_into("Participant code", "P0");
    device.assert_hides("Retest");
}

#[test]
fn a_persons_sittings_are_grouped_and_any_two_are_compared() {
    let mut device = examiner();
    for (code, moves) in [("P03", "AB BA"), ("p03", "AB BC"), ("P04", "AC"), ("p03", "AC")] {
        device.sit("start,goal,move_limit\nCA,C,2", code);
        device.attempts(&[moves]);
        device.take_over();
        device.back();
        device.change_system(|_| ());
    }
    device.open_results();
    assert!(device.rows().iter().map(|row| &row.title).eq(["P03", "P04"]));
    device.press("Save");
    assert_eq!(
        cells(&table(&device.receive_files()[2].1, b','), "participant visit"),
        ["P03,1", "P03,2", "P04,1", "P03,3"]
    );
    device.press("P03");
    device.assert_shows("Measure | Sitting 2 | Sitting 3 | Change");
    device.assert_shows("In the minimum | 0 of 1 | 1 of 1 | +1\nExcess moves | 1 | 0 | −1");
    device.press("Earlier sitting");
    device.assert_shows("Excess moves | – | 0 | –");
    device.press("Sitting 1");
    device.press("Delete this sitting");
    device.press("Delete");
    assert_eq!(device.rows().len(), 2);
}

#[test]
fn a_sitting_with_every_trial_failed_is_not_a_flawless_one() {
    let mut device = examiner();
    device.sit(&format!("stop_after,3\nstart,goal,move_limit\n{}", "CA,C,1\n".repeat(14)), "P1");
    device.attempts(&["AB"; 3]);
    device.take_over();
    device.assert_shows("3 of 14 trials presented");
    assert_eq!(
        [device.stat("Solved"), device.stat("Excess moves")].map(Option::unwrap),
        ["0 of 14", "–"]
    );
}

#[test]
fn notes_are_kept_with_their_sitting_exported_as_text_and_deleted_with_it() {
    let mut device = with_sittings(&["P1"]);
    device.open_results();
    device.export();
    device.press("P1");
    device.type_into("Notes", "=tired; às 9h\nleft hand");
    device.type_into("Age (years)", "67");
    device.type_into("Schooling (years)", "many");
    device.assert_shows("Type a whole number up to 130.");
    device.assert_shows("Not exported yet");
    device.relaunch();
    device.open_tab(TabId::More);
    device.press("Assessment");
    device.open_results();
    device.assert_shows("One sitting has not been exported.");
    device.press("Save");
    let file = device.receive_files().remove(2).1;
    assert!(file.starts_with("\u{feff}".as_bytes()));
    assert_eq!(
        cells(&table(&file, b','), "age schooling_years notes"),
        ["67,,'=tired; às 9h\nleft hand"]
    );

    let holding = |device: &Device| {
        let holds =
            |path: &PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap()).contains("tired");
        ["data", "confidential", "cache"]
            .map(|name| files_in(&device.folder(name)).into_iter().filter(holds).count())
    };
    assert_eq!(holding(&device), [0, 1, 1]);
    device.press("P1");
    device.type_into("Age (years)", "68");
    device.press("Delete this sitting");
    device.press("Delete");
    assert_eq!(holding(&device), [0; 3]);
}

#[test]
fn with_no_screen_lock_only_a_try_out_starts_and_it_stores_nothing() {
    let mut device = examiner();
    device.change_system(|system| system.has_screen_lock = false);
    device.press("Graded set, form A");
    device.type_into("Participant code", "P1");
    device.assert_shows("first set a screen lock");
    let start =
        device.buttons().into_iter().find(|button| button.label == "Start the sitting").unwrap();
    device.control(start.action, Input::Press);
    assert!(!start.enabled && !device.view.locked);

    device.press("Try it out");
    device.begin("Start the practice");
    device.solve("AC AB CB");
    device.attempts(&["CA BA"]);
    device.hold_padlock(2000);
    device.press("End the sitting");
    device.assert_shows("1 of 14 Solved");
    assert!(!device.effects.iter().any(|effect| matches!(effect, Effect::Authenticate { .. })));
    assert!(!device.can_press("Report") && files_in(&device.folder("confidential")).is_empty());
    device.back();
    device.change_system(|system| system.has_screen_lock = true);
    device.press("Start the sitting");
    assert!(device.view.locked);
}

#[test]
fn a_report_locks_with_the_results() {
    let mut device = with_sittings(&["SECRET"]);
    device.open_results();
    device.press("SECRET");
    device.press("Report");
    device.hold_jobs = true;
    device.press("Print");
    device.take_a_call();
    while device.step_jobs() {}
    assert!(device.can_press("Unlock") && !device.can_press("Print"));
    assert!(!device.effects.iter().any(|effect| matches!(effect, Effect::HandOver { .. })));
}
