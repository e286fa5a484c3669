//! The Review page: how a game, won or not, compares with the shortest way.

mod distance_chart;
mod mistake;
mod pictures;
mod reviewer;

use std::sync::Arc;

use distance_chart::{Cluster, DistanceChart};
use mistake::Mistake;
use reviewer::{Findings, Review, Reviewer};
use serde::{Deserialize, Serialize};

use crate::boundary::{Frame, Glyph, Input, Stat};
use crate::player::{Game, GameAction, Help};
use crate::scene::Canvas;
use crate::text::Text;
use crate::ui::parts::position_map;
use crate::ui::parts::puzzles::{self, Sequel, joined};
use crate::ui::{Cx, Destination, Drawing, Layout, Links, Running, Screen, Shared, Step, Ui};
use crate::{msg, tr};

const RESULT: &str = "result";
const BOARD: &str = "board";
const COMPARISON: &str = "comparison";
const CHART: &str = "chart";
const MAP: &str = "map";

pub struct ReviewScreen {
    game: Arc<Game>,
    review: Review,
    job: Option<Running<Findings>>,
    /// The place of the mistake on show, if it is not the worst.
    chosen: Option<usize>,
    /// How often the chart has chosen one.
    jumps: u32,
}

/// Each holds a place in the list of mistakes.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Show(usize),
    Jump(usize),
    TryAgain(usize),
    Onward,
}

impl ReviewScreen {
    pub fn new(shared: &Shared) -> Self {
        let game = Arc::new(shared.player.games.current().clone());
        Self { review: Review::new(&game), game, job: None, chosen: None, jumps: 0 }
    }

    fn moves(&self) -> u32 {
        self.game.moves().len() as u32
    }

    fn is_complete(&self) -> bool {
        self.review.reviewed == self.moves()
    }

    fn shown_mistake(&self) -> Option<(usize, &Mistake)> {
        let place = self.chosen.unwrap_or(self.review.worst);
        Some((place, self.review.mistakes.get(place).filter(|_| self.is_complete())?))
    }

    fn verdict(&self, text: &Text) -> String {
        let (game, minimum) = (&self.game, self.game.minimum());
        match game.stars() {
            _ if !self.is_complete() => tr!(text, "review-working"),
            _ if !game.is_won() => {
                tr!(text, "review-moves-left", moves = self.review.distance_after(self.moves()))
            }
            _ if game.help() != Help::None => tr!(text, "review-helped"),
            1 | 2 => tr!(text, "review-three-stars", moves = minimum),
            _ => tr!(text, "review-perfect"),
        }
    }

    fn mistake_card(&self, place: usize, mistake: &Mistake, ui: &mut Ui<Action>) {
        let (text, total) = (ui.text, self.review.mistakes.len());
        ui.card("mistake");
        let which = match total {
            1 => tr!(text, "review-one-mistake"),
            _ => tr!(text, "review-mistake-place", place = place + 1, total = total),
        };
        let which = joined([which, tr!(text, "review-cost", cost = mistake.cost)].map(Some));
        if total > 1 {
            let earlier =
                ui.button(tr!(text, "review-previous"), Action::Show(place.saturating_sub(1)));
            let later = ui.button(tr!(text, "review-next"), Action::Show(place + 1));
            ui.stepper(
                which,
                earlier.icon_only(Glyph::Previous).enabled(place > 0),
                later.icon_only(Glyph::Next).enabled(place + 1 < total),
            );
        } else {
            ui.muted(which);
        }
        ui.display(mistake.name(&self.game, &text));
        let board = (ui.shared.window.column_width() * 0.3).clamp(100.0, 170.0);
        ui.drawing(COMPARISON, board + 20.0 + 36.0 * ui.text_growth());
        let explanation = mistake.explanation(&self.game, &text);
        if !explanation.is_empty() {
            ui.paragraph(explanation);
        }
        let again = ui.button(
            tr!(text, "review-try-again", number = mistake.first.number()),
            Action::TryAgain(place),
        );
        ui.buttons(vec![again.icon(Glyph::Restart).primary()]);
        ui.muted(tr!(text, "review-try-again-detail"));
    }

    fn summary_card(&self, ui: &mut Ui<Action>) {
        let (text, game) = (ui.text, &self.game);
        ui.card("summary");
        match game.is_won() {
            true => ui.drawing(RESULT, 132.0),
            false => puzzles::figure(BOARD, &game.remaining(), ui),
        }
        ui.paragraph(self.verdict(&text));
        let time = ui
            .shared
            .settings()
            .clock
            .then(|| Stat::new(text.exact_time(game.elapsed_ms()), tr!(text, "play-time")));
        let counts =
            [(self.moves().into(), msg!("play-moves")), (game.minimum(), msg!("play-minimum"))];
        let counts = counts.map(|(count, id)| Stat::new(text.number(count), text.get(id)));
        ui.stats(counts.into_iter().chain(time).collect());
        let label =
            if game.is_won() { Sequel::of(game, ui.shared).1 } else { tr!(text, "review-back") };
        let onward = ui.button(label, Action::Onward).icon(Glyph::Next);
        ui.buttons(vec![if self.review.mistakes.is_empty() { onward.primary() } else { onward }]);
    }

    fn chart_card(&self, ui: &mut Ui<Action>) {
        let (text, review) = (ui.text, &self.review);
        ui.card("chart");
        ui.heading(tr!(text, "review-distance"));
        match review.mistakes.last() {
            _ if self.moves() == 0 => return ui.muted(tr!(text, "review-no-moves")),
            _ if !self.is_complete() => {
                ui.progress(
                    tr!(text, "review-working"),
                    f64::from(review.reviewed) / f64::from(self.moves()),
                );
            }
            None => ui.muted(tr!(text, "review-no-mistakes")),
            Some(last) if last.end() < self.moves() => {
                ui.muted(tr!(text, "review-perfect-from", number = last.end() + 1))
            }
            Some(_) => {}
        }
        ui.figure(CHART, tr!(text, "review-chart-spoken"), 1.6, 190.0..=320.0);
    }

    fn draw_chart(&self, drawing: &mut Drawing<Action>) {
        let chart = DistanceChart::new(&self.review, self.moves(), &drawing.canvas, &drawing.text);
        drawing.extend(chart.marks(self.shown_mistake().map(|(_, mistake)| mistake)));
        for Cluster { mistakes, cost, target } in chart.clusters() {
            let number = self.review.mistakes[mistakes.start].first.number();
            let label = tr!(
                drawing.text,
                "review-cluster",
                mistakes = mistakes.len(),
                number = number,
                cost = cost
            );
            drawing.hotspot(target, label, Action::Jump(mistakes.start));
        }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "review-title"));
        ui.layout(Layout::Columns(1));
        if let Some((place, mistake)) = self.shown_mistake() {
            self.mistake_card(place, mistake, ui);
            self.chart_card(ui);
            self.summary_card(ui);
        } else {
            self.summary_card(ui);
            self.chart_card(ui);
        }
        if reviewer::has_map(&self.game.puzzle()) {
            ui.card("map");
            ui.heading(tr!(text, "lesson-map"));
            ui.muted(tr!(text, "review-map"));
            ui.figure(MAP, tr!(text, "map-spoken"), 1.05, 240.0..=520.0);
        }
        // The card comes in above whatever was in view while the job ran.
        if self.shown_mistake().is_some() {
            ui.reveal("mistake", self.jumps);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let mistakes = &self.review.mistakes;
        match action {
            Action::Show(place) | Action::Jump(place) => {
                let Some(mistake) = mistakes.get(place) else { return };
                cx.announce(mistake.name(&self.game, &cx.text));
                self.chosen = Some(place);
                self.jumps = self.jumps.wrapping_add(matches!(action, Action::Jump(_)).into());
            }
            Action::TryAgain(place) => {
                if let Some(game) =
                    mistakes.get(place).and_then(|it| reviewer::rewound(&self.game, it.first.index))
                {
                    cx.play(game);
                }
            }
            Action::Onward if self.game.is_won() => Sequel::of(&self.game, cx.shared).0.follow(cx),
            Action::Onward => cx.go(Destination::Play),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if self.job.is_none() {
            // Another tab may have changed the game in play while a curtain covered this page.
            *self = Self::new(cx.shared);
            cx.shared.player.note_help(GameAction::Help, cx.now);
            let mut reviewer = Reviewer::new(self.game.clone());
            self.job = Some(cx.start(move || {
                let findings = reviewer.advance();
                if reviewer.is_done() { Step::Last(findings) } else { Step::More(findings) }
            }));
        }
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        for findings in self.job.iter().flat_map(Running::reports) {
            self.review.absorb(findings);
        }
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        match (figure, self.shown_mistake()) {
            (RESULT, _) => pictures::result(&self.game, drawing),
            (COMPARISON, Some((_, mistake))) => {
                pictures::comparison(&self.game.puzzle(), &mistake.first, drawing)
            }
            (CHART, _) => self.draw_chart(drawing),
            _ => {}
        }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, puzzle) = (shared.text(), self.game.puzzle());
        let map = || {
            let map = position_map(puzzle.disks(), true, canvas, &text);
            let journey = map.journey(&self.review.links, self.game.position(), puzzle.goal());
            map.ground(puzzle.variant())
                .into_iter()
                .chain(map.shortest_way(&puzzle))
                .chain(journey)
                .collect()
        };
        Some(match figure {
            BOARD => puzzles::frame(&self.game.remaining(), canvas, shared),
            MAP if reviewer::has_map(&puzzle) => {
                canvas.frame((self.review.reviewed, text.language()), map, Vec::new(), false)
            }
            _ => Drawing::of(canvas, &Links::unrouted(shared), |it| self.draw(figure, it))
                .into_frame(),
        })
    }
}
