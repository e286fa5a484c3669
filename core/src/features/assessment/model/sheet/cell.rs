//! The values in a protocol's cells.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Position, PuzzleError};

use super::Fault;

/// Enough of a cell to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(30).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

pub fn position(
    text: &str,
    parse: impl FnOnce(&str) -> Result<Position, PuzzleError>,
) -> Result<Position, Fault> {
    if text.is_empty() {
        return Err(Fault::Empty);
    }
    // A number of disks may come from a column that is formatted with decimals.
    let disks = whole(text, 1, 999).ok().flatten().map(|disks| disks.to_string());
    match parse(disks.as_deref().unwrap_or(unquoted(text))) {
        Ok(position) if position.top(Peg::D).is_some() => Err(Fault::NotAPosition),
        Ok(position) if position.disks() > MAX_PLAYABLE_DISKS => Err(Fault::TooManyDisks),
        Ok(position) => Ok(position),
        Err(_) => Err(Fault::NotAPosition),
    }
}

pub fn whole(text: &str, least: u32, most: u32) -> Result<Option<u32>, Fault> {
    let fits = |thousandths: u32| {
        thousandths.is_multiple_of(1000) && (least..=most).contains(&(thousandths / 1000))
    };
    let thousandths = number(text, fits, Fault::NotWhole { least, most })?;
    Ok(thousandths.map(|thousandths| thousandths / 1000))
}

/// Reads seconds. Zero, like an empty cell, is none.
pub fn milliseconds(text: &str, most: u32) -> Result<Option<u32>, Fault> {
    let without_unit =
        text.strip_suffix(['s', 'S']).filter(|rest| !rest.is_empty()).unwrap_or(text);
    Ok(number(without_unit, |ms| ms <= most * 1000, Fault::NotSeconds { most })?
        .filter(|&ms| ms > 0))
}

pub fn flag(text: &str) -> Result<bool, Fault> {
    match unquoted(text).to_lowercase().as_str() {
        "yes" | "y" | "true" | "x" | "sim" | "s" | "verdadeiro" => Ok(true),
        "no" | "n" | "false" | "não" | "nao" | "n\u{fffd}o" | "falso" => Ok(false),
        other => whole(other, 0, 1).map(|value| value == Some(1)).map_err(|_| Fault::NotAFlag),
    }
}

/// Quotation marks stay on a cell that has a space before them, and an apostrophe marks text.
fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'']).trim()
}

/// The one reading of a number that `fits`, in thousandths. Either mark may be the decimal one,
/// since the separator does not tell: LibreOffice in Brazil writes `"2,5"` between commas.
fn number(text: &str, fits: impl Fn(u32) -> bool, unfit: Fault) -> Result<Option<u32>, Fault> {
    let text = unquoted(text).to_ascii_lowercase();
    if ["", "-", "–", "—", "na", "n/a", "nan", "none", "null"].contains(&text.as_str()) {
        return Ok(None);
    }
    match [('.', ','), (',', '.')]
        .map(|(decimal, group)| thousandths(&text, decimal, group).filter(|&value| fits(value)))
    {
        [Some(one), Some(other)] if one != other => Err(Fault::Ambiguous),
        [one, other] => one.or(other).map(Some).ok_or(unfit),
    }
}

fn thousandths(text: &str, decimal: char, group: char) -> Option<u32> {
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split([group, ' ', '\u{a0}', '\u{202f}']).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|digits| digits.len() == 3);
    let value: f64 = format!("{}.{fraction}", groups.concat()).parse().ok()?;
    let thousandths = (value * 1000.0).round();
    ((rest.is_empty() || is_grouped) && (0.0..1e9).contains(&thousandths))
        .then_some(thousandths as u32)
}
