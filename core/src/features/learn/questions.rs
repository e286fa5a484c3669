//! Common questions, each with a short answer and a way to the screen that says more.

use hanoi_puzzle::solve::distance;
use hanoi_puzzle::{MAX_DISKS, Peg, Position, Puzzle, Variant};
use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::boards::{board_at, low_figure};
use crate::boundary::{FigureMap, Frame, Glyph, Input};
use crate::calculator::{Facts, moves};
use crate::scene::Canvas;
use crate::scene::board::Board;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::spoken_board;
use crate::ui::{Cx, Destination, Links, Screen, Shared, Ui};

const BOARD_DISKS: u8 = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Rules,
    Count,
    Why,
    Shorter,
    Strategy,
    Cost,
    Long,
    Half,
    Who,
    Legend,
}

/// With the stem of each one's messages, and the icon of where it leads.
const QUESTIONS: [(Question, &str, Glyph); 10] = [
    (Question::Rules, "question-rules", Glyph::Lesson),
    (Question::Count, "question-count", Glyph::Calculator),
    (Question::Why, "question-why", Glyph::Lesson),
    (Question::Shorter, "question-shorter", Glyph::Lesson),
    (Question::Strategy, "question-strategy", Glyph::Lesson),
    (Question::Cost, "question-cost", Glyph::Lesson),
    (Question::Long, "question-long", Glyph::Calculator),
    (Question::Half, "question-half", Glyph::Route),
    (Question::Who, "question-who", Glyph::Lesson),
    (Question::Legend, "question-legend", Glyph::Lesson),
];

pub struct Questions {
    half_solved: Board,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Follow(Question),
    AnotherBoard,
}

impl Questions {
    pub fn new() -> Self {
        let start =
            Position::tower(BOARD_DISKS, Peg::A).with(4, Peg::C).with(3, Peg::B).with(1, Peg::B);
        Self { half_solved: board_at(start) }
    }

    fn rest(&self) -> Puzzle {
        let tower = Puzzle::tower(Variant::Classic, BOARD_DISKS);
        tower.with_start(self.half_solved.position()).unwrap_or(tower)
    }

    fn scramble(&mut self, random: &mut impl RngCore) {
        let before = self.half_solved.position();
        let mut position = before;
        while position == before || position.tower_peg().is_some() {
            for disk in 1..=BOARD_DISKS {
                position = position.with(disk, Peg::ALL[random.next_u32() as usize % 3]);
            }
        }
        self.half_solved.jump(position);
    }

    fn answer(&self, question: Question, id: &str, text: &Text) -> String {
        let classic = |disks| moves(Variant::Classic, disks);
        match question {
            Question::Count => {
                tr!(text, id, three = classic(3), five = classic(5), ten = classic(10))
            }
            Question::Shorter => {
                tr!(text, id, three = classic(10), four = moves(Variant::FourPegs, 10))
            }
            Question::Long => {
                tr!(text, id, time = text.duration(classic(MAX_DISKS)))
            }
            Question::Half => {
                tr!(text, id, moves = distance(&self.rest()))
            }
            _ => tr!(text, id, disks = MAX_DISKS),
        }
    }

    fn destination(&self, question: Question) -> Destination {
        match question {
            Question::Rules => Destination::Lesson("rules"),
            Question::Count => Destination::Calculate(10),
            Question::Why => Destination::Lesson("formula"),
            Question::Shorter => Destination::Lesson("formula#formula-least"),
            Question::Strategy => Destination::Lesson("strategy"),
            Question::Cost => Destination::Lesson("recursion"),
            Question::Long => Destination::Calculate(MAX_DISKS),
            Question::Half => Destination::Solve(self.rest()),
            Question::Who => Destination::Lesson("history#history-lucas"),
            Question::Legend => Destination::Lesson("history"),
        }
    }
}

impl Screen for Questions {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        for (question, id, icon) in QUESTIONS {
            ui.card(id);
            ui.heading(tr!(text, id, disks = MAX_DISKS));
            ui.paragraph(self.answer(question, &format!("{id}-answer"), &text));
            if question == Question::Long {
                ui.stats(vec![Facts::new(Variant::Classic, MAX_DISKS).count(&text)]);
            }
            if question == Question::Half {
                low_figure(ui);
                ui.buttons(vec![
                    ui.button(text.get("question-half-another"), Action::AnotherBoard)
                        .icon(Glyph::Shuffle),
                ]);
            }
            ui.rows(vec![ui.link(
                icon,
                text.get(&format!("{id}-link")),
                String::new(),
                Action::Follow(question),
            )]);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Follow(question) => cx.go(self.destination(question)),
            Action::AnotherBoard => self.scramble(&mut cx.shared.random),
        }
    }

    fn frame(&mut self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.half_solved.frame(canvas, &shared.text().get("board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        spoken_board::watched(&self.half_solved, self.half_solved.goal(), canvas, &links.text)
    }
}
