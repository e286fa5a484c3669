//! The drawn cards of the Puzzles tab. Each grows with the user's text.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Peg, Puzzle, Variant};
use jiff::ToSpan;

use super::Action;
use super::journey_road::{Stone, pin, stone};
use crate::boundary::{Area, Face, Mark};
use crate::player::journey::{self, CHAPTER_LENGTH, LEVELS};
use crate::scene::avatar::{Animal, Avatar};
use crate::scene::draw::{Point, circle, dots, mat, pill, rect, round_rect};
use crate::scene::land::Land;
use crate::scene::lettering::{Lettering, bold, sans, serif};
use crate::scene::miniature::Miniature;
use crate::scene::path::Path;
use crate::scene::theme::{CREAM, GOLD, PALE_GOLD, RED, SHADE, disk_color, with_alpha};
use crate::scene::{art, scenery, stars};
use crate::text::Localize;
use crate::ui::drawing::{Finish, TARGET};
use crate::ui::parts::puzzles::{self, joined};
use crate::ui::{Drawing, Ui};
use crate::{msg, tr};

pub const HEADER: &str = "header";
pub const DAILY: &str = "daily";
pub const JOURNEY: &str = "journey";
const TILES: &str = "tiles";

const TILE_GAP: f32 = 10.0;
const JOURNEY_SCENE_HEIGHT: f32 = 104.0;
const ON_RED: u32 = 0xFFF7_D3BE;

pub fn add(ui: &mut Ui<Action>) {
    let (font, width) = (ui.text_growth(), ui.shared.window.column_width());
    // Side by side the cards are short, so they grow into a tablet's height.
    let height = ui.shared.window.columns_height().unwrap_or(0.0);
    let spare = (height - 164.0 - 200.0 * font).clamp(0.0, 340.0);
    ui.plain(HEADER);
    ui.drawing(HEADER, 52.0 + 16.0 * font);
    ui.card(DAILY);
    ui.drawing(DAILY, 112.0 + 120.0 * font + (width - 400.0).clamp(0.0, 240.0) * 0.5 + spare);
    ui.card(JOURNEY);
    ui.drawing(JOURNEY, JOURNEY_SCENE_HEIGHT + journey_text_height(font) + spare * 0.4);
    let rows = tile_rows(width, font);
    ui.plain(TILES);
    ui.drawing(
        TILES,
        f32::from(rows) * (38.0 + 38.0 * font + TILE_GAP) - TILE_GAP + 3.0 + spare * 0.25,
    );
}

fn journey_text_height(font: f32) -> f32 {
    46.0 + 56.0 * font
}

fn tile_rows(width: f32, font: f32) -> u8 {
    if width < 190.0 + 150.0 * font { 4 } else { 2 }
}

pub fn header(drawing: &mut Drawing<Action>) {
    let (area, palette, text, player) =
        (drawing.area, drawing.palette, drawing.text, &drawing.links.shared.player);
    let (land, y) = (Land::of(0, palette.dark), area.height / 2.0 + 2.0);
    let range = area.inset(area.width * 0.16, 0.0);
    drawing.extend(scenery::orb((area.width * 0.56, y + 4.0), 19.0, &land));
    scenery::hills(range, area.height + 6.0, 52.0, &land, &mut drawing.marks);
    let mist = Area::new(0.0, area.height - 44.0, area.width, 45.0);
    drawing.add(rect(mist).shaded(&[with_alpha(palette.paper, 0.25), palette.paper]));

    let (title, heading) =
        (tr!(text, "tab-puzzles"), Area::new(8.0, 0.0, area.width - 150.0, area.height));
    drawing.write(heading, y, &title, serif(20.0 + 8.0 * drawing.font, palette.ink));
    drawing.say(heading, title);
    let (avatar, badge) =
        (player.profile().avatar, Area::new(area.width - 126.0, y - 24.0, 124.0, TARGET));
    let total = player.answer(journey::total_stars(0..LEVELS, &player.records));
    if let Some(total) = total {
        drawing.card(badge.inset(0.0, 3.0), 21.0);
        drawing.add(stars::small((badge.x + 20.0, y), 9.0, None));
        let size = 16.0 * drawing.font.min(1.5);
        drawing.write(
            Area::new(badge.x + 33.0, 0.0, 36.0, 0.0),
            y,
            text.number(total.into()),
            bold(size, palette.ink),
        );
    }
    drawing.extend(avatar.marks((badge.right() - 27.0, y), 24.5, palette.card));
    let name = tr!(text, "players-current", name = avatar.localize(&text));
    let label = joined([Some(name), total.map(|stars| tr!(text, "journey-stars", stars = stars))]);
    drawing.hotspot(badge, label, Action::Players);
}

pub fn daily(puzzle: &Puzzle, begun: bool, drawing: &mut Drawing<Action>) {
    let (area, text, font, shared) =
        (drawing.area, drawing.text, drawing.font, drawing.links.shared);
    let (today, strip) = (shared.today(), 30.0 + 30.0 * font);
    let top = Area::new(0.0, 0.0, area.width, area.height - strip);
    // A tall card has its picture above its words, and any other beside them.
    let words_height = 44.0 + 68.0 * font;
    let is_tall = top.height > words_height + 240.0;
    let window = match is_tall {
        true => Area::new(14.0, 14.0, area.width - 28.0, top.height - words_height - 14.0),
        false => {
            let across = area.width * (0.6 - 0.12 * drawing.canvas.font_scale.clamp(1.0, 2.0));
            Area::new(area.width - across - 14.0, 14.0, across, top.height - 26.0)
        }
    };
    let across = window.width;
    let land = Land::of(0, drawing.palette.dark);
    let hills = (window.height * 0.5).min(window.width * 0.5);
    drawing.extend(scenery::landscape(window, window.bottom() - 22.0, hills, &land, land.sky[0]));
    let height = (window.height - 22.0).min(across * 0.8);
    let board = Area::new(window.x + 6.0, window.bottom() - 8.0 - height, across - 12.0, height);
    drawing.extend(Miniature::of(puzzle).paint(board, &drawing.canvas));
    drawing.add(mat(area.inset(-1.0, -1.0), window, 16.0).fill_down(
        0.0,
        area.height,
        &[0xFFB9_2B20, 0xFF7F_1713],
    ));
    drawing.add(round_rect(window, 16.0).stroke(GOLD, 1.5));

    let solved = shared.player.records.daily_stars(today) > 0;
    let column = match is_tall {
        true => Area::new(18.0, window.bottom(), area.width / 2.0 - 18.0, words_height),
        false => Area::new(18.0, 0.0, window.x - 30.0, top.height - TARGET - 20.0),
    };
    let kicker = text.get(if solved { msg!("daily-solved") } else { msg!("daily-today") });
    let (weekday, date, size) =
        (text.weekday(today.weekday()), text.day_and_month(today), 23.0 * font);
    drawing.write(
        column,
        column.y + 16.0 + 12.0 * font,
        kicker.to_uppercase(),
        bold(12.0 * font, PALE_GOLD),
    );
    drawing.write(column, column.y + 20.0 + 38.0 * font, &weekday, serif(size, CREAM));
    drawing.write(column, column.y + 22.0 + 64.0 * font, &date, serif(size, CREAM));
    drawing.say(column, joined([kicker, weekday, date].map(Some)));
    let label = match () {
        () if begun => msg!("play-resume"),
        () if solved => msg!("daily-again"),
        () => msg!("puzzle-play"),
    };
    let width = column.width.min(220.0) + 4.0;
    let button = match is_tall {
        true => Area::around((window.right() - width / 2.0, column.center().1), width, TARGET),
        false => Area::new(column.x - 2.0, window.bottom() - TARGET, width, TARGET),
    };
    drawing.button(button, Finish::Gold, &art::PLAY_ICON, text.get(label), Action::Daily);
    let label = tr!(text, "daily-play", puzzle = puzzles::name(puzzle, &text));
    drawing.hotspot(window, label, Action::Daily);
    week(Area::new(0.0, top.height, area.width, strip), drawing);
}

/// The streak, and this week's days.
fn week(strip: Area, drawing: &mut Drawing<Action>) {
    let (text, font, shared) = (drawing.text, drawing.font, drawing.links.shared);
    let (records, today, y) = (&shared.player.records, shared.today(), strip.center().1);
    let days = records.streaks.length(shared.moment());
    drawing.add(rect(strip).fill(with_alpha(SHADE, 0.33)));
    drawing.extend(
        art::FLAME.at((28.0, y), 1.15).map(|mark| mark.fade(if days > 0 { 1.0 } else { 0.4 })),
    );
    let column = Area::new(46.0, 0.0, strip.width * (0.14 + 0.07 * font), 0.0);
    drawing.write(
        column,
        y - 9.0 * font,
        tr!(text, "daily-days", days = days),
        serif(17.0 * font, CREAM),
    );
    drawing.write(
        column,
        y + 10.0 * font,
        tr!(text, "daily-in-a-row", days = days),
        sans(12.0 * font, ON_RED),
    );

    let monday = today.saturating_sub(i32::from(today.weekday().to_monday_zero_offset()).days());
    let pitch = (strip.width - column.right() - 32.0) / 7.0;
    for (date, place) in monday.series(1.day()).zip(0..7u8) {
        let cell = Area::new(column.right() + 8.0 + pitch * f32::from(place), 0.0, pitch, 0.0);
        let (at, ink) =
            ((cell.center().0, y + 5.0 + 5.0 * font), if date == today { CREAM } else { ON_RED });
        drawing.write(
            cell,
            y - 6.0 - 7.0 * font,
            text.weekday_initial(date.weekday()),
            bold((12.0 * font).min(pitch * 0.65), ink).centred(),
        );
        match records.daily_stars(date) {
            1.. => drawing.add(stars::small(at, (pitch * 0.36).min(9.5), None)),
            0 if date == today => {
                drawing.extend([circle(at, 9.0).stroke(CREAM, 2.0), circle(at, 3.5).fill(CREAM)])
            }
            0 => drawing.add(circle(at, 3.5).fill(with_alpha(CREAM, 0.3))),
        }
    }
    drawing.extend(art::NEXT_ICON.icon((strip.width - 14.0, y), 16.0, ON_RED));
    let label =
        joined([Some(tr!(text, "daily-calendar")), Some(tr!(text, "daily-streak", days = days))]);
    drawing.hotspot(strip, label, Action::Calendar);
}

pub fn journey(drawing: &mut Drawing<Action>) {
    let (area, palette, text, font) = (drawing.area, drawing.palette, drawing.text, drawing.font);
    let records = &drawing.links.shared.player.records;
    let (next, solved) = (journey::next_level(records), journey::solved(0..LEVELS, records));
    let (chapter, scene) = (
        next.unwrap_or(LEVELS - 1) / CHAPTER_LENGTH,
        Area { height: area.height - journey_text_height(font), ..area },
    );
    chapter_strip(scene, chapter, next, drawing);
    drawing.add(rect(area.shifted(0.0, scene.height)).fill(palette.card));
    drawing.hotspot(scene, tr!(text, "journey-title"), Action::Journey);

    let title = text.get(match next {
        None => msg!("journey-complete"),
        Some(_) if solved == 0 => msg!("journey-begin"),
        Some(_) => msg!("journey-continue"),
    });
    let level = next.map(|level| puzzles::level_name(level, &text));
    let detail = joined([level, Some(text.get(journey::chapter(chapter).title))]);
    let count = tr!(text, "journey-solved", solved = solved, levels = LEVELS);
    let column = Area::new(18.0, scene.height, area.width - 94.0, area.height - scene.height);
    drawing.write(column, column.y + 14.0 + 12.0 * font, &title, serif(19.0 * font, palette.ink));
    drawing.write(column, column.y + 16.0 + 34.0 * font, &detail, sans(14.0 * font, palette.muted));
    let (y, counted) = (area.height - 14.0 - 8.0 * font, 66.0 * font);
    let bar = Area::new(18.0, y - 4.5, area.width - 44.0 - counted, 9.0);
    let done = Area { width: bar.width * solved as f32 / f32::from(LEVELS), ..bar };
    drawing.add(pill(bar).fill(palette.tile));
    drawing.add(pill(done).fill_linear(
        (bar.x, y),
        (done.right() + 1.0, y),
        &[0xFFEB_B040, 0xFFD8_632A],
    ));
    drawing.write(
        Area::new(bar.right() + 8.0, 0.0, counted, 0.0),
        y,
        &count,
        sans(13.0 * font, palette.muted).at_end(),
    );
    drawing.say(column, joined([title, detail, count].map(Some)));
    if let Some(level) = next {
        let (button, label) = (
            Area::new(area.width - 68.0, scene.height + 12.0, 52.0, 55.0),
            tr!(text, "journey-play", level = level + 1),
        );
        drawing.icon_button(button, Finish::Red, &art::ONWARD_ICON, label, Action::Level(level));
    }
}

/// A chapter's six stones, seen from the side.
fn chapter_strip(scene: Area, chapter: u16, next: Option<u16>, drawing: &mut Drawing<Action>) {
    let (player, land) = (&drawing.links.shared.player, Land::of(chapter, drawing.palette.dark));
    let tall = (scene.height / JOURNEY_SCENE_HEIGHT).max(1.0);
    let (at, large) = (|x: f32, y: f32| (scene.width * x, y * tall), tall.sqrt());
    drawing.add(scenery::sky(scene, 70.0 * tall, &land.sky));
    scenery::hills(scene, 70.0 * tall, 60.0 * tall, &land, &mut drawing.marks);
    drawing.add(scenery::field(scene, 56.0 * tall, 5.0, 0.4).mark().fill_down(
        50.0 * tall,
        scene.height,
        &land.fields,
    ));
    let points = [
        (-0.03, 86.0),
        (0.1, 86.0),
        (0.235, 72.0),
        (0.37, 76.0),
        (0.505, 82.0),
        (0.64, 74.0),
        (0.775, 66.0),
        (0.91, 64.0),
    ]
    .map(|(x, y)| at(x, y));
    let (road, levels) = (Path::through(&points), journey::levels_of(chapter));
    drawing.add(land.lit(road.trace().mark().stroke(0xFFFB_EFD0, 11.0 * large)));
    let walked = next.map_or(points.len(), |level| usize::from(level - levels.start) + 1);
    drawing.add(dots(road.part(0, walked).every(8.0)).stroke(RED[0], 2.8));
    let props = [
        (land.plants[0], at(0.06, 68.0), 0.7),
        (land.plants[1], at(0.72, 100.0), 0.7),
        (&art::GATE, at(0.91, 66.0), 0.5),
    ];
    drawing.extend(
        props
            .into_iter()
            .flat_map(|(art, at, size)| art.at(at, size * large))
            .map(|mark| land.lit(mark)),
    );
    for ((level, won), &at) in
        levels.clone().zip(journey::stars(levels, &player.records)).zip(&points[1..])
    {
        let state = Stone::of(won, Some(level) == next);
        drawing.extend(stone(at, large * if state == Stone::Current { 16.0 } else { 12.5 }, state));
        match state {
            Stone::Done => drawing.add(stars::small(at, 5.5 * large, None)),
            Stone::Current => drawing.extend(pin(
                (at.0, at.1 - 5.0 * large),
                16.0 * large,
                player.profile().avatar,
            )),
            Stone::Ahead => {}
        }
    }
}

pub fn tiles(drawing: &mut Drawing<Action>) {
    let (area, palette, text, font) = (drawing.area, drawing.palette, drawing.text, drawing.font);
    let rows = tile_rows(drawing.links.shared.window.column_width(), font);
    let (columns, height) = (4 / rows, (area.height - 3.0 + TILE_GAP) / f32::from(rows) - TILE_GAP);
    let width = (area.width + TILE_GAP) / f32::from(columns) - TILE_GAP;
    let tiles = [
        (
            msg!("free-title"),
            tr!(text, "free-summary", most = MAX_PLAYABLE_DISKS),
            Action::FreePlay,
        ),
        (msg!("race-title"), tr!(text, "race-summary"), Action::Race),
        (msg!("code-enter"), tr!(text, "code-summary"), Action::Code),
        (msg!("records-title"), tr!(text, "records-summary"), Action::Records),
    ];
    for ((title, detail, action), place) in tiles.into_iter().zip(0u8..) {
        let (column, row) = (f32::from(place % columns), f32::from(place / columns));
        let tile = Area::new(column * (width + TILE_GAP), row * (height + TILE_GAP), width, height)
            .inset(0.5, 0.5);
        let (title, y) = (text.get(title), tile.center().1);
        drawing.card(tile, 20.0);
        tile_picture(&action, (tile.x + 35.0, y), drawing);
        let words = Area::new(tile.x + 66.0, 0.0, tile.width - 74.0, 0.0);
        drawing.write(words, y - 10.0 * font, &title, serif(15.0 * font, palette.ink));
        drawing.write(words, y + 11.0 * font, detail, sans(13.0 * font, palette.muted));
        drawing.hotspot(tile, title, action);
    }
}

fn tile_picture(action: &Action, (x, y): Point, drawing: &mut Drawing<Action>) {
    let card = drawing.palette.card;
    let marks: Vec<Mark> = match action {
        Action::FreePlay => {
            let tower = Miniature {
                pegs: &[Peg::A],
                flag: None,
                ..Miniature::of(&Puzzle::tower(Variant::Classic, 3))
            };
            tower.paint(Area::around((x, y), 46.0, 48.0), &drawing.canvas)
        }
        Action::Race => {
            let racers =
                [(Animal::Tiger, (x - 9.0, y - 7.0)), (Animal::Buffalo, (x + 10.0, y + 9.0))];
            racers
                .into_iter()
                .flat_map(|(animal, at)| Avatar::from(animal).marks(at, 14.0, card))
                .collect()
        }
        Action::Code => {
            let plate = Area::around((x, y), 48.0, 30.0);
            drawing.add(round_rect(plate, 7.0).fill(disk_color(4, false)));
            drawing.add(
                round_rect(plate.inset(3.0, 3.0), 4.5).stroke(with_alpha(PALE_GOLD, 0.6), 0.8),
            );
            return drawing.write(
                plate.inset(6.0, 0.0),
                y,
                "X82D",
                Lettering::new(Face::MonoBold, 14.0, CREAM).centred(),
            );
        }
        _ => art::TROPHY.at((x, y), 1.05).collect(),
    };
    drawing.extend(marks);
}
