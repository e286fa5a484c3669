//! Only events change state: painting a frame does not.

use std::fs;

use hanoi_core::boundary::Event;
use hanoi_tests::{Device, FIGURE_SIZE};

use crate::assessment_results::files_in;
use crate::assessment_steps::{Steps, cells, examiner};

fn stored(device: &Device) -> Vec<Vec<u8>> {
    device.wait_for_disk();
    files_in(&device.folder("")).iter().map(|file| fs::read(file).unwrap()).collect()
}

#[test]
fn a_trial_is_timed_from_the_event_that_says_it_was_painted_and_not_from_a_frame() {
    let mut device = examiner();
    device.sit("start,goal,time_limit_s\nCA,C,5", "P1");
    device.press("I’m ready");
    let (figure, (width, height), before) = (device.figure(), FIGURE_SIZE, stored(&device));
    for _ in 0..2 {
        assert!(device.app.frame(&figure, width, height, 0, device.now).unwrap().awaited);
        device.wait(60_000);
        device.send(Event::Tick);
    }
    assert!(stored(&device) == before);

    // A shell may report it twice.
    for _ in 0..2 {
        device.send(Event::Painted { figure: figure.clone() });
        device.wait(700);
    }
    assert!(stored(&device) != before && !device.frame().awaited);
    device.keys("AC");
    device.take_over();
    assert_eq!(cells(&device.export().0, "total_ms outcome"), ["1400,solved"]);
}
