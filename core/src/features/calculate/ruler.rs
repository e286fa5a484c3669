//! A tower of every size at once, with labels beside chosen disks.

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_DISKS, MAX_PLAYABLE_DISKS};

use crate::boundary::{Area, Face, Frame, Mark, SpokenNode, TextAnchor};
use crate::scene::draw::{caption, lerp, pill, polyline, round_rect};
use crate::scene::{Canvas, theme};

const BASE: f32 = 8.0;
const GAP: f32 = 5.0;
const LABEL_SIZE: f32 = 14.0;

#[derive(Hash)]
pub struct Ruler {
    /// Disks and what to write beside them, smallest disk first.
    pub labels: Vec<(u8, String)>,
    /// It is outlined, and its label is lit.
    pub chosen: u8,
    /// The name of the shaded range.
    pub playable: String,
}

impl Ruler {
    /// The heights at which the labels have room.
    pub fn heights(font_scale: f32) -> RangeInclusive<f32> {
        let growth = lerp(0.6, 1.0, font_scale.max(1.0));
        400.0 * growth..=500.0 * growth
    }

    pub fn frame(&self, canvas: &Canvas) -> Frame {
        canvas.frame(self, || self.marks(canvas), Vec::new(), false)
    }

    pub fn nodes(&self, canvas: &Canvas, speak: impl Fn(u8, &str) -> String) -> Vec<SpokenNode> {
        let rows = self.rows(&Layout::new(canvas));
        let node = |((disk, label), area): (&(u8, String), Area)| SpokenNode {
            area,
            label: speak(*disk, label),
            actions: Vec::new(),
        };
        self.labels.iter().zip(rows).map(node).collect()
    }

    fn marks(&self, canvas: &Canvas) -> Vec<Mark> {
        let (layout, palette) = (Layout::new(canvas), &canvas.palette);
        let mut marks = self.shading(&layout, canvas);
        for disk in 1..=MAX_DISKS {
            let color = theme::sunset(theme::disk_rank(disk, MAX_DISKS));
            let area = layout.disk(disk).inset(0.0, 0.25);
            let shades = [color, theme::mix(color, theme::SHADE, 0.2)];
            marks.push(pill(area).fill_down(area.y, area.bottom(), &shades));
        }
        marks.push(pill(layout.disk(self.chosen).inset(-1.0, -0.5)).stroke(palette.ink, 1.5));
        let largest = layout.disk(MAX_DISKS);
        let base = Area::new(0.0, largest.bottom(), largest.right() + largest.x, BASE);
        marks.push(pill(base).fill_down(base.y, base.bottom(), &theme::wood(palette)));

        for ((disk, label), row) in self.labels.iter().zip(self.rows(&layout)) {
            let (lit, edge) = (*disk == self.chosen, layout.disk(*disk));
            let (level, middle) = (edge.center().1, row.center().1);
            let leader = [(edge.right() + 3.0, level), (row.x - 9.0, level), (row.x - 1.0, middle)];
            marks.push(
                polyline(leader).stroke(if lit { palette.primary } else { palette.outline }, 1.0),
            );

            let badge =
                Area::around((row.x + layout.badge / 2.0, middle), layout.badge, layout.line - 2.0);
            if lit {
                marks.push(pill(badge).fill(palette.primary));
            }
            let number =
                caption(badge, disk.to_string(), layout.text, Face::SansBold, TextAnchor::Middle);
            marks.push(number.fill(if lit { palette.on_primary } else { palette.primary }));

            let (face, color) =
                if lit { (Face::SansBold, palette.primary) } else { (Face::Sans, palette.ink) };
            let mut room = Area::new(badge.right() + GAP, row.y, layout.room(), layout.line);
            for line in layout.lines(label) {
                marks.push(caption(room, line, layout.text, face, TextAnchor::Start).fill(color));
                room = room.shifted(0.0, layout.line);
            }
        }
        marks
    }

    fn shading(&self, layout: &Layout, canvas: &Canvas) -> Vec<Mark> {
        let last = layout.disk(MAX_PLAYABLE_DISKS);
        let band = Area::new(0.0, 0.0, canvas.width, last.bottom());
        let line = Area::new(10.0, GAP, canvas.width - 20.0, layout.line);
        let name = caption(line, &self.playable, layout.text, Face::SansBold, TextAnchor::Start);
        vec![
            round_rect(band, 10.0).fill(canvas.palette.gold).fade(0.65),
            name.fill(canvas.palette.on_gold),
        ]
    }

    /// Each label's row: level with its disk, unless its neighbours push it away.
    fn rows(&self, layout: &Layout) -> Vec<Area> {
        let mut rows = Vec::new();
        let mut free = layout.labels.y;
        for (disk, label) in &self.labels {
            let height = layout.line * layout.lines(label).len() as f32;
            let top = free.max(layout.disk(*disk).center().1 - height / 2.0);
            rows.push(Area { y: top, height, ..layout.labels });
            free = top + height;
        }
        let mut floor = layout.labels.bottom();
        for row in rows.iter_mut().rev() {
            row.y = row.y.min(floor - row.height);
            floor = row.y;
        }
        rows
    }
}

struct Layout {
    tower: Area,
    labels: Area,
    text: f32,
    line: f32,
    badge: f32,
}

impl Layout {
    fn new(canvas: &Canvas) -> Self {
        // On a narrow screen the labels grow only as far as the longest fits on two lines.
        let text = (LABEL_SIZE * canvas.font_scale).min(canvas.width / 12.5);
        let line = text * 1.35;
        let share =
            (canvas.width - text * 12.0 - 22.0).clamp(canvas.width * 0.3, canvas.width * 0.55);
        let heading = line + GAP * 1.5;
        let top = heading + line / 2.0;
        let tower = Area::new(5.0, top, share, canvas.height - top - BASE - 2.0);
        let left = tower.right() + 14.0;
        let labels = Area::new(left, heading, canvas.width - left, canvas.height - heading);
        Self { tower, labels, text, line, badge: text * 1.9 }
    }

    fn room(&self) -> f32 {
        self.labels.width - self.badge - GAP
    }

    /// The label, broken at the space nearest its middle if it would have to shrink much.
    fn lines<'a>(&self, label: &'a str) -> Vec<&'a str> {
        let too_long = label.chars().count() as f32 * self.text * 0.46 > self.room();
        let spaces = label.match_indices(' ').map(|(place, _)| place);
        match spaces.min_by_key(|place| place.abs_diff(label.len() / 2)) {
            Some(place) if too_long => vec![&label[..place], &label[place + 1..]],
            _ => vec![label],
        }
    }

    fn disk(&self, disk: u8) -> Area {
        let height = self.tower.height / f32::from(MAX_DISKS);
        let width = self.tower.width * lerp(0.1, 1.0, theme::disk_rank(disk, MAX_DISKS));
        let middle = self.tower.y + (f32::from(disk) - 0.5) * height;
        Area::around((self.tower.center().0, middle), width, height)
    }
}
