//! Turns fingers, keys and accessibility actions into picks and drops.

use hanoi_puzzle::{Disk, Peg};

use super::layout::Layout;
use super::motion::{Hold, Spot};
use super::{Board, Setting};
use crate::boundary::{Finger, TouchPhase};
use crate::scene::Canvas;
use crate::scene::draw::Point;

/// A disk starts to follow a finger that has moved this far: about a millimetre and a half.
const DRAG_DISTANCE: f32 = 10.0;
/// A touch that never strays this far, and ends on its own peg, was meant as a tap.
const TAP_DISTANCE: f32 = 24.0;
/// How far outside the figure a drop still counts.
const DROP_MARGIN: f32 = 48.0;
/// In an assessment, a drop counts within this fraction of the distance between pegs.
const STRICT_REACH: f32 = 0.42;
/// A finger that has lain still this long no longer shuts out the others.
const RESTING_MS: u64 = 5_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Picked {
        peg: Peg,
        disk: Disk,
    },
    PutBack {
        peg: Peg,
        disk: Disk,
    },
    /// Check the rules, then call `play` or `refuse`. Otherwise the disk goes home.
    Dropped {
        from: Peg,
        to: Peg,
    },
    /// Let go beside the pegs.
    Missed {
        from: Peg,
        disk: Disk,
    },
    /// The system took the touch away.
    Cancelled {
        from: Peg,
        disk: Disk,
    },
    Empty {
        peg: Peg,
    },
}

/// The one finger that the board listens to.
#[derive(Debug, Clone, Copy)]
pub struct Press {
    id: u64,
    /// From the left and from the floor, which a card that comes or goes above does not move.
    origin: Point,
    peg: Peg,
    /// The peg on which letting go would drop the disk.
    pub over: Option<Peg>,
    farthest: f32,
    heard: u64,
    role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It picked the disk up; as a tap, it leaves it in the hand.
    Lifting,
    /// It came down on the held disk's own peg; as a tap, it puts the disk back.
    Regrabbing,
    /// It came down on another peg, to drop the held disk there.
    Aiming,
    /// It turned out to be dragging from that other peg, whose disk it takes next.
    Switching,
}

impl Board {
    /// A tap on a peg, its key or its accessibility action.
    pub fn choose(&mut self, peg: Peg, now: u64) -> Option<Gesture> {
        if peg > self.variant.last_peg() || self.goal_alone().is_some() {
            return None;
        }
        self.press = None;
        Some(match (self.hold, self.position.top(peg)) {
            (Some(hold), _) => self.release(hold.disk, Some(peg), now),
            (None, Some(disk)) => self.pick(disk, Spot::hovering, now),
            (None, None) => Gesture::Empty { peg },
        })
    }

    pub fn touch(&mut self, finger: &Finger, canvas: &Canvas) -> Option<Gesture> {
        let (layout, now, point) = (Layout::new(self, canvas), canvas.now, (finger.x, finger.y));
        let placed = finger.x.is_finite() && finger.y.is_finite();
        let own = self.press.filter(|press| press.id == finger.id);
        match (finger.phase, own) {
            (TouchPhase::Down, _) => self.press_down(finger, &layout, now),
            (_, None) => None,
            (TouchPhase::Drag, Some(press)) if placed => self.drag(press, point, &layout, now),
            (TouchPhase::Drag, _) => None,
            (TouchPhase::Up, Some(press)) if placed => self.lift_finger(press, point, &layout, now),
            (TouchPhase::Up | TouchPhase::Cancel, Some(_)) => self.cancel(now),
        }
    }

    fn press_down(&mut self, finger: &Finger, layout: &Layout, now: u64) -> Option<Gesture> {
        let origin = (finger.x, finger.y);
        if !layout.stage.contains(origin) || self.goal_alone().is_some() {
            return None;
        }
        if let Some(press) = self.press {
            let stale = press.id == finger.id || now.saturating_sub(press.heard) > RESTING_MS;
            return if stale { self.cancel(now) } else { None };
        }
        let peg = layout.nearest_peg(finger.x);
        let (role, gesture) = match (self.held(), self.disk_at(peg, origin, layout)) {
            (Some(held), _) if held == peg => (Role::Regrabbing, None),
            (Some(_), _) => (Role::Aiming, None),
            (None, Some(disk)) => (Role::Lifting, Some(self.pick(disk, Spot::nudged, now))),
            (None, None) => return Some(Gesture::Empty { peg }),
        };
        let (id, over, origin) = (finger.id, Some(peg), (finger.x, finger.y - layout.floor));
        self.press = Some(Press { id, origin, peg, over, farthest: 0.0, heard: now, role });
        gesture
    }

    fn drag(&mut self, before: Press, point: Point, layout: &Layout, now: u64) -> Option<Gesture> {
        let mut press = self.moved(before, point, layout, now);
        let mut gesture = None;
        let pressed_disk =
            self.disk_at(press.peg, (press.origin.0, press.origin.1 + layout.floor), layout);
        match (press.role, self.hold, pressed_disk) {
            (Role::Aiming, Some(hold), Some(_))
                if press.farthest > TAP_DISTANCE && press.over != Some(press.peg) =>
            {
                gesture = Some(self.release(hold.disk, self.held(), now));
                press.role = Role::Switching;
            }
            (Role::Switching, _, Some(disk)) => {
                gesture = Some(self.pick(disk, |_| layout.spot_at(point), now));
                press.role = Role::Lifting;
            }
            (_, Some(hold), _) if press.farthest > DRAG_DISTANCE && press.role != Role::Aiming => {
                let target = layout.spot_at(point);
                let mut hold = match before.farthest > DRAG_DISTANCE {
                    true => hold,
                    false => Hold::new(hold.disk, hold.spot(now), target, now),
                };
                hold.target = target;
                self.hold = Some(hold);
            }
            _ => {}
        }
        self.press = Some(press);
        gesture
    }

    fn lift_finger(
        &mut self,
        press: Press,
        point: Point,
        layout: &Layout,
        now: u64,
    ) -> Option<Gesture> {
        let press = self.moved(press, point, layout, now);
        self.press = None;
        let hold = self.hold?;
        if press.role == Role::Lifting && press.farthest < TAP_DISTANCE {
            let above = Spot::resting(self.position, hold.disk).hovering();
            self.hold = Some(Hold::new(hold.disk, hold.spot(now), above, now));
            return None;
        }
        Some(self.release(hold.disk, press.over, now))
    }

    fn moved(&self, press: Press, (x, y): Point, layout: &Layout, now: u64) -> Press {
        let farthest =
            press.farthest.max((x - press.origin.0).hypot(y - layout.floor - press.origin.1));
        let over =
            if farthest < TAP_DISTANCE { Some(press.peg) } else { self.target((x, y), layout) };
        Press { farthest, over, heard: now, ..press }
    }

    fn target(&self, (x, y): Point, layout: &Layout) -> Option<Peg> {
        let peg = layout.nearest_peg(x);
        let near = self.setting != Setting::Plain
            || (x - layout.peg_x(peg)).abs() <= layout.pitch * STRICT_REACH;
        let within = (-DROP_MARGIN..layout.stage.right() + DROP_MARGIN).contains(&x)
            && y < layout.stage.bottom() + DROP_MARGIN;
        (near && within).then_some(peg)
    }

    fn disk_at(&self, peg: Peg, (_, y): Point, layout: &Layout) -> Option<Disk> {
        let level = ((layout.floor - y) / layout.disk_height) as usize;
        let touched = self.position.stack(peg).nth(level);
        touched.filter(|_| self.arranging && y <= layout.floor).or(self.position.top(peg))
    }

    fn pick(&mut self, disk: Disk, target: impl Fn(Spot) -> Spot, now: u64) -> Gesture {
        let target = target(Spot::resting(self.position, disk));
        self.hold = Some(Hold::new(disk, self.spot(disk, now), target, now));
        self.flights.retain(|flight| flight.disk != disk);
        (self.last_picked, self.refusal) = (Some(disk), None);
        Gesture::Picked { peg: self.position.peg_of(disk), disk }
    }

    fn release(&mut self, disk: Disk, over: Option<Peg>, now: u64) -> Gesture {
        self.put_back(now);
        let from = self.position.peg_of(disk);
        match over {
            Some(to) if to == from => Gesture::PutBack { peg: from, disk },
            Some(to) => Gesture::Dropped { from, to },
            None => Gesture::Missed { from, disk },
        }
    }

    fn cancel(&mut self, now: u64) -> Option<Gesture> {
        let held = self.held().zip(self.hold);
        self.put_back(now);
        held.map(|(from, hold)| Gesture::Cancelled { from, disk: hold.disk })
    }
}
