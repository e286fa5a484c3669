//! A discovery lesson on one black-and-white page, with disks to cut out or, as the answer key,
//! filled in.

use std::f32::consts::TAU;

use hanoi_puzzle::Peg;
use hanoi_puzzle::solve::Solution;

use crate::boundary::Area;
use crate::player::lesson::Lesson;
use crate::player::link::Site;
use crate::player::worksheet::{Formula, minimum, tower};
use crate::scene::art;
use crate::scene::draw::{Point, circle, dots, lerp, line, polyline, rect};
use crate::scene::lettering::{bold, sans, serif};
use crate::scene::paper::{BLACK, GREY, PALE, Paper, Sheet, width};
use crate::scene::theme::WHITE;
use crate::text::Text;
use crate::ui::parts::letterhead;
use crate::{msg, tr};

/// Diameters. A place holds the largest disk with room to spare.
const PLACE: f32 = 152.0;
const LARGEST_DISK: f32 = 124.0;
const SMALLEST_DISK: f32 = 42.0;
/// The room for a step's number.
const INDENT: f32 = 24.0;

pub struct Handout {
    disks: u8,
    is_key: bool,
    text: Text,
    sheet: Sheet,
}

impl Handout {
    pub fn draw(disks: u8, is_key: bool, paper: Paper, site: &Site, text: Text) -> Sheet {
        let mut page = Self { disks, is_key, text, sheet: Sheet::new(paper) };
        let area = page.sheet.area;
        page.head(site);
        page.places(area.y + 88.0);
        let foot =
            Area::new(area.x, area.bottom() - LARGEST_DISK - 12.0, area.width, LARGEST_DISK + 12.0);
        let top = area.y + 146.0 + PLACE;
        let half = Area::new(area.x, top, area.width / 2.0 - 10.0, foot.y - 80.0 - top);
        page.table(half);
        page.graph(half.shifted(half.width + 20.0, 0.0));
        page.pattern(foot.y - 54.0);
        if is_key {
            page.solutions(foot)
        } else {
            page.cut_outs(foot)
        }
        page.sheet
    }

    fn head(&mut self, site: &Site) {
        let (text, code) = (self.text, Lesson::Discovery(self.disks).code());
        let column = letterhead::draw(Some(&code), site, &text, &mut self.sheet);
        let y = column.y + 54.0;
        if self.is_key {
            return self.sheet.write(column, y, tr!(text, "handout-key"), bold(13.0, BLACK));
        }
        let group = Area { width: column.width * 0.6, ..column };
        self.blank(group, y, tr!(text, "class-group"), "");
        let date = Area::new(group.right() + 10.0, 0.0, column.width * 0.4 - 10.0, 0.0);
        self.blank(date, y, tr!(text, "handout-date"), "");
    }

    /// A label, and a line to write on.
    fn blank(&mut self, column: Area, y: f32, label: String, answer: &str) {
        let style = sans(11.0, BLACK);
        self.answer_line(width(&label, style), column, y, answer);
        self.sheet.write(column, y, label, style);
    }

    fn answer_line(&mut self, after: f32, column: Area, y: f32, answer: &str) {
        let rest = Area::new(column.x + after + 6.0, 0.0, column.width - after - 6.0, 0.0);
        self.sheet.rule(rest, y + 6.0, BLACK);
        if self.is_key {
            self.sheet.write(rest.inset(6.0, 0.0), y - 1.0, answer, bold(11.0, BLACK));
        }
    }

    /// Returns how much of the column it takes.
    fn step(&mut self, number: u8, title: String, column: Area, y: f32) -> f32 {
        let (badge, style) = (Area::around((column.x + 9.0, y), 18.0, 18.0), serif(12.5, BLACK));
        self.sheet.add(circle(badge.center(), 9.0).fill(BLACK));
        self.sheet.write(badge, y, number.to_string(), bold(11.0, WHITE).centred());
        self.sheet.write(indented(column), y, &title, style);
        INDENT + width(&title, style)
    }

    fn places(&mut self, y: f32) {
        let (text, area) = (self.text, self.sheet.area);
        self.step(1, tr!(text, "handout-task"), area, y);
        self.sheet.write(
            indented(area),
            y + 19.0,
            tr!(text, "handout-rules", disks = self.disks),
            sans(10.0, BLACK),
        );
        let roles = [msg!("handout-start"), msg!("handout-spare"), msg!("handout-goal")];
        for (peg, role) in Peg::ALL.into_iter().zip(roles) {
            let x =
                lerp(area.x + PLACE / 2.0, area.right() - PLACE / 2.0, peg.index() as f32 / 2.0);
            let place = Area::around((x, y + 34.0 + PLACE / 2.0), PLACE, PLACE);
            let (center, middle) = (place.center(), place.center().1);
            self.sheet.add(circle(center, PLACE / 2.0).stroke(BLACK, 1.6));
            self.sheet.add(circle(center, PLACE / 2.0 - 5.0).stroke(BLACK, 0.5));
            self.sheet.write(place, middle - 6.0, peg.to_string(), serif(42.0, BLACK).centred());
            self.sheet.write(place, middle + 32.0, text.get(role), sans(11.0, BLACK).centred());
            if peg == Peg::C {
                self.sheet.marks.extend(art::FLAG_ICON.icon((x, middle - 44.0), 26.0, BLACK));
            }
        }
    }

    fn table(&mut self, area: Area) {
        let text = self.text;
        self.step(2, tr!(text, "handout-table"), area, area.y);
        let grid = Area::new(area.x, area.y + 18.0, area.width, area.height - 18.0);
        let (across, down) = (grid.width / 4.0, grid.height / f32::from(self.disks + 1));
        let last = if self.is_key { msg!("play-minimum") } else { msg!("handout-best") };
        let titles =
            [msg!("class-disks"), msg!("handout-first-try"), msg!("handout-second-try"), last];
        for (row, column) in (0..=self.disks).flat_map(|row| (0..4u8).map(move |it| (row, it))) {
            let cell = Area::new(
                grid.x + across * f32::from(column),
                grid.y + down * f32::from(row),
                across,
                down,
            );
            self.sheet.add(rect(cell).fill(if row == 0 { PALE } else { WHITE }).stroke(BLACK, 0.8));
            let (words, style) = match (row, column) {
                (0, _) => (text.get(titles[usize::from(column)]), bold(10.5, BLACK)),
                (_, 0) => (row.to_string(), serif(15.0, BLACK)),
                (_, 3) if self.is_key => (minimum(row).to_string(), bold(15.0, BLACK)),
                _ => continue,
            };
            self.sheet.write(cell.inset(3.0, 0.0), cell.center().1, words, style.centred());
        }
    }

    fn graph(&mut self, area: Area) {
        let (text, small) = (self.text, sans(9.5, BLACK));
        self.step(3, tr!(text, "handout-graph"), area, area.y);
        let plot = Area::new(area.x + 24.0, area.y + 34.0, area.width - 24.0, area.height - 62.0);
        // A round number with room above the last minimum.
        let top = 10u32 << self.disks.saturating_sub(3);
        let lines = top.min(20);
        let at = |disks: u8, moves: f32| -> Point {
            let across = f32::from(disks) / (f32::from(self.disks) + 0.4);
            (lerp(plot.x, plot.right(), across), lerp(plot.bottom(), plot.y, moves / top as f32))
        };
        for step in 0..=lines {
            let (moves, is_labelled) = (step * top / lines, step % 5 == 0);
            let y = at(0, moves as f32).1;
            self.sheet.rule(plot, y, if is_labelled { BLACK } else { 0xFFC0_C0C0 });
            if is_labelled {
                self.sheet.write(
                    Area { width: 19.0, ..area },
                    y,
                    moves.to_string(),
                    small.at_end(),
                );
            }
        }
        for disks in 0..=self.disks {
            let x = at(disks, 0.0).0;
            self.sheet.add(line((x, plot.y), (x, plot.bottom())).stroke(BLACK, 0.6));
            self.sheet.write(
                Area::around((x, 0.0), 20.0, 0.0),
                plot.bottom() + 10.0,
                disks.to_string(),
                small.centred(),
            );
        }
        self.sheet.write(area, plot.y - 13.0, tr!(text, "play-moves"), small);
        self.sheet.write(area, plot.bottom() + 23.0, tr!(text, "class-disks"), small.at_end());
        if self.is_key {
            let points = (1..=self.disks).map(|disks| at(disks, minimum(disks) as f32));
            self.sheet.add(polyline(points.clone()).stroke(BLACK, 1.6));
            self.sheet.marks.extend(points.map(|point| circle(point, 3.5).fill(BLACK)));
        }
    }

    fn pattern(&mut self, y: f32) {
        let (text, area, next) = (self.text, self.sheet.area, self.disks + 1);
        let taken = self.step(4, tr!(text, "handout-pattern"), area, y);
        let rule = tr!(text, "handout-pattern-answer", formula = Formula::Doubling.notation());
        self.answer_line(taken, area, y, &rule);
        let guess = Area { width: 360.0, ..indented(area) };
        self.blank(
            guess,
            y + 27.0,
            tr!(text, "handout-guess", disks = next),
            &minimum(next).to_string(),
        );
    }

    fn cut_outs(&mut self, area: Area) {
        self.sheet.add(line((area.x, area.y), (area.right(), area.y)).dashed(BLACK, 0.8, 4.0));
        self.sheet.write(area, area.y + 14.0, tr!(self.text, "handout-cut"), bold(10.0, BLACK));
        let size = |disk: u8| {
            lerp(SMALLEST_DISK, LARGEST_DISK, f32::from(disk - 1) / f32::from(self.disks - 1))
        };
        let gap =
            (area.width - (1..=self.disks).map(size).sum::<f32>()) / f32::from(self.disks - 1);
        let mut left = area.x;
        for disk in 1..=self.disks {
            let radius = size(disk) / 2.0;
            let place = Area::new(left, area.bottom() - 2.0 * radius, 2.0 * radius, 2.0 * radius);
            let (center @ (x, y), shade) =
                (place.center(), if disk % 2 == 0 { PALE } else { WHITE });
            self.sheet.add(circle(center, radius).fill(shade).dashed(BLACK, 1.1, 3.5));
            // A ring of dots shows around each disk, even under a smaller one.
            let count = disk * 4 + 6;
            let ring = (0..count).map(|dot| (f32::from(dot) / f32::from(count) * TAU).sin_cos());
            self.sheet.add(
                dots(ring.map(|(sin, cos)| (x + sin * (radius - 5.5), y + cos * (radius - 5.5))))
                    .stroke(GREY, 2.5),
            );
            self.sheet.write(
                place,
                y,
                disk.to_string(),
                serif(10.0 + radius * 0.5, BLACK).centred(),
            );
            left += 2.0 * radius + gap;
        }
    }

    fn solutions(&mut self, area: Area) {
        self.sheet.rule(area, area.y - 6.0, BLACK);
        let mut y = self.sheet.paragraph(
            area,
            area.y + 8.0,
            &tr!(self.text, "class-formula-why"),
            sans(10.0, BLACK),
        ) + 3.0;
        for disks in 2..=self.disks {
            let moves: Vec<_> = Solution::new(&tower(disks))
                .moves()
                .map(|it| format!("{}{}", it.from, it.to))
                .collect();
            self.sheet.write(area, y, tr!(self.text, "play-size", disks = disks), bold(9.0, BLACK));
            let column = Area::new(area.x + 50.0, 0.0, area.width - 50.0, 0.0);
            y = self.sheet.paragraph(column, y, &moves.join(" "), sans(9.0, BLACK));
        }
    }
}

fn indented(column: Area) -> Area {
    Area::new(column.x + INDENT, column.y, column.width - INDENT, column.height)
}
