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
fn one_press_draws_the_arrow_names_the_move_and_gives_the_reason() {
    let mut device = Device::with_disks(5);
    let bare_board = device.frame().moving;
    let reason = "Disk 5 must reach C, so the 4 smaller ones must gather on B. Disk 1 goes next.";
    assert_eq!(hint(&mut device), (reason.to_owned(), "Move from A to C".to_owned()));
    assert_eq!(device.take_spoken().last().unwrap(), &format!("Move disk 1 from A to C. {reason}"));
    assert_ne!(device.frame().moving, bare_board);

    device.press("Next move");
    assert_eq!((device.app.game().moves().len(), device.app.game_view().banner), (1, None));
}

#[test]
fn the_card_stays_for_the_next_move_once_more_hints_cost_nothing() {
    let mut device = Device::with_disks(5);
    device.keys("hs hs hs h");
    (0..28).for_each(|_| device.press("Next move"));
    device.assert_shows("31 moves, the minimum");
}

#[test]
fn every_rule_set_has_a_sub_goal() {
    for (puzzle, reason) in [
        (
            "classic ABB BAA",
            "Disk 3 must reach B, and here it is quicker by way of C. Nothing is in its way.",
        ),
        ("cyclic AAA BBB", "Disk 3 must reach B, so the 2 smaller ones must gather on C."),
        (
            "cyclic AAA CCC",
            "Disk 3 must reach C by way of B, so the 2 smaller ones must gather on C.",
        ),
        ("row CBA CCC", "Disk 2 must reach C. Nothing is in its way."),
        ("row AA CC", "Disk 2 must reach C by way of B, so disk 1 must wait on C."),
        (
            "four-pegs AAAAA DDDDD",
            "Disk 5 must reach D, so the 4 smaller ones must wait on B and C.",
        ),
    ] {
        let (told, _) = hint(&mut Device::playing(puzzle));
        assert!(told.starts_with(reason), "{puzzle}: {told}");
    }
}

#[test]
fn a_whole_tower_on_the_wrong_peg_is_praised_unless_it_is_on_the_way() {
    for (puzzle, moves, praised) in
        [("classic AA CC", "AC AB CB", true), ("row AA CC", "AB BC AB CB", false)]
    {
        let mut device = Device::playing(puzzle);
        device.keys(moves);
        assert_eq!(
            device.shows("A whole tower, well done! Now take it to the flag, on C."),
            praised
        );
    }
}

#[test]
fn discovery_mode_keeps_the_minimum_out_of_the_stats_and_the_win() {
    let mut device = Device::playing("row AA CC");
    device.in_settings(|device| device.toggle("Discovery mode"));
    device.keys("p h");
    assert!(!device.can_press("Solve for me") && device.app.game().is_untouched());
    device.assert_hides("8");
    device.keys("ab bc ab cb ba bc ab bc");
    device.assert_shows("8 moves · 0:00.00");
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
