//! The end of a chapter: its last tower at dusk, under lanterns.

use super::Action;
use super::menu::MenuAction;
use super::victory::Victory;
use crate::boundary::{Area, Frame};
use crate::player::Player;
use crate::player::journey::{self, CHAPTERS};
use crate::scene::draw::{circle, pill, rect, scatter};
use crate::scene::land::Land;
use crate::scene::lettering::{sans, serif};
use crate::scene::miniature::Miniature;
use crate::scene::motion::{ease_out, progress};
use crate::scene::path::Path;
use crate::scene::sound::Sound;
use crate::scene::theme::{CREAM, GILT, GOLD, INK, PALE_GOLD, with_alpha};
use crate::scene::{Canvas, art, scenery, stars};
use crate::tr;
use crate::ui::drawing::{Finish, TARGET};
use crate::ui::parts::puzzles::{Sequel, joined, origin_name};
use crate::ui::{Cx, Drawing, Links};

/// The win's own stars come first.
const AFTER_MS: u64 = 1500;
const RISING_MS: u32 = 2600;

#[derive(Clone, Copy)]
pub struct Ceremony {
    chapter: u16,
    /// Absent once it has begun.
    pub due: Option<u64>,
    began_at: Option<u64>,
}

/// The stars and the title; the tower; and the buttons.
struct Places {
    top: Area,
    tower: Area,
    buttons: Area,
}

impl Ceremony {
    /// If the game in play has ended a chapter. Without the time of its win, it is there at once.
    pub fn after(player: &Player, won_at_ms: Option<u64>) -> Option<Self> {
        let chapter = journey::chapter_ended_by(player.games.current(), &player.records)?;
        Some(Self { chapter, due: won_at_ms.map(|at| at.saturating_add(AFTER_MS)), began_at: None })
    }

    pub fn has_begun(self) -> bool {
        self.due.is_none()
    }

    pub fn begin_if_due(&mut self, cx: &mut Cx<Action>) -> bool {
        let begins = self.due.take_if(|due| *due <= cx.now).is_some();
        if begins {
            self.began_at = Some(cx.now);
            cx.sound(Sound::Win, 0);
            cx.announce(self.title(&cx.links()));
        }
        begins
    }

    pub fn frame(self, canvas: &Canvas, links: &Links<Action>) -> Frame {
        let (start, now) = (self.began_at.filter(|_| !canvas.reduced_motion), canvas.now);
        let (Places { top, tower, .. }, player) = (places(canvas.area()), &links.shared.player);
        let risen = ease_out(start.map_or(1.0, |start| progress(start, RISING_MS, now)));
        // Lanterns rise on each side of the tower.
        let lanterns =
            scatter(6).zip([-1.0, 1.0].into_iter().cycle()).flat_map(|((x, y, size), side)| {
                let at = (
                    tower.center().0 + side * tower.width * (0.42 + x * 0.22),
                    tower.y + tower.height * (0.45 * y + 0.4 * (1.0 - risen)),
                );
                art::GOLD_LANTERN.at(at, 0.2 + size * 0.18).map(|mark| mark.fade(risen))
            });
        let mut moving: Vec<_> = lanterns.collect();
        if let Some(earned) = player.answer(player.games.current().stars()) {
            let radius = (top.height * 0.19).min(top.width / 7.4);
            moving.extend(stars::arch(
                (top.center().0, top.y + top.height * 0.47),
                radius,
                earned,
                PALE_GOLD,
                start,
                now,
            ));
        }
        let still = || Drawing::of(canvas, links, |drawing| self.draw(drawing)).marks;
        let inputs = (
            player.game_serial(),
            links.text.language(),
            player.hides_answers(),
            player.settings.clock,
        );
        canvas.frame(inputs, still, moving, risen < 1.0)
    }

    pub fn draw(self, drawing: &mut Drawing<Action>) {
        let (shared, text, area) = (drawing.links.shared, drawing.text, drawing.area);
        let (game, Places { top, tower, buttons }) = (shared.player.games.current(), places(area));
        dusk(tower, drawing);
        if top.x > 0.0 {
            // Beside the tower, the words would stand on the brightest of the sky.
            let (side, night) = (area.shifted(top.x - 80.0, 0.0), 0xFF22_102A);
            let veil = [with_alpha(night, 0.0), with_alpha(night, 0.6)];
            drawing.add(rect(side).fill_linear((side.x, 0.0), (side.x + 160.0, 0.0), &veil));
        }

        let goal = game.puzzle().goal();
        let pegs = game.puzzle().variant().pegs();
        let pegs = goal.tower_peg().map_or(pegs, |peg| &pegs[peg.index()..=peg.index()]);
        let board = Miniature {
            position: goal,
            pegs,
            numbered: drawing.canvas.disk_numbers,
            ..Miniature::of(&game.puzzle())
        };
        let stand =
            tower.inset(if pegs.len() == 1 { tower.width * 0.1 } else { -tower.width * 0.15 }, 0.0);
        drawing.extend(board.paint(stand, &drawing.canvas));
        let name = text.get(journey::chapter(self.chapter).title);
        let plaque = Area::around(
            (tower.center().0, tower.bottom() - tower.height * 0.055),
            tower.width * 0.6,
            (tower.height * 0.085).max(20.0),
        );
        drawing.add(pill(plaque).shaded(&GILT[..2]));
        drawing.write(
            plaque.inset(10.0, 0.0),
            plaque.center().1,
            &name,
            serif(plaque.height * 0.62, INK).centred(),
        );

        let result =
            joined([origin_name(game.origin(), &text), Victory::of(shared).map(|it| it.result)]);
        let (title, size) =
            (self.title(drawing.links), (top.height * 0.1 * drawing.font).min(top.height * 0.14));
        let column = top.inset(14.0, 0.0);
        drawing.write(column, top.y + top.height * 0.81, &title, serif(size, CREAM).centred());
        drawing.write(
            column,
            top.y + top.height * 0.94,
            &result,
            sans((size * 0.55).max(13.0), PALE_GOLD).centred(),
        );
        let spoken_stars = shared.player.answer(tr!(text, "stars-earned", earned = game.stars()));
        drawing.say(top, joined([Some(title), Some(name), spoken_stars, Some(result)]));

        let onward = Area { height: buttons.height - TARGET - 8.0, ..buttons };
        let (label, sequel) = (Sequel::of(game, shared).1, Action::Menu(MenuAction::Sequel));
        drawing.button(onward, Finish::Gold, &art::ONWARD_ICON, label, sequel);
        let half =
            Area::new(buttons.x, buttons.bottom() - TARGET, buttons.width / 2.0 - 5.0, TARGET);
        drawing.button(
            half,
            Finish::Glass,
            &art::SHARE_ICON,
            tr!(text, "export-share"),
            Action::Share,
        );
        let (label, journey) = (tr!(text, "journey-title"), Action::Menu(MenuAction::Journey));
        let (icon, label, action) = match shared.player.hides_answers() {
            true => (&art::FLAG_ICON, label, journey),
            false => {
                (&art::CHART_ICON, tr!(text, "review-title"), Action::Menu(MenuAction::Review))
            }
        };
        drawing.button(half.shifted(half.width + 10.0, 0.0), Finish::Glass, icon, label, action);
    }

    fn title(self, links: &Links<Action>) -> String {
        let is_all = self.chapter + 1 == CHAPTERS
            && journey::next_level(&links.shared.player.records).is_none();
        if is_all {
            tr!(links.text, "journey-complete")
        } else {
            tr!(links.text, "journey-chapter-complete")
        }
    }
}

fn places(area: Area) -> Places {
    let Area { width, height, .. } = area;
    let tall = (height * 0.17).clamp(108.0, 128.0);
    let buttons = |middle: f32, room: f32| {
        Area::around((middle, height - 14.0 - tall / 2.0), (room - 48.0).min(380.0), tall)
    };
    if width > height * 1.2 {
        let (half, size) = (width / 2.0, (height * 0.66).min(width * 0.38));
        let top = Area::new(half, 0.0, half, (height - tall - 24.0).min(460.0));
        let tower = Area::new((half - size) / 2.0, height * 0.88 - size, size, size);
        return Places { top, tower, buttons: buttons(half * 1.5, half) };
    }
    let (top, floor) = (Area::new(0.0, 0.0, width, height * 0.39), height - tall - 30.0);
    let size = (floor - top.bottom() - 6.0).max(0.0);
    let across = (width * 0.74).min(size * 1.25);
    Places {
        top,
        tower: Area::new((width - across) / 2.0, floor - size, across, size),
        buttons: buttons(width / 2.0, width),
    }
}

fn dusk(tower: Area, drawing: &mut Drawing<Action>) {
    let (area, land) = (drawing.area, Land::at_dusk());
    let (horizon, sun) =
        (tower.bottom() - tower.height * 0.1, (tower.center().0, tower.y + tower.height * 0.6));
    drawing.add(scenery::sky(
        area,
        horizon,
        &[0xFF2A_1636, 0xFF5E_2146, land.sky[0], 0xFFF0_8E4C, land.sky[1]],
    ));
    drawing.add(scenery::stars(Area { height: horizon * 0.45, ..area }));
    drawing.extend(scenery::rays(sun, tower.height * 0.95, 0x66FF_E6A0));
    drawing.extend([(0.52, 0.12), (0.4, 0.4)].map(|(reach, opacity)| {
        circle(sun, tower.height * reach).fill(with_alpha(0xFFE6A0, opacity))
    }));
    scenery::hills(area, horizon, tower.height * 0.65, &land, &mut drawing.marks);
    scenery::lake(
        area,
        horizon,
        &[land.water[0], 0xFF4B_1F3A, 0xFF2A_1430, land.water[1]],
        &Land { night: true, ..land },
        &mut drawing.marks,
    );
    drawing.extend([(-0.09, 0.55), (1.08, 0.7)].into_iter().flat_map(|(x, size)| {
        art::LOTUS.at((tower.x + tower.width * x, tower.bottom() + 8.0), size)
    }));

    let sag = (area.height * 0.05).min(40.0);
    let cord = Path::through(&[
        (-8.0, 2.0),
        (area.width * 0.25, sag * 0.8),
        (area.width / 2.0, sag),
        (area.width * 0.75, sag * 0.8),
        (area.width + 8.0, 2.0),
    ]);
    drawing.add(cord.trace().mark().stroke(GOLD, 1.4));
    let hooks = cord
        .evenly(2 * ((area.width / 130.0) as usize).clamp(2, 8) * 2 + 1)
        .into_iter()
        .skip(1)
        .step_by(2);
    for (at, lantern) in
        hooks.zip([&art::RED_LANTERN, &art::GOLD_LANTERN, &art::JADE_LANTERN].into_iter().cycle())
    {
        // The outer ones are larger, which leaves the middle to the stars.
        let size = (area.height / 760.0).min(1.2) * (0.55 + 0.8 * (at.0 / area.width - 0.5).abs());
        drawing.extend(lantern.at(at, size));
    }
}
