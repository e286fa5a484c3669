//! The bar over a race: a boat for each racer, the clock, and who has won.

use super::contest::{Contest, ROUNDS};
use super::screen::Action;
use crate::boundary::Area;
use crate::scene::board::flag;
use crate::scene::draw::{Trace, circle, lerp, line, mat, pill, rect, round_rect};
use crate::scene::land::Land;
use crate::scene::lettering::{sans, serif};
use crate::scene::theme::{CREAM, GILT, INK, PALE_GOLD, RED, WHITE, with_alpha};
use crate::scene::{art, scenery};
use crate::text::{Localize, Text, stopwatch};
use crate::tr;
use crate::ui::Drawing;
use crate::ui::drawing::{Finish, TARGET};

/// Each racer's boat and ring.
pub const COLORS: [u32; 2] = [0xFFC4_561C, 0xFF5A_68B0];

/// Who has won the round or the race, once someone has.
pub fn result(contest: &Contest, text: &Text) -> Option<String> {
    let name = contest.terms.racers[contest.round_winner()?].localize(text);
    Some(match contest.is_decided() {
        true => tr!(text, "race-won", name = name),
        false => tr!(text, "race-round-won", name = name),
    })
}

pub fn draw(contest: &Contest, drawing: &mut Drawing<Action>) {
    let (area, palette, text) = (drawing.area, drawing.palette, drawing.text);
    let (y, size) = (area.height / 2.0, (area.height * 0.62).max(TARGET));
    let left = Area::around((8.0 + size / 2.0, y), size, size);
    let middle = Area::new(
        left.right() + 8.0,
        5.0,
        area.width - 2.0 * (left.right() + 8.0),
        area.height - 10.0,
    );
    let right = left.shifted(area.width - 16.0 - size, 0.0);
    match result(contest, &text) {
        Some(result) => {
            drawing.add(pill(middle).shaded(&GILT[..2]));
            let size = (middle.height * 0.36 * drawing.font).min(middle.height * 0.5);
            drawing.write(middle.inset(16.0, 0.0), y, &result, serif(size, INK).centred());
            drawing.say(middle, result);
            let label =
                if contest.is_decided() { tr!(text, "race-again") } else { tr!(text, "race-next") };
            drawing.icon_button(right, Finish::Red, &art::ONWARD_ICON, label, Action::GoOn);
        }
        None => {
            let clock = (middle.height * 1.5).min(middle.width * 0.3);
            river(
                contest,
                Area { width: (middle.width - clock - 4.0).max(0.0), ..middle },
                drawing,
            );
            let column = Area::new(middle.right() - clock, middle.y, clock, middle.height);
            let time = stopwatch(contest.clock_ms(drawing.links.shared.now));
            let round = tr!(text, "race-round", round = contest.round + 1, rounds = ROUNDS);
            drawing.write(
                column,
                y - middle.height * 0.15,
                time,
                serif(middle.height * 0.4, palette.ink).centred(),
            );
            let size = (middle.height * 0.17).max(12.0) * drawing.font.min(1.3);
            drawing.write(
                column,
                y + middle.height * 0.27,
                &round,
                sans(size, palette.muted).centred(),
            );
            drawing.say(column, round);
            if contest.is_running() {
                drawing.icon_button(
                    right,
                    Finish::Card,
                    &art::PAUSE_ICON,
                    tr!(text, "play-pause"),
                    Action::Pause,
                );
            }
        }
    }
    drawing.icon_button(
        left,
        Finish::Card,
        &art::CLOSE_ICON,
        tr!(text, "race-leave"),
        Action::AskToLeave,
    );
}

fn river(contest: &Contest, water: Area, drawing: &mut Drawing<Action>) {
    let (land, palette) = (Land::of(2, drawing.palette.dark), drawing.palette);
    let (scale, y) = ((water.height / 104.0).min(water.width / 330.0), water.center().1);
    scenery::lake(water, water.y, &land.water, &land, &mut drawing.marks);
    drawing.add(line((water.x, y), (water.right(), y)).dashed(with_alpha(WHITE, 0.6), 1.5, 5.0));
    let (square, finish) = (water.height / 8.0, water.right() - 30.0 * scale - water.height / 4.0);
    drawing.add(rect(Area::new(finish, water.y, square * 2.0, water.height)).fill(CREAM));
    let checks = (0..8u8).fold(Trace::default(), |trace, row| {
        let (x, y) = (finish + square * f32::from(row % 2), water.y + square * f32::from(row));
        trace.through([(x, y), (x + square, y), (x + square, y + square), (x, y + square)]).close()
    });
    drawing.add(checks.mark().fill(RED[1]));
    drawing.extend(flag((finish + square * 2.4, y + 14.0 * scale), 24.0 * scale, &drawing.canvas));

    for (side, lane) in contest.lanes.iter().enumerate() {
        let done = 1.0 - lane.moves_left() as f32 / lane.game.minimum() as f32;
        let x = lerp(water.x + 66.0 * scale, finish - 66.0 * scale, done.max(0.0));
        let deck = water.y + water.height * (0.38 + 0.46 * side as f32);
        let at = |dx: f32, dy: f32| (x + dx * scale, deck + dy * scale);
        drawing.add(
            pill(Area::new(water.x, at(0.0, 4.0).1, x - water.x, 6.0 * scale)).fill_linear(
                (water.x, y),
                (x, y),
                &[0x00FF_FFFF, 0xCCFF_FFFF],
            ),
        );
        drawing.extend(contest.terms.racers[side].marks(at(0.0, -14.0), 20.0 * scale, CREAM));
        drawing.extend(art::BOAT.at(at(0.0, 0.0), scale).map(|hull| hull.fill(COLORS[side])));
        drawing.add(line(at(-36.0, 5.0), at(36.0, 5.0)).dashed(
            PALE_GOLD,
            2.0 * scale,
            6.0 * scale,
        ));
        drawing.add(circle(at(57.0, -18.0), 1.6 * scale).fill(CREAM));
    }
    let radius = water.height * 0.26;
    drawing.add(mat(drawing.area.inset(-1.0, -1.0), water, radius).fill(palette.paper));
    drawing.add(round_rect(water, radius).stroke(palette.card, 3.0));
}
