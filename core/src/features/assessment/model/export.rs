//! Sittings as two tidy tables: a row an attempt, and a row an event.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use super::{Act, Aid, Attempt, Ending, Outcome, PRACTICE, Sitting, SittingHeader};
use crate::text::spreadsheet::as_text;

pub const TRIALS_FILE: &str = "trials.csv";
pub const EVENTS_FILE: &str = "events.csv";

const TRIAL_COLUMNS: &str = "participant sitting started protocol trial attempt start goal minimum moves excess solved \
    first_move_ms total_ms violations misses interrupted outcome move_limit time_limit_ms preview_ms stop_after sitting_end utc_offset_min \
    undos hints show_moves show_clock allow_undo allow_hint";
const EVENT_COLUMNS: &str =
    "participant sitting trial attempt t_ms event disk from to position goal outcome aid";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Options {
    /// For spreadsheets in countries where the comma is the decimal mark.
    pub semicolons: bool,
    /// Include the practice, as trial 0.
    pub practice: bool,
}

pub struct Tables<W: Write> {
    trials: Table<W>,
    events: Table<W>,
    practice: bool,
}

struct Table<W: Write> {
    writer: csv::Writer<W>,
    cell: String,
}

/// A value, or an empty cell.
struct Maybe<T>(Option<T>);

/// Whether its rows hold letters that Excel misreads unless the file starts with a byte-order mark.
/// Other files go without one, since some readers take it for part of the first column's name.
pub fn needs_bom(header: &SittingHeader) -> bool {
    !header.participant.is_ascii() || !header.protocol.name.is_ascii()
}

impl<W: Write> Tables<W> {
    /// `with_bom` is whether any sitting to come [`needs_bom`].
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn new(trials: W, events: W, options: Options, with_bom: bool) -> io::Result<Self> {
        let table = |mut file: W, columns: &str| -> io::Result<Table<W>> {
            if with_bom {
                file.write_all("\u{feff}".as_bytes())?;
            }
            let delimiter = if options.semicolons { b';' } else { b',' };
            let mut writer = csv::WriterBuilder::new()
                .delimiter(delimiter)
                .buffer_capacity(64 << 10)
                .from_writer(file);
            writer.write_record(columns.split_whitespace()).map_err(cause)?;
            Ok(Table { writer, cell: String::new() })
        };
        Ok(Self {
            trials: table(trials, TRIAL_COLUMNS)?,
            events: table(events, EVENT_COLUMNS)?,
            practice: options.practice,
        })
    }

    /// # Errors
    /// If a file cannot be written.
    pub fn add(&mut self, sitting: &Sitting) -> io::Result<()> {
        let participant = as_text(&sitting.header.participant);
        for attempt in sitting.attempts() {
            if self.practice || attempt.trial != PRACTICE {
                self.add_trial(&participant, sitting, attempt)?;
                self.add_events(&participant, &sitting.header, attempt)?;
            }
        }
        Ok(())
    }

    /// # Errors
    /// If a file cannot be written.
    pub fn finish(self) -> io::Result<[W; 2]> {
        let file = |table: Table<W>| table.writer.into_inner().map_err(|error| error.into_error());
        Ok([file(self.trials)?, file(self.events)?])
    }

    fn add_trial(
        &mut self,
        participant: &str,
        sitting: &Sitting,
        attempt: &Attempt,
    ) -> io::Result<()> {
        let (header, task, measures) = (&sitting.header, attempt.task, attempt.measures());
        self.trials.row(&[
            &participant,
            &as_text(&header.id),
            &header.started().strftime("%Y-%m-%d %H:%M:%S"),
            &as_text(&header.protocol.name),
            &attempt.trial,
            &attempt.number,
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
        ])
    }

    fn add_events(
        &mut self,
        participant: &str,
        header: &SittingHeader,
        attempt: &Attempt,
    ) -> io::Result<()> {
        let (id, goal) = (as_text(&header.id), attempt.task.puzzle.goal().to_string());
        attempt.moments().iter().try_for_each(|moment| {
            let (from, to) = moment.act.pegs();
            let outcome = if let Act::End(outcome) = moment.act { outcome.name() } else { "" };
            let aid = if let Act::Move(_, _, aid) = moment.act { aid } else { None };
            self.events.row(&[
                &participant,
                &id,
                &attempt.trial,
                &attempt.number,
                &moment.t_ms,
                &moment.act.name(),
                &Maybe(moment.disk()),
                &Maybe(from),
                &Maybe(to),
                &moment.position,
                &goal,
                &outcome,
                &Maybe(aid.map(Aid::name)),
            ])
        })
    }
}

impl<W: Write> Table<W> {
    fn row(&mut self, cells: &[&dyn Display]) -> io::Result<()> {
        for cell in cells {
            self.cell.clear();
            write!(self.cell, "{cell}").ok();
            self.writer.write_field(&self.cell).map_err(cause)?;
        }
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
