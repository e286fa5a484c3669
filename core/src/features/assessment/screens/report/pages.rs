//! What the report says, in order: facts, totals, trials, charts, the earlier sitting and the notes.

use super::Report;
use super::flow::{Flow, Grid};
use crate::boundary::Area;
use crate::features::assessment::model::{Attempt, Sitting, Tally};
use crate::features::assessment::screens::charts::{self, Measure};
use crate::features::assessment::screens::{PAGE_OF_TRIALS, figures, table};
use crate::features::assessment::words;
use crate::scene::Canvas;
use crate::scene::draw::round_rect;
use crate::scene::lettering::{bold, sans, serif};
use crate::scene::paper::{Paper, Sheet, width, wrap};
use crate::text::Text;
use crate::{msg, tr};

const GUTTER: f32 = 18.0;
const HEADING: f32 = 27.0;
const SIGNATURE: f32 = 42.0;
const CHART_HEIGHT: f32 = 110.0;
const NOTE_LINE: f32 = 14.0;
/// The lines left for handwriting when there is nothing beside them.
const BLANK_LINES: usize = 5;

pub fn draw(report: &Report, paper: Paper, text: Text) -> Vec<Sheet> {
    let (mut flow, sitting) = (Flow::new(paper, text), &report.sitting);
    let tally = sitting.tally();
    facts(report, &tally, &mut flow);
    totals(&tally, &mut flow);
    if !sitting.scored().is_empty() {
        trials(sitting, &mut flow);
    }
    let earlier = report.earlier.as_ref().map_or(&[][..], Sitting::scored);
    let rows = sitting.scored().len().div_ceil(PAGE_OF_TRIALS).max(1);
    for attempts in sitting.scored().chunks(sitting.scored().len().div_ceil(rows).max(1)) {
        chart_pair(attempts, earlier, &mut flow);
    }
    comparison_and_notes(report, &tally, &mut flow);
    signature(&mut flow);
    flow.finish(&sitting.header.participant)
}

fn halves(strip: Area) -> [Area; 2] {
    let half = Area { width: (strip.width - GUTTER) / 2.0, ..strip };
    [half, half.shifted(half.width + GUTTER, 0.0)]
}

fn facts(Report { sitting, context, .. }: &Report, tally: &Tally, flow: &mut Flow) {
    let (text, header, palette) = (flow.text, &sitting.header, flow.palette);
    let years = |years: Option<u8>| years.map(|years| years.to_string());
    let failures = header.protocol.stop_after.unwrap_or(0);
    let presented = tr!(text, "assess-out-of", part = tally.presented, whole = tally.planned);
    // Down each column, and then across.
    let facts = [
        (msg!("handout-date"), Some(words::date(header.started(), &text))),
        (msg!("report-ending"), Some(words::ending(sitting, &text))),
        (msg!("report-protocol"), Some(words::protocol_title(&header.protocol.name, &text))),
        (msg!("assess-practice"), Some(figures::practice(tally, &text))),
        (msg!("report-presented"), Some(presented)),
        (msg!("assess-stop-title"), Some(tr!(text, "assess-stop-value", failures = failures))),
        (msg!("report-visit"), Some(context.visit.to_string())),
        (msg!("report-device"), header.apparatus.as_ref().map(|it| it.device.clone())),
        (msg!("assess-age"), years(context.notes.age)),
        (msg!("assess-schooling"), years(context.notes.schooling)),
        (msg!("assess-column-seed"), header.seed.map(|seed| seed.to_string())),
    ];
    let facts = Vec::from_iter(
        facts.into_iter().filter_map(|(name, value)| Some((text.get(name), value?))),
    );
    let (small, strong, strip) =
        (sans(7.5, palette.muted), bold(9.0, palette.ink), flow.take(52.0));
    let needed = |column: &[(String, String)]| {
        column
            .iter()
            .map(|(name, value)| width(name, small).max(width(value, strong)))
            .fold(0.0, f32::max)
            + 10.0
    };
    let (scale, mut x) = (strip.width / facts.chunks(2).map(needed).sum::<f32>(), strip.x);
    for facts in facts.chunks(2) {
        let column = Area::new(x, 0.0, (needed(facts) - 8.0) * scale, 0.0);
        for ((name, value), y) in facts.iter().zip([strip.y + 3.0, strip.y + 28.0]) {
            flow.sheet.write(column, y, name, small);
            flow.sheet.write(column, y + 11.0, value, strong);
        }
        x += needed(facts) * scale;
    }
}

fn totals(tally: &Tally, flow: &mut Flow) {
    let (text, palette, strip) = (flow.text, flow.palette, flow.take(52.0));
    let figures = figures::figures(tally, &text);
    let pitch = (strip.width + 4.0) / figures.len() as f32;
    for (figure, place) in figures.into_iter().zip(0u8..) {
        let tile =
            Area::new(strip.x + pitch * f32::from(place), strip.y, pitch - 4.0, strip.height - 5.0);
        let column = tile.inset(3.0, 0.0);
        flow.sheet.add(round_rect(tile, 7.0).fill(palette.paper));
        flow.sheet.write(column, tile.y + 14.0, figure.value, serif(13.0, palette.ink).centred());
        flow.sheet.write(
            column,
            tile.y + 29.0,
            text.get(figure.name),
            sans(8.0, palette.ink).centred(),
        );
        flow.sheet.write(column, tile.y + 39.0, figure.basis, sans(7.0, palette.muted).centred());
    }
}

fn trials(sitting: &Sitting, flow: &mut Flow) {
    let (text, mut columns) = (flow.text, table::columns(&sitting.header.protocol));
    columns.retain(|column| column.is_main);
    // The outcome goes last.
    columns[1..].rotate_left(1);
    let row = |attempt: &Attempt| {
        (columns.iter().map(|it| it.cell(attempt, &text)).collect(), !attempt.is_solved())
    };
    flow.table(&Grid {
        titles: columns.iter().map(|column| (text.get(column.title), column.is_words)).collect(),
        rows: sitting.scored().iter().map(row).collect(),
    });
    flow.take(3.0);
    flow.paragraph(
        &table::notes(sitting.scored(), &text).join(" "),
        sans(7.0, flow.palette.muted),
        0.0,
    );
}

fn chart_pair(attempts: &[Attempt], earlier: &[Attempt], flow: &mut Flow) {
    let (text, strip) = (flow.text, flow.take(HEADING - 6.0 + CHART_HEIGHT));
    for (measure, half) in Measure::ALL.into_iter().zip(halves(strip)) {
        let canvas = Canvas::still(half.width, CHART_HEIGHT, flow.palette, 0.6);
        let marks = charts::marks(measure, attempts, earlier, &canvas, &text);
        flow.heading(half, text.get(measure.title()));
        flow.sheet
            .marks
            .extend(marks.into_iter().map(|it| it.shifted(half.x, half.bottom() - CHART_HEIGHT)));
    }
}

/// Side by side, unless the notes are too long for that.
fn comparison_and_notes(report: &Report, tally: &Tally, flow: &mut Flow) {
    let (text, style, notes) =
        (flow.text, sans(9.0, flow.palette.ink), report.context.notes.text.trim());
    let [half, _] = halves(flow.sheet.area);
    let grid =
        report.earlier.as_ref().map(|earlier| comparison(earlier, &report.sitting, tally, &text));
    let height =
        grid.as_ref().map_or(NOTE_LINE * BLANK_LINES as f32 + 6.0, |grid| grid.height(half));
    let room = if grid.is_some() { half.width } else { flow.sheet.area.width };
    let (lines, slots) = (wrap(notes, room - 16.0, style), ((height - 6.0) / NOTE_LINE) as usize);
    let fit = lines.len() <= slots;
    // A signature never has a page to itself.
    flow.keep_together(if fit { HEADING + height + SIGNATURE } else { 0.0 });
    let strip = flow.take(if grid.is_some() || fit { HEADING + height } else { 0.0 });
    let under_heading = |area: Area| Area::new(area.x, area.y + HEADING, area.width, height);
    if let Some(grid) = &grid {
        flow.heading(halves(strip)[0], tr!(text, "report-comparison"));
        flow.table_in(grid, under_heading(halves(strip)[0]));
    }
    if !fit {
        flow.keep_together(HEADING + 3.0 * NOTE_LINE);
        let strip = flow.take(HEADING);
        flow.heading(strip, tr!(text, "assess-notes"));
        return flow.paragraph(notes, style, SIGNATURE);
    }
    let area = if grid.is_some() { halves(strip)[1] } else { strip };
    let (frame, column) = (under_heading(area), area.inset(8.0, 0.0));
    flow.heading(area, tr!(text, "assess-notes"));
    flow.sheet.add(round_rect(frame, 6.0).stroke(flow.palette.outline, 0.7));
    for slot in 0..slots {
        let y = frame.y + NOTE_LINE * (slot + 1) as f32;
        flow.sheet.rule(column, y + 1.0, flow.palette.line);
        flow.sheet.write(column, y - 5.0, lines.get(slot).cloned().unwrap_or_default(), style);
    }
}

fn comparison(earlier: &Sitting, sitting: &Sitting, tally: &Tally, text: &Text) -> Grid {
    let headers = [&earlier.header, &sitting.header];
    let [then, now] = headers.map(|header| words::day(header.started().date(), text));
    let [one, other] = headers.map(|header| words::protocol_title(&header.protocol.name, text));
    let protocols =
        (one != other).then(|| [tr!(text, "report-protocol"), one, other, String::new()]);
    let rows = protocols.into_iter().chain(figures::compared(&earlier.tally(), tally, text));
    Grid {
        titles: vec![
            (String::new(), true),
            (then, false),
            (now, false),
            (tr!(text, "assess-change"), false),
        ],
        rows: rows.map(|cells| (cells.into(), false)).collect(),
    }
}

fn signature(flow: &mut Flow) {
    let (text, strip) = (flow.text, flow.take_last(SIGNATURE));
    let name = Area { width: strip.width * 0.66, ..strip };
    let date = Area::new(name.right() + GUTTER, 0.0, strip.width - name.width - GUTTER, 0.0);
    for (column, words) in
        [(name, tr!(text, "report-signature")), (date, tr!(text, "handout-date"))]
    {
        flow.sheet.rule(column, strip.bottom() - 16.0, flow.palette.ink);
        flow.sheet.write(column, strip.bottom() - 9.0, words, sans(8.0, flow.palette.muted));
    }
}
