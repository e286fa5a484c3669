//! Disks and goals can be read, and nothing covers them.

use hanoi_core::boundary::{Area, Ink, Mark, Outline};
use hanoi_tests::{Device, tower_moves};

/// What a 320 dp phone leaves to its board, with a card over it and without, and a tall phone.
const BOARDS: [(f32, f32); 3] = [(320.0, 220.0), (320.0, 300.0), (393.0, 580.0)];

fn captions(marks: &[Mark]) -> Vec<(&str, f32, Area)> {
    let caption = |mark| match mark {
        &Mark { outline: Outline::Caption { ref text, size, area, .. }, .. } => {
            Some((text.as_str(), size, area))
        }
        _ => None,
    };
    marks.iter().filter_map(caption).collect()
}

#[test]
fn each_pegs_top_disk_is_as_large_as_the_users_text() {
    for ((width, height), font) in BOARDS.into_iter().flat_map(|size| [(size, 1.0), (size, 2.0)]) {
        let mut device = Device::playing("classic AAAAAAAAAAAAABC CCCCCCCCCCCCCCC");
        device.change_system(|system| system.font_scale = font);
        let marks =
            device.app.frame(&device.figure(), width, height, 0, device.now).unwrap().moving;
        for top in ["1", "2", "3"] {
            let readable =
                |&(text, size, _): &(&str, f32, Area)| text == top && size >= 12.0 * font;
            assert!(captions(&marks).iter().any(readable), "disk {top} at {height}, font {font}");
        }
    }
}

#[test]
fn a_goal_picture_is_numbered_and_stands_clear_of_the_disks() {
    let device = Device::playing("classic ACBCC BBBCB");
    for (width, height) in &BOARDS[1..] {
        let frame = device.app.frame(&device.figure(), *width, *height, 0, device.now).unwrap();
        let still = frame.still.unwrap();
        let highest_disk = captions(&frame.moving).iter().map(|it| it.2.y).fold(f32::MAX, f32::min);
        for disk in ["1", "2", "3", "4", "5"] {
            let (_, size, area) = captions(&still).into_iter().find(|it| it.0 == disk).unwrap();
            assert!(size >= 12.0 && area.bottom() < highest_disk, "disk {disk} at {height}");
        }
    }
}

#[test]
fn a_win_is_written_above_the_tower_and_its_flag() {
    for disks in [1, 3, 8] {
        let mut device = Device::with_disks(disks);
        device.keys(&tower_moves(disks));
        device.wait(5000);
        for (width, height) in [(320.0, 360.0), (393.0, 640.0), (852.0, 320.0)] {
            let frame = device.app.frame(&device.figure(), width, height, 0, device.now).unwrap();
            let (_, _, result) =
                captions(&frame.moving).into_iter().find(|it| it.0.contains("minimum")).unwrap();
            // The knob on the flag's pole is the highest part of a board.
            let gold = Some(Ink::Solid { color: device.view.palette.star });
            let knob = frame.still.unwrap().into_iter().find_map(|mark| match mark.outline {
                Outline::Oval { area } if mark.fill == gold => Some(area),
                _ => None,
            });
            assert!(
                result.bottom() <= knob.unwrap().y && !frame.animating,
                "{disks} disks at {width}"
            );
        }
    }
}
