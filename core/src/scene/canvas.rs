//! The surface that a figure is asked to fill.

use std::hash::{DefaultHasher, Hash, Hasher};

use hanoi_puzzle::Disk;

use super::theme::{disk_color, disk_ink};
use crate::boundary::{Area, Frame, Mark, Palette};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Canvas {
    pub width: f32,
    pub height: f32,
    pub now: u64,
    pub palette: Palette,
    pub reduced_motion: bool,
    pub font_scale: f32,
    pub disk_numbers: bool,
    /// Every disk looks like the same one.
    pub one_colour: bool,
    /// The key of the still layer that the shell holds, or 0.
    pub held_key: u64,
}

impl Canvas {
    /// For a picture that is drawn once.
    pub fn still(width: f32, height: f32, palette: Palette, font_scale: f32) -> Self {
        Self {
            width,
            height,
            now: 0,
            palette,
            reduced_motion: false,
            font_scale,
            disk_numbers: true,
            one_colour: false,
            held_key: 0,
        }
    }

    pub fn disk_color(&self, disk: Disk) -> u32 {
        disk_color(self.looks_like(disk), self.palette.dark)
    }

    pub fn disk_ink(&self, disk: Disk) -> u32 {
        disk_ink(self.looks_like(disk))
    }

    fn looks_like(&self, disk: Disk) -> Disk {
        if self.one_colour { 4 } else { disk }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
    }

    /// A frame whose still layer is built only if the shell does not hold it. `still_inputs` must
    /// cover all that `still` reads, apart from this canvas.
    pub fn frame(
        &self,
        still_inputs: impl Hash,
        still: impl FnOnce() -> Vec<Mark>,
        moving: Vec<Mark>,
        animating: bool,
    ) -> Frame {
        let mut hasher = DefaultHasher::new();
        let measures = [self.width, self.height, self.font_scale].map(f32::to_bits);
        (measures, self.palette, self.disk_numbers, self.one_colour, still_inputs)
            .hash(&mut hasher);
        let still_key = hasher.finish().max(1);
        Frame {
            still_key,
            still: (still_key != self.held_key).then(still),
            moving,
            animating,
            awaited: false,
        }
    }
}
