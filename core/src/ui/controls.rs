//! Conveniences for making controls and reading what they send.

use crate::boundary::{
    Banner, ColumnStyle, Command, CommandStyle, Glyph, Input, Stars, Stat, TableHead,
};
use crate::text::Text;
use crate::tr;

impl Command {
    #[must_use]
    pub fn icon(self, icon: Glyph) -> Self {
        Self { icon: Some(icon), ..self }
    }

    #[must_use]
    pub fn style(self, style: CommandStyle) -> Self {
        Self { style, ..self }
    }

    #[must_use]
    pub fn primary(self) -> Self {
        self.style(CommandStyle::Primary)
    }

    #[must_use]
    pub fn outlined(self) -> Self {
        self.style(CommandStyle::Outlined)
    }

    #[must_use]
    pub fn destructive(self) -> Self {
        self.style(CommandStyle::Destructive)
    }

    #[must_use]
    pub fn icon_only(self, icon: Glyph) -> Self {
        self.icon(icon).style(CommandStyle::IconOnly)
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Banner {
    pub fn new(icon: Glyph, text: String) -> Self {
        let (headline, buttons) = Default::default();
        Self { icon, disk: None, headline, text, buttons, warning: false, dismiss: None }
    }
}

impl Stat {
    pub fn new(value: String, label: String) -> Self {
        Self { value, label, prominent: false }
    }
}

impl Stars {
    pub fn of_three(earned: u8, text: &Text) -> Self {
        Self { earned, out_of: 3, spoken: tr!(text, "stars-earned", earned = earned) }
    }
}

impl TableHead {
    pub fn new(title: String, style: ColumnStyle) -> Self {
        Self { title, style }
    }
}

impl Input {
    pub fn is_on(&self) -> bool {
        matches!(self, Self::Flag { on: true })
    }

    /// The option that a choice picked.
    pub fn pick<T: Copy>(&self, options: &[T]) -> Option<T> {
        let Self::Index { index } = self else { return None };
        options.get(*index as usize).copied()
    }

    /// A slider's place, made safe: from 0 to 1.
    pub fn fraction(&self) -> Option<f64> {
        let Self::Fraction { fraction } = self else { return None };
        (!fraction.is_nan()).then(|| fraction.clamp(0.0, 1.0))
    }

    /// Which of a slider's `stops` it rests on, from 0.
    pub fn stop(&self, stops: u32) -> Option<u32> {
        Some((self.fraction()? * f64::from(stops.saturating_sub(1))).round() as u32)
    }
}

/// The core's copy of a field's text.
#[derive(Debug, Clone, Default)]
pub struct FieldText {
    text: String,
    revision: u32,
}

impl FieldText {
    pub fn holding(text: String) -> Self {
        Self { text, revision: 0 }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Follows the user's edit.
    pub fn typed(&mut self, input: Input) {
        if let Input::Typed { text } = input {
            self.text = text;
        }
    }

    /// Overwrites what the field shows.
    pub fn set(&mut self, text: String) {
        (self.text, self.revision) = (text, self.revision.wrapping_add(1));
    }
}
