use super::Text;

/// How hard a tower of this size is, in a word.
pub fn difficulty(disks: u8, text: &Text) -> String {
    text.get(match disks {
        ..=2 => "band-warm-up",
        3..=4 => "band-easy",
        5..=6 => "band-medium",
        7..=8 => "band-hard",
        9..=11 => "band-expert",
        12..=15 => "band-legend",
        16.. => "band-beyond",
    })
}
