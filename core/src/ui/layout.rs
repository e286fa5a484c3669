//! Decides where things go in a window of a given size. No shell has a breakpoint of its own.

use crate::boundary::{BlockKind, Margin, Page, Pane, PaneBody, Panel, Reveal, TabStyle};

/// The usual space around a panel.
pub const GAP: f32 = 12.0;
/// As wide as a column of text reads well.
pub const READING_WIDTH: f32 = 680.0;

// About what a shell's chrome takes. Being a little out costs some margin, and hides nothing.
const RAIL_WIDTH: f32 = 88.0;
const TAB_BAR_HEIGHT: f32 = 64.0;
const STATUS_BAR_HEIGHT: f32 = 24.0;
const TITLE_HEIGHT: f32 = 56.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window(Size);

impl Default for Window {
    fn default() -> Self {
        Self::new(390.0, 844.0)
    }
}

impl Window {
    pub fn new(width: f32, height: f32) -> Self {
        let sane =
            |length: f32| if length.is_nan() { 100.0 } else { length.clamp(100.0, 10_000.0) };
        Self(Size { width: sane(width), height: sane(height) })
    }

    pub fn tab_style(self, locked: bool) -> TabStyle {
        let Size { width, height } = self.0;
        match () {
            () if locked => TabStyle::Hidden,
            () if width >= 600.0 || (width >= 520.0 && width > height) => TabStyle::Rail,
            () if height < 480.0 => TabStyle::Icons,
            () => TabStyle::Bar,
        }
    }

    /// What is left for a page.
    pub fn room(self, locked: bool) -> Size {
        let (across, down) = match self.tab_style(locked) {
            TabStyle::Bar | TabStyle::Icons => (0.0, TAB_BAR_HEIGHT),
            TabStyle::Rail => (RAIL_WIDTH, 0.0),
            TabStyle::Hidden => (0.0, 0.0),
        };
        Size { width: self.0.width - across, height: self.0.height - down - STATUS_BAR_HEIGHT }
    }
}

/// A page before it is arranged.
#[derive(Default)]
pub struct Outline {
    pub title: String,
    pub layout: Layout,
    pub panels: Vec<Panel>,
    pub reveal: Option<Reveal>,
}

#[derive(Default)]
pub enum Layout {
    /// One scrolling column, no wider than reads well.
    #[default]
    Column,
    /// As `Column`, but the first panel stays in view: beside the rest where there is room.
    Split,
    /// A figure fills the screen, over the panels.
    Stage { figure: String, description: String },
    /// The screen has arranged itself, to fill the screen.
    Panes(Vec<Pane>),
}

impl Outline {
    pub fn arrange(self, room: Size) -> Page {
        let Self { title, layout, mut panels, reveal } = self;
        let full_screen = matches!(layout, Layout::Stage { .. } | Layout::Panes(_));
        panels.retain(|panel| !panel.blocks.is_empty());
        keep_figures_within(room.height - TITLE_HEIGHT - 2.0 * GAP, &mut panels);
        let column = Margin { bottom: GAP, ..centred(READING_WIDTH, room.width) };
        let panes = match layout {
            Layout::Split if panels.len() > 1 => split(panels, column, room),
            Layout::Column | Layout::Split => vec![scrolling(None, spaced(panels, column))],
            Layout::Stage { figure, description } => vec![Pane {
                foot: spaced(panels, column),
                ..pane(PaneBody::Stage { figure, description, inset: GAP, floating: Vec::new() })
            }],
            Layout::Panes(panes) => panes,
        };
        Page { title, full_screen, panes, reveal }
    }
}

pub fn pane(body: PaneBody) -> Pane {
    Pane { width: None, head: Vec::new(), body, foot: Vec::new() }
}

pub fn scrolling(lead: Option<Panel>, panels: Vec<Panel>) -> Pane {
    pane(PaneBody::Scrolling { lead, panels })
}

/// The margin that keeps a panel to the middle `most` of `width`, and a gap inside that.
pub fn centred(most: f32, width: f32) -> Margin {
    let side = ((width - most) / 2.0).max(0.0) + GAP;
    Margin { start: side, end: side, ..Margin::default() }
}

pub fn spaced(panels: Vec<Panel>, margin: Margin) -> Vec<Panel> {
    panels.into_iter().map(|panel| Panel { margin, ..panel }).collect()
}

fn split(mut all: Vec<Panel>, column: Margin, room: Size) -> Vec<Pane> {
    if room.width < 540.0 || room.width <= room.height {
        // The keyboard changes the height on offer, which must not move a field that is in use.
        let has_field = all[0].blocks.iter().any(|it| matches!(it.kind, BlockKind::Field { .. }));
        let mut panels = spaced(all, column);
        return vec![scrolling((!has_field).then(|| panels.remove(0)), panels)];
    }
    let rest = all.split_off(1);
    let margin = Margin { start: GAP, top: 0.0, end: GAP, bottom: GAP };
    vec![
        scrolling(None, spaced(all, Margin { end: 0.0, ..margin })),
        scrolling(None, spaced(rest, margin)),
    ]
}

/// A figure should be seen whole without scrolling.
fn keep_figures_within(height: f32, panels: &mut [Panel]) {
    for block in panels.iter_mut().flat_map(|panel| &mut panel.blocks) {
        if let BlockKind::Figure { min_height, max_height, .. } = &mut block.kind {
            *max_height = max_height.min(height).max(*min_height);
        }
    }
}
