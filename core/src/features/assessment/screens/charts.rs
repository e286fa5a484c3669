//! A sitting's moves and times, a slot for each attempt.

use crate::boundary::Mark;
use crate::features::assessment::model::{Attempt, Measures};
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::legend::Key;
use crate::scene::theme::mix;
use crate::text::Text;
use crate::tr;

pub fn moves(attempts: &[Attempt], canvas: &Canvas, text: &Text) -> Vec<Mark> {
    let (palette, measures) = (canvas.palette, measures(attempts));
    let (least, solved, unsolved) =
        (palette.star, palette.hint, mix(palette.card, palette.outline, 0.35));
    let mut keys = vec![
        Key::bar(tr!(text, "assess-column-minimum"), least),
        Key::bar(tr!(text, "assess-outcome-solved"), solved),
    ];
    if measures.iter().any(|measures| !measures.solved) {
        keys.push(Key::bar(tr!(text, "assess-chart-unsolved"), unsolved));
    }
    let most =
        measures.iter().map(|measures| measures.moves.max(measures.minimum)).max().unwrap_or(0);
    let chart = chart(attempts, most.into(), &keys, canvas, text);
    let bars = measures.iter().enumerate().flat_map(|(slot, measures)| {
        let made = chart.bar(slot, measures.moves.into(), 1, 2);
        let made = if measures.solved {
            made.fill(solved)
        } else {
            made.fill(unsolved).stroke(palette.outline, 1.0)
        };
        [chart.bar(slot, measures.minimum.into(), 0, 2).fill(least), made]
    });
    chart.grid().into_iter().chain(bars).collect()
}

pub fn times(attempts: &[Attempt], canvas: &Canvas, text: &Text) -> Vec<Mark> {
    let (first, total, measures) =
        (canvas.palette.star, canvas.palette.primary, measures(attempts));
    let keys = [
        Key::bar(tr!(text, "assess-chart-first-move"), first),
        Key::bar(tr!(text, "assess-chart-total"), total),
    ];
    let longest = measures
        .iter()
        .filter_map(|measures| measures.total_ms.max(measures.first_move_ms))
        .max()
        .unwrap_or(0);
    let chart = chart(attempts, longest.div_ceil(1000), &keys, canvas, text);
    let bars = measures.iter().enumerate().flat_map(|(slot, measures)| {
        let bar = |ms: Option<u64>, place, color| {
            Some(chart.bar(slot, ms? as f64 / 1000.0, place, 2).fill(color))
        };
        [bar(measures.first_move_ms, 0, first), bar(measures.total_ms, 1, total)]
    });
    chart.grid().into_iter().chain(bars.flatten()).collect()
}

fn measures(attempts: &[Attempt]) -> Vec<Measures> {
    attempts.iter().map(Attempt::measures).collect()
}

fn chart(attempts: &[Attempt], highest: u64, keys: &[Key], canvas: &Canvas, text: &Text) -> Chart {
    let trials = Axis::Slots(attempts.iter().map(words::attempt_label).collect());
    Chart::new(
        canvas,
        text,
        trials,
        Axis::UpTo(highest.max(1)),
        &tr!(text, "assess-column-trial"),
        keys,
    )
}
