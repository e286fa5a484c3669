/// A whole number as people type it: bare, or with its thousands set apart in any language's way.
pub fn typed_number(typed: &str) -> Option<u32> {
    let mut groups =
        typed.trim().split(|mark: char| mark == '.' || mark == ',' || mark.is_whitespace());
    let first: u32 = groups.next()?.parse().ok()?;
    groups.try_fold(first, |number, group| {
        let is_three_digits = group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        number.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| is_three_digits)?)
    })
}

#[cfg(test)]
mod tests {
    use super::typed_number;

    #[test]
    fn grouping_is_read_and_fractions_are_not() {
        for typed in ["2047", " 2.047 ", "2,047", "2\u{a0}047"] {
            assert_eq!(typed_number(typed), Some(2047), "{typed}");
        }
        for typed in ["", "1,5", "-3", "2.+47", "ten", "99999999999", "4.294.967.296"] {
            assert_eq!(typed_number(typed), None, "{typed}");
        }
    }
}
