//! Daily puzzles solved on their own day, one day after another.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// A time, and the zone that the device was in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moment {
    pub time: Timestamp,
    pub offset: Offset,
}

impl Moment {
    pub fn date(self) -> Date {
        self.date_where(self)
    }

    fn date_where(self, other: Self) -> Date {
        other.offset.to_datetime(self.time).date()
    }
}

/// A date, and when on that date its puzzle was solved, if that is known.
type Day = (Date, Option<Moment>);

#[derive(Debug, Clone, Default)]
pub struct Streaks(BTreeMap<Date, Option<Moment>>);

impl Streaks {
    /// A win with no time counts: the release that kept none could begin only that day's puzzle.
    pub fn note(&mut self, puzzle_of: Date, won: Option<Moment>) {
        if won.is_none_or(|won| won.date() == puzzle_of) {
            self.0.entry(puzzle_of).or_insert(won);
        }
    }

    /// The dates and the length of the streak that goes on. Today's puzzle may be yet to solve.
    pub fn current(&self, now: Moment) -> Option<(RangeInclusive<Date>, usize)> {
        // After a flight west, the last date solved can be up to two ahead. Any later one is from
        // a clock that was set wrong.
        let latest = now.date().saturating_add(jiff::Span::new().days(2));
        let mut later = (now.date(), Some(now));
        let days = self.0.range(..=latest).rev().map(|(&date, &won)| (date, won));
        let run = days.take_while(|&day| follows(day, std::mem::replace(&mut later, day)));
        run.fold(None, |run, (date, _)| {
            Some(run.map_or((date..=date, 1), |(dates, days)| (date..=*dates.end(), days + 1)))
        })
    }

    pub fn length(&self, now: Moment) -> usize {
        self.current(now).map_or(0, |(_, days)| days)
    }

    pub fn longest(&self) -> usize {
        let days: Vec<Day> = self.0.iter().map(|(&date, &won)| (date, won)).collect();
        days.chunk_by(|&earlier, &later| follows(earlier, later)).map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn counts(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }
}

/// A traveller has missed a day only if the clocks of both places say so.
fn follows((earlier, then): Day, (later, now): Day) -> bool {
    let is_next = |from: Date, to: Date| to <= from.tomorrow().unwrap_or(from);
    is_next(earlier, later)
        || then.zip(now).is_some_and(|(then, now)| {
            is_next(earlier, now.date_where(then)) || is_next(then.date_where(now), later)
        })
}
