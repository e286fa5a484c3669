//! Where a chapter's road winds, and what its stones look like.

use crate::boundary::{Area, Mark};
use crate::player::journey::CHAPTER_LENGTH;
use crate::scene::avatar::Avatar;
use crate::scene::draw::{Point, lerp, oval, polygon};
use crate::scene::theme::{CREAM, GILT, RED, SHADE, WHITE, with_alpha};

const STONES: usize = CHAPTER_LENGTH as usize;
/// The current stone's row is as high as this many others, to hold its card.
const CARD_ROWS: f32 = 2.0;

pub struct Road {
    /// The foot of the bridge, each stone, and the gate.
    pub points: Vec<Point>,
    /// Beside the current stone.
    pub card: Option<Area>,
    pub horizon: f32,
    /// Where the fields meet the water in front.
    pub shore: f32,
    /// The size of things, which is 1 on a tall phone.
    pub scale: f32,
}

impl Road {
    /// It climbs a tall area and crosses a wide one. `top` is the foot of the title.
    pub fn new(area: Area, top: f32, chapter: u16, current: Option<usize>) -> Self {
        if area.width > area.height * 1.15 {
            Self::across(area, top, current)
        } else {
            Self::upwards(area, top, chapter, current)
        }
    }

    fn across(Area { width, height, .. }: Area, top: f32, current: Option<usize>) -> Self {
        let scale = (width / 760.0).min(height / 420.0).max(0.75);
        let stone = |place: u8| {
            let wave = if place.is_multiple_of(2) { 0.035 } else { -0.035 };
            (
                width * (0.13 + 0.128 * f32::from(place)),
                height * (0.76 - 0.014 * f32::from(place) + wave),
            )
        };
        let stones = (0..STONES as u8).map(stone);
        let points: Vec<Point> = [(width * 0.05, height * 0.91)]
            .into_iter()
            .chain(stones)
            .chain([(width * 0.91, height * 0.62)])
            .collect();
        let card = current.map(|place| {
            // Clear of the last stone, which is the highest.
            let (x, foot) = (points[place + 1].0, points[STONES].1 - 44.0 * scale);
            let (across, tall) = (260.0 * scale, (160.0 * scale).min(foot - top - 6.0));
            Area::new(
                (x - across / 2.0).min(width * 0.91 - 66.0 * scale - across).max(12.0),
                foot - tall,
                across,
                tall,
            )
        });
        Self { points, card, horizon: height * 0.44, shore: height * 0.91, scale }
    }

    /// It snakes through rows of up to three stones. The current one has a row to itself.
    fn upwards(
        Area { width, height, .. }: Area,
        top: f32,
        chapter: u16,
        current: Option<usize>,
    ) -> Self {
        let scale = (width / 393.0).min(height / 740.0).max(0.72);
        let split = |stones: usize| if stones > 3 { [stones - 2, 2] } else { [stones, 0] };
        let rows: Vec<Option<usize>> = match current {
            Some(place) => {
                [&split(place).map(Some)[..], &[None], &split(STONES - 1 - place).map(Some)]
                    .concat()
            }
            None => [[2, 2, 2], [1, 3, 2], [3, 1, 2]][usize::from(chapter % 3)].map(Some).into(),
        };
        let rows = Vec::from_iter(rows.into_iter().filter(|&row| row != Some(0)));
        let spare = (height - 480.0).clamp(0.0, 300.0 * scale);
        let (gate, shore) = (top + 72.0 + spare * 0.45, height - 14.0 - spare * 0.25);
        let weight = |row: &Option<usize>| if row.is_some() { 1.0 } else { CARD_ROWS };
        let unit = (shore - gate - 18.0 * scale) / rows.iter().map(weight).sum::<f32>();

        let (mut points, mut card) = (vec![(width * 0.3, shore)], None);
        let (mut foot, mut from_left) = (shore - 12.0 * scale, chapter.is_multiple_of(2));
        for row in &rows {
            let (tall, side) =
                (unit * weight(row), |x: f32| width * if from_left { x } else { 1.0 - x });
            let middle = foot - tall / 2.0;
            match *row {
                Some(stones) => {
                    let places: &[f32] = [&[0.5][..], &[0.3, 0.72], &[0.2, 0.5, 0.8]][stones - 1];
                    let climb = |x: f32| middle + lerp(0.36, -0.36, x) * tall.min(100.0 * scale);
                    points.extend(places.iter().map(|&x| (side(x), climb(x))));
                    from_left = !from_left;
                }
                None => {
                    points.push((side(0.17), middle + 14.0 * scale));
                    let (across, tall) = (
                        (width * 0.61).min(280.0 * scale),
                        (tall - 22.0 * scale).min(156.0 * scale),
                    );
                    let offset = 54.0 * scale + across / 2.0;
                    card = Some(Area::around(
                        (side(0.17) + if from_left { offset } else { -offset }, middle + 4.0),
                        across,
                        tall,
                    ));
                }
            }
            foot -= tall;
        }
        points[0].0 = points[1].0.clamp(width * 0.2, width * 0.8);
        points.push((width * if from_left { 0.24 } else { 0.76 }, gate));
        Self { points, card, horizon: gate - 30.0 - spare * 0.15, shore, scale }
    }
}

/// Red is done, gold is now, and pale is ahead.
#[derive(Clone, Copy, PartialEq)]
pub enum Stone {
    Done,
    Current,
    Ahead,
}

impl Stone {
    pub fn of(stars: u8, is_current: bool) -> Self {
        match stars {
            _ if is_current => Self::Current,
            0 => Self::Ahead,
            _ => Self::Done,
        }
    }
}

pub fn stone(at: Point, radius: f32, state: Stone) -> Vec<Mark> {
    let [top, bottom, lip] = match state {
        Stone::Done => RED,
        Stone::Current => GILT,
        Stone::Ahead => [0xFFFF_FDF7, 0xFFF2_E5CD, 0xFFB9_A482],
    };
    let face = Area::around(at, radius * 2.0, radius * 1.58);
    let glow = |reach: f32| {
        oval(face.inset(-radius * reach, -radius * reach).shifted(0.0, 3.0))
            .fill(with_alpha(WHITE, 0.3))
    };
    let gloss = Area::around((at.0, at.1 - radius * 0.45), radius * 1.2, radius * 0.4);
    let mut marks = if state == Stone::Current { vec![glow(0.42), glow(0.2)] } else { Vec::new() };
    marks.extend([
        oval(face.inset(-2.0, 0.0).shifted(0.0, radius * 0.3)).fill(with_alpha(SHADE, 0.16)),
        oval(face.shifted(0.0, radius * 0.2)).fill(lip),
        oval(face).shaded(&[top, bottom]),
        oval(gloss).fill(with_alpha(WHITE, 0.22)),
    ]);
    marks
}

/// The player, pointing down at a place.
pub fn pin((x, y): Point, radius: f32, avatar: Avatar) -> Vec<Mark> {
    let point = polygon([
        (x - radius * 0.4, y - radius * 0.75),
        (x + radius * 0.4, y - radius * 0.75),
        (x, y),
    ]);
    [point.fill(CREAM)]
        .into_iter()
        .chain(avatar.marks((x, y - radius * 1.6), radius, CREAM))
        .collect()
}
