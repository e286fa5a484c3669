//! A sitting's moves and times, a bar for each attempt, for the screen and for paper.

use crate::boundary::Area;
use crate::boundary::Mark;
use crate::features::assessment::model::Attempt;
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, circle, line, round_rect};
use crate::scene::legend::Key;
use crate::scene::theme::mix;
use crate::text::{Message, Text};
use crate::{msg, tr};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Measure {
    Moves,
    Seconds,
}

impl Measure {
    pub const ALL: [Self; 2] = [Self::Moves, Self::Seconds];

    pub fn title(self) -> Message {
        if self == Self::Moves { msg!("assess-chart-moves") } else { msg!("assess-chart-times") }
    }

    fn of(self, attempt: &Attempt) -> f64 {
        let measures = attempt.measures();
        match self {
            Self::Moves => measures.counted_moves.into(),
            Self::Seconds => measures.total_ms.unwrap_or(0) as f64 / 1000.0,
        }
    }

    /// The part of the bar that is marked off: the minimum, or the time to the first touch.
    fn base(self, attempt: &Attempt) -> Option<f64> {
        match self {
            Self::Moves => Some(attempt.task.minimum().into()),
            Self::Seconds => Some(attempt.measures().first_touch_ms? as f64 / 1000.0),
        }
    }
}

/// A ring marks the attempt of `earlier` at the same item, if it had the same size and minimum.
pub fn marks(
    measure: Measure,
    attempts: &[Attempt],
    earlier: &[Attempt],
    canvas: &Canvas,
    text: &Text,
) -> Vec<Mark> {
    let (palette, size) = (canvas.palette, canvas.font_scale.min(1.0));
    let key = |it: &Attempt| (it.item(), it.turn.number, it.task.puzzle.disks(), it.task.minimum());
    let earlier = Vec::from_iter(earlier.iter().map(|it| (key(it), measure.of(it))));
    let before = |attempt: &Attempt| {
        let wanted = key(attempt);
        earlier.iter().find(|(other, _)| *other == wanted).map(|&(_, value)| value)
    };
    let before = Vec::from_iter(attempts.iter().map(before));

    let solid = mix(palette.primary, palette.card, 0.25);
    let hollow = move |bar: Mark| bar.fill(palette.card).stroke(palette.primary, 1.2 * size);
    let ring =
        move |at: Point| circle(at, 3.4 * size).fill(palette.card).stroke(palette.ink, 1.2 * size);
    let swatch = move |at: Point| round_rect(Area::around(at, 11.0 * size, 11.0 * size), 2.0);
    let base = if measure == Measure::Moves {
        msg!("assess-column-minimum")
    } else {
        msg!("assess-stat-first-touch")
    };
    let mut keys =
        vec![Key::new(tr!(text, "assess-outcome-solved"), move |at| vec![swatch(at).fill(solid)])];
    if !attempts.iter().all(Attempt::is_solved) {
        keys.push(Key::new(tr!(text, "assess-chart-unsolved"), move |at| vec![hollow(swatch(at))]));
    }
    let dash = move |(x, y): Point, half: f32| {
        line((x - half, y), (x + half, y)).stroke(palette.ink, 2.0 * size)
    };
    keys.push(Key::new(text.get(base), move |at| vec![dash(at, 6.0 * size)]));
    if before.iter().any(Option::is_some) {
        keys.push(Key::new(tr!(text, "assess-earlier"), move |at| vec![ring(at)]));
    }

    let values = attempts
        .iter()
        .flat_map(|it| [Some(measure.of(it)), measure.base(it)])
        .chain(before.iter().copied());
    let top = Axis::UpTo(values.flatten().fold(1.0, f64::max).ceil() as u64);
    let chart = Chart::new(
        canvas,
        text,
        Axis::Slots(attempts.iter().map(words::attempt_label).collect()),
        top,
        "",
        &keys,
    );
    let half = (chart.plot.width / attempts.len().max(1) as f32 * 0.42).min(21.0);
    let mut marks = chart.grid();
    for (slot, (attempt, before)) in attempts.iter().zip(before).enumerate() {
        let (bar, at) =
            (chart.bar(slot, measure.of(attempt), 0, 1), |value| chart.point(slot as f64, value));
        marks.push(if attempt.is_solved() { bar.fill(solid) } else { hollow(bar) });
        marks.extend(measure.base(attempt).map(|value| dash(at(value), half)));
        marks.extend(before.map(|value| ring(at(value))));
    }
    marks
}
