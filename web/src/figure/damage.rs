//! Repaints only the parts of a canvas that differ between two frames.

use hanoi_core::boundary::{Area, Mark, Outline, TraceStep};

use super::painter::{Painter, sides};
use crate::js::Outcome;

/// Past this many patches, one around them all is quicker.
const MOST_PATCHES: usize = 6;
/// Smooth edges reach into the next pixel.
const BLUR: f32 = 2.0;

/// Left, top, right and bottom.
#[derive(Clone, Copy)]
struct Patch([f32; 4]);

impl Patch {
    const EMPTY: Self = Self([f32::MAX, f32::MAX, f32::MIN, f32::MIN]);

    fn around(mark: &Mark) -> Self {
        let of = |area: &Area| Self([area.x, area.y, area.x + area.width, area.y + area.height]);
        let at = |x, y| Self([x, y, x, y]);
        let (Self([left, top, right, bottom]), overhang) = match &mark.outline {
            Outline::RoundRect { area, .. } | Outline::Oval { area } => (of(area), 0.0),
            // Only capitals are sure to fit a caption's area.
            Outline::Caption { area, size, .. } => (of(area), size / 2.0),
            Outline::Trace { steps } => {
                let reach = |step: &TraceStep| match *step {
                    TraceStep::MoveTo { x, y } | TraceStep::LineTo { x, y } => at(x, y),
                    TraceStep::CurveTo { x1, y1, x2, y2, x, y } => {
                        at(x1, y1).with(at(x2, y2)).with(at(x, y))
                    }
                    TraceStep::Close => Self::EMPTY,
                };
                (steps.iter().map(reach).fold(Self::EMPTY, Self::with), 0.0)
            }
        };
        let more = overhang + BLUR + mark.stroke.as_ref().map_or(0.0, |pen| pen.width / 2.0);
        Self([left - more, top - more, right + more, bottom + more])
    }

    fn meets(self, other: Self) -> bool {
        let (a, b) = (self.0, other.0);
        a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
    }

    /// Grown to whole pixels, so that clipping to it leaves no seam.
    fn on_pixels(self, scale: f32) -> Area {
        let [left, top, right, bottom] = self.0.map(|side| side * scale);
        let (x, y) = (left.floor(), top.floor());
        Area::new(x / scale, y / scale, (right.ceil() - x) / scale, (bottom.ceil() - y) / scale)
    }

    fn with(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}

fn between(mut old: &[Mark], new: &[Mark]) -> Vec<Patch> {
    // A mark is kept if both frames have it, in the same order among the others that are kept.
    let mut changed: Vec<&Mark> = Vec::new();
    for mark in new {
        match old.iter().position(|earlier| earlier == mark) {
            Some(place) => {
                changed.extend(&old[..place]);
                old = &old[place + 1..];
            }
            None => changed.push(mark),
        }
    }
    let mut patches: Vec<Patch> = Vec::new();
    for patch in changed.into_iter().chain(old).map(Patch::around) {
        let joined = patches.extract_if(.., |other| other.meets(patch)).fold(patch, Patch::with);
        patches.push(joined);
        if patches.len() > MOST_PATCHES {
            patches = patches.into_iter().reduce(Patch::with).into_iter().collect();
        }
    }
    patches
}

/// Turns a canvas that shows `old` into one that shows `new`.
pub fn repaint(painter: &Painter, old: &[Mark], new: &[Mark], scale: f32) -> Outcome {
    for patch in between(old, new) {
        let (brush, [x, y, width, height]) = (&painter.0, sides(patch.on_pixels(scale)));
        brush.save();
        brush.begin_path();
        brush.rect(x, y, width, height);
        brush.clip();
        brush.clear_rect(x, y, width, height);
        let painted = painter.paint(new.iter().filter(|mark| Patch::around(mark).meets(patch)));
        brush.restore();
        painted?;
    }
    Ok(())
}
