//! One sitting's results: a table, two charts, and a way to each trial's replay.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::exporter::Exporter;
use super::guard::{Confidential, Guarded, Unlock};
use super::replay::Replay;
use super::{PAGE_OF_TRIALS, charts, exporter, table};
use crate::boundary::{Frame, Glyph, Input, Stat, Tone};
use crate::features::assessment::files::export::Source;
use crate::features::assessment::files::sittings::Sittings;
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::{Attempt, Ending, Sitting};
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::text::stopwatch;
use crate::ui::parts::ExportAction;
use crate::ui::parts::pager::{pager, window};
use crate::ui::{Cx, Hidden, Kept, Screen, Shared, Ui};
use crate::{msg, tr};

const MOVES_CHART: &str = "moves";
const TIMES_CHART: &str = "times";

pub struct Report {
    sitting: Sitting,
    exported: bool,
    first_listed: usize,
    unlock: Unlock,
    exporter: Exporter,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    Turn(usize),
    Replay(usize),
    Export(exporter::Action),
    Save,
    AskToDelete,
    Delete,
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        Self::Export(exporter::Action::Export(action))
    }
}

impl From<exporter::Action> for Action {
    fn from(action: exporter::Action) -> Self {
        Self::Export(action)
    }
}

impl Report {
    pub fn new(sitting: Sitting, unlock: Unlock, shared: &Shared) -> Self {
        let exported = Sittings::new(&shared.store).exported().contains(&sitting.header.id);
        Self {
            sitting,
            exported,
            first_listed: 0,
            exporter: Exporter::new(unlock.clone(), shared),
            unlock,
        }
    }

    fn summary(&self, ui: &mut Ui<Action>) {
        let (text, header, tally) = (ui.text, &self.sitting.header, self.sitting.tally());
        ui.card("summary");
        ui.heading(words::protocol_title(&header.protocol.name, &text));
        let ending = match self.sitting.ending() {
            Some(Ending::Completed) => tr!(text, "assess-ending-completed"),
            Some(Ending::StopRule) => tr!(
                text,
                "assess-ending-stop-rule",
                failures = header.protocol.stop_after.unwrap_or(0)
            ),
            Some(Ending::Left) => tr!(text, "assess-ending-left"),
            None => tr!(text, "assess-ending-none"),
        };
        ui.muted(format!("{} · {ending}", words::date(header.started(), &text)));
        ui.stats(vec![
            Stat::new(
                format!("{}/{}", tally.solved, tally.presented),
                tr!(text, "assess-stat-solved"),
            ),
            Stat::new(text.number(tally.excess.into()), tr!(text, "assess-stat-excess")),
            Stat::new(text.number(tally.violations.into()), tr!(text, "assess-column-violations")),
            Stat::new(stopwatch(tally.total_ms), tr!(text, "assess-stat-time")),
        ]);
        if exporter::unsaved_sitting(ui.shared) == Some(&header.id) {
            exporter::unsaved_notice(Action::Save, ui);
        } else if !self.exported {
            ui.notice(Tone::Problem, tr!(text, "assess-this-not-exported"));
        }
    }

    /// The places of the scored attempts that are in view.
    fn listed(&self) -> Range<usize> {
        window(self.first_listed, PAGE_OF_TRIALS, self.sitting.scored().len())
    }

    fn listed_attempts(&self) -> &[Attempt] {
        &self.sitting.scored()[self.listed()]
    }

    fn measures(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("table");
        ui.heading(tr!(text, "assess-trials"));
        pager(self.listed(), PAGE_OF_TRIALS, self.sitting.scored().len(), Action::Turn, ui);
        table::of(self.listed_attempts(), ui);
        for (figure, title) in
            [(MOVES_CHART, msg!("assess-chart-moves")), (TIMES_CHART, msg!("assess-chart-times"))]
        {
            ui.card(figure);
            ui.heading(text.get(title));
            ui.figure(
                figure,
                tr!(text, "assess-chart-spoken", title = text.get(title)),
                2.2,
                220.0..=280.0,
            );
        }
    }

    fn replays(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        let row = |(index, attempt): (usize, &Attempt)| {
            let (puzzle, outcome) = (attempt.task.puzzle, words::outcome(attempt.outcome(), &text));
            let detail = format!("{} → {} · {outcome}", puzzle.start(), puzzle.goal());
            ui.link(
                Glyph::Play,
                words::attempt_title(attempt, &text),
                detail,
                Action::Replay(index),
            )
        };
        let (all, listed) = (self.sitting.attempts(), self.listed());
        let practice = all.len() - self.sitting.scored().len();
        let is_listed = |&(index, _): &(usize, &Attempt)| {
            listed.start == 0 && index < practice || listed.contains(&index.wrapping_sub(practice))
        };
        let rows = all.iter().enumerate().filter(is_listed).map(row).collect();
        ui.card("replays");
        ui.heading(tr!(text, "assess-replays"));
        ui.rows(rows);
    }
}

impl Confidential for Report {
    const UNLOCK: Action = Action::Unlock;

    fn outlasts_the_unlock(action: &Action) -> bool {
        matches!(action, Action::Export(action) if action.is_reply())
    }
}

impl Screen for Report {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(self.sitting.header.participant.clone());
        self.summary(ui);
        if !self.sitting.scored().is_empty() {
            self.measures(ui);
        }
        self.exporter.card(tr!(text, "assess-export-one"), true, ui);
        if !self.sitting.attempts().is_empty() {
            self.replays(ui);
        }
        ui.plain("delete");
        ui.buttons(vec![
            ui.button(tr!(text, "assess-delete"), Action::AskToDelete)
                .icon(Glyph::Delete)
                .destructive(),
        ]);
        ui.muted(tr!(text, "assess-sitting-id", id = self.sitting.header.id));
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Unlock => {}
            Action::Turn(first) => self.first_listed = first,
            Action::Replay(index) => {
                if let Some(attempt) = self.sitting.attempts().get(index) {
                    cx.push(Guarded::new(
                        Replay::new(attempt.clone(), cx.now),
                        self.unlock.clone(),
                    ));
                }
            }
            Action::Export(action) => {
                let source = || Source::One(Box::new(self.sitting.clone()));
                self.exported |= self.exporter.act(action, &input, source, cx);
            }
            Action::Save => _ = cx.shared.with_kept(UnsavedSitting::retry_writes),
            Action::AskToDelete => {
                let delete =
                    cx.links().button(tr!(cx.text, "app-delete"), Action::Delete).destructive();
                let detail = if self.exported {
                    msg!("assess-delete-detail")
                } else {
                    msg!("assess-delete-detail-only-copy")
                };
                cx.ask(tr!(cx.text, "assess-delete-question"), cx.text.get(detail), vec![delete]);
            }
            Action::Delete => {
                self.exporter.cancel();
                if Sittings::new(&cx.shared.store).delete(&self.sitting.header.id) {
                    if exporter::unsaved_sitting(cx.shared) == Some(&self.sitting.header.id) {
                        cx.shared.with_kept(UnsavedSitting::forget);
                    }
                    cx.close();
                }
            }
        }
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.exporter.cancel();
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.exporter.job_advanced(cx);
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, chart) =
            (shared.text(), if figure == MOVES_CHART { charts::moves } else { charts::times });
        Some(canvas.frame(
            (figure, self.listed(), text.language()),
            || chart(self.listed_attempts(), canvas, &text),
            Vec::new(),
            false,
        ))
    }
}
