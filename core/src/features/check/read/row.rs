//! One piece of a list, with its pegs marked, and what can be told from it alone.

use super::names::Names;
use super::tokens::{Kind, Token, id_of};
use super::words::Word;

/// Stands for any peg in a shape.
const PEG: u64 = 4;
/// How many tokens on either side of a word can bear on its meaning.
const NEARBY: usize = 16;

pub(super) struct Row<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Its tokens without their values: the same for all that one print statement writes.
    pub shape: Vec<u64>,
    /// Its shape without the numbers: the same for a peg's picture, whatever disks it holds.
    pub outline: u64,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str, tokens: &[Token<'a>], names: &Names) -> Row<'a> {
        let mut found = names.mark(tokens);
        found.retain(|token| !token.is(Word::Filler));
        let has_to = found.iter().any(|token| token.is(Word::To));
        let mut tokens: Vec<Token> = Vec::with_capacity(found.len());
        for (at, &token) in found.iter().enumerate() {
            let (before, rest) = (&tokens[tokens.len().saturating_sub(NEARBY)..], &found[at..]);
            let follows = |word| before.last().is_some_and(|last| last.is(word));
            let counts_disks = at > 1 && rest.get(1).is_some_and(|next| next.is(Word::Disk));
            let kind = match token.kind {
                Kind::Number(disk) if follows(Word::Disk) && !counts_disks => Kind::Disk(disk),
                Kind::Number(step) if follows(Word::Step) => Kind::Step(step),
                // In Polish and Czech it means "to".
                _ if token.text == "do" && !has_to => Kind::Word(Word::Unknown),
                Kind::Peg(_) if token.text.eq_ignore_ascii_case("a") && !follows(Word::From) => {
                    meaning_of_a(before, &rest[..rest.len().min(NEARBY)])
                        .map_or(token.kind, Kind::Word)
                }
                kind => kind,
            };
            tokens.extend((kind != Kind::Word(Word::Filler)).then_some(Token { kind, ..token }));
        }
        if let Some(end) = board_after_move(text, &tokens) {
            tokens.truncate(end);
        }
        let part = |token: &Token| if token.is_peg() { PEG } else { token.id };
        let words = tokens.iter().filter(|it| it.is_peg() || it.is_word() || it.is_arrow());
        let brackets = String::from_iter(text.matches(['(', '[', '{']));
        let frame = (tokens.is_empty() && brackets.is_empty(), brackets, text.contains('|'));
        let outline = id_of((Vec::from_iter(words.map(part)), frame, is_comment(text)));
        // A comment can be a run's title, and nothing more.
        if is_comment(text) {
            tokens.clear();
        }
        Row { shape: tokens.iter().map(part).collect(), tokens, outline, text }
    }

    pub(super) fn has(&self, word: Word) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// Whether this word is at that place.
    pub(super) fn is(&self, at: usize, word: Word) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(word))
    }

    pub(super) fn count(&self, wanted: impl Fn(&Token<'a>) -> bool) -> usize {
        self.places(wanted).len()
    }

    /// Where the wanted tokens are.
    pub(super) fn places(&self, wanted: impl Fn(&Token<'a>) -> bool) -> Vec<usize> {
        (0..self.tokens.len()).filter(|&at| wanted(&self.tokens[at])).collect()
    }

    pub(super) fn disks(&self) -> Vec<usize> {
        self.places(|token| matches!(token.kind, Kind::Disk(_)))
    }

    /// Whether it has a word that is longer than a mistyped move, `AX` or `ACB`.
    pub(super) fn is_wordy(&self) -> bool {
        let is_long = |text: &str| {
            text.len() > 3 || text.len() > 1 && !text.bytes().all(|it| it.is_ascii_uppercase())
        };
        self.tokens.iter().any(|token| token.is_word() && is_long(token.text))
    }

    /// Whether it gives a number of disks, as a title does.
    pub(super) fn counts_disks(&self) -> bool {
        self.tokens.windows(2).any(|two| two[0].is_number() && two[1].is(Word::Disks))
    }

    /// Whether it speaks of the whole puzzle.
    pub(super) fn is_heading(&self) -> bool {
        [Word::Heading, Word::Total, Word::Disks].into_iter().any(|word| self.has(word))
            && self.disks().is_empty()
    }

    /// The "from" or "to" that leads up to a peg.
    pub(super) fn role(&self, peg: usize) -> Option<Word> {
        let words = self.tokens[..peg].iter().rev().take(3).take_while(|it| it.is_word());
        words.filter_map(|it| [Word::From, Word::To].into_iter().find(|&word| it.is(word))).next()
    }
}

/// `#3` and `# 3` number a step, and `#REF!` is a spreadsheet's damaged cell.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let remark = line.trim_start_matches('#').trim_start();
    let is_marked = line.starts_with('#') && !remark.starts_with(|c: char| c.is_ascii_digit());
    let is_cell_error = !line.starts_with("# ") && line.contains([',', ';']);
    line.starts_with("//") || is_marked && !is_cell_error
}

/// Whether it shows a peg with no disks.
pub(super) fn has_empty_brackets(text: &str) -> bool {
    text.split(['[', '(', '{'])
        .skip(1)
        .any(|inside| inside.trim_start().starts_with([']', ')', '}']))
}

/// The peg that the last arrow or "to" points at. In `1 -> [3, 2]` it points at disks.
pub(super) fn target(text: &str, tokens: &[Token]) -> Option<usize> {
    let arrow = tokens.iter().rposition(Token::points).filter(|&at| at > 0)?;
    let to = arrow + tokens[arrow..].iter().position(|it| it.is_peg() || it.is_number())?;
    (tokens[to].is_peg() || !text[..tokens[to].at].trim_end().ends_with('[')).then_some(to)
}

/// Where a move ends, if a picture of the board follows it.
fn board_after_move(text: &str, tokens: &[Token]) -> Option<usize> {
    let to = target(text, tokens)?;
    let disks = tokens[to + 1..].iter().filter(|token| token.is_number()).count();
    // In `A -> C; 2,1,2` the numbers may be the next move.
    let is_bare = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || " ,".contains(c));
    let may_go_on = text[tokens[to].at..].split(';').skip(1).any(|it| it.len() > 2 && is_bare(it));
    let is_one_move = tokens[..to].iter().filter(|token| token.is_peg()).count() < 2;
    (is_one_move && !may_go_on && (disks > 2 || has_empty_brackets(text))).then_some(to + 1)
}

/// Tells peg A from the "a" of "move a disk", "para a haste C" and "de B a C".
fn meaning_of_a(before: &[Token], rest: &[Token]) -> Option<Word> {
    let is_place = |token: &Token| token.is_peg() || token.is_number();
    let (after, last) = (&rest[1..], before.last());
    let pegs = |tokens: &[Token]| tokens.iter().filter(|token| token.is_peg()).count();
    let place_is_near = after.iter().take(4).any(is_place);
    let word_follows = after.first().is_some_and(|next| next.is_word() && !next.points());
    let is_capital = |token: &Token| token.is_peg() && token.text.starts_with(char::is_uppercase);
    let is_odd_one = rest[0].text == "a" && before.iter().chain(after).any(is_capital);
    let has_route = before.iter().chain(after).any(Token::points);
    if last.is_some_and(|last| last.is(Word::PegNoun) || last.is_arrow()) {
        None
    } else if last.is_some_and(is_place) && place_is_near && !has_route {
        let has_from = before.iter().any(|token| token.is(Word::From));
        let has_words = before.iter().any(Token::is_word);
        let are_numbers = rest[0].text == "a" && has_words && pegs(after) == 0;
        (has_from || has_words && pegs(before) == 1 && pegs(after) > 0 || are_numbers)
            .then_some(Word::To)
    } else if last.is_some_and(|last| last.is(Word::To)) {
        let is_noun = after.first().is_some_and(|next| next.is(Word::PegNoun));
        (is_noun && place_is_near || is_odd_one && after.first().is_some_and(Token::is_peg))
            .then_some(Word::Filler)
    } else {
        let is_article = is_odd_one || pegs(before) != 1 && pegs(after) != 1;
        (word_follows && is_article && !last.is_some_and(Token::is_peg)).then_some(Word::Filler)
    }
}
