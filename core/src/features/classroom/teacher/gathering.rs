//! Taking a group's result into a class, from a typed code or from a link.

use std::mem;

use super::{Action, change};
use crate::boundary::{FieldKeyboard, Glyph, Input};
use crate::features::classroom::words::group_name;
use crate::player::classes::{Class, MOST_RESULTS};
use crate::player::lesson::{GroupResult, ResultError};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::{Cx, FieldText, Ui};

#[derive(Default)]
pub struct Gathering {
    field: FieldText,
    outcome: Option<Outcome>,
    /// The field holds a link's code, to be added once the page is in view.
    linked: bool,
}

#[derive(Clone, Copy)]
enum Outcome {
    /// Each of these two holds the group's number.
    Added(u8),
    AlreadyThere(u8),
    NoRoom,
    Refused(ResultError),
}

impl Outcome {
    fn note(self, text: &Text) -> Result<String, String> {
        match self {
            Self::Added(group) => Ok(tr!(text, "class-added", group = group_name(group, text))),
            Self::AlreadyThere(group) => {
                Ok(tr!(text, "class-already-there", group = group_name(group, text)))
            }
            Self::NoRoom => Err(tr!(text, "class-full", most = MOST_RESULTS)),
            Self::Refused(error) => Err(error.localize(text)),
        }
    }
}

impl Gathering {
    pub fn linked(code: String) -> Self {
        Self { field: FieldText::holding(code), outcome: None, linked: true }
    }

    pub fn card(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("gather");
        let note =
            self.outcome.map_or_else(|| Ok(tr!(text, "class-gather-how")), |it| it.note(&text));
        let (label, submit) = (tr!(text, "class-result-code"), Some(Action::AddResult));
        ui.field(label, &self.field, FieldKeyboard::Capitals, note, Action::TypeResult, submit);
        ui.buttons(vec![ui.button(tr!(text, "class-add"), Action::AddResult).icon(Glyph::Plus)]);
    }

    pub fn shown(&mut self, class: &Class, cx: &mut Cx<Action>) {
        if mem::take(&mut self.linked) {
            self.read(class, cx);
        }
    }

    pub fn act(&mut self, action: Action, input: Input, class: &Class, cx: &mut Cx<Action>) {
        let text = cx.text;
        self.outcome = None;
        match action {
            Action::TypeResult => self.field.typed(input),
            Action::AddResult => self.read(class, cx),
            Action::AddAnother(result) => self.add(result, class, cx),
            Action::Replace(result) => {
                change(class.id, cx, |class| {
                    class.place_of(result.group).map(|it| class.results.remove(it))
                });
                self.add(result, class, cx);
            }
            Action::AskToRemove(result) => {
                let name = group_name(result.group, &text);
                let remove = cx.links().button(tr!(text, "class-remove"), Action::Remove(result));
                cx.ask(name, String::new(), vec![remove.destructive()]);
            }
            Action::Remove(result) => {
                _ = change(class.id, cx, |class| class.results.retain(|it| *it != result))
            }
            _ => {}
        }
    }

    fn read(&mut self, class: &Class, cx: &mut Cx<Action>) {
        let text = cx.text;
        match GroupResult::read(self.field.as_str(), class.lesson) {
            Err(error) => self.end(Outcome::Refused(error), cx),
            Ok(result) if class.results.contains(&result) => {
                self.end(Outcome::AlreadyThere(result.group), cx)
            }
            // It is that group's later result, or two groups took one number. Only the teacher knows.
            Ok(result) if class.place_of(result.group).is_some() => {
                let (links, group) = (cx.links(), group_name(result.group, &text));
                let choices = vec![
                    links
                        .button(tr!(text, "class-replace"), Action::Replace(result.clone()))
                        .primary(),
                    links.button(tr!(text, "class-keep-both"), Action::AddAnother(result)),
                ];
                cx.ask(
                    tr!(text, "class-again", group = group),
                    tr!(text, "class-again-detail"),
                    choices,
                );
            }
            Ok(result) => self.add(result, class, cx),
        }
    }

    fn add(&mut self, result: GroupResult, class: &Class, cx: &mut Cx<Action>) {
        let group = result.group;
        // The second tap of a double tap must not add it twice.
        let add = |class: &mut Class| class.results.contains(&result) || class.add(result);
        let added = change(class.id, cx, add) == Some(true);
        self.end(if added { Outcome::Added(group) } else { Outcome::NoRoom }, cx);
    }

    fn end(&mut self, outcome: Outcome, cx: &mut Cx<Action>) {
        let note = outcome.note(&cx.text);
        if note.is_ok() {
            self.field.set(String::new());
        }
        let (Ok(words) | Err(words)) = note;
        cx.announce(words);
        self.outcome = Some(outcome);
    }
}
