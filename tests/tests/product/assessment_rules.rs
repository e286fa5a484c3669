//! What a protocol can ask for: pass rules, points, chance, practice, and what the participant sees.

use hanoi_core::boundary::{Ink, Outline};
use hanoi_tests::{Device, FIGURE_SIZE};

use crate::assessment_steps::{Steps, cells, examiner, table};

/// Each is an attempt at `CA` to `CC`, whose move limit is 2.
const BEST: &str = "AC";
const LONG: &str = "AB BC";
const FAILS: &str = "AB BA";

/// Plays the attempts, which must end the sitting, and gives these columns of its trials.
fn outcome(settings: &str, rows: &str, attempts: &[&str], columns: &str) -> Vec<String> {
    let mut device = examiner();
    device.sit(&format!("move_limit,2\n{settings}\nstart,goal,stop_exempt\n{rows}"), "P1");
    device.attempts(attempts);
    device.assert_shows("Thank you");
    device.take_over();
    cells(&device.export().0, columns)
}

#[test]
fn a_trial_goes_on_until_it_is_passed_or_no_longer_can_be() {
    let passed =
        |settings: &str, attempts: &[&str]| outcome(settings, "CA,C", attempts, "passed").concat();
    assert_eq!(passed("attempts,3", &[FAILS, LONG]), "01");
    assert_eq!(passed("attempts,3\npass,minimum", &[LONG, FAILS, BEST]), "001");
    assert_eq!(passed("attempts,5\npass,twice in a row", &[BEST, FAILS, LONG, BEST]), "0001");
    assert_eq!(passed("attempts,4\nin_a_row,2", &[FAILS, BEST, FAILS]), "000");
    assert_eq!(passed("attempts,4\nin_a_row,2\npass,minimum", &[BEST, LONG, BEST, BEST]), "0001");
}

#[test]
fn the_stop_rule_counts_unpassed_trials_and_passes_over_exempt_ones() {
    let rows = "CA,C,1\nCA,C\nCA,C,1\nCA,C\nCA,C";
    let ends =
        outcome("stop_after,2\npass,minimum", rows, &[FAILS, LONG, BEST, FAILS], "sitting_end");
    assert_eq!(ends, ["stop_rule"; 4]);
}

#[test]
fn points_go_to_the_attempt_that_passes() {
    assert_eq!(
        outcome("points_by_moves,1=5 2=3", "CA,C\nCA,C\nCA,C", &[BEST, LONG, FAILS], "points"),
        ["5", "3", "0"]
    );
    assert_eq!(
        outcome(
            "attempts,4\nin_a_row,2\npoints_by_attempt,6 5 4",
            "CA,C",
            &[FAILS, BEST, BEST],
            "points"
        ),
        ["0", "0", "5"]
    );
}

#[test]
fn a_counted_violation_uses_up_the_limit_and_leaves_the_moves_column_as_it_was() {
    let found = outcome(
        "count_violations,1",
        "CA,C\nCA,C",
        &["CA AC", "CA CA"],
        "moves counted_moves in_minimum outcome",
    );
    assert_eq!(found, ["1,2,0,solved", "0,2,0,move_limit"]);
}

#[test]
fn each_sitting_has_its_own_order_which_its_seed_repeats() {
    let rows = "start,goal,disks,minimum\n".to_owned() + &"?,?,3,5\n".repeat(8);
    let mut device = examiner();
    let mut sit = |settings: &str| {
        device.sit(&format!("random_order,1\n{settings}\n{rows}"), "P1");
        for _trial in 0..8 {
            device.begin("I’m ready");
            device.hold_padlock(2000);
            device.press("Skip this trial");
            device.authenticate(true);
            device.relaunch();
        }
        device.take_over();
        device.press("Save");
        let files = device.receive_files();
        device.back();
        (
            cells(&table(&files[0].1, b','), "item start goal minimum"),
            table(&files[2].1, b',')[0]["seed"].clone(),
        )
    };
    let (first, second) = (sit(""), sit(""));
    assert!(first.0 != second.0 && first.0.iter().all(|row| row.ends_with(",5")));
    assert_eq!(sit(&format!("seed,{}", first.1)), first);
}

#[test]
fn a_failed_practice_waits_for_the_examiner_and_is_in_the_results() {
    let mut device = examiner();
    device.import("start,goal,practice,move_limit\nCA,C,1,2\nCB,C,1,2\nCA,C");
    device.start("P1");
    device.begin("Start the practice");
    device.solve(BEST);
    device.assert_shows("Another practice comes next.");
    for decision in ["Repeat the practice", "Go on to the trials"] {
        device.attempts(&["BA AB"]);
        device.relaunch();
        device.assert_shows("Please call the examiner.");
        assert!(device.buttons().is_empty());
        for is_examiner in [false, true] {
            device.hold_padlock(2000);
            device.press(decision);
            device.authenticate(is_examiner);
            assert_eq!(device.can_press("I’m ready"), is_examiner);
        }
        device.relaunch();
    }
    device.attempts(&[BEST]);
    device.take_over();
    device.assert_shows("Practice: Not solved in 3 attempts");
    device.toggle("Include the practice, as trial 0");
    assert_eq!(
        cells(&device.export().0, "trial attempt start"),
        ["0,1,CA", "0,2,CB", "0,3,CB", "1,1,CA"]
    );
}

/// The drawn texts, and how many different fills the rounded shapes have.
fn drawn(device: &Device) -> (Vec<String>, usize) {
    let frame =
        device.app.frame(&device.figure(), FIGURE_SIZE.0, FIGURE_SIZE.1, 0, device.now).unwrap();
    let (mut texts, mut fills) = (Vec::new(), Vec::new());
    for mark in frame.still.into_iter().flatten().chain(frame.moving) {
        match (mark.outline, mark.fill) {
            (Outline::Caption { text, .. }, _) => texts.push(text),
            (Outline::RoundRect { .. }, Some(Ink::Linear { colors, .. }))
                if !fills.contains(&colors) =>
            {
                fills.push(colors)
            }
            _ => {}
        }
    }
    (texts, fills.len())
}

#[test]
fn the_participant_sees_what_the_protocol_says_and_no_more() {
    let mut device = examiner();
    device.import("practice,0\ninstructions,Copy the picture.\nstart,goal,show_progress,show_minimum,hide_numbers,one_colour\nCCA,C\nCCA,C,1,1,1,1");
    device.start("P1");
    device.assert_shows("Copy the picture.");
    device.assert_hides("Move one disk");
    device.begin("I’m ready");
    let (texts, colours) = drawn(&device);
    assert!(
        texts.contains(&"3".to_owned())
            && device.stat("Puzzle").or(device.stat("Minimum")).is_none()
    );
    device.solve(BEST);
    device.begin("I’m ready");
    assert_eq!(
        [device.stat("Puzzle"), device.stat("Minimum")].map(Option::unwrap),
        ["2 of 2", "1"]
    );
    let (texts, fewer) = drawn(&device);
    assert!(!texts.concat().contains(char::is_numeric) && fewer == colours - 2);
}

#[test]
fn the_goal_is_centred_above_the_board_in_any_window() {
    let mut device = examiner();
    device.sit("start,goal\n4,C", "P1");
    device.begin("I’m ready");
    for (width, height) in [(320.0, 500.0), (852.0, 360.0), (1280.0, 760.0)] {
        let pegs = device.app.figure_map(&device.figure(), width, height).unwrap().nodes[0].area;
        let marks = device
            .app
            .frame(&device.figure(), width, height, 0, device.now)
            .unwrap()
            .still
            .unwrap();
        let title = marks.into_iter().find_map(|mark| match mark.outline {
            Outline::Caption { area, text, .. } if text == "Goal" => Some(area),
            _ => None,
        });
        let title = title.unwrap();
        assert!((title.center().0 - width / 2.0).abs() < 0.1 && pegs.y - title.y > height * 0.28);
    }
}
