//! Two players, one device.

use hanoi_core::boundary::{Event, TouchPhase, Wake};
use hanoi_tests::{Device, THREE_DISKS};

fn set_up() -> Device {
    let mut device = Device::new();
    device.keys("AC");
    device.open_puzzles();
    device.press("Race");
    device
}

/// The middle of a racer's peg.
fn peg(device: &Device, racer: &str, peg: u8) -> (f32, f32) {
    let label = format!("{racer}. Peg {}", char::from(peg));
    device
        .figure_map()
        .nodes
        .iter()
        .find(|node| node.label.starts_with(&label))
        .unwrap()
        .area
        .center()
}

fn drag(device: &mut Device, racer: &str, moves: &str) {
    for step in moves.split(' ').map(str::as_bytes) {
        device.drag(peg(device, racer, step[0]), peg(device, racer, step[1]));
    }
}

fn moves(device: &Device) -> Vec<u32> {
    let nodes = device.figure_map().nodes.into_iter();
    nodes
        .filter_map(|node| node.label.split_once("Moves ")?.1.split(' ').next()?.parse().ok())
        .collect()
}

#[test]
fn both_drag_at_once_and_neither_can_touch_the_others_board() {
    let mut device = set_up();
    device.press("Start");
    drag(&mut device, "Turtle", "AC");
    assert_eq!(moves(&device), [0, 0]);
    device.wait(3000);

    let ways = [("Turtle", b'C'), ("Buffalo", b'B')]
        .map(|(racer, to)| (peg(&device, racer, b'A'), peg(&device, racer, to)));
    for phase in [TouchPhase::Down, TouchPhase::Drag, TouchPhase::Up] {
        for (finger, (from, to)) in (0..).zip(ways) {
            device.touch(finger, phase, if phase == TouchPhase::Down { from } else { to });
        }
    }
    assert_eq!(moves(&device), [1, 1]);
    device.drag(peg(&device, "Turtle", b'A'), peg(&device, "Buffalo", b'B'));
    assert_eq!(moves(&device), [1, 1]);
    device.keys("as jl");
    assert_eq!(moves(&device), [2, 2]);
}

#[test]
fn the_younger_one_starts_first_in_every_round_and_two_rounds_win() {
    let mut device = set_up();
    device.choose("Buffalo");
    device.press("Start");
    for (winner, way, result, onward) in [
        ("Turtle", THREE_DISKS, "Turtle wins the round!", "Next round"),
        ("Buffalo", "CA CB AB CA BC BA CA", "Buffalo wins the round!", "Next round"),
        ("Buffalo", "AB AC BC AB CA CB AB", "Buffalo wins the race!", "Race again"),
    ] {
        device.wait(3000);
        for racer in ["Turtle", "Buffalo"] {
            drag(&mut device, racer, &format!("{0}B B{0}", &way[..1]));
        }
        assert_eq!(moves(&device), [0, 2]);
        device.wait(10_000);
        drag(&mut device, winner, way);
        device.assert_shows(result);
        device.wait(3000);
        assert!(device.wake == Wake::Never && !device.frame().animating);
        device.press(onward);
    }
    device.assert_shows("Round 1 of 3");
}

#[test]
fn leaving_the_app_pauses_and_a_race_changes_no_game() {
    let mut device = set_up();
    device.press("Start");
    device.wait(5000);
    device.send(Event::Background);
    device.wait(60_000);
    device.send(Event::Foreground);
    device.keys("ad");
    assert!(!device.view.keep_screen_on && !device.captions().contains(&"2".to_owned()));
    device.press("Continue");
    assert!(moves(&device) == [0, 0] && device.captions().contains(&"0:02".to_owned()));

    device.back();
    device.press("Leave the race");
    device.assert_shows("Leave before the end?");
    device.press("Leave the race");
    assert!(device.can_press("Start") && device.app.game().moves().len() == 1);
}
