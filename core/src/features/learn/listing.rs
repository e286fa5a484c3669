//! The programs in `core/listings/`, with their names in the reader's language, coloured for reading.

use hanoi_puzzle::Move;

use super::trace::{Activation, Statement};
use crate::boundary::{BlockKind, CodeLine, CodeSpan, Palette};
use crate::text::{Message, Text};
use crate::ui::Shared;
use crate::{msg, tr};

/// For the palette's `code`, which is dark in both themes.
const KEYWORD: u32 = 0xFFFF_9F88;
const FUNCTION: u32 = 0xFFF2_C661;
const LITERAL: u32 = 0xFF86_DCC3;

/// A column this wide has room for large code.
const WIDE: f32 = 540.0;

const KEYWORDS: [&str; 12] = [
    "def", "fn", "fun", "func", "if", "return", "void", "int", "char", "static", "public", "class",
];
const NAMES: [(&str, Message); 5] = [
    ("src", msg!("listing-src")),
    ("dst", msg!("listing-dst")),
    ("via", msg!("listing-via")),
    ("move", msg!("listing-move")),
    ("disk", msg!("listing-disk")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub language: &'static str,
    /// The first line that names `hanoi` begins it, and an empty line ends it.
    source: &'static str,
    /// What goes round a peg's letter.
    quote: char,
}

macro_rules! listing {
    ($language:literal, $file:literal, $quote:literal) => {
        Listing {
            language: $language,
            source: include_str!(concat!("../../../listings/", $file)),
            quote: $quote,
        }
    };
}

pub const LISTINGS: [Listing; 6] = [
    listing!("Python", "hanoi.py", '"'),
    listing!("C", "hanoi.c", '\''),
    listing!("Java", "Hanoi.java", '\''),
    listing!("Rust", "hanoi.rs", '\''),
    listing!("Kotlin", "Hanoi.kt", '\''),
    listing!("Swift", "hanoi.swift", '"'),
];

impl Listing {
    pub fn source(&self, text: &Text) -> String {
        translated(self.source, text)
    }

    /// The lines of `hanoi`.
    pub fn function(&self, shared: &Shared) -> Vec<CodeLine> {
        shown(&Vec::from_iter(self.function_lines()).join("\n"), shared)
    }

    pub fn program(&self, shared: &Shared) -> Vec<CodeLine> {
        shown(self.source, shared)
    }

    /// The index of the statement's line in the function.
    pub fn line_of(&self, statement: Statement) -> u32 {
        let opening = match statement {
            Statement::Test => "if",
            Statement::Return => "return",
            Statement::FirstCall => "hanoi(n - 1, src",
            Statement::Move => "move",
            Statement::SecondCall => "hanoi(n - 1, via",
        };
        let index = self.function_lines().position(|line| line.trim_start().starts_with(opening));
        index.unwrap_or_default() as u32
    }

    fn function_lines(&self) -> impl Iterator<Item = &'static str> {
        let mut lines = self.source.lines().skip_while(|line| !line.contains("hanoi(")).peekable();
        let indent = lines.peek().map_or(0, |first| first.len() - first.trim_start().len());
        lines.take_while(|line| !line.is_empty()).map(move |line| &line[indent..])
    }

    /// The call as this language would write it.
    pub fn call(&self, &Activation { n, src, dst, via, .. }: &Activation) -> String {
        let q = self.quote;
        format!("hanoi({n}, {q}{src}{q}, {q}{dst}{q}, {q}{via}{q})")
    }
}

/// The line that every listing prints for a move.
pub fn printed(Move { disk, from, to }: Move, shared: &Shared) -> CodeLine {
    let text = format!("{} {disk}: {from} -> {to}", tr!(shared.text(), "listing-disk"));
    CodeLine { spans: vec![CodeSpan { text, color: shared.palette().on_code }] }
}

pub fn block(lines: Vec<CodeLine>, lit: Option<u32>, shared: &Shared) -> BlockKind {
    BlockKind::Code { lines, lit, large: is_large(shared) }
}

fn is_large(shared: &Shared) -> bool {
    shared.window.column_width() >= WIDE
}

fn translated(source: &str, text: &Text) -> String {
    let names = NAMES.map(|(name, id)| (name, text.get(id)));
    let word = |piece: &str| {
        let word = piece.trim_end_matches(|last: char| !last.is_alphabetic());
        let own = names.iter().find(|(name, _)| *name == word).map_or(word, |(_, own)| own);
        format!("{own}{}", &piece[word.len()..])
    };
    source.split_inclusive(|character: char| !character.is_alphabetic()).map(word).collect()
}

fn shown(source: &str, shared: &Shared) -> Vec<CodeLine> {
    // About what a shell gives a character. Its margins and line numbers take seven.
    let character = if is_large(shared) { 10.3 } else { 7.9 };
    let columns = (shared.window.column_width() / character - 7.0) as usize;
    let line = |line| colored(&folded(line, columns), &shared.palette());
    translated(source, &shared.text()).lines().map(line).collect()
}

/// Breaks a long line after its commas, so that a phone shows every argument.
fn folded(line: &str, columns: usize) -> String {
    let indent = " ".repeat(line.len() - line.trim_start().len() + 8);
    let mut rows: Vec<String> = Vec::new();
    for part in line.split_inclusive(", ") {
        match rows.last_mut() {
            Some(row) if row.len() + part.trim_end().len() <= columns => row.push_str(part),
            Some(_) => rows.push(format!("{indent}{part}")),
            None => rows.push(part.to_owned()),
        }
    }
    Vec::from_iter(rows.iter().map(|row| row.trim_end())).join("\n")
}

fn colored(line: &str, palette: &Palette) -> CodeLine {
    let in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut spans: Vec<CodeSpan> = Vec::new();
    let mut rest = line;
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
