//! Sends a shell only the marks that it lacks, since decoding them is most of a frame's cost.

use hanoi_core::boundary::{Frame, Mark};

/// Names the frame that a shell holds for a figure. The default means none.
#[derive(Debug, Clone, Copy, Default, uniffi::Record)]
pub struct HeldFrame {
    #[uniffi(default = 0)]
    pub still_key: u64,
    #[uniffi(default = 0)]
    pub serial: u64,
}

/// Turns the frame held into the next. Paint the still marks, then the moving ones, clipped to
/// the figure.
#[derive(Debug, uniffi::Record)]
pub struct FrameUpdate {
    /// Pass it with the next request.
    pub held: HeldFrame,
    /// Absent when they are unchanged.
    pub still: Option<Vec<Mark>>,
    /// Keep this many of the moving marks, from the first, and add `moving` after them.
    pub kept: u32,
    pub moving: Vec<Mark>,
    /// Whether to ask again at the next display frame.
    pub animating: bool,
    /// Whether to send `Event::Painted` for it.
    pub awaited: bool,
}

/// One is enough, as only one figure moves at a time. Any other is just sent whole.
#[derive(Default)]
pub(crate) struct LastFrame {
    serial: u64,
    moving: Vec<Mark>,
}

impl LastFrame {
    /// A board paints its resting disks first, so they are what is kept.
    pub fn update(&mut self, held: HeldFrame, frame: Frame) -> FrameUpdate {
        let Frame { still_key, still, moving, animating, awaited } = frame;
        let known = if held.serial == self.serial { self.moving.as_slice() } else { &[] };
        let kept = known.iter().zip(&moving).take_while(|(old, new)| old == new).count();
        let added = moving[kept..].to_vec();
        // A figure with nothing that moves must not take the place of one that is being dragged on.
        let serial = if moving.is_empty() { 0 } else { self.serial + 1 };
        if serial > 0 {
            *self = Self { serial, moving };
        }
        let held = HeldFrame { still_key, serial };
        FrameUpdate { held, still, kept: kept as u32, moving: added, animating, awaited }
    }
}
