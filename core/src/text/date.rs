//! Dates in words.

use jiff::civil::{Date, Weekday};

use super::{Count, Text};
use crate::tr;

impl Text {
    pub fn weekday(&self, day: Weekday) -> String {
        tr!(self, "date-weekday", day = day.to_monday_one_offset().unsigned_abs())
    }

    /// The letter over a calendar's column.
    pub fn weekday_initial(&self, day: Weekday) -> String {
        self.weekday(day).chars().take(1).collect()
    }

    /// Such as "23 January".
    pub fn day_and_month(&self, date: Date) -> String {
        // A language whose months change after a day can choose by the number.
        let month = Count {
            number: date.month().unsigned_abs().into(),
            places: 0,
            written: self.month(date),
        };
        tr!(self, "date-day-month", day = date.day().unsigned_abs(), month = month)
    }

    /// Such as "January 2027".
    pub fn month_and_year(&self, date: Date) -> String {
        self.with_year(self.month(date), date)
    }

    /// Such as "23 January 2027".
    pub fn date(&self, date: Date) -> String {
        self.with_year(self.day_and_month(date), date)
    }

    fn month(&self, date: Date) -> String {
        tr!(self, "date-month", month = date.month().unsigned_abs())
    }

    fn with_year(&self, rest: String, date: Date) -> String {
        tr!(self, "date-with-year", date = rest, year = date.year().to_string())
    }
}
