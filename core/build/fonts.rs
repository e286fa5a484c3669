//! Makes a constant of `scene::paper::font` from each file in `fonts/`, so that no app carries a parser.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use ttf_parser::Face;

pub fn code() -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for file in crate::entries(Path::new("fonts"))? {
        if file.extension().is_none_or(|extension| extension != "ttf") {
            continue;
        }
        let (bytes, name) = (fs::read(&file)?, file.file_stem().unwrap_or_default().display());
        let face = Face::parse(&bytes, 0)?;
        if face.units_per_em() != 1000 {
            return Err(format!("{name} is not drawn in thousandths, as PDF measures").into());
        }
        let letters: Vec<(char, u16)> =
            ('\0'..='\u{ffff}').filter_map(|it| Some((it, face.glyph_index(it)?.0))).collect();
        let widths: Vec<u16> = (0..face.number_of_glyphs())
            .map(|glyph| face.glyph_hor_advance(ttf_parser::GlyphId(glyph)).unwrap_or(0))
            .collect();
        let (bounds, path) = (face.global_bounding_box(), fs::canonicalize(&file)?);
        let bounds = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max];
        writeln!(
            code,
            "static {}: Font = Font {{ name: \"{name}\", file: include_bytes!({path:?}), \
             bounds: {bounds:?}, letters: &{letters:?}, widths: &{widths:?} }};",
            name.to_string().replace('-', "_").to_uppercase(),
        )?;
    }
    Ok(code)
}
