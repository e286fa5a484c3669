//! A class's counts as dots: by number of disks or, for one puzzle, by group.

use crate::boundary::Mark;
use crate::player::classes::Class;
use crate::player::lesson::Lesson;
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::{Point, circle};
use crate::scene::legend::Key;
use crate::scene::theme::sunset;
use crate::text::Text;
use crate::tr;

/// How far across its slot the dots of one size are spread, so that equal counts all show.
const SPREAD: f64 = 0.4;

pub fn marks(class: &Class, minima: Option<&[u64]>, canvas: &Canvas, text: &Text) -> Vec<Mark> {
    let (palette, groups) = (canvas.palette, class.results.len() as f64);
    let by_size = matches!(class.lesson, Lesson::Discovery(_));
    let mut counts: Vec<(f64, f64)> = Vec::new();
    for (result, place) in class.results.iter().zip(0u8..) {
        let shift = ((f64::from(place) + 0.5) / groups - 0.5) * SPREAD;
        let x = |size: u8| if by_size { f64::from(size) + shift } else { place.into() };
        counts.extend(
            result.best.iter().zip(0..).filter_map(|(best, size)| Some((x(size), (*best)?.into()))),
        );
    }
    let least = minima.unwrap_or_default().iter().map(|&moves| moves as f64);
    let (least, slots, title): (Vec<(f64, f64)>, Vec<u8>, _) = match by_size {
        true => (
            (0u8..).map(f64::from).zip(least).collect(),
            class.lesson.puzzles().iter().map(|puzzle| puzzle.disks()).collect(),
            tr!(text, "class-disks"),
        ),
        false => (
            least.flat_map(|moves| [(-0.5, moves), (groups - 0.5, moves)]).collect(),
            class.results.iter().map(|result| result.group).collect(),
            tr!(text, "class-group"),
        ),
    };

    let dot = move |at: Point| circle(at, 5.0).fill(sunset(0.5)).stroke(palette.card, 1.0);
    let mut keys = vec![Key::new(tr!(text, "class-groups-moves"), move |at| vec![dot(at)])];
    keys.extend(minima.map(|_| Key::line(tr!(text, "play-minimum"), palette.hint, 0.0)));
    let top = counts.iter().chain(&least).map(|point| point.1 as u64).fold(10, u64::max);
    let slots = Axis::Slots(slots.iter().map(u8::to_string).collect());
    let chart = Chart::new(canvas, text, slots, Axis::UpTo(top), &title, &keys);
    let mut marks = chart.grid();
    marks.push(chart.line(least).stroke(palette.hint, 2.5));
    marks.extend(counts.into_iter().map(|(x, y)| dot(chart.point(x, y))));
    marks
}
