//! The Classroom page: the way into a lesson for pupils, and to their classes for a teacher.

mod new_class;
pub mod pupil;
pub mod teacher;
mod words;

use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input};
use crate::player::classes::Class;
use crate::player::roster::Member;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::discovery::{self, DiscoveryAction};
use crate::ui::parts::puzzles::joined;
use crate::ui::{Cx, Destination, Screen, Ui};
use new_class::NewClass;
use teacher::ClassPage;

pub struct Classroom;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Join,
    /// A group's id as a player.
    Resume(u32),
    AskForNewClass,
    NewClass,
    Open(u64),
    Table,
    Discovery(DiscoveryAction),
}

impl From<DiscoveryAction> for Action {
    fn from(action: DiscoveryAction) -> Self {
        Self::Discovery(action)
    }
}

impl Screen for Classroom {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, shared) = (ui.text, ui.shared);
        ui.title(tr!(text, "class-title"));
        ui.card("pupils");
        ui.heading(tr!(text, "class-for-pupils"));
        let join = ui.link(
            Glyph::Keyboard,
            tr!(text, "class-join"),
            tr!(text, "class-join-how"),
            Action::Join,
        );
        let group = |Member { id, profile }: Member| {
            let lesson = profile.lesson.unwrap_or_default().localize(&text);
            ui.link(Glyph::People, profile.avatar.localize(&text), lesson, Action::Resume(id))
        };
        ui.rows([join].into_iter().chain(shared.player.roster.groups().map(group)).collect());

        ui.card("alone");
        ui.heading(tr!(text, "class-alone"));
        ui.rows(vec![ui.link(
            Glyph::Chart,
            tr!(text, "win-table"),
            tr!(text, "class-alone-how"),
            Action::Table,
        )]);
        discovery::toggle(ui);

        ui.card("teacher");
        ui.heading(tr!(text, "class-for-teacher"));
        ui.paragraph(tr!(text, "class-teacher-how"));
        ui.buttons(vec![
            ui.button(tr!(text, "class-new"), Action::AskForNewClass).icon(Glyph::Plus).primary(),
        ]);
        let class = |class: &Class| {
            let groups = tr!(text, "class-groups", groups = class.results.len());
            let date = (!class.name.trim().is_empty()).then(|| text.date(class.date));
            let detail = joined([date, Some(class.lesson.localize(&text)), Some(groups)]);
            ui.link(
                Glyph::Clipboard,
                words::class_name(class, &text),
                detail,
                Action::Open(class.id),
            )
        };
        if let Some(classes) = shared.classes().filter(|classes| !classes.all.is_empty()) {
            ui.rows(classes.all.iter().rev().map(class).collect());
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Join => cx.go(Destination::EnterCode),
            Action::Resume(id) => pupil::hand_to(id, cx),
            Action::AskForNewClass if cx.shared.player.roster.groups().next().is_some() => {
                words::ask_to_clear_groups(Action::NewClass, cx);
            }
            Action::AskForNewClass => cx.push(NewClass::default()),
            Action::NewClass => {
                cx.shared.player.clear_groups();
                cx.push(NewClass::default());
            }
            Action::Open(id) => cx.push(ClassPage::of(id)),
            Action::Table => cx.go(Destination::Table),
            Action::Discovery(action) => discovery::act(action, &input, cx),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        cx.shared.open_classes();
    }
}
