//! The game. Numbered scenarios are faults that users have reported against similar apps.

use hanoi_core::boundary::{
    Effect, Event, Finger, Handover, HapticKind, Input, TabId, TouchPhase, Wake,
};
use hanoi_puzzle::{Peg, Position};
use hanoi_tests::{Device, THREE_DISKS, tower_moves};

fn moves(device: &Device) -> String {
    device.app.game_view().stats[0].value.clone()
}

fn board(device: &Device) -> String {
    device.app.game().position().to_string()
}

#[test]
fn drags_taps_and_keys_each_win_alone_and_mixed() {
    let ways: [fn(&mut Device); 5] = [
        |device| device.drag_moves(THREE_DISKS),
        |device| device.tap_pegs(THREE_DISKS),
        |device| device.keys(THREE_DISKS),
        |device| device.keys("13 12 32 13 21 23 13"),
        |device| {
            device.drag_moves("AC");
            device.tap_pegs("A");
            device.keys("b c");
            device.tap_pegs("B AC");
            device.drag_moves("BA BC AC");
        },
    ];
    for way in ways {
        let mut device = Device::new();
        way(&mut device);
        device.assert_shows("Solved perfectly! 3 stars of 3 · 7 moves, the minimum");
        device.press("Play 4 disks");
        device.assert_shows("4 disks\nEasy\n0 Moves\n15 Minimum");
    }
}

#[test]
fn each_size_has_its_band_and_the_ends_stop() {
    let mut device = Device::speaking("pt-BR");
    device.keys("----");
    assert!(!device.app.game_view().stepper.unwrap().0.enabled);
    let mut bands = Vec::new();
    for _ in 1..=15 {
        bands.push(device.app.game_view().detail.chars().take(2).collect::<String>());
        device.keys("+");
    }
    assert_eq!(bands.join(" "), "Aq Aq Fá Fá Mé Mé Di Di Es Es Es Le Le Le Le");
    device.assert_shows("15 discos\nLenda\n0 Jogadas\n32.767 Mínimo");
    assert!(!device.app.game_view().stepper.unwrap().1.enabled);
}

#[test]
fn a_larger_disk_on_a_smaller_is_refused_by_motion_sound_and_words() {
    let mut device = Device::new();
    device.drag_moves("AC");
    device.wait(2000);
    device.effects.clear();
    device.drag_moves("AC");
    assert_eq!((moves(&device), board(&device)), ("1".into(), "AAC".into()));
    let banner = device.app.game_view().banner.unwrap();
    assert!(banner.warning && device.frame().animating);
    assert!(device.effects.contains(&Effect::Haptic { kind: HapticKind::Refuse, delay_ms: 0 }));
    assert!(
        device.effects.iter().filter(|effect| matches!(effect, Effect::Sound { .. })).count() >= 2
    );
    assert_eq!(device.take_spoken().last(), Some(&banner.text));
}

#[test]
fn undo_and_redo_walk_the_whole_history_and_a_new_move_ends_redo() {
    let mut device = Device::new();
    device.keys(THREE_DISKS);
    device.keys("uuuuuuu uu");
    assert_eq!((moves(&device), board(&device)), ("0".into(), "AAA".into()));
    device.keys("rrr");
    assert_eq!(board(&device), "ABB");
    device.keys("ba");
    assert!(!device.can_press("Redo"));
    device.send(Event::Key { character: "z".into(), command: true, shift: false });
    assert_eq!(board(&device), "ABB");
    device.send(Event::Key { character: "Z".into(), command: true, shift: true });
    assert_eq!(board(&device), "ABA");
}

#[test]
fn a_win_counts_the_extra_moves_and_remembers_help_through_undo() {
    let mut device = Device::new();
    device.keys("ab bc");
    device.keys("s");
    device.press("Undo");
    device.keys("ab cb ac ba bc ac");
    device.assert_shows("Solved! 1 star of 3 · 8 moves (minimum 7) · 0:00.00 · With 1 hint");
}

#[test]
fn auto_plays_a_shortest_way_from_wherever_the_board_is() {
    let mut device = Device::new();
    device.keys("ab ac");
    device.keys("p");
    device.slide("Speed", 0.0);
    device.wait(2600);
    assert_eq!(moves(&device), "6");
    device.wait(10_000);
    // From ACB, disks 1 and 2 take three moves to gather on B, and four more finish.
    device.assert_shows("Solved for you 0 stars of 3 · 9 moves (minimum 7)");
}

#[test]
fn top_speed_solves_fifteen_disks_in_half_a_minute() {
    let mut device = Device::with_disks(15);
    device.keys("p");
    device.slide("Speed", 1.0);
    device.wait(30_000);
    device.assert_shows("32,767 moves, the minimum");
    device.relaunch();
    assert_eq!(device.app.game().position(), Position::tower(15, Peg::C));
}

#[test]
fn a_picture_of_the_board_is_offered_to_save_share_or_edit() {
    let mut device = Device::new();
    device.keys("ac");
    device.press("Picture of the board");
    device.press("Open in an editor");
    let Some(Effect::Picture { file, how, marks, .. }) = device.effects.last() else {
        panic!("no picture")
    };
    assert!(file.path.ends_with("hanoi-AAC.png") && marks.len() > 20);
    assert_eq!((*how, &device.view.prompt), (Handover::Edit, &None));
}

#[test]
fn a_drag_asks_for_frames_but_sends_no_view() {
    let mut device = Device::new();
    let (x, y) = device.peg_point('A');
    device.touch(0, TouchPhase::Down, (x, y));
    device.touch(0, TouchPhase::Drag, (x + 30.0, y));
    for step in 2..8 {
        let reply = device.touch(0, TouchPhase::Drag, (x + 30.0 * step as f32, y));
        assert!(reply.redraw && reply.view.is_none());
    }
}

#[test]
fn changing_the_size_drops_a_lifted_disk() {
    let mut device = Device::new();
    device.tap_pegs("A");
    device.press("One disk more");
    assert_eq!((board(&device), device.app.held_peg()), ("AAAA".into(), None));
    device.tap_pegs("C");
    assert_eq!(moves(&device), "0");
}

#[test]
fn no_move_of_an_old_run_arrives_after_a_restart() {
    let mut device = Device::new();
    device.keys("p");
    device.wait(1100);
    device.press("Restart");
    device.wait(5000);
    assert_eq!(board(&device), "AAA");
    device.keys("p");
    device.wait(5000);
    device.assert_shows("7 moves, the minimum");
}

#[test]
fn pause_stops_top_speed_at_once() {
    let mut device = Device::with_disks(15);
    device.keys("p");
    device.slide("Speed", 1.0);
    device.wait(500);
    let before = board(&device);
    device.press("Pause");
    device.wait(3000);
    assert!(board(&device) == before && device.app.game().moves().len() > 500);
}

#[test]
fn moves_faster_than_their_animation_all_count() {
    let mut device = Device::with_disks(5);
    device.tap_pegs(&tower_moves(5));
    device.assert_shows("31 moves, the minimum");
}

#[test]
fn a_change_of_size_and_system_keeps_the_game() {
    let mut device = Device::new();
    device.keys("ac ab u");
    device.wait(3000);
    let before = device.app.game_view();
    device.resize(800.0, 300.0);
    device.change_system(|_| {});
    assert_eq!(device.app.game_view(), before);
}

#[test]
fn undo_brings_back_a_game_lost_to_restart_or_a_new_size() {
    for slip in ["n", "nn", "++-", "n+"] {
        let mut device = Device::with_disks(8);
        device.keys(&tower_moves(8)[..600]);
        device.wait(4000);
        let before = device.app.game_view();
        device.keys(slip);
        device.relaunch();
        device.assert_shows("Undo brings back your last game.");
        device.press("Undo");
        assert_eq!((moves(&device).as_str(), &device.app.game_view()), ("200", &before));
    }
}

#[test]
fn the_clock_counts_only_time_at_the_board() {
    let mut device = Device::new();
    device.wait(9000);
    device.keys("ac");
    device.wait(5000);
    device.send(Event::Background);
    assert_eq!(device.wake, Wake::Never);
    device.wait(600_000);
    device.change_system(|system| system.unix_ms -= 86_400_000);
    device.send(Event::Foreground);
    device.open_tab(TabId::More);
    device.wait(60_000);
    device.open_tab(TabId::Play);
    device.wait(2000);
    assert_eq!(device.stat("Time").unwrap(), "0:07");
    device.keys("ab cb ac ba bc ac");
    device.wait(5000);
    device.send(Event::Tick);
    device.assert_shows("0:07.00");
}

#[test]
fn a_wobbling_tap_is_a_tap() {
    let mut device = Device::new();
    for peg in ['A', 'C'] {
        let (x, y) = device.peg_point(peg);
        device.touch(0, TouchPhase::Down, (x, y));
        device.touch(0, TouchPhase::Drag, (x + 5.0, y - 4.0));
        device.touch(0, TouchPhase::Up, (x + 4.0, y - 4.0));
    }
    assert_eq!(board(&device), "AAC");
}

#[test]
fn a_second_finger_or_a_cancel_leaves_the_board_playable() {
    let mut device = Device::new();
    let [a, b, c] = ['A', 'B', 'C'].map(|peg| device.peg_point(peg));
    device.touch(0, TouchPhase::Down, a);
    device.touch(0, TouchPhase::Drag, b);
    device.touch(1, TouchPhase::Down, c);
    device.touch(1, TouchPhase::Up, c);
    device.touch(0, TouchPhase::Cancel, b);
    assert_eq!((board(&device), device.app.held_peg()), ("AAA".into(), None));
    device.drag_moves(THREE_DISKS);
    device.assert_shows("Solved perfectly!");
}

#[test]
fn fifteen_disks_can_be_played_at_any_size() {
    let device = Device::with_disks(15);
    for (width, height) in [(320.0, 240.0), (756.0, 640.0), (412.0, 180.0), (1280.0, 760.0)] {
        let nodes = device.app.figure_map(&device.figure(), width, height).unwrap().nodes;
        assert!(
            nodes.iter().all(|node| node.area.width >= 48.0 && node.area.height >= 48.0),
            "{width} x {height}"
        );
        assert!(
            nodes.iter().map(|node| node.area.width).sum::<f32>() >= 0.9 * width,
            "{width} x {height}"
        );
    }
}

#[test]
fn dark_mode_repaints_a_game_in_progress() {
    let mut device = Device::new();
    device.keys("ac");
    let light = device.frame();
    device.change_system(|system| system.dark = true);
    assert!(device.view.palette.dark && device.frame().still_key != light.still_key);
    assert_eq!(board(&device), "AAC");
}

#[test]
fn a_screen_reader_alone_wins_in_portuguese() {
    fn activate(device: &mut Device, pegs: &str) {
        for peg in pegs.bytes().filter(|peg| *peg != b' ') {
            let action =
                device.figure_map().nodes[usize::from(peg - b'A')].actions[0].action.clone();
            device.control(action, Input::Press);
        }
    }
    let mut device = Device::speaking("pt-BR");
    assert_eq!(device.pegs()[0], "Pino A: discos 3, 2, 1, de baixo para cima");
    activate(&mut device, "AC AC");
    let spoken = device.take_spoken();
    assert_eq!(
        spoken[..3],
        ["Segurando o disco 1, de A.", "Disco 1 de A para C.", "Segurando o disco 2, de A."]
    );
    assert_eq!(spoken[3], device.app.game_view().banner.unwrap().text);
    activate(&mut device, &THREE_DISKS[3..]);
    assert!(
        device
            .take_spoken()
            .last()
            .unwrap()
            .starts_with("Resolvido com perfeição! 3 estrelas de 3 · 7 jogadas, o mínimo")
    );
}

#[test]
fn the_screen_stays_on_only_while_the_game_solves_itself() {
    let mut device = Device::new();
    assert!(!device.view.keep_screen_on);
    device.keys("p");
    assert!(device.view.keep_screen_on);
    device.wait(5000);
    assert!(!device.view.keep_screen_on);
}

#[test]
fn an_idle_board_draws_nothing() {
    let mut device = Device::new();
    assert_eq!(device.wake, Wake::Never);
    device.keys("ac");
    device.wait(1000);
    assert!(!device.frame().animating);
    assert_eq!(device.wake, Wake::At { uptime_ms: device.now + 1000 });
    assert!(!device.send(Event::Tick).redraw);
}

#[test]
fn with_reduced_motion_a_move_is_over_and_heard_at_once() {
    let mut device = Device::new();
    device.change_system(|system| system.reduced_motion = true);
    device.keys("ac");
    assert!(device.effects.contains(&Effect::Haptic { kind: HapticKind::Settle, delay_ms: 0 }));
    device.wait(101);
    assert!(!device.frame().animating);
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_disks() {
    let mut device = Device::new();
    device.keys("AC");
    device.wait(2000);
    device.press("Pause");
    device.wait(60_000);
    device.send(Event::Background);
    device.send(Event::Foreground);
    assert!(device.wake == Wake::Never && device.figure_map().grabs.is_empty());
    assert_eq!(device.captions(), ["A", "B", "C", "Continue"]);
    device.press("Continue");
    device.wait(1000);
    assert_eq!(device.stat("Time").unwrap(), "0:03");
}

#[test]
fn a_card_that_comes_in_mid_tap_does_not_turn_it_into_a_drag() {
    let mut device = Device::new();
    let (figure, (x, _)) = (device.figure(), device.peg_point('A'));
    for (phase, height) in [(TouchPhase::Down, 500.0), (TouchPhase::Up, 440.0)] {
        let finger = Finger { id: 0, phase, x, y: height - 100.0, width: 360.0, height };
        device.send(Event::Touch { figure: figure.clone(), finger });
    }
    assert_eq!(device.app.held_peg(), Some(Peg::A));
}
