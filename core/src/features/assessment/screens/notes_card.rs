//! The examiner's notes on a sitting, with the participant's age and schooling.

use serde::{Deserialize, Serialize};

use crate::boundary::{FieldKeyboard, Input};
use crate::features::assessment::files::notes::NotesFile;
use crate::features::assessment::model::participant::{MAX_NOTES_CHARS, MAX_YEARS, Notes};
use crate::storage::Store;
use crate::ui::{FieldText, Ui};
use crate::{msg, tr};

pub struct NotesCard {
    pub file: NotesFile,
    text: FieldText,
    age: FieldText,
    schooling: FieldText,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum NotesField {
    Text,
    Age,
    Schooling,
}

fn years(field: &FieldText) -> Option<u8> {
    field.as_str().trim().parse().ok().filter(|&years| years <= MAX_YEARS)
}

impl NotesCard {
    pub fn open(id: &str, store: &Store) -> Self {
        let file = NotesFile::open(id, store);
        let number = |years: Option<u8>| {
            FieldText::holding(years.map(|it| it.to_string()).unwrap_or_default())
        };
        let Notes { text, age, schooling } = file.notes.clone();
        Self {
            file,
            text: FieldText::holding(text),
            age: number(age),
            schooling: number(schooling),
        }
    }

    pub fn show<A: Serialize>(&self, action: fn(NotesField) -> A, ui: &mut Ui<A>) {
        let text = ui.text;
        if !self.file.is_writable() {
            return;
        }
        ui.card("notes");
        ui.heading(tr!(text, "assess-notes"));
        let note = match self.text.as_str().chars().nth(MAX_NOTES_CHARS) {
            Some(_) => Err(tr!(text, "assess-notes-long", most = MAX_NOTES_CHARS)),
            None => Ok(tr!(text, "assess-notes-help")),
        };
        ui.field(
            tr!(text, "assess-notes-field"),
            &self.text,
            FieldKeyboard::Lines,
            note,
            action(NotesField::Text),
            None,
        );
        for (label, field, name) in [
            (msg!("assess-age"), &self.age, NotesField::Age),
            (msg!("assess-schooling"), &self.schooling, NotesField::Schooling),
        ] {
            let note = match years(field).is_some() || field.as_str().trim().is_empty() {
                true => Ok(String::new()),
                false => Err(tr!(text, "assess-not-years", most = MAX_YEARS)),
            };
            ui.field(text.get(label), field, FieldKeyboard::Digits, note, action(name), None);
        }
    }

    /// Says whether what is stored has changed.
    pub fn typed(&mut self, field: NotesField, input: Input) -> bool {
        match field {
            NotesField::Text => self.text.typed(input),
            NotesField::Age => self.age.typed(input),
            NotesField::Schooling => self.schooling.typed(input),
        }
        let text = self.text.as_str().chars().take(MAX_NOTES_CHARS).collect();
        let notes = Notes { text, age: years(&self.age), schooling: years(&self.schooling) };
        let has_changed = notes != std::mem::replace(&mut self.file.notes, notes.clone());
        if has_changed {
            self.file.save();
        }
        has_changed
    }
}
