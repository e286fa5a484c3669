//! The calls of the recursive program as a tree, with the way to the one that is running.

use hanoi_puzzle::Peg;
use serde::Serialize;

use super::trace::Moment;
use crate::boundary::{Area, Face};
use crate::scene::draw::{Point, Trace, round_rect};
use crate::scene::lettering::Lettering;
use crate::tr;
use crate::ui::Drawing;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Done,
    Waiting,
    Running,
    Ahead,
}

struct Call {
    n: u8,
    /// The source, the destination and the spare.
    pegs: [Peg; 3],
    /// The moves made before its own, which is its place from the left.
    place: u32,
    state: State,
}

/// Every call that moves a disk, callers first.
fn calls(disks: u8, moment: &Moment) -> Vec<Call> {
    let open = Vec::from_iter(moment.stack.iter().filter(|call| call.n > 0));
    let state =
        |n: u8, place: u32| match open.iter().position(|call| (call.n, call.place) == (n, place)) {
            Some(depth) if depth + 1 == open.len() => State::Running,
            Some(_) => State::Waiting,
            None if place < moment.moves_made => State::Done,
            None => State::Ahead,
        };
    let call = |n, pegs, place| Call { n, pegs, place, state: state(n, place) };
    let mut calls = vec![call(disks, [Peg::A, Peg::C, Peg::B], (1 << (disks - 1)) - 1)];
    for index in 0..(1 << (disks - 1)) - 1 {
        let Call { n, pegs: [src, dst, via], place, .. } = calls[index];
        let reach = 1 << (n - 2);
        calls.push(call(n - 1, [src, via, dst], place - reach));
        calls.push(call(n - 1, [via, dst, src], place + reach));
    }
    calls
}

pub fn draw<A: Serialize>(disks: u8, moment: &Moment, drawing: &mut Drawing<A>) {
    let (area, palette, calls) =
        (drawing.area.inset(8.0, 8.0), drawing.palette, calls(disks, moment));
    let (pitch, slot) = (area.height / f32::from(disks), area.width / (calls.len() + 1) as f32);
    let height = (pitch * 0.6).min(46.0);
    let centre = |call: &Call| -> Point {
        (
            area.x + slot * (call.place + 1) as f32,
            area.y + pitch * (f32::from(disks - call.n) + 0.5),
        )
    };
    for (index, call) in calls.iter().enumerate().skip(1) {
        let ((x0, y0), (x1, y1)) = (centre(&calls[(index - 1) / 2]), centre(call));
        let (top, bottom, middle) = (y0 + height / 2.0, y1 - height / 2.0, (y0 + y1) / 2.0);
        let branch = Trace::at((x0, top)).curve_to((x0, middle), (x1, middle), (x1, bottom)).mark();
        drawing.add(match call.state {
            State::Done => branch.stroke(palette.hint, 1.5),
            State::Waiting | State::Running => branch.stroke(palette.primary, 3.0),
            State::Ahead => branch.dashed(palette.outline, 1.2, 3.0),
        });
    }
    for call in &calls {
        let (Call { n, pegs: [src, dst, via], .. }, room) =
            (call, slot * (1 << call.n) as f32 - 4.0);
        // The fullest label that can be read at this width.
        let labels = [format!("hanoi({n},{src},{dst},{via})"), format!("{n}: {src}→{dst}")];
        let fits = |label: &String| label.chars().count() as f32 * 7.6 + 10.0 <= room;
        let label = labels.into_iter().find(fits).unwrap_or_else(|| n.to_string());
        let size = (height * 0.42 * drawing.font).min(height * 0.6);
        let width = (label.chars().count() as f32 * size * 0.62 + 20.0).min(room);
        let place = Area::around(centre(call), width, height);
        let plate = round_rect(place, 10f32.min(width / 3.0));
        let (plate, ink) = match call.state {
            State::Done => (plate.fill(palette.hint_tile).stroke(palette.hint, 1.0), palette.hint),
            State::Waiting => {
                (plate.fill(palette.selected).stroke(palette.primary, 2.0), palette.on_selected)
            }
            State::Running => {
                (plate.fill(palette.primary).stroke(palette.star, 2.5), palette.on_primary)
            }
            State::Ahead => (plate.dashed(palette.outline, 1.2, 3.0), palette.muted),
        };
        drawing.add(plate);
        let style = Lettering::new(Face::MonoBold, size, ink).centred();
        drawing.write(place.inset(width.min(60.0) / 12.0, 0.0), place.center().1, label, style);
    }
    let count = |state| calls.iter().filter(|call| call.state == state).count();
    let (done, ahead) = (count(State::Done), count(State::Ahead));
    let open = calls.len() - done - ahead;
    drawing.say(
        area,
        tr!(drawing.text, "recursion-tree-spoken", done = done, open = open, ahead = ahead),
    );
}
