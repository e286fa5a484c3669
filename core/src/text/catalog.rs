//! Loads a language's messages and number format, once.

use std::sync::OnceLock;

use fixed_decimal::Decimal;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;

use super::{Language, count, message};

thread_local! {
    // ICU4X's formatters cannot be shared between threads.
    static NUMBER_FORMATS: [Option<DecimalFormatter>; Language::ALL.len()] = Language::ALL.map(|language| {
        let locale: Locale = language.tag().parse().ok()?;
        DecimalFormatter::try_new(locale.into(), Default::default()).ok()
    });
}

pub(super) struct Catalog {
    language: Language,
    messages: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn of(language: Language) -> &'static Self {
        static CATALOGS: [OnceLock<Catalog>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        CATALOGS[language as usize]
            .get_or_init(|| Self::parse(language, message::source(language.tag())))
    }

    pub fn parse(language: Language, source: &str) -> Self {
        Self { language, messages: bundle(language.tag(), source) }
    }

    /// `None` if the language lacks it.
    pub fn message(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.messages.get_message(key)?.value()?;
        Some(self.messages.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    pub fn decimal(&self, digits: u128, places: u8) -> String {
        // Most are small, and no language groups those.
        if places == 0 && digits < 1000 {
            return digits.to_string();
        }
        let number = Decimal::from(digits).absolute.multiplied_pow10(-i16::from(places));
        let number = Decimal::new(Default::default(), number);
        NUMBER_FORMATS.with(|formats| match &formats[self.language as usize] {
            Some(format) => format.format(&number).to_string(),
            None => number.to_string(),
        })
    }
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut messages = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Isolation marks serve right-to-left text, and would end up in files and terminals.
    messages.set_use_isolating(false);
    messages.add_function("COUNT", count::for_selecting).ok();
    let resource = FluentResource::try_new(source.to_owned());
    messages.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    messages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Argument, Text};

    #[test]
    fn a_count_of_any_size_takes_its_own_plural() {
        let source = "moves = { COUNT($n) ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n }";
        let polish = Catalog::parse(Language::Polish, source);
        let by_the_grammar = |n: u128| match (n % 10, n % 100) {
            _ if n == 1 => "ruch",
            (2..=4, ..=11 | 15..) => "ruchy",
            _ => "ruchów",
        };
        let text = Text::new(Language::English);
        for start in [0, 1000, 1_000_000_000, 1 << 53, 3_u128.pow(64), u128::MAX - 125] {
            for n in start..=start + 125 {
                let arguments = FluentArgs::from_iter([("n", n.value(&text))]);
                assert_eq!(polish.message("moves", &arguments).unwrap(), by_the_grammar(n), "{n}");
            }
        }
    }
}
