//! The pace of a board that plays itself.

use crate::boundary::{BlockKind, Input, Wake};
use crate::text::Text;
use crate::tr;

/// Moves a second. The last solves 15 disks in half a minute.
const RATES: [u32; 9] = [1, 2, 4, 8, 15, 30, 100, 300, 1100];
/// After a stall, no more than this much play is made up at once.
const MAX_CATCH_UP_US: u64 = 100_000;

#[derive(Debug, Clone)]
pub struct Metronome {
    speed: usize,
    /// While running: when the next move is due, in microseconds.
    next_us: Option<u64>,
}

impl Default for Metronome {
    fn default() -> Self {
        Self { speed: 1, next_us: None }
    }
}

impl Metronome {
    pub fn is_running(&self) -> bool {
        self.next_us.is_some()
    }

    /// The first move is due at once.
    pub fn start(&mut self, now: u64) {
        self.next_us = Some(now.saturating_mul(1000));
    }

    pub fn stop(&mut self) {
        self.next_us = None;
    }

    /// Moves a second.
    pub fn rate(&self) -> u32 {
        RATES[self.speed]
    }

    pub fn interval_ms(&self) -> u32 {
        1000 / self.rate()
    }

    /// How many moves have fallen due since the last call.
    pub fn take_due(&mut self, now: u64) -> u32 {
        let (now_us, interval_us) = (now.saturating_mul(1000), self.interval_us());
        let Some(next_us) = self.next_us.filter(|&next_us| next_us <= now_us) else { return 0 };
        let next_us = next_us.max(now_us.saturating_sub(MAX_CATCH_UP_US));
        let due = (now_us - next_us) / interval_us + 1;
        self.next_us = Some(next_us.saturating_add(due * interval_us));
        due as u32
    }

    pub fn wake(&self) -> Wake {
        match self.next_us {
            None => Wake::Never,
            Some(_) if self.rate() >= 30 => Wake::NextFrame,
            Some(next_us) => Wake::At { uptime_ms: next_us.div_ceil(1000) },
        }
    }

    pub fn slider(&self, action: String, text: &Text) -> BlockKind {
        BlockKind::Slider {
            label: tr!(text, "speed-label"),
            value: tr!(text, "speed-value", rate = self.rate()),
            fraction: self.speed as f64 / (RATES.len() - 1) as f64,
            stops: RATES.len() as u32,
            action,
        }
    }

    /// Takes what [`Self::slider`] sent.
    pub fn slide(&mut self, input: &Input, now: u64) {
        self.speed = input.stop(RATES.len() as u32).map_or(self.speed, |stop| stop as usize);
        let latest_us = now.saturating_mul(1000).saturating_add(self.interval_us());
        self.next_us = self.next_us.map(|next_us| next_us.min(latest_us));
    }

    fn interval_us(&self) -> u64 {
        1_000_000 / u64::from(self.rate())
    }
}
