//! The fonts in `core/fonts/`: measuring text, and embedding them.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};

use super::pdf::deflate;
use crate::boundary::Face;

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub static FONTS: [&Font; 3] = [&NOTOSANS_REGULAR, &NOTOSANS_BOLD, &NOTOSERIF_BOLD];
/// The height of capitals, as a share of the text's size.
pub const CAP_HEIGHT: f32 = 0.714;

/// Its measures are in thousandths of the text's size.
pub struct Font {
    pub name: &'static str,
    file: &'static [u8],
    bounds: [i16; 4],
    /// Each character's glyph, in order of character.
    letters: &'static [(char, u16)],
    /// By glyph.
    widths: &'static [u16],
}

impl Font {
    pub fn of(face: Face) -> &'static Self {
        match face {
            Face::Sans => &NOTOSANS_REGULAR,
            Face::SansBold | Face::MonoBold => &NOTOSANS_BOLD,
            Face::SerifBold => &NOTOSERIF_BOLD,
        }
    }

    /// Glyph 0, an empty box, stands for a character that the font lacks.
    pub fn glyphs(&self, words: &str) -> impl Iterator<Item = u16> {
        // Noto keeps its minus sign in another font.
        let plain = |it: char| {
            if it == '−' {
                '–'
            } else if it.is_control() {
                ' '
            } else {
                it
            }
        };
        words.chars().map(plain).map(|character| {
            let place = self.letters.binary_search_by_key(&character, |letter| letter.0);
            place.map_or(0, |place| self.letters[place].1)
        })
    }

    pub fn width(&self, words: &str, size: f32) -> f32 {
        let widths = self.glyphs(words).map(|glyph| f32::from(self.widths[usize::from(glyph)]));
        widths.sum::<f32>() * size / 1000.0
    }

    /// Writes it as object `id`, with a map from glyphs back to characters, for searching and copying.
    pub fn embed(&self, id: Ref, next: &mut Ref, pdf: &mut Pdf) {
        let [glyphs, descriptor, file, characters] = [(); 4].map(|()| next.bump());
        // PDF marks a font that is cut down with six capitals.
        let name = format!("HANOIA+{}", self.name);
        let name = Name(name.as_bytes());
        let system = |ordering| SystemInfo {
            registry: Str(b"Adobe"),
            ordering: Str(ordering),
            supplement: 0,
        };
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(system(b"Identity"))
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.widths.iter().copied().map(f32::from));
        let [left, bottom, right, top] = self.bounds.map(f32::from);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(top)
            .descent(bottom)
            .cap_height(CAP_HEIGHT * 1000.0)
            .stem_v(90.0)
            .font_file2(file);
        pdf.stream(file, &deflate(self.file))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), self.file.len() as i32);
        let mut map = UnicodeCmap::new(Name(b"Characters"), system(b"UCS"));
        // Where characters share a glyph, a reader keeps the last, which should be the plainest.
        self.letters.iter().rev().for_each(|&(character, glyph)| map.pair(glyph, character));
        pdf.cmap(characters, &deflate(&map.finish())).filter(Filter::FlateDecode);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::FONTS;
    use crate::text::Language;

    /// Such signs are in messages that are never printed.
    fn is_sign(character: char) -> bool {
        ('\u{2070}'..='\u{27ff}').contains(&character) || "Θᵈ".contains(character)
    }

    #[test]
    fn every_font_has_every_letter_of_every_language() {
        for language in Language::ALL {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.tag());
            let files = fs::read_dir(folder)
                .unwrap()
                .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
            let mut letters: Vec<char> =
                files.collect::<String>().chars().filter(|&it| it > ' ' && !is_sign(it)).collect();
            letters.sort_unstable();
            letters.dedup();
            letters
                .retain(|letter| FONTS.iter().any(|font| font.glyphs(&letter.to_string()).eq([0])));
            assert_eq!(String::from_iter(letters), "");
        }
    }
}
