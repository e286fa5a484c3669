//! Puts a board's frame together, back to front.

use hanoi_puzzle::{Disk, Move, Peg};

use super::layout::Layout;
use super::motion::Spot;
use super::{Board, Setting, cues, goal_picture, hand, stand};
use crate::boundary::{Area, Frame, Mark};
use crate::scene::disk::{DiskLook, silhouette};
use crate::scene::draw::{oval, rect};
use crate::scene::land::Land;
use crate::scene::motion::progress;
use crate::scene::theme::{SHADE, WHITE, disk_rank, mix, with_alpha};
use crate::scene::{Canvas, disk, scenery};

impl Board {
    /// `goal_word` goes on the goal's picture.
    pub fn frame(&self, canvas: &Canvas, goal_word: &str) -> Frame {
        let look = (self.variant, self.position.disks(), self.setting, self.margins);
        let inputs = (look, self.goal, self.goal_view, self.settled(), goal_word);
        let still = || self.still(canvas, goal_word);
        if self.goal_alone().is_some() {
            return canvas.frame(inputs, still, Vec::new(), false);
        }
        canvas.frame(inputs, still, self.moving(canvas).0, self.is_animating(canvas))
    }

    /// The disks and their signs, and how many of those marks come before the disks in the air.
    pub fn moving(&self, canvas: &Canvas) -> (Vec<Mark>, usize) {
        let layout = &Layout::new(self, canvas);
        let mut painter = Painter { board: self, layout, canvas, marks: Vec::with_capacity(96) };
        let resting = painter.paint();
        (painter.marks, resting)
    }

    /// The base and the pegs, with nothing behind them, and the height at which they meet.
    pub fn stand(&self, canvas: &Canvas) -> (Vec<Mark>, f32) {
        let layout = Layout::new(self, canvas);
        (stand::paint(self, &layout, canvas), layout.floor)
    }

    pub fn is_animating(&self, canvas: &Canvas) -> bool {
        let now = canvas.now;
        let signing = self.refusal.is_some_and(|refusal| refusal.opacity(now) > 0.0)
            || self.demo.is_some_and(|demo| demo.is_moving(canvas));
        let mut flights = self.flights.iter().filter(|flight| flight.is_active(now));
        if canvas.reduced_motion {
            return signing || flights.any(|flight| flight.faded_in(now) < 1.0);
        }
        signing
            || flights.next().is_some()
            || self.hold.is_some_and(|hold| hold.is_moving(now))
            || self.celebration.is_some_and(|at| progress(at, cues::CELEBRATION_MS, now) < 1.0)
    }

    fn ground(&self, canvas: &Canvas) -> u32 {
        if self.setting == Setting::Card { canvas.palette.card } else { canvas.palette.paper }
    }

    fn still(&self, canvas: &Canvas, goal_word: &str) -> Vec<Mark> {
        if let Some(goal) = self.goal_alone() {
            let room = canvas.area().inset(canvas.width * 0.04, canvas.height * 0.05);
            let (width, height) =
                (room.width.min(room.height * 2.0), room.height.min(room.width * 0.8));
            let frame = Area::around(room.center(), width, height);
            return goal_picture::paint(goal, self, frame, goal_word, canvas);
        }
        let (layout, ground, area) =
            (Layout::new(self, canvas), self.ground(canvas), canvas.area());
        let chapter = if let Setting::Scenery(chapter) = self.setting { chapter } else { 0 };
        let (land, horizon) = (Land::of(chapter, canvas.palette.dark), layout.floor + 8.0);
        let hills = (layout.pitch * 1.75).min(layout.floor * 0.6);
        let mut marks = match self.setting {
            Setting::Scenery(_) => {
                let ceiling =
                    if self.margins.sky { self.sky(canvas).bottom() } else { layout.stage.y };
                scenery::landscape_under(ceiling, area, horizon, hills, &land, ground)
            }
            Setting::Card => scenery::landscape(area, horizon, hills.min(110.0), &land, ground),
            Setting::Plain => vec![rect(area).fill(ground)],
        };
        let pond = layout.base.bottom() + layout.feet;
        if area.height - pond > 50.0 {
            marks.extend(scenery::pond_life(
                Area::new(0.0, pond, area.width, area.height - pond),
                &land,
            ));
        }
        if let Some((goal, frame)) = self.goal.zip(self.goal_area(canvas)) {
            marks.extend(goal_picture::paint(goal, self, frame, goal_word, canvas));
        }
        if self.margins.tutorial && !self.margins.sky {
            marks.extend(goal_picture::bubble(self, &layout, canvas));
        }
        marks.extend(stand::paint(self, &layout, canvas));
        marks
    }
}

/// Paints the moving layer.
struct Painter<'a> {
    board: &'a Board,
    layout: &'a Layout,
    canvas: &'a Canvas,
    marks: Vec<Mark>,
}

impl Painter<'_> {
    /// Returns how many marks come before the disks in the air.
    fn paint(&mut self) -> usize {
        let Self { board, layout, canvas, .. } = *self;
        let held = board.hold.map(|hold| hold.disk);
        let hint = board.hint.filter(|hint| board.position.top(hint.from) == Some(hint.disk));
        let hint = hint.filter(|_| !(board.arranging && held.is_some()));
        if let Some(disk) = held {
            self.targets(disk, hint);
        }
        if let Some(hint) = hint {
            let color = canvas.palette.hint;
            self.marks.push(cues::ghost(self.landing(hint.disk, hint.to), color, color));
        }
        self.resting_disks(held);
        if let Some((from, goal)) =
            board.position.tower_peg().zip(board.flagged_peg()).filter(|_| board.nudging)
        {
            self.marks.extend(hand::nudge(from, goal, board, layout, canvas));
        }
        board.demo.inspect(|demo| demo.paint(board, layout, canvas, &mut self.marks));
        let resting = self.marks.len();
        for flight in board.flights.iter().filter(|flight| flight.is_active(canvas.now)) {
            let opacity = if canvas.reduced_motion { flight.faded_in(canvas.now) } else { 1.0 };
            self.loose_disk(flight.disk, opacity);
        }
        if let Some(disk) = held {
            self.loose_disk(disk, 1.0);
        }
        if let Some(hint) = hint {
            self.marks.push(cues::ring(self.look(hint.disk).area, &canvas.palette));
            if held != Some(hint.disk) {
                let from = layout.disk_area(hint.disk, Spot::resting(board.position, hint.disk));
                let to = self.landing(hint.disk, hint.to);
                self.marks.extend(cues::arrow(hint, from, to, layout, &canvas.palette));
            }
        }
        if let Some(refusal) = board.refusal.filter(|refusal| refusal.opacity(canvas.now) > 0.0) {
            let cross =
                cues::crossed_ghost(self.landing(refusal.disk, refusal.to), &canvas.palette);
            self.marks.extend(cross.map(|mark| mark.fade(refusal.opacity(canvas.now))));
        }
        if let Some(start) = self.celebration() {
            let summit = layout.disk_area(1, Spot::resting(board.position, 1));
            self.marks.extend(cues::sparks(summit, layout, start, canvas.now));
        }
        resting
    }

    fn celebration(&self) -> Option<u64> {
        self.board.celebration.filter(|_| !self.canvas.reduced_motion)
    }

    /// The arch over the peg in question, and a ghost wherever the held disk may go next.
    fn targets(&mut self, disk: Disk, hint: Option<Move>) {
        let Self { board, layout, canvas, .. } = *self;
        let from = board.position.peg_of(disk);
        let over = board.press.map_or(Some(from), |press| press.over);
        if let Some(peg) = over {
            self.marks.push(cues::arch(peg, layout, &canvas.palette));
            self.marks.extend(stand::peg(peg, layout, canvas));
        }
        if board.setting == Setting::Plain || board.arranging {
            return;
        }
        for step in board.position.legal_moves(board.variant).filter(|step| step.from == from) {
            let offered = over == Some(step.to) || (over == Some(from) && hint.is_none());
            if offered && hint.is_none_or(|hint| hint.to != step.to) {
                let tint = canvas.disk_color(disk);
                self.marks.push(cues::ghost(
                    self.landing(disk, step.to),
                    tint,
                    canvas.palette.muted,
                ));
            }
        }
    }

    fn landing(&self, disk: Disk, peg: Peg) -> Area {
        self.layout.disk_area(disk, Spot::on(peg, self.board.position.height(peg)))
    }

    fn resting_disks(&mut self, held: Option<Disk>) {
        let Self { board, layout, canvas, .. } = *self;
        let resting: Vec<DiskLook> = (1..=board.position.disks())
            .rev()
            .filter(|&disk| Some(disk) != held && board.flight(disk, canvas.now).is_none())
            .map(|disk| self.look(disk))
            .collect();
        for look in &resting {
            if layout.floor - look.area.bottom() < layout.disk_height / 2.0 {
                let center = (look.area.center().0, layout.floor + 0.5);
                let contact = Area::around(center, look.area.width, layout.base.height * 0.1);
                self.marks.push(oval(contact).fill(with_alpha(SHADE, 0.25)));
            }
            self.halo(look);
        }
        disk::paint(resting.iter().copied(), canvas, &mut self.marks);
        let unsettled = board.position.disks() - board.settled().unwrap_or(0);
        let settled = resting.iter().filter(|look| look.disk > unsettled);
        self.marks.extend(settled.filter_map(|look| disk::tick(look.area)).flatten());
        for &peg in board.variant.pegs() {
            let top = resting.iter().rfind(|look| board.position.peg_of(look.disk) == peg);
            self.marks.extend(top.and_then(|&top| disk::tag(top, canvas)).into_iter().flatten());
        }
    }

    fn loose_disk(&mut self, disk: Disk, opacity: f32) {
        let (look, first) = (self.look(disk), self.marks.len());
        let nearness = self.spot(disk).nearness;
        if nearness > 0.0 {
            let shadow = look.area.inset(3.0, 0.0).shifted(0.0, look.area.height * 0.24 * nearness);
            self.marks.push(silhouette(shadow).fill(with_alpha(SHADE, 0.14)));
        }
        self.halo(&look);
        disk::paint([look], self.canvas, &mut self.marks);
        self.marks
            .extend(disk::tag(look, self.canvas).into_iter().flatten().filter(|_| nearness > 0.0));
        if opacity < 1.0 {
            let solid = self.marks.split_off(first);
            self.marks.extend(solid.into_iter().map(|mark| mark.fade(opacity)));
        }
    }

    /// The halos of a stack of shaded disks merge into one outline.
    fn halo(&mut self, look: &DiskLook) {
        if self.board.shaded.as_ref().is_some_and(|shaded| shaded.contains(&look.disk)) {
            let halo = silhouette(look.area.inset(-3.5, -3.0));
            self.marks.push(halo.fill(self.canvas.palette.hint));
        }
    }

    fn spot(&self, disk: Disk) -> Spot {
        match self.board.hold {
            _ if !self.canvas.reduced_motion => self.board.spot(disk, self.canvas.now),
            Some(hold) if hold.disk == disk => hold.target,
            _ => Spot::resting(self.board.position, disk),
        }
    }

    fn look(&self, disk: Disk) -> DiskLook {
        let Self { board, layout, canvas, .. } = *self;
        let (disks, now) = (board.position.disks(), canvas.now);
        let mut area = layout.disk_area(disk, self.spot(disk));
        if let Some(flight) = board.flight(disk, now).filter(|_| !canvas.reduced_motion) {
            let lost = area.height * flight.squash(now);
            area = area.inset(-lost, lost / 2.0).shifted(flight.shaking(now), lost / 2.0);
        }
        let mut color = canvas.disk_color(disk);
        if board.shaded.as_ref().is_some_and(|shaded| !shaded.contains(&disk)) {
            color = mix(color, board.ground(canvas), 0.45);
        }
        if let Some(start) = self.celebration() {
            color = mix(color, WHITE, cues::gleam(disk_rank(disk, disks), start, now));
        }
        DiskLook { disk, area, color }
    }
}
