//! The puzzle of the day. It follows from the date, our own generator and exact distances alone, so it
//! is the same on every device and in every release.

use std::cell::Cell;
use std::ops::RangeInclusive;

use hanoi_puzzle::{Puzzle, Variant, solve};
use jiff::civil::{Date, Weekday};

use crate::player::Kind;
use crate::player::seeded_random::SeededRandom;

/// A draw fits its day at least one time in ten, so these never run out.
const DRAWS: usize = 1000;

/// The week starts gently, and visits every rule set.
fn plan(day: Weekday) -> (Variant, u8, Kind, RangeInclusive<u128>) {
    match day {
        Weekday::Monday => (Variant::Classic, 5, Kind::Scrambled, 16..=24),
        Weekday::Tuesday => (Variant::Classic, 5, Kind::Picture, 16..=27),
        Weekday::Wednesday => (Variant::Row, 4, Kind::Picture, 20..=40),
        Weekday::Thursday => (Variant::FourPegs, 7, Kind::Scrambled, 18..=25),
        Weekday::Friday => (Variant::Cyclic, 4, Kind::Picture, 22..=42),
        Weekday::Saturday => (Variant::Classic, 6, Kind::Scrambled, 36..=60),
        Weekday::Sunday => (Variant::Classic, 6, Kind::Picture, 36..=60),
    }
}

/// Keeps the puzzle last asked for, since finding one takes many draws.
#[derive(Default)]
pub struct LatestDaily(Cell<Option<(Date, Puzzle)>>);

impl LatestDaily {
    pub fn of(&self, date: Date) -> Puzzle {
        let kept = self.0.get().filter(|&(kept, _)| kept == date);
        let latest = kept.unwrap_or_else(|| (date, puzzle(date)));
        self.0.set(Some(latest));
        latest.1
    }
}

pub fn puzzle(date: Date) -> Puzzle {
    let (variant, disks, kind, lengths) = plan(date.weekday());
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let (mut random, tower) = (SeededRandom(seed.cast_unsigned()), Puzzle::tower(variant, disks));
    let draw = |_| {
        let start = random.scatter(tower.start(), disks, variant);
        let scattered = if kind == Kind::Picture { disks } else { 0 };
        Puzzle::new(variant, start, random.scatter(tower.goal(), scattered, variant)).ok()
    };
    let fits =
        |puzzle: &Puzzle| Kind::of(puzzle) == kind && lengths.contains(&solve::distance(puzzle));
    (0..DRAWS).filter_map(draw).find(fits).unwrap_or(tower)
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    /// If this fails, devices on different releases disagree about the day's puzzle.
    #[test]
    fn the_puzzles_never_change() {
        let days = || date(2027, 1, 4).series(1.day());
        let week: Vec<String> = days().take(7).map(|day| puzzle(day).to_string()).collect();
        assert_eq!(
            week,
            [
                "classic BCBBB CCCCC",
                "classic AACCA BCBCC",
                "row BBBC CACA",
                "four-pegs ACBCDDB DDDDDDD",
                "cyclic BCBB AABB",
                "classic AACBCC CCCCCC",
                "classic CBABAC BACACA"
            ]
        );
        let decade: String = days().take(3653).map(|day| puzzle(day).to_string()).collect();
        let digest =
            decade.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(digest, 2_921_224_081);
    }

    #[test]
    fn every_day_gets_its_kind_and_length() {
        for day in date(2028, 1, 1).series(1.day()).take(366).chain([Date::MIN, Date::MAX]) {
            let (puzzle, (.., kind, lengths)) = (puzzle(day), plan(day.weekday()));
            assert_eq!(Kind::of(&puzzle), kind, "{day}");
            assert!(lengths.contains(&solve::distance(&puzzle)), "{day}");
        }
    }
}
