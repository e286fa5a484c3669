//! How a disk looks: glossy when there is room, a plain bar when there is not.

use hanoi_puzzle::Disk;

use super::Canvas;
use super::draw::{Trace, caption, circle, pill, polygon, round_rect};
use super::theme::{CREAM, JADE, SHADE, WHITE, mix, with_alpha};
use crate::boundary::{Area, Face, Mark, TextAnchor};

/// Under this height a disk is a plain bar.
const GLOSSY_HEIGHT: f32 = 7.0;
/// Under this height a number cannot be read.
const NUMBERED_HEIGHT: f32 = 11.0;
const SMALLEST_NUMBER: f32 = 12.0;

#[derive(Debug, Clone, Copy)]
pub struct DiskLook {
    pub disk: Disk,
    pub area: Area,
    pub color: u32,
}

/// The outline of a disk that fills this area.
pub fn silhouette(area: Area) -> Mark {
    round_rect(area, area.height * 0.34)
}

/// Paints disks of one height that do not overlap. Their glints share a mark, since a shell
/// paints every moving mark in each frame.
pub fn paint(disks: impl IntoIterator<Item = DiskLook>, canvas: &Canvas, marks: &mut Vec<Mark>) {
    let mut glints = Trace::default();
    let mut glint_width = None;
    for DiskLook { disk, area, color } in disks {
        let height = area.height;
        if height < GLOSSY_HEIGHT {
            let bar = Area { height: height * 0.88, ..area }.shifted(0.0, height * 0.12);
            marks.push(pill(bar).fill(mix(color, SHADE, 0.06)));
            continue;
        }
        let lip = mix(color, SHADE, 0.4);
        let rim = if canvas.palette.dark { mix(color, WHITE, 0.4) } else { mix(color, SHADE, 0.3) };
        let face = Area { height: height * 0.88, ..area };
        let tones = [mix(color, WHITE, 0.13), mix(color, SHADE, 0.05)];
        marks.push(silhouette(area.inset(0.2, 0.2)).fill(lip).stroke(rim, 0.9));
        marks.push(silhouette(face.inset(0.6, 0.6)).fill_down(face.y, face.bottom(), &tones));

        let margin = (height * 0.24).min(area.width * 0.15);
        let gloss = Area { y: area.y + height * 0.1, height: height * 0.18, ..area };
        let gloss = gloss.inset(margin, 0.0);
        marks.push(pill(gloss).fill(with_alpha(WHITE, 0.2)));
        let (start, y) = (gloss.x + height * 0.1, gloss.y + height * 0.08);
        glints = glints.through([(start, y), (start + (height * 0.32).min(gloss.width * 0.14), y)]);
        glint_width = Some(height * 0.085);
        marks.extend(number_size(height, canvas).map(|size| number(disk, face, size, canvas)));
    }
    marks.extend(glint_width.map(|width| glints.mark().stroke(with_alpha(WHITE, 0.7), width)));
}

/// A label over a disk whose own number is missing, or smaller than the user's text.
pub fn tag(DiskLook { disk, area, color }: DiskLook, canvas: &Canvas) -> Option<[Mark; 3]> {
    let size = wanted_size(canvas);
    if !canvas.disk_numbers || number_size(area.height, canvas).is_some_and(|own| own >= size) {
        return None;
    }
    // To the left of the peg, since the flag flies to the right.
    let (width, height) = (size * if disk < 10 { 1.3 } else { 1.7 }, size * 1.2);
    let tip = (area.center().0 - 8.0, area.y);
    let label = Area::new(tip.0 - width + 2.0, tip.1 - height - 4.0, width, height);
    let (base, rim) = (label.bottom() - 2.0, mix(color, canvas.palette.ink, 0.5));
    Some([
        polygon([tip, (tip.0 - 9.0, base), (tip.0 - 2.0, base)]).fill(rim),
        round_rect(label, size * 0.35).fill(color).stroke(rim, 1.0),
        number(disk, label, size, canvas),
    ])
}

/// A tick on a disk that is where it should be, if there is room beside its number.
pub fn tick(area: Area) -> Option<[Mark; 2]> {
    let radius = (area.height * 0.33).min(9.0);
    let (x, y) = (area.right() - radius * 1.9, area.y + area.height * 0.45);
    let stroke = [(-0.45, 0.0), (-0.1, 0.38), (0.48, -0.36)];
    (radius >= 4.0 && area.width > radius * 6.0 + 16.0).then(|| {
        let stroke =
            Trace::default().through(stroke.map(|(dx, dy)| (x + dx * radius, y + dy * radius)));
        [circle((x, y), radius).fill(CREAM), stroke.mark().stroke(JADE, radius * 0.28)]
    })
}

fn wanted_size(canvas: &Canvas) -> f32 {
    SMALLEST_NUMBER * canvas.font_scale.clamp(1.0, 2.0)
}

fn number_size(height: f32, canvas: &Canvas) -> Option<f32> {
    let size = wanted_size(canvas).min(height * 0.95).max(height * 0.55).max(SMALLEST_NUMBER);
    (canvas.disk_numbers && height >= NUMBERED_HEIGHT).then_some(size)
}

fn number(disk: Disk, face: Area, size: f32, canvas: &Canvas) -> Mark {
    let area = Area::around(face.center(), face.width, size * 1.5);
    caption(area, disk.to_string(), size, Face::SansBold, TextAnchor::Middle)
        .fill(canvas.disk_ink(disk))
}
