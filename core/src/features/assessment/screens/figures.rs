//! A sitting's totals in words. Each says what it is out of, and one with no data is a dash.

use crate::features::assessment::model::{Practice, Tally};
use crate::features::assessment::words::{NOTHING, seconds};
use crate::text::{Message, Text, stopwatch};
use crate::{msg, tr};

pub struct Figure {
    pub name: Message,
    /// Such as "13 of 14".
    pub value: String,
    /// What it is taken over, where its value does not say. It may be empty.
    pub basis: String,
    amount: Option<u64>,
    unit: Unit,
}

#[derive(Clone, Copy)]
enum Unit {
    Count,
    /// Both are kept in milliseconds.
    Seconds,
    Clock,
}

impl Unit {
    /// To what is shown, so that a difference is that of the two figures beside it.
    fn round(self, amount: u64) -> u64 {
        match self {
            Self::Count => amount,
            Self::Seconds => amount.saturating_add(50) / 100 * 100,
            Self::Clock => amount / 1000 * 1000,
        }
    }

    fn write(self, amount: u64, text: &Text) -> String {
        match self {
            Self::Count => text.number(amount.into()),
            Self::Seconds => tr!(text, "assess-seconds", seconds = seconds(amount, text)),
            Self::Clock => stopwatch(amount),
        }
    }
}

impl Figure {
    pub fn label(&self, text: &Text) -> String {
        [text.get(self.name), self.basis.clone()].join(if self.basis.is_empty() {
            ""
        } else {
            ", "
        })
    }

    /// How much it has grown since `earlier`, with its sign.
    fn change(&self, earlier: &Self, text: &Text) -> Option<String> {
        let (now, then) = (self.amount?, earlier.amount?);
        let sign = if now > then {
            "+"
        } else if now < then {
            "−"
        } else {
            ""
        };
        Some(sign.to_owned() + &self.unit.write(now.abs_diff(then), text))
    }
}

pub fn figures(tally: &Tally, text: &Text) -> Vec<Figure> {
    let figure = |name: Message, amount: Option<u64>, unit: Unit, basis: String| {
        let amount = amount.filter(|_| tally.attempts > 0).map(|amount| unit.round(amount));
        let (value, basis) =
            amount.map_or((NOTHING.to_owned(), String::new()), |it| (unit.write(it, text), basis));
        Figure { name, value, basis, amount, unit }
    };
    let share = |name: Message, part: u32, whole: u32| {
        let figure = figure(name, (whole > 0).then_some(part.into()), Unit::Count, String::new());
        let value =
            figure.amount.map(|part| tr!(text, "assess-out-of", part = part, whole = whole));
        Figure { value: value.unwrap_or(figure.value), ..figure }
    };
    let in_attempts = || tr!(text, "assess-in-attempts", attempts = tally.attempts);
    let in_solved = tr!(text, "assess-in-solved", attempts = tally.solved_attempts);
    let median = tr!(text, "assess-median-of", attempts = tally.touched);
    let all = [
        Some(share(msg!("assess-stat-solved"), tally.solved, tally.planned)),
        tally.has_pass_rule.then(|| share(msg!("assess-stat-passed"), tally.passed, tally.planned)),
        Some(share(msg!("assess-stat-in-minimum"), tally.in_minimum, tally.planned)),
        tally
            .points_possible
            .map(|most| share(msg!("assess-column-points"), tally.points.unwrap_or(0), most)),
        Some(figure(
            msg!("assess-stat-excess"),
            tally.excess.map(u64::from),
            Unit::Count,
            in_solved,
        )),
        Some(share(msg!("assess-stat-away"), tally.moves_away, tally.moves)),
        Some(figure(
            msg!("assess-stat-first-touch"),
            tally.first_touch_median_ms,
            Unit::Seconds,
            median,
        )),
        Some(figure(
            msg!("assess-column-violations"),
            Some(tally.violations.into()),
            Unit::Count,
            in_attempts(),
        )),
        Some(figure(msg!("assess-stat-time"), tally.total_ms, Unit::Clock, in_attempts())),
    ];
    all.into_iter().flatten().collect()
}

/// A row for each figure that either has: its name, the earlier value, the later, and the change.
pub fn compared(earlier: &Tally, later: &Tally, text: &Text) -> Vec<[String; 4]> {
    let has_pass_rule = earlier.has_pass_rule || later.has_pass_rule;
    let points_possible = (earlier.points_possible.or(later.points_possible)).map(|_| 0);
    let alike = |tally: &Tally| Tally {
        has_pass_rule,
        points_possible: tally.points_possible.or(points_possible),
        ..*tally
    };
    let row = |(then, now): (Figure, Figure)| {
        let change = now.change(&then, text).unwrap_or_else(|| NOTHING.to_owned());
        [text.get(now.name), then.value, now.value, change]
    };
    figures(&alike(earlier), text).into_iter().zip(figures(&alike(later), text)).map(row).collect()
}

pub fn practice(tally: &Tally, text: &Text) -> String {
    let attempts = tally.practice_attempts;
    match tally.practice {
        None => tr!(text, "assess-practice-none"),
        Some(Practice::Solved) => tr!(text, "assess-practice-solved", attempts = attempts),
        Some(Practice::Failed) => tr!(text, "assess-practice-failed", attempts = attempts),
        Some(Practice::Skipped) => tr!(text, "assess-practice-skipped"),
    }
}
