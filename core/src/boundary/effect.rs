//! What the core asks of a shell.

use super::{AppView, Mark};

/// The answer to an event.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Reply {
    /// Present when anything outside the figures may have changed: show it, and fetch the
    /// visible page and its figures' maps again. Absent all through a drag.
    pub view: Option<AppView>,
    /// Whether the visible figures need a new frame.
    pub redraw: bool,
    pub effects: Vec<Effect>,
    /// When to send `Tick`. It replaces any earlier request.
    pub wake: Wake,
}

/// Ordered from soonest to latest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Wake {
    NextFrame,
    At { uptime_ms: u64 },
    Never,
}

/// A `reply` is an action: the shell sends it back in `Event::Control` with the outcome.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Effect {
    /// Play this entry of the sound bank, mixed with other audio, unless the device is silenced.
    Sound {
        index: u32,
        delay_ms: u32,
    },
    Haptic {
        kind: HapticKind,
        delay_ms: u32,
    },
    /// Say this through the screen reader, if one is on.
    Announce {
        text: String,
    },
    /// Take the next job from the app and step it on a worker until it ends, sending
    /// `JobAdvanced` on the UI thread after each step. Jobs may run side by side.
    StartJob,
    CopyText {
        text: String,
    },
    /// Have the system open this address, in a browser or another app.
    OpenLink {
        url: String,
    },
    /// Hand over finished files; to save several, ask once for a folder.
    /// Replies with `Flag`: whether they were handed over, as far as the system tells. It replies
    /// after a failure too.
    HandOver {
        files: Vec<OutgoingFile>,
        how: Handover,
        /// The name of a new folder to put several in, where earlier ones could be mistaken for them.
        folder: String,
        reply: String,
    },
    /// Paint the marks at `scale` pixels a unit into a PNG at the file's path, then hand it over.
    Picture {
        file: OutgoingFile,
        how: Handover,
        width: f32,
        height: f32,
        scale: f32,
        marks: Vec<Mark>,
        /// Shared with it, unless empty.
        text: String,
    },
    /// Let the user pick a file of any type, or `several`. Copy at most `max_bytes + 1` of them in
    /// all, off the UI thread, into the cache's `incoming` folder. Replies with `Picked`, or not at
    /// all if the user cancels.
    PickFile {
        several: bool,
        max_bytes: u64,
        reply: String,
        /// Keep it with the system's saved state, for `Event::PickResumed`.
        resume: String,
    },
    /// Ask for the device's credential. Replies with `Flag`: true if it was given or none is set.
    Authenticate {
        reason: String,
        reply: String,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum HapticKind {
    Lift,
    Settle,
    Refuse,
    Win,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Handover {
    Share,
    /// Copy to a place chosen in the system's picker.
    Save,
    /// Open in an image editor, in a way that keeps the edits outside the cache.
    Edit,
    /// Offer one PDF to the system's printers.
    Print,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct OutgoingFile {
    /// Its last part is the name to show.
    pub path: String,
    pub mime: String,
}
