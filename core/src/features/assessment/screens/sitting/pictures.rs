//! The pictures above the participant's pages, for those who read slowly or not at all.

use hanoi_puzzle::Disk;

use super::pages::Rest;
use crate::boundary::{Area, Frame, Mark};
use crate::features::assessment::model::Outcome;
use crate::scene::disk::DiskLook;
use crate::scene::draw::{Point, Trace, circle, pill};
use crate::scene::theme::wood;
use crate::scene::{Canvas, disk};

/// A sign as strokes, in units of its radius.
type Strokes = &'static [&'static [Point]];

const TICK: Strokes = &[&[(-0.42, 0.02), (-0.12, 0.32), (0.42, -0.28)]];
const CROSS: Strokes = &[&[(-0.32, -0.32), (0.32, 0.32)], &[(0.32, -0.32), (-0.32, 0.32)]];
const PAUSE: Strokes = &[&[(-0.2, -0.34), (-0.2, 0.34)], &[(0.2, -0.34), (0.2, 0.34)]];
const ONWARD: Strokes = &[&[(-0.4, 0.0), (0.4, 0.0)], &[(0.08, -0.32), (0.4, 0.0), (0.08, 0.32)]];

pub fn frame(rest: Rest, canvas: &Canvas) -> Frame {
    let (center, radius, palette) = (canvas.area().center(), canvas.height * 0.44, canvas.palette);
    let still = || match rest {
        Rest::Instructions => size_rule(canvas),
        Rest::Paused | Rest::CannotRecord | Rest::PracticeFailed => {
            sign(PAUSE, center, radius, palette.tile, palette.muted)
        }
        // The same after any ending, so that it does not tell a stop rule from a finish.
        Rest::After(Outcome::Solved) | Rest::Over => {
            sign(TICK, center, radius, palette.gold, palette.on_gold)
        }
        Rest::After(_) => sign(ONWARD, center, radius, palette.tile, palette.muted),
    };
    canvas.frame(rest, still, Vec::new(), false)
}

/// Small on large with a tick, beside large on small with a cross.
fn size_rule(canvas: &Canvas) -> Vec<Mark> {
    let (palette, middle) = (canvas.palette, canvas.width / 2.0);
    let unit = (canvas.height / 6.4).min(canvas.width / 11.0);
    let floor = canvas.height / 2.0 + unit * 2.5;
    let mut marks = Vec::new();
    for (x, stack, strokes, color) in [
        (middle - unit * 2.6, [2, 1], TICK, palette.hint),
        (middle + unit * 2.6, [1, 2], CROSS, palette.primary),
    ] {
        let (peg, base) = (
            Area::new(x - unit * 0.16, floor - unit * 3.1, unit * 0.32, unit * 3.3),
            Area::new(x - unit * 2.1, floor, unit * 4.2, unit * 0.4),
        );
        marks.extend(
            [peg, base].map(|part| pill(part).fill_down(part.y, part.bottom(), &wood(&palette))),
        );
        let look = |(disk, level): (Disk, f32)| DiskLook {
            disk,
            area: Area::around(
                (x, floor - unit * level),
                unit * (0.4 + 1.6 * f32::from(disk)),
                unit,
            ),
            color: canvas.disk_color(disk),
        };
        disk::paint(stack.into_iter().zip([0.5, 1.5]).map(look), canvas, &mut marks);
        marks.extend(sign(strokes, (x, floor - unit * 4.2), unit * 0.75, color, palette.paper));
    }
    marks
}

fn sign(strokes: Strokes, (x, y): Point, radius: f32, ground: u32, ink: u32) -> Vec<Mark> {
    let place = |&(across, down): &Point| (x + across * radius, y + down * radius);
    let trace = strokes
        .iter()
        .fold(Trace::default(), |trace, stroke| trace.through(stroke.iter().map(place)));
    vec![circle((x, y), radius).fill(ground), trace.mark().stroke(ink, radius * 0.16)]
}
