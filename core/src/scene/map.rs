//! Every position of a three-peg puzzle as a point, and every move as a line: a Sierpiński triangle.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Peg, Position, Puzzle, Variant};

use super::Canvas;
use super::draw::{Point, Trace, caption, circle, pill, polyline, star};
use super::legend::{Key, label_size, legend};
use super::theme::{SHADE, mix, with_alpha};
use crate::boundary::{Area, Face, Mark, Palette, TextAnchor};

/// The map of a larger tower has more positions than a screen can show.
pub const MOST_MAPPED_DISKS: u8 = 6;

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
const GRAB_MARGIN: f32 = 12.0;
const HEIGHT_OF_A_SIDE: f32 = 0.866;

pub struct Words {
    pub player: String,
    /// Absent when the shortest way is not drawn.
    pub shortest: Option<String>,
    pub goal: String,
}

pub struct Map {
    disks: u8,
    /// Where the three towers are: A and C at the foot, as on the board, and B at the top.
    corners: [Point; 3],
    /// The length of one move.
    spacing: f32,
    size: f32,
    legend: Vec<Mark>,
    palette: Palette,
}

impl Map {
    /// `disks` must be few enough to draw 3 to that power of points.
    pub fn new(disks: u8, words: Words, canvas: &Canvas) -> Self {
        let (palette, size) = (canvas.palette, label_size(canvas));
        let keys = [
            Some(Key::line(words.player, palette.primary, 0.0)),
            words.shortest.map(|label| Key::line(label, palette.hint, 5.0)),
            Some(Key::new(words.goal, move |at| vec![goal_star(at, 7.0, &palette)])),
        ];
        let (legend, legend_height) =
            legend(canvas, "", &keys.into_iter().flatten().collect::<Vec<_>>());
        let room = Area::new(0.0, 0.0, canvas.width, canvas.height - legend_height)
            .inset(size * 1.9, size * 1.9);
        let side = room.width.min(room.height / HEIGHT_OF_A_SIDE);
        let frame = Area::around(room.center(), side, side * HEIGHT_OF_A_SIDE);
        let corners = [
            (frame.x, frame.bottom()),
            (frame.center().0, frame.y),
            (frame.right(), frame.bottom()),
        ];
        Self { disks, corners, spacing: side / steps_along_a_side(disks), size, legend, palette }
    }

    /// The largest disk picks a third of the triangle, the next a third of that, and so on. Within
    /// the third for one peg, the other two trade corners: a disk can only cross from A to B while
    /// all the smaller ones are on C.
    pub fn place(&self, position: Position) -> Point {
        let (mut corners, mut sum) = (self.corners, (0.0, 0.0));
        for peg in position.pegs().rev() {
            let own = peg.index() % 3;
            sum = (2.0 * sum.0 + corners[own].0, 2.0 * sum.1 + corners[own].1);
            corners.swap((own + 1) % 3, (own + 2) % 3);
        }
        let steps = steps_along_a_side(self.disks);
        (sum.0 / steps, sum.1 / steps)
    }

    /// The position nearest to a point, if one is within a finger's reach.
    pub fn position_near(&self, (x, y): Point) -> Option<Position> {
        let away = |position| {
            let place = self.place(position);
            (position, (place.0 - x).hypot(place.1 - y))
        };
        let nearest =
            Position::all_on_three_pegs(self.disks).map(away).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, away)| away <= 28.0).map(|(position, _)| position)
    }

    /// Bands that cover the triangle, from the top down, and leave the corners beside it to scrolling.
    pub fn grabs(&self) -> Vec<Area> {
        let [left, top, right] = self.corners;
        let (width, height) = ((right.0 - left.0) / 4.0, (left.1 - top.1) / 4.0);
        let band = |place: f32| {
            Area::around((top.0, top.1 + height * (place - 0.5)), width * place, height)
        };
        [1.0, 2.0, 3.0, 4.0].map(|place| band(place).inset(-GRAB_MARGIN, -GRAB_MARGIN)).into()
    }

    /// The moves that the rules allow, the towers' letters and the legend.
    pub fn ground(&self, variant: Variant) -> Vec<Mark> {
        let mut lines = Trace::default();
        for position in Position::all_on_three_pegs(self.disks) {
            let once = position
                .legal_moves(variant)
                .filter(|m| m.from < m.to || !variant.allows(m.to, m.from));
            lines = once.fold(lines, |lines, step| {
                lines.through([position, position.after(step)].map(|p| self.place(p)))
            });
        }
        let faint = mix(self.palette.outline, self.palette.card, 0.3);
        let mut marks = vec![lines.mark().stroke(faint, (self.spacing * 0.12).clamp(0.7, 1.5))];
        if !self.is_named() {
            let dotted = Position::all_on_three_pegs(self.disks).filter(|_| self.disks <= 4);
            marks.extend(dotted.map(|position| circle(self.place(position), 2.4).fill(faint)));
            marks.extend(PEGS.into_iter().zip(self.corners).map(|(peg, (x, y))| {
                let (dx, dy) = [(-1.2, 0.7), (0.0, -1.25), (1.2, 0.7)][peg.index()];
                let area = Area::around(
                    (x + dx * self.size, y + dy * self.size),
                    self.size * 1.3,
                    self.size * 1.6,
                );
                caption(area, peg.letter(), self.size * 1.15, Face::SerifBold, TextAnchor::Middle)
                    .fill(self.palette.ink)
            }));
        }
        marks.extend(self.legend.iter().cloned());
        marks
    }

    pub fn shortest_way(&self, puzzle: &Puzzle) -> [Mark; 2] {
        let way = Solution::new(puzzle).moves().scan(puzzle.start(), |position, step| {
            *position = position.after(step);
            Some(*position)
        });
        let line =
            polyline([puzzle.start()].into_iter().chain(way).map(|position| self.place(position)));
        let width = (self.spacing * 0.7).clamp(8.0, 12.0);
        let band = line.clone().stroke(with_alpha(self.palette.hint, 0.28), width);
        [
            band,
            line.dashed(self.palette.hint, self.line_width() * 0.7, (self.spacing * 0.5).min(5.0)),
        ]
    }

    /// The player's steps, where they are now, and the goal. Paint it last.
    pub fn journey(
        &self,
        links: &[(Position, Position)],
        here: Position,
        goal: Position,
    ) -> Vec<Mark> {
        let (mut trace, mut last) = (Trace::default(), None);
        for &(from, to) in links {
            trace = if last == Some(from) { trace } else { trace.move_to(self.place(from)) };
            (trace, last) = (trace.line_to(self.place(to)), Some(to));
        }
        let palette = &self.palette;
        let mut marks = vec![trace.mark().stroke(palette.primary, self.line_width())];
        if self.is_named() {
            marks.extend(Position::all_on_three_pegs(self.disks).flat_map(|position| {
                self.name(
                    position,
                    match links.iter().any(|&(from, _)| from == position) {
                        _ if position == here => {
                            [palette.primary, palette.primary, palette.on_primary]
                        }
                        true => [palette.selected, palette.primary, palette.on_selected],
                        false => [palette.card, palette.outline, palette.ink],
                    },
                )
            }));
            let tag = self.name_area(goal);
            marks.push(goal_star((tag.right() - 1.0, tag.y - 1.0), 7.0, palette));
        } else {
            marks.push(
                circle(self.place(here), 6.0).fill(palette.primary).stroke(palette.card, 1.5),
            );
            marks.push(goal_star(self.place(goal), 9.0, palette));
        }
        marks
    }

    fn is_named(&self) -> bool {
        self.disks <= 3 && self.spacing >= self.size * f32::from(self.disks)
    }

    fn name_area(&self, position: Position) -> Area {
        let width = (self.size * (0.62 * f32::from(self.disks) + 1.0)).min(self.spacing * 0.76);
        Area::around(self.place(position), width, self.size * 1.45)
    }

    fn name(&self, position: Position, [ground, rim, ink]: [u32; 3]) -> [Mark; 2] {
        let area = self.name_area(position);
        let size = self.size * 0.9;
        let letters = caption(
            area.inset(2.5, 0.0),
            position.to_string(),
            size,
            Face::SansBold,
            TextAnchor::Middle,
        );
        [pill(area).fill(ground).stroke(rim, 1.0), letters.fill(ink)]
    }

    fn line_width(&self) -> f32 {
        (self.spacing * 0.3).clamp(1.8, 3.2)
    }
}

fn goal_star(at: Point, radius: f32, palette: &Palette) -> Mark {
    star(at, radius).fill(palette.star).stroke(mix(palette.star, SHADE, 0.45), 1.0)
}

fn steps_along_a_side(disks: u8) -> f32 {
    (2f32.powi(disks.into()) - 1.0).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::board::tests::canvas;

    #[test]
    fn every_position_has_its_own_point_and_every_move_is_one_step_long() {
        let canvas = canvas(600.0, 600.0);
        for disks in 1..=5 {
            let words = Words { player: String::new(), shortest: None, goal: String::new() };
            let map = Map::new(disks, words, &canvas);
            for position in Position::all_on_three_pegs(disks) {
                let (x, y) = map.place(position);
                assert_eq!(map.position_near((x, y)), Some(position));
                for step in position.legal_moves(Variant::Classic) {
                    let next = map.place(position.after(step));
                    assert!(((next.0 - x).hypot(next.1 - y) / map.spacing - 1.0).abs() < 0.001);
                }
            }
        }
    }
}
