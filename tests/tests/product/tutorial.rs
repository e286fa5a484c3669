//! The first minute, which needs no reading.

use hanoi_core::boundary::{Outline, TraceStep, Wake};
use hanoi_core::shell::Origin;
use hanoi_tests::Device;

/// The ends of the dotted trail, if one is drawn.
fn trail(device: &mut Device) -> Option<((f32, f32), (f32, f32))> {
    let jade = device.view.palette.hint;
    let mut marks = device.frame().moving.into_iter();
    let dots = marks
        .find(|mark| mark.fill.is_none() && mark.stroke.is_some_and(|pen| pen.color == jade))?;
    let Outline::Trace { steps } = dots.outline else { return None };
    let [TraceStep::MoveTo { x, y }, .., TraceStep::LineTo { x: right, y: low }] = steps[..] else {
        return None;
    };
    Some(((x, y), (right, low)))
}

#[test]
fn following_the_trail_wins_three_levels_with_no_word_on_screen() {
    for reduced_motion in [false, true] {
        let mut device = Device::fresh("en");
        device.change_system(|system| system.reduced_motion = reduced_motion);
        let mut refusals = 0;
        for level in 0..3 {
            assert_eq!(device.app.game().origin(), Origin::Level(level));
            while !device.app.game().is_won() {
                device.wait(2100);
                // The refused move has no trail.
                if trail(&mut device).is_none() {
                    refusals += 1;
                    device.wait(2200);
                }
                let (from, to) = trail(&mut device).unwrap();
                device.drag(from, to);
                assert!(device.buttons().is_empty() && device.stat("Minimum").is_none());
                assert!(device.captions().iter().all(|text| text.len() == 1 || text == "Skip"));
            }
            assert_eq!(device.app.game().stars(), 3);
            device.press("Next level");
        }
        assert_eq!(refusals, 1);
        device.assert_shows("Level 4\nFirst steps\n0 Moves\n4 Minimum\n0:00 Time");
    }
}

#[test]
fn the_hand_rests_after_a_few_rounds_and_comes_back_after_a_touch() {
    let mut device = Device::fresh("en");
    for _ in 0..2 {
        device.wait(2100);
        assert!(device.frame().animating);
        device.wait(6600);
        assert!(
            !device.frame().animating && device.wake == Wake::Never && trail(&mut device).is_some()
        );
        device.tap_pegs("B");
    }
    device.assert_shows("Move disk 1 from A to C.");
}

#[test]
fn one_tap_skips_it_for_good() {
    let mut device = Device::fresh("en");
    device.press("Skip");
    device.assert_shows("3 disks\nEasy\n0 Moves\n7 Minimum\n0:00 Time");
    device.relaunch();
    device.open_puzzles();
    device.press("Play level 1");
    device.wait(5000);
    assert!(trail(&mut device).is_none() && device.can_press("Hint"));
}
