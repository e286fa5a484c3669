//! Looking at and touching the first figure in view, which is usually a board.

use hanoi_core::boundary::{
    BlockKind, Event, FigureMap, Finger, Frame, Mark, Outline, Reply, TouchPhase,
};

use crate::Device;
use crate::reading::stages;

/// The size at which figures are drawn and touched.
pub const FIGURE_SIZE: (f32, f32) = (360.0, 440.0);

impl Device {
    /// The tokens of the figures in view.
    pub fn figures(&self) -> Vec<String> {
        let figure = |block| match block {
            BlockKind::Figure { figure, .. } => Some(figure),
            _ => None,
        };
        let stages = stages(self.page()).into_iter().map(|(figure, _)| figure);
        stages.chain(self.blocks().into_iter().filter_map(figure)).collect()
    }

    #[track_caller]
    pub fn figure(&self) -> String {
        self.found("a figure", self.figures().into_iter().next())
    }

    #[track_caller]
    pub fn frame(&mut self) -> Frame {
        let (figure, (width, height)) = (self.figure(), FIGURE_SIZE);
        let frame = self.app.frame(&figure, width, height, 0, self.now).expect("a frame");
        if frame.awaited {
            self.send(Event::Painted { figure });
        }
        frame
    }

    #[track_caller]
    pub fn figure_map(&self) -> FigureMap {
        self.app.figure_map(&self.figure(), FIGURE_SIZE.0, FIGURE_SIZE.1).expect("a map")
    }

    /// All the text that is painted in the figures in view.
    pub fn captions(&self) -> Vec<String> {
        let (width, height) = FIGURE_SIZE;
        let frames = self
            .figures()
            .into_iter()
            .filter_map(|it| self.app.frame(&it, width, height, 0, self.now));
        let marks = frames.flat_map(|frame| frame.still.into_iter().flatten().chain(frame.moving));
        let text = |mark: Mark| {
            if let Outline::Caption { text, .. } = mark.outline { Some(text) } else { None }
        };
        marks.filter_map(text).collect()
    }

    pub fn figure_maps(&self) -> Vec<FigureMap> {
        let map = |figure: String| self.app.figure_map(&figure, FIGURE_SIZE.0, FIGURE_SIZE.1);
        self.figures().into_iter().filter_map(map).collect()
    }

    /// What a screen reader says of each node.
    #[track_caller]
    pub fn pegs(&self) -> Vec<String> {
        self.figure_map().nodes.into_iter().map(|node| node.label).collect()
    }

    /// The middle of a peg's column.
    #[track_caller]
    pub fn peg_point(&self, peg: char) -> (f32, f32) {
        let area = self.figure_map().nodes[peg as usize - 'A' as usize].area;
        (area.x + area.width / 2.0, area.y + area.height / 2.0)
    }

    #[track_caller]
    pub fn touch(&mut self, id: u64, phase: TouchPhase, (x, y): (f32, f32)) -> Reply {
        let finger = Finger { id, phase, x, y, width: FIGURE_SIZE.0, height: FIGURE_SIZE.1 };
        self.send(Event::Touch { figure: self.figure(), finger })
    }

    #[track_caller]
    pub fn tap(&mut self, point: (f32, f32)) {
        self.touch(0, TouchPhase::Down, point);
        self.touch(0, TouchPhase::Up, point);
    }

    #[track_caller]
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.touch(0, TouchPhase::Down, from);
        self.touch(0, TouchPhase::Drag, (from.0.midpoint(to.0), from.1.midpoint(to.1) - 40.0));
        self.touch(0, TouchPhase::Drag, to);
        self.touch(0, TouchPhase::Up, to);
    }

    /// Taps pegs in turn, such as "AC AB".
    #[track_caller]
    pub fn tap_pegs(&mut self, pegs: &str) {
        for peg in pegs.chars().filter(|peg| *peg != ' ') {
            self.tap(self.peg_point(peg));
        }
    }

    /// Drags moves in turn, such as "AC AB".
    #[track_caller]
    pub fn drag_moves(&mut self, moves: &str) {
        for step in moves.split_whitespace().map(str::as_bytes) {
            self.drag(self.peg_point(step[0].into()), self.peg_point(step[1].into()));
        }
    }
}
