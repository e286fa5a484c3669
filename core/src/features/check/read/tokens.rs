//! Cuts a line into pegs, numbers, words, arrows and gaps. Other punctuation is dropped.

use hanoi_puzzle::Peg;

use super::words::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Peg(Peg),
    /// Letters that could be a mistyped peg or pair: `X`, `AX`, `ACB`.
    Stray {
        uppercase: bool,
    },
    Number(u32),
    /// A number that is no peg and no disk: `3.`, `3)`, a date or a time.
    Label,
    Word(Word),
    Arrow(Arrow),
    Gap(Gap),
    /// The word "a" and the word "da", until their neighbours show whether they are pegs.
    A {
        uppercase: bool,
    },
    Da,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrow {
    Right,
    Left,
    Unclear,
}

/// From weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    Comma,
    Semicolon,
    Bracket,
}

pub(super) fn tokens(line: &str) -> Vec<Token> {
    let mut scanner = Scanner { rest: line, tokens: Vec::new(), open_brackets: 0 };
    while let Some(first) = scanner.rest.chars().next() {
        scanner.scan(first);
    }
    settle_articles(&scanner.tokens)
}

struct Scanner<'a> {
    rest: &'a str,
    tokens: Vec<Token>,
    open_brackets: usize,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn scan(&mut self, first: char) {
        if let Some(length) = date_or_time(self.rest) {
            self.take(length);
            self.tokens.push(Token::Label);
        } else if first.is_ascii_digit() {
            self.number();
        } else if is_letter(first) {
            let word = self.take_while(is_letter);
            self.word(word);
        } else if is_arrow_part(first) {
            let parts = self.take_while(is_arrow_part).chars().filter_map(direction);
            let arrow = parts.reduce(|a, b| if a == b { a } else { Arrow::Unclear });
            self.tokens.extend(arrow.map(Token::Arrow));
        } else if self.rest.starts_with("\x1b[") {
            // A terminal's colour code, which ends at a letter.
            self.take_while(|c| !c.is_ascii_alphabetic());
            self.take(self.rest.len().min(1));
        } else {
            self.take(first.len_utf8());
            self.punctuation(first);
        }
    }

    fn punctuation(&mut self, mark: char) {
        match mark {
            '(' | '[' | '{' => self.open_brackets += 1,
            ')' | ']' | '}' => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                self.tokens.push(Token::Gap(Gap::Bracket));
            }
            ',' => self.tokens.push(Token::Gap(Gap::Comma)),
            ';' => self.tokens.push(Token::Gap(Gap::Semicolon)),
            // Only a formula for the total has a power in it.
            '^' => self.tokens.push(Token::Word(Word::Heading)),
            _ => {}
        }
    }

    fn number(&mut self) {
        // Spreadsheets write 12 as 12.0 or 1.2E+01.
        let bytes = self.rest.as_bytes();
        let digits_from =
            |at: usize| at + bytes[at..].iter().take_while(|b| b.is_ascii_digit()).count();
        let mut end = digits_from(0);
        if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
            end = digits_from(end + 1);
        }
        if let [b'e' | b'E', b'+', b'0'..=b'9', ..] = bytes[end..] {
            end = digits_from(end + 2);
        }
        let value: f64 = self.take(end).parse().unwrap_or(f64::NAN);

        let opens_a_move = matches!(self.tokens.last(), None | Some(Token::Gap(_)));
        let is_label = match self.rest.as_bytes() {
            [b'.', after @ ..] => opens_a_move && !after.trim_ascii_start().is_empty(),
            [b')' | b']', after @ ..] if self.tokens.is_empty() => {
                after.iter().any(u8::is_ascii_alphanumeric)
            }
            [b')', ..] => self.open_brackets == 0,
            _ => false,
        };
        if is_label {
            self.take(1);
            self.open_brackets = 0;
            self.tokens.push(Token::Label);
        } else if value.fract() == 0.0 {
            self.tokens.push(Token::Number(value as u32));
        } else {
            self.tokens.push(Token::Word(Word::Unknown));
        }

        // The hyphen of `1-3` is an arrow, unlike that of `1 - A C` or `1-10`.
        if let (1, [b'-', b'0'..=b'9', after @ ..]) = (end, self.rest.as_bytes())
            && !after.first().is_some_and(u8::is_ascii_digit)
        {
            self.take(1);
            self.tokens.push(Token::Arrow(Arrow::Right));
        }
    }

    fn word(&mut self, word: &str) {
        let lowercase = word.to_lowercase();
        let uppercase = word.starts_with(char::is_uppercase);
        let pegs = || word.chars().filter_map(Peg::from_letter);
        let token = match (Word::of(&lowercase), word.len(), pegs().count()) {
            _ if lowercase == "a" => Token::A { uppercase },
            _ if lowercase == "da" => Token::Da,
            (Word::Unknown, 1, 1) | (Word::Unknown, 2, 2) => {
                return self.tokens.extend(pegs().map(Token::Peg));
            }
            (Word::Unknown, 1, _) | (Word::Unknown, 2, 1) => {
                Token::Stray { uppercase: !word.contains(char::is_lowercase) }
            }
            (Word::Unknown, letters, pegs) if letters == pegs => Token::Stray { uppercase },
            (Word::Filler, ..) => return,
            (known, ..) => Token::Word(known),
        };
        self.tokens.push(token);
    }
}

/// The length of `2026-01-02`, `2/1/2026` or `10:15` at the start of `text`.
fn date_or_time(text: &str) -> Option<usize> {
    const LONGEST: usize = 10;
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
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

/// Tells peg A from the "a" of "move a disk", "para a haste C" and "de B a C".
fn settle_articles(tokens: &[Token]) -> Vec<Token> {
    use Word::{From, PegNoun, To};
    let is_place =
        |token: &Token| matches!(token, Token::Peg(_) | Token::A { .. } | Token::Number(_));
    let has = |word| tokens.contains(&Token::Word(word));
    let (has_from, has_to) = (has(From) || tokens.contains(&Token::Da), has(To));

    let mut settled: Vec<Token> = Vec::with_capacity(tokens.len());
    for (at, &token) in tokens.iter().enumerate() {
        let (before, after) = (settled.last().copied(), &tokens[at + 1..]);
        let word_follows =
            matches!(after.first(), Some(Token::Word(word)) if ![From, To].contains(word));
        let place_follows = after.first().is_some_and(is_place);
        // As in "para a haste de destino C", and unlike "to A peg".
        let place_is_near =
            after.iter().take(4).take_while(|t| !matches!(t, Token::Gap(_))).any(is_place);
        match (token, before) {
            (Token::Da, _) if word_follows || has_to => settled.push(Token::Word(From)),
            (Token::Da, _) => settled.extend([Token::Peg(Peg::D), Token::Peg(Peg::A)]),
            (Token::A { .. }, Some(Token::Word(From | PegNoun) | Token::Arrow(_))) => {
                settled.push(Token::Peg(Peg::A));
            }
            (Token::A { uppercase }, Some(Token::Word(To))) => {
                let disk_follows = after.first() == Some(&Token::Word(Word::Disk));
                if disk_follows || !(word_follows && place_is_near || place_follows && !uppercase) {
                    settled.push(Token::Peg(Peg::A));
                }
            }
            (Token::A { .. }, Some(Token::Peg(_) | Token::Number(_)))
                if has_from && !has_to && place_is_near =>
            {
                settled.push(Token::Word(To));
            }
            (Token::A { .. }, _)
                if matches!(
                    after,
                    [Token::Word(Word::Unknown | Word::Moves), Token::Word(To), ..]
                ) && place_is_near =>
            {
                settled.push(Token::Peg(Peg::A));
            }
            (Token::A { .. }, before) if word_follows && !matches!(before, Some(Token::Peg(_))) => {
            }
            (Token::A { .. }, _) => settled.push(Token::Peg(Peg::A)),
            _ => settled.push(token),
        }
    }
    settled
}
