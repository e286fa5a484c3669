//! The stars of a win.

use super::art;
use super::draw::{Point, star};
use super::motion::progress;
use crate::boundary::Mark;

const POP_MS: u32 = 260;
const POP_GAP_MS: u64 = 170;
/// Until the third has popped.
pub const POPPING_MS: u32 = POP_MS + 2 * POP_GAP_MS as u32;

/// Without `unearned`, its colour, it is gold.
pub fn small(at: Point, radius: f32, unearned: Option<u32>) -> Mark {
    match unearned {
        Some(color) => star(at, radius).fill(color).stroke(color, radius * 0.2),
        None => star(at, radius * 1.1).fill(0xFFF9_C843).stroke(0xFFB0_7212, radius * 0.16),
    }
}

pub fn row((x, y): Point, radius: f32, earned: u8, unearned: u32) -> [Mark; 3] {
    [0, 1, 2].map(|place: u8| {
        let at = (x + (f32::from(place) - 1.0) * radius * 2.4, y);
        small(at, radius, (place >= earned).then_some(unearned))
    })
}

/// Three large stars in an arch, 7 radii wide. Those earned pop in, one by one, from `start`.
pub fn arch(
    (x, y): Point,
    radius: f32,
    earned: u8,
    hollow: u32,
    start: Option<u64>,
    now: u64,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (place, side) in (0..).zip([-1.0f32, 0.0, 1.0]) {
        let at = (x + side * radius * 1.95, y + side.abs() * radius * 0.4);
        let scale = radius * (1.0 - side.abs() * 0.25) / 50.0;
        let since = |start: u64| start.saturating_add(POP_GAP_MS * u64::from(place));
        let t = if place < earned {
            start.map_or(1.0, |it| progress(since(it), POP_MS, now))
        } else {
            0.0
        };
        if t < 1.0 {
            let outline = art::GOLD_STAR.turned(at, scale, side * 14.0).nth(3);
            marks.extend(outline.map(|mark| mark.fill(hollow & 0x22FF_FFFF).stroke(hollow, 2.0)));
        }
        if t > 0.0 {
            let overshoot = 1.0 + 2.7 * (t - 1.0).powi(3) + 1.7 * (t - 1.0).powi(2);
            marks.extend(art::GOLD_STAR.turned(at, scale * overshoot, side * 14.0));
        }
    }
    marks
}
