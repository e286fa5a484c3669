//! Figures: the board, charts and every other picture.

use serde::{Deserialize, Serialize};

/// One frame of a figure. Paint `still`, then `moving`, clipped to the figure. It crosses to a shell
/// as the difference from the one before.
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    /// Names the still layer. Pass it with the next request; 0 means that the shell holds none.
    pub still_key: u64,
    /// Absent when the shell already holds it.
    pub still: Option<Vec<Mark>>,
    pub moving: Vec<Mark>,
    /// Whether to ask again at the next display frame.
    pub animating: bool,
    /// Whether to send `Event::Painted` for it.
    pub awaited: bool,
}

/// An outline, filled and then stroked. Its opacity is in its colours.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Mark {
    pub outline: Outline,
    pub fill: Option<Ink>,
    pub stroke: Option<Pen>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Outline {
    RoundRect {
        area: Area,
        radius: f32,
    },
    Oval {
        area: Area,
    },
    Trace {
        steps: Vec<TraceStep>,
    },
    /// One line of text in the fill's colour, centred vertically and shrunk to fit its area.
    /// `size` already includes any font scale.
    Caption {
        area: Area,
        text: String,
        size: f32,
        face: Face,
        anchor: TextAnchor,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TraceStep {
    MoveTo {
        x: f32,
        y: f32,
    },
    LineTo {
        x: f32,
        y: f32,
    },
    /// A cubic Bézier curve.
    CurveTo {
        x1: f32,
        y1: f32,
        x2: f32,
        y2: f32,
        x: f32,
        y: f32,
    },
    Close,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Ink {
    Solid {
        color: u32,
    },
    /// Two or more colours, evenly spaced from the first point to the second.
    Linear {
        x1: f32,
        y1: f32,
        x2: f32,
        y2: f32,
        colors: Vec<u32>,
    },
}

/// A stroke with round caps and joins.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Pen {
    pub color: u32,
    pub width: f32,
    /// The length of each dash and of each gap; 0 for a solid line.
    pub dash: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Face {
    Sans,
    SansBold,
    SerifBold,
    MonoBold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TextAnchor {
    Start,
    Middle,
    End,
}

/// Where a figure can be touched, and what a screen reader finds in it.
#[derive(Debug, Clone, PartialEq, Default)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct FigureMap {
    /// A touch that starts in one of these is the figure's; any other scrolls the page.
    pub grabs: Vec<Area>,
    /// Where system edge gestures should yield to a drag, the most important first.
    pub gesture_exclusions: Vec<Area>,
    pub nodes: Vec<SpokenNode>,
    pub hotspots: Vec<Hotspot>,
}

/// A drawn button. The shell lays a clear native one over it, for fingers, keys and screen readers.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Hotspot {
    pub area: Area,
    pub label: String,
    /// Sends `Press`.
    pub action: String,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SpokenNode {
    pub area: Area,
    pub label: String,
    /// The first is what a double tap does; the rest are custom actions.
    pub actions: Vec<SpokenAction>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SpokenAction {
    pub label: String,
    pub action: String,
}
