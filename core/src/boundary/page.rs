//! A screen, arranged for the window: panes of panels of blocks.

use super::Block;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Page {
    pub title: String,
    /// Without a title bar, the title is only spoken.
    pub title_bar: bool,
    /// Text grows to no more than 1.3 times its usual size.
    pub full_screen: bool,
    /// Side by side, from the start of the line. Never empty.
    pub panes: Vec<Pane>,
    /// Scroll a panel into view, each time the value changes.
    pub reveal: Option<Reveal>,
}

/// The head and the foot take the height that they need, and the body takes the rest.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Pane {
    /// Panes with none share what is left. On a full screen, one with a width is on the palette's `card`.
    pub width: Option<f32>,
    pub head: Vec<Panel>,
    pub body: PaneBody,
    pub foot: Vec<Panel>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PaneBody {
    /// A lazy scrolling column. `lead` comes first, and stays in view if it covers under half.
    Scrolling { lead: Option<Panel>, panels: Vec<Panel> },
    /// A figure that fills the body, less `inset` on each side. Nothing ever lies over it.
    Stage { figure: String, description: String, inset: f32 },
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Reveal {
    /// The id of a panel.
    pub panel: String,
    pub revision: u32,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Panel {
    /// Unique in its page.
    pub id: String,
    /// Drawn as a card, or straight on the pane.
    pub card: bool,
    pub margin: Margin,
    pub blocks: Vec<Block>,
}

/// The space around a panel.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Margin {
    pub start: f32,
    pub top: f32,
    pub end: f32,
    pub bottom: f32,
}
