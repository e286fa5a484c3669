//! A position as a small board that cannot be played on.

use hanoi_puzzle::{Disk, Move, Peg, Position, Puzzle};

use super::Canvas;
use super::board::{disk_width, flag};
use super::disk::{self, DiskLook};
use super::draw::{Trace, arrowhead, caption, pill, round_rect};
use super::theme::{lacquer, wood};
use crate::boundary::{Area, Face, Mark, TextAnchor};

#[derive(Clone, Copy)]
pub struct Miniature {
    pub position: Position,
    pub pegs: &'static [Peg],
    pub flag: Option<Peg>,
    /// The size of the pegs' letters. With none, it stands on a lacquered base.
    pub letters: Option<f32>,
    pub numbered: bool,
    /// This many of the largest disks are ticked.
    pub ticked: u8,
    /// A move, and its arrow's colour.
    pub arrow: Option<(Move, u32)>,
}

impl Miniature {
    /// A puzzle's start.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (position, pegs) = (puzzle.start(), puzzle.variant().pegs());
        let flag = puzzle.goal().tower_peg();
        Self { position, pegs, flag, letters: None, numbered: false, ticked: 0, arrow: None }
    }

    pub fn paint(&self, area: Area, canvas: &Canvas) -> Vec<Mark> {
        let canvas = &Canvas { disk_numbers: self.numbered, ..*canvas };
        let Self { position, pegs, .. } = *self;
        let (palette, wood) = (canvas.palette, wood(&canvas.palette));
        let pitch = area.width / (pegs.len() as f32 + 0.06);
        let x = |peg: Peg| {
            let place = pegs.iter().position(|&own| own == peg).unwrap_or(0);
            area.x + (place as f32 + 0.53) * pitch
        };
        let board = (area.height * 0.05).clamp(3.0, 7.0);
        let floor =
            area.bottom() - board - self.letters.map_or(area.height * 0.11, |size| size * 1.4);
        let sky = if self.flag.is_some() || self.arrow.is_some() { area.height * 0.2 } else { 0.0 };
        let rod_height = (floor - area.y - sky).max(0.0);
        let tallest = pegs.iter().map(|&peg| position.height(peg)).max().unwrap_or(1);
        let thickness = (pitch * 0.3).min(rod_height / (f32::from(tallest) + 0.5));
        let place = |disk: Disk, peg: Peg, level: usize| {
            let center = (x(peg), floor - (level as f32 + 0.5) * thickness);
            Area::around(center, pitch * 0.97 * disk_width(disk, position.disks()), thickness)
        };

        let mut marks = Vec::new();
        for &peg in pegs {
            if self.flag == Some(peg) {
                marks.extend(flag(
                    (x(peg), floor - rod_height + 1.0),
                    sky.min(pitch * 0.42),
                    canvas,
                ));
            }
            let width = (pitch * 0.09).min(14.0);
            let rod =
                Area::new(x(peg) - width / 2.0, floor - rod_height, width, rod_height + board);
            marks.push(pill(rod).shaded(&wood));
            marks.extend(self.letters.map(|size| {
                let area = Area::around((x(peg), area.bottom() - size * 0.55), pitch, size * 1.5);
                caption(area, peg.letter(), size, Face::SansBold, TextAnchor::Middle)
                    .fill(palette.muted)
            }));
        }
        if self.letters.is_none() {
            let base = Area::new(area.x, floor + 1.0, area.width, area.bottom() - floor - 1.0);
            marks.push(round_rect(base.inset(2.0, 0.0), board).shaded(&lacquer(&palette)));
        }
        marks.push(pill(Area::new(area.x, floor, area.width, board)).shaded(&wood));

        let look = |peg: Peg, (level, disk)| DiskLook {
            disk,
            area: place(disk, peg, level),
            color: canvas.disk_color(disk),
        };
        let stacks =
            pegs.iter().map(|&peg| position.stack(peg).enumerate().map(move |it| look(peg, it)));
        disk::paint(stacks.clone().flatten(), canvas, &mut marks);
        let ticked =
            stacks.clone().flatten().filter(|look| position.disks() - look.disk < self.ticked);
        marks.extend(ticked.filter_map(|look| disk::tick(look.area)).flatten());
        marks.extend(stacks.filter_map(|stack| disk::tag(stack.last()?, canvas)).flatten());

        if let Some((Move { disk, from, to }, color)) = self.arrow {
            let start = place(disk, from, usize::from(position.height(from)).saturating_sub(1));
            let end = place(disk, to, position.height(to).into());
            let aside = (x(to) - x(from)).signum() * pitch * 0.16;
            let (left, right, top) = (x(from) + aside, x(to) - aside, area.y - sky * 0.5);
            let (neck, tip) = ((right, end.y - 9.0), (right, end.y - 1.0));
            let arc = Trace::at((left, start.y - 4.0)).curve_to((left, top), (right, top), neck);
            marks.push(disk::silhouette(end).dashed(color, 1.3, 3.0));
            marks.push(arc.mark().stroke(color, 3.0));
            marks.push(arrowhead(neck, tip, 10.0).fill(color));
        }
        marks
    }
}
