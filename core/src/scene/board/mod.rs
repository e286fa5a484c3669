//! One board as it is seen and touched. It applies no rule: the caller checks each drop, and
//! answers with [`Board::play`] or [`Board::refuse`].

mod cues;
mod goal_picture;
mod hand;
mod layout;
mod motion;
mod paint;
mod stand;
#[cfg(test)]
pub(super) mod tests;
mod touch;

use std::ops::RangeInclusive;

pub use hand::Demo;
use hanoi_puzzle::{Disk, Move, Peg, Position, Variant};
use layout::Layout;
pub(super) use layout::disk_width;
use motion::{Flight, Hold, Refusal, Spot};
pub use stand::flag;
pub use touch::Gesture;
use touch::Press;

use super::Canvas;
use crate::boundary::{Area, FigureMap};

/// Android ignores gesture exclusions past this height on each edge.
const EXCLUSION_HEIGHT: f32 = 200.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Setting {
    /// A game, in the land of this chapter.
    Scenery(u16),
    /// Inside a page.
    Card,
    /// An assessment: no scenery, no sign of which moves are legal, and a drop can miss.
    Plain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum GoalView {
    /// A flag and a plaque for a tower, and a picture for any other goal.
    #[default]
    Fitting,
    /// A picture, even for a tower.
    Picture,
    /// The picture, large, in place of the board.
    Alone,
    /// Nothing, though the picture's room is kept, so that the board does not change size.
    Hidden,
}

/// Room that the board leaves free, as far as it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Margins {
    /// For a screen's own marks, at the top.
    pub sky: bool,
    /// For the tutorial: lotuses at the foot, and the finished tower in a bubble over the flag.
    pub tutorial: bool,
}

#[derive(Debug, Clone)]
pub struct Board {
    variant: Variant,
    position: Position,
    setting: Setting,
    goal: Option<Position>,
    goal_view: GoalView,
    margins: Margins,
    hint: Option<Move>,
    demo: Option<Demo>,
    nudging: bool,
    shaded: Option<RangeInclusive<Disk>>,
    arranging: bool,
    hold: Option<Hold>,
    press: Option<Press>,
    last_picked: Option<Disk>,
    /// At most one for each disk, the latest last.
    flights: Vec<Flight>,
    refusal: Option<Refusal>,
    celebration: Option<u64>,
}

impl Board {
    pub fn new(variant: Variant, position: Position, setting: Setting) -> Self {
        Self {
            variant,
            position,
            setting,
            goal: None,
            goal_view: GoalView::default(),
            margins: Margins::default(),
            hint: None,
            demo: None,
            nudging: false,
            shaded: None,
            arranging: false,
            hold: None,
            press: None,
            last_picked: None,
            flights: Vec::new(),
            refusal: None,
            celebration: None,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// The peg whose disk is in the hand.
    pub fn held(&self) -> Option<Peg> {
        self.hold.map(|hold| self.position.peg_of(hold.disk))
    }

    /// The disk that is in the hand, or that last left it.
    pub fn last_picked(&self) -> Option<Disk> {
        self.last_picked
    }

    pub fn set_goal(&mut self, goal: Option<Position>) {
        self.goal = goal;
    }

    pub fn set_goal_view(&mut self, view: GoalView) {
        self.goal_view = view;
    }

    /// The hint shows while its disk is on top of the peg that it leaves.
    pub fn set_hint(&mut self, hint: Option<Move>) {
        self.hint = hint;
    }

    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    pub fn set_demo(&mut self, demo: Option<Demo>) {
        self.demo = demo;
    }

    /// Leaves the demo's trail, and stops its hand.
    pub fn rest_demo(&mut self) {
        self.demo = self.demo.map(|demo| Demo { start: None, ..demo });
    }

    /// Points a whole tower on another peg to the flag.
    pub fn set_nudging(&mut self, nudging: bool) {
        self.nudging = nudging;
    }

    /// The room that `Margins::sky` keeps.
    pub fn sky(&self, canvas: &Canvas) -> Area {
        let layout = Layout::new(self, canvas);
        Area::new(0.0, 0.0, canvas.width, layout.tip() - layout.flag_height() - 4.0)
    }

    /// Makes these disks stand out from the rest.
    pub fn set_shaded(&mut self, disks: Option<RangeInclusive<Disk>>) {
        self.shaded = disks;
    }

    /// Lets a touch take a disk from anywhere in a stack, to set up a position.
    pub fn set_arranging(&mut self, arranging: bool) {
        self.arranging = arranging;
    }

    /// Shows another position at once, of any size, with nothing held or moving.
    pub fn jump(&mut self, position: Position) {
        self.position = position;
        self.flights.clear();
        (self.hold, self.press, self.refusal, self.celebration) = (None, None, None, None);
    }

    /// Makes a move at once, and flies its disk from wherever it is on screen. Returns the
    /// milliseconds until it lands; with reduced motion it is there already.
    pub fn play(&mut self, step: Move, now: u64) -> u32 {
        self.play_within(step, now, u32::MAX)
    }

    /// As [`Board::play`], hurried so as to land within `max_ms`.
    pub fn play_within(&mut self, step: Move, now: u64, max_ms: u32) -> u32 {
        self.put_back(now);
        (self.refusal, self.celebration) = (None, None);
        // Smaller disks make way when one is slipped out from under them, or in.
        let before = self.position;
        for disk in 1..step.disk.min(before.disks()) {
            let peg = before.peg_of(disk);
            if peg == step.from || peg == step.to {
                self.launch(Flight::new(disk, self.spot(disk, now), peg, now), now);
            }
        }
        let flight = Flight::new(step.disk, self.spot(step.disk, now), step.to, now).within(max_ms);
        self.position = before.after(step);
        self.launch(flight, now);
        flight.duration()
    }

    /// Shakes the top disk of `from`, crosses out its place on `to`, and sends it home.
    pub fn refuse(&mut self, from: Peg, to: Peg, now: u64) {
        self.put_back(now);
        if let Some(disk) = self.position.top(from) {
            self.launch(Flight::refused(disk, self.spot(disk, now), from, now), now);
            self.refusal = Some(Refusal { disk, to, start: now });
        }
    }

    /// Starts once the last disk has landed.
    pub fn celebrate(&mut self, now: u64) {
        self.celebration = Some(self.flights.iter().map(Flight::landing).fold(now, u64::max));
    }

    /// Returns any held disk to its peg, and forgets the finger.
    pub fn put_back(&mut self, now: u64) {
        self.press = None;
        if let Some(hold) = self.hold.take() {
            let home = self.position.peg_of(hold.disk);
            self.launch(Flight::new(hold.disk, hold.spot(now), home, now), now);
        }
    }

    /// Each peg's touch target. There are none while the goal is shown alone.
    pub fn columns(&self, canvas: &Canvas) -> Vec<(Peg, Area)> {
        if self.goal_alone().is_some() {
            return Vec::new();
        }
        let layout = Layout::new(self, canvas);
        self.variant.pegs().iter().map(|&peg| (peg, layout.column(peg))).collect()
    }

    /// Where the goal's picture is, if it has one.
    pub fn goal_area(&self, canvas: &Canvas) -> Option<Area> {
        match self.goal_view {
            GoalView::Alone => self.goal.map(|_| canvas.area()),
            GoalView::Hidden => None,
            GoalView::Fitting | GoalView::Picture => Layout::new(self, canvas).picture,
        }
    }

    /// The aspect and the heights that suit this board as a figure in a page.
    pub fn proportions(&self) -> (f32, RangeInclusive<f32>) {
        let tall = self.pictured_goal().is_some() || self.position.disks() > 8;
        if tall { (1.3, 230.0..=460.0) } else { (1.55, 190.0..=400.0) }
    }

    /// The grabs and gesture exclusions. The caller adds the spoken nodes.
    pub fn map(&self, canvas: &Canvas) -> FigureMap {
        let columns = self.columns(canvas);
        let layout = Layout::new(self, canvas);
        let exclusion = |&(peg, column): &(Peg, Area)| {
            let top_disk = layout.floor - layout.disk_height * f32::from(self.position.height(peg));
            let top = (column.bottom() - EXCLUSION_HEIGHT).min(top_disk - 48.0).max(column.y);
            Area::new(column.x, top, column.width, EXCLUSION_HEIGHT.min(column.bottom() - top))
        };
        FigureMap {
            grabs: columns.iter().map(|&(_, column)| column).collect(),
            gesture_exclusions: columns
                .first()
                .into_iter()
                .chain(columns.last())
                .map(exclusion)
                .collect(),
            ..FigureMap::default()
        }
    }

    fn goal_alone(&self) -> Option<Position> {
        self.goal.filter(|_| self.goal_view == GoalView::Alone)
    }

    fn flagged_peg(&self) -> Option<Peg> {
        self.goal.filter(|_| self.goal_view == GoalView::Fitting)?.tower_peg()
    }

    fn pictured_goal(&self) -> Option<Position> {
        self.goal.filter(|_| self.flagged_peg().is_none())
    }

    /// How many of the largest disks are where a game's picture has them.
    fn settled(&self) -> Option<u8> {
        let goal = self.pictured_goal().filter(|_| matches!(self.setting, Setting::Scenery(_)))?;
        let disks = self.position.disks();
        Some(disks - self.position.largest_difference(goal, disks).unwrap_or(0))
    }

    fn launch(&mut self, flight: Flight, now: u64) {
        self.flights.retain(|other| other.disk != flight.disk && other.is_active(now));
        self.flights.push(flight);
    }

    /// Where a disk is on screen.
    fn spot(&self, disk: Disk, now: u64) -> Spot {
        let rest = Spot::resting(self.position, disk);
        match self.hold {
            Some(hold) if hold.disk == disk => hold.spot(now),
            _ => self.flight(disk, now).map_or(rest, |flight| flight.spot(rest, now)),
        }
    }

    fn flight(&self, disk: Disk, now: u64) -> Option<&Flight> {
        self.flights.iter().find(|flight| flight.disk == disk && flight.is_active(now))
    }
}
