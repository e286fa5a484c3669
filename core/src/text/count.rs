//! Numbers in messages. Fluent's own numbers are floats, which lose the last digits of a
//! large count, and those are what choose its plural.

use std::borrow::Cow;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentType};
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{Argument, Text};

/// No language's plural rules look at more than the last nine digits, and whether there are more.
const DIGITS_THAT_MATTER: u128 = 1_000_000_000;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Count {
    pub number: u128,
    /// How many of its digits are decimals, which have plurals of their own.
    pub places: u8,
    /// As the language writes it, or its name.
    pub written: String,
}

impl Argument for Count {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        FluentValue::Custom(Box::new(self.clone()))
    }
}

impl FluentType for Count {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.written.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.written.clone().into()
    }
}

/// `COUNT`, which `build.rs` puts around every selector: a float with the same plural as a count.
pub(super) fn for_selecting<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(value) = values.first() else { return FluentValue::Error };
    let FluentValue::Custom(custom) = value else { return value.clone() };
    custom.as_ref().as_any().downcast_ref().map_or(
        FluentValue::Error,
        |&Count { number, places, .. }| {
            let digits = number.min(DIGITS_THAT_MATTER + number % DIGITS_THAT_MATTER) as f64;
            let minimum_fraction_digits = (places > 0).then_some(places.into());
            let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
            FluentNumber::new(digits / 10_f64.powi(places.into()), options).into()
        },
    )
}
