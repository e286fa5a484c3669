//! The ghost hand, which shows a move without words.

use hanoi_puzzle::{Disk, Move, Peg};

use super::layout::Layout;
use super::motion::Spot;
use super::{Board, cues};
use crate::boundary::{Area, Mark};
use crate::scene::disk::{self, DiskLook};
use crate::scene::draw::{Point, circle, dots};
use crate::scene::motion::{ease_in_out, progress};
use crate::scene::path::Path;
use crate::scene::theme::{WHITE, disk_color, with_alpha};
use crate::scene::{Canvas, art};

const ROUND_MS: u32 = 2200;
/// Then it rests in mid-drag, and nothing more is drawn.
const ROUNDS: u32 = 3;
/// The points along the way that the hand passes through.
const WAYPOINTS: usize = 48;

#[derive(Debug, Clone, Copy)]
pub struct Demo {
    pub step: Move,
    /// A move against the rules, which it tries first.
    pub refused: Option<Move>,
    /// Absent once it rests.
    pub start: Option<u64>,
}

impl Demo {
    /// The move on show, whether it is the refused one, and how far its round has come. `None` at rest.
    fn round(&self, canvas: &Canvas) -> Option<(Move, bool, f32)> {
        let start = self.start?;
        let rounds = ROUNDS + u32::from(self.refused.is_some());
        let passed = progress(start, ROUND_MS * rounds, canvas.now) * rounds as f32;
        match self.refused.filter(|_| passed < 1.0) {
            Some(refused) => {
                Some((refused, true, if canvas.reduced_motion { 0.7 } else { passed }))
            }
            None if canvas.reduced_motion || passed >= rounds as f32 => None,
            None => Some((self.step, false, passed.fract())),
        }
    }

    pub(super) fn is_moving(&self, canvas: &Canvas) -> bool {
        self.round(canvas).is_some()
    }

    pub(super) fn paint(
        &self,
        board: &Board,
        layout: &Layout,
        canvas: &Canvas,
        marks: &mut Vec<Mark>,
    ) {
        let (step, refused, t) = self.round(canvas).unwrap_or((self.step, false, 0.42));
        let from = layout.disk_area(step.disk, Spot::resting(board.position, step.disk));
        let to = layout.disk_area(step.disk, Spot::on(step.to, board.position.height(step.to)));
        let (way, palette) = (way(from, to, layout), canvas.palette);
        if !refused {
            marks.push(cues::ghost(to, disk_color(step.disk, palette.dark), palette.hint));
            marks.push(trail(&way, layout, canvas));
        } else if t > 0.62 {
            marks.extend(cues::crossed_ghost(to, &palette));
        }
        if board.hold.is_some() {
            return;
        }
        // It fades in, carries the disk over, waits, and fades out. A refused disk stops short, and shakes.
        let opacity = (t / 0.1).min((1.0 - t) / 0.12).min(1.0);
        let along =
            ease_in_out(((t - 0.15) / 0.54).clamp(0.0, 1.0)) * if refused { 0.8 } else { 1.0 };
        let shake = if refused && !canvas.reduced_motion && t > 0.66 {
            (t * 95.0).sin() * 6.0
        } else {
            0.0
        };
        let Some(&(x, y)) = way.evenly(WAYPOINTS).get((along * (WAYPOINTS - 1) as f32) as usize)
        else {
            return;
        };
        let carried = Area::around((x + shake, y), from.width, from.height);
        marks.extend(
            hand(step.disk, carried, layout, canvas).into_iter().map(|mark| mark.fade(opacity)),
        );
    }
}

/// Points from a tower on the wrong peg to the flag.
pub(super) fn nudge(
    from: Peg,
    goal: Peg,
    board: &Board,
    layout: &Layout,
    canvas: &Canvas,
) -> Vec<Mark> {
    let flag = (layout.peg_x(goal) + layout.pitch * 0.14, layout.tip() - layout.pitch * 0.17);
    let ring = circle(flag, layout.pitch * 0.27).fill(with_alpha(canvas.palette.star, 0.2));
    let mut marks = vec![ring.stroke(canvas.palette.star, 2.5)];
    if board.demo.is_none() {
        let top = layout.disk_area(1, Spot::on(from, board.position.disks() - 1));
        marks.push(trail(
            &way(top, layout.disk_area(1, Spot::on(goal, 0)), layout),
            layout,
            canvas,
        ));
    }
    marks
}

/// Up one peg, over, and down the other.
fn way(from: Area, to: Area, layout: &Layout) -> Path {
    let ((left, start), (right, end)) = (from.center(), to.center());
    let top =
        (layout.tip() - layout.disk_height * 1.1).max(layout.ceiling + layout.disk_height / 2.0);
    let shoulder = (top + layout.pitch * 0.4).min(start.min(end));
    let lean = (right - left) * 0.07;
    let middle = left.midpoint(right);
    Path::through(&[
        (left, start),
        (left + lean, shoulder),
        (middle, top),
        (right - lean, shoulder),
        (right, end),
    ])
}

fn trail(way: &Path, layout: &Layout, canvas: &Canvas) -> Mark {
    let size = (layout.pitch * 0.055).min(9.0);
    let points: Vec<Point> = way.every(size * 2.6);
    // The ends lie on the disk and on its place.
    let between = points.iter().copied().take(points.len().saturating_sub(2)).skip(2);
    dots(between).stroke(canvas.palette.hint, size)
}

fn hand(disk: Disk, carried: Area, layout: &Layout, canvas: &Canvas) -> Vec<Mark> {
    let (center, scale) = (carried.center(), (layout.pitch / 150.0).min(1.1));
    let halo = circle(center, layout.disk_height * 1.45).fill(with_alpha(WHITE, 0.25));
    let mut marks = vec![halo.stroke(with_alpha(WHITE, 0.8), 2.0)];
    let look = DiskLook {
        disk,
        area: carried,
        color: with_alpha(disk_color(disk, canvas.palette.dark), 0.8),
    };
    disk::paint([look], canvas, &mut marks);
    marks.extend(art::HAND.at((center.0 + 4.0, center.1), scale));
    marks
}
