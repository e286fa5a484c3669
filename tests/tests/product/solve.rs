//! The Solve tab: set-up, playback and the list of moves.

use hanoi_core::boundary::{Effect, Event, TabId, TouchPhase, Wake};
use hanoi_tests::Device;

pub fn solving(start: &str) -> Device {
    let mut device = Device::new();
    device.open_tab(TabId::Solve);
    device.press("More options");
    device.type_into("Start position", start);
    device
}

fn next_move(device: &Device) -> String {
    device.rows().into_iter().find(|row| row.lit).expect("a lit row").title
}

#[test]
fn a_typed_puzzle_gets_its_shortest_solution() {
    for (rules, start, goal, moves) in [
        ("Classic", "3", "C", "7"),
        ("Classic", "abb", "BAA", "5"),
        ("Classic", "19", "", "524,287"),
        // A005666, A024023 and A007664 in the OEIS.
        ("Cyclic", "4", "C", "59"),
        ("In a row", "4", "C", "80"),
        ("Four pegs", "15", "D", "129"),
    ] {
        let mut device = solving(start);
        device.choose(rules);
        device.type_into("Goal position", goal);
        device.assert_shows(&format!("Shortest solution: {moves} moves"));
    }
}

#[test]
fn a_mistyped_position_is_explained_and_changes_nothing() {
    let mut device = solving("3");
    for (start, reason) in [("AXB", "“X” is not a peg"), ("65", "1 to 64"), ("AD", "no peg D")]
    {
        device.type_into("Start position", start);
        device.assert_shows(reason);
        device.assert_shows("Shortest solution: 7 moves");
    }
    device.type_into("Start position", "AA");
    device.type_into("Goal position", "ABC");
    device.assert_shows("they have 2 and 3");
    device.type_into("Start position", "ABC");
    device.assert_shows("Already at the goal");
    assert!(!device.can_press("Play") && !device.can_press("Export the list"));
}

#[test]
fn what_four_pegs_cannot_solve_exactly_is_refused() {
    let mut device = solving("ABB");
    device.type_into("Goal position", "BAA");
    device.choose("Four pegs");
    device.assert_shows("the goal must be a single tower");
    assert_eq!(device.pegs().len(), 3);

    let mut device = solving("ABCABCABCABCABC");
    device.choose("Four pegs");
    device.press("One disk more");
    device.assert_shows("the start must be a single tower");
    device.assert_shows("15 disks");
}

#[test]
fn a_search_that_is_overtaken_never_arrives() {
    let mut device = solving("ABC");
    device.hold_jobs = true;
    device.choose("Four pegs");
    device.type_into("Start position", "2");
    while device.step_jobs() {}
    device.assert_shows("Shortest solution: 3 moves");
}

#[test]
fn any_disk_can_be_set_down_anywhere() {
    for arrange in [Device::drag_moves, Device::tap_pegs, Device::keys] {
        let mut device = solving("3");
        // The second goes under the first.
        arrange(&mut device, "AB AB");
        assert_eq!(device.pegs()[1], "Peg B: disks 2, 1, from the bottom up");
        device.assert_shows("ABB");
        device.assert_shows("Shortest solution: 4 moves");
    }
}

#[test]
fn a_goal_is_set_up_by_touch() {
    let mut device = solving("ABB");
    device.choose("Other");
    device.drag_moves("CA CA");
    device.press("Cancel");
    device.assert_shows("Shortest solution: 4 moves");
    device.choose("Other");
    device.drag_moves("CA CA CB");
    device.press("Use this goal");
    device.assert_shows("BAA");
    device.assert_shows("Shortest solution: 5 moves");
}

#[test]
fn a_shuffle_always_leaves_something_to_solve() {
    let mut device = solving("1");
    for _ in 0..20 {
        let before = device.pegs();
        device.press("Shuffle");
        assert_ne!(device.pegs(), before);
        device.assert_shows("Shortest solution: 1 move");
    }
}

#[test]
fn playback_steps_both_ways_scrubs_and_ends_idle() {
    let mut device = solving("3");
    device.press("One move forward");
    device.press("One move forward");
    device.press("One move back");
    assert_eq!(next_move(&device), "Move disk 2 from A to B");
    device.slide("Moves made", 3.0 / 7.0);
    assert_eq!(next_move(&device), "Move disk 3 from A to C");
    device.press("Play");
    assert!(device.view.keep_screen_on);
    device.wait(5000);
    device.assert_shows("7 of 7");
    assert!(device.pegs()[2].contains("3, 2, 1"));
    assert!(device.wake == Wake::Never && !device.view.keep_screen_on && !device.frame().animating);
    device.press("Play");
    device.assert_shows("1 of 7");
}

#[test]
fn playback_at_top_speed_stops_for_whatever_interrupts_it() {
    let interruptions: [fn(&mut Device); 4] = [
        |device| device.press("Pause"),
        |device| device.press("One disk fewer"),
        |device| drop(device.touch(0, TouchPhase::Down, device.peg_point('A'))),
        |device| drop([Event::Background, Event::Foreground].map(|event| device.send(event))),
    ];
    for interrupt in interruptions {
        let mut device = solving("15");
        device.press("Play");
        device.slide("Speed", 1.0);
        device.wait(1000);
        device.assert_shows("Moves made\n1,0");
        interrupt(&mut device);
        assert_eq!(device.wake, Wake::Never);
    }
}

#[test]
fn the_list_is_a_window_whose_rows_move_the_board() {
    let mut device = solving("4");
    device.press("Later");
    assert_eq!(device.rows()[0].lead, "11");
    assert!(!device.can_press("Later"));
    device.press("Move disk 3 from B to C");
    device.assert_shows("11 of 15");
    assert_eq!(device.pegs()[1], "Peg B: disk 3");
}

#[test]
fn the_list_reaches_any_move_of_64_disks() {
    let mut device = solving("64");
    device.assert_shows("18,446,744,073,709,551,615 moves in the shortest solution");
    for number in ["1000000000000000000", "1.000.000.000.000.000.000", " 1 000 000 000 000 000 000"]
    {
        device.slide("Moves made", 1.0);
        assert_eq!(device.stat("made so far").unwrap(), "18,446,744,073,709,551,615");
        device.type_into("Go to move", number);
        // Move k takes the disk after the number of times that 2 divides k.
        assert!(next_move(&device).starts_with("Move disk 19 "));
    }
    for wrong in ["0", "1.5", "-3", "1e3", "18446744073709551616", &"9".repeat(99)] {
        device.type_into("Go to move", wrong);
        device.assert_shows("Type a whole number from 1 to");
    }
    assert!(device.figure_map().grabs.is_empty());
    assert!(!device.can_press("Play from here"));
}

#[test]
fn a_position_goes_to_the_game_and_back() {
    let mut device = solving("3");
    device.slide("Moves made", 4.0 / 7.0);
    device.press("Play from here");
    assert_eq!(device.stat("Minimum").unwrap(), "3");
    device.tap_pegs("BA");
    device.open_tab(TabId::Solve);
    device.press("Use my game");
    device.assert_shows("Shortest solution: 2 moves");
    device.assert_shows("counts as help");
    device.open_tab(TabId::Play);
    device.tap_pegs("BC AC");
    device.assert_shows("With help");
}

#[test]
fn the_picture_is_of_the_board_in_view() {
    let mut device = solving("3");
    device.press("One move forward");
    device.press("Picture of the board");
    device.press("Share");
    let is_it = |effect: &Effect| matches!(effect, Effect::Picture { file, .. } if file.path.ends_with("hanoi-AAC.png"));
    assert!(device.effects.iter().any(is_it));
}

#[test]
fn looking_at_the_games_solution_does_not_run_its_clock() {
    let mut device = Device::new();
    device.keys("AC");
    device.wait(2000);
    device.open_tab(TabId::Solve);
    device.press("Use my game");
    device.wait(600_000);
    device.open_tab(TabId::Play);
    assert_eq!(device.stat("Time").unwrap(), "0:02");
}
