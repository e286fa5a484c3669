//! How handling a disk sounds, feels and is spoken.

use hanoi_puzzle::{Move, MoveError, Peg};
use serde::Serialize;

use crate::boundary::HapticKind;
use crate::scene::board::Gesture;
use crate::scene::sound::Sound;
use crate::text::Localize;
use crate::tr;
use crate::ui::Cx;

/// Above this many moves a second, knocks would blur into a buzz.
const FASTEST_AUDIBLE_RATE: u32 = 15;

/// Answers any gesture but a drop, which is for the screen to judge: of that it returns the pegs.
pub fn handled<A: Serialize>(gesture: Gesture, cx: &mut Cx<A>) -> Option<(Peg, Peg)> {
    match gesture {
        Gesture::Picked { peg, disk } => {
            cx.sound(Sound::Lift { disk }, 0);
            cx.haptic(HapticKind::Lift, 0);
            cx.announce(tr!(cx.text, "spoken-picked", disk = disk, peg = peg));
        }
        Gesture::PutBack { peg, disk }
        | Gesture::Missed { from: peg, disk }
        | Gesture::Cancelled { from: peg, disk } => {
            cx.announce(tr!(cx.text, "spoken-put-back", disk = disk, peg = peg));
        }
        Gesture::Empty { peg } => cx.announce(MoveError::EmptyPeg { peg }.localize(&cx.text)),
        Gesture::Dropped { from, to } => return Some((from, to)),
    }
    None
}

pub fn moved<A: Serialize>(step: Move, lands_in_ms: u32, cx: &mut Cx<A>) {
    cx.sound(Sound::Settle { disk: step.disk }, lands_in_ms);
    cx.haptic(HapticKind::Settle, lands_in_ms);
    cx.announce(tr!(cx.text, "spoken-moved", disk = step.disk, from = step.from, to = step.to));
}

/// A move of a board that plays itself at `rate` moves a second.
pub fn played<A: Serialize>(step: Move, lands_in_ms: u32, rate: u32, cx: &mut Cx<A>) {
    match rate {
        1 => moved(step, lands_in_ms, cx),
        ..=FASTEST_AUDIBLE_RATE => cx.sound(Sound::Settle { disk: step.disk }, lands_in_ms),
        _ => {}
    }
}

pub fn refused<A: Serialize>(reason: String, cx: &mut Cx<A>) {
    cx.sound(Sound::Refuse, 0);
    cx.haptic(HapticKind::Refuse, 0);
    cx.announce(reason);
}
