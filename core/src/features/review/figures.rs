//! Review's pictures, and what a finger or a screen reader finds on its chart.

use super::distance_chart::{Cluster, DistanceChart};
use super::{Action, ReviewScreen, distance_chart, trophy};
use crate::boundary::{FigureMap, Frame, SpokenAction, SpokenNode};
use crate::scene::Canvas;
use crate::scene::draw::Point;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::{position_map, puzzles};
use crate::ui::{Links, Shared};

pub const TROPHY: &str = "trophy";
pub const BOARD: &str = "board";
pub const CHART: &str = "chart";
pub const MAP: &str = "map";

impl ReviewScreen {
    pub(super) fn paint(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, puzzle) = (shared.text(), self.game.puzzle());
        let still = |marks: &dyn Fn() -> _| {
            Some(canvas.frame(
                (figure, self.review.reviewed, text.language()),
                marks,
                Vec::new(),
                false,
            ))
        };
        match figure {
            TROPHY => still(&|| trophy::marks(puzzle.goal(), self.game.stars(), canvas)),
            BOARD => Some(puzzles::frame(&self.game.remaining(), canvas, shared)),
            CHART => still(&|| self.chart(canvas, &text).marks()),
            MAP if super::reviewer::has_map(&puzzle) => still(&|| {
                let map = position_map(puzzle.disks(), true, canvas, &text);
                let mut marks = map.ground(puzzle.variant());
                marks.extend(map.shortest_way(&puzzle));
                marks.extend(map.journey(&self.review.links, self.game.position(), puzzle.goal()));
                marks
            }),
            _ => None,
        }
    }

    pub(super) fn chart_map(&self, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let (text, clusters) = (&links.text, self.chart(canvas, &links.text).clusters());
        let node = |Cluster { detours, cost, target }: &Cluster| {
            let number = self.review.detours[detours.start].number();
            let action = links.token(Action::Open(detours.start));
            SpokenNode {
                area: *target,
                label: tr!(
                    text,
                    "review-cluster",
                    detours = detours.len(),
                    number = number,
                    cost = cost
                ),
                actions: vec![SpokenAction { label: tr!(text, "review-see-better"), action }],
            }
        };
        FigureMap {
            grabs: clusters.iter().map(|cluster| cluster.target).collect(),
            nodes: clusters.iter().map(node).collect(),
            ..FigureMap::default()
        }
    }

    /// The first detour of the nearest marker that the point is on.
    pub(super) fn detour_at(&self, at: Point, canvas: &Canvas, text: &Text) -> Option<usize> {
        let away = |cluster: &Cluster| (cluster.target.center().0 - at.0).abs();
        let touched =
            self.chart(canvas, text).clusters().into_iter().filter(|one| one.target.contains(at));
        Some(touched.min_by(|a, b| away(a).total_cmp(&away(b)))?.detours.start)
    }

    fn chart(&self, canvas: &Canvas, text: &Text) -> DistanceChart<'_> {
        let words = distance_chart::Words {
            player: tr!(text, "review-you"),
            ideal: tr!(text, "review-ideal"),
            detour: tr!(text, "review-detour"),
            moves: tr!(text, "review-axis"),
        };
        DistanceChart::new(&self.review, self.moves(), words, canvas, text)
    }
}
