//! How a disk looks: glossy when there is room, a plain bar when there is not.

use hanoi_puzzle::Disk;

use super::Canvas;
use super::draw::{Trace, caption, pill, round_rect};
use super::theme::{SHADE, WHITE, mix, with_alpha};
use crate::boundary::{Area, Face, Mark, TextAnchor};

/// Under this height a disk is a plain bar.
const GLOSSY_HEIGHT: f32 = 7.0;
/// Under this height a number cannot be read.
const NUMBERED_HEIGHT: f32 = 14.0;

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
        let lip = mix(color, SHADE, 0.38);
        let rim = if canvas.palette.dark { mix(color, WHITE, 0.4) } else { mix(color, SHADE, 0.3) };
        let face = Area { height: height * 0.88, ..area };
        let tones = [mix(color, WHITE, 0.16), mix(color, SHADE, 0.06)];
        marks.push(silhouette(area.inset(0.2, 0.2)).fill(lip).stroke(rim, 0.9));
        marks.push(silhouette(face.inset(0.6, 0.6)).fill_down(face.y, face.bottom(), &tones));

        let margin = (height * 0.24).min(area.width * 0.15);
        let gloss = Area { y: area.y + height * 0.1, height: height * 0.22, ..area };
        let gloss = gloss.inset(margin, 0.0);
        marks.push(pill(gloss).fill(with_alpha(WHITE, 0.24)));
        let (start, y) = (gloss.x + height * 0.1, gloss.y + height * 0.08);
        glints = glints.through([(start, y), (start + (height * 0.32).min(gloss.width * 0.14), y)]);
        glint_width = Some(height * 0.085);
        if canvas.disk_numbers && height >= NUMBERED_HEIGHT {
            marks.extend(number(disk, face, canvas));
        }
    }
    marks.extend(glint_width.map(|width| glints.mark().stroke(with_alpha(WHITE, 0.7), width)));
}

fn number(disk: Disk, face: Area, canvas: &Canvas) -> [Mark; 2] {
    let size = (face.height * 0.51).max(11.0);
    let height = (face.height * 0.7).max(12.5).min(face.height);
    let width = if disk < 10 { height } else { height.max(size * 1.6) };
    let inlay = Area::around(face.center(), width, height);
    let text = Area::around(face.center(), width, size * 1.5);
    [
        pill(inlay).fill(canvas.palette.inlay),
        caption(text, disk.to_string(), size, Face::SansBold, TextAnchor::Middle)
            .fill(canvas.palette.on_inlay),
    ]
}
