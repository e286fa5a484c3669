//! What a teacher sets a class, and what each group hands back. Both travel as codes.

use std::ops::RangeInclusive;

use hanoi_puzzle::{Puzzle, Variant, solve};
use serde::{Deserialize, Serialize};

use super::code::{self, Code, CodeError, Places};
use super::worksheet::{Worksheet, minimum, tower};
use super::{Game, Help, Kind, worksheet};

/// The largest tower that a discovery lesson can ask groups to play.
pub const LAST_TOWERS: RangeInclusive<u8> = 3..=6;
pub const USUAL_LAST_TOWER: u8 = 5;
/// More than the pupils of any class.
pub const MOST_GROUPS: u8 = 42;

/// A result holds its lesson's number modulo this, so that one from another lesson is noticed.
const FINGERPRINT_RADIX: u128 = 97;
/// A count is absent, the minimum, over it or under it.
const COUNT_RADIX: u128 = 4;
/// How far it is from the minimum follows in digits of this base, each with whether more follow.
const GAP_BASE: u128 = 16;

/// It is stored as its code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Lesson {
    /// Play the towers of 1 to this many disks, predict the next, and find the formula.
    Discovery(u8),
    /// Solve it in the fewest moves.
    Puzzle(Puzzle),
}

impl Default for Lesson {
    fn default() -> Self {
        Self::Discovery(USUAL_LAST_TOWER)
    }
}

impl From<Lesson> for String {
    fn from(lesson: Lesson) -> Self {
        lesson.code()
    }
}

impl TryFrom<String> for Lesson {
    type Error = CodeError;

    fn try_from(typed: String) -> Result<Self, CodeError> {
        if let Code::Lesson(lesson) = code::read(&typed)? {
            Ok(lesson)
        } else {
            Err(CodeError::Slip)
        }
    }
}

impl Lesson {
    pub fn code(self) -> String {
        code::write(&Code::Lesson(self)).unwrap_or_default()
    }

    /// What every group plays, in order.
    pub fn puzzles(self) -> Vec<Puzzle> {
        match self {
            Self::Discovery(disks) => (1..=disks).map(tower).collect(),
            Self::Puzzle(puzzle) => vec![puzzle],
        }
    }

    /// The fewest moves for each of its puzzles.
    pub fn minima(self) -> Vec<u64> {
        self.puzzles().iter().map(|puzzle| solve::distance(puzzle) as u64).collect()
    }

    /// The size that is predicted without being played.
    pub fn unplayed(self) -> Option<u8> {
        match self {
            Self::Discovery(disks) => Some(disks + 1),
            Self::Puzzle(_) => None,
        }
    }

    /// Whether a game's count belongs in the table: one of the lesson's kind, won without help.
    pub fn takes(self, game: &Game) -> bool {
        let played = game.puzzle();
        let is_its_own = match self {
            Self::Discovery(_) => {
                (played.variant(), Kind::of(&played)) == (Variant::Classic, Kind::Tower)
                    && played.disks() <= worksheet::LARGEST
            }
            Self::Puzzle(puzzle) => played == puzzle,
        };
        is_its_own && game.is_won() && game.help() == Help::None
    }

    fn fingerprint(self) -> u128 {
        code::number(&Code::Lesson(self)).unwrap_or(0) % FINGERPRINT_RADIX
    }

    /// The minimum of each count in a result: those played, and then the one predicted.
    fn answers(self) -> Vec<u64> {
        self.minima().into_iter().chain(self.unplayed().map(minimum)).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupResult {
    /// From 1.
    pub group: u8,
    /// The best count at each of the lesson's puzzles.
    pub best: Vec<Option<u32>>,
    /// For the size that is not played.
    pub prediction: Option<u32>,
    pub found_formula: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ResultError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("the code is not a group's result")]
    NotAResult,
    #[error("the result is mistyped, or is of another lesson")]
    OtherLesson,
}

impl GroupResult {
    pub fn of(group: u8, lesson: Lesson, sheet: &Worksheet) -> Self {
        Self {
            group,
            best: lesson.puzzles().iter().map(|it| sheet.best.get(&it.disks()).copied()).collect(),
            prediction: lesson.unplayed().and_then(|disks| sheet.predictions.get(&disks).copied()),
            found_formula: sheet.has_formula(),
        }
    }

    /// `None` only for counts that are thousands of moves out at every size.
    pub fn code(&self, lesson: Lesson) -> Option<String> {
        let mut places = vec![
            (lesson.fingerprint(), FINGERPRINT_RADIX),
            (self.group.checked_sub(1)?.into(), MOST_GROUPS.into()),
            (self.found_formula.into(), 2),
        ];
        for (count, minimum) in self.best.iter().chain([&self.prediction]).zip(lesson.answers()) {
            put_count(*count, minimum, &mut places);
        }
        code::write(&Code::Result(Places::join(&places)?))
    }

    /// # Errors
    /// If `typed` is not the code of a result of this lesson.
    pub fn read(typed: &str, lesson: Lesson) -> Result<Self, ResultError> {
        let code @ Code::Result(mut places) = code::read(typed)? else {
            return Err(ResultError::NotAResult);
        };
        places.take(FINGERPRINT_RADIX);
        let (group, found_formula) =
            (places.take(MOST_GROUPS.into()) as u8 + 1, places.take(2) == 1);
        let mut best: Vec<_> =
            lesson.answers().into_iter().map(|it| take_count(it, &mut places)).collect();
        let prediction = lesson.unplayed().and_then(|_| best.pop()?);
        let is_possible = best
            .iter()
            .zip(lesson.minima())
            .all(|(count, least)| count.is_none_or(|it| u64::from(it) >= least));
        let result = Self { group, best, prediction, found_formula };
        let is_its_code = is_possible && result.code(lesson) == code::write(&code);
        is_its_code.then_some(result).ok_or(ResultError::OtherLesson)
    }
}

/// Counts near the minimum make short codes.
fn put_count(count: Option<u32>, minimum: u64, places: &mut Vec<(u128, u128)>) {
    let Some(count) = count.map(u64::from) else { return places.push((0, COUNT_RADIX)) };
    places.push((1 + u128::from(count != minimum) + u128::from(count < minimum), COUNT_RADIX));
    let mut gap = u128::from(count.abs_diff(minimum));
    while gap > 0 {
        let digit = (gap - 1) % GAP_BASE;
        gap = (gap - 1) / GAP_BASE;
        places.extend([(digit, GAP_BASE), (u128::from(gap > 0), 2)]);
    }
}

fn take_count(minimum: u64, places: &mut Places) -> Option<u32> {
    let kind = places.take(COUNT_RADIX);
    let (mut gap, mut weight, mut more) = (0u128, 1u128, kind > 1);
    while more {
        gap += (places.take(GAP_BASE) + 1) * weight;
        (weight, more) = (weight * GAP_BASE, places.take(2) == 1);
    }
    let count = match kind {
        0 => None,
        3 => u128::from(minimum).checked_sub(gap),
        _ => Some(u128::from(minimum) + gap),
    };
    count?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::player::code::tests::assert_every_slip_is_caught;

    fn lessons() -> Vec<Lesson> {
        let puzzles =
            ["classic AAAA CCCC", "row AAAAAAAAAAAAAAA CCCCCCCCCCCCCCC", "four-pegs ABCD BBBB"];
        let puzzles = puzzles.map(|puzzle| Lesson::Puzzle(puzzle.parse().unwrap()));
        LAST_TOWERS.map(Lesson::Discovery).chain(puzzles).collect()
    }

    /// If this fails, codes on worksheets no longer open.
    #[test]
    fn codes_never_change() {
        let codes: Vec<_> = lessons().into_iter().map(Lesson::code).collect();
        assert_eq!(codes, ["D52W", "F62X", "J722", "M823", "PR93", "MEDD", "R9X 74R"]);
        let best = [1, 3, 7, 19, 44].map(Some).to_vec();
        let result = GroupResult { group: 2, best, prediction: Some(63), found_formula: true };
        assert_eq!(result.code(Lesson::default()).unwrap(), "22XJ XM8R 5J");
    }

    #[test]
    fn a_lesson_comes_back_from_its_code_and_from_no_slip() {
        for lesson in lessons() {
            assert_eq!(code::read(&lesson.code()), Ok(Code::Lesson(lesson)));
            assert_every_slip_is_caught(&lesson.code());
            assert_eq!(GroupResult::read(&lesson.code(), lesson), Err(ResultError::NotAResult));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_result_comes_back_only_in_its_own_lesson(
            lesson in prop::sample::select(lessons()),
            group in 1..=MOST_GROUPS,
            excess in prop::collection::vec(prop::option::of(prop_oneof![Just(0), 0..300u32]), 6),
            prediction in prop::option::of(prop_oneof![0..200u32, any::<u32>()]),
            found_formula: bool,
        ) {
            let count = |(least, excess): (u64, Option<u32>)| Some(least as u32 + excess?);
            let best = lesson.minima().into_iter().zip(excess).map(count).collect();
            let prediction = lesson.unplayed().and(prediction);
            let result = GroupResult { group, best, prediction, found_formula };
            let code = result.code(lesson).unwrap();
            assert_every_slip_is_caught(&code);
            for other in lessons() {
                let expected = if other == lesson { Ok(result.clone()) } else { Err(ResultError::OtherLesson) };
                prop_assert_eq!(GroupResult::read(&code.to_lowercase(), other), expected);
            }
        }
    }
}
