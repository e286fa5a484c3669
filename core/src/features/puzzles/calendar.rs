//! The daily puzzles' page: the streak, and a calendar whose past days can be played.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::daily::{self, LatestDaily};
use super::unfinished::Shelf;
use crate::boundary::{Area, Frame, Glyph, Input, Wake};
use crate::player::Origin;
use crate::scene::draw::{circle, rect, round_rect};
use crate::scene::land::Land;
use crate::scene::lettering::{bold, sans, serif};
use crate::scene::theme::{CREAM, GILT, INK, RED, with_alpha};
use crate::scene::{Canvas, art, scenery, stars};
use crate::ui::drawing::TARGET;
use crate::ui::parts::puzzles::{self, joined};
use crate::ui::{Changed, Cx, Drawing, Layout, Links, Screen, Shared, Ui};
use crate::{msg, tr};

const STREAK: &str = "streak";
const MONTH: &str = "month";
const TODAY: &str = "today";

pub struct Calendar {
    /// Its first day.
    month: Date,
    today: LatestDaily,
    shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    /// By this many months.
    Turn(i8),
    /// A day of the month in view.
    Play(i8),
    Today,
}

impl Calendar {
    pub fn new(shared: &Shared) -> Self {
        Self {
            month: shared.today().first_of_month(),
            today: LatestDaily::default(),
            shelf: Shelf::default(),
        }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        self.month.series(1.day()).take(self.month.days_in_month() as usize)
    }

    /// A day's column and row. Weeks start on Monday, as the puzzles' round does.
    fn place(&self, date: Date) -> (f32, f32) {
        let place = self.month.weekday().to_monday_zero_offset() + date.day() - 1;
        (f32::from(place % 7), f32::from(place / 7))
    }

    fn weeks(&self) -> f32 {
        self.place(self.month.last_of_month()).1 + 1.0
    }

    fn draw_month(&self, drawing: &mut Drawing<Action>) {
        let (area, palette, text, font) =
            (drawing.area, drawing.palette, drawing.text, drawing.font);
        let (shared, title) = (drawing.links.shared, Area { height: title_height(font), ..area });
        let won = Vec::from_iter(self.days().map(|date| shared.player.records.daily_stars(date)));
        let solved = tr!(
            text,
            "daily-month-solved",
            solved = won.iter().filter(|&&stars| stars > 0).count()
        );
        let total =
            shared.player.answer(tr!(text, "journey-stars", stars = won.iter().sum::<u8>()));
        let (name, detail, column) = (
            text.month_and_year(self.month),
            joined([Some(solved), total]),
            title.inset(TARGET + 4.0, 0.0),
        );
        drawing.write(column, 12.0 + 12.0 * font, &name, serif(19.0 * font, palette.ink).centred());
        drawing.write(
            column,
            14.0 + 33.0 * font,
            &detail,
            sans(13.0 * font, palette.muted).centred(),
        );
        drawing.say(column, joined([name, detail].map(Some)));
        let has_later = self.month.last_of_month() < shared.today();
        let turns = [
            (4.0, &art::PREVIOUS_ICON, -1, msg!("daily-previous"), true),
            (area.width - TARGET - 4.0, &art::NEXT_ICON, 1, msg!("daily-next"), has_later),
        ];
        for (x, icon, by, label, enabled) in turns {
            let button = Area::new(x, 4.0, TARGET, title.height - 4.0);
            drawing.extend(icon.icon(
                button.center(),
                20.0,
                if enabled { palette.ink } else { palette.line },
            ));
            if enabled {
                drawing.hotspot(button, text.get(label), Action::Turn(by));
            }
        }

        let top = title.height + 22.0 * font;
        let cell =
            Area::new(7.0, top, (area.width - 14.0) / 7.0, (area.height - top) / self.weeks());
        for (day, column) in Weekday::Monday.cycle_forward().zip(0..7u8) {
            let head = cell.shifted(cell.width * f32::from(column), 0.0);
            drawing.write(
                head,
                top - 11.0 * font,
                text.weekday_initial(day),
                bold(12.0 * font, palette.muted).centred(),
            );
        }
        let streak = shared.player.records.streaks.current(shared.moment()).map(|(dates, _)| dates);
        for (date, won) in self.days().zip(won) {
            let (column, row) = self.place(date);
            let in_streak = streak.as_ref().is_some_and(|it| it.contains(&date))
                && shared.player.records.streaks.counts(date);
            draw_day(
                date,
                won,
                in_streak,
                cell.shifted(cell.width * column, cell.height * row),
                drawing,
            );
        }
    }
}

fn title_height(font: f32) -> f32 {
    20.0 + 42.0 * font
}

/// Red is the streak, gold is today, and a dashed day was missed.
fn draw_day(date: Date, won: u8, in_streak: bool, cell: Area, drawing: &mut Drawing<Action>) {
    let (shared, palette, text) = (drawing.links.shared, drawing.palette, drawing.text);
    let (tile, today) = (cell.inset(2.0, 3.5), shared.today());
    let (radius, (x, y)) = ((tile.width * 0.3).min(14.0), tile.center());
    let raised = match () {
        () if in_streak => Some((RED, CREAM)),
        () if date == today && won == 0 => Some((GILT, INK)),
        () => None,
    };
    match raised {
        Some(([top, bottom, lip], _)) => {
            drawing.add(round_rect(tile.shifted(0.0, 2.5), radius).fill(lip));
            drawing.add(round_rect(tile, radius).shaded(&[top, bottom]));
        }
        None if won > 0 => drawing.add(round_rect(tile, radius).fill(palette.tile)),
        None if date < today => drawing.add(round_rect(tile.inset(1.0, 1.0), radius).dashed(
            with_alpha(palette.outline, 0.7),
            1.2,
            3.5,
        )),
        None => {}
    }
    let ink =
        raised.map_or(if date > today { palette.outline } else { palette.ink }, |(_, ink)| ink);
    let (number, size) = (date.day().to_string(), (16.0 * drawing.font).min(tile.width * 0.55));
    let style = if date > today { sans(size, ink) } else { bold(size, ink) };
    drawing.write(tile.inset(3.0, 0.0), y - tile.height * 0.17, number, style.centred());
    if date > today {
        return;
    }
    let (foot, earned) =
        ((x, y + tile.height * 0.25), shared.player.answer(won).filter(|&won| won > 0));
    match earned {
        Some(earned) => drawing.extend(stars::row(
            foot,
            (tile.width * 0.115).min(7.0),
            earned,
            with_alpha(ink, 0.16),
        )),
        None if won > 0 => drawing.extend(art::CHECK_ICON.icon(foot, 14.0, ink)),
        None if date == today => drawing.write(
            tile.inset(3.0, 0.0),
            foot.1,
            tr!(text, "daily-today-short"),
            bold(12.0 * drawing.font, ink).centred(),
        ),
        None => drawing.extend(art::PLAY_ICON.icon(foot, 14.0, palette.primary)),
    }
    let result = match earned {
        Some(earned) => Some(tr!(text, "stars-earned", earned = earned)),
        None => (won > 0).then(|| tr!(text, "journey-level-solved")),
    };
    drawing.hotspot(
        cell,
        joined([Some(text.day_and_month(date)), result]),
        Action::Play(date.day()),
    );
}

fn draw_streak(drawing: &mut Drawing<Action>) {
    let (area, palette, text, font) = (drawing.area, drawing.palette, drawing.text, drawing.font);
    let (shared, land) = (drawing.links.shared, Land::of(0, palette.dark));
    let streaks = &shared.player.records.streaks;
    let (days, longest) = (streaks.length(shared.moment()), streaks.longest());
    let scene = Area::new(area.width * 0.42, 0.0, area.width * 0.58, area.height);
    drawing.add(scenery::sky(area, area.height, &land.sky));
    drawing.extend(scenery::orb((area.width * 0.72, area.height * 0.5), 20.0, &land));
    scenery::hills(scene, area.height, area.height * 0.75, &land, &mut drawing.marks);
    drawing.extend(
        art::PAGODA.at((area.width - 36.0, area.height + 2.0), 1.05).map(|mark| land.lit(mark)),
    );
    let fade = [palette.card, palette.card, with_alpha(palette.card, 0.0)];
    drawing.add(rect(area).fill_linear((0.0, 0.0), (area.width * (0.6 + 0.25 * font), 0.0), &fade));

    let y = area.height / 2.0;
    drawing.add(circle((48.0, y), 33.0).fill(palette.gold));
    drawing.extend(
        art::FLAME
            .at((48.0, y - 1.0), 2.05)
            .map(|mark| mark.fade(if days > 0 { 1.0 } else { 0.4 })),
    );
    let note = match () {
        () if longest == 0 => tr!(text, "daily-no-streak"),
        () if days >= longest => tr!(text, "daily-best-streak"),
        () => tr!(text, "daily-longest", days = longest),
    };
    let column = Area::new(94.0, 0.0, area.width - 160.0, 0.0);
    drawing.write(
        column,
        y - 13.0 * font,
        tr!(text, "daily-days", days = days),
        serif(28.0 * font, palette.ink),
    );
    drawing.write(column, y + 18.0 * font, &note, sans(13.5 * font, palette.muted));
    drawing.say(area, joined([tr!(text, "daily-streak", days = days), note].map(Some)));
}

impl Screen for Calendar {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, font, today) = (ui.text, ui.text_growth(), ui.shared.today());
        ui.title(tr!(text, "daily-title"));
        ui.layout(Layout::Columns(2));
        ui.card(STREAK);
        ui.drawing(STREAK, 44.0 + 52.0 * font);
        ui.card(MONTH);
        ui.drawing(MONTH, title_height(font) + 22.0 * font + self.weeks() * (32.0 + 24.0 * font));
        ui.muted(tr!(text, "daily-missed"));

        let puzzle = self.today.of(today);
        ui.card(TODAY);
        puzzles::figure(TODAY, &puzzle, ui);
        ui.heading(tr!(text, "daily-today"));
        ui.muted(puzzles::name(&puzzle, &text));
        let begun = self.shelf.holds(Origin::Daily(today), ui.shared);
        let label = text.get(if begun { msg!("play-resume") } else { msg!("puzzle-play") });
        ui.buttons(vec![ui.button(label, Action::Today).icon(Glyph::Play).primary()]);
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let today = cx.shared.today();
        let date = match action {
            Action::Turn(by) => {
                self.month =
                    self.month.saturating_add(i32::from(by).months()).min(today).first_of_month();
                return cx.announce(cx.text.month_and_year(self.month));
            }
            Action::Play(day) => self.days().find(|date| date.day() == day && *date <= today),
            Action::Today => Some(today),
        };
        if let Some(date) = date {
            self.shelf.open(daily::puzzle(date), Origin::Daily(date), cx);
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.shelf.read(cx);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        shared.wake_at_midnight()
    }

    fn tick(&mut self, _: &mut Cx<Action>) -> Changed {
        Changed::Everything
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.shelf.job_advanced();
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        match figure {
            STREAK => draw_streak(drawing),
            MONTH => self.draw_month(drawing),
            _ => {}
        }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(match figure {
            TODAY => puzzles::frame(&self.today.of(shared.today()), canvas, shared),
            _ => Drawing::of(canvas, &Links::unrouted(shared), |it| self.draw(figure, it))
                .into_frame(),
        })
    }
}
