//! The colours and the plants of each chapter's country.

use super::art::{self, Art};
use super::theme::{mix, with_alpha};
use crate::boundary::Mark;

const NIGHT: u32 = 0xFF1B_1830;

#[derive(Clone, Copy)]
pub struct Land {
    /// High up, and at the horizon.
    pub sky: [u32; 2],
    /// Far to near.
    pub hills: [u32; 3],
    pub water: [u32; 2],
    /// They alternate down a hillside.
    pub fields: [u32; 2],
    pub plants: [&'static Art; 2],
    pub landmark: &'static Art,
    /// What floats at the horizon. Without it, the fields reach the hills.
    pub afloat: Option<&'static Art>,
    pub night: bool,
}

struct Country([u32; 9], [&'static Art; 3], Option<&'static Art>);

/// The colours are the sky's, the hills', the water's and the fields'.
#[rustfmt::skip]
static COUNTRIES: [Country; 10] = [
    Country([0xFCE7C4, 0xFBD5A4, 0xD3CCAA, 0xA3BFA0, 0x76A58E, 0xCFE0C8, 0xA9CBB8, 0xBBD08C, 0x9DC17E], [&art::TREE, &art::BLOSSOM, &art::PAGODA], Some(&art::LOTUS)),
    Country([0xE4F0D2, 0xF6EDB8, 0xC5D4A8, 0x93B987, 0x5F9A6C, 0xC9E2C4, 0x9CC7A8, 0xA6C97E, 0x84B56C], [&art::BAMBOO, &art::BAMBOO, &art::GRAZER], None),
    Country([0xCFE8EC, 0xFBEBC6, 0xB5D2CE, 0x84B9B0, 0x55968F, 0xA9DDD8, 0x5FB4B8, 0xF3E2B0, 0xE8CF94], [&art::PALM, &art::PALM, &art::HOUSE], Some(&art::JUNK)),
    Country([0xEFC2AC, 0xFDE0AC, 0xD2A8A4, 0x9DB39C, 0x5E948A, 0xBFDDD0, 0x6FB4AE, 0xDAD584, 0x9DC17E], [&art::TREE, &art::BLOSSOM, &art::GRAZER], Some(&art::JUNK)),
    Country([0xF9D9DE, 0xFDE9D6, 0xE3BFCB, 0xC9A3BC, 0x9C86A8, 0xDDE2E4, 0xB3C8D4, 0xD3DEA6, 0xEBCFC4], [&art::BLOSSOM, &art::BLOSSOM, &art::PAGODA], None),
    Country([0xD5E0E0, 0xEEF0DC, 0xBCCBC6, 0x8FAEA8, 0x5C8683, 0xC4D8D4, 0x8FB5B3, 0x8FB78E, 0x6FA07E], [&art::TREE, &art::BAMBOO, &art::PAGODA], Some(&art::SWIMMER)),
    Country([0xFBDDB0, 0xFAC58A, 0xE9BE92, 0xD99C6C, 0xBD7850, 0xCFE2D0, 0x8FC4BC, 0xF2CF92, 0xE5AF6E], [&art::PALM, &art::PALM, &art::GRAZER], None),
    Country([0xF8D9A8, 0xF7C27E, 0xDDB68C, 0xC98F62, 0xA5643F, 0xD5D9B8, 0x9FBBA6, 0xE6C66C, 0xD6A355], [&art::MAPLE, &art::MAPLE, &art::HOUSE], Some(&art::SWIMMER)),
    Country([0xC9B2D8, 0xF8C9A8, 0xB99CC0, 0x8F7CAC, 0x62598C, 0xC3BCD8, 0x8488B8, 0xA9B892, 0x8AA088], [&art::HOUSE, &art::BLOSSOM, &art::HOUSE], Some(&art::JUNK)),
    Country([0xBFD9F0, 0xF0F1EA, 0xE4ECF4, 0xB4C6DC, 0x7F99B8, 0xD4E6EE, 0x9CC2D8, 0xF4F6F6, 0xD9E4EC], [&art::PINE, &art::PINE, &art::PAGODA], None),
];

impl Land {
    /// The first chapter's is also the land of every game outside the journey.
    pub fn of(chapter: u16, night: bool) -> Self {
        let Country(colors, [one, other, landmark], afloat) =
            COUNTRIES[usize::from(chapter).min(COUNTRIES.len() - 1)];
        let [high, low, far, middle, near, shallow, deep, field, next] =
            colors.map(|it| it | 0xFF00_0000);
        let by_day = Self {
            sky: [high, low],
            hills: [far, middle, near],
            water: [shallow, deep],
            fields: [field, next],
            plants: [one, other],
            landmark,
            afloat,
            night,
        };
        if !night {
            return by_day;
        }
        let moonlit = |dark: u32, own: u32| mix(dark, own, 0.07);
        Self {
            sky: [moonlit(0xFF1E_1228, high), moonlit(0xFF4A_2C46, low)],
            hills: [
                moonlit(0xFF30_2340, far),
                moonlit(0xFF20_1B34, middle),
                moonlit(0xFF14_1324, near),
            ],
            water: [moonlit(0xFF22_1C3A, shallow), moonlit(0xFF12_0F20, deep)],
            fields: by_day.fields.map(|field| mix(field, NIGHT, 0.72)),
            ..by_day
        }
    }

    /// The hour of a chapter's ceremony, in both themes.
    pub fn at_dusk() -> Self {
        Self {
            sky: [0xFFB4_3E3E, 0xFFFB_CB7A],
            hills: [0xFFB5_524A, 0xFF7E_3348, 0xFF4D_2340],
            water: [0xFFA5_484A, 0xFF22_102A],
            ..Self::of(0, false)
        }
    }

    /// Dims artwork by night.
    pub fn lit(&self, mark: Mark) -> Mark {
        let dim = |color: u32| with_alpha(mix(color, NIGHT, 0.5), (color >> 24) as f32 / 255.0);
        if self.night { mark.recolor(dim) } else { mark }
    }
}
