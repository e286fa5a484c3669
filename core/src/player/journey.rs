//! Sixty levels in ten chapters, each of which brings in one idea.

use std::ops::Range;

use hanoi_puzzle::Puzzle;

use super::records::Records;
use super::{Game, Origin};
use crate::msg;
use crate::text::Message;

pub const CHAPTER_LENGTH: u16 = 6;
pub const CHAPTERS: u16 = TABLE.len() as u16;
pub const LEVELS: u16 = CHAPTERS * CHAPTER_LENGTH;

#[derive(Debug, Clone, Copy)]
pub struct Chapter {
    pub title: Message,
    pub idea: Message,
}

/// Saved games hold level numbers, so new levels go at the end.
#[rustfmt::skip]
const TABLE: [(Chapter, [&str; CHAPTER_LENGTH as usize]); 10] = [
    (Chapter { title: msg!("journey-first-steps"), idea: msg!("journey-first-steps-idea") }, [
        "classic A C", "classic AA CC", "classic AA BB",
        "classic ABB CCC", "classic AAA CCC", "classic AAA BBB",
    ]),
    (Chapter { title: msg!("journey-largest-first"), idea: msg!("journey-largest-first-idea") }, [
        "classic CAAA CCCC", "classic ABBB CCCC", "classic AACC CCCC",
        "classic AAAA CCCC", "classic ABBBB CCCCC", "classic CCCC AAAA",
    ]),
    (Chapter { title: msg!("journey-rhythm"), idea: msg!("journey-rhythm-idea") }, [
        "classic BBB CCC", "classic AAAA BBBB", "classic BBBB AAAA",
        "classic AAAAA CCCCC", "classic AAAAA BBBBB", "classic AAAAAA CCCCCC",
    ]),
    (Chapter { title: msg!("journey-scrambled"), idea: msg!("journey-scrambled-idea") }, [
        "classic ABA CCC", "classic BACB CCCC", "classic BBCA CCCC",
        "classic BAACA CCCCC", "classic BCBAB CCCCC", "classic BACBCC CCCCCC",
    ]),
    (Chapter { title: msg!("journey-pictures"), idea: msg!("journey-pictures-idea") }, [
        "classic AA CB", "classic AAA CBA", "classic ABC BBA",
        "classic ABAC CABA", "classic CABA AABA", "classic ACBCC BBBCB",
    ]),
    (Chapter { title: msg!("journey-twice"), idea: msg!("journey-twice-idea") }, [
        "classic ABB BAA", "classic ABBB BAAA", "classic CABC ACCC",
        "classic CBBBB BCCAB", "classic BCCCB CBBAB", "classic BCCCBB CBBBBC",
    ]),
    (Chapter { title: msg!("rules-row"), idea: msg!("journey-row-idea") }, [
        "row A C", "row AA CC", "row AAA BBB",
        "row ACB CCC", "row AAA CCC", "row BAAC ABBC",
    ]),
    (Chapter { title: msg!("rules-cyclic"), idea: msg!("journey-cyclic-idea") }, [
        "cyclic AA BB", "cyclic AA CC", "cyclic AAA BBB",
        "cyclic ABA CCC", "cyclic AAA CCC", "cyclic ABCA CABA",
    ]),
    (Chapter { title: msg!("rules-four-pegs"), idea: msg!("journey-four-pegs-idea") }, [
        "four-pegs AAA DDD", "four-pegs AAAA DDDD", "four-pegs AAAAA DDDDD",
        "four-pegs BDCABC DDDDDD", "four-pegs AAAAAA DDDDDD", "four-pegs CDDCCAD DDDDDDD",
    ]),
    (Chapter { title: msg!("journey-summit"), idea: msg!("journey-summit-idea") }, [
        "four-pegs AAAAAAAAAA DDDDDDDDDD", "classic CAAACCA ACCCABB", "cyclic AACBA CABAB",
        "classic AACCABC CCCCCCC", "row ACCAB CACCC", "classic AAAAAAAA CCCCCCCC",
    ]),
];

/// Levels count from 0.
pub fn puzzle(level: u16) -> Option<Puzzle> {
    let (_, puzzles) = TABLE.get(usize::from(level / CHAPTER_LENGTH))?;
    puzzles[usize::from(level % CHAPTER_LENGTH)].parse().ok()
}

/// Chapters count from 0 too. Any past the end is the last.
pub fn chapter(number: u16) -> Chapter {
    TABLE[usize::from(number.min(CHAPTERS - 1))].0
}

pub fn levels_of(chapter: u16) -> Range<u16> {
    let first = chapter.min(CHAPTERS) * CHAPTER_LENGTH;
    first..first + CHAPTER_LENGTH
}

/// The stars won on each of these levels.
pub fn stars(levels: Range<u16>, records: &Records) -> impl Iterator<Item = u8> {
    levels.filter_map(puzzle).map(|puzzle| records.stars(&puzzle))
}

pub fn total_stars(levels: Range<u16>, records: &Records) -> u32 {
    stars(levels, records).map(u32::from).sum()
}

pub fn solved(levels: Range<u16>, records: &Records) -> usize {
    stars(levels, records).filter(|&stars| stars > 0).count()
}

/// The first level not yet solved.
pub fn next_level(records: &Records) -> Option<u16> {
    (0..).zip(stars(0..LEVELS, records)).find(|&(_, stars)| stars == 0).map(|(level, _)| level)
}

/// The chapter that a game's win ends: it was the last of its levels, or the last one unsolved.
pub fn chapter_ended_by(game: &Game, records: &Records) -> Option<u16> {
    let Origin::Level(level) = game.origin() else { return None };
    let levels = levels_of(level / CHAPTER_LENGTH);
    let is_first = || records.wins().iter().filter(|win| win.puzzle == game.puzzle()).count() == 1;
    let ended = records.wins().last().is_some_and(|win| win.is_of(game))
        && solved(levels.clone(), records) == levels.len()
        && (level + 1 == levels.end || is_first());
    ended.then_some(level / CHAPTER_LENGTH)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hanoi_puzzle::solve::Solution;

    use super::*;

    fn game(level: u16) -> Option<Game> {
        Game::new(puzzle(level)?, Origin::Level(level))
    }

    #[test]
    fn there_are_sixty_different_playable_levels() {
        let puzzles: HashSet<_> = (0..LEVELS).map(|level| game(level).unwrap().puzzle()).collect();
        assert_eq!((puzzles.len(), game(LEVELS), game(0)), (60, None, Some(Game::first())));
    }

    #[test]
    fn the_largest_disk_moves_twice_in_the_chapter_about_that_and_in_none_before() {
        assert_eq!(chapter(5).title, msg!("journey-twice"));
        for level in 0..36 {
            let puzzle = puzzle(level).unwrap();
            let largest = Solution::new(&puzzle).moves().filter(|step| step.disk == puzzle.disks());
            assert_eq!(largest.count() == 2, level >= 30, "{puzzle}");
        }
    }
}
