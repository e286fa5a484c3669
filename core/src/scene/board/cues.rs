//! The signs around the disks. Each has a shape of its own, so that none depends on colour.

use std::f32::consts::PI;

use hanoi_puzzle::{Move, Peg};

use super::layout::Layout;
use crate::boundary::{Area, Mark, Palette};
use crate::scene::disk::silhouette;
use crate::scene::draw::{Trace, arrowhead, circle, star};
use crate::scene::motion::{ease_out, progress};
use crate::scene::theme::{WHITE, disk_color, with_alpha};

const GLEAM_MS: u32 = 450;
const SPARKS_AFTER_MS: u32 = 300;
const SPARKS_MS: u32 = 900;
pub const CELEBRATION_MS: u32 = SPARKS_AFTER_MS + SPARKS_MS;
const SPARKS: u8 = 14;

/// An arch around the peg that the hand is over.
pub fn arch(peg: Peg, layout: &Layout, palette: &Palette) -> Mark {
    let (x, half) = (layout.peg_x(peg), layout.pitch * 0.495);
    let top = (layout.tip() - layout.disk_height * 1.1 - 14.0).max(layout.ceiling);
    let (left, right, radius) = (x - half, x + half, (half * 0.45).min(28.0));
    let handle = radius * 0.45;
    let trace = Trace::at((left, layout.floor))
        .line_to((left, top + radius))
        .curve_to((left, top + handle), (left + handle, top), (left + radius, top))
        .line_to((right - radius, top))
        .curve_to((right - handle, top), (right, top + handle), (right, top + radius))
        .line_to((right, layout.floor));
    let (glow, edge) = match palette.dark {
        true => (with_alpha(0xFAE5AE, 0.09), palette.star),
        false => (with_alpha(0xFFFBF3, 0.6), 0xFFC2_8A1E),
    };
    trace.mark().fill(glow).stroke(with_alpha(edge, 0.5), 1.2)
}

/// The place where a disk would land.
pub fn ghost(area: Area, tint: u32, edge: u32) -> Mark {
    let pen = (area.height * 0.12).min(1.8);
    silhouette(area.inset(pen / 2.0, pen / 2.0)).fill(with_alpha(tint, 0.2)).dashed(edge, pen, 5.0)
}

pub fn crossed_ghost(area: Area, palette: &Palette) -> [Mark; 3] {
    let ((x, y), radius) = (area.center(), (area.height * 0.38).clamp(9.0, 16.0));
    let arm = radius * 0.38;
    let cross = Trace::default()
        .through([(x - arm, y - arm), (x + arm, y + arm)])
        .through([(x - arm, y + arm), (x + arm, y - arm)]);
    [
        ghost(area, palette.primary, palette.primary),
        circle((x, y), radius).fill(palette.primary),
        cross.mark().stroke(palette.on_primary, radius * 0.2),
    ]
}

pub fn ring(area: Area, palette: &Palette) -> Mark {
    let pen = (area.height * 0.09).clamp(1.2, 3.0);
    silhouette(area.inset(-pen * 0.6, -pen * 0.6)).stroke(palette.hint, pen)
}

/// From the disk at `from` to its ghost at `to`, over any peg between them.
pub fn arrow(step: Move, from: Area, to: Area, layout: &Layout, palette: &Palette) -> [Mark; 2] {
    let pen = (layout.pitch * 0.038).clamp(2.0, 5.5);
    let head = pen * 3.4;
    let aside =
        (layout.peg_width / 2.0 + head * 0.75) * if step.to > step.from { 1.0 } else { -1.0 };
    let start = (from.center().0 + aside, from.y - pen * 2.2);
    let tip = (to.center().0 - aside, to.y - pen * 1.4);
    let neck = tip.1 - head * 0.9;
    let (half, legs_end) = ((tip.0 - start.0) / 2.0, start.1.min(neck));
    let apex = match step.from.index().abs_diff(step.to.index()) {
        ..=1 => legs_end - half.abs() * 1.35,
        _ => (layout.tip() - layout.pitch * 0.2).min(legs_end - layout.pitch * 0.25),
    };
    let apex = apex.max(layout.ceiling).min(legs_end);
    let shoulder = legs_end.min(apex + half.abs().min(layout.pitch * 0.6));
    let (middle, bend) = (start.0 + half, shoulder - (shoulder - apex) * 0.55);
    let path = Trace::at(start)
        .line_to((start.0, shoulder))
        .curve_to((start.0, bend), (middle - half * 0.55, apex), (middle, apex))
        .curve_to((middle + half * 0.55, apex), (tip.0, bend), (tip.0, shoulder))
        .line_to((tip.0, neck));
    [path.mark().stroke(palette.hint, pen), arrowhead((tip.0, neck), tip, head).fill(palette.hint)]
}

/// How much white the climbing gleam adds to a disk, whose `rank` is 1 for the largest.
pub fn gleam(rank: f32, start: u64, now: u64) -> f32 {
    let crest = progress(start, GLEAM_MS, now) * 1.8 - 0.4;
    0.6 * (1.0 - (1.0 - rank - crest).abs() / 0.4).max(0.0)
}

/// Stars that burst from the top of the finished tower and drift down.
pub fn sparks(summit: Area, layout: &Layout, start: u64, now: u64) -> impl Iterator<Item = Mark> {
    let t = progress(start.saturating_add(SPARKS_AFTER_MS.into()), SPARKS_MS, now);
    let (reach, x, y) = ((layout.base.width * 0.4).min(200.0), summit.center().0, summit.y);
    // They lean towards the middle, where there is sky to fall through.
    let lean = (layout.base.center().0 - x) / layout.base.width;
    (0..SPARKS).filter(move |_| t > 0.0 && t < 1.0).map(move |spark| {
        let angle = (f32::from(spark) / f32::from(SPARKS - 1) - 0.5) * PI * 0.7 + lean * 1.3;
        // Stepping by the golden ratio scatters them without a pattern.
        let vigour = (f32::from(spark) * 0.618).fract();
        let flown = reach * (0.6 + 0.8 * vigour) * ease_out(t);
        let place = (x + angle.sin() * flown * 0.9, y - angle.cos() * flown + reach * 0.45 * t * t);
        let radius = reach * (0.04 + 0.04 * vigour) * (t * 6.0).min(1.0);
        let spark = star(place, radius).fill(disk_color(spark % 5 + 1, false));
        spark.stroke(with_alpha(WHITE, 0.7), 1.0).fade(((1.0 - t) * 3.0).min(1.0))
    })
}
