//! A whole solution as bars, one a move and as tall as its disk is large: two copies of the
//! solution for one disk fewer, either side of the largest disk's only move.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};

use crate::boundary::{Area, Face, Frame, Mark, TextAnchor};
use crate::scene::draw::{caption, line, polyline, round_rect};
use crate::scene::{Canvas, theme};

/// `half` is written under each copy.
pub fn frame(canvas: &Canvas, disks: u8, half: &str) -> Frame {
    canvas.frame((disks, half), || marks(canvas, disks, half), Vec::new(), false)
}

fn marks(canvas: &Canvas, disks: u8, half: &str) -> Vec<Mark> {
    let palette = &canvas.palette;
    let text = (14.0 * canvas.font_scale).min(canvas.height / 7.0);
    let floor = canvas.height - text * 1.5 - 14.0;
    let solution = Solution::new(&Puzzle::tower(Variant::Classic, disks));
    let pitch = canvas.width / (solution.len() as f32).max(5.0);
    let middle = canvas.width / 2.0;
    let reach = pitch * solution.len() as f32 / 2.0;

    let mut marks = Vec::new();
    for (index, step) in solution.moves().enumerate() {
        let height = floor * f32::from(step.disk) / f32::from(disks.max(3));
        let slot = Area::new(middle - reach + pitch * index as f32, floor - height, pitch, height);
        let (bar, color) =
            (slot.inset(pitch * 0.1, 0.5), theme::disk_color(step.disk, palette.dark));
        let rim = theme::mix(color, palette.ink, 0.35);
        marks.push(round_rect(bar, 5.0).fill(color).stroke(rim, (pitch * 0.1).min(0.8)));
        if bar.width >= 13.0 {
            let side = (bar.width - 3.0).min(20.0);
            let place = Area::around((bar.center().0, bar.y + side / 2.0 + 4.0), side, side);
            let number = caption(
                place,
                step.disk.to_string(),
                side * 0.7,
                Face::SansBold,
                TextAnchor::Middle,
            );
            marks.push(number.fill(theme::disk_ink(step.disk)));
        }
    }

    let (top, bottom) = (floor + 5.0, floor + 11.0);
    let label = |x: f32, width: f32, words: &str| {
        let area = Area::around((x, bottom + 3.0 + text * 0.75), width, text * 1.5);
        caption(area, words, text, Face::SerifBold, TextAnchor::Middle)
    };
    marks.push(line((middle, top), (middle, bottom)).stroke(palette.primary, 2.0));
    marks.push(label(middle, text * 2.0, "1").fill(palette.primary));
    if disks > 1 {
        for side in [-1.0, 1.0] {
            let (inner, outer) =
                (middle + side * (pitch * 0.6).max(5.0), middle + side * (reach - 1.0));
            let bracket = [(inner, top), (inner, bottom), (outer, bottom), (outer, top)];
            marks.push(polyline(bracket).stroke(palette.outline, 1.5));
            marks.push(label((inner + outer) / 2.0, reach - text, half).fill(palette.ink));
        }
    }
    marks
}
