//! Words and numbers in the user's language. The messages are in `core/locales/`.

mod catalog;
mod count;
mod date;
mod difficulty;
pub mod duration;
mod errors;
mod language;
mod message;
mod rules;
pub(crate) mod spreadsheet;

use catalog::Catalog;
use count::Count;
pub use difficulty::difficulty;
use fluent_bundle::{FluentArgs, FluentValue};
use hanoi_puzzle::Peg;
pub use language::Language;
pub use message::Message;

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Text {
    language: Language,
    catalog: &'static Catalog,
}

/// Anything that users read, errors included.
pub trait Localize {
    fn localize(&self, text: &Text) -> String;
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { language, catalog: Catalog::of(language) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, message: Message) -> String {
        self.format(message, &[])
    }

    /// Call it through [`crate::tr!`].
    #[doc(hidden)]
    pub fn format(&self, message: Message, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.value(self))).collect();
        let in_english = || Catalog::of(Language::English).message(message.key(), &arguments);
        self.catalog.message(message.key(), &arguments).or_else(in_english).unwrap_or_default()
    }

    /// Such as "Moves: 7".
    pub fn labelled(&self, label: &str, value: &str) -> String {
        crate::tr!(self, "app-labelled", label = label, value = value)
    }

    /// A whole number, grouped.
    pub fn number(&self, number: u128) -> String {
        self.decimal(number, 0)
    }

    /// `digits` with its last `places` after the decimal mark: (871, 2) is "8.71".
    pub fn decimal(&self, digits: u128, places: u8) -> String {
        self.catalog.decimal(digits, places)
    }

    /// A stopwatch reading to the hundredth, such as "0:24.07".
    pub fn exact_time(&self, ms: u64) -> String {
        let hundredths = self.decimal((ms % 1000 / 10).into(), 2);
        stopwatch(ms) + hundredths.strip_prefix('0').unwrap_or_default()
    }
}

/// A stopwatch reading, such as "0:24" or "2:53:10".
pub fn stopwatch(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// A value that can stand in a message.
pub trait Argument {
    fn value(&self, text: &Text) -> FluentValue<'_>;
}

macro_rules! whole_number_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self, text: &Text) -> FluentValue<'_> {
                let number = *self as u128;
                FluentValue::Custom(Box::new(Count { number, places: 0, written: text.number(number) }))
            }
        }
    )*};
}
whole_number_arguments!(u8, u16, u32, u64, u128, usize);

impl Argument for str {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for char {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Peg {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, text: &Text) -> FluentValue<'_> {
        (**self).value(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_a_language_lacks_is_said_in_english() {
        let language = Language::German;
        let text = Text { language, catalog: Box::leak(Box::new(Catalog::parse(language, ""))) };
        assert_eq!(crate::tr!(text, "puzzle-moves", moves = 1023_u32), "1.023 moves");
    }

    #[test]
    fn numbers_follow_the_language() {
        let all = |digits, places| {
            Language::ALL.map(|language| Text::new(language).decimal(digits, places))
        };
        assert_eq!(
            all(2047, 0),
            ["2,047", "2.047", "2047", "2047", "2\u{202f}047", "2.047", "2047"]
        );
        assert_eq!(
            all(32_767, 0),
            ["32,767", "32.767", "32\u{a0}767", "32.767", "32\u{202f}767", "32.767", "32\u{a0}767"]
        );
        assert_eq!(all(871, 2), ["8.71", "8,71", "8,71", "8,71", "8,71", "8,71", "8,71"]);
        assert_eq!(
            Text::new(Language::Brazilian).number(u64::MAX.into()),
            "18.446.744.073.709.551.615"
        );
    }

    #[test]
    fn the_stopwatch_shows_hours_only_when_it_has_them() {
        assert_eq!(
            [stopwatch(999), stopwatch(24_000), stopwatch(10_390_000)],
            ["0:00", "0:24", "2:53:10"]
        );
    }
}
