//! A winding line, for roads and trails.

use super::draw::{Point, Trace, lerp};

/// The straight pieces that stand for each curve when it is measured.
const PIECES: u8 = 12;

/// A smooth line through some points.
pub struct Path(Vec<[Point; 4]>);

impl Path {
    pub fn through(points: &[Point]) -> Self {
        let at = |index: usize| points[index.min(points.len() - 1)];
        let handle = |from: Point, before: Point, after: Point| {
            (from.0 + (after.0 - before.0) / 5.0, from.1 + (after.1 - before.1) / 5.0)
        };
        let curve = |index: usize| {
            let [before, from, to, after] =
                [index.saturating_sub(2), index - 1, index, index + 1].map(at);
            [from, handle(from, before, to), handle(to, after, from), to]
        };
        Self((1..points.len()).map(curve).collect())
    }

    /// The part from one of its points to a later one.
    pub fn part(&self, from: usize, to: usize) -> Self {
        Self(self.0.iter().take(to).skip(from).copied().collect())
    }

    pub fn trace(&self) -> Trace {
        let start = self.0.first().map_or_else(Trace::default, |curve| Trace::at(curve[0]));
        self.0.iter().fold(start, |trace, &[_, one, other, to]| trace.curve_to(one, other, to))
    }

    /// Points at about this distance from each other.
    pub fn every(&self, gap: f32) -> Vec<Point> {
        let length = self.measured().last().map_or(0.0, |&(length, _)| length);
        self.evenly(((length / gap.max(1.0)) as usize).min(200) + 1)
    }

    /// This many points, evenly spaced from one end to the other.
    pub fn evenly(&self, count: usize) -> Vec<Point> {
        let line = self.measured();
        let Some(&(length, _)) = line.last() else { return Vec::new() };
        let point = |index: usize| {
            let wanted = length * index as f32 / (count.max(2) - 1) as f32;
            let next =
                line.partition_point(|&(so_far, _)| so_far < wanted).clamp(1, line.len() - 1);
            let ((start, from), (end, to)) = (line[next - 1], line[next]);
            between(from, to, (wanted - start) / (end - start).max(0.001))
        };
        (0..count).map(point).collect()
    }

    /// Points close together, each after its distance from the start.
    fn measured(&self) -> Vec<(f32, Point)> {
        let points = self.0.iter().flat_map(|&[a, b, c, d]| {
            (0..=PIECES).map(move |piece| {
                let step = |from, to| between(from, to, f32::from(piece) / f32::from(PIECES));
                let middle = step(b, c);
                step(step(step(a, b), middle), step(middle, step(c, d)))
            })
        });
        let mut last: Option<(f32, Point)> = None;
        let measure = |to: Point| {
            let length =
                last.map_or(0.0, |(so_far, from)| so_far + (to.0 - from.0).hypot(to.1 - from.1));
            *last.insert((length, to))
        };
        points.map(measure).collect()
    }
}

fn between(from: Point, to: Point, t: f32) -> Point {
    (lerp(from.0, to.0, t), lerp(from.1, to.1, t))
}
