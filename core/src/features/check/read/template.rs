//! Which fields of a shape are the pegs, the disk and the step. Words and arrows say so where they
//! can; the rest is told by how the fields vary from row to row.

use super::row::Row;
use super::tokens::{Arrow, Gap, Kind, Token};
use super::words::Word;
use crate::features::check::Problem;

/// With fewer rows, how a field varies shows nothing.
pub(super) const ENOUGH_ROWS: usize = 3;

/// Places among a row's tokens.
#[derive(Clone, Copy, Default)]
pub(super) struct Template {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    pub step_or_disk: Option<usize>,
    /// Whether a known word or an arrow gives the direction.
    pub is_marked: bool,
    /// Whether it has unknown words and always the same pegs, as a title might.
    pub is_lone: bool,
    /// Whether another reading is about as likely.
    pub is_unsure: bool,
}

impl Template {
    /// `None` if these rows, which have one shape, are not moves.
    pub(super) fn of(rows: &[&Row], numbered: bool) -> Result<Option<Template>, Problem> {
        let row = rows[0];
        let pegs = row.places(Token::is_peg);
        let varies = |at: &usize| column(rows, *at).any(|value| value != row.tokens[*at].value());
        let is_list = rows.len() >= ENOUGH_ROWS && (pegs.iter().any(varies) || pegs.is_empty());
        if row.is_heading() && (row.counts_disks() || !is_list) {
            return Ok(None);
        }
        let with_role = |role| pegs.iter().copied().find(|&at| row.role(at) == Some(role));
        let found = match pegs[..] {
            [] if numbered => numbered_pegs(rows),
            [first, second] => Some((first, second, false)),
            // "From A to C by way of B"
            [_, _, _] if pegs.iter().any(varies) && !row.tokens.iter().any(Token::is_arrow) => {
                with_role(Word::From)
                    .zip(with_role(Word::To))
                    .map(|(a, b)| (a.min(b), a.max(b), true))
            }
            _ => None,
        };
        let Some((first, second, is_unsure)) = found else { return Ok(None) };
        let arrow = row.tokens[first..second].iter().rev().find_map(|token| match token.kind {
            Kind::Arrow(arrow) => Some(arrow),
            _ => None,
        });
        let (from, to, is_marked) = match (row.role(first), arrow, row.role(second)) {
            (None | Some(Word::From), Some(Arrow::Right), None | Some(Word::To))
            | (None | Some(Word::From), None, Some(Word::To))
            | (Some(Word::From), None, None) => (first, second, true),
            (None | Some(Word::To), Some(Arrow::Left), None | Some(Word::From))
            | (Some(Word::To), None, Some(Word::From)) => (second, first, true),
            (None, None, Some(Word::From)) => (second, first, false),
            (None, None, None) | (Some(Word::From), None, Some(Word::From)) => {
                (first, second, false)
            }
            _ => return Err(Problem::Ambiguous),
        };
        let is_lone =
            !varies(&from) && !varies(&to) && row.has(Word::Unknown) && row.disks().is_empty();
        if is_lone && !is_marked || row.tokens.last().is_some_and(Token::is_arrow) {
            return Ok(None);
        }
        Template { from, to, is_marked, is_unsure, is_lone, ..Template::default() }
            .explained(rows)
            .map(Some)
    }

    /// Gives each of the other numbers its part.
    fn explained(mut self, rows: &[&Row]) -> Result<Template, Problem> {
        let row = rows[0];
        let mut always_one = None;
        self.step = row.places(|token| matches!(token.kind, Kind::Step(_))).pop();
        self.disk = match row.disks()[..] {
            [] => None,
            [disk] => Some(disk).filter(|&disk| disk != self.from),
            // "Disk 1 goes on disk 2"
            [disk, ..] if rows.len() > 1 => Some(disk),
            _ => return Err(Problem::Unreadable),
        };
        let mut others = row.places(Token::is_number);
        others.retain(|at| ![self.from, self.to].contains(at));
        // So many may be a board, or another move.
        let is_parted = rows.len() == 1 && row.tokens.iter().any(|it| it.gap >= Gap::Semicolon);
        self.is_unsure |= others.len() + usize::from(is_parted) > 2;
        for at in others {
            let values = Vec::from_iter(column(rows, at));
            let rises = values.windows(2).filter(|two| two[0] < two[1]).count();
            let is_constant = values.iter().all(|&value| value == values[0]);
            // "Move 1 plate"
            let is_object = at > 0 && row.is(at - 1, Word::Move) && row.is(at + 1, Word::Unknown);
            let counts_disks = is_constant && (is_object || row.is(at + 1, Word::Disk));
            let follows_disk = |disk| {
                let pairs = || column(rows, disk).zip(&values);
                pairs().all(|(size, value)| {
                    pairs().find(|(other, _)| *other == size).is_some_and(|(_, it)| it == value)
                })
            };
            if rows.len() < ENOUGH_ROWS && self.step_or_disk == Some(0) && self.from == 2 {
                (self.step_or_disk, self.disk) = (None, Some(at));
            } else if rows.len() < ENOUGH_ROWS {
                let is_plain =
                    at < self.from.max(self.to) || !row.has(Word::Unknown) || rows.len() > 1;
                self.step_or_disk =
                    Some(at).filter(|_| is_plain && !counts_disks && self.disk.is_none());
            } else if rises * 5 >= (values.len() - 1) * 4 {
                self.step = self.step.or(Some(at));
            } else if is_constant || values.is_sorted_by(|a, b| a > b) {
                always_one = always_one
                    .or(Some(at).filter(|_| is_constant && values[0] <= 1 && !counts_disks));
                // Otherwise it is the size of the puzzle, or the moves that remain.
            } else if self.disk.is_none() {
                self.disk = Some(at);
                // The smallest disk takes half of the moves.
                let uses = |value| values.iter().filter(|&it| it == value).count();
                self.is_unsure |=
                    values.iter().all(|value| uses(value) * 3 <= values.len() && values.len() > 3);
            } else if !self.disk.is_some_and(follows_disk) {
                return Err(Problem::Unexplained);
            }
        }
        Ok(Template { disk: self.disk.or(always_one), ..self })
    }
}

fn column<'a>(rows: &'a [&Row], at: usize) -> impl Iterator<Item = u32> + 'a {
    rows.iter().map(move |row| row.tokens[at].value())
}

/// The two numbers that are pegs, and whether two others would do nearly as well.
fn numbered_pegs(rows: &[&Row]) -> Option<(usize, usize, bool)> {
    let row = rows[0];
    let numbers = row.places(Token::is_number);
    let follows = |at: usize, word| at > 0 && row.is(at - 1, word);
    let is_at = |at: usize, wanted: fn(&Token) -> bool| row.tokens.get(at).is_some_and(wanted);
    let is_marked = |&at: &usize| {
        [Word::From, Word::To, Word::PegNoun].into_iter().any(|word| follows(at, word))
            || is_at(at + 1, |it| it.points()) && is_at(at + 2, |it| it.is_number())
            || at > 1 && is_at(at - 1, |it| it.is_arrow()) && is_at(at - 2, |it| it.is_number())
    };
    let marked = Vec::from_iter(numbers.iter().copied().filter(is_marked));
    let is_bare = !row.has(Word::Unknown) && !row.has(Word::Moves);
    let has_one_peg = marked.len() == 1 && follows(marked[0], Word::PegNoun) && numbers.len() > 2;

    let lowest = |a, b| column(rows, a).chain(column(rows, b)).min().unwrap_or(0);
    let starts_late = |a: usize, b| row.tokens[a].value() != lowest(a, b);
    // How badly two fields do as pegs: a move to the same peg, a peg too many, a late start.
    let misfit = |(a, b): (usize, usize)| {
        let highest = lowest(a, b).min(1) + 3;
        let is_bad = |(a, b): &(u32, u32)| a == b || *a.max(b) > highest;
        column(rows, a).zip(column(rows, b)).filter(is_bad).count() + usize::from(starts_late(a, b))
    };
    let pairs = (0..numbers.len().min(8)).flat_map(|b| (0..b).map(move |a| (a, b))).rev();
    // Pegs are seldom parted by another number.
    let mut ranked = Vec::from_iter(pairs.map(|(a, b)| {
        let pair = (numbers[a], numbers[b]);
        (misfit(pair) + usize::from(b > a + 1), pair)
    }));
    ranked.sort_by_key(|(misfit, _)| *misfit);
    let lead = |pair| {
        let rival = ranked.iter().find(|(_, other)| *other != pair);
        rival.map_or(isize::MAX, |(rival, _)| *rival as isize - misfit(pair) as isize)
    };

    let is_list = rows.len() >= ENOUGH_ROWS;
    let fits = |pair| (!is_list || lead(pair) >= 0) && misfit(pair) <= 2.max(rows.len() * 2 / 3);
    match (&marked[..], &numbers[..], ranked.first()) {
        (&[a, b], ..) if !is_list || follows(a, Word::From) => Some((a, b, false)),
        (&[a, b], ..) if lead((a, b)) > -2 => Some((a, b, lead((a, b)) < 0)),
        (_, &[_, a, b], _) if !is_list && row.tokens[b].gap > row.tokens[a].gap => None,
        // "Move disk 1 to 3" names either a disk and its new peg, or two pegs.
        (_, &[b], _) if is_list && b > 0 && row.tokens[b - 1].points() => {
            row.disks().pop().filter(|&a| a < b).map(|a| (a, b, true))
        }
        _ if has_one_peg || marked.len() > 2 && !is_list => None,
        (_, &[a, b] | &[_, a, b], _) if is_bare && fits((a, b)) => {
            // Rows of three numbers may be boards.
            Some((a, b, is_list && numbers.len() == 3 && (starts_late(a, b) || misfit((a, b)) > 1)))
        }
        (.., Some(&(misfit, (a, b))))
            if rows.len() > 1 && (is_list || numbers.len() < 4) && misfit * 3 <= rows.len() =>
        {
            Some((a, b, lead((a, b)) < 2 || !is_list || marked.len() == 2))
        }
        _ => None,
    }
}
