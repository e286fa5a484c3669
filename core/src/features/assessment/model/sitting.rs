//! One participant's run through one protocol, as a list of entries, and the rules that steer it.

use serde::{Deserialize, Serialize};

use super::{Act, Attempt, Outcome, SittingHeader, Turn};

/// The trial number of every practice row.
pub const PRACTICE: usize = 0;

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
    /// The examiner's answer to a failed practice.
    Decided(Decision),
    Ended(Ending),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    PracticeAgain,
    StartTrials,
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
    /// Since the last attempt.
    decision: Option<Decision>,
    ending: Option<Ending>,
}

impl Decision {
    pub const ALL: [Self; 2] = [Self::PracticeAgain, Self::StartTrials];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::PracticeAgain => "practice_again",
            Self::StartTrials => "start_trials",
        }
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
        Self { header, attempts: Vec::new(), previews: 0, decision: None, ending: None }
    }

    /// Those of the practice included.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn practice(&self) -> &[Attempt] {
        &self.attempts[..self.attempts.partition_point(|attempt| attempt.turn.trial == PRACTICE)]
    }

    pub fn scored(&self) -> &[Attempt] {
        &self.attempts[self.practice().len()..]
    }

    /// The attempts at each trial that was presented.
    pub fn trials(&self) -> impl DoubleEndedIterator<Item = &[Attempt]> {
        self.scored().chunk_by(|one, next| one.turn.trial == next.turn.trial)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The attempt that has been shown and has not ended.
    pub fn running(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| attempt.outcome().is_none())
    }

    /// Whether a practice row has been failed, and the examiner has yet to say what follows.
    pub fn needs_examiner(&self) -> bool {
        let has_failed = |last: &Attempt| {
            last.turn.trial == PRACTICE && last.hit_a_limit() && !last.is_repeated()
        };
        self.decision.is_none()
            && self.ending.is_none()
            && self.attempts.last().is_some_and(has_failed)
    }

    /// The attempt that follows the last one, whether or not the protocol has it.
    pub fn upcoming(&self) -> Turn {
        let (last, practices) = (self.attempts.last(), self.header.practices().len());
        let (step, tries, streak) = match (last, self.decision) {
            (None, _) => (0, 1, 0),
            (Some(last), Some(Decision::PracticeAgain)) => (last.turn.step, 1, 0),
            (Some(_), Some(Decision::StartTrials)) => (practices, 1, 0),
            (Some(last), None) if last.is_repeated() => {
                (last.turn.step, last.turn.tries + 1, last.streak())
            }
            (Some(last), None) => (last.turn.step + 1, 1, 0),
        };
        let trial = (step + 1).saturating_sub(practices);
        let earlier =
            last.filter(|last| last.turn.trial == trial).map_or(0, |last| last.turn.number);
        Turn { step, trial, number: earlier.saturating_add(1), tries, streak }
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
        let (next, stop_after) = (self.upcoming(), self.header.protocol.stop_after);
        let ending = if self.attempts.last()?.outcome() == Some(Outcome::Left) {
            Ending::Left
        } else if self.header.task(next.step).is_none() {
            Ending::Completed
        } else if next.tries == 1 && self.failures_in_a_row() >= stop_after? as usize {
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
            // Version 1 went on from a failed practice with no decision.
            Entry::Shown { trial, attempt } => {
                let turn = self.upcoming();
                let task = self
                    .header
                    .task(turn.step)
                    .filter(|_| (trial, attempt) == (turn.trial, turn.number));
                self.attempts.push(Attempt::shown(turn, task.ok_or(OutOfTurn)?.clone()));
                self.decision = None;
            }
            Entry::At { t_ms, act } => {
                self.attempts.last_mut().ok_or(OutOfTurn)?.add(t_ms, act)?;
                self.previews = 0;
            }
            Entry::Decided(decision) if self.needs_examiner() => self.decision = Some(decision),
            Entry::Decided(_) => return Err(OutOfTurn),
            Entry::Ended(ending) => self.ending = Some(ending),
        }
        Ok(())
    }

    fn failures_in_a_row(&self) -> usize {
        let last_attempts = self.trials().rev().filter_map(<[Attempt]>::last);
        last_attempts.filter(|it| !it.task.stop_exempt).take_while(|it| !it.passes()).count()
    }
}
