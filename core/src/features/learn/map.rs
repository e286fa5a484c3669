//! A lesson: move the disks, and watch yourself travel over the map of all positions.

use hanoi_puzzle::{MoveError, Peg, Position, Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use crate::boundary::{FigureMap, Finger, Frame, Glyph, Input, Tone, TouchPhase};
use crate::scene::Canvas;
use crate::scene::board::{Board, Gesture};
use crate::scene::map::{MOST_MAPPED_DISKS, Map};
use crate::text::Localize;
use crate::ui::parts::{Resize, feedback, position_map, puzzles, size_stepper, spoken_board};
use crate::ui::{Changed, Cx, Hidden, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

const RULES: [Variant; 3] = [Variant::Classic, Variant::Cyclic, Variant::Row];
const MAP: &str = "map";

pub struct MapLesson {
    /// From where the walk began to the tower on C.
    puzzle: Puzzle,
    board: Board,
    /// Each step taken, once.
    links: Vec<(Position, Position)>,
    refusal: Option<MoveError>,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Choose(Peg),
    Resize(Resize),
    Rules,
    Step,
    Restart,
}

impl Default for MapLesson {
    fn default() -> Self {
        Self::on(Puzzle::tower(Variant::Classic, 3))
    }
}

impl MapLesson {
    fn on(puzzle: Puzzle) -> Self {
        Self { puzzle, board: puzzles::board(&puzzle), links: Vec::new(), refusal: None }
    }

    fn remaining(&self) -> Puzzle {
        self.puzzle.with_start(self.board.position()).unwrap_or(self.puzzle)
    }

    fn map(&self, canvas: &Canvas, shared: &Shared) -> Map {
        position_map(self.puzzle.disks(), !shared.player.hides_answers(), canvas, &shared.text())
    }

    fn answer(&mut self, gesture: Gesture, cx: &mut Cx<Action>) {
        if let Some((from, to)) = feedback::handled(gesture, cx) {
            self.walk(from, to, cx);
        }
    }

    fn walk(&mut self, from: Peg, to: Peg, cx: &mut Cx<Action>) {
        let here = self.board.position();
        let checked = here.check(self.puzzle.variant(), from, to);
        self.refusal = checked.err();
        match checked {
            Ok(step) => {
                feedback::moved(step, self.board.play(step, cx.now), cx);
                if !self.links.contains(&(here, here.after(step))) {
                    self.links.push((here, here.after(step)));
                }
            }
            Err(error) => {
                self.board.refuse(from, to, cx.now);
                feedback::refused(error.localize(&cx.text), cx);
            }
        }
    }
}

impl Screen for MapLesson {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, variant, disks) = (ui.text, self.puzzle.variant(), self.puzzle.disks());
        let (discovery, left) =
            (ui.shared.player.hides_answers(), solve::distance(&self.remaining()));
        ui.layout(Layout::Split);
        ui.card("map");
        ui.figure(MAP, tr!(text, "map-spoken"), 1.1, 230.0..=520.0);

        ui.card("board");
        puzzles::figure("board", &self.remaining(), ui);
        let here = self.board.position().to_string();
        match (self.refusal, left) {
            (Some(error), _) => ui.notice(Tone::Problem, error.localize(&text)),
            (None, 0) => ui.paragraph(tr!(text, "map-at-goal", position = here)),
            (None, _) if discovery => ui.paragraph(tr!(text, "map-here", position = here)),
            (None, _) => {
                ui.paragraph(tr!(text, "map-here-and-left", position = here, moves = left))
            }
        }
        ui.buttons(vec![
            ui.button(tr!(text, "play-restart"), Action::Restart).icon(Glyph::Restart),
            ui.button(tr!(text, "play-step"), Action::Step)
                .icon(Glyph::StepForward)
                .primary()
                .enabled(left > 0 && !discovery),
        ]);

        ui.card("size");
        ui.heading(tr!(text, "map-points"));
        ui.paragraph(tr!(text, "map-points-text"));
        size_stepper(ui, disks, 1..=MOST_MAPPED_DISKS, Action::Resize);
        ui.paragraph(tr!(text, "map-thirds-text", positions = 3u32.pow(disks.into())));

        ui.card("rules");
        ui.choice(
            tr!(text, "rules-title"),
            &RULES,
            variant,
            |rules| rules.localize(&text),
            Action::Rules,
        );
        ui.paragraph(text.get(match variant {
            Variant::Cyclic => msg!("map-cyclic-text"),
            Variant::Row if discovery => msg!("play-rule-row"),
            Variant::Row => msg!("map-row-text"),
            _ if discovery => msg!("custom-classic"),
            _ => msg!("map-classic-text"),
        }));
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (variant, disks) = (self.puzzle.variant(), self.puzzle.disks());
        match action {
            Action::Choose(peg) => {
                if let Some(gesture) = self.board.choose(peg, cx.now) {
                    self.answer(gesture, cx);
                }
            }
            Action::Resize(resize) => {
                *self = Self::on(Puzzle::tower(variant, resize.apply(disks, 1..=MOST_MAPPED_DISKS)))
            }
            Action::Rules => {
                *self = Self::on(Puzzle::tower(input.pick(&RULES).unwrap_or(variant), disks))
            }
            Action::Step => {
                if let Some(step) = solve::next_move(&self.remaining()) {
                    self.walk(step.from, step.to, cx);
                }
            }
            Action::Restart => *self = Self::on(Puzzle::tower(variant, disks)),
        }
    }

    fn hidden(&mut self, _: Hidden, cx: &mut Cx<Action>) {
        self.board.put_back(cx.now);
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, discovery) = (shared.text(), shared.player.hides_answers());
        if figure != MAP {
            return Some(self.board.frame(canvas, &tr!(text, "board-goal")));
        }
        let marks = || {
            let map = self.map(canvas, shared);
            let mut marks = map.ground(self.puzzle.variant());
            if !discovery {
                marks.extend(map.shortest_way(&self.remaining()));
            }
            marks.extend(map.journey(&self.links, self.board.position(), self.puzzle.goal()));
            marks
        };
        let inputs = (self.puzzle, self.board.position(), &self.links, discovery, text.language());
        Some(canvas.frame(inputs, marks, Vec::new(), false))
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        if figure == MAP {
            let grabs = self.map(canvas, links.shared).grabs();
            return FigureMap { grabs, ..FigureMap::default() };
        }
        let choose = |peg| links.token(Action::Choose(peg));
        spoken_board::playable(&self.board, Some(self.puzzle.goal()), canvas, &links.text, choose)
    }

    fn touch(
        &mut self,
        figure: &str,
        finger: &Finger,
        canvas: &Canvas,
        cx: &mut Cx<Action>,
    ) -> Changed {
        if figure != MAP {
            let Some(gesture) = self.board.touch(finger, canvas) else { return Changed::Figures };
            self.answer(gesture, cx);
            return Changed::Everything;
        }
        let touched = self.map(canvas, cx.shared).position_near((finger.x, finger.y));
        let is_new = |position: &Position| {
            finger.phase != TouchPhase::Cancel && *position != self.board.position()
        };
        let Some(puzzle) =
            touched.filter(is_new).and_then(|start| self.puzzle.with_start(start).ok())
        else {
            return Changed::Nothing;
        };
        *self = Self::on(puzzle);
        Changed::Everything
    }
}
