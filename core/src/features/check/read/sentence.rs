//! Finds the moves in a free line: `A C`, `1. a->c`, `(1, 3), (1, 2)`, or a whole sentence.

use hanoi_puzzle::Peg;

use super::tokens::{Arrow, Gap, Token, tokens};
use super::words::Word;
use super::{Claim, Problem, Reading};

pub(super) fn read(line: &str) -> Result<Reading, Problem> {
    if !line.contains(char::is_alphanumeric) {
        Ok(Reading::Blank)
    } else if is_comment(line.trim_start()) {
        Ok(Reading::Heading)
    } else {
        Sentence::new(&tokens(line)).reading()
    }
}

/// `#3` and `# 3` number a step, and `#REF!` is a spreadsheet's damaged cell.
fn is_comment(line: &str) -> bool {
    let remark = line.trim_start_matches('#').trim_start();
    let is_marked = line.starts_with('#') && !remark.starts_with(|c: char| c.is_ascii_digit());
    let is_cell_error = !line.starts_with("# ") && line.contains([',', ';']);
    line.starts_with("//") || is_marked && !is_cell_error
}

pub(super) fn numbered_peg(number: u32) -> Result<Peg, Problem> {
    Peg::from_index(number.wrapping_sub(1) as usize).ok_or(Problem::PegNumber)
}

/// A peg or a number, with what lies between it and the one of its kind before it.
#[derive(Clone, Copy)]
struct Mention {
    peg: Result<Peg, Problem>,
    gap: Gap,
    arrow: Option<Arrow>,
    /// `From` or `To`.
    role: Option<Word>,
    /// Where it stands among the tokens.
    at: usize,
}

struct Sentence {
    /// Without the numbers that words claim: "disk 2", "step 5", "3 disks".
    tokens: Vec<Token>,
    disks: Vec<u32>,
    /// Whether it speaks of the whole puzzle, as a title or a total does.
    is_heading: bool,
}

impl Sentence {
    fn new(mut rest: &[Token]) -> Sentence {
        use Token::{Number, Word as W};
        let mut is_heading = rest.contains(&W(Word::Heading));
        let (mut tokens, mut disks) = (Vec::with_capacity(rest.len()), Vec::new());
        loop {
            let (token, used) = match *rest {
                [] => {
                    return Sentence { tokens, is_heading: is_heading && disks.is_empty(), disks };
                }
                [W(Word::Disk), Number(disk), ..] => {
                    disks.push(disk);
                    (W(Word::Disk), 2)
                }
                [W(Word::Step), Number(_), ..] => (Token::Label, 2),
                [Number(_), W(Word::Disks), ..] => {
                    is_heading = true;
                    (W(Word::Disks), 2)
                }
                [Number(1), W(Word::Disk), W(_), ..] => (W(Word::Disk), 2),
                [token, ..] => (token, 1),
            };
            tokens.push(token);
            rest = &rest[used..];
        }
    }

    fn has(&self, words: &[Word]) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Word(word) if words.contains(word)))
    }

    /// Whether it has words that a bare move would not.
    fn is_wordy(&self) -> bool {
        self.has(&[Word::Unknown, Word::Heading, Word::Solution, Word::Disks])
    }

    fn reading(&self) -> Result<Reading, Problem> {
        let pegs = self.lettered_pegs().unwrap_or_else(|| self.marked_numbers());
        let claims = if pegs.is_empty() { self.bare_numbers() } else { self.paired(&pegs) };
        match claims {
            Ok(claims) if claims.len() > 1 => Ok(Reading::Moves(claims)),
            // "3 disks from A to C" is a title at the top, and no move anywhere else.
            _ if self.is_heading && pegs.len() <= 3 => {
                Ok(if pegs.len() < 2 { Reading::Heading } else { Reading::Words })
            }
            Ok(claims) if claims.is_empty() => self.without_moves(),
            Ok(_) if self.disks.is_empty() && self.has(&[Word::Solution, Word::Disks]) => {
                Err(Problem::Ambiguous)
            }
            Ok(claims) => Ok(Reading::Moves(claims)),
            // "Class B", "Programa em C"
            Err(_) if pegs.len() == 1 && self.is_wordy() => self.without_moves(),
            Err(problem) => Err(problem),
        }
    }

    fn without_moves(&self) -> Result<Reading, Problem> {
        let place_of = |word| self.tokens.iter().position(|&token| token == Token::Word(word));
        let has_route =
            place_of(Word::From).zip(place_of(Word::To)).is_some_and(|(a, b)| a + 1 < b);
        let inner = self.tokens.get(1..self.tokens.len().saturating_sub(1)).unwrap_or_default();
        let looks_like_a_move = !self.disks.is_empty()
            || inner.iter().any(|token| matches!(token, Token::Arrow(_)))
            || has_route && self.has(&[Word::Move, Word::Disk]) && !self.has(&[Word::Disks]);
        match self.tokens[..] {
            _ if looks_like_a_move => Err(Problem::Unreadable),
            [.., Token::Number(_), Token::Arrow(_)] => Err(Problem::Unreadable),
            [Token::Number(number @ 11..=44)] if numbered_peg(number % 10).is_ok() => {
                Ok(Reading::TotalOrMove(number))
            }
            [Token::Label] => Ok(Reading::Heading),
            [.., Token::Gap(Gap::Comma | Gap::Semicolon), Token::Number(1..=4)]
            | [Token::Number(1..=4), Token::Gap(Gap::Comma | Gap::Semicolon), ..] => {
                Ok(Reading::Fragment)
            }
            _ => Ok(Reading::Words),
        }
    }

    /// The tokens that `peg` picks, given each one's place.
    fn mentions(&self, peg: impl Fn(usize, Token) -> Option<Result<Peg, Problem>>) -> Vec<Mention> {
        let mut mentions = Vec::new();
        let (mut gap, mut arrow, mut role) = (Gap::Space, None, None);
        for (at, &token) in self.tokens.iter().enumerate() {
            if let Some(peg) = peg(at, token) {
                mentions.push(Mention { peg, gap, arrow, role, at });
                (gap, arrow, role) = (Gap::Space, None, None);
            }
            match token {
                Token::Gap(found) => gap = gap.max(found),
                Token::Arrow(found) => arrow = Some(found),
                Token::Word(word @ (Word::From | Word::To)) => role = Some(word),
                _ => {}
            }
        }
        mentions
    }

    fn lettered_pegs(&self) -> Option<Vec<Mention>> {
        let has_words = self.tokens.iter().any(|token| matches!(token, Token::Word(_)));
        let mentions = self.mentions(|_, token| match token {
            Token::Peg(peg) => Some(Ok(peg)),
            Token::Stray { uppercase } if uppercase || !has_words => Some(Err(Problem::Unreadable)),
            _ => None,
        });
        // Strays alone are a mistyped move ("X Y", "AX") only if nothing else is there.
        let alone =
            !has_words && !self.tokens.iter().any(|token| matches!(token, Token::Number(_)));
        let is_move = |mention: &Mention| mention.peg.is_ok() || alone;
        mentions.iter().any(is_move).then_some(mentions)
    }

    /// Numbers that a word or an arrow shows to be pegs: "from 1", "rod 2", "1 -> 3".
    fn marked_numbers(&self) -> Vec<Mention> {
        use Token::{Arrow, Number, Word as W};
        self.mentions(|at, token| {
            let Number(number) = token else { return None };
            let (before, after) = (&self.tokens[..at], &self.tokens[at + 1..]);
            let marked = matches!(
                before,
                [.., W(Word::From | Word::To | Word::PegNoun)] | [.., Number(_), Arrow(_)]
            ) || matches!(after, [Arrow(_) | W(Word::To), Number(_), ..]);
            marked.then(|| numbered_peg(number))
        })
    }

    /// Takes the pegs two by two.
    fn paired(&self, pegs: &[Mention]) -> Result<Vec<Claim>, Problem> {
        let (pairs @ [[first, _], ..], []) = pegs.as_chunks::<2>() else {
            return Err(Problem::Unreadable);
        };
        if ![0, pairs.len()].contains(&self.disks.len()) {
            return Err(Problem::Unreadable);
        }
        let mut claims = Vec::with_capacity(pairs.len());
        for (index, [a, b]) in pairs.iter().enumerate() {
            let (one, other) = (a.peg?, b.peg?);
            // A pair must hold together at least as tightly as it holds to its neighbours.
            let mut neighbours =
                (index > 0).then_some(a).into_iter().chain(pegs.get(2 * index + 2));
            if neighbours.any(|next| next.gap < b.gap || next.arrow.is_some()) {
                return Err(Problem::Ambiguous);
            }
            let (from, to) = match (a.role, b.arrow, b.role) {
                (None | Some(Word::From), None | Some(Arrow::Right), None | Some(Word::To)) => {
                    (one, other)
                }
                (None | Some(Word::To), Some(Arrow::Left), None | Some(Word::From))
                | (None | Some(Word::To), None, Some(Word::From)) => (other, one),
                _ => return Err(Problem::Ambiguous),
            };
            claims.push(Claim { from, to, disk: self.disks.get(index).copied(), in_front: None });
        }

        // Among unknown words, two letters need something more to make them a move.
        let is_sentence = !self.disks.is_empty() || pegs.iter().any(|peg| peg.role.is_some());
        let is_doubtful = match pairs {
            [[_, second]] => second.arrow.is_none() && self.is_wordy(),
            _ => self.tokens[first.at..].contains(&Token::Word(Word::Unknown)),
        };
        if is_doubtful && !is_sentence {
            return Err(Problem::Ambiguous);
        }
        if let [claim] = &mut claims[..] {
            claim.in_front = self.number_before(first.at);
        }
        Ok(claims)
    }

    /// The last of one or two free numbers before a place. More are something else.
    fn number_before(&self, at: usize) -> Option<u32> {
        let is_number = |token: &&Token| matches!(token, Token::Number(_));
        match self.tokens[..at].iter().filter(is_number).collect::<Vec<_>>()[..] {
            [&Token::Number(number)] | [_, &Token::Number(number)] if !self.is_wordy() => {
                Some(number)
            }
            _ => None,
        }
    }

    /// Moves written as nothing but numbers: `1 3`, `2, 1, 3`, `1 3; 1 2`.
    fn bare_numbers(&self) -> Result<Vec<Claim>, Problem> {
        let numbers = self.mentions(|_, token| match token {
            Token::Number(number) => Some(numbered_peg(number)),
            _ => None,
        });
        if self.is_wordy() || numbers.len() < 4 && self.has(&[Word::Moves]) {
            let is_pair = |two: &[Mention]| {
                two[0].at + 1 == two[1].at && two.iter().all(|number| number.peg.is_ok())
            };
            let has_pair = numbers.windows(2).any(is_pair);
            return if has_pair { Err(Problem::Ambiguous) } else { Ok(Vec::new()) };
        }
        let Some(tightest) = numbers.iter().skip(1).map(|number| number.gap).min() else {
            return Ok(Vec::new());
        };
        let mut claims = Vec::new();
        for group in numbers.chunk_by(|_, next| next.gap == tightest) {
            let (from, to) = match group {
                [from, to] | [_, from, to] => (from.peg?, to.peg?),
                [_] => return Err(Problem::Unreadable),
                // `1 3 1 2` is two moves, or a step, a disk and one move.
                _ => return Err(Problem::Ambiguous),
            };
            let in_front = match (group, self.tokens[group[0].at]) {
                ([_, _, _], Token::Number(number)) => Some(number),
                _ => None,
            };
            claims.push(Claim { from, to, disk: self.disks.get(claims.len()).copied(), in_front });
        }
        Ok(claims)
    }
}
