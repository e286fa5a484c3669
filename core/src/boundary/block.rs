//! What pages are made of. Each shell turns each kind of block into a native control.

use super::Banner;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Block {
    /// Unique in its page, and stable while the page changes.
    pub id: String,
    pub kind: BlockKind,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum BlockKind {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
        emphasis: Emphasis,
    },
    /// Tiles that wrap into as many rows as they need. A value is never cut: it shrinks to fit.
    Stats {
        tiles: Vec<Stat>,
    },
    /// As tall as its width over `aspect`, kept between the two heights. With `bleed` it
    /// reaches the edges of its card.
    Figure {
        figure: String,
        description: String,
        aspect: f32,
        min_height: f32,
        max_height: f32,
        bleed: bool,
    },
    /// Scrolls sideways if it cannot fit.
    Table {
        columns: Vec<TableHead>,
        lines: Vec<TableLine>,
    },
    /// Numbered monospaced lines on the palette's `code`. The lit one is `on_gold` on `gold`.
    Code {
        lines: Vec<CodeLine>,
        lit: Option<u32>,
        /// About 17 points, for a projector, and not 13.
        large: bool,
    },
    Rows {
        rows: Vec<ListRow>,
    },
    /// They share the width, and wrap when they cannot.
    Buttons {
        buttons: Vec<Command>,
    },
    /// Sends `Flag`.
    Toggle {
        label: String,
        detail: String,
        on: bool,
        action: String,
    },
    /// Sends `Index`. Segments where they fit, otherwise a list of options.
    Choice {
        label: String,
        options: Vec<String>,
        selected: u32,
        action: String,
    },
    /// Sends `Fraction` as it moves. `stops` counts the places it can rest, ends included; 0 is continuous.
    Slider {
        label: String,
        value: String,
        fraction: f64,
        stops: u32,
        action: String,
    },
    /// A value between a minus and a plus.
    Stepper {
        value: String,
        less: Command,
        more: Command,
    },
    /// Sends `Typed` on each edit. The shell owns the text, and takes `text` only when the field
    /// appears or `revision` changes. `submit` is pressed by the keyboard's action key.
    Field {
        label: String,
        text: String,
        revision: u32,
        help: String,
        error: Option<String>,
        keyboard: FieldKeyboard,
        action: String,
        submit: Option<String>,
    },
    Notice {
        text: String,
        tone: Tone,
    },
    Progress {
        label: String,
        fraction: f64,
    },
    /// One row: `lead`; `title` over `detail`, between `less` and `more` if it has them; `status`;
    /// then icons and a menu at the end. A primary button keeps its label. Empty texts take no room.
    Toolbar {
        lead: Option<Command>,
        title: String,
        detail: String,
        less: Option<Command>,
        more: Option<Command>,
        status: String,
        buttons: Vec<Command>,
        menu_label: String,
        menu: Vec<Command>,
    },
    /// One row of bare figures, each over its label, or before it if `inline`.
    Counters {
        stats: Vec<Stat>,
        inline: bool,
    },
    /// A card of its own.
    Message {
        banner: Banner,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Emphasis {
    Body,
    Muted,
    /// Serif, bold and centred: a formula or a result.
    Display,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Tone {
    /// On the palette's `tile`.
    Info,
    /// On `gold`.
    Success,
    /// On `selected`.
    Problem,
}

/// None of them corrects, suggests or learns what is typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum FieldKeyboard {
    /// One line, in capitals: a position or a code.
    Capitals,
    Digits,
    /// Several monospaced lines, scrolling past about eight.
    Lines,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Stat {
    pub value: String,
    pub label: String,
    /// Takes a whole row, on the palette's `primary`.
    pub prominent: bool,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TableHead {
    pub title: String,
    pub style: ColumnStyle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ColumnStyle {
    Words,
    /// Aligned to the end, and never wrapped.
    Numbers,
    Mono,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TableLine {
    pub cells: Vec<String>,
    pub lit: bool,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CodeLine {
    pub spans: Vec<CodeSpan>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CodeSpan {
    pub text: String,
    pub color: u32,
}

/// In order: `lead`, icon or disk, `title` over `detail`, stars, `trail`. Empty texts take no room.
#[derive(Debug, Clone, PartialEq, Default)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ListRow {
    pub lead: String,
    pub icon: Option<Glyph>,
    /// Its icon is in the palette's `hint`, not its `primary`.
    pub success: bool,
    pub disk: Option<DiskChip>,
    pub title: String,
    pub detail: String,
    pub stars: Option<Stars>,
    pub trail: String,
    /// On the palette's `gold`.
    pub lit: bool,
    /// Shows a chevron: the row leads to another page.
    pub leads_on: bool,
    pub action: Option<String>,
}

/// A small numbered disk.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DiskChip {
    pub number: String,
    pub color: u32,
    /// The colour of its number.
    pub ink: u32,
    /// From 0 for the smallest disk to 1 for the largest.
    pub size: f32,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Stars {
    pub earned: u8,
    pub out_of: u8,
    pub spoken: String,
}

/// A button. It sends `Press`.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Command {
    pub label: String,
    pub icon: Option<Glyph>,
    pub style: CommandStyle,
    pub enabled: bool,
    pub action: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum CommandStyle {
    /// Filled with the palette's `primary`.
    Primary,
    /// Filled with `tile`.
    Tonal,
    /// The palette's `hint` on `hint_tile`.
    Help,
    Outlined,
    /// Outlined, and marked as destructive where the platform has a way.
    Destructive,
    /// Only the icon, on `tile`; the label is spoken.
    IconOnly,
}

/// iOS has its own symbols for these; the other shells draw their [`GlyphPaths`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Glyph {
    Tower,
    Map,
    Route,
    Calculator,
    Lesson,
    More,
    Menu,
    Plus,
    Minus,
    Restart,
    Undo,
    Redo,
    Hint,
    StepForward,
    StepBack,
    FastForward,
    Play,
    Pause,
    Previous,
    Next,
    Close,
    Check,
    Warning,
    Info,
    Shuffle,
    Share,
    Print,
    Project,
    Save,
    Open,
    Copy,
    Edit,
    Delete,
    Picture,
    Settings,
    Star,
    Calendar,
    Chart,
    Clipboard,
    Keyboard,
    Lock,
    People,
    Back,
}

/// SVG path data on a grid of 24. Both parts have a round stroke of 1.9, and one is filled too.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct GlyphPaths {
    pub stroked: String,
    pub filled: String,
}
