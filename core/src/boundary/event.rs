//! What a shell tells the core.

/// Where the app may keep things. The core creates these folders if they are missing.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Folders {
    /// Games, records and settings; the system may back it up.
    pub data: String,
    /// Assessment sittings; the shell keeps it out of every backup.
    pub confidential: String,
    /// Files on their way in or out. Those handed over are under its `outgoing` folder.
    pub cache: String,
    /// A new `App` empties the cache, unless this says that a save begun by an earlier process
    /// still needs it. `SaveResumed` then does.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub keep_cache: bool,
}

/// The system's state. A shell sends it again when any of it changes, and before `Foreground`.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SystemState {
    /// BCP 47 tags, the most preferred first.
    pub locales: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    /// 1.0 at the default text size.
    pub font_scale: f32,
    /// The calendar clock at the moment of the event. It dates things and never times them.
    pub unix_ms: i64,
    pub utc_offset_seconds: i32,
    /// Whether a credential is set, for `Effect::Authenticate` to ask for.
    pub has_screen_lock: bool,
    /// Its model and its system's version, for an assessment's record. It names no owner.
    pub device: String,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Event {
    SystemChanged {
        system: SystemState,
    },
    /// The window's size, keyboard or no keyboard. Until told, the core lays out for an upright phone.
    Resized {
        width: f32,
        height: f32,
    },
    /// The app can be seen and touched. Send it first to a new `App`.
    Foreground,
    /// The app is paused: by a call, the lock screen or another app. Rotation is not a pause.
    Background,
    /// The app is still in view, but something else has the user's attention: a ringing call, the
    /// notification shade, or another window. Its own dialogs may count too.
    Distracted,
    /// The wake-up that the last reply asked for. A spare one is harmless.
    Tick,
    SelectTab {
        tab: TabId,
    },
    /// The native stack has committed to closing this route, and any above it.
    Pop {
        route: u32,
    },
    /// A control was used, or an effect that carried a `reply` has finished.
    Control {
        action: String,
        input: Input,
    },
    Touch {
        figure: String,
        finger: Finger,
    },
    /// A frame that was `awaited` has been painted. Stamp it with that frame's own time, and send
    /// it before any later input: an assessment trial is timed from it.
    Painted {
        figure: String,
    },
    /// A hardware key while no field has focus: its character, or U+001B for Escape, which is Back.
    /// `command` is Control or Command. Tab, arrows, Space and Enter stay with the shell's focus.
    Key {
        character: String,
        command: bool,
        shift: bool,
    },
    /// The user picked a file for a process that the system had ended meanwhile. `resume` is from
    /// that process's `PickFile`, and `input` is `Picked`.
    PickResumed {
        resume: String,
        input: Input,
    },
    /// The user chose where to save for a process that the system had ended meanwhile. The shell
    /// has finished the save, or else has removed the empty file.
    SaveResumed {
        saved: bool,
    },
    /// The app was opened by a link: a `hanoi:` one, or its site's with a code.
    Link {
        url: String,
    },
    /// A job has been stepped.
    JobAdvanced,
    /// The shell could not carry out an effect; `cause` is the system's own words.
    EffectFailed {
        cause: String,
    },
}

/// The value that comes with an action.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Input {
    /// A button, a row or an accessibility action.
    Press,
    Flag {
        on: bool,
    },
    Index {
        index: u32,
    },
    /// A slider's place, from 0 to 1.
    Fraction {
        fraction: f64,
    },
    /// A field's whole text, after each edit.
    Typed {
        text: String,
    },
    /// At least one file.
    Picked {
        files: Vec<PickedFile>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PickedFile {
    /// The shell's copy, in the cache.
    pub path: String,
    pub name: String,
}

/// One pointer's report, in the figure's coordinates. A shell sends every pointer that went down
/// in a grab area, until it lifts, wherever it strays.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Finger {
    pub id: u64,
    pub phase: TouchPhase,
    pub x: f32,
    pub y: f32,
    /// The figure's size.
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TouchPhase {
    Down,
    Drag,
    Up,
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TabId {
    Play,
    Puzzles,
    Solve,
    Learn,
    More,
}

/// A phone with nothing changed, at the start of 1970.
impl Default for SystemState {
    fn default() -> Self {
        Self {
            locales: Vec::new(),
            dark: false,
            reduced_motion: false,
            font_scale: 1.0,
            unix_ms: 0,
            utc_offset_seconds: 0,
            has_screen_lock: false,
            device: String::new(),
        }
    }
}
