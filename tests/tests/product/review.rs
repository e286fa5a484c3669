//! Review, and the map of all positions.

use std::fs;

use hanoi_core::boundary::{Event, Finger, Mark, Outline, TabId, TouchPhase};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};
use hanoi_tests::{Device, FIGURE_SIZE};

/// Nine moves: the third and the sixth each waste one.
const WANDERING: &str = "AC AB CA AB AC BC CA BC AC";

fn still(device: &mut Device, figure: usize) -> Vec<Mark> {
    let (token, (width, height)) = (device.figures()[figure].clone(), FIGURE_SIZE);
    device.app.frame(&token, width, height, 0, device.now).unwrap().still.unwrap()
}

fn captions(marks: &[Mark]) -> Vec<&str> {
    marks
        .iter()
        .filter_map(|mark| {
            if let Outline::Caption { text, .. } = &mark.outline {
                Some(text.as_str())
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn each_wasted_move_is_marked_and_leads_to_the_better_one() {
    let mut device = Device::new();
    device.keys(WANDERING);
    device.press("Review");
    device.assert_shows("Tower of 3 complete!\n2 stars of 3\nDo it in 7 moves to earn all three stars.\n9 Moves\n7 Minimum");
    device.assert_shows("2 detours cost 2 extra moves.");
    device.assert_shows("Move 3\nfrom C to A\n+1\nMove 6\nfrom B to C\n+1");
    assert_eq!(captions(&still(&mut device, 1)).iter().filter(|label| **label == "+1").count(), 2);

    device.press("Move 3");
    device.assert_shows(
        "Better: disk 1 from C to B\nYou moved disk 1 from C to A, which cost 1 extra move.",
    );
    device.press("Next detour");
    device.assert_shows("Better: disk 1 from B to A");
    device.press("Play on from here");
    device.relaunch();
    device.keys("BA BC AC");
    device.assert_shows("8 moves, 1 more than the minimum of 7. Help was used.");
}

#[test]
fn a_tap_on_a_marker_opens_its_detour() {
    let mut device = Device::new();
    device.keys(WANDERING);
    device.press("Review");
    let (figure, (width, height)) = (device.figures()[1].clone(), FIGURE_SIZE);
    let map = device.app.figure_map(&figure, width, height).unwrap();
    assert_eq!(map.nodes[1].label, "A detour at move 6, costing 1");
    let (x, y) = map.grabs[1].center();
    for (slide, title) in [(60.0, "Tower of 3 complete!"), (3.0, "Move 6")] {
        for (phase, y) in
            [(TouchPhase::Down, y), (TouchPhase::Drag, y + slide), (TouchPhase::Up, y)]
        {
            device.send(Event::Touch {
                figure: figure.clone(),
                finger: Finger { id: 0, phase, x, y, width, height },
            });
        }
        assert_eq!(device.page().title, title);
    }
}

#[test]
fn a_game_of_30_000_moves_fills_in_as_it_goes_and_stays_small_on_screen() {
    let puzzle = Puzzle::tower(Variant::Classic, 15);
    let mut log = format!("hanoi game 1\n{puzzle}\nfree\ndisplaced 0\n");
    for (index, step) in Solution::new(&puzzle).moves().take(24_000).enumerate() {
        let (from, to) = (step.from, step.to);
        log += &if index % 8 == 0 {
            format!("{from}{to}\n{to}{from}\n{from}{to}\n")
        } else {
            format!("{from}{to}\n")
        };
    }
    let mut device = Device::new();
    fs::create_dir_all(device.folder("data").join("games")).unwrap();
    fs::write(device.folder("data").join("games/game-5"), log).unwrap();
    device.relaunch();
    device.hold_jobs = true;
    device.press("Review");
    device.press("Show the review");
    device.step_jobs();
    device.assert_shows("Going through the moves…");
    device.assert_shows("1–5 of 820");
    while device.step_jobs() {}
    device.assert_shows("3,000 detours cost 6,000 extra moves.");

    let chart = still(&mut device, 1);
    let costs = captions(&chart)
        .into_iter()
        .filter_map(|label| label.strip_prefix('+')?.replace(',', "").parse().ok());
    let costs: Vec<u32> = costs.collect();
    assert!(costs.len() <= 8 && costs.iter().sum::<u32>() == 6000, "{costs:?}");
    let steps =
        |mark: &Mark| if let Outline::Trace { steps } = &mark.outline { steps.len() } else { 1 };
    assert!(chart.iter().map(steps).sum::<usize>() < 3000);
}

#[test]
fn the_map_is_drawn_to_six_disks_on_three_pegs() {
    for (puzzle, mapped) in [
        ("row AAAAAA CCCCCC", true),
        ("classic AAAAAAA CCCCCCC", false),
        ("four-pegs AAA DDD", false),
    ] {
        let mut device = Device::new();
        device.start_puzzle(puzzle);
        device.keys("AB");
        device.press("Review");
        device.press("Show the review");
        assert_eq!(device.shows("The map of all positions"), mapped);
        if mapped {
            assert_eq!(
                captions(&still(&mut device, 2)),
                ["A", "B", "C", "You", "Shortest way", "Goal"]
            );
        }
    }
}

#[test]
fn the_map_lesson_follows_moves_and_touches() {
    let mut device = Device::new();
    device.open_tab(TabId::Learn);
    device.press("The map of all positions");
    device.assert_shows("You are at AAA, 7 moves from the goal.");
    device.press("Step");
    device.assert_shows("You are at AAC, 6 moves from the goal.");
    let apex = device.figure_map().grabs[0];
    device.tap((apex.center().0, apex.y + 10.0));
    device.assert_shows("You are at BBB, 7 moves from the goal.");
    device.choose("In a row");
    device.press("One disk more");
    device.assert_shows("You are at AAAA, 80 moves from the goal.");
    device.assert_shows("This map has 81 positions.");
}
