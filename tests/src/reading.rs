//! What is on the screen.

use hanoi_core::boundary::{
    Banner, BlockKind, Command, Effect, Hotspot, ListRow, Page, PaneBody, Panel, Stat,
};

use crate::Device;

/// Every panel of a page, in reading order.
pub fn panels(page: Page) -> Vec<Panel> {
    let mut all = Vec::new();
    for pane in page.panes {
        all.extend(pane.head);
        match pane.body {
            PaneBody::Scrolling { lead, panels } => all.extend(lead.into_iter().chain(panels)),
            PaneBody::Stage { .. } => {}
        }
        all.extend(pane.foot);
    }
    all
}

pub fn blocks(page: Page) -> Vec<BlockKind> {
    panels(page).into_iter().flat_map(|panel| panel.blocks).map(|block| block.kind).collect()
}

/// The token and the description of each figure that fills a pane.
pub fn stages(page: Page) -> Vec<(String, String)> {
    let stage = |body| match body {
        PaneBody::Stage { figure, description, .. } => Some((figure, description)),
        PaneBody::Scrolling { .. } => None,
    };
    page.panes.into_iter().filter_map(|pane| stage(pane.body)).collect()
}

pub fn buttons(block: BlockKind) -> Vec<Command> {
    match block {
        BlockKind::Buttons { buttons } => buttons,
        BlockKind::Stepper { less, more, .. } => vec![less, more],
        BlockKind::Toolbar { lead, less, more, buttons, menu, .. } => {
            [lead, less, more].into_iter().flatten().chain(buttons).chain(menu).collect()
        }
        BlockKind::Message { banner } => banner.buttons.into_iter().chain(banner.dismiss).collect(),
        _ => Vec::new(),
    }
}

pub fn stats(block: BlockKind) -> Vec<Stat> {
    match block {
        BlockKind::Stats { tiles: stats } | BlockKind::Counters { stats, .. } => stats,
        _ => Vec::new(),
    }
}

impl Device {
    pub fn blocks(&self) -> Vec<BlockKind> {
        blocks(self.page())
    }

    /// Every button in reach, the game's menu included. A modal question hides the rest.
    pub fn buttons(&self) -> Vec<Command> {
        let view = self.view.clone();
        if let Some(prompt) = view.prompt {
            return prompt.choices.into_iter().chain([prompt.cancel]).collect();
        }
        let dismiss = view.alert.and_then(|alert| alert.dismiss);
        dismiss.into_iter().chain(self.blocks().into_iter().flat_map(buttons)).collect()
    }

    /// The buttons that are drawn in figures.
    pub fn hotspots(&self) -> Vec<Hotspot> {
        let maps = self.figure_maps().into_iter().filter(|_| self.view.prompt.is_none());
        maps.flat_map(|map| map.hotspots).collect()
    }

    pub fn rows(&self) -> Vec<ListRow> {
        let rows = |block| if let BlockKind::Rows { rows } = block { rows } else { Vec::new() };
        self.blocks().into_iter().flat_map(rows).collect()
    }

    /// The value of the stat with this label.
    pub fn stat(&self, label: &str) -> Option<String> {
        let mut stats = self.blocks().into_iter().flat_map(stats);
        stats.find(|stat| stat.label == label).map(|stat| stat.value)
    }

    /// All the words in view, a line each. Of a drawing, they are what a screen reader says.
    pub fn words(&self) -> String {
        let view = &self.view;
        let mut lines: Vec<String> = view.alert.iter().flat_map(banner_words).collect();
        lines.extend(
            view.prompt.iter().flat_map(|prompt| [prompt.title.clone(), prompt.text.clone()]),
        );
        lines.push(self.page().title);
        lines.extend(stages(self.page()).into_iter().map(|(_, description)| description));
        lines.extend(self.blocks().into_iter().flat_map(block_words));
        lines.extend(self.buttons().into_iter().map(|button| button.label));
        for map in self.figure_maps().into_iter().filter(|map| map.grabs.is_empty()) {
            lines.extend(map.nodes.into_iter().map(|node| node.label));
        }
        lines.extend(self.hotspots().into_iter().map(|hotspot| hotspot.label));
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "{words:?} is not on the screen:\n{}", self.words());
    }

    #[track_caller]
    pub fn assert_hides(&self, words: &str) {
        assert!(!self.shows(words), "{words:?} is on the screen:\n{}", self.words());
    }

    /// Takes the effects so far, and gives what a screen reader would have said.
    pub fn take_spoken(&mut self) -> Vec<String> {
        self.effects
            .drain(..)
            .filter_map(
                |effect| if let Effect::Announce { text } = effect { Some(text) } else { None },
            )
            .collect()
    }
}

fn banner_words(banner: &Banner) -> [String; 2] {
    [banner.headline.clone(), banner.text.clone()]
}

fn stat_words(stat: &Stat) -> String {
    format!("{} {}", stat.value, stat.label)
}

pub fn block_words(block: BlockKind) -> Vec<String> {
    match block {
        BlockKind::Heading { text }
        | BlockKind::Paragraph { text, .. }
        | BlockKind::Notice { text, .. } => vec![text],
        BlockKind::Stats { .. } | BlockKind::Counters { .. } => {
            stats(block).iter().map(stat_words).collect()
        }
        BlockKind::Figure { description, .. } => vec![description],
        BlockKind::Table { columns, lines } => {
            let titles: Vec<String> = columns.into_iter().map(|column| column.title).collect();
            [titles]
                .into_iter()
                .chain(lines.into_iter().map(|line| line.cells))
                .map(|cells| cells.join(" | "))
                .collect()
        }
        BlockKind::Code { lines, .. } => lines
            .into_iter()
            .map(|line| line.spans.into_iter().map(|span| span.text).collect())
            .collect(),
        BlockKind::Rows { rows } => {
            rows.into_iter().flat_map(|row| [row.lead, row.title, row.detail, row.trail]).collect()
        }
        BlockKind::Buttons { .. } => Vec::new(),
        BlockKind::Toolbar { title, detail, status, .. } => vec![title, detail, status],
        BlockKind::Message { banner } => banner_words(&banner).into(),
        BlockKind::Toggle { label, detail, .. } => vec![label, detail],
        BlockKind::Choice { label, options, .. } => [label].into_iter().chain(options).collect(),
        BlockKind::Slider { label, value, .. } => vec![label, value],
        BlockKind::Stepper { value, .. } => vec![value],
        BlockKind::Field { label, text, help, error, .. } => {
            vec![label, text, help, error.unwrap_or_default()]
        }
        BlockKind::Progress { label, .. } => vec![label],
    }
}
