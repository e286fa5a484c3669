//! A sitting, from the examiner's form to the participant's last move.

use hanoi_core::boundary::{Effect, Input, TabId, TouchPhase, Wake};
use hanoi_tests::Device;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::assessment_steps::{Steps, cells, examiner};

pub fn in_first_trial(protocol: &str) -> Device {
    let mut device = examiner();
    device.sit(protocol, "P1");
    device.begin("I’m ready");
    device
}

fn events(device: &mut Device) -> Vec<String> {
    device.take_over();
    cells(&device.export().1, "t_ms event")
}

#[test]
fn the_repeated_towers_run_to_the_end_with_nothing_but_the_board() {
    let mut device = examiner();
    device.press("Repeated towers");
    device.press("Start the sitting");
    device.assert_shows("Enter a code first.");
    device.start(" P1 ");
    device.begin("Start the practice");
    device.solve("AC AB CB");
    for trial in 0..10 {
        device.begin("I’m ready");
        assert_eq!(
            (device.blocks().len(), device.buttons().len(), device.wake),
            (0, 0, Wake::Never)
        );
        assert!(device.view.locked && device.view.keep_screen_on);
        assert_eq!(device.figures().len(), 1);
        device.solve(if trial < 5 {
            "AC AB CB AC BA BC AC"
        } else {
            "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC"
        });
    }
    device.assert_shows("Thank you");
    assert!(
        !device
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound { .. } | Effect::Haptic { .. }))
    );
    device.take_over();
    assert_eq!(device.stat("Solved").unwrap(), "10 of 10");
    assert!(!device.view.locked && !device.view.keep_screen_on);
    let rows = cells(
        &device.export().0,
        "participant started protocol trial start goal moves excess total_ms sitting_end",
    );
    assert_eq!(rows[0], "P1,2027-01-15 12:00:00,towers,1,AAA,CCC,7,0,7000,completed");
    assert_eq!(rows[9], "P1,2027-01-15 12:00:00,towers,10,AAAA,CCCC,15,0,15000,completed");
}

#[test]
fn time_starts_at_the_first_frame_and_follows_each_touch() {
    let mut device = examiner();
    device.sit("start,goal\nAB,CC", "P1");
    device.press("I’m ready");
    device.wait(300);
    device.drag_moves("AC");
    device.frame();
    let (a, b, c) = (device.peg_point('A'), device.peg_point('B'), device.peg_point('C'));
    let between = (a.0.midpoint(b.0), a.1);
    let steps: [&dyn Fn(&mut Device); 6] = [
        &|device| device.drag(a, b),
        &|device| device.drag(a, between),
        &|device| device.tap_pegs("CAA"),
        &|device| {
            device.touch(0, TouchPhase::Down, a);
            device.touch(0, TouchPhase::Drag, b);
            device.touch(1, TouchPhase::Down, c);
            device.touch(0, TouchPhase::Cancel, b);
        },
        &|device| device.tap_pegs("AC"),
        &|device| device.keys("2c"),
    ];
    for step in steps {
        device.wait(111);
        step(&mut device);
    }
    device.drag_moves("CA");
    device.take_over();
    let (trials, events) = device.export();
    assert_eq!(cells(&trials, "moves violations misses first_move_ms total_ms"), ["2,1,1,555,666"]);
    assert_eq!(
        cells(&events, "t_ms event disk from to").join(" "),
        "0,shown,,, 111,pick,2,A, 111,violation,2,A,B 222,pick,2,A, 222,miss,2,A, 333,pick,2,A, 333,put_back,2,A,A \
         444,pick,2,A, 444,put_back,2,A,A 555,pick,2,A, 555,move,2,A,C 666,pick,1,B, 666,move,1,B,C 666,end,,,"
    );
}

#[test]
fn a_call_stops_the_clock_and_a_kill_goes_back_to_the_last_event() {
    let mut device = in_first_trial("start,goal,time_limit_s\n3,C,5");
    device.solve("AC");
    device.take_a_call();
    device.change_system(|system| system.unix_ms -= 86_400_000);
    device.begin("Continue");
    device.solve("AB");
    device.relaunch();
    device.relaunch();
    assert!(device.view.locked);
    device.wait(60_000);
    device.begin("Continue");
    assert!(device.pegs()[1].contains("disk 2"));
    device.wait(60_000);
    let expected = "0,shown 1000,pick 1000,move 2000,interrupted 3000,pick 3000,move 3000,interrupted 5000,end";
    assert_eq!(events(&mut device).join(" "), expected);
}

#[test]
fn a_move_after_the_limit_does_not_count_even_if_the_tick_is_late() {
    let mut device = in_first_trial("start,goal,time_limit_s\nCA,C,\"2,5\"");
    device.tap_pegs("A");
    device.now += 2500;
    device.tap_pegs("C");
    device.wait(1000);
    assert_eq!(events(&mut device), ["0,shown", "0,pick", "2500,end"]);
}

#[test]
fn a_move_made_before_the_limit_counts_even_if_it_arrives_after_a_tick() {
    let mut device = in_first_trial("start,goal,time_limit_s,show_clock\nCA,C,3,1");
    device.tap_pegs("A");
    device.wait(3020);
    device.now -= 21;
    device.tap_pegs("C");
    device.wait(1000);
    assert_eq!(events(&mut device), ["0,shown", "0,pick", "2999,move", "2999,end"]);
}

#[test]
fn a_touch_stamped_before_the_first_frame_is_not_the_trials() {
    let mut device = in_first_trial("start,goal\nCA,C");
    device.now -= 8;
    device.tap_pegs("A");
    device.now += 8;
    device.solve("AC");
    assert_eq!(events(&mut device), ["0,shown", "1000,pick", "1000,move", "1000,end"]);
}

#[test]
fn an_undo_or_a_hint_is_a_marked_move_and_only_where_the_protocol_allows_it() {
    let mut device =
        in_first_trial("start,goal,move_limit,allow_undo,allow_hint\n2,C,,1,1\n2,C,3,1,\n2,C,,,");
    assert!(device.can_press("Hint") && !device.can_press("Undo"));
    let hint = device.buttons().remove(1);
    device.solve("AC AB");
    device.press("Undo");
    device.relaunch();
    device.begin("Continue");
    device.tap_pegs("A");
    device.press("Undo");
    assert!(!device.can_press("Undo"));
    (0..3).for_each(|_| device.press("Hint"));
    device.wait(1000);

    device.begin("I’m ready");
    let route = device.route();
    let action = format!("{route}{}", hint.action.trim_start_matches(|c: char| c.is_ascii_digit()));
    device.control(action, Input::Press);
    device.solve("AC AB");
    device.press("Undo");
    device.wait(1000);
    device.assert_shows("No moves left");
    device.begin("I’m ready");
    assert!(device.buttons().is_empty());

    device.take_over();
    device.assert_shows("1* | Solved | 2 | 3 | 7 | 4 | 0 | 1.0 | 1.0 | 3.0 | 0 | 0 | 2 | 3");
    device.back();
    device.open_results();
    let (trials, events) = device.export();
    assert_eq!(
        cells(&trials, "moves undos hints allow_undo allow_hint"),
        ["7,2,3,1,1", "3,1,0,1,0", "0,0,0,0,0"]
    );
    assert_eq!(
        cells(&events[5..13], "event from to aid").join(" "),
        "move,B,A,undo interrupted,,, pick,A,, put_back,A,A, move,C,A,undo \
         move,A,B,hint move,A,C,hint move,B,C,hint"
    );
}

#[test]
fn the_stop_rule_counts_trials_in_a_row_and_not_attempts() {
    let mut device = examiner();
    device.sit(
        &format!("stop_after,2\nstart,goal,move_limit,attempts\n{}", "CA,C,1,2\n".repeat(5)),
        "P1",
    );
    for step in ["AB", "AB", "AB", "AC", "AB", "AB", "AB", "AB"] {
        device.begin("I’m ready");
        device.solve(step);
        device.relaunch();
    }
    device.assert_shows("Thank you");
    device.take_over();
    device.assert_shows("Stopped after 2 failures in a row");
    let trials = device.export().0;
    assert_eq!(
        cells(&trials, "trial attempt solved").join(" "),
        "1,1,0 1,2,0 2,1,0 2,2,1 3,1,0 3,2,0 4,1,0 4,2,0"
    );
    assert!(
        cells(&trials, "interrupted stop_after sitting_end")
            .iter()
            .all(|row| row == "0,2,stop_rule")
    );
}

#[test]
fn a_preview_is_not_timed_and_its_goal_never_comes_back() {
    let mut device = in_first_trial("start,goal,preview_s\nAB,CA,3\nAB,CA,3");
    device.assert_shows("The goal. Peg A: disk 1. Peg B: empty. Peg C: disk 2.");
    device.keys("ac");
    device.wait(2999);
    device.assert_shows("The goal.");
    device.wait(1);
    device.frame();
    device.solve("AC BA");

    device.begin("I’m ready");
    device.relaunch();
    device.begin("I’m ready");
    device.wait(3000);
    device.frame();
    device.solve("AC");
    device.take_a_call();
    device.begin("Continue");
    assert!(!(device.words() + &device.pegs().concat()).contains("goal"));
    assert!(!format!("{:?}", device.frame()).contains("goal"));
    device.solve("BA");
    device.take_over();
    let (trials, events) = device.export();
    assert_eq!(
        cells(&trials, "first_move_ms interrupted preview_ms"),
        ["1000,0,3000", "1000,1,3000"]
    );
    assert_eq!(cells(&events[6..8], "t_ms event"), ["0,shown", "0,interrupted"]);
}

#[test]
fn the_count_and_the_clock_show_only_where_the_protocol_says() {
    let mut device = in_first_trial("start,goal,show_moves,show_clock\n3,C,1,sim");
    device.solve("AC AC AB");
    assert_eq!([device.stat("Moves").unwrap(), device.stat("Time").unwrap()], ["2", "0:04"]);
}

#[test]
fn only_a_long_hold_and_the_credential_lead_out() {
    let mut device = in_first_trial("start,goal,attempts\n3,C,2\n4,C,1\n5,C,1");
    device.back();
    device.open_tab(TabId::Play);
    device.hold_padlock(1900);
    device.wait(1000);
    assert!(device.view.locked && device.view.prompt.is_none());

    device.hold_padlock(2000);
    device.press("End the sitting");
    device.authenticate(false);
    device.begin("Continue");
    device.hold_padlock(2000);
    device.press("Skip this trial");
    device.authenticate(true);
    device.begin("I’m ready");
    device.solve("AB");
    device.take_over();
    assert_eq!(
        cells(&device.export().0, "trial moves total_ms outcome sitting_end"),
        ["1,0,6900,skipped,left", "2,1,4000,left,left"]
    );
    device.relaunch();
    assert!(device.is_on_game());
}

#[test]
fn any_run_of_touches_calls_and_kills_exports_figures_that_follow_from_its_events() {
    for seed in 0..6 {
        let (mut random, mut device) = (ChaCha8Rng::seed_from_u64(seed), examiner());
        device.sit(
            &format!(
                "start,goal,move_limit,time_limit_s,attempts,preview_s\n{}",
                "AB,C,6,9,2,\nABB,CBB,4,,1,1\n".repeat(20)
            ),
            "P1",
        );
        for _ in 0..500 {
            let mut point =
                || ((random.next_u32() % 360) as f32, 250.0 + (random.next_u32() % 190) as f32);
            let (from, to) = (point(), point());
            match (random.next_u32() % 40, device.buttons().first()) {
                (0, _) => device.relaunch(),
                (1, _) => device.take_a_call(),
                (_, Some(button)) => device.press(&button.label),
                (2..8, _) => drop(device.frame()),
                (8..16, _) => device.wait(700),
                (16..22, _) => device.tap(from),
                _ => device.drag(from, to),
            }
        }
        assert!(device.view.alert.is_none());
        device.take_over();
        let from_memory = device.export();
        assert!(from_memory.0.len() > 3);
        device.back();
        device.open_results();
        assert_eq!(device.export(), from_memory);
    }
}
