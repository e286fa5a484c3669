//! Turns lines into pieces that hold one move at most: it joins a record's lines, and cuts a list
//! that is on one line.

use std::borrow::Cow;
use std::mem::discriminant;

use rustc_hash::FxHashSet;

use super::row::{has_empty_brackets, is_comment};
use super::table::Columns;
use super::tokens::{Gap, Token, tokens};
use super::words::Word;
use crate::features::check::MAX_LINE_BYTES;

/// The most text that is cut into tokens at once. No move is longer.
pub const WINDOW_BYTES: usize = 16 << 10;
/// The most tokens that a move has, or the words before or after a list.
const LONGEST_MOVE: usize = 24;

pub struct Piece<'a> {
    pub line: u64,
    pub text: Cow<'a, str>,
    /// A table's row or a pair of digits as a sentence. It is empty for a row with a damaged cell.
    pub(super) sentence: Option<String>,
    /// Whether it shares its line with other pieces.
    pub(super) is_cut: bool,
}

impl Piece<'_> {
    pub(super) fn said(&self) -> &str {
        self.sentence.as_deref().filter(|sentence| !sentence.is_empty()).unwrap_or(&self.text)
    }
}

#[derive(Clone)]
pub struct Splitter {
    columns: Option<Columns>,
    /// Whether lines that could head a table are moves.
    not_headers: bool,
    /// Whether most lines are two pegs in one number.
    pub(super) has_pairs: bool,
    /// A JSON object or a quoted cell that goes on in the next line.
    pub open: Option<(u64, String)>,
}

impl Splitter {
    pub(super) fn new(head: &[&str]) -> Splitter {
        let pairs = head.iter().filter_map(|line| digit_pair(line)).count();
        let has_pairs = pairs > 2 && pairs * 2 > head.len();
        Splitter { columns: None, not_headers: Columns::are_data(head), has_pairs, open: None }
    }

    /// `None` for a table's header, after which the same text can be another move.
    pub fn pieces<'a>(&mut self, line: u64, text: &'a str) -> Option<Vec<Piece<'a>>> {
        let has_odd_quotes = || text.matches('"').count() % 2 == 1;
        let (line, text) = if let Some((first, mut record)) = self.open.take() {
            record.extend([" ", text.trim()]);
            let ends = if self.columns.is_some() { has_odd_quotes() } else { text.contains('}') };
            if !ends && record.len() <= MAX_LINE_BYTES {
                self.open = Some((first, record));
                return Some(Vec::new());
            }
            (first, Cow::Owned(record))
        } else if text.len() <= WINDOW_BYTES
            && self.columns.as_ref().map_or(["{", "[{"].contains(&text.trim()), |columns| {
                has_odd_quotes() && columns.ends_within_a_cell(text)
            })
        {
            self.open = Some((line, text.to_owned()));
            return Some(Vec::new());
        } else {
            (line, Cow::Borrowed(text))
        };
        let is_short = text.len() <= WINDOW_BYTES;
        let mut cuts = if is_short { cuts(&text, true) } else { Vec::new() };
        if is_short
            && !self.not_headers
            && cuts.len() < 2
            && let Some(columns) = Columns::of(&text)
        {
            self.columns = Some(columns);
            return None;
        }
        let sentence = self.columns.as_ref().and_then(|columns| columns.sentence(&text));
        let sentence = sentence.or_else(|| digit_pair(&text).filter(|_| self.has_pairs));
        cuts.retain(|_| sentence.is_none());
        if cuts.is_empty() {
            return Some(vec![Piece { line, text, sentence, is_cut: false }]);
        }
        let ends = cuts.iter().copied().chain([text.len()]);
        let piece = |(start, end): (usize, usize)| {
            let text = text[start..end].trim_end_matches([' ', ',', ';']).to_owned().into();
            Piece { line, text, sentence: None, is_cut: true }
        };
        Some([0].into_iter().chain(cuts.iter().copied()).zip(ends).map(piece).collect())
    }
}

/// The move in `13`, or in `1003` from a program that can print only one number.
fn digit_pair(line: &str) -> Option<String> {
    let [from @ b'0'..=b'4', zeros @ .., to @ b'0'..=b'4'] = line.trim().as_bytes() else {
        return None;
    };
    zeros.iter().all(|&it| it == b'0').then(|| format!("{} -> {}", from - b'0', to - b'0'))
}

/// Where each piece of a line starts, after the first. A line that goes on is not `whole`.
pub fn cuts(text: &str, whole: bool) -> Vec<usize> {
    let tokens = tokens(text);
    let starts = |gap| Vec::from_iter((1..tokens.len()).filter(|&at| tokens[at].gap >= gap));
    let mut found = starts(Gap::Break);
    // A board shows each disk once, and moves come back to the same pegs.
    let mut seen = FxHashSet::default();
    let is_board = has_empty_brackets(text)
        || tokens.iter().all(|it| it.is(Word::PegNoun) || seen.insert((it.id, it.value())));
    if found.is_empty() && !is_board && !is_comment(text) {
        let mut delimited = [Gap::Bracket, Gap::Semicolon, Gap::Comma].into_iter().map(starts);
        found = (delimited.find(|starts| are_moves(&tokens, starts)))
            .or_else(|| by_period(&tokens, whole))
            .or_else(|| by_letters(&tokens))
            .unwrap_or_default();
    }
    let offset = |at: usize| {
        let end = tokens[at - 1].at + tokens[at - 1].text.len();
        text[end..tokens[at].at].find(['(', '[', '{']).map_or(tokens[at].at, |open| end + open)
    };
    found.into_iter().map(offset).collect()
}

fn is_letter(token: &Token) -> bool {
    token.text.len() == 1 && (token.is_peg() || token.is_word())
}

fn are_alike(a: &Token, b: &Token) -> bool {
    is_letter(a) == is_letter(b)
        && (is_letter(a) || discriminant(&a.kind) == discriminant(&b.kind))
        && a.is(Word::PegNoun) == b.is(Word::PegNoun)
}

/// Whether it has two things that could be pegs. Plain words need a longer list to show it.
fn could_move(piece: &[Token], pieces: usize) -> bool {
    let count = |wanted: fn(&Token) -> bool| piece.iter().filter(|token| wanted(token)).count();
    let values = count(is_letter).max(count(|token| token.is_number()));
    let has_names = count(|token| token.is_word() && !is_letter(token)) >= 2;
    !piece.first().into_iter().chain(piece.last()).any(Token::is_arrow)
        && (values >= 2 || has_names && pieces >= 3 + values)
}

/// Whether cutting there leaves moves, but for a total at the end.
fn are_moves(tokens: &[Token], starts: &[usize]) -> bool {
    let bounds = [&[0], starts, &[tokens.len()]].concat();
    let pieces = Vec::from_iter(bounds.windows(2).map(|ends| &tokens[ends[0]..ends[1]]));
    let pegs = |piece: &[Token]| piece.iter().filter(|token| token.is_peg()).count();
    let points = |piece: &[Token]| piece.iter().skip(1).filter(|token| token.points()).count();
    let [_, model, ..] = pieces[..] else { return false };
    let is_like = |(index, piece): (usize, &&[Token])| {
        let ends_alike = piece.iter().rev().zip(model.iter().rev()).all(|(a, b)| are_alike(a, b));
        let is_as_long = piece.len() == model.len() || index == 0 && piece.len() > model.len();
        let fits = ends_alike && is_as_long && pegs(piece) <= pegs(model).max(3)
            || points(piece) == 1 && points(model) == 1
            || pegs(piece) == 2 && pegs(model) == 2
            || pieces.len() > 3 && model[0].gap > Gap::Comma;
        fits && could_move(piece, pieces.len())
    };
    pieces.iter().enumerate().take((pieces.len() - 1).max(3)).all(is_like)
}

/// Finds moves that only spaces part, by the word or arrow that comes back at a fixed distance.
fn by_period(tokens: &[Token], whole: bool) -> Option<Vec<usize>> {
    let tries = (3..=LONGEST_MOVE).flat_map(|period| (0..LONGEST_MOVE).map(move |at| (period, at)));
    tries.filter(|(period, at)| at + 2 * period <= tokens.len()).find_map(|(period, mut start)| {
        let pairs = || tokens[start..].iter().zip(&tokens[start + period..]);
        let length = pairs().take_while(|(a, b)| are_alike(a, b)).count() + period;
        let is_constant = |column: usize| {
            let mut down = tokens[start + column..start + length].iter().step_by(period);
            let top = &tokens[start + column];
            let can_anchor = top.is_arrow() || top.is_word() && !is_letter(top);
            can_anchor && down.all(|token| token.id == top.id)
        };
        let (count, left) = (length / period, tokens.len() - start - length);
        let points = tokens[start..start + period].iter().any(Token::points);
        let pegs = tokens[start..start + period].iter().filter(|it| it.is_peg()).count();
        if count < 3 - usize::from(points)
            || tokens[..start].iter().any(Token::is_peg)
            || left >= period.max(4)
            || !(0..period).any(is_constant) && pegs != 2
            || (0..period).all(is_constant)
        {
            return None;
        }
        if whole && left == 0 {
            start += length % period;
        }
        let starts = (1..=count).map(|index| start + index * period);
        could_move(&tokens[start..start + period], count)
            .then(|| starts.filter(|&at| at < tokens.len()).collect())
    })
}

/// Takes lettered pegs two by two, as in `AC AB CB`.
fn by_letters(tokens: &[Token]) -> Option<Vec<usize>> {
    let pegs = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].is_peg()));
    let (pairs @ [before @ .., _], _) = pegs.as_chunks::<2>() else { return None };
    let holds = |&[from, to]: &[usize; 2]| {
        let is_bare =
            tokens[from + 1..to].iter().all(|token| token.points() || token.is(Word::PegNoun));
        let is_chained = tokens.get(to + 1).is_some_and(Token::is_arrow);
        is_bare && !is_chained && tokens[from + 1..=to].iter().all(|token| token.gap == Gap::Space)
    };
    (pairs.iter().all(holds) && !tokens.last()?.is_number())
        .then(|| before.iter().map(|[_, to]| to + 1).collect())
}
