//! What stands around every page: tabs, messages and colours.

use super::{Command, DiskChip, Glyph, TabId};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct AppView {
    pub palette: Palette,
    /// The BCP 47 tag of every text here, for screen readers and hyphenation.
    pub language: String,
    pub tabs: Vec<TabEntry>,
    pub current_tab: TabId,
    pub tab_style: TabStyle,
    /// There is no way back from the current tab's top page.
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
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TabEntry {
    pub id: TabId,
    pub label: String,
    pub icon: Glyph,
    /// Something new waits there: mark it with a dot.
    pub badge: bool,
    /// Routes from the tab's root upwards; never empty. No number is used twice, and a root can be replaced.
    pub stack: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TabStyle {
    /// Along the bottom.
    Bar,
    /// As `Bar`, with the labels only spoken where the platform allows.
    Icons,
    /// Down the side.
    Rail,
    Hidden,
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
    /// It takes the icon's place.
    pub disk: Option<DiskChip>,
    /// A serif line over the text. Either may be empty.
    pub headline: String,
    pub text: String,
    pub buttons: Vec<Command>,
    /// A problem, rather than advice.
    pub warning: bool,
    pub dismiss: Option<Command>,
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
    pub hint_tile: u32,
    pub code: u32,
    pub on_code: u32,
}
