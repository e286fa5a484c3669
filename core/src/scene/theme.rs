//! Colours: lacquer, wood and paper, and one for each disk.

use hanoi_puzzle::Disk;

use crate::boundary::{DiskChip, Palette};

pub const WHITE: u32 = 0xFFFF_FFFF;
/// What colours are darkened with: a warm brown, since black turns gold to olive.
pub const SHADE: u32 = 0xFF33_100A;
/// Lit side first.
pub const WOOD_LIGHT: [u32; 2] = [0xFFDD_AE72, 0xFFB0_7B45];
pub const WOOD_DARK: [u32; 2] = [0xFFB9_8650, 0xFF80_552E];

// These are the same in both themes.
pub const INK: u32 = 0xFF33_201A;
pub const CREAM: u32 = 0xFFFF_F8E8;
pub const PALE_GOLD: u32 = 0xFFFA_E5AE;
pub const GOLD: u32 = 0xFFE3_AE3F;
pub const JADE: u32 = 0xFF1C_6658;
/// A raised face from top to bottom, and then its lip.
pub const GILT: [u32; 3] = [0xFFFB_DD7E, 0xFFEB_B040, 0xFFA6_6A18];
pub const RED: [u32; 3] = [0xFFBC_2E22, 0xFFA0_201A, 0xFF6E_120E];

/// By day and by night. Odd disks are pale and even ones deep, so neighbours differ in greyscale.
#[rustfmt::skip]
const DISKS: [[u32; 2]; 15] = [
    [0xFACF4E, 0xF9CD4C], [0xCC361E, 0xD0341B], [0x80D5B5, 0x7FD3B4], [0x036675, 0x147989],
    [0xFCA864, 0xFAA663], [0x9C2047, 0xB23257], [0xE4ADD3, 0xE2ACD1], [0x5B3C89, 0x6F4FA1],
    [0xA3BAEF, 0xA2B8ED], [0x025C83, 0x146E99], [0x88D3D9, 0x86D1D7], [0x136B4B, 0x277D5B],
    [0xC4D985, 0xC3D784], [0x993D10, 0xAF4D23], [0xEFC37E, 0xEDC17C],
];
const SUNSET: [u32; 5] = [0xFFFB_D969, 0xFFF7_A93B, 0xFFEA_6E2C, 0xFFC4_302B, 0xFF7D_2349];

pub fn palette(dark: bool, follows_system: bool) -> Palette {
    let pick = |by_day: u32, by_night: u32| 0xFF00_0000 | if dark { by_night } else { by_day };
    Palette {
        dark,
        follows_system,
        paper: pick(0xFAF2E3, 0x181113),
        card: pick(0xFFFBF3, 0x2A1E1E),
        tile: pick(0xF2E5CD, 0x352625),
        nav: pick(0xF2E5CD, 0x241A1A),
        line: pick(0xE6D5B8, 0x44322F),
        outline: pick(0x927A62, 0x9C8672),
        ink: pick(0x33201A, 0xF7EBDA),
        muted: pick(0x6B5546, 0xC6B19C),
        primary: pick(0xA8231C, 0xFF9F88),
        on_primary: pick(0xFFFBF3, 0x45100A),
        selected: pick(0xF7CFBF, 0x66231C),
        on_selected: pick(0x7A140F, 0xFFDACF),
        gold: pick(0xFAE5AE, 0x4A3612),
        on_gold: pick(0x5C3D00, 0xFAE5AE),
        star: GOLD,
        hint: pick(0x1C6658, 0x86DCC3),
        hint_tile: pick(0xDCEEE0, 0x1F3D37),
        code: pick(0x2B1B17, 0x120C0D),
        on_code: 0xFFF7_EBDA,
    }
}

/// As a style sheet knows them.
pub fn named_colors(palette: &Palette) -> [(&'static str, u32); 19] {
    [
        ("paper", palette.paper),
        ("card", palette.card),
        ("tile", palette.tile),
        ("nav", palette.nav),
        ("line", palette.line),
        ("outline", palette.outline),
        ("ink", palette.ink),
        ("muted", palette.muted),
        ("primary", palette.primary),
        ("on-primary", palette.on_primary),
        ("selected", palette.selected),
        ("on-selected", palette.on_selected),
        ("gold", palette.gold),
        ("on-gold", palette.on_gold),
        ("star", palette.star),
        ("hint", palette.hint),
        ("hint-tile", palette.hint_tile),
        ("code", palette.code),
        ("on-code", palette.on_code),
    ]
}

/// The two ends of the wood's gradient.
pub fn wood(palette: &Palette) -> [u32; 2] {
    if palette.dark { WOOD_DARK } else { WOOD_LIGHT }
}

/// Where a disk stands in its set: 0 for the smallest, 1 for the largest.
pub fn disk_rank(disk: u8, disks: u8) -> f32 {
    (f32::from(disk.saturating_sub(1)) / f32::from(disks.max(2) - 1)).min(1.0)
}

pub fn lacquer(palette: &Palette) -> [u32; 2] {
    if palette.dark { [0xFF8C_1D17, 0xFF5A_100D] } else { [0xFFA8_231C, 0xFF78_1511] }
}

/// It follows the disk's number alone. Past 15 the colours come round again, from disk 2's.
pub fn disk_color(disk: Disk, dark: bool) -> u32 {
    let place = usize::from(disk).checked_sub(2).map_or(0, |past| past % (DISKS.len() - 1) + 1);
    0xFF00_0000 | DISKS[place][usize::from(dark)]
}

/// The colour of a disk's number.
pub fn disk_ink(disk: Disk) -> u32 {
    if disk.is_multiple_of(2) { WHITE } else { INK }
}

pub fn disk_chip(disk: Disk, disks: u8, palette: &Palette) -> DiskChip {
    let (color, ink) = (disk_color(disk, palette.dark), disk_ink(disk));
    DiskChip { number: disk.to_string(), color, ink, size: disk_rank(disk, disks) }
}

/// From gold at 0 to plum at 1.
pub fn sunset(fraction: f32) -> u32 {
    let place = fraction * (SUNSET.len() - 1) as f32;
    let stop = (place as usize).min(SUNSET.len() - 2);
    mix(SUNSET[stop], SUNSET[stop + 1], place - stop as f32)
}

/// `from` with the fraction `amount` of `to` in it, alpha included.
pub fn mix(from: u32, to: u32, amount: f32) -> u32 {
    let amount = amount.clamp(0.0, 1.0);
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - amount) + f32::from(to[channel]) * amount + 0.5) as u8
    }))
}

/// The colour with this opacity, from 0 to 1, in place of its own.
pub fn with_alpha(color: u32, opacity: f32) -> u32 {
    (color & 0x00FF_FFFF) | u32::from((opacity * 255.0 + 0.5) as u8) << 24
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(color: u32) -> f64 {
        let [_, red, green, blue] = color.to_be_bytes().map(|byte| {
            let value = f64::from(byte) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The WCAG 2 contrast ratio.
    fn contrast(one: u32, other: u32) -> f64 {
        let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_meets_wcag_aa_on_every_ground() {
        assert!((contrast(WHITE, 0xFF00_0000) - 21.0).abs() < 1e-9);
        for p in [palette(false, true), palette(true, true)] {
            let mut pairs = vec![
                (p.on_primary, p.primary),
                (p.on_selected, p.selected),
                (p.on_gold, p.gold),
                (p.ink, p.gold),
                (p.ink, p.selected),
                (p.on_code, p.code),
                (p.hint, p.hint_tile),
                (CREAM, RED[0]),
                (INK, GILT[1]),
                (PALE_GOLD, lacquer(&p)[0]),
            ];
            for ground in [p.paper, p.card, p.tile, p.nav] {
                pairs.extend([p.ink, p.muted, p.primary, p.hint].map(|text| (text, ground)));
                assert!(contrast(p.outline, ground) >= 3.0, "outline on {ground:X}");
            }
            for (text, ground) in pairs {
                assert!(contrast(text, ground) >= 4.5, "{text:X} on {ground:X}");
            }
        }
    }

    #[test]
    fn neighbouring_disks_differ_in_greyscale_and_their_numbers_can_be_read() {
        for (disk, dark) in (1..64).flat_map(|disk| [(disk, false), (disk, true)]) {
            let lightness = |disk| 116.0 * luminance(disk_color(disk, dark)).cbrt() - 16.0;
            assert!((lightness(disk) - lightness(disk + 1)).abs() >= 25.0, "disk {disk}");
            assert!(contrast(disk_ink(disk), disk_color(disk, dark)) >= 4.5, "disk {disk}");
        }
    }
}
