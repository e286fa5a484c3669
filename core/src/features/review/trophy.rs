//! A win as a picture: its stars, and the disks as they ended up.

use hanoi_puzzle::{Peg, Position};

use crate::boundary::{Area, Mark};
use crate::scene::disk::DiskLook;
use crate::scene::draw::{Point, circle, lerp, pill, rect, star};
use crate::scene::theme::{SHADE, disk_color, disk_rank, mix, with_alpha};
use crate::scene::{Canvas, disk, scenery, theme};

/// On a wide figure the scene keeps to the middle.
const WIDEST: f32 = 3.2;

pub fn marks(goal: Position, stars: u8, canvas: &Canvas) -> Vec<Mark> {
    let stage = Area::around(
        canvas.area().center(),
        canvas.width.min(canvas.height * WIDEST),
        canvas.height,
    );
    let mut marks = scenery::hills(canvas, canvas.height, canvas.palette.card);
    let unit = stage.height.min(stage.width * 0.4);
    for (place, (across, down, radius)) in
        (1..).zip([(0.125, 0.5, 0.17), (0.275, 0.39, 0.22), (0.425, 0.5, 0.17)])
    {
        let at = (stage.x + stage.width * across, stage.height * down);
        medal(at, unit * radius, place <= stars, canvas, &mut marks);
    }
    towers(
        goal,
        Area::new(stage.x + stage.width * 0.53, 0.0, stage.width * 0.43, stage.height),
        canvas,
        &mut marks,
    );
    marks
}

fn medal((x, y): Point, radius: f32, earned: bool, canvas: &Canvas, marks: &mut Vec<Mark>) {
    let palette = canvas.palette;
    if !earned {
        return marks
            .push(star((x, y), radius * 0.95).fill(palette.card).stroke(palette.outline, 1.5));
    }
    let shadow = mix(palette.star, SHADE, 0.32);
    marks.push(star((x, y + radius * 0.09), radius).fill(shadow).stroke(shadow, 2.0));
    marks.push(star((x, y), radius).fill(palette.star).stroke(palette.star, 2.0));
    marks.push(star((x, y), radius * 0.68).fill(disk_color(1, 1)));
}

fn towers(goal: Position, area: Area, canvas: &Canvas, marks: &mut Vec<Mark>) {
    let pegs = goal.tower_peg().map_or(vec![Peg::A, Peg::B, Peg::C], |peg| vec![peg]);
    let (wood, floor) = (theme::wood(&canvas.palette), area.height * 0.87);
    let pitch = area.width / pegs.len() as f32;
    let tallest = f32::from(pegs.iter().map(|&peg| goal.height(peg)).max().unwrap_or(1));
    let thickness = (area.height * 0.7 / tallest).min(area.height * 0.16).min(pitch * 0.36);
    let glow = with_alpha(0xF7C98B, if canvas.palette.dark { 0.1 } else { 0.3 });
    marks.push(circle(area.center(), (area.height * 0.43).min(area.width * 0.5)).fill(glow));

    let mut disks = Vec::new();
    for (place, &peg) in pegs.iter().enumerate() {
        let (x, height) =
            (area.x + pitch * (place as f32 + 0.5), thickness * tallest + area.height * 0.09);
        let width = (pitch * 0.1).min(7.0);
        marks.push(
            pill(Area::new(x - width / 2.0, floor - height, width, height + width)).fill(wood[0]),
        );
        disks.extend(goal.stack(peg).enumerate().map(|(level, disk)| {
            let widest = if pegs.len() == 1 { 0.8 } else { 0.96 };
            let width = pitch * lerp(0.38, widest, disk_rank(disk, goal.disks()));
            let area =
                Area::around((x, floor - thickness * (level as f32 + 0.5)), width, thickness);
            DiskLook { disk, area, color: disk_color(disk, goal.disks()) }
        }));
    }
    let base = Area::new(area.x, floor, area.width, area.height - floor);
    let lacquer = [0xFFA8_231C, 0xFF78_1511];
    marks.push(rect(base.inset(area.width * 0.04, 0.0)).fill_down(floor, base.bottom(), &lacquer));
    let top = Area { height: base.height * 0.45, ..base };
    marks.push(pill(top).fill_down(floor, top.bottom(), &wood));
    disk::paint(disks, canvas, marks);
}
