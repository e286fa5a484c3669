//! One list's verdict, and the board where the list left it.

use hanoi_puzzle::Variant;
use serde::Serialize;

use super::Mark;
use crate::boundary::{FigureMap, Frame, Input, Stat, Tone};
use crate::scene::Canvas;
use crate::scene::board::{Board, Setting};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::spoken_board;
use crate::ui::{Cx, Links, Screen, Shared, Ui};

pub(super) struct Verdict {
    pub mark: Mark,
    pub variant: Variant,
}

impl Verdict {
    pub(super) fn headline(&self, text: &Text) -> String {
        self.mark
            .outcome
            .as_ref()
            .map_or_else(|trouble| trouble.localize(text), |report| report.headline(text))
    }

    pub(super) fn show_headline<A: Serialize>(&self, ui: &mut Ui<A>) {
        let tone = match &self.mark.outcome {
            Ok(report) if report.solved => Tone::Success,
            Ok(report) if report.is_legal() => Tone::Info,
            _ => Tone::Problem,
        };
        ui.notice(tone, self.headline(&ui.text));
    }

    pub(super) fn show_details<A: Serialize>(&self, ui: &mut Ui<A>) {
        let (Ok(report), Some(board), text) = (&self.mark.outcome, self.board(), ui.text) else {
            return;
        };
        report.details(&text).into_iter().for_each(|detail| ui.paragraph(detail));
        ui.stats(vec![
            Stat::new(text.number(report.moves.into()), tr!(text, "solve-check-moves")),
            Stat::new(text.number(report.minimum), tr!(text, "solve-check-minimum")),
        ]);
        let (aspect, heights) = board.proportions();
        ui.bleeding_figure("board", tr!(text, "player-board"), aspect, heights);
    }

    pub(super) fn spoken_board(&self, canvas: &Canvas, text: &Text) -> FigureMap {
        let watched = |board: Board| spoken_board::watched(&board, board.goal(), canvas, text);
        self.board().map(watched).unwrap_or_default()
    }

    fn board(&self) -> Option<Board> {
        let report = self.mark.outcome.as_ref().ok()?;
        let mut board = Board::new(self.variant, report.position, Setting::Card);
        board.set_goal(Some(report.goal));
        Some(board)
    }
}

/// A row of a class, opened.
impl Screen for Verdict {
    type Action = ();

    fn page(&self, ui: &mut Ui<()>) {
        ui.title(self.mark.title());
        ui.card("verdict");
        self.show_headline(ui);
        self.show_details(ui);
    }

    fn act(&mut self, (): (), _: Input, _: &mut Cx<()>) {}

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(self.board()?.frame(canvas, &tr!(shared.text(), "board-goal")))
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<()>) -> FigureMap {
        self.spoken_board(canvas, &links.text)
    }
}
