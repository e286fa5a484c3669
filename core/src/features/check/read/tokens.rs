//! Cuts text into letters, numbers, words and arrows. Punctuation only sets the gaps between them.

use std::hash::{Hash, Hasher};

use hanoi_puzzle::Peg;
use rustc_hash::FxHasher;

use super::words::Word;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Stands for its spelling in either letter case. Numbers of one kind share a small one.
    pub id: u64,
    /// Where it starts in the text.
    pub at: usize,
    /// The strongest mark between it and the token before.
    pub gap: Gap,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Peg(Peg),
    Number(u32),
    /// A number that the text says is a disk's, or a step's: "disk 2", "step 5", `5.`
    Disk(u32),
    Step(u32),
    Word(Word),
    Arrow(Arrow),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Arrow {
    Right,
    Left,
    Unclear,
}

/// From weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Comma,
    Semicolon,
    Bracket,
    /// HTML's line end.
    Break,
}

impl Token<'_> {
    pub(super) fn is(&self, word: Word) -> bool {
        self.kind == Kind::Word(word)
    }

    pub(super) fn is_peg(&self) -> bool {
        matches!(self.kind, Kind::Peg(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    pub(super) fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::Arrow(_))
    }

    /// Whether it says where something goes.
    pub(super) fn points(&self) -> bool {
        self.is_arrow() || self.is(Word::To)
    }

    pub(super) fn value(&self) -> u32 {
        match self.kind {
            Kind::Peg(peg) => peg as u32,
            Kind::Number(number) | Kind::Disk(number) | Kind::Step(number) => number,
            Kind::Word(_) | Kind::Arrow(_) => 0,
        }
    }
}

pub(super) fn id_of(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Stops at a comment that follows a move.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut scanner = Scanner { text, at: 0, tokens: Vec::new(), gap: Gap::Space, open: 0 };
    while let Some(first) = text[scanner.at..].chars().next() {
        scanner.scan(first);
    }
    scanner.tokens
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token<'a>>,
    gap: Gap,
    /// How many brackets are open.
    open: usize,
}

impl Scanner<'_> {
    fn push(&mut self, kind: Kind, id: u64, length: usize) {
        let (at, gap) = (self.at, std::mem::replace(&mut self.gap, Gap::Space));
        self.at += length;
        self.tokens.push(Token { kind, text: &self.text[at..self.at], id, at, gap });
    }

    fn arrow(&mut self, arrow: Arrow, length: usize) {
        self.push(Kind::Arrow(arrow), id_of(Kind::Arrow(arrow)), length);
    }

    fn scan(&mut self, first: char) {
        let rest = &self.text[self.at..];
        let run = |wanted: fn(char) -> bool| rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        if first.is_ascii_digit() {
            self.number(rest);
        } else if is_letter(first) {
            self.word(rest);
        } else if let Some((inside, after)) = tag(rest) {
            match inside.trim_matches([' ', '/']).to_lowercase().as_str() {
                "br" | "p" | "li" | "div" | "tr" => self.gap = Gap::Break,
                "b" if self.text.contains("</b>") => {}
                "html" | "body" | "pre" | "span" | "strong" | "td" | "ul" | "ol" => {}
                // As in `<A>`, where neither sign is an arrow.
                _ => {
                    let inner = tokens(inside).into_iter();
                    self.tokens
                        .extend(inner.map(|token| Token { at: self.at + 1 + token.at, ..token }));
                }
            }
            self.at = self.text.len() - after.len();
        } else if let Some(entity) = ["&gt;", "&rarr;"].iter().find(|it| rest.starts_with(**it)) {
            self.arrow(Arrow::Right, entity.len());
        } else if is_arrow_part(first) {
            let parts = rest[..run(is_arrow_part)].chars().filter_map(direction);
            match parts.reduce(|a, b| if a == b { a } else { Arrow::Unclear }) {
                Some(arrow) => self.arrow(arrow, run(is_arrow_part)),
                None => self.at += run(is_arrow_part),
            }
        } else if rest.starts_with("\x1b[") {
            // A terminal's colour code, which ends at a letter.
            self.at += rest.len().min(run(|c| !c.is_ascii_alphabetic()) + 1);
        } else if self.is_at_comment(rest) {
            self.at = self.text.len();
        } else {
            self.at += first.len_utf8();
            match first {
                '(' | '[' | '{' => self.open += 1,
                ')' | ']' | '}' => {
                    self.open = self.open.saturating_sub(1);
                    self.gap = self.gap.max(Gap::Bracket);
                }
                ',' => self.gap = self.gap.max(Gap::Comma),
                ';' => self.gap = self.gap.max(Gap::Semicolon),
                // Only a formula for the total has a power in it.
                '^' => self.push(Kind::Word(Word::Heading), 0, 0),
                _ => {}
            }
        }
    }

    fn is_at_comment(&self, rest: &str) -> bool {
        let Some(last) = self.tokens.last() else { return false };
        let is_remark = |after: &str| !after.starts_with(|c: char| c.is_ascii_digit());
        rest.starts_with("//")
            || (last.is_peg() || last.is_number()) && rest.strip_prefix('#').is_some_and(is_remark)
    }

    fn number(&mut self, rest: &str) {
        if let Some(length) = date_or_time(rest) {
            return self.at += length;
        }
        // Spreadsheets write 12 as 12.0 or 1.2E+01.
        let bytes = rest.as_bytes();
        let digits_from =
            |at: usize| at + bytes[at..].iter().take_while(|b| b.is_ascii_digit()).count();
        let mut end = digits_from(0);
        if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
            end = digits_from(end + 1);
        }
        if let [b'e' | b'E', b'+', b'0'..=b'9', ..] = bytes[end..] {
            end = digits_from(end + 2);
        }
        let value: f64 = rest[..end].parse().unwrap_or(f64::NAN);
        let is_step = match &bytes[end..] {
            [b'.', b':', ..] => true,
            [b'.', after @ ..] => {
                let after_prompt = self.text[..self.at].trim_end().ends_with(['?', ':']);
                (self.tokens.is_empty() || self.gap > Gap::Space || after_prompt)
                    && !after.trim_ascii().is_empty()
            }
            [b')' | b']', after @ ..] if self.tokens.is_empty() && self.open < 2 => {
                after.iter().any(u8::is_ascii_alphanumeric)
            }
            after => after.starts_with(b")") && self.open == 0,
        };
        // A negative number is no peg and no disk, and must not pass for one.
        let is_negative = self.text[..self.at].ends_with(" -") || &self.text[..self.at] == "-";
        let number = if is_negative { u32::MAX } else { value as u32 };
        match (value.fract() == 0.0, is_step) {
            (true, true) => self.push(Kind::Step(number), 1, end + 1),
            (true, false) => self.push(Kind::Number(number), 2, end),
            (false, true) => self.at += end + 1,
            (false, false) => self.push(Kind::Word(Word::Unknown), 3, end),
        }
        match bytes[end..] {
            // The hyphen of `1-3` is an arrow, unlike that of `1 - A C` or `1-10`.
            [b'-', b'0'..=b'9', ..] if end == 1 && digits_from(2) == 3 => {
                self.arrow(Arrow::Right, 1)
            }
            [b's', b't', b' ', ..] | [b'n' | b'r', b'd', b' ', ..] | [b't', b'h', b' ', ..] => {
                self.at += 2
            }
            _ => {}
        }
    }

    fn word(&mut self, rest: &str) {
        // Scripts with no spaces go a sign at a time, and a capital starts a word: `towerA`.
        let mut letters = rest.char_indices().map(|(at, c)| (at, c, &rest[at + c.len_utf8()..]));
        let mut last = letters.next().map_or(' ', |(_, first, _)| first);
        let end = letters.find(|&(_, c, after)| {
            let before = std::mem::replace(&mut last, c);
            let is_capital = c.is_uppercase()
                && (before.is_lowercase() || after.starts_with(char::is_lowercase));
            !is_letter(c)
                || is_capital
                || before.max(c) >= '\u{2e80}' && before.max(c) != char::REPLACEMENT_CHARACTER
        });
        let (word, after) = rest.split_at(end.map_or(rest.len(), |(at, ..)| at));
        let lowercase = word.to_lowercase();
        // The `d` of `d1` labels a number, and the `C` of `C:\>` is a drive.
        let is_label = after.starts_with(|c: char| c.is_ascii_digit()) || after.starts_with(":\\");
        let is_from =
            lowercase == "da" && after.contains(is_letter) && !after.starts_with([',', ';']);
        match lowercase.chars().map(Peg::from_letter).collect::<Option<Vec<_>>>() {
            Some(pegs) if word.len() <= 2 && !is_label && !is_from => {
                pegs.into_iter().for_each(|peg| self.push(Kind::Peg(peg), id_of(peg.letter()), 1));
            }
            _ => self.push(Kind::Word(Word::of(&lowercase)), id_of(lowercase), word.len()),
        }
    }
}

/// The words in angle brackets at the start of `text`, as in `<br />`, and the text after them.
fn tag(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('<').filter(|rest| !rest.starts_with([' ', '>']))?;
    let (inside, after) =
        rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && !" /".contains(c))?);
    Some((inside, after.strip_prefix('>')?))
}

/// The length of `2026-01-02`, `2/1/2026` or `10:15` at the start of `text`.
fn date_or_time(text: &str) -> Option<usize> {
    const LONGEST: usize = 10;
    let is_part = |byte: &u8| byte.is_ascii_digit() || b"-/:".contains(byte);
    let found = &text[..text.bytes().take(LONGEST).take_while(is_part).count()];
    let long_numbers = found.split(['-', '/', ':']).filter(|number| number.len() > 1).count();
    (long_numbers > 1 || found.matches('/').count() == 2).then_some(found.len())
}

/// Combining accents, and the mark of a byte that could not be decoded, stay within their word.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !c.is_ascii_digit()
        || matches!(c, '\u{300}'..='\u{36f}' | char::REPLACEMENT_CHARACTER)
}

fn is_arrow_part(c: char) -> bool {
    matches!(c, '-' | '=' | '~' | '–' | '—') || direction(c).is_some()
}

fn direction(c: char) -> Option<Arrow> {
    const RIGHT: &str = "»›▶▷▸►→↝↠↣↦↪↬↱↳↷⇀⇁⇉⇒⇛⇝⇢⇥⇨⇾⟶⟹⟼⟾⟿⤇⤍⤏⤑⤳⤴⤵⤷⭢⮕🠂🠆🠊🠒🠖🡆🡒🡢🡪🡲🡺👉";
    const LEFT: &str = "«‹◀◁◂◄←↜↞↢↤↩↫↰↲↶↼↽⇇⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⤆⤌⤎⤶⬅⭠🠀🠄🠈🠐🠔🡄🡐🡠🡨🡰🡸👈";
    match c {
        '>' | '➔' | '➘'..='➯' | '➱'..='➾' => Some(Arrow::Right),
        '<' => Some(Arrow::Left),
        _ if c.is_ascii() => None,
        _ if RIGHT.contains(c) => Some(Arrow::Right),
        _ if LEFT.contains(c) => Some(Arrow::Left),
        '←'..='⇿' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑' => Some(Arrow::Unclear),
        _ => None,
    }
}
