//! Short ways to make marks: an outline first, then its paint, as in `oval(area).fill(color)`.

use std::f32::consts::PI;

use super::theme::with_alpha;
use crate::boundary::{Area, Face, Ink, Mark, Outline, Pen, TextAnchor, TraceStep};

/// An x and a y.
pub type Point = (f32, f32);

/// The value that lies the fraction `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

impl Area {
    /// A negative size becomes zero.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Smaller by these margins on each side, or larger if they are negative.
    pub fn inset(self, horizontal: f32, vertical: f32) -> Self {
        Self::new(
            self.x + horizontal,
            self.y + vertical,
            self.width - 2.0 * horizontal,
            self.height - 2.0 * vertical,
        )
    }

    pub fn shifted(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }
}

fn unpainted(outline: Outline) -> Mark {
    Mark { outline, fill: None, stroke: None }
}

pub fn rect(area: Area) -> Mark {
    round_rect(area, 0.0)
}

/// The radius stops at half the shorter side, which makes a pill.
pub fn round_rect(area: Area, radius: f32) -> Mark {
    let radius = radius.min(area.width / 2.0).min(area.height / 2.0).max(0.0);
    unpainted(Outline::RoundRect { area, radius })
}

pub fn pill(area: Area) -> Mark {
    round_rect(area, f32::MAX)
}

pub fn oval(area: Area) -> Mark {
    unpainted(Outline::Oval { area })
}

pub fn circle(center: Point, radius: f32) -> Mark {
    oval(Area::around(center, 2.0 * radius, 2.0 * radius))
}

pub fn line(from: Point, to: Point) -> Mark {
    Trace::at(from).line_to(to).mark()
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> Mark {
    Trace::default().through(points).mark()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> Mark {
    Trace::default().through(points).close().mark()
}

/// All of `outer` but a rounded window. Marks cannot be clipped, so this covers what overflows.
pub fn mat(outer: Area, window: Area, radius: f32) -> Mark {
    let (left, top, right, bottom) = (window.x, window.y, window.right(), window.bottom());
    let (r, k) = (radius, radius * 0.45);
    let (outer_right, outer_bottom) = (outer.right(), outer.bottom());
    Trace::default()
        .through([
            (outer.x, outer.y),
            (outer_right, outer.y),
            (outer_right, outer_bottom),
            (outer.x, outer_bottom),
        ])
        .close()
        // The other way round, which makes it a hole.
        .move_to((left + r, top))
        .curve_to((left + k, top), (left, top + k), (left, top + r))
        .line_to((left, bottom - r))
        .curve_to((left, bottom - k), (left + k, bottom), (left + r, bottom))
        .line_to((right - r, bottom))
        .curve_to((right - k, bottom), (right, bottom - k), (right, bottom - r))
        .line_to((right, top + r))
        .curve_to((right, top + k), (right - k, top), (right - r, top))
        .close()
        .mark()
}

/// One mark for many dots: its stroke's width is their size.
pub fn dots(points: impl IntoIterator<Item = Point>) -> Mark {
    let dot = |trace: Trace, (x, y): Point| trace.through([(x, y), (x + 0.01, y)]);
    points.into_iter().fold(Trace::default(), dot).mark()
}

/// The same values from 0 to 1 each time, with no pattern that the eye finds.
pub fn scatter(count: usize) -> impl Iterator<Item = (f32, f32, f32)> {
    (1..=count)
        .map(|n| n as f32)
        .map(|n| ((n * 0.819).fract(), (n * 0.671).fract(), (n * 0.55).fract()))
}

/// A five-pointed star, upright.
pub fn star((x, y): Point, radius: f32) -> Mark {
    polygon((0..10u8).map(|corner| {
        let reach = if corner % 2 == 0 { radius } else { radius * 0.5 };
        let (sin, cos) = (f32::from(corner) * PI / 5.0).sin_cos();
        (x + reach * sin, y - reach * cos)
    }))
}

/// A triangle with its point at `tip`, facing away from `tail`.
pub fn arrowhead(tail: Point, tip: Point, length: f32) -> Mark {
    let (sin, cos) = (tip.1 - tail.1).atan2(tip.0 - tail.0).sin_cos();
    let (x, y) = (tip.0 - cos * length, tip.1 - sin * length);
    let half = length * 0.55;
    polygon([tip, (x - sin * half, y + cos * half), (x + sin * half, y - cos * half)])
}

/// One line of text. Its colour is its fill.
pub fn caption(
    area: Area,
    text: impl Into<String>,
    size: f32,
    face: Face,
    anchor: TextAnchor,
) -> Mark {
    unpainted(Outline::Caption { area, text: text.into(), size, face, anchor })
}

/// A path under construction. It may hold several separate runs.
#[derive(Debug, Clone, Default)]
pub struct Trace(Vec<TraceStep>);

impl Trace {
    pub fn at(start: Point) -> Self {
        Self::default().move_to(start)
    }

    pub fn move_to(self, (x, y): Point) -> Self {
        self.then(TraceStep::MoveTo { x, y })
    }

    pub fn line_to(self, (x, y): Point) -> Self {
        self.then(TraceStep::LineTo { x, y })
    }

    pub fn curve_to(self, (x1, y1): Point, (x2, y2): Point, (x, y): Point) -> Self {
        self.then(TraceStep::CurveTo { x1, y1, x2, y2, x, y })
    }

    /// Starts a new run, of straight lines through the points.
    pub fn through(self, points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        match points.next() {
            Some(first) => points.fold(self.move_to(first), Self::line_to),
            None => self,
        }
    }

    pub fn close(self) -> Self {
        self.then(TraceStep::Close)
    }

    pub fn mark(self) -> Mark {
        unpainted(Outline::Trace { steps: self.0 })
    }

    fn then(mut self, step: TraceStep) -> Self {
        self.0.push(step);
        self
    }
}

impl Mark {
    pub fn fill(self, color: u32) -> Self {
        Self { fill: Some(Ink::Solid { color }), ..self }
    }

    pub fn fill_linear(self, (x1, y1): Point, (x2, y2): Point, colors: &[u32]) -> Self {
        Self { fill: Some(Ink::Linear { x1, y1, x2, y2, colors: colors.to_vec() }), ..self }
    }

    /// A gradient from one height down to another.
    pub fn fill_down(self, top: f32, bottom: f32, colors: &[u32]) -> Self {
        self.fill_linear((0.0, top), (0.0, bottom), colors)
    }

    pub fn stroke(self, color: u32, width: f32) -> Self {
        self.dashed(color, width, 0.0)
    }

    pub fn dashed(self, color: u32, width: f32, dash: f32) -> Self {
        Self { stroke: Some(Pen { color, width, dash }), ..self }
    }

    /// Multiplies the opacity of every colour.
    pub fn fade(self, opacity: f32) -> Self {
        self.recolor(|color| with_alpha(color, (color >> 24) as f32 / 255.0 * opacity))
    }

    pub fn recolor(mut self, change: impl Fn(u32) -> u32) -> Self {
        let fills = match &mut self.fill {
            Some(Ink::Solid { color }) => std::slice::from_mut(color),
            Some(Ink::Linear { colors, .. }) => colors.as_mut_slice(),
            None => &mut [],
        };
        for color in fills.iter_mut().chain(self.stroke.as_mut().map(|pen| &mut pen.color)) {
            *color = change(*color);
        }
        self
    }

    pub fn shifted(self, dx: f32, dy: f32) -> Self {
        self.moved(|(x, y)| (x + dx, y + dy))
    }

    /// Moves each point of a trace and of a gradient. Any other outline keeps its size.
    pub(super) fn moved(mut self, place: impl Fn(Point) -> Point) -> Self {
        let put = |x: &mut f32, y: &mut f32| (*x, *y) = place((*x, *y));
        match &mut self.outline {
            Outline::RoundRect { area, .. }
            | Outline::Oval { area }
            | Outline::Caption { area, .. } => {
                put(&mut area.x, &mut area.y);
            }
            Outline::Trace { steps } => steps.iter_mut().for_each(|step| match step {
                TraceStep::MoveTo { x, y } | TraceStep::LineTo { x, y } => put(x, y),
                TraceStep::CurveTo { x1, y1, x2, y2, x, y } => {
                    [(x1, y1), (x2, y2), (x, y)].into_iter().for_each(|(x, y)| put(x, y));
                }
                TraceStep::Close => {}
            }),
        }
        if let Some(Ink::Linear { x1, y1, x2, y2, .. }) = &mut self.fill {
            put(x1, y1);
            put(x2, y2);
        }
        self
    }

    /// A gradient down a rectangle or an oval.
    pub fn shaded(self, colors: &[u32]) -> Self {
        match self.outline {
            Outline::RoundRect { area, .. } | Outline::Oval { area } => {
                self.fill_down(area.y, area.bottom(), colors)
            }
            _ => self,
        }
    }
}
