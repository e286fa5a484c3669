use super::Text;
use crate::msg;

/// How hard a tower of this size is, in a word.
pub fn difficulty(disks: u8, text: &Text) -> String {
    text.get(match disks {
        ..=2 => msg!("band-warm-up"),
        3..=4 => msg!("band-easy"),
        5..=6 => msg!("band-medium"),
        7..=8 => msg!("band-hard"),
        9..=11 => msg!("band-expert"),
        12..=15 => msg!("band-legend"),
        16.. => msg!("band-beyond"),
    })
}
