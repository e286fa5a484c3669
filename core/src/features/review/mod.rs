//! The Review page: how a game, won or not, compares with the shortest way.

mod detour;
mod distance_chart;
mod figures;
mod reviewer;
mod trophy;

use std::sync::Arc;

use detour::DetourScreen;
use reviewer::{Detour, Findings, Review, Reviewer};
use serde::{Deserialize, Serialize};

use crate::boundary::{FigureMap, Finger, Frame, Glyph, Input, ListRow, Stat, TouchPhase};
use crate::player::{Game, Kind};
use crate::scene::Canvas;
use crate::scene::draw::Point;
use crate::scene::theme::disk_chip;
use crate::text::{Text, stopwatch};
use crate::ui::parts::{pager, puzzles};
use crate::ui::{Changed, Cx, Destination, Links, Running, Screen, Shared, Step, Ui};
use crate::{msg, tr};

const LISTED: usize = 5;
/// A finger that travels farther than this meant to scroll.
const TAP_SLOP: f32 = 16.0;

pub struct ReviewScreen {
    game: Arc<Game>,
    review: Review,
    job: Option<Running<Findings>>,
    first_listed: usize,
    touched_at: Option<Point>,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    /// A place in the list of detours.
    Open(usize),
    Turn(usize),
    ResumeAtFirstDetour,
    Onward,
}

impl ReviewScreen {
    pub fn new(shared: &Shared) -> Self {
        let game = Arc::new(shared.player.games.current().clone());
        Self { review: Review::new(&game), game, job: None, first_listed: 0, touched_at: None }
    }

    fn moves(&self) -> u32 {
        self.game.moves().len() as u32
    }

    fn is_complete(&self) -> bool {
        self.review.reviewed == self.moves()
    }

    fn title(&self, text: &Text) -> String {
        match (self.game.is_won(), Kind::of(&self.game.puzzle())) {
            (false, _) => tr!(text, "review-title"),
            (true, Kind::Picture) => tr!(text, "review-title-picture"),
            (true, _) => tr!(text, "review-title-tower", disks = self.game.puzzle().disks()),
        }
    }

    fn verdict(&self, text: &Text) -> String {
        let (game, minimum) = (&self.game, self.game.minimum());
        match game.stars() {
            0 if !self.is_complete() => tr!(text, "review-working"),
            0 => tr!(text, "hint-moves-left", moves = self.review.distance_after(self.moves())),
            _ if game.was_helped() => tr!(text, "review-helped"),
            1 | 2 => tr!(text, "review-three-stars", moves = minimum),
            _ => tr!(text, "review-perfect"),
        }
    }

    fn summary_card(&self, ui: &mut Ui<Action>) {
        let (text, game) = (ui.text, &self.game);
        ui.card("summary");
        if game.is_won() {
            ui.bleeding_figure(
                figures::TROPHY,
                tr!(text, "stars-earned", earned = game.stars()),
                2.55,
                120.0..=190.0,
            );
        } else {
            puzzles::figure(figures::BOARD, &game.remaining(), ui);
        }
        ui.paragraph(self.verdict(&text));
        let time = ui
            .shared
            .settings()
            .clock
            .then(|| Stat::new(stopwatch(game.elapsed_ms()), tr!(text, "play-time")));
        let counts =
            [(self.moves().into(), msg!("play-moves")), (game.minimum(), msg!("play-minimum"))];
        ui.stats(
            counts
                .into_iter()
                .map(|(count, id)| Stat::new(text.number(count), text.get(id)))
                .chain(time)
                .collect(),
        );
    }

    fn chart_card(&self, ui: &mut Ui<Action>) {
        let (text, review) = (ui.text, &self.review);
        ui.card("chart");
        ui.heading(tr!(text, "review-distance"));
        if self.moves() == 0 {
            return ui.muted(tr!(text, "review-no-moves"));
        }
        let cost = review.wasted_by(review.reviewed);
        match review.detours.len() {
            _ if !self.is_complete() => {
                ui.progress(
                    tr!(text, "review-working"),
                    f64::from(review.reviewed) / f64::from(self.moves()),
                );
            }
            0 => ui.muted(tr!(text, "review-no-detours")),
            detours => ui.muted(tr!(text, "review-cost", detours = detours, cost = cost)),
        }
        ui.figure(figures::CHART, tr!(text, "review-chart-spoken"), 1.6, 190.0..=320.0);
    }

    fn ways_on(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.plain("onward");
        if !self.review.detours.is_empty() {
            let resume = ui.button(tr!(text, "review-resume-first"), Action::ResumeAtFirstDetour);
            ui.buttons(vec![resume.icon(Glyph::Restart).outlined()]);
        }
        let label = match puzzles::sequel(&self.game, &text) {
            _ if !self.game.is_won() => tr!(text, "review-back"),
            Some(sequel) => sequel.label,
            None => tr!(text, "new-title"),
        };
        ui.buttons(vec![ui.button(label, Action::Onward).icon(Glyph::Next).primary()]);
    }

    fn list_card(&self, ui: &mut Ui<Action>) {
        let (text, detours) = (ui.text, &self.review.detours);
        let shown = pager::window(self.first_listed, LISTED, detours.len());
        let row = |(place, detour): (usize, &Detour)| ListRow {
            disk: Some(disk_chip(detour.played.disk, self.game.puzzle().disks())),
            title: tr!(text, "detour-title", number = detour.number()),
            detail: tr!(text, "play-from-to", from = detour.played.from, to = detour.played.to),
            trail: format!("+{}", text.number(detour.cost.into())),
            leads_on: true,
            action: Some(ui.token(Action::Open(place))),
            ..ListRow::default()
        };
        let rows = shown.clone().zip(&detours[shown.clone()]).map(row).collect();
        ui.card("detours");
        ui.heading(tr!(text, "review-detours"));
        ui.muted(tr!(text, "review-open"));
        ui.rows(rows);
        pager::pager(shown, LISTED, detours.len(), Action::Turn, ui);
    }

    fn open(&mut self, place: usize, cx: &mut Cx<Action>) {
        if let Some(screen) =
            DetourScreen::new(self.game.clone(), self.review.detours.clone(), place)
        {
            cx.push(screen);
        }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(self.title(&text));
        self.summary_card(ui);
        self.chart_card(ui);
        self.ways_on(ui);
        if !self.review.detours.is_empty() {
            self.list_card(ui);
        }
        if reviewer::has_map(&self.game.puzzle()) {
            ui.card("map");
            ui.heading(tr!(text, "lesson-map"));
            ui.muted(tr!(text, "review-map"));
            ui.figure(figures::MAP, tr!(text, "map-spoken"), 1.05, 240.0..=520.0);
        }
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Open(place) => self.open(place, cx),
            Action::Turn(first) => self.first_listed = first,
            Action::ResumeAtFirstDetour => {
                if let Some(detour) = self.review.detours.first() {
                    detour::resume(&self.game, detour, cx);
                }
            }
            Action::Onward => match puzzles::sequel(&self.game, &cx.text) {
                _ if !self.game.is_won() => cx.go(Destination::Play),
                Some(sequel) => puzzles::play(sequel.puzzle, sequel.origin, cx),
                None => cx.go(Destination::NewGame),
            },
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if self.job.is_none() {
            // Another tab may have changed the game in play while a curtain covered this page.
            *self = Self::new(cx.shared);
            cx.shared.player.note_help(cx.now);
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

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        self.paint(figure, canvas, shared)
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        if figure == figures::CHART { self.chart_map(canvas, links) } else { FigureMap::default() }
    }

    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        let at = (finger.x, finger.y);
        let is_tap = |from: Point| (from.0 - at.0).hypot(from.1 - at.1) <= TAP_SLOP;
        match finger.phase {
            TouchPhase::Down => self.touched_at = Some(at),
            TouchPhase::Drag => self.touched_at = self.touched_at.filter(|&from| is_tap(from)),
            TouchPhase::Cancel => self.touched_at = None,
            TouchPhase::Up => {
                let tapped = self.touched_at.take().filter(|&from| is_tap(from));
                if let Some(place) = tapped.and_then(|at| self.detour_at(at, canvas, &cx.text)) {
                    self.open(place, cx);
                }
            }
        }
        Changed::Nothing
    }
}
