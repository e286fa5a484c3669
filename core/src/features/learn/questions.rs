//! Common questions, each with a short answer and a way to the screen that says more.

use hanoi_puzzle::solve::distance;
use hanoi_puzzle::{MAX_DISKS, Peg, Position, Puzzle, Variant};
use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::boards::{board_at, low_figure};
use crate::boundary::{FigureMap, Frame, Glyph, Input};
use crate::calculator::{Facts, moves};
use crate::scene::Canvas;
use crate::scene::board::Board;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::spoken_board;
use crate::ui::{Cx, Destination, Layout, Links, Screen, Shared, Ui};

const BOARD_DISKS: u8 = 5;

#[derive(Clone, Copy, PartialEq, VariantArray, Serialize, Deserialize)]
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

    /// The question, its answer, and the label of the way on.
    fn words(&self, question: Question, text: &Text) -> [String; 3] {
        let classic = |disks| moves(Variant::Classic, disks);
        match question {
            Question::Rules => [
                tr!(text, "question-rules"),
                tr!(text, "question-rules-answer"),
                tr!(text, "question-rules-link"),
            ],
            Question::Count => [
                tr!(text, "question-count"),
                tr!(
                    text,
                    "question-count-answer",
                    three = classic(3),
                    five = classic(5),
                    ten = classic(10)
                ),
                tr!(text, "question-count-link"),
            ],
            Question::Why => [
                tr!(text, "question-why"),
                tr!(text, "question-why-answer"),
                tr!(text, "question-why-link"),
            ],
            Question::Shorter => [
                tr!(text, "question-shorter"),
                tr!(
                    text,
                    "question-shorter-answer",
                    three = classic(10),
                    four = moves(Variant::FourPegs, 10)
                ),
                tr!(text, "question-shorter-link"),
            ],
            Question::Strategy => [
                tr!(text, "question-strategy"),
                tr!(text, "question-strategy-answer"),
                tr!(text, "question-strategy-link"),
            ],
            Question::Cost => [
                tr!(text, "question-cost"),
                tr!(text, "question-cost-answer"),
                tr!(text, "question-cost-link"),
            ],
            Question::Long => [
                tr!(text, "question-long", disks = MAX_DISKS),
                tr!(text, "question-long-answer", time = text.duration(classic(MAX_DISKS))),
                tr!(text, "question-long-link"),
            ],
            Question::Half => [
                tr!(text, "question-half"),
                tr!(text, "question-half-answer", moves = distance(&self.rest())),
                tr!(text, "question-half-link"),
            ],
            Question::Who => [
                tr!(text, "question-who"),
                tr!(text, "question-who-answer"),
                tr!(text, "question-who-link"),
            ],
            Question::Legend => [
                tr!(text, "question-legend"),
                tr!(text, "question-legend-answer", disks = MAX_DISKS),
                tr!(text, "question-legend-link"),
            ],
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
        ui.layout(Layout::Columns(6));
        for (index, &question) in Question::VARIANTS.iter().enumerate() {
            let [asked, answer, onward] = self.words(question, &text);
            ui.card(&format!("question-{index}"));
            ui.heading(asked);
            ui.paragraph(answer);
            if question == Question::Long {
                ui.stats(vec![Facts::new(Variant::Classic, MAX_DISKS).count(&text)]);
            }
            if question == Question::Half {
                low_figure(ui);
                ui.buttons(vec![
                    ui.button(tr!(text, "question-half-another"), Action::AnotherBoard)
                        .icon(Glyph::Shuffle),
                ]);
            }
            let icon = match self.destination(question) {
                Destination::Calculate(_) => Glyph::Calculator,
                Destination::Solve(_) => Glyph::Route,
                _ => Glyph::Lesson,
            };
            ui.rows(vec![ui.link(icon, onward, String::new(), Action::Follow(question))]);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Follow(question) => cx.go(self.destination(question)),
            Action::AnotherBoard => self.scramble(&mut cx.shared.random),
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.half_solved.frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        spoken_board::watched(&self.half_solved, self.half_solved.goal(), canvas, &links.text)
    }
}
