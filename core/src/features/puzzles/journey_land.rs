//! The country that a chapter's road runs through.

use super::journey_road::Road;
use crate::boundary::{Area, Mark};
use crate::scene::art::{self, Art};
use crate::scene::draw::{Point, Trace, dots, lerp, scatter};
use crate::scene::land::Land;
use crate::scene::path::Path;
use crate::scene::scenery;
use crate::scene::theme::{CREAM, RED, SHADE, mix, with_alpha};

/// `walked` counts the road's points that lie behind the player. Lanterns light a finished chapter's gate.
pub fn paint(
    area: Area,
    road: &Road,
    land: &Land,
    walked: usize,
    finished: bool,
    ground: u32,
) -> Vec<Mark> {
    let Road { horizon, shore, scale, .. } = *road;
    let (first, gate) = (road.points[0], road.points[road.points.len() - 1]);
    let hills = (horizon * 0.5).min(120.0 * scale);
    let mut marks =
        vec![scenery::sky(area, horizon, &[ground, land.sky[0], land.sky[0], land.sky[1]])];
    marks.extend(land.night.then(|| scenery::stars(Area { height: horizon * 0.8, ..area })));
    let far_side = |x: f32| if gate.0 > area.width / 2.0 { x } else { 1.0 - x } * area.width;
    marks.extend(scenery::orb((far_side(0.24), horizon - hills * 0.85), hills * 0.27, land));
    scenery::hills(area, horizon, hills, land, &mut marks);

    let coast = if land.afloat.is_some() { lerp(horizon, gate.1, 0.72) } else { horizon - 2.0 };
    scenery::lake(Area { height: gate.1 + 20.0, ..area }, horizon, &land.water, land, &mut marks);
    let boats = [
        ((far_side(0.2), lerp(horizon, coast, 0.62)), 0.75),
        ((far_side(0.48), lerp(horizon, coast, 0.3)), 0.42),
    ];
    for (at, size) in boats {
        marks.extend(
            land.afloat.into_iter().flat_map(|art| art.at(at, size * scale)).map(|it| land.lit(it)),
        );
    }
    terraces(area, coast, shore, land, scale, &mut marks);
    let bank = |down: f32| scenery::field(area, shore + down, 5.0 * scale, 2.4).mark();
    marks.push(land.lit(bank(0.0).fill(0xFFF1_DFB0)));
    marks.push(bank(7.0 * scale).fill_down(shore, area.height, &land.water));
    if area.height - shore > 50.0 {
        let at = (
            if first.0 < area.width / 2.0 { 0.82 } else { 0.18 } * area.width,
            shore.midpoint(area.height) + 14.0,
        );
        marks.extend(
            art::LILY_PAD
                .at(at, 1.3 * scale)
                .chain(art::LOTUS.at(at, 0.9 * scale))
                .map(|it| land.lit(it)),
        );
    }

    let way = Path::through(&road.points);
    let paved = |color, width: f32| land.lit(way.trace().mark().stroke(color, width * scale));
    marks.extend([
        paved(with_alpha(SHADE, 0.14), 29.0).shifted(0.0, 3.0),
        paved(0xFFE2_C48C, 28.0),
        paved(0xFFFC_F0D2, 23.0),
    ]);
    marks.push(dots(way.part(0, walked).every(11.0 * scale)).stroke(RED[0], 4.0 * scale));
    marks.push(
        land.lit(
            dots(way.part(walked, road.points.len()).every(11.0 * scale))
                .stroke(0xFFC9_AE80, 4.0 * scale),
        ),
    );
    let bridge = art::BRIDGE.stretched(
        (first.0, shore - 2.0),
        scale,
        ((area.height - shore + 6.0) / 100.0).max(scale * 0.6),
    );
    let props =
        plants(area, road, &way, land).into_iter().flat_map(|(art, at, size)| art.at(at, size));
    marks.extend(bridge.chain(props).chain(art::GATE.at(gate, scale)).map(|mark| land.lit(mark)));
    for (side, lantern) in [(-1.0, &art::RED_LANTERN), (1.0, &art::GOLD_LANTERN)] {
        let lantern = lantern.at(
            (gate.0 + side * 50.0 * scale, gate.1 - 64.0 * scale),
            scale * if finished { 0.55 } else { 0.4 },
        );
        marks.extend(lantern.map(|mark| if finished { mark } else { land.lit(mark) }));
    }
    marks
}

fn terraces(area: Area, top: f32, shore: f32, land: &Land, scale: f32, marks: &mut Vec<Mark>) {
    let count = ((shore - top) / (46.0 * scale)).clamp(2.0, 12.0) as u8;
    let (light, lip) = if land.night { (0.03, 0.08) } else { (0.16, 0.5) };
    for terrace in 0..count {
        let (place, far) = (f32::from(terrace), terrace == 0);
        let y = lerp(top, shore, place / f32::from(count));
        let edge = scenery::field(area, y, if far { 4.0 } else { 15.0 } * scale, place * 0.62);
        let color = mix(land.fields[usize::from(terrace % 2)], land.hills[2], place * 0.025);
        marks.push(edge.clone().mark().shifted(0.0, -4.0).fill(mix(
            color,
            if far { CREAM } else { SHADE },
            if far { lip } else { 0.13 },
        )));
        let face = edge.mark().fill_down(y, y + 70.0 * scale, &[mix(color, CREAM, light), color]);
        marks.push(face.stroke(with_alpha(CREAM, lip), 1.2));
    }
    let grass = scatter(48).fold(Trace::default(), |trace, (x, y, _)| {
        let (x, y) = (x * area.width, lerp(top + 30.0, shore - 16.0, y));
        trace
            .through([(x - 4.0, y - 4.0), (x - 1.5, y)])
            .through([(x, y), (x, y - 6.0)])
            .through([(x + 1.5, y), (x + 4.0, y - 4.0)])
    });
    marks.push(grass.mark().stroke(with_alpha(land.hills[2], 0.55), 1.1));
}

/// The landmark and the trees, far to near, wherever they cover neither road nor card.
fn plants(area: Area, road: &Road, way: &Path, land: &Land) -> Vec<(&'static Art, Point, f32)> {
    let (scale, gate) = (road.scale, road.points[road.points.len() - 1]);
    let mut taken = way.every(16.0 * scale);
    taken.push((gate.0, gate.1 - 30.0 * scale));
    let mut plants = Vec::new();
    for (x, y, size) in scatter(120) {
        let at = (x * area.width, lerp(gate.1 + 8.0, road.shore - 12.0 * scale, y));
        let middle = (at.0, at.1 - 20.0 * scale);
        // The landmark can be a tall pagoda.
        let top = (at.0, at.1 - if plants.is_empty() { 60.0 } else { 20.0 } * scale);
        let is_clear = [middle, top].iter().all(|own| {
            taken.iter().all(|other| (other.0 - own.0).hypot(other.1 - own.1) > 50.0 * scale)
        });
        let is_hidden =
            road.card.is_some_and(|card| card.inset(-22.0 * scale, -24.0 * scale).contains(middle));
        if is_clear && !is_hidden && plants.len() < 12 {
            let art = if plants.is_empty() { land.landmark } else { land.plants[plants.len() % 2] };
            plants.push((art, at, scale * (0.8 + size * 0.35)));
            taken.extend([middle, top]);
        }
    }
    plants.sort_by(|one, other| one.1.1.total_cmp(&other.1.1));
    plants
}
