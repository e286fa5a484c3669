//! The journey's map, a chapter at a time. Nothing is locked.

use hanoi_puzzle::solve;
use serde::{Deserialize, Serialize};

use super::journey_land;
use super::journey_road::{Road, Stone, pin, stone};
use super::unfinished::Shelf;
use crate::boundary::{Area, Input};
use crate::player::Origin;
use crate::player::journey::{self, CHAPTER_LENGTH, CHAPTERS, LEVELS};
use crate::scene::draw::{Point, pill, polygon};
use crate::scene::land::Land;
use crate::scene::lettering::{sans, serif};
use crate::scene::miniature::Miniature;
use crate::scene::theme::{CREAM, INK, mix};
use crate::scene::{art, stars};
use crate::tr;
use crate::ui::drawing::{Finish, TARGET};
use crate::ui::parts::puzzles::{self, joined};
use crate::ui::{Cx, Drawing, Layout, Screen, Shared, Ui};

pub struct Journey {
    chapter: u16,
    shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Back,
    Turn(u16),
    Play(u16),
}

/// The level in play, or else the first that is not solved.
fn current_level(shared: &Shared) -> Option<u16> {
    match shared.player.games.current().origin() {
        Origin::Level(level) if !shared.player.games.current().is_won() => Some(level),
        _ => journey::next_level(&shared.player.records),
    }
}

impl Journey {
    pub fn new(shared: &Shared) -> Self {
        let level = current_level(shared).unwrap_or(LEVELS).min(LEVELS - 1);
        Self { chapter: level / CHAPTER_LENGTH, shelf: Shelf::default() }
    }

    fn title(&self, bar: Area, drawing: &mut Drawing<Action>) {
        let (palette, text, font) = (drawing.palette, drawing.text, drawing.font);
        let (player, y) = (&drawing.links.shared.player, bar.center().1);
        let back = Area::around((bar.x + TARGET / 2.0, y), TARGET, TARGET);
        drawing.icon_button(
            back,
            Finish::Card,
            &art::BACK_ICON,
            tr!(text, "app-back"),
            Action::Back,
        );
        let width = (bar.width - TARGET - 6.0).min(460.0);
        let card = Area::new(
            (bar.center().0 - width / 2.0).max(back.right() + 6.0),
            bar.y,
            width,
            bar.height,
        );
        drawing.card(card, 22.0);

        let (name, levels) =
            (text.get(journey::chapter(self.chapter).title), journey::levels_of(self.chapter));
        let place = tr!(text, "journey-chapter", chapter = self.chapter + 1, chapters = CHAPTERS);
        let won = player.answer(journey::total_stars(levels, &player.records));
        let won = won.map(|stars| {
            tr!(text, "journey-chapter-stars", stars = stars, most = CHAPTER_LENGTH * 3)
        });
        let (detail, column) = (joined([Some(place), won]), card.inset(TARGET - 6.0, 0.0));
        drawing.write(
            column,
            y - 4.0 - 7.0 * font,
            &name,
            serif(13.0 + 8.0 * font, palette.ink).centred(),
        );
        drawing.write(
            column,
            y + 7.0 + 7.0 * font,
            &detail,
            sans(13.0 * font, palette.muted).centred(),
        );
        drawing.say(card.inset(TARGET, 0.0), joined([name, detail].map(Some)));
        let turns = [
            (
                card.x,
                &art::PREVIOUS_ICON,
                self.chapter.checked_sub(1),
                tr!(text, "journey-previous"),
            ),
            (
                card.right() - TARGET,
                &art::NEXT_ICON,
                Some(self.chapter + 1),
                tr!(text, "journey-next"),
            ),
        ];
        for (x, icon, chapter, label) in turns {
            let (button, chapter) =
                (Area::new(x, card.y, TARGET, card.height), chapter.filter(|&it| it < CHAPTERS));
            drawing.extend(icon.icon(
                button.center(),
                20.0,
                if chapter.is_some() { palette.ink } else { palette.line },
            ));
            if let Some(chapter) = chapter {
                drawing.hotspot(button, label, Action::Turn(chapter));
            }
        }
    }

    /// The current level's board, on a card that points at its stone.
    fn card(&self, level: u16, card: Area, stone: Point, drawing: &mut Drawing<Action>) {
        let (shared, palette, text) = (drawing.links.shared, drawing.palette, drawing.text);
        let Some(puzzle) = journey::puzzle(level) else { return };
        drawing.card(card, 22.0);
        let (x, y) = stone;
        let point = match () {
            () if y > card.bottom() + 20.0 => {
                let (x, edge) =
                    (x.min(card.right() - 34.0).max(card.x + 34.0), card.bottom() - 1.5);
                [(x - 12.0, edge), (x + 12.0, edge), (x, edge + 15.0)]
            }
            () if x < card.x => {
                [(card.x + 1.5, y - 12.0), (card.x + 1.5, y + 12.0), (card.x - 14.0, y)]
            }
            () => [
                (card.right() - 1.5, y - 12.0),
                (card.right() - 1.5, y + 12.0),
                (card.right() + 14.0, y),
            ],
        };
        drawing.add(polygon(point).fill(palette.card));

        let inside = card.inset(12.0, 7.0);
        let row = Area::new(inside.x, inside.bottom() - TARGET, inside.width, TARGET);
        let board = Area::new(inside.x, inside.y + 2.0, inside.width, inside.height - TARGET - 6.0);
        drawing.extend(Miniature::of(&puzzle).paint(board, &drawing.canvas));
        let button = Area::new(row.right() - TARGET - 8.0, row.y, TARGET + 8.0, TARGET);
        let label = tr!(text, "journey-play", level = level + 1);
        drawing.icon_button(button, Finish::Red, &art::PLAY_ICON, label, Action::Play(level));
        let moves = shared
            .player
            .answer(solve::distance(&puzzle))
            .map(|moves| tr!(text, "puzzle-moves", moves = moves));
        let detail = joined([Some(tr!(text, "play-size", disks = puzzle.disks())), moves]);
        let (column, font) =
            (Area { width: (button.x - row.x - 6.0).max(0.0), ..row }, drawing.font.min(1.35));
        drawing.write(
            column,
            row.y + 13.0,
            puzzles::level_name(level, &text),
            serif(17.0 * font, palette.ink),
        );
        drawing.write(column, row.y + 35.0, &detail, sans(13.0 * font, palette.muted));
        drawing.say(column, detail);
    }
}

fn level_stone(
    level: u16,
    won: u8,
    state: Stone,
    (x, y): Point,
    scale: f32,
    drawing: &mut Drawing<Action>,
) {
    let (player, palette, text) = (&drawing.links.shared.player, drawing.palette, drawing.text);
    let (radius, ink) = match state {
        Stone::Done => (28.0 * scale, CREAM),
        Stone::Current => (35.0 * scale, INK),
        Stone::Ahead => (28.0 * scale, mix(INK, CREAM, 0.25)),
    };
    drawing.extend(stone((x, y), radius, state));
    let (size, face) =
        (radius * (0.6 + 0.14 * drawing.font), Area::around((x, y), radius * 1.5, 0.0));
    drawing.write(face, y, text.number(u128::from(level) + 1), serif(size, ink).centred());
    let earned = player.answer(won).filter(|&won| won > 0);
    if let Some(earned) = earned {
        let plate = Area::around((x, y + radius * 1.05), 64.0 * scale, 22.0 * scale);
        drawing.add(pill(plate).fill(palette.card));
        drawing.extend(stars::row(plate.center(), 7.5 * scale, earned, palette.line));
    }
    let result = match earned {
        Some(earned) => Some(tr!(text, "stars-earned", earned = earned)),
        None => (won > 0).then(|| tr!(text, "journey-level-solved")),
    };
    let target = Area::around((x, y + 4.0), (radius * 2.2).max(TARGET), (radius * 2.2).max(TARGET));
    drawing.hotspot(
        target,
        joined([Some(puzzles::level_name(level, &text)), result]),
        Action::Play(level),
    );
}

impl Screen for Journey {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        ui.title(tr!(ui.text, "journey-title"));
        ui.layout(Layout::Panes(vec![ui.stage("map", String::new())]));
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Back => cx.close(),
            Action::Turn(chapter) => {
                self.chapter = chapter.min(CHAPTERS - 1);
                cx.announce(cx.text.get(journey::chapter(self.chapter).title));
            }
            Action::Play(level) => self.shelf.open_level(level, cx),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        // Its tab keeps it open while levels are played.
        self.chapter = Self::new(cx.shared).chapter;
        self.shelf.read(cx);
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.shelf.job_advanced();
    }

    fn draw(&self, _: &str, drawing: &mut Drawing<Action>) {
        let (shared, area, levels) =
            (drawing.links.shared, drawing.area, journey::levels_of(self.chapter));
        let won = Vec::from_iter(journey::stars(levels.clone(), &shared.player.records));
        let own = current_level(shared).filter(|level| levels.contains(level));
        let current = own.map(|level| usize::from(level - levels.start));
        let bar = Area::new(8.0, 6.0, area.width - 18.0, 38.0 + 22.0 * drawing.font);
        let road = Road::new(area, bar.bottom(), self.chapter, current);

        let finished = !won.contains(&0);
        let walked =
            if finished { road.points.len() } else { current.map_or(0, |place| place + 1) };
        let land = Land::of(self.chapter, drawing.palette.dark);
        drawing.extend(journey_land::paint(
            area,
            &road,
            &land,
            walked,
            finished,
            drawing.palette.paper,
        ));
        self.title(bar, drawing);
        for ((level, &won), &at) in levels.zip(&won).zip(&road.points[1..]) {
            level_stone(level, won, Stone::of(won, Some(level) == own), at, road.scale, drawing);
        }
        if let Some(((level, place), card)) = own.zip(current).zip(road.card) {
            let ((x, y), scale) = (road.points[place + 1], road.scale);
            // Where the card is close over the stone, the player stands beside it.
            let foot = if (20.0..96.0 * scale).contains(&(y - card.bottom())) {
                (x - 52.0 * scale, y + 16.0 * scale)
            } else {
                (x, y - 24.0 * scale)
            };
            drawing.extend(pin(foot, 20.0 * scale, shared.player.profile().avatar));
            self.card(level, card, (x, y), drawing);
        }
    }
}
