//! The pictures in `core/art/`, each named after its file. A picture is placed by its middle.

use super::draw::Point;
use crate::boundary::TraceStep::{Close, CurveTo, LineTo, MoveTo};
use crate::boundary::{Mark, Outline, TraceStep};

pub use generated::*;

#[allow(clippy::approx_constant, reason = "a coordinate may be 3.14")]
mod generated {
    use super::{Art, Close, CurveTo, LineTo, MoveTo, Shape};
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

/// Icons are drawn this large.
const ICON_SIZE: f32 = 24.0;

pub struct Art(&'static [Shape]);

struct Shape {
    steps: &'static [TraceStep],
    /// No colour, one, or a gradient along `axis`.
    fill: &'static [u32],
    axis: [Point; 2],
    stroke: Option<(u32, f32)>,
}

impl Art {
    pub fn at(&self, place: Point, scale: f32) -> impl Iterator<Item = Mark> + use<> {
        self.stretched(place, scale, scale)
    }

    /// A negative `across` mirrors it.
    pub fn stretched(
        &self,
        (x, y): Point,
        across: f32,
        down: f32,
    ) -> impl Iterator<Item = Mark> + use<> {
        self.placed(down, move |(dx, dy)| (x + dx * across, y + dy * down))
    }

    /// Clockwise.
    pub fn turned(
        &self,
        (x, y): Point,
        scale: f32,
        degrees: f32,
    ) -> impl Iterator<Item = Mark> + use<> {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.placed(scale, move |(dx, dy)| {
            (x + (dx * cos - dy * sin) * scale, y + (dx * sin + dy * cos) * scale)
        })
    }

    pub fn icon(&self, place: Point, size: f32, color: u32) -> impl Iterator<Item = Mark> + use<> {
        self.at(place, size / ICON_SIZE).map(move |mark| mark.recolor(|_| color))
    }

    fn placed<F: Fn(Point) -> Point>(
        &self,
        pen: f32,
        place: F,
    ) -> impl Iterator<Item = Mark> + use<F> {
        self.0.iter().map(move |Shape { steps, fill, axis, stroke }| {
            let mark = Mark {
                outline: Outline::Trace { steps: steps.to_vec() },
                fill: None,
                stroke: None,
            };
            let mark = match fill {
                [] => mark,
                [color] => mark.fill(*color),
                colors => mark.fill_linear(axis[0], axis[1], colors),
            };
            let mark = mark.moved(&place);
            match stroke {
                Some((color, width)) => mark.stroke(*color, width * pen),
                None => mark,
            }
        })
    }
}
