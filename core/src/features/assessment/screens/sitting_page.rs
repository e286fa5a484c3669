//! One sitting's results: its totals, a table, two charts, and a way to each attempt's replay.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::charts::Measure;
use super::filing::{self, Filing};
use super::guard::{Confidential, Guarded, Unlock};
use super::listing::Listing;
use super::replay::Replay;
use super::{PAGE_OF_TRIALS, charts, exporter, figures, table};
use crate::boundary::{ColumnStyle, Frame, Glyph, Input, Stat, TableHead, TableLine, Tone};
use crate::features::assessment::model::{Attempt, Practice, Sitting, Tally};
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::tr;
use crate::ui::parts::ExportAction;
use crate::ui::parts::pager::{pager, window};
use crate::ui::parts::puzzles::joined;
use crate::ui::{Cx, Hidden, Screen, Shared, Ui};

const CHARTS: [&str; 2] = ["moves", "times"];

pub struct SittingPage {
    sitting: Sitting,
    tally: Tally,
    first_listed: usize,
    unlock: Unlock,
    /// Absent for a try-out, of which nothing is stored.
    filing: Option<Filing>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Action {
    Unlock,
    Turn(usize),
    Replay(usize),
    Filing(filing::Action),
}

impl From<ExportAction> for Action {
    fn from(action: ExportAction) -> Self {
        exporter::Action::Export(action).into()
    }
}

impl From<exporter::Action> for Action {
    fn from(action: exporter::Action) -> Self {
        filing::Action::Export(action).into()
    }
}

impl From<filing::Action> for Action {
    fn from(action: filing::Action) -> Self {
        Self::Filing(action)
    }
}

impl SittingPage {
    pub fn stored(
        sitting: Sitting,
        listing: &Listing,
        unlock: Unlock,
        shared: &Shared,
    ) -> Guarded<Self> {
        let own = listing.part_of(&sitting.header.participant);
        let filing = Filing::new(&sitting.header.id, own, unlock.clone(), shared);
        Self::guarded(sitting, Some(filing), unlock)
    }

    pub fn of_try_out(sitting: Sitting, unlock: Unlock) -> Guarded<Self> {
        Self::guarded(sitting, None, unlock)
    }

    fn guarded(sitting: Sitting, filing: Option<Filing>, unlock: Unlock) -> Guarded<Self> {
        let page = Self {
            tally: sitting.tally(),
            sitting,
            first_listed: 0,
            unlock: unlock.clone(),
            filing,
        };
        Guarded::new(page, unlock)
    }

    fn summary(&self, ui: &mut Ui<Action>) {
        let (text, header, tally) = (ui.text, &self.sitting.header, &self.tally);
        ui.card("summary");
        ui.heading(words::protocol_title(&header.protocol.name, &text));
        let presented =
            tr!(text, "assess-presented", presented = tally.presented, planned = tally.planned);
        ui.muted(joined(
            [words::date(header.started(), &text), words::ending(&self.sitting, &text), presented]
                .map(Some),
        ));
        let practice =
            text.labelled(&tr!(text, "assess-practice"), &figures::practice(tally, &text));
        match tally.practice {
            Some(Practice::Failed) => ui.notice(Tone::Problem, practice),
            _ => ui.muted(practice),
        }
        let stat = |figure: figures::Figure| Stat::new(figure.value.clone(), figure.label(&text));
        ui.stats(figures::figures(tally, &text).into_iter().map(stat).collect());
    }

    /// The places of the scored attempts that are in view.
    fn listed(&self) -> Range<usize> {
        window(self.first_listed, PAGE_OF_TRIALS, self.sitting.scored().len())
    }

    fn listed_attempts(&self) -> &[Attempt] {
        &self.sitting.scored()[self.listed()]
    }

    fn measures(&self, ui: &mut Ui<Action>) {
        let (text, columns) = (ui.text, table::columns(&self.sitting.header.protocol));
        ui.card("table");
        ui.heading(tr!(text, "assess-trials"));
        pager(self.listed(), PAGE_OF_TRIALS, self.sitting.scored().len(), Action::Turn, ui);
        let head = |column: &table::Column| {
            let style = if column.is_words { ColumnStyle::Words } else { ColumnStyle::Numbers };
            TableHead::new(text.get(column.title), style)
        };
        let line = |attempt: &Attempt| TableLine {
            cells: columns.iter().map(|column| column.cell(attempt, &text)).collect(),
            lit: attempt.measures().interrupted,
        };
        ui.table(
            columns.iter().map(head).collect(),
            self.listed_attempts().iter().map(line).collect(),
        );
        ui.muted(table::notes(self.listed_attempts(), &text).join(" "));
        for (figure, title) in CHARTS.into_iter().zip(Measure::ALL.map(|it| text.get(it.title()))) {
            ui.card(figure);
            ui.heading(title.clone());
            ui.figure(figure, tr!(text, "assess-chart-spoken", title = title), 2.2, 220.0..=280.0);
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
        let (listed, practice) = (self.listed(), self.sitting.practice().len());
        let is_listed = |&(index, _): &(usize, &Attempt)| {
            listed.start == 0 && index < practice || listed.contains(&index.wrapping_sub(practice))
        };
        let rows = self.sitting.attempts().iter().enumerate().filter(is_listed).map(row).collect();
        ui.card("replays");
        ui.heading(tr!(text, "assess-replays"));
        ui.rows(rows);
    }
}

impl Confidential for SittingPage {
    const UNLOCK: Action = Action::Unlock;

    fn outlasts_the_unlock(action: &Action) -> bool {
        matches!(action, Action::Filing(filing::Action::Export(action)) if action.is_reply())
    }
}

impl Screen for SittingPage {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, header) = (ui.text, &self.sitting.header);
        ui.title(if self.filing.is_some() {
            header.participant.clone()
        } else {
            tr!(text, "assess-try-out")
        });
        self.summary(ui);
        match &self.filing {
            Some(filing) => filing.state(&header.id, ui),
            None => ui.notice(Tone::Info, tr!(text, "assess-try-out-not-kept")),
        }
        if !self.sitting.scored().is_empty() {
            self.measures(ui);
        }
        self.filing.iter().for_each(|filing| filing.cards(ui));
        if !self.sitting.attempts().is_empty() {
            self.replays(ui);
        }
        if self.filing.is_some() {
            filing::delete_button(&header.id, ui);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match (action, &mut self.filing) {
            (Action::Turn(first), _) => self.first_listed = first,
            (Action::Replay(index), _) => {
                if let Some(attempt) = self.sitting.attempts().get(index) {
                    cx.push(Guarded::new(
                        Replay::new(attempt.clone(), cx.now),
                        self.unlock.clone(),
                    ));
                }
            }
            (Action::Filing(action), Some(filing)) => filing.act(action, input, &self.sitting, cx),
            (Action::Unlock | Action::Filing(_), _) => {}
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        self.filing.iter_mut().for_each(|filing| filing.shown(cx));
    }

    fn hidden(&mut self, _: Hidden, _: &mut Cx<Action>) {
        self.filing.iter_mut().for_each(Filing::hidden);
    }

    fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        self.filing.iter_mut().for_each(|filing| filing.job_advanced(cx));
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, measure) =
            (shared.text(), Measure::ALL[CHARTS.iter().position(|it| *it == figure)?]);
        let marks = || charts::marks(measure, self.listed_attempts(), &[], canvas, &text);
        Some(canvas.frame((measure, self.listed(), text.language()), marks, Vec::new(), false))
    }
}
