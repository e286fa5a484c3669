//! A pupil's counts and predictions by number of disks, and the minimum where it is known.

use super::table::Row;
use crate::boundary::{Mark, Palette};
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, circle, polygon};
use crate::scene::legend::Key;
use crate::text::Text;
use crate::tr;

pub fn marks(rows: &[Row], canvas: &Canvas, text: &Text) -> Vec<Mark> {
    let palette = canvas.palette;
    let series = |value: &dyn Fn(&Row) -> Option<u64>| -> Vec<(f64, f64)> {
        rows.iter().filter_map(|row| Some((f64::from(row.disks - 1), value(row)? as f64))).collect()
    };
    let highest =
        |series: &[(f64, f64)]| series.iter().map(|point| point.1 as u64).fold(10, u64::max);
    let (best, minima) = (series(&|row| row.best.map(u64::from)), series(&|row| row.minimum));
    let known = highest(&best).max(highest(&minima));
    // A wild guess is left off, since it would flatten everything else.
    let guesses = series(&|row| row.prediction.map(u64::from).filter(|&guess| guess <= 2 * known));

    let mut keys = vec![Key::bar(tr!(text, "class-best"), palette.star)];
    let guess = Key::new(tr!(text, "class-prediction"), move |at| vec![diamond(at, &palette)]);
    keys.extend((!guesses.is_empty()).then_some(guess));
    keys.extend(
        (!minima.is_empty()).then(|| Key::line(tr!(text, "play-minimum"), palette.hint, 0.0)),
    );
    let slots = Axis::Slots(rows.iter().map(|row| row.disks.to_string()).collect());
    let top = Axis::UpTo(known.max(highest(&guesses)));
    let chart = Chart::new(canvas, text, slots, top, &tr!(text, "class-disks"), &keys);

    let mut marks = chart.grid();
    marks.extend(
        best.iter().map(|&(slot, moves)| chart.bar(slot as usize, moves, 0, 1).fill(palette.star)),
    );
    marks.push(chart.line(minima.iter().copied()).stroke(palette.hint, 2.2));
    marks.extend(guesses.iter().map(|&(x, y)| diamond(chart.point(x, y), &palette)));
    marks.extend(minima.iter().map(|&(x, y)| circle(chart.point(x, y), 3.5).fill(palette.hint)));
    marks
}

fn diamond((x, y): Point, palette: &Palette) -> Mark {
    polygon([(x, y - 7.0), (x + 7.0, y), (x, y + 7.0), (x - 7.0, y)])
        .fill(palette.card)
        .stroke(palette.primary, 2.0)
}
