//! Decides where things go in a window of a given size. No shell has a breakpoint of its own.

use super::ScreenFlags;
use crate::boundary::{BlockKind, Margin, Page, Pane, PaneBody, Panel, Reveal, TabStyle};

/// The usual space around a panel.
pub const GAP: f32 = 12.0;
/// As wide as a column of text reads well.
pub const READING_WIDTH: f32 = 680.0;
/// The most that a column of text takes beside a figure.
const SIDE_WIDTH: f32 = 480.0;
const ASIDE_WIDTH: f32 = 400.0;

// About what a shell's chrome takes. Being a little out costs some margin, and hides nothing.
const RAIL_WIDTH: f32 = 88.0;
const TAB_BAR_HEIGHT: f32 = 64.0;
const STATUS_BAR_HEIGHT: f32 = 24.0;
const TITLE_HEIGHT: f32 = 56.0;
const CONTROL_HEIGHT: f32 = 68.0;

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
        Self(Size {
            width: within(width, 100.0, 10_000.0),
            height: within(height, 100.0, 10_000.0),
        })
    }

    pub fn size(self) -> Size {
        self.0
    }

    /// A phone on its side.
    pub fn is_sideways(self) -> bool {
        let Size { width, height } = self.0;
        width >= 520.0 && width > height && height < 560.0
    }

    pub fn is_tablet(self) -> bool {
        self.0.width.min(self.0.height) >= 700.0
    }

    pub fn tab_style(self, flags: ScreenFlags) -> TabStyle {
        let Size { width, height } = self.0;
        match () {
            () if flags.locked || (flags.immersive && self.is_sideways()) => TabStyle::Hidden,
            () if width >= 600.0 || (width >= 520.0 && width > height) => TabStyle::Rail,
            () if height < 480.0 => TabStyle::Icons,
            () => TabStyle::Bar,
        }
    }

    /// What is left under the title for two columns, where a page has them.
    pub fn columns_height(self) -> Option<f32> {
        let room = self.room(ScreenFlags::default());
        is_wide(room).then_some(room.height - TITLE_HEIGHT)
    }

    /// About how wide a panel is, in a page that takes two columns where it can.
    pub fn column_width(self) -> f32 {
        let room = self.room(ScreenFlags::default());
        (if is_wide(room) { room.width / 2.0 } else { room.width.min(READING_WIDTH) }) - 2.0 * GAP
    }

    /// What is left for a page.
    pub fn room(self, flags: ScreenFlags) -> Size {
        let (across, down) = match self.tab_style(flags) {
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
    /// The page shows its title itself, or has no need to.
    pub untitled: bool,
    pub layout: Layout,
    pub panels: Vec<Panel>,
    pub reveal: Option<Reveal>,
}

#[derive(Default)]
pub enum Layout {
    /// One scrolling column, no wider than reads well.
    #[default]
    Column,
    /// As `Column`, but where there is room the first panel's figure fills a pane beside the rest.
    Beside,
    /// As `Beside`, and otherwise the first panel stays in view above the rest.
    Split,
    /// As `Column`, but where there is room this many panels stand beside the rest.
    Columns(usize),
    /// As `Column`, but where there is room this many panels stand in a narrow pane after the rest.
    Aside(usize),
    /// A figure fills the screen, over the panels.
    Stage { figure: String, description: String },
    /// The screen has arranged itself, to fill the screen.
    Panes(Vec<Pane>),
}

impl Outline {
    pub fn arrange(self, room: Size) -> Page {
        let Self { title, untitled, layout, mut panels, reveal } = self;
        let full_screen = matches!(layout, Layout::Stage { .. } | Layout::Panes(_));
        panels.retain(|panel| !panel.blocks.is_empty());
        keep_figures_within(room.height - TITLE_HEIGHT - 2.0 * GAP, &mut panels);
        let column = Margin { bottom: GAP, ..centred(READING_WIDTH, room.width) };
        let panes = match layout {
            Layout::Beside | Layout::Split if is_wide(room) && panels.len() > 1 => {
                beside(panels, room)
            }
            Layout::Split if panels.len() > 1 => vec![pinned(panels, column)],
            Layout::Columns(first) if is_wide(room) && first < panels.len() => {
                side_by_side(panels, first, if untitled { GAP } else { 0.0 })
            }
            Layout::Aside(first) if is_wide(room) && first < panels.len() => {
                aside(panels, first, room)
            }
            Layout::Column
            | Layout::Columns(_)
            | Layout::Aside(_)
            | Layout::Beside
            | Layout::Split => {
                vec![scrolling(None, spaced(panels, column))]
            }
            Layout::Stage { figure, description } => vec![Pane {
                foot: spaced(panels, column),
                ..pane(PaneBody::Stage { figure, description, inset: GAP })
            }],
            Layout::Panes(panes) => panes,
        };
        Page { title, title_bar: !untitled && !full_screen, full_screen, panes, reveal }
    }
}

/// Makes a shell's number safe to lay out with.
pub fn within(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { least } else { value.clamp(least, most) }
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

fn is_wide(room: Size) -> bool {
    room.width >= 540.0 && room.width > room.height
}

fn pinned(all: Vec<Panel>, column: Margin) -> Pane {
    // The keyboard changes the height on offer, which must not move a field that is in use.
    let has_field = all[0].blocks.iter().any(|it| matches!(it.kind, BlockKind::Field { .. }));
    let mut panels = spaced(all, column);
    scrolling((!has_field).then(|| panels.remove(0)), panels)
}

fn beside(mut all: Vec<Panel>, room: Size) -> Vec<Pane> {
    let controls = (all[0].blocks.len() - 1) as f32 * CONTROL_HEIGHT;
    let height = room.height - TITLE_HEIGHT - 3.0 * GAP - controls;
    for block in &mut all[0].blocks {
        if let BlockKind::Figure { min_height, max_height, .. } = &mut block.kind {
            *min_height = min_height.max(height);
            *max_height = max_height.max(height);
        }
    }
    let mut panes = side_by_side(all, 1, 0.0);
    // On a projector, the figure takes what the words do not need.
    panes[1].width = (room.width > 2.0 * SIDE_WIDTH).then_some(SIDE_WIDTH);
    panes
}

fn aside(mut all: Vec<Panel>, first: usize, room: Size) -> Vec<Pane> {
    all.rotate_left(first);
    let rest = all.len() - first;
    let mut panes = side_by_side(all, rest, 0.0);
    panes[1].width = Some(ASIDE_WIDTH.min(room.width / 2.0));
    panes
}

/// `top` is the space over the second pane.
fn side_by_side(mut all: Vec<Panel>, first: usize, top: f32) -> Vec<Pane> {
    let margin = Margin { start: GAP, top: 0.0, end: GAP, bottom: GAP };
    let mut rest = spaced(all.split_off(first), margin);
    rest[0].margin.top = top;
    vec![scrolling(None, spaced(all, Margin { end: 0.0, ..margin })), scrolling(None, rest)]
}

/// A figure should be seen whole without scrolling.
fn keep_figures_within(height: f32, panels: &mut [Panel]) {
    for block in panels.iter_mut().flat_map(|panel| &mut panel.blocks) {
        if let BlockKind::Figure { min_height, max_height, .. } = &mut block.kind {
            *max_height = max_height.min(height).max(*min_height);
        }
    }
}
