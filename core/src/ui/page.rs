//! Builds a page, block by block.

use std::mem;
use std::ops::{Deref, RangeInclusive};

use serde::Serialize;

use super::layout::{pane, spaced};
use super::{FieldText, Layout, Links, Outline, Shared};
use crate::boundary::{
    Block, BlockKind, Command, CommandStyle, Emphasis, FieldKeyboard, ListRow, Margin, Pane,
    PaneBody, Panel, Reveal, Stat, TableHead, TableLine, Tone,
};

/// Also gives `text`, `shared`, `button` and `link`, as [`Links`] does.
pub struct Ui<'a, A> {
    links: Links<'a, A>,
    page: Outline,
}

impl<'a, A> Deref for Ui<'a, A> {
    type Target = Links<'a, A>;

    fn deref(&self) -> &Self::Target {
        &self.links
    }
}

impl<'a, A: Serialize> Ui<'a, A> {
    pub fn new(route: u32, shared: &'a Shared) -> Self {
        Self { links: Links::new(route, shared), page: Outline::default() }
    }

    pub fn finish(self) -> Outline {
        self.page
    }

    /// Takes the panels so far, for a screen that arranges itself.
    pub fn take_panels(&mut self, margin: Margin) -> Vec<Panel> {
        spaced(mem::take(&mut self.page.panels), margin)
    }

    pub fn title(&mut self, title: String) {
        self.page.title = title;
    }

    /// A title that is only spoken.
    pub fn spoken_title(&mut self, title: String) {
        (self.page.title, self.page.untitled) = (title, true);
    }

    /// A pane that one figure fills to its edges.
    pub fn stage(&self, name: &str, description: String) -> Pane {
        pane(PaneBody::Stage { figure: self.address(name), description, inset: 0.0 })
    }

    pub fn layout(&mut self, layout: Layout) {
        self.page.layout = layout;
    }

    /// Scrolls a panel into view, whenever `revision` changes.
    pub fn reveal(&mut self, panel: &str, revision: u32) {
        self.page.reveal = Some(Reveal { panel: panel.to_owned(), revision });
    }

    /// Starts a card, which takes the blocks that follow. `id` is unique in the page.
    pub fn card(&mut self, id: &str) {
        self.panel(id, true);
    }

    /// As [`Self::card`], but straight on the paper.
    pub fn plain(&mut self, id: &str) {
        self.panel(id, false);
    }

    pub fn heading(&mut self, text: String) {
        self.block(BlockKind::Heading { text });
    }

    pub fn paragraph(&mut self, text: String) {
        self.block(BlockKind::Paragraph { text, emphasis: Emphasis::Body });
    }

    pub fn muted(&mut self, text: String) {
        self.block(BlockKind::Paragraph { text, emphasis: Emphasis::Muted });
    }

    pub fn display(&mut self, text: String) {
        self.block(BlockKind::Paragraph { text, emphasis: Emphasis::Display });
    }

    pub fn notice(&mut self, tone: Tone, text: String) {
        self.block(BlockKind::Notice { text, tone });
    }

    pub fn progress(&mut self, label: String, fraction: f64) {
        self.block(BlockKind::Progress { label, fraction });
    }

    pub fn stats(&mut self, tiles: Vec<Stat>) {
        self.block(BlockKind::Stats { tiles });
    }

    pub fn table(&mut self, columns: Vec<TableHead>, lines: Vec<TableLine>) {
        self.block(BlockKind::Table { columns, lines });
    }

    pub fn rows(&mut self, rows: Vec<ListRow>) {
        self.block(BlockKind::Rows { rows });
    }

    pub fn buttons(&mut self, buttons: Vec<Command>) {
        self.block(BlockKind::Buttons { buttons });
    }

    /// A main button between two icons. In a large font it is an icon too, to keep them in a row.
    pub fn transport(&mut self, before: Command, main: Command, after: Command) {
        let style =
            if self.has_large_font() { CommandStyle::IconOnly } else { CommandStyle::Primary };
        self.buttons(vec![before, main.style(style), after]);
    }

    /// A figure inside its card's padding. The screen paints it when asked for `name`.
    pub fn figure(
        &mut self,
        name: &str,
        description: String,
        aspect: f32,
        heights: RangeInclusive<f32>,
    ) {
        self.any_figure(name, description, aspect, heights, false);
    }

    /// A figure that reaches its card's edges, as a board does.
    pub fn bleeding_figure(
        &mut self,
        name: &str,
        description: String,
        aspect: f32,
        heights: RangeInclusive<f32>,
    ) {
        self.any_figure(name, description, aspect, heights, true);
    }

    /// A figure of a set height, which says for itself what a screen reader finds in it.
    pub fn drawing(&mut self, name: &str, height: f32) {
        self.any_figure(name, String::new(), 1.0, height..=height, true);
    }

    pub fn toggle(&mut self, label: String, detail: String, on: bool, action: impl Into<A>) {
        self.block(BlockKind::Toggle { label, detail, on, action: self.token(action) });
    }

    /// Read the answer with [`crate::boundary::Input::pick`] on the same `options`.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        label: String,
        options: &[T],
        selected: T,
        name: impl Fn(T) -> String,
        action: impl Into<A>,
    ) {
        let selected = options.iter().position(|option| *option == selected).unwrap_or(0) as u32;
        let options = options.iter().copied().map(name).collect();
        self.block(BlockKind::Choice { label, options, selected, action: self.token(action) });
    }

    pub fn slider(
        &mut self,
        label: String,
        value: String,
        fraction: f64,
        stops: u32,
        action: impl Into<A>,
    ) {
        self.block(BlockKind::Slider { label, value, fraction, stops, action: self.token(action) });
    }

    pub fn stepper(&mut self, value: String, less: Command, more: Command) {
        self.block(BlockKind::Stepper { value, less, more });
    }

    /// `note` is the help under the field, or what is wrong with its text.
    pub fn field(
        &mut self,
        label: String,
        field: &FieldText,
        keyboard: FieldKeyboard,
        note: Result<String, String>,
        action: A,
        submit: Option<A>,
    ) {
        self.block(BlockKind::Field {
            label,
            text: field.as_str().to_owned(),
            revision: field.revision(),
            help: note.clone().unwrap_or_default(),
            error: note.err(),
            keyboard,
            action: self.token(action),
            submit: submit.map(|submit| self.token(submit)),
        });
    }

    /// Adds any block to the current panel.
    pub fn block(&mut self, kind: BlockKind) {
        if self.page.panels.is_empty() {
            self.card("top");
        }
        let Some(panel) = self.page.panels.last_mut() else { return };
        // What holds state in a shell keeps its id even when blocks come and go above it.
        let id = match &kind {
            BlockKind::Figure { figure: token, .. }
            | BlockKind::Toggle { action: token, .. }
            | BlockKind::Choice { action: token, .. }
            | BlockKind::Slider { action: token, .. }
            | BlockKind::Field { action: token, .. } => token.clone(),
            _ => format!("{}/{}", panel.id, panel.blocks.len()),
        };
        panel.blocks.push(Block { id, kind });
    }

    fn panel(&mut self, id: &str, card: bool) {
        let (id, margin) = (id.to_owned(), Margin::default());
        self.page.panels.push(Panel { id, card, margin, blocks: Vec::new() });
    }

    fn any_figure(
        &mut self,
        name: &str,
        description: String,
        aspect: f32,
        heights: RangeInclusive<f32>,
        bleed: bool,
    ) {
        let (min_height, max_height) = heights.into_inner();
        self.block(BlockKind::Figure {
            figure: self.address(name),
            description,
            aspect,
            min_height,
            max_height,
            bleed,
        });
    }
}
