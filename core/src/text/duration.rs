//! Lengths of time in words, from a second to far beyond the age of the universe.

use super::{Count, Text};
use crate::tr;

pub const MINUTE: u128 = 60;
pub const HOUR: u128 = 60 * MINUTE;
pub const DAY: u128 = 24 * HOUR;
/// 365.25 days.
pub const YEAR: u128 = 365 * DAY + DAY / 4;

impl Text {
    /// A whole number of the largest unit that fits, rounded down. From a thousand years, three
    /// significant figures, rounded to nearest.
    pub fn duration(&self, seconds: u128) -> String {
        match seconds {
            0 => tr!(self, "duration-instant"),
            1..MINUTE => tr!(self, "duration-seconds", count = seconds),
            MINUTE..HOUR => tr!(self, "duration-minutes", count = seconds / MINUTE),
            HOUR..DAY => tr!(self, "duration-hours", count = seconds / HOUR),
            DAY..YEAR => tr!(self, "duration-days", count = seconds / DAY),
            _ if seconds < 1000 * YEAR => tr!(self, "duration-years", count = seconds / YEAR),
            _ => self.ages(seconds / YEAR),
        }
    }

    fn ages(&self, years: u128) -> String {
        let last_figure = 10u128.pow(years.ilog10() - 2);
        let rounded = (years + last_figure / 2) / last_figure * last_figure;
        // Rounding can carry into a new power of ten.
        let exponent = rounded.ilog10();
        let figures = rounded / 10u128.pow(exponent - 2);
        let places = (2 - exponent % 3) as u8;
        let value = Count { number: figures, places, written: self.decimal(figures, places) };
        match exponent / 3 {
            1 => tr!(self, "duration-thousands", value = value),
            2 => tr!(self, "duration-millions", value = value),
            3 => tr!(self, "duration-billions", value = value),
            4 => tr!(self, "duration-trillions", value = value),
            _ => {
                let value = self.decimal(figures, 2);
                tr!(self, "duration-power", value = value, power = power(10, exponent))
            }
        }
    }
}

/// Such as "2⁶⁴".
pub fn power(base: u64, exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = exponent.to_string();
    let raised = digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')]);
    base.to_string().chars().chain(raised).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;
    use crate::text::Language::*;

    fn words(language: Language, seconds: u128) -> String {
        Text::new(language).duration(seconds).replace('\u{a0}', " ")
    }

    #[test]
    fn units_round_down_and_ages_round_to_nearest() {
        for (seconds, expected) in [
            (0, "less than a second"),
            (1, "1 second"),
            (MINUTE - 1, "59 seconds"),
            (MINUTE, "1 minute"),
            (HOUR - 1, "59 minutes"),
            (DAY - 1, "23 hours"),
            (YEAR - 1, "365 days"),
            (YEAR, "1 year"),
            (1000 * YEAR - 1, "999 years"),
            (1000 * YEAR, "1.00 thousand years"),
            (1005 * YEAR - 1, "1.00 thousand years"),
            (1005 * YEAR, "1.01 thousand years"),
            (9995 * YEAR, "10.0 thousand years"),
            (999_499 * YEAR, "999 thousand years"),
            (999_500 * YEAR, "1.00 million years"),
            (999_400_000_000_000 * YEAR, "999 trillion years"),
            (999_500_000_000_000 * YEAR, "1.00 × 10¹⁵ years"),
            (u128::MAX, "1.08 × 10³¹ years"),
        ] {
            assert_eq!(words(English, seconds), expected);
        }
    }

    #[test]
    fn a_large_number_takes_the_noun_that_its_language_gives_it() {
        let tower = u64::MAX.into();
        for (language, seconds, expected) in [
            (Spanish, tower, "585 mil millones de años"),
            (French, tower, "585 milliards d’années"),
            (German, tower, "585 Milliarden Jahre"),
            (Polish, tower, "585 miliardów lat"),
            (Polish, 292_000_000_000 * YEAR, "292 miliardy lat"),
            (Polish, 2_000_000_000 * YEAR, "2,00 miliarda lat"),
            (Polish, 73_100_000 * YEAR, "73,1 miliona lat"),
            (French, 1_140_000_000 * YEAR, "1,14 milliard d’années"),
            (French, 1090 * YEAR, "1,09 millénaire"),
        ] {
            assert_eq!(words(language, seconds), expected);
        }
    }

    #[test]
    fn each_portuguese_names_large_numbers_its_own_way() {
        for (years, brazilian, european) in [
            (1_110_000, "1,11 milhão de anos", "1,11 milhões de anos"),
            (2_230_000, "2,23 milhões de anos", "2,23 milhões de anos"),
            (1_140_000_000, "1,14 bilhão de anos", "1,14 mil milhões de anos"),
            (25_000_000_000_000, "25,0 trilhões de anos", "25,0 biliões de anos"),
        ] {
            assert_eq!(words(Brazilian, years * YEAR), brazilian);
            assert_eq!(words(European, years * YEAR), european);
        }
    }
}
