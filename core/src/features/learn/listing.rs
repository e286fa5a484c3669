//! The programs in `core/listings/`, coloured for reading.

use super::trace::{Activation, Statement};
use crate::boundary::{CodeLine, CodeSpan, Palette};

/// For the palette's `code`, which is dark in both themes.
const KEYWORD: u32 = 0xFFFF_9F88;
const FUNCTION: u32 = 0xFFF2_C661;
const LITERAL: u32 = 0xFF86_DCC3;

const PHONE_COLUMNS: usize = 36;

const KEYWORDS: [&str; 6] = ["def", "fn", "fun", "func", "if", "return"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub language: &'static str,
    /// It begins with `hanoi`, which ends at the first empty line.
    pub source: &'static str,
    /// What goes round a peg's letter.
    quote: char,
}

pub const LISTINGS: [Listing; 4] = [
    Listing { language: "Python", source: include_str!("../../../listings/hanoi.py"), quote: '"' },
    Listing { language: "Rust", source: include_str!("../../../listings/hanoi.rs"), quote: '\'' },
    Listing { language: "Kotlin", source: include_str!("../../../listings/Hanoi.kt"), quote: '\'' },
    Listing {
        language: "Swift",
        source: include_str!("../../../listings/hanoi.swift"),
        quote: '"',
    },
];

impl Listing {
    /// The lines of `hanoi`.
    pub fn function(&self, palette: &Palette) -> Vec<CodeLine> {
        let lines = self.source.lines().take_while(|line| !line.is_empty());
        lines.map(|line| colored(line, palette)).collect()
    }

    pub fn program(&self, palette: &Palette) -> Vec<CodeLine> {
        self.source.lines().map(|line| colored(line, palette)).collect()
    }

    /// The index of the statement's line.
    pub fn line_of(&self, statement: Statement) -> u32 {
        let opening = match statement {
            Statement::Test => "if",
            Statement::Return => "return",
            Statement::FirstCall => "hanoi(n - 1, src",
            Statement::Move => "move",
            Statement::SecondCall => "hanoi(n - 1, via",
        };
        let index = self.source.lines().position(|line| line.trim_start().starts_with(opening));
        index.unwrap_or_default() as u32
    }

    /// The call as this language would write it.
    pub fn call(&self, &Activation { n, src, dst, via, .. }: &Activation) -> String {
        let q = self.quote;
        format!("hanoi({n}, {q}{src}{q}, {q}{dst}{q}, {q}{via}{q})")
    }
}

/// Breaks a long signature after its second parameter, so that a phone shows all four.
fn folded(line: &str) -> String {
    match line.match_indices(", ").nth(1) {
        Some((comma, _)) if line.len() > PHONE_COLUMNS => {
            format!("{},\n        {}", &line[..comma], &line[comma + 2..])
        }
        _ => line.to_owned(),
    }
}

fn colored(line: &str, palette: &Palette) -> CodeLine {
    let line = folded(line);
    let in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut spans: Vec<CodeSpan> = Vec::new();
    let mut rest = line.as_str();
    while let Some(first) = rest.chars().next() {
        let quoted = matches!(first, '"' | '\'');
        let length = if quoted {
            rest[1..].find(first).map_or(rest.len(), |inside| inside + 2)
        } else {
            rest.find(|next| !in_word(next)).unwrap_or(rest.len()).max(first.len_utf8())
        };
        let (token, after) = rest.split_at(length);
        let color = if quoted || first.is_ascii_digit() {
            LITERAL
        } else if KEYWORDS.contains(&token) {
            KEYWORD
        } else if in_word(first) && after.starts_with(['(', '!']) {
            FUNCTION
        } else {
            palette.on_code
        };
        match spans.last_mut() {
            Some(span) if span.color == color => span.text.push_str(token),
            _ => spans.push(CodeSpan { text: token.to_owned(), color }),
        }
        rest = after;
    }
    CodeLine { spans }
}
