//! The coach.

use hanoi_core::boundary::Effect;
use hanoi_core::testing::Sound;
use hanoi_tests::Device;

fn hint(device: &mut Device) -> (String, String) {
    device.keys("h");
    let banner = device.app.game_view().banner.unwrap();
    (banner.text, banner.headline)
}

#[test]
fn a_hint_gives_the_sub_goal_then_the_chain_then_an_arrow() {
    let mut device = Device::with_disks(5);
    let bare_board = device.frame().moving;
    let sub_goal = "Disk 5 must reach C, so the 4 smaller ones must gather on B.";
    assert_eq!(
        hint(&mut device),
        (format!("{sub_goal} Press Hint again for more."), String::new())
    );

    let (chain, now) = hint(&mut device);
    assert_eq!(
        chain.replace('\u{a0}', " "),
        "Each disk waits for the next: 5 to C, 4 to B, 3 to C, 2 to B, 1 to C."
    );
    assert_eq!(now, "Now move disk 1 from A to C");
    assert_eq!(device.frame().moving, bare_board);

    assert_eq!(hint(&mut device), (sub_goal.to_owned(), now));
    device.wait(1000);
    assert_ne!(device.frame().moving, bare_board);

    device.keys("ac");
    assert_eq!(device.app.game_view().banner, None);
    device.relaunch();
    assert!(device.app.game().was_helped());
}

#[test]
fn a_hint_explains_a_detour() {
    let mut device = Device::playing("classic ABB BAA");
    assert!(hint(&mut device).0.starts_with(
        "Disk 3 must reach B, and here it is quicker by way of C. Nothing is in its way."
    ));
    assert_eq!(hint(&mut device).1, "Now move disk 3 from A to C");
}

#[test]
fn other_rules_give_the_move_and_the_moves_left() {
    for (puzzle, left) in
        [("cyclic AAA CCC", 21), ("row AAA CCC", 26), ("four-pegs AAAAA DDDDD", 13)]
    {
        let (reason, now) = hint(&mut Device::playing(puzzle));
        assert_eq!(reason, format!("The goal is {left} moves away."));
        assert!(now.starts_with("Now move disk 1 from A to "));
    }
}

#[test]
fn discovery_mode_keeps_the_minimum_out_of_the_stats_hints_and_win() {
    let mut device = Device::playing("row AA CC");
    device.in_settings(|device| device.toggle("Discovery mode"));
    device.keys("p h");
    assert!(!device.can_press("Auto") && device.app.game().is_untouched());
    device.assert_hides("8");
    device.keys("ab bc ab cb ba bc ab bc");
    device.assert_shows("You took 8 moves.");
    assert!(!device.words().to_lowercase().contains("minimum") && !device.shows("perfectly"));
    assert_eq!(device.app.game_view().victory.unwrap().stars, None);
}

#[test]
fn the_quiet_signal_is_off_at_first_and_marks_only_wasted_moves() {
    let signalled = |device: &mut Device, keys| {
        device.effects.clear();
        device.keys(keys);
        let heard = device.effects.iter().any(|effect| matches!(effect, Effect::Sound { index, .. } if *index == Sound::Stray.index()));
        assert_eq!(heard, device.shows("left the shortest path"));
        heard
    };
    let mut device = Device::new();
    assert!(!signalled(&mut device, "ab"));
    device.in_settings(|device| device.toggle("Signal wasted moves"));
    assert!(!signalled(&mut device, "bc"));
    assert!(signalled(&mut device, "cb"));
}

#[test]
fn on_a_low_board_the_last_hint_leaves_room_for_its_arrow() {
    let mut device = Device::new();
    device.resize(320.0, 568.0);
    device.keys("hh");
    assert_eq!(hint(&mut device), ("Now move disk 1 from A to C".to_owned(), String::new()));
}
