//! What the calculator says of one tower, on a screen or in a terminal.

use hanoi_puzzle::{MAX_DISKS, Variant};

use super::mersenne;
use crate::boundary::Stat;
use crate::text::duration::power;
use crate::text::{Text, difficulty};
use crate::{calculator, tr};

#[derive(Debug, Clone, Copy)]
pub struct Facts {
    variant: Variant,
    disks: u8,
    moves: u128,
}

impl Facts {
    /// The count is clamped to `1..=MAX_DISKS`.
    pub fn new(variant: Variant, disks: u8) -> Self {
        let disks = disks.clamp(1, MAX_DISKS);
        Self { variant, disks, moves: calculator::moves(variant, disks) }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn disks(&self) -> u8 {
        self.disks
    }

    /// Such as "5 disks".
    pub fn size(&self, text: &Text) -> String {
        tr!(text, "play-size", disks = self.disks)
    }

    pub fn difficulty(&self, text: &Text) -> String {
        difficulty(self.disks, text)
    }

    /// The fewest moves, with the formula where there is a short one.
    pub fn count(&self, text: &Text) -> Stat {
        let base = match self.variant {
            Variant::Classic => Some(2),
            Variant::Row => Some(3),
            Variant::Cyclic | Variant::FourPegs => None,
        };
        let mut label = tr!(text, "calculate-moves", moves = self.moves);
        if let Some(base) = base {
            label = text.labelled(&label, &less_one(base, self.disks));
        }
        Stat { value: text.number(self.moves), label, prominent: true }
    }

    /// The time at one and at three moves a second, and at `pace` moves a second.
    pub fn times(&self, pace: Option<f64>, text: &Text) -> Vec<Stat> {
        let mut times = vec![
            Stat::new(text.duration(self.moves), tr!(text, "calculate-slow")),
            Stat::new(text.duration(self.moves / 3), tr!(text, "calculate-fast")),
        ];
        if let Some(pace) = pace {
            let label = tr!(text, "calculate-own", pace = ((pace * 60.0).round() as u32).max(1));
            times.push(Stat::new(text.duration((self.moves as f64 / pace) as u128), label));
        }
        times
    }

    /// The count with its prime factors, and a sentence on whether it is prime. Only the classic
    /// counts are Mersenne numbers.
    pub fn mersenne(&self, text: &Text) -> Option<(Stat, String)> {
        if self.variant != Variant::Classic {
            return None;
        }
        let found = mersenne::factors(self.disks);
        let written = |&(prime, times): &mersenne::Factor| match times {
            1 => text.number(prime.into()),
            _ => power(prime, times),
        };
        let product = found.iter().map(written).collect::<Vec<_>>().join(" × ");
        let formula = less_one(2, self.disks);
        let (equals, verdict) = match found[..] {
            [] => (formula, tr!(text, "mersenne-one")),
            [(_, 1)] => (formula, tr!(text, "mersenne-prime")),
            _ if (2..self.disks).any(|d| self.disks.is_multiple_of(d)) => {
                (product, tr!(text, "mersenne-composite"))
            }
            _ => (product, tr!(text, "mersenne-surprise", disks = self.disks)),
        };
        let factors = Stat::new(text.number(self.moves), format!("= {equals}"));
        Some((factors, verdict))
    }
}

/// Such as "2⁶⁴ − 1", never split between lines.
fn less_one(base: u64, disks: u8) -> String {
    format!("{}\u{a0}−\u{a0}1", power(base, disks.into()))
}
