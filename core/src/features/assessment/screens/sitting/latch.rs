//! The examiner's way in: a small padlock in the corner, which must be held.

use std::f32::consts::TAU;

use crate::boundary::{Area, Finger, Frame, TouchPhase, Wake};
use crate::scene::Canvas;
use crate::scene::draw::{polyline, round_rect};

const HOLD_MS: u64 = 2_000;
const SIZE: f32 = 48.0;

#[derive(Default)]
pub struct Latch {
    /// The finger on it, and since when.
    held: Option<(u64, u64)>,
}

pub fn area(canvas: &Canvas) -> Area {
    Area::new(canvas.width - SIZE, 0.0, SIZE, SIZE)
}

impl Latch {
    /// Whether the touch is the latch's own.
    pub fn takes(&mut self, finger: &Finger, canvas: &Canvas) -> bool {
        let point = (finger.x, finger.y);
        let own = self.held.is_some_and(|(id, _)| id == finger.id);
        match finger.phase {
            TouchPhase::Down if area(canvas).contains(point) => {
                self.held = Some((finger.id, canvas.now))
            }
            TouchPhase::Drag
                if own && area(canvas).inset(-SIZE / 2.0, -SIZE / 2.0).contains(point) => {}
            _ if own => self.held = None,
            _ => return false,
        }
        true
    }

    pub fn wake(&self) -> Wake {
        self.held
            .map_or(Wake::Never, |(_, since)| Wake::At { uptime_ms: since.saturating_add(HOLD_MS) })
    }

    /// True once for each hold that lasts.
    pub fn opens(&mut self, now: u64) -> bool {
        self.held.take_if(|(_, since)| now.saturating_sub(*since) >= HOLD_MS).is_some()
    }

    pub fn paint(&self, canvas: &Canvas, frame: &mut Frame) {
        let ((x, y), palette) = (area(canvas).center(), canvas.palette);
        frame.moving.extend([
            round_rect(Area::around((x, y - 2.0), 8.0, 12.0), 4.0).stroke(palette.outline, 1.6),
            round_rect(Area::around((x, y + 3.0), 14.0, 10.0), 2.5).fill(palette.outline),
        ]);
        if let Some((_, since)) = self.held {
            let turn = (canvas.now.saturating_sub(since) as f32 / HOLD_MS as f32).min(1.0) * TAU;
            let ring = (0..=32_u8).map(|step| (turn * f32::from(step) / 32.0).sin_cos());
            frame.moving.push(
                polyline(ring.map(|(sin, cos)| (x + 20.0 * sin, y - 20.0 * cos)))
                    .stroke(palette.primary, 3.0),
            );
            frame.animating = true;
        }
    }
}
