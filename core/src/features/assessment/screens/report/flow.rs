//! The report's pages, filled from the top down. Each has the same head and foot.

use crate::boundary::{Area, Palette};
use crate::scene::draw::{line, rect};
use crate::scene::lettering::{Lettering, bold, sans, serif};
use crate::scene::paper::{Paper, Sheet, width, wrap};
use crate::scene::theme::palette;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::letterhead;

const HEAD: f32 = 52.0;
const FOOT: f32 = 14.0;
const ROW: f32 = 12.5;
const SIZE: f32 = 8.5;
/// A longer cell is shrunk, so that it does not squeeze the others.
const WIDEST_CELL: f32 = 80.0;

pub struct Flow {
    pub sheet: Sheet,
    pub palette: Palette,
    pub text: Text,
    /// The top of what is still free.
    y: f32,
    full: Vec<Sheet>,
    paper: Paper,
}

/// Text in columns, under a row of titles.
pub struct Grid {
    /// Each title, and whether its column holds words, which start at the left.
    pub titles: Vec<(String, bool)>,
    /// Each row, and whether it stands out.
    pub rows: Vec<(Vec<String>, bool)>,
}

impl Flow {
    pub fn new(paper: Paper, text: Text) -> Self {
        let sheet = Sheet::new(paper);
        Self {
            y: sheet.area.y + HEAD,
            sheet,
            palette: palette(false, false),
            text,
            full: Vec::new(),
            paper,
        }
    }

    /// Turns the page unless this much is free.
    pub fn keep_together(&mut self, height: f32) -> bool {
        let turns = self.y + height > self.sheet.area.bottom() - FOOT;
        if turns {
            self.full.push(std::mem::replace(&mut self.sheet, Sheet::new(self.paper)));
            self.y = self.sheet.area.y + HEAD;
        }
        turns
    }

    /// The next strip across the page.
    pub fn take(&mut self, height: f32) -> Area {
        self.keep_together(height);
        self.y += height;
        Area { y: self.y - height, height, ..self.sheet.area }
    }

    /// A strip at the foot of the page.
    pub fn take_last(&mut self, height: f32) -> Area {
        self.keep_together(height);
        self.y = self.sheet.area.bottom() - FOOT;
        Area { y: self.y - height, height, ..self.sheet.area }
    }

    pub fn heading(&mut self, area: Area, words: String) {
        self.sheet.write(area, area.y + 17.0, words, serif(10.5, self.palette.ink));
    }

    /// Its last line stays with the `following` height.
    pub fn paragraph(&mut self, words: &str, style: Lettering, following: f32) {
        let lines = wrap(words, self.sheet.area.width, style);
        for (left, words) in (0..lines.len()).rev().zip(lines) {
            self.keep_together(if left == 0 { style.size * 1.35 + following } else { 0.0 });
            let strip = self.take(style.size * 1.35);
            self.sheet.write(strip, strip.center().1, words, style);
        }
    }

    /// Across the page, with its titles again on each page that it runs to.
    pub fn table(&mut self, grid: &Grid) {
        let columns = grid.columns(self.sheet.area);
        for (place, row) in grid.rows.iter().enumerate() {
            if self.keep_together(ROW + if place == 0 { grid.head_height(&columns) } else { 0.0 })
                || place == 0
            {
                let strip = self.take(grid.head_height(&columns));
                self.titles(grid, &columns, strip);
            }
            let strip = self.take(ROW);
            self.row(grid, &columns, row, place, strip);
        }
    }

    /// In an area of [`Grid::height`].
    pub fn table_in(&mut self, grid: &Grid, area: Area) {
        let columns = grid.columns(area);
        let head = Area { height: grid.head_height(&columns), ..area };
        self.titles(grid, &columns, head);
        for (place, row) in grid.rows.iter().enumerate() {
            self.row(
                grid,
                &columns,
                row,
                place,
                Area::new(area.x, head.bottom() + ROW * place as f32, area.width, ROW),
            );
        }
    }

    pub fn finish(mut self, participant: &str) -> Vec<Sheet> {
        self.full.push(self.sheet);
        let (text, palette, pages) = (self.text, self.palette, self.full.len());
        for (sheet, page) in self.full.iter_mut().zip(1_usize..) {
            let area = sheet.area;
            let title = Area::new(area.x + 38.0, 0.0, area.width * 0.6, 0.0);
            let code = Area::new(title.right(), 0.0, area.right() - title.right(), 0.0);
            sheet.marks.extend(letterhead::tower((area.x + 14.0, area.y + 19.0), palette.primary));
            sheet.write(title, area.y + 12.0, tr!(text, "report-title"), serif(18.0, palette.ink));
            sheet.write(
                title,
                area.y + 30.0,
                tr!(text, "report-subtitle"),
                sans(9.5, palette.muted),
            );
            sheet.write(
                code,
                area.y + 6.0,
                tr!(text, "report-participant"),
                sans(8.5, palette.muted).at_end(),
            );
            sheet.write(code, area.y + 25.0, participant, serif(19.0, palette.primary).at_end());
            sheet.add(
                line((area.x, area.y + 43.0), (area.right(), area.y + 43.0))
                    .stroke(palette.primary, 1.2),
            );
            let caution = Area { width: area.width * 0.8, ..area };
            sheet.write(
                caution,
                area.bottom() - 4.0,
                tr!(text, "report-caution"),
                bold(8.0, palette.ink),
            );
            let number = tr!(text, "paper-page", page = page, pages = pages);
            sheet.write(area, area.bottom() - 4.0, number, sans(8.0, palette.muted).at_end());
        }
        self.full
    }

    fn titles(&mut self, grid: &Grid, columns: &[Area], strip: Area) {
        for ((title, is_words), &column) in grid.titles.iter().zip(columns) {
            let style = aligned(title_style(self.palette.ink), *is_words);
            for (words, up) in title_lines(title, column).into_iter().rev().zip(0u8..) {
                self.sheet.write(column, strip.bottom() - 7.0 - 9.5 * f32::from(up), words, style);
            }
        }
        self.sheet.rule(strip, strip.bottom(), self.palette.ink);
    }

    fn row(
        &mut self,
        grid: &Grid,
        columns: &[Area],
        (cells, stands_out): &(Vec<String>, bool),
        place: usize,
        strip: Area,
    ) {
        if place % 2 == 1 {
            self.sheet.add(rect(strip.inset(0.0, 0.3)).fill(self.palette.paper));
        }
        for ((cell, (_, is_words)), &column) in cells.iter().zip(&grid.titles).zip(columns) {
            let style = if *stands_out && *is_words {
                bold(SIZE, self.palette.primary)
            } else {
                sans(SIZE, self.palette.ink)
            };
            self.sheet.write(column, strip.center().1, cell, aligned(style, *is_words));
        }
    }
}

impl Grid {
    pub fn height(&self, area: Area) -> f32 {
        self.head_height(&self.columns(area)) + ROW * self.rows.len() as f32
    }

    /// Each is as wide as its cells and its title. Titles wrap only if they must.
    fn columns(&self, area: Area) -> Vec<Area> {
        let widths = |breaks: &[char]| {
            let needed = |(place, (title, _)): (usize, &(String, bool))| {
                let cells = self
                    .rows
                    .iter()
                    .filter_map(|row| row.0.get(place))
                    .map(|it| width(it, bold(SIZE, 0)));
                let widest = cells
                    .chain(title.split(breaks).map(|it| width(it, title_style(0))))
                    .fold(0.0, f32::max);
                widest.min(WIDEST_CELL) + 8.0
            };
            Vec::from_iter(self.titles.iter().enumerate().map(needed))
        };
        let widths = Some(widths(&[]))
            .filter(|it| it.iter().sum::<f32>() <= area.width)
            .unwrap_or_else(|| widths(&[' ']));
        let spare = area.width - widths.iter().sum::<f32>();
        let (scale, extra) =
            ((area.width / (area.width - spare)).min(1.0), spare.max(0.0) / widths.len() as f32);
        let mut x = area.x;
        let column = |(needed, (_, is_words)): (f32, &(String, bool))| {
            // Words keep clear of the numbers before them.
            let indent = if *is_words && x > area.x { extra * 0.7 } else { 0.0 };
            let column = Area::new(x + indent, 0.0, needed * scale + extra - indent, 0.0);
            x = column.right();
            column.inset(3.5 * scale, 0.0)
        };
        widths.into_iter().zip(&self.titles).map(column).collect()
    }

    fn head_height(&self, columns: &[Area]) -> f32 {
        let lines =
            self.titles.iter().zip(columns).map(|((title, _), &it)| title_lines(title, it).len());
        5.0 + 9.5 * lines.max().unwrap_or(1) as f32
    }
}

fn title_style(color: u32) -> Lettering {
    bold(8.0, color)
}

fn title_lines(title: &str, column: Area) -> Vec<String> {
    wrap(title, column.width, title_style(0))
}

fn aligned(style: Lettering, is_words: bool) -> Lettering {
    if is_words { style } else { style.at_end() }
}
