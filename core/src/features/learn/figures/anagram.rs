//! Two names made of the same letters, with a thread from each letter to its twin.

use crate::boundary::{Area, Face, Frame, Mark, TextAnchor};
use crate::scene::draw::{Trace, caption, round_rect};
use crate::scene::{Canvas, theme};

pub fn frame(canvas: &Canvas, names: [&str; 2]) -> Frame {
    canvas.frame(names, || marks(canvas, names), Vec::new(), false)
}

fn marks(canvas: &Canvas, names: [&str; 2]) -> Vec<Mark> {
    let palette = &canvas.palette;
    let longest = names.map(width).into_iter().fold(1.0, f32::max);
    let pitch = (canvas.width / longest).min(canvas.height / 4.0);
    let height = pitch * 1.3;
    let row = |name: &str, y: f32| -> Vec<(char, Area)> {
        let mut x = (canvas.width - width(name) * pitch) / 2.0;
        let place = |letter| {
            let area = Area::new(x, y, pitch * advance(letter), height);
            x = area.right();
            (letter, area)
        };
        name.to_uppercase().chars().map(place).collect()
    };
    let (upper, lower) = (row(names[0], 0.0), row(names[1], canvas.height - height));

    let mut marks = Vec::new();
    let mut unmatched = lower.clone();
    for (index, (letter, from)) in
        upper.iter().enumerate().filter(|(_, tile)| tile.0.is_alphabetic())
    {
        let Some(twin) = unmatched.iter().position(|(other, _)| other == letter) else { continue };
        let (from, to) = ((from.center().0, from.bottom()), unmatched.remove(twin).1);
        let (to, waist) = ((to.center().0, to.y), canvas.height / 2.0);
        // The palest and darkest colours would vanish on one theme's card.
        let color = theme::sunset((index + 5) as f32 / (upper.len() + 9) as f32);
        marks.push(
            Trace::at(from).curve_to((from.0, waist), (to.0, waist), to).mark().stroke(color, 1.5),
        );
    }
    for (letter, area) in upper.into_iter().chain(lower) {
        if letter.is_alphabetic() {
            marks.push(round_rect(area.inset(0.75, 0.0), 4.0).fill(palette.tile));
        }
        marks.push(
            caption(area, letter, pitch * 0.75, Face::SerifBold, TextAnchor::Middle)
                .fill(palette.ink),
        );
    }
    marks
}

/// In tiles.
fn width(name: &str) -> f32 {
    name.chars().map(advance).sum()
}

fn advance(letter: char) -> f32 {
    if letter.is_alphabetic() { 1.0 } else { 0.35 }
}
