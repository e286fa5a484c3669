//! A win as a picture and a few lines of text. Neither shows a disk or a peg.

use std::iter;

use hanoi_puzzle::solve;

use super::Action;
use super::victory::{self, Victory};
use crate::boundary::{Area, Face, Handover};
use crate::player::{Game, Help, Origin, code};
use crate::scene::board::flag;
use crate::scene::draw::{circle, dots, line, mat, rect, round_rect};
use crate::scene::land::Land;
use crate::scene::lettering::{Lettering, bold, sans, serif};
use crate::scene::path::Path;
use crate::scene::theme::{self, CREAM, GILT, GOLD, INK, JADE, PALE_GOLD, RED, mix, with_alpha};
use crate::scene::{Canvas, art, scenery, stars};
use crate::tr;
use crate::ui::parts::picture;
use crate::ui::parts::puzzles::{self, joined};
use crate::ui::{Cx, Drawing, Running, Step};

const SIZE: f32 = 640.0;
/// In a longer game each bead stands for several moves.
const MOST_BEADS: usize = 60;

/// Starts to work out the card's trail.
pub fn start(cx: &mut Cx<Action>) -> Option<Running<Vec<bool>>> {
    let game = cx.shared.player.games.current();
    let game = (game.is_won() && game.help() != Help::Solved).then(|| game.clone())?;
    Some(cx.start(move || Step::Last(strays(&game))))
}

/// For each bead, whether any of its moves brought the goal no closer.
fn strays(game: &Game) -> Vec<bool> {
    let (mut rest, mut left) = (game.puzzle(), game.minimum());
    let beads = game.moves().chunks(game.moves().len().div_ceil(MOST_BEADS).max(1));
    let strayed = |moves: &[_]| {
        let reached = moves.iter().fold(rest.start(), |position, &step| position.after(step));
        rest = rest.with_start(reached).unwrap_or(rest);
        let before = std::mem::replace(&mut left, solve::distance(&rest));
        left + moves.len() as u128 != before
    };
    beads.map(strayed).collect()
}

pub fn finish(strays: &[bool], cx: &mut Cx<Action>) {
    let (text, game) = (cx.text, cx.shared.player.games.current());
    let Some((victory, code)) = Victory::of(cx.shared).zip(code::encode(&game.puzzle())) else {
        return;
    };
    let name = puzzles::origin_name(game.origin(), &text)
        .unwrap_or_else(|| puzzles::name(&game.puzzle(), &text));
    let stars = victory.stars.map(|earned| tr!(text, "stars-earned", earned = earned));
    let lines = [
        joined([Some(tr!(text, "app-name")), Some(name.clone())]),
        joined([stars, Some(victory.result.clone())]),
        tr!(text, "share-invitation", code = code, link = cx.shared.site.link(&code)),
    ];
    // Others see it, so it takes neither this device's theme nor its text size.
    let canvas =
        Canvas { palette: theme::palette(false, true), ..cx.shared.canvas(SIZE, SIZE, cx.now, 0) };
    let strays = cx.shared.player.answer(strays).unwrap_or_default();
    let marks =
        Drawing::of(&canvas, &cx.links(), |it| draw(&name, &code, victory.stars, strays, it)).marks;
    let file = format!("hanoi-{}.png", code.replace(' ', ""));
    picture::hand_over(&file, &canvas, marks, Handover::Share, lines.join("\n"), cx);
}

fn draw(
    name: &str,
    code: &str,
    earned: Option<u8>,
    strays: &[bool],
    drawing: &mut Drawing<Action>,
) {
    let (shared, text, palette, area) =
        (drawing.links.shared, drawing.text, drawing.palette, drawing.area);
    let (game, land, inside) =
        (shared.player.games.current(), Land::of(0, false), area.inset(20.0, 20.0));
    drawing.add(scenery::sky(area, 420.0, &[palette.paper, land.sky[0], land.sky[1]]));
    drawing.extend(scenery::rays((320.0, 200.0), 190.0, 0x66F6_B35E));
    scenery::hills(area, 420.0, 250.0, &land, &mut drawing.marks);
    drawing.add(scenery::field(area, 402.0, 9.0, 0.6).mark().fill_down(400.0, 560.0, &land.fields));
    let plants = [
        (&art::TREE, (66.0, 452.0), 1.1),
        (&art::BLOSSOM, (98.0, 434.0), 0.8),
        (&art::TREE, (584.0, 446.0), 1.1),
        (&art::PAGODA, (530.0, 440.0), 0.82),
    ];
    drawing.extend(plants.into_iter().flat_map(|(art, at, size)| art.at(at, size)));
    trail(strays, drawing);

    let foot = Area::new(0.0, 544.0, SIZE, 96.0);
    drawing.add(rect(foot).fill(mix(RED[2], INK, 0.3)).stroke(GOLD, 2.0));
    drawing.extend(shared.player.profile().avatar.marks((68.0, 583.0), 23.0, GOLD));
    drawing.write(
        Area::new(104.0, 0.0, 200.0, 0.0),
        583.0,
        tr!(text, "app-name"),
        serif(23.0, CREAM),
    );
    drawing.write(
        Area::new(304.0, 0.0, 78.0, 0.0),
        583.0,
        tr!(text, "code-field"),
        sans(17.0, PALE_GOLD).at_end(),
    );
    let plate = Area::new(394.0, 561.0, 206.0, 44.0);
    drawing.add(round_rect(plate, 12.0).shaded(&GILT[..2]));
    drawing.write(
        plate.inset(10.0, 0.0),
        583.0,
        code,
        Lettering::new(Face::MonoBold, 30.0, INK).centred(),
    );
    drawing.add(mat(area.inset(-1.0, -1.0), inside, 20.0).fill_down(0.0, SIZE, &[RED[0], RED[2]]));
    drawing.add(round_rect(inside, 20.0).stroke(GOLD, 2.5));
    for x in [72.0, SIZE - 72.0] {
        drawing.add(line((x, 21.0), (x, 44.0)).stroke(GOLD, 1.0));
        drawing.extend(art::RED_LANTERN.at((x, 43.0), 0.95));
    }

    let kind = match game.origin() {
        Origin::Free => tr!(text, "free-title"),
        Origin::Level(_) => tr!(text, "journey-title"),
        Origin::Daily(_) => tr!(text, "daily-title"),
    };
    drawing.write(
        area.inset(110.0, 0.0),
        58.0,
        kind.to_uppercase(),
        bold(17.0, palette.primary).centred(),
    );
    drawing.write(area.inset(110.0, 0.0), 94.0, name, serif(34.0, INK).centred());
    drawing.extend(
        earned
            .map(|it| stars::arch((320.0, 178.0), 50.0, it, palette.outline, None, 0))
            .into_iter()
            .flatten(),
    );

    let moves = text.number(game.moves().len() as u128);
    let moves = match shared.player.answer(game.minimum()) {
        Some(minimum) => {
            (format!("{moves} / {}", text.number(minimum)), tr!(text, "share-moves-and-minimum"))
        }
        None => (moves, tr!(text, "play-moves")),
    };
    let time = shared
        .settings()
        .clock
        .then(|| (text.exact_time(game.elapsed_ms()), tr!(text, "play-time")));
    let streak =
        victory::streak(shared).map(|days| (text.number(days as u128), tr!(text, "share-streak")));
    let (facts, card) = (
        Vec::from_iter(iter::once(moves).chain(time).chain(streak)),
        Area::new(70.0, 256.0, 500.0, 106.0),
    );
    drawing.card(card, 24.0);
    let cell = Area { width: card.width / facts.len() as f32, ..card };
    for ((value, label), place) in facts.into_iter().zip(0u8..) {
        let cell = cell.shifted(cell.width * f32::from(place), 0.0);
        drawing.extend(
            (place > 0).then(|| line((cell.x, 278.0), (cell.x, 340.0)).stroke(palette.line, 1.0)),
        );
        drawing.write(cell.inset(12.0, 0.0), 296.0, value, serif(40.0, INK).centred());
        drawing.write(cell.inset(8.0, 0.0), 338.0, label, sans(17.0, palette.muted).centred());
    }
}

/// The trail is the same for every game, so it shows only when the player strayed.
fn trail(strays: &[bool], drawing: &mut Drawing<Action>) {
    let bends = [
        (84.0, 508.0),
        (300.0, 508.0),
        (490.0, 508.0),
        (536.0, 488.0),
        (490.0, 468.0),
        (340.0, 468.0),
        (204.0, 468.0),
        (160.0, 448.0),
        (204.0, 428.0),
        (320.0, 428.0),
        (440.0, 428.0),
    ];
    let way = Path::through(&bends);
    drawing.add(way.trace().mark().shifted(0.0, 2.0).stroke(with_alpha(JADE, 0.25), 24.0));
    drawing.add(way.trace().mark().stroke(0xFFFC_F0D2, 23.0));
    let beads = || way.evenly(strays.len() + 1).into_iter().zip(strays);
    drawing
        .add(dots(beads().filter(|(_, strayed)| !**strayed).map(|(at, _)| at)).stroke(JADE, 12.0));
    for (at, _) in beads().filter(|(_, strayed)| **strayed) {
        drawing.add(circle(at, 9.5).fill(RED[0]));
        drawing.extend(art::CLOSE_ICON.icon(at, 15.0, CREAM));
    }
    drawing.extend(flag((444.0, 430.0), 44.0, &drawing.canvas));
}
