//! Move numbers as people type them.

/// A number from 1 to `total`, bare or grouped in threes as any of our languages writes it.
pub fn parse(text: &str, total: u128) -> Option<u128> {
    let is_separator = |letter: char| matches!(letter, '.' | ',') || letter.is_whitespace();
    let mut groups = text.trim().split(is_separator);
    let mut number: u128 = groups.next()?.parse().ok()?;
    for group in groups {
        let digits = group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        number = number.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| digits)?)?;
    }
    (1..=total).contains(&number).then_some(number)
}
