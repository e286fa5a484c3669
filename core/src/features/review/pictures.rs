//! Review's small pictures: the result, and a move beside a better one.

use hanoi_puzzle::Puzzle;

use super::Action;
use super::reviewer::Detour;
use crate::boundary::Area;
use crate::player::Game;
use crate::scene::draw::{circle, round_rect};
use crate::scene::land::Land;
use crate::scene::lettering::{bold, sans};
use crate::scene::miniature::Miniature;
use crate::scene::theme::mix;
use crate::scene::{art, scenery, stars};
use crate::tr;
use crate::ui::Drawing;

/// A win's stars, beside the disks as they ended up.
pub fn result(game: &Game, drawing: &mut Drawing<Action>) {
    let (area, palette) = (drawing.area, drawing.palette);
    let land = Land::of(0, palette.dark);
    drawing.extend(scenery::landscape(
        area,
        area.height - 14.0,
        area.height * 0.5,
        &land,
        palette.card,
    ));
    let stage = Area::around(area.center(), area.width.min(area.height * 3.4), area.height);
    let (at, radius) = ((stage.x + stage.width * 0.27, stage.height * 0.42), stage.width * 0.078);
    drawing.extend(stars::arch(at, radius, game.stars(), palette.outline, None, 0));
    let board =
        Area::new(stage.x + stage.width * 0.54, 10.0, stage.width * 0.43, stage.height - 18.0);
    let finished = Miniature { position: game.position(), ..Miniature::of(&game.puzzle()) };
    drawing.extend(finished.paint(board, &drawing.canvas));
    drawing.say(area, tr!(drawing.text, "stars-earned", earned = game.stars()));
}

pub fn comparison(puzzle: &Puzzle, detour: &Detour, drawing: &mut Drawing<Action>) {
    let (area, palette, text, font) = (drawing.area, drawing.palette, drawing.text, drawing.font);
    let half = Area::new(12.0, 0.0, area.width / 2.0 - 16.0, area.height);
    let played = (
        tr!(text, "review-played"),
        detour.played,
        &art::CLOSE_ICON,
        palette.primary,
        mix(palette.card, palette.selected, 0.5),
    );
    let better = (
        tr!(text, "review-better"),
        detour.better,
        &art::CHECK_ICON,
        palette.hint,
        palette.hint_tile,
    );
    for ((title, step, icon, color, ground), tile) in
        [played, better].into_iter().zip([half, half.shifted(half.width + 8.0, 0.0)])
    {
        let (badge, words) = (
            (tile.x + 19.0, 12.0 + 13.0 * font),
            Area::new(tile.x + 35.0, 0.0, tile.width - 43.0, 0.0),
        );
        let way = tr!(text, "puzzle-from-to", from = step.from, to = step.to);
        drawing.add(round_rect(tile, 16.0).fill(ground));
        drawing.add(circle(badge, 10.0).fill(color));
        drawing.extend(icon.icon(badge, 14.0, palette.card));
        drawing.write(words, 8.0 + 9.0 * font, &title, bold(14.0 * font, color));
        drawing.write(words, 8.0 + 26.0 * font, way, sans(14.0 * font, palette.ink));
        let top = 14.0 + 36.0 * font;
        let board = Area::new(tile.x + 6.0, top, tile.width - 12.0, tile.height - top - 6.0);
        let (position, arrow, letters) = (detour.before, Some((step, color)), Some(12.0));
        drawing.extend(
            Miniature { position, arrow, letters, ..Miniature::of(puzzle) }
                .paint(board, &drawing.canvas),
        );
        drawing.say(
            tile,
            format!(
                "{title}: {}",
                tr!(text, "spoken-moved", disk = step.disk, from = step.from, to = step.to)
            ),
        );
    }
}
