//! The app's chrome, and the game's own screen.

use super::{Block, Command, Glyph, ListRow, Stars, Stat, TabId};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct AppView {
    pub palette: Palette,
    /// The BCP 47 tag of every text here, for screen readers and hyphenation.
    pub language: String,
    pub tabs: Vec<TabEntry>,
    pub current_tab: TabId,
    /// Show only the current tab's top page: no tabs, and no way back.
    pub locked: bool,
    pub keep_screen_on: bool,
    /// The page shows health data. `Background` blanks it; a shell whose system pictures the window
    /// for its list of recent apps before that must keep the window out of the picture.
    pub confidential: bool,
    /// The label of the button that closes a page.
    pub back_label: String,
    /// A message about the whole app, such as a failed save, above any screen until dismissed.
    pub alert: Option<Banner>,
    pub prompt: Option<Prompt>,
    /// What the Play tab's first route shows. Every other route is a page.
    pub play: PlayView,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TabEntry {
    pub id: TabId,
    pub label: String,
    pub icon: Glyph,
    /// Routes from the tab's root upwards; never empty. No number is used twice, and a root can be replaced.
    pub stack: Vec<u32>,
}

/// A modal question.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Prompt {
    pub title: String,
    pub text: String,
    pub choices: Vec<Command>,
    /// Also pressed by Back, or by a touch outside.
    pub cancel: Command,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Banner {
    pub icon: Glyph,
    pub text: String,
    /// A serif line under the text; may be empty.
    pub headline: String,
    /// A problem, rather than advice.
    pub warning: bool,
    pub dismiss: Option<Command>,
}

/// The banner and the victory card must never resize the board: they float over its sky, which
/// stays touchable beside their buttons, or they sit in the side panel.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PlayView {
    /// The board.
    pub figure: String,
    /// The task, such as "Take the tower to C": the side panel's title, and the screen's spoken name.
    pub title: String,
    /// Such as "5 disks", between `fewer` and `more`.
    pub size: String,
    pub fewer: Command,
    pub more: Command,
    pub band: String,
    pub restart: Command,
    pub menu_label: String,
    pub menu: Vec<Command>,
    /// The moves first; then the minimum and the clock, where shown.
    pub stats: Vec<Stat>,
    pub banner: Option<Banner>,
    /// Undo, redo, hint, step, and auto-solve or pause.
    pub controls: Vec<Command>,
    /// A slider, while the game solves itself.
    pub speed: Option<Block>,
    pub victory: Option<Victory>,
    /// The latest moves, newest first, for a side panel.
    pub recent_title: String,
    pub recent: Vec<ListRow>,
}

/// Unless motion is reduced, it comes in 450 ms after the win and its stars pop, 150 ms each.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Victory {
    /// Absent if the game was won before this launch.
    pub won_at_ms: Option<u64>,
    pub title: String,
    pub stars: Option<Stars>,
    pub text: String,
    pub buttons: Vec<Command>,
}

/// The colours of the theme in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Palette {
    pub dark: bool,
    /// False while the settings override the system's theme.
    pub follows_system: bool,
    pub paper: u32,
    pub card: u32,
    pub tile: u32,
    pub nav: u32,
    pub line: u32,
    pub outline: u32,
    pub ink: u32,
    pub muted: u32,
    pub primary: u32,
    pub on_primary: u32,
    pub selected: u32,
    pub on_selected: u32,
    pub gold: u32,
    pub on_gold: u32,
    pub star: u32,
    pub hint: u32,
    pub code: u32,
    pub on_code: u32,
    /// The patch that holds a disk's number, and the number.
    pub inlay: u32,
    pub on_inlay: u32,
}
