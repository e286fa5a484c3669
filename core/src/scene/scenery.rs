//! Limestone hills over a lake, under a low sun or the moon.

use super::art;
use super::draw::{Point, Trace, circle, dots, rect, scatter};
use super::land::Land;
use super::theme::{WHITE, mix, with_alpha};
use crate::boundary::{Area, Mark};

/// Far to near: each peak's place along the range, and its half width and height.
const RANGES: [&[(f32, f32, f32)]; 3] = [
    &[(0.06, 0.2, 1.0), (0.36, 0.17, 0.66), (0.6, 0.15, 0.52), (0.92, 0.19, 0.86)],
    &[(-0.04, 0.19, 0.66), (0.22, 0.15, 0.42), (0.72, 0.16, 0.4), (1.02, 0.17, 0.62)],
    &[(0.05, 0.15, 0.27), (0.93, 0.16, 0.31)],
];
const MOONLIGHT: u32 = 0xFFF5_E2B8;

/// Sky and hills down to `horizon`, and water below it. Both fade into `ground`, the colour around.
pub fn landscape(area: Area, horizon: f32, height: f32, land: &Land, ground: u32) -> Vec<Mark> {
    landscape_under(area.y, area, horizon, height, land, ground)
}

/// As [`landscape`], with no sun or cloud above `ceiling`, where words are to go.
pub fn landscape_under(
    ceiling: f32,
    area: Area,
    horizon: f32,
    height: f32,
    land: &Land,
    ground: u32,
) -> Vec<Mark> {
    let mut marks = vec![sky(area, horizon, &[ground, land.sky[0], land.sky[1]])];
    let at = |across: f32, up: f32| (area.x + area.width * across, horizon - height * up);
    let is_clear = |up: f32| horizon - height * up > ceiling + 24.0;
    let sun = [1.1, 0.72].into_iter().find(|&up| horizon - height * (up + 0.2) > ceiling);
    marks.extend(sun.into_iter().flat_map(|up| orb(at(0.345, up), height * 0.155, land)));
    if land.night {
        marks.push(stars(Area { height: (horizon - height * 0.8 - area.y).max(0.0), ..area }));
    } else if height >= 120.0 {
        let clouds = [(0.27, 1.42, 0.9), (0.8, 1.75, 0.75)].into_iter().filter(|it| is_clear(it.1));
        marks.extend(clouds.flat_map(|(across, up, scale)| art::CLOUD.at(at(across, up), scale)));
        marks.extend(art::BIRDS.at(at(0.48, 1.62), 1.0).filter(|_| is_clear(1.62)));
    }
    hills(area, horizon, height, land, &mut marks);
    lake(area, horizon, &[land.water[0], land.water[1], ground], land, &mut marks);
    marks
}

pub fn sky(area: Area, horizon: f32, colors: &[u32]) -> Mark {
    rect(Area::new(area.x, area.y, area.width, horizon - area.y + 1.0)).shaded(colors)
}

pub fn stars(area: Area) -> Mark {
    let count = ((area.width * area.height / 4000.0) as usize).min(60);
    let place = |(x, y, _): (f32, f32, f32)| (area.x + x * area.width, area.y + y * area.height);
    dots(scatter(count).map(place)).stroke(with_alpha(MOONLIGHT, 0.55), 1.7)
}

/// The sun, or the moon.
pub fn orb((x, y): Point, radius: f32, land: &Land) -> Vec<Mark> {
    let light = if land.night { MOONLIGHT } else { 0xFFF6_B35E };
    let glow =
        |reach: f32, opacity| circle((x, y), radius * reach).fill(with_alpha(light, opacity));
    if !land.night {
        let face = circle((x, y), radius).shaded(&[0xD9FA_C778, 0xD9F6_B35E]);
        return vec![glow(1.7, 0.09), glow(1.33, 0.14), face];
    }
    let at = |dx: f32, dy: f32| (x + dx * radius * 0.6, y + dy * radius * 0.6);
    let crescent = Trace::at(at(0.26, -0.97))
        .curve_to(at(0.79, -0.82), at(1.11, -0.27), at(0.97, 0.26))
        .curve_to(at(0.75, 1.05), at(-0.33, 1.28), at(-0.87, 0.5))
        .curve_to(at(0.0, 0.78), at(0.76, -0.2), at(0.26, -0.97));
    vec![glow(1.25, 0.03), glow(0.92, 0.05), crescent.close().mark().fill(light)]
}

/// Three ranges, each fading into mist. Peaks overflow the area's sides.
pub fn hills(area: Area, horizon: f32, height: f32, land: &Land, marks: &mut Vec<Mark>) {
    // A wide figure repeats the range, which would lose its steepness if it were stretched.
    let laps = (area.width / (height * 3.2).max(1.0)).round().clamp(1.0, 4.0);
    let span = area.width / laps;
    for ((range, color), haze) in RANGES.into_iter().zip(land.hills).zip([0.85, 0.62, 0.42]) {
        let mist = mix(color, land.sky[1], haze * if land.night { 0.6 } else { 1.0 });
        for lap in 0..laps as u8 {
            for (&(x, half, up), peak) in range.iter().zip([&art::PEAK, &art::CRAG].iter().cycle())
            {
                let (foot, up) = (
                    (area.x + (x + f32::from(lap)) * span, horizon + 1.0),
                    up * height * (1.0 - 0.14 * f32::from(lap % 2)),
                );
                let shades =
                    [[0.0, 0.35, 1.0], [0.35, 0.55, 1.0]].map(|it| it.map(|t| mix(color, mist, t)));
                let sides = peak.stretched(foot, half * span / 100.0, up / 100.0).zip(shades);
                marks.extend(
                    sides.map(|(side, shades)| side.fill_down(foot.1 - up, foot.1, &shades)),
                );
            }
        }
    }
}

/// Water from `shore` to the foot of the area.
pub fn lake(area: Area, shore: f32, colors: &[u32], land: &Land, marks: &mut Vec<Mark>) {
    let water = Area::new(area.x, shore, area.width, area.bottom() - shore);
    let count = ((water.width * water.height / 5200.0) as usize).min(40);
    let ripples = scatter(count).fold(Trace::default(), |trace, (x, y, length)| {
        let (x, y) = (water.x + x * (water.width - 40.0), shore + 5.0 + y * water.height * 0.8);
        trace.through([(x, y), (x + 16.0 + length * 34.0, y)])
    });
    marks.push(rect(water).shaded(colors));
    marks.push(ripples.mark().stroke(with_alpha(WHITE, if land.night { 0.07 } else { 0.33 }), 2.0));
}

/// Lotuses and a turtle, for water that has room for them.
pub fn pond_life(water: Area, land: &Land) -> impl Iterator<Item = Mark> {
    let at = move |x: f32, y: f32| (water.x + water.width * x, water.y + water.height * y);
    let life = [
        (&art::LILY_PAD, at(0.11, 0.58), 1.5),
        (&art::LILY_PAD, at(0.25, 0.78), 1.0),
        (&art::LOTUS, at(0.12, 0.56), 1.15),
        (&art::LILY_PAD, at(0.92, 0.72), 1.5),
        (&art::LOTUS, at(0.9, 0.7), 0.85),
        (&art::SWIMMER, at(0.55, 0.52), 1.0),
    ];
    let scale = (water.height / 100.0).min(1.3);
    life.into_iter()
        .flat_map(move |(art, at, size)| art.at(at, size * scale))
        .map(|mark| land.lit(mark))
}

/// A rolling field from `top` to the foot of the area. `phase` varies its shape.
pub fn field(area: Area, top: f32, swell: f32, phase: f32) -> Trace {
    let (sin, cos) = phase.sin_cos();
    let at =
        |across: f32, down: f32| (area.x - 4.0 + (area.width + 8.0) * across, top + swell * down);
    Trace::at(at(0.0, sin))
        .curve_to(at(0.19, -1.6 * cos), at(0.34, 1.4 * cos), at(0.53, 0.3 * sin))
        .curve_to(at(0.72, 0.6 * sin - 1.4 * cos), at(0.85, -1.3), at(1.0, (phase + 1.0).cos()))
        .line_to((area.right() + 4.0, area.bottom() + 4.0))
        .line_to((area.x - 4.0, area.bottom() + 4.0))
        .close()
}

/// Rays that fan upwards from a point.
pub fn rays((x, y): Point, length: f32, color: u32) -> impl Iterator<Item = Mark> {
    (-4..=4i8).map(move |ray| {
        let tip = |off: f32| {
            let (sin, cos) = (f32::from(ray) * 0.35 + off).sin_cos();
            (x + sin * length, y - cos * length)
        };
        let ray = Trace::default().through([(x, y), tip(-0.075), tip(0.075)]).close();
        ray.mark().fill_linear((x, y), tip(0.0), &[color, with_alpha(color, 0.0)])
    })
}
