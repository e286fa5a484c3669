//! The sound bank: struck wooden bars on a pentatonic scale, so any run of moves is a tune.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

/// The sample rates that a bank can have.
const RATES: RangeInclusive<u32> = 22_050..=96_000;
/// Higher partials are left out, so that every rate gives the same sound.
const HIGHEST_HZ: f32 = 8820.0;
/// Disks past this share its note.
const NOTES: u8 = 15;
/// The largest disk's note, G3: a phone's speaker gives little below it.
const LOWEST_HZ: f32 = 196.0;
/// A bar's partials: the frequency ratio, the level, and how much faster each one dies.
const PARTIALS: [(f32, f32, f32); 4] =
    [(1.0, 0.62, 1.0), (2.0, 0.12, 1.8), (3.93, 0.2, 3.5), (9.2, 0.06, 9.0)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Lift {
        disk: u8,
    },
    Settle {
        disk: u8,
    },
    Refuse,
    /// A move has left the shortest path.
    Stray,
    Win,
}

/// One blow on a bar.
struct Strike {
    at_ms: u32,
    hertz: f32,
    level: f32,
    length_ms: u32,
}

impl Sound {
    /// Its place in the [`bank`].
    pub fn index(self) -> u32 {
        let note = |disk: u8| u32::from(disk.clamp(1, NOTES) - 1);
        let notes = u32::from(NOTES);
        match self {
            Self::Lift { disk } => note(disk),
            Self::Settle { disk } => notes + note(disk),
            Self::Refuse => 2 * notes,
            Self::Stray => 2 * notes + 1,
            Self::Win => 2 * notes + 2,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let lifts = (1..=NOTES).map(|disk| Self::Lift { disk });
        let settles = (1..=NOTES).map(|disk| Self::Settle { disk });
        lifts.chain(settles).chain([Self::Refuse, Self::Stray, Self::Win])
    }

    fn strikes(self) -> Vec<Strike> {
        let strike = |at_ms, hertz, level, length_ms| Strike { at_ms, hertz, level, length_ms };
        let note = |disk: u8| degree(NOTES - disk.clamp(1, NOTES));
        match self {
            Self::Lift { disk } => vec![strike(0, note(disk), 0.22, 70)],
            // The short low blow is the base under the disk.
            Self::Settle { disk } => {
                vec![strike(0, note(disk), 0.55, 220), strike(0, 170.0, 0.25, 45)]
            }
            // Off the scale, and falling by a semitone.
            Self::Refuse => vec![strike(0, 185.0, 0.6, 110), strike(105, 174.6, 0.6, 150)],
            Self::Stray => vec![strike(0, degree(4), 0.2, 160), strike(110, degree(2), 0.2, 240)],
            Self::Win => vec![
                strike(0, degree(5), 0.36, 380),
                strike(110, degree(7), 0.36, 380),
                strike(220, degree(8), 0.36, 380),
                strike(330, degree(9), 0.36, 380),
                strike(450, degree(10), 0.36, 850),
                strike(450, degree(5), 0.2, 850),
                strike(600, degree(12), 0.18, 700),
                strike(750, degree(13), 0.14, 550),
            ],
        }
    }
}

/// Every sound as a 16-bit mono WAV file, in the order of [`Sound::index`].
pub fn bank(rate: u32) -> Vec<Vec<u8>> {
    let rate = rate.clamp(*RATES.start(), *RATES.end());
    Sound::all().map(|sound| wav(&samples(sound, rate), rate)).collect()
}

/// The frequency of a step of the major pentatonic scale.
fn degree(step: u8) -> f32 {
    let semitones = 12 * (step / 5) + [0, 2, 4, 7, 9][usize::from(step % 5)];
    LOWEST_HZ * (f32::from(semitones) / 12.0).exp2()
}

fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let count = |ms: u32| (ms * rate / 1000) as usize;
    let mut mixed = Vec::new();
    for strike in sound.strikes() {
        let start = count(strike.at_ms);
        let end = start + count(strike.length_ms);
        mixed.resize(mixed.len().max(end), 0.0);
        ring(&mut mixed[start..end], &strike, rate as f32);
    }
    mixed
}

/// Adds a blow, which rises from silence and returns to it so that neither end clicks.
fn ring(samples: &mut [f32], strike: &Strike, rate: f32) {
    let length = samples.len() as f32;
    let attack = rate * 0.0015;
    for (ratio, level, damping) in PARTIALS {
        let hertz = strike.hertz * ratio;
        if hertz > HIGHEST_HZ {
            continue;
        }
        // A shrinking, turning vector gives a damped sine without a `sin` for each sample.
        let decay = (-4.5 * damping / length).exp();
        let (sin, cos) = (hertz / rate * TAU).sin_cos();
        let (mut x, mut y) = (level * strike.level, 0.0f32);
        for (at, sample) in samples.iter_mut().enumerate() {
            let at = at as f32;
            *sample += y * (at / attack).min((length - 1.0 - at) / (length * 0.2)).min(1.0);
            (x, y) = (decay * (x * cos - y * sin), decay * (x * sin + y * cos));
        }
    }
}

fn wav(samples: &[f32], rate: u32) -> Vec<u8> {
    let bytes = 2 * samples.len() as u32;
    let (pcm, channels, frame_bytes, bits) = (1u16, 1u16, 2u16, 16u16);
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &bytes.to_le_bytes(),
    ];
    let mut file = header.concat();
    file.extend(samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_index_names_its_own_well_formed_file() {
        let bank = bank(48_000);
        assert!(Sound::all().map(Sound::index).eq(0..bank.len() as u32));
        assert_eq!(Sound::Settle { disk: 64 }.index(), Sound::Settle { disk: 15 }.index());
        for file in &bank {
            let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap());
            assert_eq!((word(4) as usize + 8, word(40) as usize + 44), (file.len(), file.len()));
            assert_eq!((word(24), word(28)), (48_000, 96_000));
        }
        assert!(bank.iter().map(Vec::len).sum::<usize>() < 650_000);
    }

    #[test]
    fn sounds_are_audible_and_neither_click_nor_clip() {
        for sound in Sound::all() {
            let samples = samples(sound, 48_000);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.08..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0));
        }
    }

    #[test]
    fn a_larger_disk_sounds_lower() {
        let crossings = |disk| {
            let samples = samples(Sound::Settle { disk }, 44_100);
            samples[3000..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert!((1..NOTES).all(|disk| crossings(disk) > crossings(disk + 1)));
    }
}
