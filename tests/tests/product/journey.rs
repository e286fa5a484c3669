//! The journey.

use hanoi_core::boundary::Wake;
use hanoi_tests::Device;

/// Presses Hint, and makes the move that it names, until the game is won.
pub fn follow_the_hints(device: &mut Device) {
    for _ in 0..device.app.game().minimum() {
        device.keys("h");
        let told = device.app.game_view().banner.unwrap().headline;
        device.keys(&told.split_once(" from ").unwrap().1.replace(" to ", ""));
    }
    assert!(device.app.game_view().victory.unwrap().result.contains("the minimum"));
}

fn open_journey(device: &mut Device) {
    device.open_puzzles();
    device.press("Journey");
}

#[test]
fn hints_alone_solve_every_level_and_each_chapter_ends_in_a_ceremony() {
    let mut device = Device::new();
    device.open_puzzles();
    device.press("Play level 1");
    for level in 1..=60 {
        assert_eq!(device.app.game_view().name, format!("Level {level}"));
        assert_eq!(device.app.game_view().stepper, None);
        follow_the_hints(&mut device);
        device.wait(3000);
        assert_eq!(
            device.shows(if level < 60 { "Chapter complete!" } else { "Journey complete!" }),
            level % 6 == 0
        );
        device.press(if level < 60 { "Next level" } else { "Puzzles" });
    }
    device.assert_shows("Journey complete! · The summit · 60 of 60");
}

#[test]
fn a_chapter_ends_only_when_all_its_levels_are_solved_in_any_order() {
    let mut device = Device::new();
    for level in [6, 1, 2, 3, 5, 4] {
        open_journey(&mut device);
        device.press(&format!("Level {level}"));
        follow_the_hints(&mut device);
        device.wait(5000);
        assert_eq!(device.shows("Chapter complete!"), level == 4);
    }
    assert!(device.wake == Wake::Never && !device.frame().animating);
    device.relaunch();
    device.assert_shows("Chapter complete!");
}

#[test]
fn nothing_is_locked_and_stars_are_kept() {
    let mut device = Device::new();
    open_journey(&mut device);
    (0..5).for_each(|_| device.press("Next chapter"));
    device.press("Level 31");
    device.assert_shows("Sometimes it is quicker to move the largest disk twice");
    device.play_solution("classic ABB BAA", 0);
    device.relaunch();
    device.open_puzzles();
    device.assert_shows("Level 1 · First steps · 1 of 60");
    device.press("Journey");
    (0..5).for_each(|_| device.press("Next chapter"));
    device.assert_shows("The long way round · Chapter 6 of 10 · 3/18 stars");
    device.assert_shows("Level 31 · 3 stars of 3\nLevel 32\n");
}

#[test]
fn a_begun_level_goes_on_from_the_board_or_from_the_shelf() {
    let mut device = Device::new();
    for (level, moves) in [(5, 0), (5, 1), (6, 0), (5, 1)] {
        open_journey(&mut device);
        device.press(&format!("Level {level}"));
        assert_eq!(device.app.game().moves().len(), moves);
        device.keys("AC");
    }
}

#[test]
fn no_button_of_the_map_lies_over_another_or_off_it() {
    let mut device = Device::new();
    for level in 1..=6 {
        open_journey(&mut device);
        for (width, height) in
            [(320.0, 480.0), (393.0, 764.0), (712.0, 1256.0), (764.0, 369.0), (1192.0, 776.0)]
        {
            let spots = device.app.figure_map(&device.figure(), width, height).unwrap().hotspots;
            for (place, one) in spots.iter().enumerate() {
                let (area, case) =
                    (one.area, format!("{} at level {level}, {width} wide", one.label));
                assert!(area.width >= 48.0 && area.height >= 48.0, "{case}");
                assert!(
                    area.x >= 0.0 && area.right() <= width && area.bottom() <= height,
                    "{case}"
                );
                assert!(
                    spots[..place]
                        .iter()
                        .all(|other| !other.area.inset(-8.0, -8.0).contains(area.center())),
                    "{case}"
                );
            }
        }
        device.press(&format!("Play level {level}"));
        follow_the_hints(&mut device);
    }
}
