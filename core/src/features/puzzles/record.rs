//! One puzzle's records, with their dates, and how the player's times are going.

use hanoi_puzzle::Puzzle;

use crate::boundary::{Frame, Glyph, Input, Mark, Stat};
use crate::player::streak::Moment;
use crate::player::{Help, Origin};
use crate::scene::Canvas;
use crate::scene::chart::{Axis, Chart};
use crate::scene::draw::dots;
use crate::scene::legend::Key;
use crate::text::Text;
use crate::tr;
use crate::ui::parts::puzzles::{self, joined};
use crate::ui::{Cx, Layout, Screen, Shared, Ui};

const CHARTED: usize = 50;
/// The trend compares the latest wins with as many before them.
const COMPARED: usize = 5;

pub struct RecordScreen {
    puzzle: Puzzle,
    /// The times of the latest wins without help, oldest first.
    times: Vec<u64>,
}

impl RecordScreen {
    pub fn new(puzzle: Puzzle, shared: &Shared) -> Self {
        let wins = shared.player.records.wins().iter().rev();
        let own = wins.filter(|win| win.puzzle == puzzle && win.help == Help::None);
        let mut times = Vec::from_iter(own.take(CHARTED).map(|win| win.ms));
        times.reverse();
        Self { puzzle, times }
    }

    fn trend(&self, text: &Text) -> Option<String> {
        let wins = (self.times.len() / 2).min(COMPARED);
        let mean = |times: &[u64]| {
            times.iter().map(|&ms| u128::from(ms)).sum::<u128>() / wins as u128 / 10
        };
        let mut means = self.times.rchunks_exact(wins.max(1)).take(wins.min(1) * 2).map(mean);
        let (latest, before) = (means.next()?, means.next()?);
        let seconds = text.decimal(latest.abs_diff(before), 2);
        Some(match latest <= before {
            true => tr!(text, "record-faster", wins = wins, seconds = seconds),
            false => tr!(text, "record-slower", wins = wins, seconds = seconds),
        })
    }

    fn chart(&self, canvas: &Canvas, text: &Text) -> Vec<Mark> {
        let palette = canvas.palette;
        let keys = [
            Key::line(tr!(text, "record-each"), palette.primary, 0.0),
            Key::line(tr!(text, "record-best"), palette.hint, 5.0),
        ];
        let longest = self.times.iter().max().map_or(0, |ms| ms.div_ceil(1000));
        let x = Axis::Exact(1..=self.times.len() as u64);
        let chart =
            Chart::new(canvas, text, x, Axis::UpTo(longest), &tr!(text, "record-axis"), &keys);
        let each =
            || (1u32..).zip(&self.times).map(|(win, &ms)| (f64::from(win), ms as f64 / 1000.0));
        let best = each().scan(f64::MAX, |best, (win, seconds)| {
            *best = best.min(seconds);
            Some((win, *best))
        });
        let mut marks = chart.grid();
        marks.push(chart.line(best).dashed(palette.hint, 2.0, 5.0));
        marks.push(chart.line(each()).stroke(palette.primary, 2.2));
        marks.push(dots(each().map(|(x, y)| chart.point(x, y))).stroke(palette.primary, 7.0));
        marks
    }
}

impl Screen for RecordScreen {
    /// Play.
    type Action = ();
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<()>) {
        let (text, player) = (ui.text, &ui.shared.player);
        ui.title(puzzles::name(&self.puzzle, &text));
        ui.layout(Layout::Columns(1));
        ui.card("record");
        puzzles::figure("puzzle", &self.puzzle, ui);
        if let Some(best) = player.records.best(&self.puzzle) {
            let dated = |label, at: Option<Moment>| {
                joined([Some(label), at.map(|at| text.date(at.date()))])
            };
            let time =
                Stat::new(text.exact_time(best.ms), dated(tr!(text, "record-time"), best.ms_at));
            let moves = Stat::new(
                text.number(best.moves.into()),
                dated(tr!(text, "record-moves"), best.moves_at),
            );
            ui.stats([time].into_iter().chain(player.answer(moves)).collect());
        }
        ui.buttons(vec![ui.button(tr!(text, "record-beat"), ()).icon(Glyph::Play).primary()]);

        ui.card("trend");
        ui.heading(tr!(text, "record-trend"));
        match self.trend(&text) {
            Some(trend) => {
                ui.paragraph(trend);
                ui.figure("trend", tr!(text, "record-chart-spoken"), 1.6, 190.0..=320.0);
            }
            None => ui.muted(tr!(text, "record-no-trend")),
        }
    }

    fn act(&mut self, (): (), _: Input, cx: &mut Cx<()>) {
        puzzles::play(self.puzzle, Origin::Free, cx);
    }

    fn shown(&mut self, cx: &mut Cx<()>) {
        *self = Self::new(self.puzzle, cx.shared);
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let text = shared.text();
        Some(match figure {
            "trend" => canvas.frame(
                (&self.times, text.language()),
                || self.chart(canvas, &text),
                Vec::new(),
                false,
            ),
            _ => puzzles::frame(&self.puzzle, canvas, shared),
        })
    }
}
