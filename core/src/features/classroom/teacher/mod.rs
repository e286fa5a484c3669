//! A class's page: its code, and the results that its groups hand in.

mod chart;
mod gathering;
mod gradebook;
mod handout;
mod handout_screen;
mod table;

use gathering::Gathering;
use handout_screen::HandoutScreen;
use serde::{Deserialize, Serialize};

use super::words::class_name;
use crate::boundary::{FieldKeyboard, Glyph, Input};
use crate::player::classes::{Class, LONGEST_NAME};
use crate::player::lesson::{GroupResult, Lesson};
use crate::text::{Localize, Text};
use crate::ui::parts::code_card::{CODE_CARD, CodeCard};
use crate::ui::parts::{Export, ExportAction};
use crate::ui::{Cx, Destination, Drawing, FieldText, Layout, Screen, Shared, Ui};
use crate::{msg, tr};

const TABLE: &str = "table";

#[derive(Default)]
pub struct ClassPage {
    /// Absent until the page is shown, if it is to be the current class's.
    id: Option<u64>,
    gathering: Gathering,
    /// The page may be on a projector, so each visit starts without it.
    shows_minimum: bool,
    /// The minimum of each of the lesson's puzzles.
    minima: Vec<u64>,
    name: FieldText,
    export: Export,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Project,
    Paper,
    TypeResult,
    AddResult,
    Replace(GroupResult),
    AddAnother(GroupResult),
    AskToRemove(GroupResult),
    Remove(GroupResult),
    Minimum,
    Rename,
    Export(ExportAction),
    AskToDelete,
    Delete,
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(action)
    }
}

fn code_card(lesson: Lesson, text: &Text) -> CodeCard {
    CodeCard {
        title: tr!(text, "class-code"),
        code: lesson.code(),
        detail: lesson.localize(text),
        footer: tr!(text, "code-where"),
    }
}

impl ClassPage {
    pub fn of(id: u64) -> Self {
        Self { id: Some(id), ..Self::default() }
    }

    /// The current class's page, which takes in this result as soon as it is shown.
    pub fn taking(code: String) -> Self {
        Self { gathering: Gathering::linked(code), ..Self::default() }
    }

    fn class<'a>(&self, shared: &'a Shared) -> Option<&'a Class> {
        shared.classes()?.get(self.id?)
    }

    fn shown_minima(&self) -> Option<&[u64]> {
        self.shows_minimum.then_some(&self.minima)
    }

    fn results(&self, class: &Class, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("table");
        ui.heading(tr!(text, "class-table", date = text.day_and_month(class.date)));
        if class.results.is_empty() {
            return ui.muted(tr!(text, "class-no-results"));
        }
        table::add(class, self.shown_minima(), ui);
        ui.toggle(tr!(text, "class-reveal"), String::new(), self.shows_minimum, Action::Minimum);
        ui.card("graph");
        ui.figure("graph", tr!(text, "class-chart-spoken"), 2.6, 200.0..=220.0);
        ui.card("export");
        ui.heading(tr!(text, "class-export"));
        self.export.show(msg!("class-exported"), true, ui);
    }
}

/// Changes a class, if it is still there.
fn change<R>(id: u64, cx: &mut Cx<Action>, change: impl FnOnce(&mut Class) -> R) -> Option<R> {
    cx.shared.change_classes(|classes| classes.get_mut(id).map(change))
}

impl Screen for ClassPage {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, title) = (ui.text, tr!(ui.text, "class-results"));
        let Some(class) = self.class(ui.shared) else {
            ui.title(title);
            return ui.paragraph(tr!(text, "class-none-here"));
        };
        ui.title(
            Some(class.name.trim()).filter(|name| !name.is_empty()).map_or(title, str::to_owned),
        );
        ui.layout(Layout::Aside(2));
        ui.plain("code");
        CodeCard::add(ui.shared.window.columns_height().is_some_and(|it| it > 600.0), ui);
        let paper = match class.lesson {
            Lesson::Discovery(_) => msg!("handout-worksheet"),
            Lesson::Puzzle(_) => msg!("class-solution"),
        };
        ui.buttons(vec![
            ui.button(tr!(text, "code-project"), Action::Project).icon(Glyph::Project).primary(),
            ui.button(text.get(paper), Action::Paper).icon(Glyph::Print),
        ]);
        self.gathering.card(ui);
        self.results(class, ui);
        ui.card("class");
        let (label, help) =
            (tr!(text, "class-name"), Ok(tr!(text, "class-name-help", most = LONGEST_NAME)));
        ui.field(label, &self.name, FieldKeyboard::Capitals, help, Action::Rename, None);
        let delete = ui.button(tr!(text, "class-delete"), Action::AskToDelete);
        ui.buttons(vec![delete.icon(Glyph::Delete).destructive()]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let (text, Some(class)) = (cx.text, self.class(cx.shared).cloned()) else { return };
        match (action, class.lesson) {
            (Action::Project, lesson) => cx.push(code_card(lesson, &text)),
            (Action::Paper, Lesson::Discovery(disks)) => {
                cx.push(HandoutScreen::new(disks, cx.shared))
            }
            (Action::Paper, Lesson::Puzzle(puzzle)) => cx.go(Destination::Solve(puzzle)),
            (Action::Minimum, _) => self.shows_minimum = input.is_on(),
            (Action::Rename, _) => {
                self.name.typed(input);
                change(class.id, cx, |class| {
                    class.name = self.name.as_str().chars().take(LONGEST_NAME).collect()
                });
            }
            (Action::Export(action), _) => {
                return self
                    .export
                    .act(action, &input, cx, |cx| gradebook::writer(class, cx.shared));
            }
            (Action::AskToDelete, _) => {
                let delete = cx.links().button(tr!(text, "class-delete"), Action::Delete);
                cx.ask(
                    class_name(&class, &text),
                    tr!(text, "class-delete-detail"),
                    vec![delete.destructive()],
                );
            }
            (Action::Delete, _) => {
                cx.shared
                    .change_classes(|classes| classes.all.retain(|other| other.id != class.id));
                cx.close();
            }
            (action, _) => self.gathering.act(action, input, &class, cx),
        }
        // A file under way, or one that was saved, may no longer be the table.
        self.export = Export::default();
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.id = cx.shared.change_classes(|classes| classes.open(self.id));
        let Some(class) = self.class(cx.shared).cloned() else { return };
        if self.name.as_str() != class.name {
            self.name.set(class.name.clone());
        }
        self.minima = class.lesson.minima();
        self.gathering.shown(&class, cx);
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.export.job_advanced(cx);
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        let (Some(class), minima) = (self.class(drawing.links.shared), self.shown_minima()) else {
            return;
        };
        match figure {
            CODE_CARD => code_card(class.lesson, &drawing.text).draw(drawing),
            TABLE => table::draw(class, minima, drawing),
            _ => drawing.extend(chart::marks(class, minima, &drawing.canvas, &drawing.text)),
        }
    }
}
