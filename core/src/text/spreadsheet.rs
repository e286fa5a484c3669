//! CSV files that spreadsheets open as they should.

use std::io;

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1252};

use super::Language;

/// Where the decimal mark is a comma, spreadsheets expect semicolons.
pub fn separator(language: Language) -> u8 {
    if language == Language::English { b',' } else { b';' }
}

/// How Excel saves plain CSV for those who speak it.
pub fn encoding(language: Language) -> &'static Encoding {
    if language == Language::Polish { WINDOWS_1250 } else { WINDOWS_1252 }
}

/// A small table, whole. Excel misreads accents in a file with no byte-order mark, and some other
/// readers take one for part of the first title, so only a file that needs it has one.
///
/// # Errors
/// If the rows differ in length.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row))?;
    writer.flush()?;
    let mark = if writer.get_ref().is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), writer.get_ref()].concat())
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula: at the start, and
/// after a separator, where one that expects the other form would split the cell. An apostrophe
/// there gets one too, so that two codes never become one.
pub fn as_text(words: &str) -> String {
    let mut text = String::new();
    for piece in words.split_inclusive([',', ';', '\t', '\r', '\n']) {
        if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '\'']) {
            text.push('\'');
        }
        text.push_str(piece);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_code_becomes_a_formula() {
        let codes = ["P-07", "=1+1", "+55", "-1", "@A1", "'=1+1", "a;=1+1", "a, \"=1"];
        assert_eq!(
            codes.map(as_text),
            ["P-07", "'=1+1", "'+55", "'-1", "'@A1", "''=1+1", "a;'=1+1", "a,' \"=1"]
        );
    }
}
