//! Short cuts to a game worth testing.

use hanoi_core::boundary::Event;
use hanoi_core::shell::{Game, Origin};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};

use crate::Device;

pub const THREE_DISKS: &str = "AC AB CB AC BA BC AC";

/// The shortest way to move a classic tower, such as "AB AC BC ".
pub fn tower_moves(disks: u8) -> String {
    Solution::new(&Puzzle::tower(Variant::Classic, disks))
        .moves()
        .map(|step| format!("{}{} ", step.from, step.to))
        .collect()
}

impl Device {
    pub fn with_disks(disks: u8) -> Self {
        Self::playing(&Puzzle::tower(Variant::Classic, disks).to_string())
    }

    /// `puzzle` is written as "classic ABB BAA".
    pub fn playing(puzzle: &str) -> Self {
        let mut device = Self::new();
        device.app.resume_or_play(
            Game::new(puzzle.parse().expect("a puzzle"), Origin::Free).expect("a playable puzzle"),
        );
        device.send(Event::Foreground);
        device
    }

    /// From the game, in English: opens Settings, makes a change and comes back.
    pub fn in_settings(&mut self, change: impl FnOnce(&mut Self)) {
        self.press("Settings");
        change(self);
        self.back();
    }
}
