//! Choosing a new class's lesson.

use serde::{Deserialize, Serialize};

use super::teacher::ClassPage;
use crate::boundary::{Frame, Glyph, Input, Tone};
use crate::player::classes::{Classes, MOST_CLASSES};
use crate::player::lesson::{LAST_TOWERS, Lesson, USUAL_LAST_TOWER};
use crate::scene::Canvas;
use crate::text::Localize;
use crate::ui::parts::{Resize, puzzles, size_stepper};
use crate::ui::{Cx, Screen, Shared, Ui};
use crate::{msg, tr};

const KINDS: [bool; 2] = [true, false];

pub struct NewClass {
    /// Otherwise the lesson is the puzzle in play.
    is_discovery: bool,
    disks: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Kind,
    Resize(Resize),
    Start,
}

impl Default for NewClass {
    fn default() -> Self {
        Self { is_discovery: true, disks: USUAL_LAST_TOWER }
    }
}

impl NewClass {
    fn lesson(&self, shared: &Shared) -> Lesson {
        match self.is_discovery {
            true => Lesson::Discovery(self.disks),
            false => Lesson::Puzzle(shared.player.games.current().puzzle()),
        }
    }
}

impl Screen for NewClass {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, lesson) = (ui.text, self.lesson(ui.shared));
        ui.title(tr!(text, "class-new"));
        ui.card("kind");
        let name = |it| {
            text.get(if it { msg!("class-kind-discovery") } else { msg!("class-kind-puzzle") })
        };
        ui.choice(tr!(text, "class-kind"), &KINDS, self.is_discovery, name, Action::Kind);
        ui.card("lesson");
        match lesson {
            Lesson::Discovery(disks) => {
                ui.paragraph(tr!(
                    text,
                    "class-kind-discovery-how",
                    disks = disks,
                    next = disks + 1
                ));
                size_stepper(ui, disks, LAST_TOWERS, Action::Resize);
            }
            Lesson::Puzzle(puzzle) => {
                puzzles::figure("puzzle", &puzzle, ui);
                ui.heading(lesson.localize(&text));
                ui.paragraph(tr!(text, "class-kind-puzzle-how"));
            }
        }
        let is_full = ui.shared.classes().is_some_and(Classes::is_full);
        if is_full {
            ui.notice(Tone::Problem, tr!(text, "class-too-many", most = MOST_CLASSES));
        }
        ui.plain("start");
        let start = ui.button(tr!(text, "class-start"), Action::Start).icon(Glyph::Next);
        ui.buttons(vec![start.primary().enabled(!is_full)]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Kind => self.is_discovery = input.pick(&KINDS).unwrap_or(true),
            Action::Resize(resize) => self.disks = resize.apply(self.disks, LAST_TOWERS),
            Action::Start => {
                let (lesson, now, today) =
                    (self.lesson(cx.shared), cx.shared.timestamp(), cx.shared.today());
                if let Some(id) =
                    cx.shared.change_classes(|classes| classes.add(lesson, now, today))
                {
                    cx.replace(ClassPage::of(id));
                }
            }
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(puzzles::frame(&shared.player.games.current().puzzle(), canvas, shared))
    }
}
