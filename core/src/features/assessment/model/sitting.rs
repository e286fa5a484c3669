//! One participant's run through one protocol, as a list of entries, and the rules that steer it.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use super::{Act, Attempt, Outcome, Protocol, Trial};

/// The number of the practice trial.
pub const PRACTICE: usize = 0;

/// What is known before the first trial. It holds the whole protocol, so that a sitting outlives
/// any change to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SittingHeader {
    /// Random, so that it says nothing of the participant and differs between devices.
    pub id: String,
    pub participant: String,
    pub started_unix_ms: i64,
    pub utc_offset_seconds: i32,
    pub practice: Trial,
    pub protocol: Protocol,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// The next attempt's goal began to be shown alone.
    Preview,
    /// An attempt's first frame, at time 0.
    Shown {
        trial: usize,
        attempt: u32,
    },
    At {
        t_ms: u64,
        act: Act,
    },
    Ended(Ending),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Completed,
    StopRule,
    Left,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this entry cannot follow those before it")]
pub struct OutOfTurn;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sitting {
    pub header: SittingHeader,
    attempts: Vec<Attempt>,
    /// Previews begun for the attempt that is next, or only just shown.
    previews: u32,
    ending: Option<Ending>,
}

/// Sums over every attempt but those of the practice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally {
    /// Trials, however many attempts each took.
    pub presented: u32,
    pub solved: u32,
    pub excess: u32,
    pub violations: u32,
    pub total_ms: u64,
}

impl SittingHeader {
    /// By the clock on the wall where it took place.
    pub fn started(&self) -> civil::DateTime {
        let offset = Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC);
        offset.to_datetime(Timestamp::from_millisecond(self.started_unix_ms).unwrap_or_default())
    }

    pub fn trial(&self, number: usize) -> Option<Trial> {
        number
            .checked_sub(1)
            .map_or(Some(self.practice), |index| self.protocol.trials.get(index).copied())
    }
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Completed, Self::StopRule, Self::Left];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Completed => "completed",
            Self::StopRule => "stop_rule",
            Self::Left => "left",
        }
    }
}

impl Sitting {
    pub fn new(header: SittingHeader) -> Self {
        Self { header, attempts: Vec::new(), previews: 0, ending: None }
    }

    /// Those of the practice included.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn scored(&self) -> &[Attempt] {
        &self.attempts[self.attempts.partition_point(|attempt| attempt.trial == PRACTICE)..]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The attempt that has been shown and has not ended.
    pub fn running(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| attempt.outcome().is_none())
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for attempt in self.scored() {
            let measures = attempt.measures();
            tally.presented += u32::from(attempt.number == 1);
            tally.solved += u32::from(measures.solved);
            tally.excess += measures.excess.unwrap_or(0);
            tally.violations += measures.violations;
            tally.total_ms = tally.total_ms.saturating_add(measures.total_ms.unwrap_or(0));
        }
        tally
    }

    /// The trial and the attempt that follow the last one, whether or not the protocol has them.
    pub fn upcoming(&self) -> (usize, u32) {
        let Some(last) = self.attempts.last() else { return (PRACTICE, 1) };
        let hit_a_limit = matches!(last.outcome(), Some(Outcome::MoveLimit | Outcome::TimeLimit));
        if hit_a_limit && last.number < last.task.attempts {
            (last.trial, last.number + 1)
        } else {
            (last.trial + 1, 1)
        }
    }

    /// The entry that the protocol's rules call for now, with no one's action.
    pub fn due(&self) -> Option<Entry> {
        if self.ending.is_some() {
            return None;
        }
        if let Some(attempt) = self.running() {
            // A preview that was begun twice was seen for longer than the protocol allows.
            let act =
                if self.previews > 1 { Act::Interrupted } else { Act::End(attempt.verdict()?) };
            return Some(Entry::At { t_ms: attempt.last().t_ms, act });
        }
        let (trial, attempt) = self.upcoming();
        let stop_after = self.header.protocol.stop_after;
        let ending = if self.attempts.last()?.outcome() == Some(Outcome::Left) {
            Ending::Left
        } else if self.header.trial(trial).is_none() {
            Ending::Completed
        } else if attempt == 1 && self.failures_in_a_row() >= stop_after? as usize {
            Ending::StopRule
        } else {
            return None;
        };
        Some(Entry::Ended(ending))
    }

    /// # Errors
    /// If it cannot have happened next. The sitting is then unchanged.
    pub fn add(&mut self, entry: Entry) -> Result<(), OutOfTurn> {
        if self.ending.is_some() || self.running().is_some() != matches!(entry, Entry::At { .. }) {
            return Err(OutOfTurn);
        }
        match entry {
            Entry::Preview => self.previews = self.previews.saturating_add(1),
            Entry::Shown { trial, attempt } => {
                let task = self.header.trial(trial).filter(|_| (trial, attempt) == self.upcoming());
                self.attempts.push(Attempt::shown(trial, attempt, task.ok_or(OutOfTurn)?));
            }
            Entry::At { t_ms, act } => {
                self.attempts.last_mut().ok_or(OutOfTurn)?.add(t_ms, act)?;
                self.previews = 0;
            }
            Entry::Ended(ending) => self.ending = Some(ending),
        }
        Ok(())
    }

    fn failures_in_a_row(&self) -> usize {
        let last_solved = self.attempts.iter().rfind(|attempt| attempt.is_solved());
        let last_trial = self.attempts.last().map_or(PRACTICE, |attempt| attempt.trial);
        last_trial - last_solved.map_or(PRACTICE, |attempt| attempt.trial)
    }
}
