//! A pupil's counts and predictions by number of disks, and the minimum where it is revealed.

use crate::boundary::{Mark, Palette};
use crate::player::worksheet::{Worksheet, minimum};
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, circle, polygon};
use crate::scene::legend::Key;
use crate::text::Text;

pub struct Words {
    pub best: String,
    pub prediction: String,
    pub minimum: String,
    pub disks: String,
}

pub fn marks(sheet: &Worksheet, words: Words, canvas: &Canvas, text: &Text) -> Vec<Mark> {
    let (palette, sizes) = (canvas.palette, 1..=sheet.rows());
    let best: Vec<(u8, u32)> =
        sheet.best.range(sizes.clone()).map(|(&n, &moves)| (n, moves)).collect();
    let revealed =
        || (1..=sheet.revealed()).map(|disks| (f64::from(disks - 1), minimum(disks) as f64));
    let known =
        best.iter().map(|&(_, moves)| u64::from(moves)).chain((1..=sheet.revealed()).map(minimum));
    let known = known.max().unwrap_or(0).max(10);
    // A wild guess is left off, since it would flatten everything else.
    let guesses = || {
        sheet.predictions.range(sizes.clone()).filter(|&(_, &guess)| u64::from(guess) <= 2 * known)
    };
    let top = guesses().map(|(_, &guess)| u64::from(guess)).fold(known, u64::max);

    let keys = [
        Key::bar(words.best, palette.star),
        Key::new(words.prediction, move |at| vec![diamond(at, &palette)]),
        Key::line(words.minimum, palette.hint, 0.0),
    ];
    let keys = if sheet.revealed() == 0 { &keys[..1] } else { &keys };
    let slots = Axis::Slots(sizes.clone().map(|disks| disks.to_string()).collect());
    let chart = Chart::new(canvas, text, slots, Axis::UpTo(top), &words.disks, keys);

    let mut marks = chart.grid();
    marks.extend(best.iter().map(|&(disks, moves)| {
        chart.bar(usize::from(disks - 1), moves.into(), 0, 1).fill(palette.star)
    }));
    marks.push(chart.line(revealed()).stroke(palette.hint, 2.2));
    marks.extend(
        guesses().map(|(&disks, &guess)| {
            diamond(chart.point((disks - 1).into(), guess.into()), &palette)
        }),
    );
    marks.extend(revealed().map(|(x, y)| circle(chart.point(x, y), 3.5).fill(palette.hint)));
    marks
}

fn diamond((x, y): Point, palette: &Palette) -> Mark {
    polygon([(x, y - 7.0), (x + 7.0, y), (x, y + 7.0), (x - 7.0, y)])
        .fill(palette.card)
        .stroke(palette.primary, 2.0)
}
