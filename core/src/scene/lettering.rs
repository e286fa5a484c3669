//! Styles for a line of drawn text.

use super::draw::caption;
use crate::boundary::{Area, Face, Mark, TextAnchor};

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub face: Face,
    anchor: TextAnchor,
    color: u32,
}

impl Lettering {
    pub fn new(face: Face, size: f32, color: u32) -> Self {
        Self { size, face, anchor: TextAnchor::Start, color }
    }

    #[must_use]
    pub fn centred(self) -> Self {
        Self { anchor: TextAnchor::Middle, ..self }
    }

    #[must_use]
    pub fn at_end(self) -> Self {
        Self { anchor: TextAnchor::End, ..self }
    }

    /// One line across `column`, with its middle at `y`. It shrinks to fit.
    pub fn line(self, column: Area, y: f32, words: impl Into<String>) -> Mark {
        let area = Area::new(column.x, y - self.size * 0.75, column.width, self.size * 1.5);
        caption(area, words, self.size, self.face, self.anchor).fill(self.color)
    }
}

pub fn sans(size: f32, color: u32) -> Lettering {
    Lettering::new(Face::Sans, size, color)
}

pub fn bold(size: f32, color: u32) -> Lettering {
    Lettering::new(Face::SansBold, size, color)
}

pub fn serif(size: f32, color: u32) -> Lettering {
    Lettering::new(Face::SerifBold, size, color)
}
