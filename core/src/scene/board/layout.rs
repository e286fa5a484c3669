//! Where the parts of a board go, at any size. A game's board stands at the foot of its figure and
//! takes its size from the width, so it stays put when a card takes some of the sky.

use hanoi_puzzle::{Disk, Peg, Variant};

use super::motion::Spot;
use super::{Board, Setting, goal_picture};
use crate::boundary::Area;
use crate::scene::Canvas;
use crate::scene::draw::{Point, lerp};
use crate::scene::theme::disk_rank;

/// A picture takes no room from disks that are thinner than this, while it has a third of the height.
const COMFORTABLE_DISK: f32 = 19.0;
const SKY_HEIGHT: f32 = 190.0;
const POND_HEIGHT: f32 = 100.0;
/// The goal's picture leaves this much of the top corners to a screen's own marks.
const CORNER: f32 = 56.0;
/// A goal's picture beside the pegs is hard to read in less width than this.
const LEAST_BESIDE: f32 = 140.0;
const HOVER_GAP: f32 = 6.0;

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    /// The part of the figure that belongs to the pegs.
    pub stage: Area,
    pub picture: Option<Area>,
    pub base: Area,
    pub feet: f32,
    /// The top of the base.
    pub floor: f32,
    pub pitch: f32,
    pub peg_width: f32,
    pub peg_height: f32,
    pub disk_height: f32,
    /// The highest that a flag or an arrow should reach.
    pub ceiling: f32,
    variant: Variant,
    disks: u8,
}

impl Layout {
    pub fn new(board: &Board, canvas: &Canvas) -> Self {
        let (variant, disks, card) =
            (board.variant, board.position.disks(), board.setting == Setting::Card);
        let Canvas { width, height, .. } = *canvas;
        let pegs = variant.pegs().len() as f32;
        let pictured = board.pictured_goal().is_some();
        // In an assessment, a goal to one side would penalise neglect of that side.
        let beside = pictured && width > 1.6 * height && board.setting != Setting::Plain;
        let left = if beside { (width * 0.3).max(LEAST_BESIDE).min(width * 0.38) } else { 0.0 };
        let pitch = ((width - left) * if card { 0.9 } else { 0.93 } / pegs).min(height * 0.75);

        let (tablet, game) = (pitch >= 170.0, matches!(board.setting, Setting::Scenery(_)));
        let usual_base: f32 = match (card, tablet) {
            (true, _) => (pitch * 0.28).clamp(28.0, 40.0),
            (false, false) => 53.0,
            (false, true) => 62.0,
        };
        let return_arrow = if variant == Variant::Cyclic { 10.0 } else { 0.0 };
        let base_height = usual_base.min(height * 0.15) + (height * 0.05).min(return_arrow);
        let feet = if card { 0.0 } else { base_height * 0.16 };
        let pond =
            if board.margins.tutorial { (height - 400.0).clamp(0.0, POND_HEIGHT) } else { 0.0 };
        let floor = height
            - pond
            - base_height
            - feet
            - if card { (height * 0.05).min(14.0) } else { (height * 0.03).min(6.0) };
        let base_width = pitch * (pegs + 0.1);

        let slots = f32::from(disks) + 1.0;
        let thickest = (pitch * if card { 0.28 } else { 0.34 }).min(if game { 72.0 } else { 60.0 });
        let needed = slots * thickest.min(COMFORTABLE_DISK);
        let picture_height = match board.pictured_goal() {
            Some(goal) if game && !beside => {
                let spare = (floor - needed - thickest * 1.5).clamp(height * 0.36, height * 0.45);
                goal_picture::wanted_height(goal, variant).max(height * 0.24).min(spare)
            }
            Some(_) if !beside => height * if card || height > width { 0.33 } else { 0.38 },
            _ => 0.0,
        };
        // Above the pegs there is room for a held disk at the top of its arc, and for the flag.
        let reserved = picture_height + if game { 4.0 } else { picture_height * 0.1 };
        let sky = if board.margins.sky { SKY_HEIGHT.min(height * 0.3) } else { 0.0 };
        let room = floor - reserved - sky - (height * 0.05).min(HOVER_GAP * 2.0);
        let tallest = (room - thickest * 1.5).max(room * slots / (slots + 1.5));
        let tallest = tallest.min(room - (height * 0.1).min(24.0));
        let usual = match board.setting {
            Setting::Plain => slots.max(5.0) * thickest,
            Setting::Card => (height * 0.72).min((pitch * 2.7).max(slots * pitch * 0.22)),
            Setting::Scenery(_) => (slots * pitch * 0.24)
                .max((slots + 1.5).max(4.2) * thickest)
                .min(pitch * 2.1)
                .max(slots * pitch * 0.21),
        };
        let peg_height = usual.max(needed).min(tallest).max(0.01);
        let disk_height = thickest.min(peg_height / slots);

        let picture = pictured.then(|| match beside {
            true => {
                let across = left - width * 0.03;
                let wanted = board
                    .goal
                    .filter(|_| game)
                    .map_or(0.0, |goal| goal_picture::wanted_height(goal, variant));
                let tall = (across * 0.8).max(wanted).min(height * 0.9);
                Area::around((left * 0.54, (floor * 0.5).max(tall * 0.53)), across, tall)
            }
            false if game => {
                let across = (width - 20.0).min(picture_height * 3.2).max(width * 0.3);
                Area::new((width - across) / 2.0, 4.0, across, picture_height)
            }
            false => {
                let top = (floor - peg_height - disk_height * 1.6 - HOVER_GAP - picture_height)
                    .min(100.0 + (height - 560.0).max(0.0) * 0.1)
                    .max(picture_height * 0.1);
                let widest = if top < CORNER { width - 2.0 * CORNER } else { width * 0.9 };
                let across = (picture_height * 2.5).min(widest).max(width * 0.2);
                Area::new((width - across) / 2.0, top, across, picture_height)
            }
        });
        let top = picture.filter(|_| !beside).map_or(0.0, Area::bottom);
        Self {
            stage: Area::new(left, top, width - left, height - top),
            picture,
            base: Area::new((left + width - base_width) / 2.0, floor, base_width, base_height),
            feet,
            floor,
            pitch,
            peg_width: (pitch * 0.1).min(18.0),
            peg_height,
            disk_height,
            ceiling: top + 4.0,
            variant,
            disks,
        }
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.x(peg.index() as f32)
    }

    pub fn tip(&self) -> f32 {
        self.floor - self.peg_height
    }

    pub fn flag_height(&self) -> f32 {
        (self.pitch * 0.36).min(52.0).min(self.tip() - self.ceiling).max(0.0)
    }

    /// The outer columns reach the edges of the stage.
    pub fn column(&self, peg: Peg) -> Area {
        let (x, half) = (self.peg_x(peg), self.pitch / 2.0);
        let left = if peg == Peg::A { self.stage.x } else { x - half };
        let right = if peg == self.variant.last_peg() { self.stage.right() } else { x + half };
        Area::new(left, self.stage.y, right - left, self.stage.height)
    }

    pub fn nearest_peg(&self, x: f32) -> Peg {
        let last = self.variant.last_peg();
        Peg::from_index(self.across(x).round() as usize).map_or(last, |peg| peg.min(last))
    }

    pub fn disk_area(&self, disk: Disk, spot: Spot) -> Area {
        let rise = (spot.level + 0.5) * self.disk_height + spot.lift * self.hover_height();
        let scale = 1.0 + 0.08 * spot.nearness;
        let width = self.pitch * disk_width(disk, self.disks);
        Area::around(
            (self.x(spot.across), self.floor - rise),
            width * scale,
            self.disk_height * scale,
        )
    }

    /// Where a disk rides while it is dragged: a little above the finger, so as to stay in sight.
    pub fn spot_at(&self, (x, y): Point) -> Spot {
        let bottom = (y - 8.0).max(self.disk_height * 1.1).min(self.floor);
        let margin = self.pitch * 0.25;
        Spot {
            across: self.across(x.max(margin).min(self.stage.right() - margin)),
            level: 0.0,
            lift: (self.floor - bottom) / self.hover_height(),
            nearness: 1.0,
        }
    }

    fn hover_height(&self) -> f32 {
        self.peg_height + HOVER_GAP
    }

    fn x(&self, across: f32) -> f32 {
        self.base.x + (across + 0.55) * self.pitch
    }

    fn across(&self, x: f32) -> f32 {
        (x - self.base.x) / self.pitch - 0.55
    }
}

/// A disk's width, as a fraction of the distance between pegs.
pub fn disk_width(disk: Disk, disks: u8) -> f32 {
    let narrowest = match disks {
        ..=1 => 0.7,
        2..=6 => 0.5,
        7..=10 => 0.4,
        11..=15 => 0.26,
        _ => 0.17,
    };
    lerp(narrowest, 0.98, disk_rank(disk, disks))
}
