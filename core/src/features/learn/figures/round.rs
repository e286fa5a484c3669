//! The three pegs in a ring, and the smallest disk on its way round them.

use std::f32::consts::TAU;

use hanoi_puzzle::Peg;

use crate::boundary::{Area, Face, Frame, Mark, TextAnchor};
use crate::scene::draw::{Point, arrowhead, caption, circle, polyline};
use crate::scene::{Canvas, theme};

/// The disk visits the pegs in `order`, and is now on `at`. If `due`, the arrow out of there is lit.
pub fn frame(canvas: &Canvas, order: [Peg; 3], at: Peg, due: bool) -> Frame {
    canvas.frame((order, at, due), || marks(canvas, order, at, due), Vec::new(), false)
}

fn marks(canvas: &Canvas, order: [Peg; 3], at: Peg, due: bool) -> Vec<Mark> {
    let palette = &canvas.palette;
    let side = canvas.width.min(canvas.height);
    let (stop, radius) = (side * 0.135, side * 0.4);
    let center = (canvas.width / 2.0, (canvas.height - side) / 2.0 + side * 0.555);
    // A is at the lower left, B at the top and C at the lower right, as on the board.
    let turn_of = |peg: Peg| (peg.index() as f32 - 1.0) / 3.0;
    let on_ring = |turn: f32| -> Point {
        let (sin, cos) = (turn * TAU).sin_cos();
        (center.0 + radius * sin, center.1 - radius * cos)
    };
    let way = if order[1] == Peg::B { 1.0 } else { -1.0 };

    let mut marks = Vec::new();
    for peg in order {
        let along = |part: f32| on_ring(turn_of(peg) + way * part / 3.0);
        let (color, width) =
            if due && peg == at { (palette.hint, 4.0) } else { (palette.outline, 2.0) };
        let arc = (0..=12u8).map(|point| along(0.22 + 0.5 * f32::from(point) / 12.0));
        marks.push(polyline(arc).stroke(color, width));
        marks.push(arrowhead(along(0.72), along(0.81), radius * 0.19).fill(color));

        let place = along(0.0);
        let (fill, ink) = if peg == at {
            (theme::disk_color(1, palette.dark), theme::disk_ink(1))
        } else {
            (palette.tile, palette.ink)
        };
        let rim = if peg == at { (palette.ink, 2.5) } else { (palette.line, 1.0) };
        marks.push(circle(place, stop).fill(fill).stroke(rim.0, rim.1));
        let letter = Area::around(place, stop * 1.6, stop * 1.6);
        marks.push(
            caption(letter, peg.letter(), stop, Face::SerifBold, TextAnchor::Middle).fill(ink),
        );
    }
    marks
}
