//! The distance to the goal after each move, against the ideal line.

use std::iter;
use std::ops::Range;

use super::mistake::Mistake;
use super::reviewer::Review;
use crate::boundary::{Area, Mark, Palette};
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, Trace, circle, polyline, round_rect};
use crate::scene::legend::{Key, text_width};
use crate::scene::theme::with_alpha;
use crate::text::Text;
use crate::tr;
use crate::ui::drawing::TARGET;

/// The line is drawn through at most this many detours, evenly picked.
const MOST_TRACED: usize = 8192;
const MARKER_RADIUS: f32 = 6.5;
const DASH: f32 = 5.0;

pub struct DistanceChart<'a> {
    chart: Chart,
    review: &'a Review,
    palette: Palette,
    text: Text,
}

/// Mistakes too close together for a label each.
pub struct Cluster {
    /// Places in the review's list.
    pub mistakes: Range<usize>,
    pub cost: u32,
    /// Around the first of them.
    pub target: Area,
}

impl<'a> DistanceChart<'a> {
    /// `moves` counts the whole game, so that the x axis stands still while the review fills in.
    pub fn new(review: &'a Review, moves: u32, canvas: &Canvas, text: &Text) -> Self {
        let palette = canvas.palette;
        let keys = [
            Key::line(tr!(text, "review-you"), palette.hint, 0.0),
            Key::line(tr!(text, "review-ideal"), palette.outline, DASH),
            Key::new(tr!(text, "review-mistake"), move |at| marker(at, &palette).into()),
        ];
        let shown = if review.detours.is_empty() { &keys[..2] } else { &keys };
        let x = Axis::Exact(0..=moves.into());
        let y = Axis::Exact(review.minimum.saturating_sub(moves).into()..=review.farthest.into());
        Self {
            chart: Chart::new(canvas, text, x, y, &tr!(text, "review-axis"), shown),
            review,
            palette,
            text: *text,
        }
    }

    pub fn clusters(&self) -> Vec<Cluster> {
        let review = self.review;
        let widest =
            text_width(&self.cost_label(review.wasted_by(review.reviewed)), self.chart.label_size);
        let cluster = |mistakes: Range<usize>| {
            let (first, last) =
                (&review.mistakes[mistakes.start], &review.mistakes[mistakes.end - 1]);
            let cost = review.wasted_by(last.end()) - review.wasted_by(first.first.index);
            Cluster { mistakes, cost, target: Area::around(self.place(first), TARGET, TARGET) }
        };
        self.runs((widest + 8.0).max(26.0)).map(cluster).collect()
    }

    /// The moves of the mistake on show are shaded.
    pub fn marks(&self, shown: Option<&Mistake>) -> Vec<Mark> {
        let (review, chart, palette) = (self.review, &self.chart, &self.palette);
        let point = |moves: u32, distance: u32| chart.point(moves.into(), distance.into());
        let played_at = |moves: u32| point(moves, review.distance_after(moves));
        let ideal_at = |moves: u32| point(moves, review.minimum.saturating_sub(moves));
        let played = chart.thinned(self.corners().map(|(moves, far)| (moves.into(), far.into())));

        let mut marks = chart.grid();
        marks.extend(shown.map(|mistake| {
            let (left, right) = (played_at(mistake.first.index).0, played_at(mistake.end()).0);
            let span = Area::new(left, chart.plot.y, (right - left).max(4.0), chart.plot.height);
            round_rect(span, 6.0).fill(with_alpha(palette.primary, 0.13))
        }));
        let ideal = [ideal_at(0), ideal_at(review.reviewed.min(review.minimum))];
        marks.push(polyline(ideal).dashed(palette.outline, 1.6, DASH));
        marks.extend(played.last().map(|&end| circle(end, 4.5).fill(palette.hint)));
        marks.push(polyline(played.iter().copied()).stroke(palette.hint, 3.0));
        let wrong = self.runs(3.0).fold(Trace::default(), |trace, run| {
            let mistake = &review.mistakes[run.start];
            let (from, to) = (self.place(mistake), played_at(mistake.end()));
            let between = played.iter().copied().filter(|at| at.0 > from.0 && at.0 < to.0);
            trace.through([from].into_iter().chain(between).chain([to]))
        });
        marks.push(wrong.mark().stroke(palette.primary, 3.4));
        for Cluster { cost, target, .. } in self.clusters() {
            let ((x, y), label) = (target.center(), self.cost_label(cost));
            marks.extend(marker((x, y), palette));
            // The line comes down from the left, so the label leans to the right.
            let lean = (text_width(&label, chart.label_size) / 2.0 - MARKER_RADIUS).max(4.0);
            marks.push(
                chart.label_above((x + lean, y - MARKER_RADIUS - 2.0), label).fill(palette.primary),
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

    /// Splits the mistakes into runs that each lie within `width` of their first.
    fn runs(&self, width: f32) -> impl Iterator<Item = Range<usize>> {
        let run_from = move |start: usize| {
            let rest = &self.review.mistakes[start..];
            let reach = self.chart.x_at(self.place(rest.first()?).0 + width);
            Some(
                start
                    ..start + rest.partition_point(|one| f64::from(one.first.index) < reach).max(1),
            )
        };
        iter::successors(run_from(0), move |run| run_from(run.end))
    }

    fn place(&self, mistake: &Mistake) -> Point {
        self.chart.point(mistake.first.index.into(), mistake.first.distance.into())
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
