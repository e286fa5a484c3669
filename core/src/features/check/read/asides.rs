//! What the rows that are not moves may be: boards, totals, or moves that were mistyped.

use rustc_hash::FxHashSet;

use super::Doubt;
use super::row::{Row, has_empty_brackets, target};
use super::template::{ENOUGH_ROWS, Template};
use super::tokens::{Kind, Token};
use super::words::Word;
use crate::features::check::Problem;

/// How likely it is that rows which are not moves were meant to be.
pub(super) fn doubt(rows: &[&Row], templates: &[(Vec<u64>, Template)]) -> Result<Doubt, Problem> {
    let row = rows[0];
    let (pegs, numbers) = (row.count(Token::is_peg), row.count(Token::is_number));
    let has_arrow = row.tokens.iter().skip(1).any(Token::is_arrow);
    let is_like = |(shape, _): &(Vec<u64>, Template)| {
        let same = shape.iter().zip(&row.shape).filter(|(a, b)| a == b).count();
        same * 3 >= shape.len().max(row.shape.len()) * 2
            && (pegs > 0 || has_arrow || row.is_wordy())
    };
    let has_route = row.tokens.windows(2).any(|two| two[0].is_number() && two[1].points());
    let is_whole_move = pegs == 2 || row.has(Word::From) && row.has(Word::To);
    let is_half_move = pegs > 0 && (has_arrow || row.has(Word::To) || !row.is_wordy());
    // `A B C` may label a board.
    let is_label = pegs == 3 && !has_arrow;
    let is_damaged = !is_label && (templates.iter().any(is_like) || pegs > 0 && !row.is_wordy())
        || pegs > 0 && !row.disks().is_empty();
    let is_cells = numbers > 0 && row.text.contains([',', ';']) && !row.text.contains(' ');
    let is_rare = rows.len() < ENOUGH_ROWS;
    let stray = if rows.len() > 1 { Doubt::Between } else { Doubt::NeverBetween };
    Ok(match row.tokens[..] {
        [] => Doubt::None,
        [.., Token { kind: Kind::Step(_), .. }] if pegs == 0 && row.tokens.len() < 3 => Doubt::None,
        _ if row.is_heading() && pegs < 2 && !has_route => Doubt::None,
        _ if row.is_heading() && row.counts_disks() => stray,
        _ if row.is_heading() => Doubt::Always,
        _ if is_damaged => return Err(Problem::Unreadable),
        _ if is_whole_move || is_half_move || has_arrow && row.tokens.len() <= 3 => Doubt::Always,
        _ if pegs > 0 => stray,
        // `23` is a total, or a move.
        [Token { kind: Kind::Number(11..=44), .. }] => Doubt::AfterMoves,
        _ if has_arrow || !row.disks().is_empty() => Doubt::AfterMoves,
        // `mv 1 3` and `NaN,3`
        [.., Token { kind: Kind::Number(0..=4), .. }] if is_rare && numbers > 1 => Doubt::Always,
        _ if is_cells => Doubt::Always,
        _ if !is_rare || row.has(Word::Moves) => Doubt::None,
        // `AX`
        _ if !row.is_wordy() && numbers == 0 => Doubt::Always,
        _ => Doubt::Between,
    })
}

/// Whether rows of one outline show what the pegs hold: they name each peg as often as the others
/// and always in the same order, or the number of disks in them rises and falls.
pub(super) fn are_boards(rows: &[&Row]) -> bool {
    let pegs = |row: &Row| {
        Vec::from_iter(row.places(Token::is_peg).into_iter().map(|at| row.tokens[at].value()))
    };
    let all = Vec::from_iter(rows.iter().flat_map(|row| pegs(row)));
    let uses = [0, 1, 2].map(|peg| all.iter().filter(|&&it| it == peg).count());
    let is_even = uses.iter().all(|&it| it > 0 && uses.iter().all(|other| other * 4 >= it * 3));
    let counts = || rows.iter().map(|row| row.count(Token::is_number));
    let few = counts().filter(|&count| count < 2).count();
    let kinds = FxHashSet::from_iter(counts().filter(|&count| count > 0)).len();
    let has_empty = rows.iter().any(|row| has_empty_brackets(row.text));
    let row = rows[0];
    let points = row.tokens.iter().any(Token::points);
    let is_in_order = || rows.iter().all(|it| pegs(it) == pegs(row));
    match pegs(row).len() {
        0 => {
            target(row.text, &row.tokens).is_none()
                && (has_empty || kinds > 3 || kinds > 1 && few > 2 && few * 3 >= rows.len())
        }
        1 => is_even && (!points || has_empty) && row.disks().is_empty(),
        2 => has_empty && !points,
        _ => is_even && (has_empty || rows.len() > 1 && !points) && is_in_order(),
    }
}

/// The number of moves that a row announces.
pub(super) fn total(row: &Row) -> Option<u32> {
    let counts_moves = |&at: &usize| !row.is(at + 1, Word::Disks) && !row.is(at + 1, Word::Disk);
    let says_so = row.has(Word::Moves)
        || row.has(Word::Total) && !row.has(Word::Unknown) && !row.has(Word::Disks);
    match Vec::from_iter(row.places(Token::is_number).into_iter().filter(counts_moves))[..] {
        [at] if row.tokens.len() == 1 || says_so && !row.has(Word::Heading) => {
            Some(row.tokens[at].value())
        }
        _ => None,
    }
}
