//! Sittings as three tidy tables: a row an attempt, a row an event, and a row a sitting.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use super::participant::Notes;
use super::{Act, Aid, Attempt, Ending, Outcome, Practice, Sitting, SittingHeader, Tally};
use crate::text::spreadsheet::as_text;

pub const FILES: [&str; 3] = ["trials.csv", "events.csv", "sittings.csv"];

const TRIAL_COLUMNS: &str = "participant sitting started protocol trial attempt start goal minimum moves excess solved \
    first_move_ms total_ms violations misses interrupted outcome move_limit time_limit_ms preview_ms stop_after sitting_end utc_offset_min \
    undos hints show_moves show_clock allow_undo allow_hint \
    item block first_touch_ms moves_away counted_moves in_minimum passed points pass in_a_row stop_exempt count_violations \
    show_minimum show_progress hide_numbers one_colour";
const EVENT_COLUMNS: &str = "participant sitting trial attempt t_ms event disk from to position goal outcome aid \
    pass in_a_row count_violations points_rule planned points_possible";
const SITTING_COLUMNS: &str = "participant sitting started protocol visit sitting_end practice practice_attempts \
    planned presented attempts solved passed in_minimum moves excess moves_away violations misses interrupted \
    first_touch_median_ms first_move_median_ms total_ms points points_possible \
    seed app_version device screen_width screen_height utc_offset_min age schooling_years notes";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Options {
    /// For spreadsheets in countries where the comma is the decimal mark.
    pub semicolons: bool,
    /// Include the practice, as trial 0.
    pub practice: bool,
}

/// What is exported with a sitting, and is not in its file.
#[derive(Debug, Clone, Default)]
pub struct Context {
    /// Its place among this person's sittings on the device, from 1.
    pub visit: u32,
    pub notes: Notes,
}

pub struct Tables<W: Write> {
    trials: Table<W>,
    events: Table<W>,
    sittings: Table<W>,
    practice: bool,
    /// The titles of every protocol's own columns.
    labels: Vec<String>,
}

struct Table<W: Write> {
    writer: csv::Writer<W>,
    cell: String,
}

/// A value, or an empty cell.
struct Maybe<T>(Option<T>);

/// Whether its rows hold letters that Excel misreads unless the file starts with a byte-order mark.
/// Other files go without one, since some readers take it for part of the first column's name.
pub fn needs_bom(header: &SittingHeader, notes: &Notes) -> bool {
    let (protocol, device) = (&header.protocol, header.apparatus.iter().map(|it| &it.device));
    let tags = header.practices().iter().chain(&protocol.trials).map(|trial| &trial.tags);
    let tags = tags.flat_map(|tags| [&tags.item, &tags.block].into_iter().chain(&tags.labels));
    let mut words = [&header.participant, &protocol.name, &notes.text]
        .into_iter()
        .chain(&protocol.labels)
        .chain(device)
        .chain(tags);
    words.any(|words| !words.is_ascii())
}

impl<W: Write> Tables<W> {
    /// `with_bom` is whether any sitting to come [`needs_bom`].
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn new(
        files: [W; 3],
        options: Options,
        with_bom: bool,
        labels: Vec<String>,
    ) -> io::Result<Self> {
        let table = |mut file: W, columns: &str, labels: &[String]| -> io::Result<Table<W>> {
            if with_bom {
                file.write_all("\u{feff}".as_bytes())?;
            }
            let delimiter = if options.semicolons { b';' } else { b',' };
            let mut writer = csv::WriterBuilder::new()
                .delimiter(delimiter)
                .buffer_capacity(64 << 10)
                .from_writer(file);
            let mut titles = Vec::from_iter(columns.split_whitespace().map(str::to_owned));
            for mut title in labels.iter().map(|label| as_text(label)) {
                while titles.contains(&title) {
                    title.insert_str(0, "own_");
                }
                titles.push(title);
            }
            writer.write_record(titles).map_err(cause)?;
            Ok(Table { writer, cell: String::new() })
        };
        let [trials, events, sittings] = files;
        Ok(Self {
            trials: table(trials, TRIAL_COLUMNS, &labels)?,
            events: table(events, EVENT_COLUMNS, &[])?,
            sittings: table(sittings, SITTING_COLUMNS, &[])?,
            practice: options.practice,
            labels,
        })
    }

    /// # Errors
    /// If a file cannot be written.
    pub fn add(&mut self, sitting: &Sitting, context: &Context) -> io::Result<()> {
        let (participant, tally) = (as_text(&sitting.header.participant), sitting.tally());
        for attempt in if self.practice { sitting.attempts() } else { sitting.scored() } {
            self.add_trial(&participant, sitting, attempt)?;
            self.add_events(&participant, &sitting.header, &tally, attempt)?;
        }
        self.add_sitting(&participant, sitting, &tally, context)
    }

    /// # Errors
    /// If a file cannot be written.
    pub fn finish(self) -> io::Result<[W; 3]> {
        let file = |table: Table<W>| table.writer.into_inner().map_err(|error| error.into_error());
        Ok([file(self.trials)?, file(self.events)?, file(self.sittings)?])
    }

    fn add_trial(
        &mut self,
        participant: &str,
        sitting: &Sitting,
        attempt: &Attempt,
    ) -> io::Result<()> {
        let (header, task, measures) = (&sitting.header, &attempt.task, attempt.measures());
        self.trials.identify(participant, header)?;
        self.trials.cells(&[
            &attempt.turn.trial,
            &attempt.turn.number,
            &task.puzzle.start(),
            &task.puzzle.goal(),
            &measures.minimum,
            &measures.moves,
            &Maybe(measures.excess),
            &u8::from(measures.solved),
            &Maybe(measures.first_move_ms),
            &Maybe(measures.total_ms),
            &measures.violations,
            &measures.misses,
            &u8::from(measures.interrupted),
            &Maybe(attempt.outcome().map(Outcome::name)),
            &Maybe(task.move_limit),
            &Maybe(task.time_limit_ms),
            &Maybe(task.preview_ms),
            &Maybe(header.protocol.stop_after),
            &Maybe(sitting.ending().map(Ending::name)),
            &(header.utc_offset_seconds / 60),
            &measures.undos,
            &measures.hints,
            &u8::from(task.show_moves),
            &u8::from(task.show_clock),
            &u8::from(task.allow_undo),
            &u8::from(task.allow_hint),
            &as_text(&attempt.item()),
            &as_text(&task.tags.block),
            &Maybe(measures.first_touch_ms),
            &attempt.moves_away(),
            &measures.counted_moves,
            &u8::from(attempt.is_in_minimum()),
            &u8::from(attempt.passes()),
            &Maybe(attempt.points()),
            &task.pass.name(),
            &task.pass.in_a_row,
            &u8::from(task.stop_exempt),
            &u8::from(task.count_violations),
            &u8::from(task.show_minimum),
            &u8::from(task.show_progress),
            &u8::from(task.hide_numbers),
            &u8::from(task.one_colour),
        ])?;
        for title in &self.labels {
            let mut own = header.protocol.labels.iter().zip(&task.tags.labels);
            self.trials.cells(&[&Maybe(
                own.find(|(own, _)| *own == title).map(|(_, value)| as_text(value)),
            )])?;
        }
        self.trials.end_row()
    }

    fn add_events(
        &mut self,
        participant: &str,
        header: &SittingHeader,
        tally: &Tally,
        attempt: &Attempt,
    ) -> io::Result<()> {
        let (id, task) = (as_text(&header.id), &attempt.task);
        let goal = task.puzzle.goal().to_string();
        attempt.moments().iter().try_for_each(|moment| {
            let (from, to) = moment.act.pegs();
            let outcome = if let Act::End(outcome) = moment.act { outcome.name() } else { "" };
            let aid = if let Act::Move(_, _, aid) = moment.act { aid } else { None };
            self.events.cells(&[
                &participant,
                &id,
                &attempt.turn.trial,
                &attempt.turn.number,
                &moment.t_ms,
                &moment.act.name(),
                &Maybe(moment.disk()),
                &Maybe(from),
                &Maybe(to),
                &moment.position,
                &goal,
                &outcome,
                &Maybe(aid.map(Aid::name)),
            ])?;
            // The rules, so that this table alone gives every score.
            let rules: [&dyn Display; 6] = [
                &task.pass.name(),
                &task.pass.in_a_row,
                &u8::from(task.count_violations),
                &Maybe(task.points.as_ref()),
                &tally.planned,
                &Maybe(tally.points_possible),
            ];
            self.events.cells(&if moment.act == Act::Shown {
                rules
            } else {
                [&"" as &dyn Display; 6]
            })?;
            self.events.end_row()
        })
    }

    fn add_sitting(
        &mut self,
        participant: &str,
        sitting: &Sitting,
        tally: &Tally,
        context: &Context,
    ) -> io::Result<()> {
        let (header, apparatus) = (&sitting.header, sitting.header.apparatus.as_ref());
        let count = |count: u32| Maybe((tally.attempts > 0).then_some(count));
        self.sittings.identify(participant, header)?;
        self.sittings.cells(&[
            &context.visit,
            &Maybe(sitting.ending().map(Ending::name)),
            &Maybe(tally.practice.map(Practice::name)),
            &tally.practice_attempts,
            &tally.planned,
            &tally.presented,
            &tally.attempts,
            &count(tally.solved),
            &count(tally.passed),
            &count(tally.in_minimum),
            &count(tally.moves),
            &Maybe(tally.excess),
            &count(tally.moves_away),
            &count(tally.violations),
            &count(tally.misses),
            &count(tally.interrupted),
            &Maybe(tally.first_touch_median_ms),
            &Maybe(tally.first_move_median_ms),
            &Maybe(tally.total_ms),
            &Maybe(tally.points),
            &Maybe(tally.points_possible),
            &Maybe(header.seed),
            &Maybe(apparatus.map(|it| as_text(&it.app_version))),
            &Maybe(apparatus.map(|it| as_text(&it.device))),
            &Maybe(apparatus.map(|it| it.screen[0])),
            &Maybe(apparatus.map(|it| it.screen[1])),
            &(header.utc_offset_seconds / 60),
            &Maybe(context.notes.age),
            &Maybe(context.notes.schooling),
            &as_text(context.notes.text.trim()),
        ])?;
        self.sittings.end_row()
    }
}

impl<W: Write> Table<W> {
    fn identify(&mut self, participant: &str, header: &SittingHeader) -> io::Result<()> {
        let started = header.started().strftime("%Y-%m-%d %H:%M:%S");
        self.cells(&[&participant, &as_text(&header.id), &started, &as_text(&header.protocol.name)])
    }

    fn cells(&mut self, cells: &[&dyn Display]) -> io::Result<()> {
        cells.iter().try_for_each(|cell| {
            self.cell.clear();
            write!(self.cell, "{cell}").ok();
            self.writer.write_field(&self.cell).map_err(cause)
        })
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(cause)
    }
}

impl<T: Display> Display for Maybe<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.as_ref().map_or(Ok(()), |value| value.fmt(f))
    }
}

/// Keeps the kind of a failed write, which the library's own conversion loses.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        _ => io::ErrorKind::InvalidData.into(),
    }
}
