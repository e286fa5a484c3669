//! The frame of a line or bar chart: axes with round ticks, a legend, and where each value goes.
//!
//! Paint [`Chart::grid`] first, then the series, made with [`Chart::line`] and [`Chart::bar`].

use std::ops::RangeInclusive;

use super::draw::{Point, Trace, caption, lerp, round_rect};
use super::legend::{Key, label_size, legend, text_width};
use super::{Canvas, draw};
use crate::boundary::{Area, Face, Mark, TextAnchor};
use crate::text::Text;

const WIDEST_BAR: f32 = 36.0;

#[derive(Debug, Clone, Hash)]
pub enum Axis {
    /// Labelled at both ends, and at round numbers between them.
    Exact(RangeInclusive<u64>),
    /// From zero to a round number that is no less than this.
    UpTo(u64),
    /// One labelled slot for each bar or point. The first slot's value is 0.
    Slots(Vec<String>),
}

pub struct Chart {
    /// The part of the figure that holds the series.
    pub plot: Area,
    /// The size of its text.
    pub label_size: f32,
    x: Scale,
    y: Scale,
    grid: Vec<Mark>,
}

struct Scale {
    low: f64,
    high: f64,
    ticks: Vec<(f64, String)>,
}

impl Chart {
    /// `x_title` may be empty. Name the y axis in a block above the figure.
    pub fn new(
        canvas: &Canvas,
        text: &Text,
        x: Axis,
        y: Axis,
        x_title: &str,
        keys: &[Key],
    ) -> Self {
        let size = label_size(canvas);
        let (legend, legend_height) = legend(canvas, x_title, keys);
        let (top, bottom) = (size * 1.8, canvas.height - legend_height - size * 2.1);
        let y = Scale::new(y, (bottom - top) / (size * 2.2), text);
        let left = y.widest_label(size) + 8.0;
        let label_width = x.widest_label(size, text);
        let margin = if matches!(x, Axis::Slots(_)) { 0.0 } else { (label_width / 2.0).max(9.0) };
        let plot = Area::new(left, top, canvas.width - left - margin, bottom - top);
        let gap = if matches!(x, Axis::Slots(_)) { 4.0 } else { size * 1.4 };
        let x = Scale::new(x, plot.width / (label_width + gap), text);
        let mut chart = Self { plot, label_size: size, x, y, grid: legend };
        chart.rule(canvas, label_width + gap);
        chart
    }

    /// The grid lines, the labels of both axes and the legend.
    pub fn grid(&self) -> Vec<Mark> {
        self.grid.clone()
    }

    pub fn point(&self, x: f64, y: f64) -> Point {
        let plot = self.plot;
        (lerp(plot.x, plot.right(), self.x.share(x)), lerp(plot.bottom(), plot.y, self.y.share(y)))
    }

    /// The value of x at a place across the figure.
    pub fn x_at(&self, across: f32) -> f64 {
        let share = (across - self.plot.x) / self.plot.width.max(1.0);
        self.x.low + f64::from(share) * (self.x.high - self.x.low)
    }

    /// A series in order of x, thinned to what the width can show: at most four points in each
    /// unit of it, which keep that column's extremes.
    pub fn thinned(&self, series: impl IntoIterator<Item = (f64, f64)>) -> Vec<Point> {
        let mut points = series.into_iter().map(|(x, y)| self.point(x, y)).peekable();
        let mut kept = Vec::new();
        while let Some(first) = points.next() {
            let (mut top, mut bottom, mut last) = (first, first, first);
            while let Some(next) = points.next_if(|next| next.0 as i32 == first.0 as i32) {
                top = if next.1 < top.1 { next } else { top };
                bottom = if next.1 > bottom.1 { next } else { bottom };
                last = next;
            }
            let (sooner, later) = if top.0 <= bottom.0 { (top, bottom) } else { (bottom, top) };
            kept.extend([first, sooner, later, last]);
        }
        kept.dedup();
        kept
    }

    /// An unpainted line through a series.
    pub fn line(&self, series: impl IntoIterator<Item = (f64, f64)>) -> Mark {
        draw::polyline(self.thinned(series))
    }

    /// An unpainted bar: number `place` of the `count` that stand side by side in a slot.
    pub fn bar(&self, slot: usize, value: f64, place: usize, count: usize) -> Mark {
        let slot_width = self.plot.width / (self.x.high - self.x.low) as f32;
        let width = (slot_width * 0.7 / count.max(1) as f32).min(WIDEST_BAR);
        let (middle, top) = self.point(slot as f64, value);
        let left = middle + width * (place as f32 - count as f32 / 2.0);
        round_rect(Area::new(left, top, width, self.plot.bottom() - top).inset(0.5, 0.0), 3.0)
    }

    /// A short bold text, centred over a point and kept inside the plot's width.
    pub fn label_above(&self, (x, y): Point, words: String) -> Mark {
        let width = text_width(&words, self.label_size) + 4.0;
        let x = x.min(self.plot.right() + 9.0 - width / 2.0).max(self.plot.x - 6.0 + width / 2.0);
        let height = self.label_size * 1.35;
        let area = Area::around((x, (y - height / 2.0).max(height / 2.0)), width, height);
        caption(area, words, self.label_size, Face::SansBold, TextAnchor::Middle)
    }

    fn rule(&mut self, canvas: &Canvas, label_width: f32) {
        let (plot, size, palette) = (self.plot, self.label_size, canvas.palette);
        let label = |area, words: &str, anchor| {
            caption(area, words, size, Face::Sans, anchor).fill(palette.muted)
        };
        let (mut lines, mut marks) = (Trace::default(), Vec::new());
        for (value, words) in &self.y.ticks {
            let (_, y) = self.point(0.0, *value);
            lines = lines.through([(plot.x, y), (plot.right(), y)]);
            let area = Area::new(0.0, y - size * 0.75, plot.x - 7.0, size * 1.5);
            marks.push(label(area, words, TextAnchor::End));
        }
        for (value, words) in &self.x.ticks {
            let middle = (self.point(*value, 0.0).0, plot.bottom() + size * 1.2);
            marks.push(label(
                Area::around(middle, label_width, size * 1.5),
                words,
                TextAnchor::Middle,
            ));
        }
        self.grid.push(lines.mark().stroke(palette.line, 1.0));
        self.grid.extend(marks);
    }
}

impl Axis {
    fn widest_label(&self, size: f32, text: &Text) -> f32 {
        match self {
            Self::Exact(range) => text_width(&text.number((*range.end()).into()), size),
            Self::UpTo(most) => text_width(&text.number(u128::from(*most) * 2), size),
            Self::Slots(labels) => widest(labels, size),
        }
    }
}

impl Scale {
    /// `room` is how many labels fit.
    fn new(axis: Axis, room: f32, text: &Text) -> Self {
        let room = (room as u64).max(1);
        let (low, high) = match axis {
            Axis::Exact(range) => (*range.start(), *range.end()),
            Axis::UpTo(most) => {
                (0, most.checked_next_multiple_of(round_step(most, room)).unwrap_or(most))
            }
            Axis::Slots(labels) => {
                let every = round_step(labels.len() as u64, room) as usize;
                let high = labels.len().max(1) as f64 - 0.5;
                let ticks = labels.into_iter().enumerate().step_by(every);
                let ticks = ticks.map(|(slot, label)| (slot as f64, label)).collect();
                return Self { low: -0.5, high, ticks };
            }
        };
        let high = high.max(low.saturating_add(1));
        let tick = |value: u64| (value as f64, text.number(value.into()));
        let ticks = ticks(low, high, room).into_iter().map(tick).collect();
        Self { low: low as f64, high: high as f64, ticks }
    }

    fn share(&self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low).max(1.0)).clamp(0.0, 1.0) as f32
    }

    fn widest_label(&self, size: f32) -> f32 {
        widest(self.ticks.iter().map(|(_, label)| label), size)
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in `room` steps.
fn round_step(span: u64, room: u64) -> u64 {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= room).unwrap_or(span)
}

/// Both ends, and the round numbers that do not crowd them.
fn ticks(low: u64, high: u64, room: u64) -> Vec<u64> {
    let (step, slot) = (round_step(high - low, room), (high - low) / room);
    let gap = slot - slot / 4;
    let round = (low / step + 1..high.div_ceil(step)).map(|count| count * step);
    let clear = round.filter(|tick| tick - low >= gap && high - tick >= gap);
    [low].into_iter().chain(clear).chain([high]).collect()
}

fn widest<'a>(labels: impl IntoIterator<Item = &'a String>, size: f32) -> f32 {
    labels.into_iter().map(|label| text_width(label, size)).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::board::tests::canvas;
    use crate::text::Language;

    #[test]
    fn ticks_are_round_and_leave_room_for_the_ends() {
        assert_eq!(ticks(0, 37, 7), [0, 10, 20, 30, 37]);
        assert_eq!(ticks(0, 31, 5), [0, 10, 20, 31]);
        assert_eq!(ticks(0, 3, 9), [0, 1, 2, 3]);
        assert_eq!(ticks(32_667, 32_767, 5), [32_667, 32_700, 32_720, 32_740, 32_767]);
        assert_eq!(ticks(0, u64::MAX, 1), [0, u64::MAX]);
    }

    #[test]
    fn a_long_series_is_thinned_to_the_width_and_keeps_its_spike() {
        let canvas = canvas(300.0, 200.0);
        let (x, y) = (Axis::Exact(0..=30_000), Axis::UpTo(93));
        let chart = Chart::new(&canvas, &Text::new(Language::English), x, y, "", &[]);
        let value = |x: u32| if x == 12_345 { 100 } else { x % 7 };
        let points = chart.thinned((0..=30_000).map(|x| (f64::from(x), f64::from(value(x)))));
        assert!(points.len() <= 4 * 300);
        assert!(points.contains(&chart.point(12_345.0, 100.0)));
        assert!(points.is_sorted_by_key(|point| point.0));
    }
}
