//! Results that are left open lock by themselves.

use hanoi_core::boundary::{Effect, Event, Input};

use crate::assessment_results::with_sittings;
use crate::assessment_steps::Steps;

const FIVE_MINUTES: u64 = 5 * 60_000;

#[test]
fn each_page_of_results_locks_five_minutes_after_its_last_use() {
    for way in [&["Semicolon"][..], &["SECRET"], &["SECRET", "Trial 1", "Pause"]] {
        let mut device = with_sittings(&["SECRET"]);
        device.open_results();
        for label in way {
            device.wait(if *label == "Pause" { 0 } else { FIVE_MINUTES - 1 });
            if *label == "Semicolon" { device.choose(label) } else { device.press(label) }
        }
        device.wait(FIVE_MINUTES - 1);
        assert!(!device.can_press("Unlock"), "{way:?}");
        device.wait(1);
        for &route in device.stack() {
            assert!(!format!("{:?}", device.app.page(route)).contains("SECRET"), "{way:?}");
        }
        device.press("Unlock");
        device.authenticate(true);
        device.wait(FIVE_MINUTES - 1);
        assert!(!device.can_press("Unlock"), "{way:?}");
    }
}

#[test]
fn after_a_picker_that_failed_any_pause_locks_the_results() {
    for way in ["Save", "Share"] {
        let mut device = with_sittings(&["SECRET"]);
        device.open_results();
        device.press(way);
        let Some(Effect::HandOver { reply, .. }) = device.effects.pop() else { panic!() };
        device.send(Event::EffectFailed { cause: "no app can do that".into() });
        device.control(reply, Input::Flag { on: false });
        device.assert_shows("SECRET");
        device.send(Event::Background);
        device.wait(1000);
        device.send(Event::Foreground);
        device.assert_hides("SECRET");
    }
}
