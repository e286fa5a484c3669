//! Sixty levels in ten stretches, each of which brings in one idea.

use hanoi_puzzle::Puzzle;

use super::records::Records;
use super::{Game, Origin};
use crate::msg;
use crate::text::Message;

pub const STRETCH_LENGTH: u16 = 6;
pub const LEVELS: u16 = STRETCHES.len() as u16 * STRETCH_LENGTH;

#[derive(Debug, Clone, Copy)]
pub struct Stretch {
    pub title: Message,
    pub idea: Message,
}

/// Saved games hold level numbers, so new levels go at the end.
#[rustfmt::skip]
const STRETCHES: [(Stretch, [&str; STRETCH_LENGTH as usize]); 10] = [
    (Stretch { title: msg!("journey-first-steps"), idea: msg!("journey-first-steps-idea") }, [
        "classic A C", "classic AA CC", "classic AA BB",
        "classic ABB CCC", "classic AAA CCC", "classic AAA BBB",
    ]),
    (Stretch { title: msg!("journey-largest-first"), idea: msg!("journey-largest-first-idea") }, [
        "classic CAAA CCCC", "classic ABBB CCCC", "classic AACC CCCC",
        "classic AAAA CCCC", "classic ABBBB CCCCC", "classic CCCC AAAA",
    ]),
    (Stretch { title: msg!("journey-rhythm"), idea: msg!("journey-rhythm-idea") }, [
        "classic BBB CCC", "classic AAAA BBBB", "classic BBBB AAAA",
        "classic AAAAA CCCCC", "classic AAAAA BBBBB", "classic AAAAAA CCCCCC",
    ]),
    (Stretch { title: msg!("journey-scrambled"), idea: msg!("journey-scrambled-idea") }, [
        "classic ABA CCC", "classic BACB CCCC", "classic BBCA CCCC",
        "classic BAACA CCCCC", "classic BCBAB CCCCC", "classic BACBCC CCCCCC",
    ]),
    (Stretch { title: msg!("journey-pictures"), idea: msg!("journey-pictures-idea") }, [
        "classic AA CB", "classic AAA CBA", "classic ABC BBA",
        "classic ABAC CABA", "classic CABA AABA", "classic ACBCC BBBCB",
    ]),
    (Stretch { title: msg!("journey-twice"), idea: msg!("journey-twice-idea") }, [
        "classic ABB BAA", "classic ABBB BAAA", "classic CABC ACCC",
        "classic CBBBB BCCAB", "classic BCCCB CBBAB", "classic BCCCBB CBBBBC",
    ]),
    (Stretch { title: msg!("journey-row"), idea: msg!("journey-row-idea") }, [
        "row A C", "row AA CC", "row AAA BBB",
        "row ACB CCC", "row AAA CCC", "row BAAC ABBC",
    ]),
    (Stretch { title: msg!("journey-cyclic"), idea: msg!("journey-cyclic-idea") }, [
        "cyclic AA BB", "cyclic AA CC", "cyclic AAA BBB",
        "cyclic ABA CCC", "cyclic AAA CCC", "cyclic ABCA CABA",
    ]),
    (Stretch { title: msg!("journey-four-pegs"), idea: msg!("journey-four-pegs-idea") }, [
        "four-pegs AAA DDD", "four-pegs AAAA DDDD", "four-pegs AAAAA DDDDD",
        "four-pegs BDCABC DDDDDD", "four-pegs AAAAAA DDDDDD", "four-pegs CDDCCAD DDDDDDD",
    ]),
    (Stretch { title: msg!("journey-summit"), idea: msg!("journey-summit-idea") }, [
        "four-pegs AAAAAAAAAA DDDDDDDDDD", "classic CAAACCA ACCCABB", "cyclic AACBA CABAB",
        "classic AACCABC CCCCCCC", "row ACCAB CACCC", "classic AAAAAAAA CCCCCCCC",
    ]),
];

/// Levels count from 0.
pub fn puzzle(level: u16) -> Option<Puzzle> {
    let (_, puzzles) = STRETCHES.get(usize::from(level / STRETCH_LENGTH))?;
    puzzles[usize::from(level % STRETCH_LENGTH)].parse().ok()
}

pub fn game(level: u16) -> Option<Game> {
    Game::new(puzzle(level)?, Origin::Level(level))
}

/// The stretch that this level opens, if it opens one.
pub fn stretch_opened_by(level: u16) -> Option<Stretch> {
    let &(stretch, _) = STRETCHES.get(usize::from(level / STRETCH_LENGTH))?;
    level.is_multiple_of(STRETCH_LENGTH).then_some(stretch)
}

/// The stars won on each level.
pub fn stars(records: &Records) -> impl Iterator<Item = u8> {
    (0..LEVELS).filter_map(puzzle).map(|puzzle| records.stars(&puzzle))
}

/// The first level not yet solved.
pub fn next_level(records: &Records) -> Option<u16> {
    (0..LEVELS).zip(stars(records)).find(|&(_, stars)| stars == 0).map(|(level, _)| level)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hanoi_puzzle::solve::Solution;

    use super::*;

    #[test]
    fn there_are_sixty_different_playable_levels() {
        let puzzles: HashSet<_> = (0..LEVELS).map(|level| game(level).unwrap().puzzle()).collect();
        assert_eq!((puzzles.len(), game(LEVELS)), (60, None));
    }

    #[test]
    fn the_largest_disk_moves_twice_in_the_stretch_about_that_and_in_none_before() {
        assert_eq!(stretch_opened_by(30).unwrap().title, msg!("journey-twice"));
        for level in 0..36 {
            let puzzle = puzzle(level).unwrap();
            let largest = Solution::new(&puzzle).moves().filter(|step| step.disk == puzzle.disks());
            assert_eq!(largest.count() == 2, level >= 30, "{puzzle}");
        }
    }
}
