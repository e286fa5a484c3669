//! What never moves: the lacquered base, its pegs and letters, and the goal's flag.

use hanoi_puzzle::{Peg, Variant};

use super::layout::Layout;
use super::{Board, Setting};
use crate::boundary::{Area, Face, Mark, TextAnchor};
use crate::scene::draw::{
    Point, Trace, arrowhead, caption, circle, line, oval, pill, polygon, round_rect,
};
use crate::scene::theme::{GILT, INK, PALE_GOLD, SHADE, WHITE, lacquer, mix, with_alpha, wood};
use crate::scene::{Canvas, art};

/// Streaks in the wood: where each starts and ends along the base, and how far down it lies.
const GRAIN: [(f32, f32, f32); 5] = [
    (0.05, 0.19, 0.46),
    (0.26, 0.38, 0.68),
    (0.44, 0.63, 0.4),
    (0.58, 0.7, 0.7),
    (0.79, 0.94, 0.52),
];

pub fn paint(board: &Board, layout: &Layout, canvas: &Canvas) -> Vec<Mark> {
    let mut marks = Vec::new();
    if let Some(goal) = board.flagged_peg() {
        marks.extend(flag((layout.peg_x(goal), layout.tip() + 1.0), layout.flag_height(), canvas));
    }
    for &each in board.variant.pegs() {
        marks.extend(peg(each, layout, canvas));
    }
    let front = base(layout, canvas, &mut marks);
    let band = match board.variant {
        Variant::Cyclic => Area { height: front.height * 0.78, ..front },
        _ => front,
    };
    let labels: Vec<Area> = (board.variant.pegs().iter())
        .map(|&peg| label(peg, board.flagged_peg() == Some(peg), band, layout, canvas, &mut marks))
        .collect();
    match board.variant {
        Variant::Cyclic | Variant::Row => directions(board.variant, &labels, front, &mut marks),
        Variant::Classic | Variant::FourPegs if matches!(board.setting, Setting::Scenery(_)) => {
            inlay(layout, front, canvas, &mut marks);
        }
        Variant::Classic | Variant::FourPegs => {}
    }
    marks
}

pub fn peg(peg: Peg, layout: &Layout, canvas: &Canvas) -> [Mark; 3] {
    let (width, [light, dark]) = (layout.peg_width, wood(&canvas.palette));
    let (left, tip, floor) = (layout.peg_x(peg) - width / 2.0, layout.tip(), layout.floor);
    let (radius, right) = (width / 2.0, left + width);
    let rod = Trace::at((left, floor))
        .line_to((left, tip + radius))
        .curve_to((left, tip - radius / 3.0), (right, tip - radius / 3.0), (right, tip + radius))
        .line_to((right, floor));
    let strip = |from: f32, across: f32| {
        pill(Area::new(
            left + width * from,
            tip + radius,
            width * across,
            layout.peg_height - radius,
        ))
    };
    [
        rod.close().mark().fill_down(tip, floor, &[light, dark]),
        strip(0.68, 0.32).fill(with_alpha(SHADE, 0.17)),
        strip(0.18, 0.17).fill(with_alpha(WHITE, 0.32)),
    ]
}

/// A swallow-tailed flag whose pole stands on `foot`.
pub fn flag((x, foot): Point, height: f32, canvas: &Canvas) -> [Mark; 4] {
    let at = |dx: f32, up: f32| (x + dx * height, foot - up * height);
    let cloth = Trace::at(at(0.0, 0.88))
        .curve_to(at(0.35, 0.72), at(0.6, 1.0), at(1.0, 0.9))
        .line_to(at(0.78, 0.61))
        .line_to(at(1.0, 0.32))
        .curve_to(at(0.6, 0.42), at(0.35, 0.14), at(0.0, 0.28))
        .close();
    let red = if canvas.palette.dark { 0xFFD9_4430 } else { 0xFFA8_231C };
    [
        cloth.mark().fill_down(foot - height, foot, &[0xFFD8_432F, red]),
        polygon([at(0.36, 0.71), at(0.49, 0.56), at(0.36, 0.41), at(0.23, 0.56)]).fill(0xFFFF_F8E8),
        line(at(0.0, 0.0), at(0.0, 0.9)).stroke(wood(&canvas.palette)[1], height * 0.06),
        circle(at(0.0, 0.93), height * 0.075).fill(canvas.palette.star),
    ]
}

/// Returns the lacquered front.
fn base(layout: &Layout, canvas: &Canvas, marks: &mut Vec<Mark>) -> Area {
    let (base, lacquer, wood) = (layout.base, lacquer(&canvas.palette), wood(&canvas.palette));
    let top = Area { height: base.height * 0.26, ..base };
    let body =
        Area::new(base.x, top.y + 1.0, base.width, base.height - 1.0).inset(top.height * 0.35, 0.0);
    let ground = base.bottom() + layout.feet;
    let shadow = Area::around((base.center().0, ground), base.width, top.height * 0.6);
    marks.push(oval(shadow).fill(with_alpha(if canvas.palette.dark { 0 } else { SHADE }, 0.14)));
    if layout.feet > 0.0 {
        let (width, margin) = (base.height * 0.75, base.height * 0.35);
        for x in [base.x + margin, base.right() - margin - width] {
            let foot = Area::new(x, ground - layout.feet * 2.0, width, layout.feet * 2.0);
            marks.push(round_rect(foot, layout.feet * 0.55).fill(mix(lacquer[1], SHADE, 0.45)));
        }
    }
    let front = Area::new(body.x, top.bottom(), body.width, base.height - top.height);
    marks.push(round_rect(body, base.height * 0.17).fill_down(front.y, front.bottom(), &lacquer));
    let under_lip = Area { height: top.height * 0.2, ..front };
    marks.push(round_rect(under_lip, 0.0).fill(with_alpha(SHADE, 0.28)));
    marks.push(round_rect(top, top.height * 0.42).fill_down(top.y, top.bottom(), &wood));
    let along = |x: f32, y: f32| (top.x + top.width * x, top.y + top.height * y);
    marks.push(line(along(0.015, 0.12), along(0.985, 0.12)).stroke(with_alpha(WHITE, 0.35), 1.0));
    let grain = GRAIN.iter().fold(Trace::default(), |trace, &(from, to, y)| {
        trace.move_to(along(from, y)).curve_to(
            along(from, y),
            along(to - 0.05, y - 0.1),
            along(to, y),
        )
    });
    marks.push(grain.mark().stroke(with_alpha(SHADE, 0.16), 0.7));
    front
}

/// A peg's letter, on a pointed plaque if it is the goal. Returns the room it takes.
fn label(
    peg: Peg,
    is_goal: bool,
    band: Area,
    layout: &Layout,
    canvas: &Canvas,
    marks: &mut Vec<Mark>,
) -> Area {
    let center = (layout.peg_x(peg), band.center().1);
    let usual = (band.height * 0.44).max(13.0);
    let size = (usual * canvas.font_scale.min(1.25)).min(band.height * 0.66);
    let letter = |area| caption(area, peg.letter(), size, Face::SansBold, TextAnchor::Middle);
    if !is_goal {
        let area = Area::around(center, size * 1.2, band.height);
        marks.push(letter(area).fill(PALE_GOLD));
        return area;
    }
    let width = (size * 3.4).min(layout.pitch * 0.86);
    let plaque = Area::around(center, width, (size * 1.5).min(band.height * 0.8));
    let inner = plaque.inset(plaque.height * 0.34, 0.0);
    let corners = [
        (plaque.x, center.1),
        (inner.x, plaque.y),
        (inner.right(), plaque.y),
        (plaque.right(), center.1),
        (inner.right(), plaque.bottom()),
        (inner.x, plaque.bottom()),
    ];
    marks.push(polygon(corners).fill_down(plaque.y, plaque.bottom(), &GILT[..2]));
    marks.push(letter(Area::around(center, inner.width, band.height)).fill(INK));
    plaque
}

/// A gold line with a sparkle, between each letter and the next.
fn inlay(layout: &Layout, front: Area, canvas: &Canvas, marks: &mut Vec<Mark>) {
    let (y, gold, reach) = (front.center().1, canvas.palette.star, layout.pitch * 0.15);
    let gaps = (1..(layout.base.width / layout.pitch) as u8).map(f32::from);
    for x in gaps.map(|gap| layout.peg_x(Peg::A) + (gap - 0.5) * layout.pitch) {
        marks.push(line((x - reach, y), (x + reach, y)).stroke(with_alpha(gold, 0.5), 1.0));
        marks.extend(art::SPARKLE.icon((x, y), front.height * 0.3, gold));
    }
}

/// Arrows between the letters, for the moves that the rules allow.
fn directions(variant: Variant, labels: &[Area], front: Area, marks: &mut Vec<Mark>) {
    let head = (front.height * 0.22).min(9.0);
    let (pen, gap) = (head * 0.26, head * 0.6);
    for (left, right) in labels.iter().zip(labels.iter().skip(1)) {
        let y = left.center().1;
        let (from, to) = ((left.right() + gap, y), (right.x - gap, y));
        marks.push(line((from.0 + gap, y), (to.0 - gap, y)).stroke(GILT[0], pen));
        marks.push(arrowhead(from, to, head).fill(GILT[0]));
        if variant == Variant::Row {
            marks.push(arrowhead(to, from, head).fill(GILT[0]));
        }
    }
    if let (Variant::Cyclic, [first, .., last]) = (variant, labels) {
        // From the last letter, round under the others, and back into the first.
        let (y, low) = (first.center().1, front.bottom() - front.height * 0.15);
        let bend = (low - y) * 0.62;
        let leave = (last.right() + gap * 0.5).min(front.right() - bend);
        let arrive = (first.x - gap * 0.5 - head).max(front.x + bend);
        let way_back = Trace::at((leave, y))
            .curve_to((leave + bend, y), (leave + bend, low), (leave, low))
            .line_to((arrive, low))
            .curve_to((arrive - bend, low), (arrive - bend, y), (arrive, y));
        marks.push(way_back.mark().stroke(GILT[0], pen));
        marks.push(arrowhead((arrive, y), (arrive + head, y), head).fill(GILT[0]));
    }
}
