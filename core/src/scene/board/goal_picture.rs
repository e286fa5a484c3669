//! The goal as a small framed board.

use hanoi_puzzle::{Position, Variant};

use super::layout::disk_width;
use super::stand::flag;
use crate::boundary::{Area, Face, Mark, TextAnchor};
use crate::scene::disk::DiskLook;
use crate::scene::draw::{caption, pill, round_rect};
use crate::scene::theme::{disk_color, wood};
use crate::scene::{Canvas, disk};

pub fn paint(
    goal: Position,
    variant: Variant,
    frame: Area,
    word: &str,
    canvas: &Canvas,
) -> Vec<Mark> {
    let (palette, wood, pegs) = (canvas.palette, wood(&canvas.palette), variant.pegs());
    let size = (frame.height * 0.085).clamp(10.0, 22.0).min(frame.height * 0.16);
    let mut marks =
        vec![round_rect(frame, size * 1.2).fill(palette.card).stroke(palette.star, 1.5)];

    // The name sits in a tab across the frame's top edge, which leaves the height to the disks.
    let tab = Area::new(frame.x + size * 1.2, frame.y - size * 0.45, size * 5.4, size * 1.7);
    marks.push(pill(tab).fill(palette.gold).stroke(palette.star, 1.0));
    marks.extend(flag((tab.x + size * 0.8, tab.bottom() - size * 0.3), size * 1.1, canvas));
    let name = Area::new(tab.x + size * 2.0, tab.y, size * 3.0, tab.height);
    let name = caption(name, word, size * 1.1, Face::SansBold, TextAnchor::Middle);
    marks.push(name.fill(palette.on_gold));

    let inner = frame.inset(size * 0.8, size * 0.3);
    let pitch = inner.width / pegs.len() as f32;
    let letters = inner.bottom() - size * 1.4;
    let floor = letters - size * 0.45;
    let room = (floor - tab.bottom() - size * 0.25).max(0.0);
    let tallest = pegs.iter().map(|&peg| goal.height(peg)).max().unwrap_or(1);
    let height = (pitch * 0.32).min(room / (f32::from(tallest) + 0.3));
    let peg_height = room.min(height * (f32::from(goal.disks()) + 1.5));
    let peg_x = |index: usize| inner.x + (index as f32 + 0.5) * pitch;
    for peg in pegs {
        let x = peg_x(peg.index());
        let rod =
            Area::new(x - pitch * 0.04, floor - peg_height, pitch * 0.08, peg_height + size * 0.4);
        marks.push(pill(rod).fill_down(rod.y, floor, &wood));
        let area = Area::new(x - pitch / 2.0, letters, pitch, size * 1.5);
        let letter = caption(area, peg.letter(), size, Face::SansBold, TextAnchor::Middle);
        marks.push(letter.fill(palette.muted));
    }
    let base = Area::new(inner.x, floor, inner.width, letters - floor);
    marks.push(pill(base).fill_down(floor, letters, &wood));
    let disks = pegs.iter().flat_map(|&peg| {
        goal.stack(peg).enumerate().map(move |(level, disk)| {
            let center = (peg_x(peg.index()), floor - (level as f32 + 0.5) * height);
            let area = Area::around(center, pitch * 0.96 * disk_width(disk, goal.disks()), height);
            DiskLook { disk, area, color: disk_color(disk, goal.disks()) }
        })
    });
    disk::paint(disks, canvas, &mut marks);
    marks
}
