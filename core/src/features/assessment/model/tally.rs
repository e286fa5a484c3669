//! A sitting's totals. The practice counts toward none but its own.

use super::{Attempt, Outcome, Sitting};

/// A measure with nothing to take it from is `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally {
    /// These five count trials, however many attempts each took.
    pub planned: u32,
    pub presented: u32,
    pub solved: u32,
    pub passed: u32,
    pub in_minimum: u32,
    pub attempts: u32,
    pub solved_attempts: u32,
    /// The attempts in which a disk was touched.
    pub touched: u32,
    pub interrupted: u32,
    pub moves: u32,
    pub moves_away: u32,
    pub violations: u32,
    pub misses: u32,
    /// Over the solved attempts.
    pub excess: Option<u32>,
    pub first_touch_median_ms: Option<u64>,
    pub first_move_median_ms: Option<u64>,
    pub total_ms: Option<u64>,
    pub points: Option<u32>,
    /// Over every planned trial.
    pub points_possible: Option<u32>,
    /// How its last attempt ended.
    pub practice: Option<Practice>,
    pub practice_attempts: u32,
    pub has_pass_rule: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    Solved,
    Failed,
    /// The examiner cut it short.
    Skipped,
}

impl Practice {
    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
        }
    }

    fn after(attempt: &Attempt) -> Self {
        match attempt.outcome() {
            Some(Outcome::Solved) => Self::Solved,
            Some(Outcome::MoveLimit | Outcome::TimeLimit) => Self::Failed,
            Some(Outcome::Skipped | Outcome::Left) | None => Self::Skipped,
        }
    }
}

impl Sitting {
    pub fn tally(&self) -> Tally {
        let (protocol, attempts) = (&self.header.protocol, self.scored());
        let measures = Vec::from_iter(attempts.iter().map(Attempt::measures));
        let trials = |counts: fn(&Attempt) -> bool| {
            self.trials().filter(|it| it.iter().any(counts)).count() as u32
        };
        let touches = Vec::from_iter(measures.iter().filter_map(|it| it.first_touch_ms));
        let worth = protocol.trials.iter().filter_map(|trial| Some(trial.points.as_ref()?.most()));
        let points_possible = worth.reduce(u32::saturating_add);
        let points = attempts.iter().filter_map(Attempt::points).fold(0, u32::saturating_add);
        Tally {
            planned: protocol.trials.len() as u32,
            presented: trials(|_| true),
            solved: trials(Attempt::is_solved),
            passed: trials(Attempt::passes),
            in_minimum: trials(Attempt::is_in_minimum),
            attempts: attempts.len() as u32,
            solved_attempts: measures.iter().map(|it| u32::from(it.solved)).sum(),
            touched: touches.len() as u32,
            interrupted: measures.iter().map(|it| u32::from(it.interrupted)).sum(),
            moves: measures.iter().map(|it| it.counted_moves).sum(),
            moves_away: attempts.iter().map(Attempt::moves_away).sum(),
            violations: measures.iter().map(|it| it.violations).sum(),
            misses: measures.iter().map(|it| it.misses).sum(),
            excess: measures
                .iter()
                .filter_map(|it| it.counted_excess())
                .reduce(u32::saturating_add),
            first_touch_median_ms: median(touches),
            first_move_median_ms: median(
                measures.iter().filter_map(|it| it.first_move_ms).collect(),
            ),
            total_ms: measures.iter().filter_map(|it| it.total_ms).reduce(u64::saturating_add),
            points: points_possible.filter(|_| !attempts.is_empty()).map(|_| points),
            points_possible,
            practice: self.practice().last().map(Practice::after),
            practice_attempts: self.practice().len() as u32,
            has_pass_rule: protocol.has_pass_rule(),
        }
    }
}

/// Of an even number, the mean of the middle two, rounded down.
fn median(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    Some(values.get(values.len().checked_sub(1)? / 2)?.midpoint(values[values.len() / 2]))
}
