//! Where a disk is at each moment, in terms that survive a change of size.

use std::f32::consts::{PI, TAU};

use hanoi_puzzle::{Disk, Peg, Position};

use crate::scene::draw::lerp;
use crate::scene::motion::{ease_in_out, ease_out, progress};

const LIFT_MS: u32 = 120;
const ARC_MS: f32 = 160.0;
const ARC_MS_PER_PEG: f32 = 60.0;
const SETTLE_MS: u32 = 140;
const SQUASH_MS: u32 = 80;
const SHAKE_MS: u32 = 240;
const RETURN_MS: u32 = 200;
const CROSS_MS: u32 = 800;
/// What every motion becomes when motion is reduced.
const FADE_MS: u32 = 100;
/// A flight shorter than three frames would only flicker.
const SHORTEST_FLIGHT_MS: u32 = 50;

/// A disk's place. Its height above the base is the sum of `level` and `lift`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    /// 0 at peg A, 1 at peg B.
    pub across: f32,
    /// In disk heights.
    pub level: f32,
    /// 1 is just clear of the pegs' tips.
    pub lift: f32,
    /// 1 in the hand, where a disk is larger and casts a shadow.
    pub nearness: f32,
}

impl Spot {
    pub fn on(peg: Peg, level: u8) -> Self {
        Self { across: peg.index() as f32, level: level.into(), lift: 0.0, nearness: 0.0 }
    }

    pub fn resting(position: Position, disk: Disk) -> Self {
        let peg = position.peg_of(disk);
        Self::on(peg, position.stack(peg).take_while(|&below| below > disk).count() as u8)
    }

    /// Straight up, clear of the pegs.
    pub fn hovering(self) -> Self {
        Self { level: 0.0, lift: 1.0, nearness: 1.0, ..self }
    }

    /// Loosened under a finger that may yet tap or drag.
    pub fn nudged(self) -> Self {
        Self { level: self.level + 0.3, nearness: 1.0, ..self }
    }

    fn toward(self, other: Self, t: f32) -> Self {
        Self {
            across: lerp(self.across, other.across, t),
            level: lerp(self.level, other.level, t),
            lift: lerp(self.lift, other.lift, t),
            nearness: lerp(self.nearness, other.nearness, t),
        }
    }
}

/// A disk in the hand. It catches up with `target`, which a drag keeps moving.
#[derive(Debug, Clone, Copy)]
pub struct Hold {
    pub disk: Disk,
    pub target: Spot,
    from: Spot,
    start: u64,
}

impl Hold {
    pub fn new(disk: Disk, from: Spot, target: Spot, now: u64) -> Self {
        Self { disk, target, from, start: now }
    }

    pub fn spot(&self, now: u64) -> Spot {
        self.from.toward(self.target, ease_out(progress(self.start, LIFT_MS, now)))
    }

    pub fn is_moving(&self, now: u64) -> bool {
        progress(self.start, LIFT_MS, now) < 1.0
    }
}

/// A disk on its way to its place in the position. Each stage is in milliseconds, and may be 0.
#[derive(Debug, Clone, Copy)]
pub struct Flight {
    pub disk: Disk,
    from: Spot,
    start: u64,
    shake: u32,
    rise: u32,
    cross: u32,
    fall: u32,
}

impl Flight {
    pub fn new(disk: Disk, from: Spot, to: Peg, now: u64) -> Self {
        let pegs = (from.across - to.index() as f32).abs();
        let (rise, cross) = match pegs {
            ..0.75 => (0, 0),
            _ if from.lift >= 0.95 => (0, (ARC_MS + ARC_MS_PER_PEG * pegs) as u32),
            _ => (LIFT_MS, (ARC_MS + ARC_MS_PER_PEG * pegs) as u32),
        };
        Self { disk, from, start: now, shake: 0, rise, cross, fall: SETTLE_MS }
    }

    pub fn refused(disk: Disk, from: Spot, home: Peg, now: u64) -> Self {
        let flight = Self::new(disk, from, home, now);
        let back = if flight.cross == 0 { RETURN_MS } else { RETURN_MS + SETTLE_MS };
        Self { shake: SHAKE_MS, ..flight.lasting(back) }
    }

    pub fn within(self, max_ms: u32) -> Self {
        self.lasting(if max_ms < SHORTEST_FLIGHT_MS { 0 } else { max_ms.min(self.duration()) })
    }

    fn lasting(self, total: u32) -> Self {
        let scaled = |stage: u32| stage * total / self.duration().max(1);
        Self { rise: scaled(self.rise), cross: scaled(self.cross), fall: scaled(self.fall), ..self }
    }

    pub fn duration(&self) -> u32 {
        self.shake + self.rise + self.cross + self.fall
    }

    pub fn landing(&self) -> u64 {
        self.after(self.duration())
    }

    pub fn is_active(&self, now: u64) -> bool {
        self.duration() > 0 && now < self.after(self.duration() + SQUASH_MS)
    }

    pub fn spot(&self, rest: Spot, now: u64) -> Spot {
        let stage = |offset: u32, length: u32| progress(self.after(offset), length, now);
        let risen = if self.rise > 0 { self.from.hovering() } else { self.from };
        let crossed = if self.cross > 0 { rest.hovering() } else { risen };
        let (cross_at, fall_at) = (self.shake + self.rise, self.shake + self.rise + self.cross);
        if now < self.after(cross_at) {
            self.from.toward(risen, ease_out(stage(self.shake, self.rise)))
        } else if now < self.after(fall_at) {
            let t = ease_in_out(stage(cross_at, self.cross));
            let spot = risen.toward(crossed, t);
            Spot { level: spot.level + 0.45 * (t * PI).sin(), ..spot }
        } else {
            // It finds the peg early, and gathers speed down it.
            let t = stage(fall_at, self.fall);
            let across = lerp(crossed.across, rest.across, ease_out(t));
            Spot { across, ..crossed.toward(rest, t * t) }
        }
    }

    /// The sideways shake of a refusal, in dp.
    pub fn shaking(&self, now: u64) -> f32 {
        let t = progress(self.start, self.shake, now);
        if t < 1.0 { 6.0 * (t * 3.0 * TAU).sin() } else { 0.0 }
    }

    /// The fraction of its height that the disk loses as it lands.
    pub fn squash(&self, now: u64) -> f32 {
        0.06 * (progress(self.landing(), SQUASH_MS, now) * PI).sin().max(0.0)
    }

    /// How far the disk has faded in at its new place, when motion is reduced.
    pub fn faded_in(&self, now: u64) -> f32 {
        progress(self.start, FADE_MS, now)
    }

    fn after(&self, ms: u32) -> u64 {
        self.start.saturating_add(ms.into())
    }
}

/// The crossed-out place that a disk was refused.
#[derive(Debug, Clone, Copy)]
pub struct Refusal {
    pub disk: Disk,
    pub to: Peg,
    pub start: u64,
}

impl Refusal {
    pub fn opacity(&self, now: u64) -> f32 {
        ((1.0 - progress(self.start, CROSS_MS, now)) * 4.0).min(1.0)
    }
}
