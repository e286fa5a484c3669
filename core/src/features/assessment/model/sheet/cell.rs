//! The values in a protocol's cells.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Position, PuzzleError};

use super::Fault;
use super::column::bare;

pub const MAX_POINTS: u32 = 1000;

// The words of each language, as `bare` leaves them.
const RANDOM: &str = "random aleatorio aleatoria aleatoire zufallig zufall losowo losowy losowa";
const FAILURE_STEMS: &str = "fail falha fallo echec fehl niepowodz";
/// They add nothing to a pass rule.
const FILLING: &str = "solved in the a row times consecutive x \
    resolvido no vezes seguidas seguidos consecutivas resuelto en el veces \
    resolu au fois de suite gelost im mal folge rozwiazana rozwiazane w razy z rzedu";
const YES: &str = "yes y true x sim s verdadeiro si verdadero oui vrai ja wahr tak prawda";
const NO: &str = "no n false nao falso nenhum ninguno non faux aucun nein falsch nie falsz";

/// Enough of a cell to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(30).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// The title of a researcher's own column.
pub fn label(title: &str) -> String {
    title.replace(char::is_control, " ").chars().take(100).collect()
}

pub fn within(text: &str, most: usize) -> Result<(), Fault> {
    text.chars().nth(most).map_or(Ok(()), |_| Err(Fault::TooLong { most }))
}

/// The letters for a position in digits, such as `ABB` for `122`.
pub fn digits(text: &str) -> Option<String> {
    // A spreadsheet takes it for a number, and may add decimals or group its digits.
    let text = unquoted(text);
    let decimals =
        text.rfind(['.', ',']).filter(|&mark| text[mark + 1..].bytes().all(|it| it == b'0'));
    let digits = text[..decimals.unwrap_or(text.len())]
        .chars()
        .filter(|it| !".,".contains(*it) && !it.is_whitespace());
    digits.map(|digit| "123".find(digit).map(|peg| Peg::ALL[peg].letter())).collect()
}

/// `None` for one that is drawn at random.
pub fn position(
    text: &str,
    in_digits: bool,
    parse: &dyn Fn(&str) -> Result<Position, PuzzleError>,
) -> Result<Option<Position>, Fault> {
    if text.is_empty() {
        return Err(Fault::Empty);
    } else if text == "?" || is_among(RANDOM, &bare(text)) {
        return Ok(None);
    }
    let plain = match in_digits {
        true => Some(digits(text).ok_or(Fault::NotDigits)?),
        // A number of disks may come from a column that is formatted with decimals.
        false => whole(text, 1, 999).ok().flatten().map(|disks| disks.to_string()),
    };
    match parse(plain.as_deref().unwrap_or(unquoted(text))) {
        Ok(position) if position.top(Peg::D).is_some() => Err(Fault::NotAPosition),
        Ok(position) if position.disks() > MAX_PLAYABLE_DISKS => Err(Fault::TooManyDisks),
        Ok(position) => Ok(Some(position)),
        Err(_) => Err(Fault::NotAPosition),
    }
}

/// A stop rule, such as "3" or "3 failures". Zero is none.
pub fn failures(text: &str, most: u32) -> Result<Option<u32>, Fault> {
    let is_failures = |word: &str| FAILURE_STEMS.split(' ').any(|it| bare(word).starts_with(it));
    let number = text.split_once(' ').filter(|(_, rest)| is_failures(rest)).map_or(text, |it| it.0);
    Ok(whole(number, 0, most)?.filter(|&failures| failures > 0))
}

/// Whether it asks for the minimum, and how many times in a row if it says: "minimum",
/// "twice in a row", "solved 3 times in a row".
pub fn pass(text: &str, most: u32) -> Result<(bool, Option<u32>), Fault> {
    let (mut in_minimum, mut in_a_row) = (false, None);
    let words = text.split(|it: char| it.is_whitespace() || "_,;".contains(it));
    for word in words.filter(|word| word.contains(char::is_alphanumeric)).map(bare) {
        match &*word {
            "" => return Err(Fault::NotAPassRule),
            "minimum" | "minimo" | "optimal" => in_minimum = true,
            "twice" | "duas" | "dos" | "deux" | "zweimal" | "dwa" => in_a_row = Some(2),
            word if is_among(FILLING, word) => {}
            word => {
                in_a_row =
                    whole(word.trim_end_matches('x'), 1, most).map_err(|_| Fault::NotAPassRule)?
            }
        }
    }
    Ok((in_minimum, in_a_row))
}

/// Counts and their points, from `7=3 9=2`, or from `3 2 1`, whose counts go up from `first`.
pub fn points(text: &str, first: u32) -> Result<Vec<(u32, u32)>, Fault> {
    if whole(text, 0, MAX_POINTS) == Ok(None) {
        return Ok(Vec::new());
    }
    let tight = Vec::from_iter(unquoted(text).split('=').map(str::trim)).join("=");
    let steps = tight.split([' ', ',', ';']).filter(|step| !step.is_empty()).zip(first..);
    let step = |(step, next): (&str, u32)| {
        let (count, points) =
            step.split_once('=').map_or((Some(next), step), |it| (it.0.parse().ok(), it.1));
        Some((count?, points.parse().ok().filter(|&points| points <= MAX_POINTS)?))
    };
    let steps: Option<Vec<(u32, u32)>> = steps.map(step).collect();
    steps
        .filter(|it| it.len() <= 100 && it.is_sorted_by(|one, next| one.0 < next.0))
        .ok_or(Fault::NotPoints)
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
    let text = unquoted(text);
    match bare(text).as_str() {
        word if text.chars().all(char::is_alphabetic) && is_among(YES, word) => Ok(true),
        word if text.chars().all(char::is_alphabetic) && is_among(NO, word) => Ok(false),
        _ => whole(text, 0, 1).map(|value| value == Some(1)).map_err(|_| Fault::NotAFlag),
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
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
