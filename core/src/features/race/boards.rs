//! Both boards in one figure, so that both racers' fingers reach the same place.

use super::contest::Contest;
use super::river::COLORS;
use super::screen::Action;
use crate::boundary::{Area, FigureMap, Frame, Mark, SpokenNode};
use crate::scene::draw::{circle, rect};
use crate::scene::land::Land;
use crate::scene::lettering::{sans, serif};
use crate::scene::theme::{CREAM, GOLD, with_alpha};
use crate::scene::{Canvas, art, scenery, stars};
use crate::text::Localize;
use crate::tr;
use crate::ui::drawing::{Finish, TARGET};
use crate::ui::parts::puzzles::joined;
use crate::ui::parts::spoken_board;
use crate::ui::{Drawing, Links};

/// One racer's half: a plate with their score, over their board.
pub struct Half {
    pub whole: Area,
    plate: Area,
    pub board: Area,
    /// The board's own.
    pub canvas: Canvas,
}

/// Side by side, or in a tall figure one over the other.
pub fn halves(canvas: &Canvas) -> [Half; 2] {
    let Canvas { width, height, .. } = *canvas;
    [0.0, 0.5].map(|start: f32| {
        let whole = match width > height {
            true => Area::new(width * start, 0.0, width / 2.0, height),
            false => Area::new(0.0, height * start, width, height / 2.0),
        };
        let tall = (whole.height * 0.15).min(whole.width * 0.16).clamp(TARGET, 96.0);
        let board =
            Area::new(whole.x, whole.y + tall + 6.0, whole.width, whole.height - tall - 6.0);
        let canvas =
            Canvas { width: board.width.max(1.0), height: board.height.max(1.0), ..*canvas };
        Half {
            whole,
            plate: Area::new(whole.x + 8.0, whole.y + 4.0, whole.width - 16.0, tall),
            board,
            canvas,
        }
    })
}

pub fn frame(contest: &Contest, canvas: &Canvas, links: &Links<Action>) -> Frame {
    let (mut resting, mut flying, mut animating) = (Vec::new(), Vec::new(), false);
    // No disk is seen in a pause, so that nobody plans ahead in it.
    for (lane, half) in contest.lanes.iter().zip(halves(canvas)).filter(|_| !contest.is_paused()) {
        let (marks, at_rest) = lane.board.moving(&half.canvas);
        let mut marks = marks.into_iter().map(|mark| mark.shifted(half.board.x, half.board.y));
        resting.extend(marks.by_ref().take(at_rest));
        flying.extend(marks);
        animating |= lane.board.is_animating(&half.canvas);
    }
    // What rests comes first, since a shell keeps the marks up to the first that differs.
    resting.extend(Drawing::of(canvas, links, |drawing| draw_changing(contest, drawing)).marks);
    resting.extend(flying);
    let inputs = (contest.wins, contest.round, links.text.language());
    canvas.frame(inputs, || still(contest, canvas, links), resting, animating)
}

pub fn map(contest: &Contest, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
    let mut map = Drawing::of(canvas, links, |drawing| draw_changing(contest, drawing)).map;
    for (side, half) in halves(canvas).into_iter().enumerate().filter(|_| contest.is_running()) {
        let (board, name) =
            (&contest.lanes[side].board, contest.terms.racers[side].localize(&links.text));
        let choose = |peg| links.token(Action::Choose(side == 1, peg));
        let own = spoken_board::playable(board, board.goal(), &half.canvas, &links.text, choose);
        let placed = |area: Area| area.shifted(half.board.x, half.board.y);
        let named = |node: SpokenNode| SpokenNode {
            area: placed(node.area),
            label: format!("{name}. {}", node.label),
            ..node
        };
        map.nodes.extend(own.nodes.into_iter().map(named));
        map.grabs.extend(own.grabs.into_iter().map(placed));
        map.gesture_exclusions.extend(own.gesture_exclusions.into_iter().map(placed));
    }
    map
}

fn still(contest: &Contest, canvas: &Canvas, links: &Links<Action>) -> Vec<Mark> {
    let drawn = Drawing::of(canvas, links, |drawing| {
        let (palette, [first, second]) = (drawing.palette, halves(canvas));
        let (land, side_by_side) = (Land::of(0, palette.dark), second.whole.x > 0.0);
        for (side, half) in [first, second].into_iter().enumerate() {
            let (stand, floor) = contest.lanes[side].board.stand(&half.canvas);
            if side == 0 || !side_by_side {
                let (area, hills) = (
                    if side_by_side { drawing.area } else { half.whole },
                    (floor * 0.55).min(half.board.width * 0.5),
                );
                drawing.extend(scenery::landscape(
                    area,
                    half.board.y + floor + 8.0,
                    hills,
                    &land,
                    palette.paper,
                ));
            } else {
                drawing.add(
                    rect(Area::new(half.whole.x - 2.0, 0.0, 4.0, half.whole.height)).shaded(&[
                        palette.paper,
                        GOLD,
                        GOLD,
                    ]),
                );
            }
            drawing.extend(stand.into_iter().map(|mark| mark.shifted(half.board.x, half.board.y)));
            draw_plate(contest, side, drawing);
        }
    });
    drawn.marks
}

/// Where a plate's name starts, how wide each of its two counts is, and its Undo.
fn plate_parts(plate: Area) -> (f32, f32, Area) {
    let (left, side) = (plate.x + plate.height * 1.05, plate.height.max(TARGET));
    let undo = Area::new(plate.right() - side, plate.y, side, plate.height);
    (left, (undo.x - left) * 0.29, undo)
}

/// What no move changes. The scenery behind it is slow to paint again.
fn draw_plate(contest: &Contest, side: usize, drawing: &mut Drawing<Action>) {
    let (palette, plate) = (drawing.palette, halves(&drawing.canvas)[side].plate);
    let (racer, wins) = (contest.terms.racers[side], contest.wins[side]);
    let (unit, y, grown) = (plate.height, plate.center().1, drawing.font.min(1.25));
    let (left, cell, undo) = plate_parts(plate);
    drawing.card(plate, unit * 0.27);
    drawing.extend(racer.marks((plate.x + unit * 0.54, y), unit * 0.35, COLORS[side]));
    drawing.write(
        Area::new(left, 0.0, undo.x - left - 2.0 * cell, 0.0),
        y - unit * 0.17,
        racer.localize(&drawing.text),
        serif((unit * 0.28).max(15.0) * grown, palette.ink),
    );
    for star in 0..2u8 {
        let at = (left + unit * (0.14 + 0.32 * f32::from(star)), y + unit * 0.22);
        drawing.add(stars::small(at, unit * 0.13, (star >= wins).then_some(palette.line)));
    }
}

fn draw_changing(contest: &Contest, drawing: &mut Drawing<Action>) {
    (0..2).for_each(|side| draw_counts(contest, side, drawing));
    draw_signs(contest, drawing);
}

fn draw_counts(contest: &Contest, side: usize, drawing: &mut Drawing<Action>) {
    let (palette, text, plate) =
        (drawing.palette, drawing.text, halves(&drawing.canvas)[side].plate);
    let (name, lane, wins) =
        (contest.terms.racers[side].localize(&text), &contest.lanes[side], contest.wins[side]);
    let (unit, y, grown) = (plate.height, plate.center().1, drawing.font.min(1.25));
    let (_, cell, undo) = plate_parts(plate);
    let moves = (lane.game.moves().len() as u128, tr!(text, "play-moves"));
    let to_go = drawing.links.shared.player.answer((lane.moves_left(), tr!(text, "race-to-go")));
    let mut said = vec![Some(name.clone()), Some(tr!(text, "race-wins", wins = wins))];
    for ((count, label), place) in [moves].into_iter().chain(to_go).zip([2.0, 1.0]) {
        let (column, count) =
            (Area::new(undo.x - cell * place, 0.0, cell, 0.0).inset(2.0, 0.0), text.number(count));
        said.push(Some(format!("{label} {count}")));
        drawing.write(
            column,
            y - unit * 0.16,
            count,
            serif(unit * 0.38 * grown, palette.ink).centred(),
        );
        drawing.write(
            column,
            y + unit * 0.25,
            label,
            sans((unit * 0.18).max(12.0) * grown, palette.muted).centred(),
        );
    }
    drawing.say(Area { width: (undo.x - plate.x).max(0.0), ..plate }, joined(said));
    let may_undo = contest.is_running() && !lane.game.moves().is_empty();
    drawing.extend(art::UNDO_ICON.icon(
        undo.center(),
        unit * 0.45,
        if may_undo { palette.ink } else { palette.line },
    ));
    if may_undo {
        drawing.hotspot(
            undo,
            joined([tr!(text, "play-undo"), name].map(Some)),
            Action::Undo(side == 1),
        );
    }
}

/// The way out of a pause, each racer's countdown, and the winner's cup.
fn draw_signs(contest: &Contest, drawing: &mut Drawing<Action>) {
    let (now, text) = (drawing.links.shared.now, drawing.text);
    if contest.is_paused() {
        let button = Area::around(drawing.area.center(), 220.0, 68.0);
        return drawing.button(
            button,
            Finish::Red,
            &art::PLAY_ICON,
            tr!(text, "play-resume"),
            Action::Resume,
        );
    }
    for (side, half) in halves(&drawing.canvas).into_iter().enumerate() {
        let (wait, board) = (contest.wait_s(side, now), half.board);
        if wait > 0 && contest.is_running() {
            // The middle peg is empty at the start of every round.
            let (center, radius) = (
                (board.center().0, board.y + board.height * 0.36),
                (board.width * 0.12).min(board.height * 0.22),
            );
            drawing.add(
                circle(center, radius).fill(with_alpha(COLORS[side], 0.94)).stroke(CREAM, 3.0),
            );
            drawing.write(
                Area::around(center, radius * 1.5, 0.0),
                center.1,
                wait.to_string(),
                serif(radius * 1.15, CREAM).centred(),
            );
        } else if contest.round_winner() == Some(side) {
            let sky = contest.lanes[side].board.sky(&half.canvas).shifted(board.x, board.y);
            let (center, size) = (sky.center(), (sky.height * 0.8).min(150.0));
            drawing.extend(scenery::rays(
                (center.0, center.1 + size * 0.3),
                size * 0.9,
                with_alpha(GOLD, 0.5),
            ));
            drawing.extend(if contest.is_decided() {
                art::TROPHY.at(center, size / 42.0)
            } else {
                art::GOLD_STAR.at(center, size / 120.0)
            });
        }
    }
}
