//! The distance to the goal after each move, against the ideal line.

use std::iter;
use std::ops::Range;

use super::reviewer::{Detour, Review};
use crate::boundary::{Area, Mark, Palette};
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, Trace, circle, polygon, polyline};
use crate::scene::legend::{Key, text_width};
use crate::scene::theme::with_alpha;
use crate::text::Text;

/// The line is drawn through at most this many detours, evenly picked.
const MOST_TRACED: usize = 8192;
const MARKER_RADIUS: f32 = 6.5;
const TOUCH_TARGET: f32 = 48.0;
const DASH: f32 = 5.0;

pub struct Words {
    pub player: String,
    pub ideal: String,
    pub detour: String,
    pub moves: String,
}

pub struct DistanceChart<'a> {
    chart: Chart,
    review: &'a Review,
    palette: Palette,
    text: Text,
}

/// Detours too close together for a label each.
pub struct Cluster {
    /// Places in the review's list.
    pub detours: Range<usize>,
    pub cost: u32,
    /// Around the first of them.
    pub target: Area,
}

impl<'a> DistanceChart<'a> {
    /// `moves` counts the whole game, so that the x axis stands still while the review fills in.
    pub fn new(review: &'a Review, moves: u32, words: Words, canvas: &Canvas, text: &Text) -> Self {
        let palette = canvas.palette;
        let keys = [
            Key::line(words.player, palette.ink, 0.0),
            Key::line(words.ideal, palette.hint, DASH),
            Key::new(words.detour, move |at| marker(at, &palette).into()),
        ];
        let shown = if review.detours.is_empty() { &keys[..2] } else { &keys };
        let x = Axis::Exact(0..=moves.into());
        let y = Axis::Exact(review.minimum.saturating_sub(moves).into()..=review.farthest.into());
        Self {
            chart: Chart::new(canvas, text, x, y, &words.moves, shown),
            review,
            palette,
            text: *text,
        }
    }

    pub fn clusters(&self) -> Vec<Cluster> {
        let review = self.review;
        let widest =
            text_width(&self.cost_label(review.wasted_by(review.reviewed)), self.chart.label_size);
        let cluster = |detours: Range<usize>| {
            let (first, last) = (&review.detours[detours.start], &review.detours[detours.end - 1]);
            let cost = review.wasted_by(last.number()) - review.wasted_by(first.index);
            Cluster {
                detours,
                cost,
                target: Area::around(self.place(first), TOUCH_TARGET, TOUCH_TARGET),
            }
        };
        self.runs((widest + 8.0).max(26.0)).map(cluster).collect()
    }

    pub fn marks(&self) -> Vec<Mark> {
        let (review, chart, palette) = (self.review, &self.chart, &self.palette);
        let point = |moves: u32, distance: u32| chart.point(moves.into(), distance.into());
        let ideal_at = |moves: u32| point(moves, review.minimum.saturating_sub(moves));
        let ideal = [ideal_at(0), ideal_at(review.reviewed.min(review.minimum))];
        let played = chart.thinned(self.corners().map(|(moves, far)| (moves.into(), far.into())));
        let lost = played.iter().copied().chain([ideal_at(review.reviewed), ideal[1]]);

        let mut marks = chart.grid();
        marks.push(polygon(lost).fill(with_alpha(palette.primary, 0.11)));
        marks.push(polyline(ideal).dashed(palette.hint, 2.0, DASH));
        marks.extend(played.last().map(|&end| circle(end, 4.0).fill(palette.ink)));
        marks.push(polyline(played).stroke(palette.ink, 2.2));
        let dot = |run: Range<usize>| {
            circle(self.place(&review.detours[run.start]), 2.6).fill(palette.primary)
        };
        marks.extend(self.runs(5.0).map(dot));
        for Cluster { detours, cost, target } in self.clusters() {
            let marked = if detours.len() > 3 { detours.start..detours.start + 1 } else { detours };
            let places: Vec<Point> =
                review.detours[marked].iter().map(|one| self.place(one)).collect();
            marks.extend(places.iter().flat_map(|&at| marker(at, palette)));
            let top = places.iter().map(|at| at.1).fold(f32::MAX, f32::min) - MARKER_RADIUS - 2.0;
            // The line comes down from the left, so the label leans to the right.
            let label = self.cost_label(cost);
            let lean = (text_width(&label, chart.label_size) / 2.0 - MARKER_RADIUS).max(4.0);
            marks.push(
                chart.label_above((target.center().0 + lean, top), label).fill(palette.primary),
            );
        }
        marks
    }

    /// The moves made and the distance left, wherever the line bends.
    fn corners(&self) -> impl Iterator<Item = (u32, u32)> {
        let Review { minimum, reviewed, detours, .. } = self.review;
        let traced = detours.iter().step_by(detours.len() / MOST_TRACED + 1);
        let bends = traced
            .flat_map(|one| [(one.index, one.distance), (one.number(), one.distance_after())]);
        iter::once((0, *minimum))
            .chain(bends)
            .chain([(*reviewed, self.review.distance_after(*reviewed))])
    }

    /// Splits the detours into runs that each lie within `width` of their first.
    fn runs(&self, width: f32) -> impl Iterator<Item = Range<usize>> {
        let run_from = move |start: usize| {
            let rest = &self.review.detours[start..];
            let reach = self.chart.x_at(self.place(rest.first()?).0 + width);
            Some(start..start + rest.partition_point(|one| f64::from(one.number()) < reach).max(1))
        };
        iter::successors(run_from(0), move |run| run_from(run.end))
    }

    fn place(&self, detour: &Detour) -> Point {
        self.chart.point(detour.number().into(), detour.distance_after().into())
    }

    fn cost_label(&self, cost: u32) -> String {
        format!("+{}", self.text.number(cost.into()))
    }
}

fn marker((x, y): Point, palette: &Palette) -> [Mark; 2] {
    let arm = MARKER_RADIUS * 0.36;
    let cross = Trace::default()
        .through([(x - arm, y - arm), (x + arm, y + arm)])
        .through([(x - arm, y + arm), (x + arm, y - arm)]);
    [
        circle((x, y), MARKER_RADIUS).fill(palette.primary).stroke(palette.card, 1.2),
        cross.mark().stroke(palette.on_primary, 1.5),
    ]
}
