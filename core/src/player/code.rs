//! A puzzle, a lesson or a group's result, as a few characters that can be copied from a blackboard.
//!
//! Each makes one number, written in base 23 with its lowest digit first, and a check digit
//! follows. The base is prime, so the check catches any one wrong character and any swap of two.
//! The length is even, so it catches one left out or doubled.

use std::iter;

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Position, Puzzle, Variant};

use super::lesson::{LAST_TOWERS, Lesson};
use super::link;

const ALPHABET: &str = "23456789ACDEFHJKMPRTVWX";
const BASE: u128 = ALPHABET.len() as u128;
/// Letters that are left out for looking like another character, and are read as that one.
const LOOK_ALIKES: [(char, char); 5] = [('B', '8'), ('G', '6'), ('S', '5'), ('U', 'V'), ('Z', '2')];
/// Its powers are all different, modulo the base.
const CHECK_WEIGHT: u128 = 5;

/// The order is part of the format. The value after the last marks a code of another kind.
const RULES: [Variant; Variant::ALL.len()] =
    [Variant::Classic, Variant::Cyclic, Variant::Row, Variant::FourPegs];
const RULES_RADIX: u128 = 5;
const OTHER_KIND: u128 = RULES.len() as u128;
/// Discovery, a class's puzzle, a result, and two values that are kept for later kinds.
const KIND_RADIX: u128 = 5;
const SIZE_RADIX: u128 = 15;
const SHORTEST: usize = 4;
/// The most whose number fits in 128 bits.
const LONGEST: usize = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Puzzle(Puzzle),
    Lesson(Lesson),
    /// Only its lesson tells what it holds.
    Result(Places),
}

/// A number that holds several values, each in a place with a radix of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Places(u128);

impl Places {
    /// Each value with its radix, from the lowest place up. `None` if they do not fit.
    pub fn join(places: &[(u128, u128)]) -> Option<Self> {
        let push = |number: u128, &(value, radix): &(u128, u128)| {
            number.checked_mul(radix)?.checked_add(value)
        };
        places.iter().rev().try_fold(0, push).map(Self)
    }

    /// Removes the lowest place.
    pub fn take(&mut self, radix: u128) -> u128 {
        let value = self.0 % radix;
        self.0 /= radix;
        value
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("no code contains {character:?}")]
    Character { character: char },
    #[error("the code has a character too many or too few")]
    Length,
    #[error("a character of the code is wrong or out of place")]
    Slip,
    #[error("the code is mistyped, or comes from a later release")]
    Newer,
}

/// Such as `48F PCK`. `None` if the puzzle is too large to play.
pub fn encode(puzzle: &Puzzle) -> Option<String> {
    write(&Code::Puzzle(*puzzle))
}

pub fn write(code: &Code) -> Option<String> {
    let characters: Vec<char> = digits(code)?
        .into_iter()
        .filter_map(|digit| ALPHABET.chars().nth(digit as usize))
        .collect();
    let group = if characters.len() == 6 { 3 } else { 4 };
    Some(characters.chunks(group).map(String::from_iter).collect::<Vec<_>>().join(" "))
}

/// Reads a code in any letter case, with any spaces, dashes or dots, or a link to it.
///
/// # Errors
/// If it is not a code that this release writes.
pub fn read(code: &str) -> Result<Code, CodeError> {
    let is_gap = |character: &char| character.is_whitespace() || "-‐‑–—._·".contains(*character);
    let typed =
        link::code_in(code).chars().filter(|character| !is_gap(character)).take(LONGEST + 1);
    let typed: Vec<u128> = typed.map(digit).collect::<Result<_, _>>()?;
    let whole = typed.len() >= SHORTEST && typed.len().is_multiple_of(2);
    let (&last, body) = typed.split_last().filter(|_| whole).ok_or(CodeError::Length)?;
    if last != check(body) {
        return Err(CodeError::Slip);
    }
    let code = unpack(Places(body.iter().rev().fold(0, |number, digit| number * BASE + digit)))?;
    (digits(&code) == Some(typed)).then_some(code).ok_or(CodeError::Slip)
}

fn digit(character: char) -> Result<u128, CodeError> {
    let capital = character.to_ascii_uppercase();
    let meant =
        LOOK_ALIKES.iter().find(|(typed, _)| *typed == capital).map_or(capital, |pair| pair.1);
    ALPHABET.find(meant).map(|digit| digit as u128).ok_or(CodeError::Character { character })
}

fn check(body: &[u128]) -> u128 {
    BASE - 1 - body.iter().fold(1, |sum, digit| (sum + digit) * CHECK_WEIGHT % BASE)
}

fn digits(code: &Code) -> Option<Vec<u128>> {
    let (mut number, mut digits) = (number(code)?, Vec::new());
    while number > 0 || digits.len() < SHORTEST - 1 || digits.len().is_multiple_of(2) {
        digits.push(number % BASE);
        number /= BASE;
    }
    digits.push(check(&digits));
    Some(digits).filter(|digits| digits.len() <= LONGEST)
}

pub fn number(code: &Code) -> Option<u128> {
    let (kind, rest) = match code {
        Code::Puzzle(puzzle) => return pack_puzzle(puzzle),
        Code::Lesson(Lesson::Discovery(disks)) => (0, (*disks).into()),
        Code::Lesson(Lesson::Puzzle(puzzle)) => (1, pack_puzzle(puzzle)?),
        Code::Result(places) => (2, places.0),
    };
    Some(Places::join(&[(OTHER_KIND, RULES_RADIX), (kind, KIND_RADIX), (rest, 1)])?.0)
}

fn unpack(whole: Places) -> Result<Code, CodeError> {
    let mut rest = whole;
    if rest.take(RULES_RADIX) != OTHER_KIND {
        return unpack_puzzle(whole).map(Code::Puzzle);
    }
    match rest.take(KIND_RADIX) {
        0 => {
            let disks = u8::try_from(rest.0).ok().filter(|disks| LAST_TOWERS.contains(disks));
            disks.map(|disks| Code::Lesson(Lesson::Discovery(disks))).ok_or(CodeError::Newer)
        }
        1 => unpack_puzzle(rest).map(|puzzle| Code::Lesson(Lesson::Puzzle(puzzle))),
        2 => Ok(Code::Result(rest)),
        _ => Err(CodeError::Newer),
    }
}

/// From the lowest place up: the rules, the size, the goal's first turn, the start's turns, and the
/// goal's other turns. A tower's other turns are all zero, so towers make short codes.
fn pack_puzzle(puzzle: &Puzzle) -> Option<u128> {
    if puzzle.disks() > MAX_PLAYABLE_DISKS {
        return None;
    }
    let rules = RULES.iter().position(|&variant| variant == puzzle.variant())? as u128;
    let pegs = puzzle.variant().pegs().len();
    let mut places = turns(puzzle.goal(), pegs);
    places.splice(1..1, turns(puzzle.start(), pegs));
    let positions =
        places.iter().rev().fold(0, |number, &turn| number * pegs as u128 + turn as u128);
    Some((positions * SIZE_RADIX + u128::from(puzzle.disks() - 1)) * RULES_RADIX + rules)
}

fn unpack_puzzle(mut places: Places) -> Result<Puzzle, CodeError> {
    let mut take = |radix: u128| places.take(radix) as usize;
    let variant = *RULES.get(take(RULES_RADIX)).ok_or(CodeError::Newer)?;
    let (disks, pegs) = (take(SIZE_RADIX) + 1, variant.pegs().len());
    let mut goal: Vec<usize> = iter::repeat_with(|| take(pegs as u128)).take(2 * disks).collect();
    let start: Vec<usize> = goal.drain(1..=disks).collect();
    let puzzle = position(&start, pegs).zip(position(&goal, pegs));
    let puzzle = puzzle.filter(|(start, goal)| start != goal);
    puzzle.and_then(|(start, goal)| Puzzle::new(variant, start, goal).ok()).ok_or(CodeError::Slip)
}

/// For each disk from the largest down, how many pegs to the right it is of the one before,
/// going round. The largest is counted from A.
fn turns(position: Position, pegs: usize) -> Vec<usize> {
    let mut last = 0;
    let turn = |peg: Peg| (peg.index() + pegs - std::mem::replace(&mut last, peg.index())) % pegs;
    position.pegs().rev().map(turn).collect()
}

fn position(turns: &[usize], pegs: usize) -> Option<Position> {
    let largest_first = turns.iter().scan(0, |last, turn| {
        *last = (*last + turn) % pegs;
        Peg::from_index(*last)
    });
    Position::from_pegs(largest_first.collect::<Vec<_>>().into_iter().rev()).ok()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::player::seeded_random::SeededRandom;

    fn samples() -> impl Iterator<Item = Puzzle> {
        let sizes =
            Variant::ALL.into_iter().flat_map(|variant| (1..=15).map(move |n| (variant, n)));
        sizes.flat_map(|(variant, disks)| {
            let (tower, mut random) = (Puzzle::tower(variant, disks), SeededRandom(disks.into()));
            let [start, goal] = [(); 2].map(|()| random.scatter(tower.start(), disks, variant));
            let others = [tower.with_start(start), Puzzle::new(variant, start, goal)];
            iter::once(tower).chain(others.into_iter().flatten().filter(|p| p.start() != p.goal()))
        })
    }

    /// If this fails, codes on worksheets no longer open.
    #[test]
    fn codes_never_change() {
        let puzzles = [
            "classic AAA CCC",
            "row ACB CCC",
            "cyclic AACBA CABAB",
            "four-pegs CDDCCADABCDABCD BBBBBBBBBBBBBBB",
        ];
        assert_eq!(
            puzzles.map(|puzzle| encode(&puzzle.parse().unwrap()).unwrap()),
            ["X82D", "TED5", "48F PCK", "JH6T V9FA 3D"]
        );
    }

    #[test]
    fn a_code_opens_its_puzzle_however_it_is_written() {
        for puzzle in samples() {
            let code = encode(&puzzle).unwrap();
            assert!(code.replace(' ', "").len() <= 14);
            let by_hand = code.replace('5', "s").replace('8', "B").replace('2', "z");
            for written in
                [code.to_lowercase(), code.replace(' ', "-"), format!("\t{by_hand}. "), code]
            {
                assert_eq!(read(&written), Ok(Code::Puzzle(puzzle)), "{written}");
            }
        }
        assert_eq!(encode(&Puzzle::tower(Variant::Classic, 16)), None);
    }

    pub fn assert_every_slip_is_caught(code: &str) {
        let code: Vec<char> = code.replace(' ', "").chars().collect();
        let refuses = |change: &dyn Fn(&mut Vec<char>)| {
            let mut typed = code.clone();
            change(&mut typed);
            assert!(typed == code || read(&String::from_iter(&typed)).is_err(), "{typed:?}");
        };
        for place in 0..code.len() {
            refuses(&|typed| _ = typed.remove(place));
            (0..place).for_each(|other| refuses(&|typed| typed.swap(place, other)));
            for character in ALPHABET.chars() {
                refuses(&|typed| typed[place] = character);
                refuses(&|typed| typed.insert(place, character));
            }
        }
    }

    #[test]
    fn every_single_slip_is_caught() {
        samples().for_each(|puzzle| assert_every_slip_is_caught(&encode(&puzzle).unwrap()));
    }

    #[test]
    fn nonsense_is_refused_with_its_cause() {
        assert_eq!(read("AC0D"), Err(CodeError::Character { character: '0' }));
        assert_eq!([read(""), read(&"X".repeat(100_000))], [Err(CodeError::Length); 2]);
        let longest =
            ALPHABET.chars().map(|last| read(&format!("{}{last}", "X".repeat(LONGEST - 1))));
        assert!(longest.into_iter().all(|read| read.is_err()));
        assert!(ALPHABET.chars().any(|last| read(&format!("622{last}")) == Err(CodeError::Newer)));
    }
}
