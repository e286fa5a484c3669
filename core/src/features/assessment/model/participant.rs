//! Participants' codes, and what an examiner notes about them.

use serde::{Deserialize, Serialize};

pub const MAX_NOTES_CHARS: usize = 4000;
pub const MAX_YEARS: u8 = 130;

/// What spreadsheets, R or pandas read as a truth value or as missing.
const WORDS: [&str; 9] =
    ["true", "false", "verdadeiro", "falso", "na", "n/a", "nan", "null", "none"];
/// With a number after it, each is read as a date or as money.
const BEFORE_A_NUMBER: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec march april june july \
    fev abr mai ago set out dez r$";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub text: String,
    /// Both are whole years.
    pub age: Option<u8>,
    pub schooling: Option<u8>,
}

/// The same for two codes that are one person's.
pub fn person(code: &str) -> String {
    code.to_lowercase()
}

/// The code with a letter in front, if a spreadsheet would alter it as it is.
pub fn safe_code(code: &str) -> String {
    let lower = code.to_lowercase();
    let is_plain_number = code.parse::<u32>().is_ok_and(|number| number.to_string() == code);
    let word = lower.trim_end_matches(|it: char| it.is_ascii_digit() || " -/.,".contains(it));
    let is_date = word != lower && BEFORE_A_NUMBER.split_whitespace().any(|month| month == word);
    let is_text = code.starts_with(char::is_alphabetic) && !is_date && !WORDS.contains(&&*lower);
    if is_plain_number || is_text { code.to_owned() } else { format!("P{code}") }
}

#[cfg(test)]
mod tests {
    use super::safe_code;

    #[test]
    fn only_a_code_that_would_be_altered_gets_a_letter() {
        for code in ["P007", "12", "MARIA1", "mar", "É3", "NAB"] {
            assert_eq!(safe_code(code), code);
        }
        for code in
            ["007", "1e5", "3-4", "1,50", "+55", "=1+1", "MAR-1", "Sep2", "NA", "12345678901234567"]
        {
            assert_eq!(safe_code(code), format!("P{code}"));
        }
    }
}
