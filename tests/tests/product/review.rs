//! Review, and the map of all positions.

use std::fs;

use hanoi_core::boundary::{Mark, Outline, TabId};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};
use hanoi_tests::{Device, FIGURE_SIZE, tower_moves};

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
fn each_mistake_is_named_marked_and_can_be_tried_again() {
    let mut device = Device::new();
    device.keys(WANDERING);
    device.press("Review");
    device.assert_shows("Mistake 1 of 2 · +1 move\nMove 3 put disk 1 on the wrong peg");
    device.assert_shows("You played: Disk 1 from C to A.\nBetter: Disk 1 from C to B.");
    device.assert_shows("Do it in 7 moves to earn all three stars.\n9 Moves\n7 Minimum");
    assert_eq!(captions(&still(&mut device, 1)).iter().filter(|label| **label == "+1").count(), 2);

    device.press("A mistake at move 6, costing 1");
    device.assert_shows("Better: Disk 1 from B to A.");
    device.press("Try again from move 6");
    device.relaunch();
    device.keys("BA BC AC");
    device.assert_shows("8 moves (minimum 7) · 0:00.00 · With help");
}

#[test]
fn five_disks_built_on_the_wrong_peg_are_one_mistake() {
    let mut device = Device::with_disks(6);
    device.keys(&tower_moves(5));
    device.keys("AB");
    device.play_solution("classic BCCCCC CCCCCC", 0);
    device.press("Review");
    device.assert_shows("One mistake · +32 moves\nYour first move sent the tower to the wrong peg");
    device.assert_shows("5 disks ended up on C. Disk 6 must reach C, so the 5 smaller ones must gather on B. With an even");
    device.assert_shows("Perfect from move 33 on.");
}

#[test]
fn the_costliest_mistake_comes_first_and_each_kind_has_its_name() {
    for (puzzle, moves, shown) in [
        (
            "classic AAAA CCCC",
            "AC CB AC BC AB CB CA BA",
            "Mistake 2 of 2 · +3 moves\nMove 6 sent 2 disks to the wrong peg",
        ),
        ("classic AAA CCC", "AC CA", "+2 moves\nMove 2 took back the one before"),
        ("classic ABB CCC", "BA", "Move 1 took disk 1, when it was disk 3’s turn"),
    ] {
        let mut device = Device::playing(puzzle);
        device.keys(moves);
        device.press("Review");
        device.press("Show the review");
        device.assert_shows(shown);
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
    while device.step_jobs() {}
    device.assert_shows("Mistake 1 of 3,000 · +2 moves");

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
        device.keys("AB BA");
        device.press("Review");
        device.press("Show the review");
        assert_eq!(device.shows("The map of all positions"), mapped);
        if mapped {
            assert_eq!(
                captions(&still(&mut device, 3)),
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
    device.press("Next move");
    device.assert_shows("You are at AAC, 6 moves from the goal.");
    let apex = device.figure_map().grabs[0];
    device.tap((apex.center().0, apex.y + 10.0));
    device.assert_shows("You are at BBB, 7 moves from the goal.");
    device.choose("In a row");
    device.press("One disk more");
    device.assert_shows("You are at AAAA, 80 moves from the goal.");
    device.assert_shows("This map has 81 positions.");
}
