//! Pages to print, made of the same marks as figures. A unit is a point, 1/72 of an inch.

mod font;
mod pdf;

use font::Font;
pub use pdf::Pdf;
use serde::{Deserialize, Serialize};

use super::draw::line;
use super::lettering::Lettering;
use crate::boundary::{Area, Mark};

pub const BLACK: u32 = 0xFF00_0000;
pub const GREY: u32 = 0xFF70_7070;
pub const PALE: u32 = 0xFFE6_E6E6;
/// More than any printer leaves blank.
const MARGIN: f32 = 36.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// What is usual in the region of a locale such as `en-US`, according to CLDR.
    pub fn usual_in(locale: &str) -> Self {
        const LETTER: [&str; 14] =
            ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
        let is_letter = locale.split(['-', '_', '.']).skip(1).any(|part| LETTER.contains(&part));
        if is_letter { Self::Letter } else { Self::A4 }
    }

    fn area(self) -> Area {
        match self {
            Self::A4 => Area::new(0.0, 0.0, 595.28, 841.89),
            Self::Letter => Area::new(0.0, 0.0, 612.0, 792.0),
        }
    }
}

/// One page.
pub struct Sheet {
    /// What lies inside the margins.
    pub area: Area,
    pub marks: Vec<Mark>,
}

impl Sheet {
    pub fn new(paper: Paper) -> Self {
        Self { area: paper.area().inset(MARGIN, MARGIN), marks: Vec::new() }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// One line across `column`, with its middle at `y`. It shrinks to fit.
    pub fn write(&mut self, column: Area, y: f32, words: impl Into<String>, style: Lettering) {
        self.add(style.line(column, y, words));
    }

    /// As many lines as it takes, from one whose middle is at `y`. Returns the middle of the next.
    pub fn paragraph(&mut self, column: Area, y: f32, words: &str, style: Lettering) -> f32 {
        wrap(words, column.width, style).into_iter().fold(y, |y, words| {
            self.write(column, y, words, style);
            y + style.size * 1.4
        })
    }

    /// A thin line across `column`.
    pub fn rule(&mut self, column: Area, y: f32, color: u32) {
        self.add(line((column.x, y), (column.right(), y)).stroke(color, 0.6));
    }
}

pub fn width(words: &str, style: Lettering) -> f32 {
    Font::of(style.face).width(words, style.size)
}

/// Breaks at spaces and at line breaks. A longer word has a line to itself, and is shrunk.
pub fn wrap(words: &str, room: f32, style: Lettering) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in words.lines() {
        lines.push(String::new());
        for word in paragraph.split(' ') {
            match lines.last_mut() {
                Some(line) if line.is_empty() => line.push_str(word),
                Some(line) if width(line, style) + width(&format!(" {word}"), style) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}
