//! Users' words in a CSV file.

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
