//! One go at one trial: its raw events, and the only place where measures are taken from them.

use hanoi_puzzle::{Disk, MoveError, Peg, Position, Puzzle, solve};
use serde::{Deserialize, Serialize};

use super::{OutOfTurn, PRACTICE, Trial};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Shown,
    Pick(Peg),
    PutBack(Peg),
    /// With the button that made it, if the participant did not.
    Move(Peg, Peg, Option<Aid>),
    /// A larger disk put on a smaller one, and refused.
    Violation(Peg, Peg),
    /// A disk from this peg dropped beside the pegs.
    Miss(Peg),
    Interrupted,
    End(Outcome),
}

/// A button that a protocol may allow. Each makes a move, which counts like any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aid {
    /// Reverses the latest move that still stands.
    Undo,
    /// Makes the next move of a shortest solution.
    Hint,
}

/// Why an attempt ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    Solved,
    MoveLimit,
    TimeLimit,
    /// The examiner went on to the next trial.
    Skipped,
    /// The examiner ended the sitting.
    Left,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub t_ms: u64,
    pub act: Act,
    /// Where the disks stand afterwards.
    pub position: Position,
}

/// An attempt's place in its sitting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// From 0, over the practice rows and then the trials.
    pub step: usize,
    /// From 1; every practice row is 0.
    pub trial: usize,
    /// From 1, among the attempts with that trial number.
    pub number: u32,
    /// From 1, among those that its row allows.
    pub tries: u32,
    /// How many attempts just before it count toward passing.
    pub streak: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub turn: Turn,
    pub task: Trial,
    moments: Vec<Moment>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Measures {
    pub minimum: u32,
    pub moves: u32,
    /// The moves, and the violations too if the trial counts them.
    pub counted_moves: u32,
    /// Moves beyond the minimum. An unsolved attempt has none, since it stopped short.
    pub excess: Option<u32>,
    pub solved: bool,
    pub first_touch_ms: Option<u64>,
    pub first_move_ms: Option<u64>,
    pub total_ms: Option<u64>,
    pub violations: u32,
    pub misses: u32,
    pub undos: u32,
    pub hints: u32,
    pub interrupted: bool,
}

impl Measures {
    pub fn counted_excess(&self) -> Option<u32> {
        self.counted_moves.checked_sub(self.minimum).filter(|_| self.solved)
    }
}

impl Act {
    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Pick(_) => "pick",
            Self::PutBack(_) => "put_back",
            Self::Move(..) => "move",
            Self::Violation(..) => "violation",
            Self::Miss(_) => "miss",
            Self::Interrupted => "interrupted",
            Self::End(_) => "end",
        }
    }

    /// The peg that the disk came from, and the one that it was put on.
    pub fn pegs(self) -> (Option<Peg>, Option<Peg>) {
        match self {
            Self::Pick(from) | Self::Miss(from) => (Some(from), None),
            Self::PutBack(peg) => (Some(peg), Some(peg)),
            Self::Move(from, to, _) | Self::Violation(from, to) => (Some(from), Some(to)),
            Self::Shown | Self::Interrupted | Self::End(_) => (None, None),
        }
    }
}

impl Aid {
    pub const ALL: [Self; 2] = [Self::Undo, Self::Hint];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Hint => "hint",
        }
    }
}

impl Outcome {
    pub const ALL: [Self; 5] =
        [Self::Solved, Self::MoveLimit, Self::TimeLimit, Self::Skipped, Self::Left];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::MoveLimit => "move_limit",
            Self::TimeLimit => "time_limit",
            Self::Skipped => "skipped",
            Self::Left => "left",
        }
    }
}

impl Moment {
    pub fn disk(&self) -> Option<Disk> {
        match self.act {
            Act::Move(_, to, _) => self.position.top(to),
            other => self.position.top(other.pegs().0?),
        }
    }
}

impl Attempt {
    pub(super) fn shown(turn: Turn, task: Trial) -> Self {
        let moments = vec![Moment { t_ms: 0, act: Act::Shown, position: task.puzzle.start() }];
        Self { turn, task, moments }
    }

    /// In order of time; the first is `Shown`.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn last(&self) -> Moment {
        let start = Moment { t_ms: 0, act: Act::Shown, position: self.task.puzzle.start() };
        self.moments.last().copied().unwrap_or(start)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let Act::End(outcome) = self.last().act else { return None };
        Some(outcome)
    }

    /// What putting the top disk of `from` on `to` amounts to, if anything.
    pub fn judge(&self, from: Peg, to: Peg) -> Option<Act> {
        match self.last().position.check(self.task.puzzle.variant(), from, to) {
            Ok(_) => Some(Act::Move(from, to, None)),
            Err(MoveError::LargerOnSmaller { .. }) => Some(Act::Violation(from, to)),
            Err(MoveError::SamePeg { .. }) => Some(Act::PutBack(from)),
            Err(MoveError::EmptyPeg { .. } | MoveError::Forbidden { .. }) => None,
        }
    }

    /// The move that a button would make now, if it is allowed and has one to make.
    pub fn aided_move(&self, aid: Aid) -> Option<(Peg, Peg)> {
        if !self.task.allows(aid) || self.outcome().is_some() {
            return None;
        }
        match aid {
            Aid::Undo => self.standing_move().map(|(from, to)| (to, from)),
            Aid::Hint => {
                let rest = self.task.puzzle.with_start(self.last().position).ok()?;
                solve::next_move(&rest).map(|step| (step.from, step.to))
            }
        }
    }

    /// The latest move that no undo has reversed.
    fn standing_move(&self) -> Option<(Peg, Peg)> {
        let mut undone = 0_usize;
        for moment in self.moments.iter().rev() {
            match moment.act {
                Act::Move(_, _, Some(Aid::Undo)) => undone += 1,
                Act::Move(from, to, _) if undone == 0 => return Some((from, to)),
                Act::Move(..) => undone -= 1,
                _ => {}
            }
        }
        None
    }

    pub fn measures(&self) -> Measures {
        let mut measures = Measures { minimum: self.task.minimum(), ..Measures::default() };
        for moment in &self.moments {
            match moment.act {
                Act::Move(_, _, aid) => {
                    measures.moves += 1;
                    measures.undos += u32::from(aid == Some(Aid::Undo));
                    measures.hints += u32::from(aid == Some(Aid::Hint));
                    measures.first_move_ms.get_or_insert(moment.t_ms);
                }
                Act::Violation(..) => measures.violations += 1,
                Act::Miss(_) => measures.misses += 1,
                Act::Interrupted => measures.interrupted = true,
                Act::End(_) => measures.total_ms = Some(moment.t_ms),
                Act::Pick(_) => _ = measures.first_touch_ms.get_or_insert(moment.t_ms),
                Act::Shown | Act::PutBack(_) => {}
            }
        }
        measures.counted_moves =
            measures.moves + measures.violations * u32::from(self.task.count_violations);
        measures.solved = self.is_solved();
        measures.excess = measures.moves.checked_sub(measures.minimum).filter(|_| measures.solved);
        measures
    }

    pub fn is_solved(&self) -> bool {
        self.last().position == self.task.puzzle.goal()
    }

    /// The moves after which the goal was further than before.
    pub fn moves_away(&self) -> u32 {
        let moves = self.moments.iter().filter(|it| matches!(it.act, Act::Shown | Act::Move(..)));
        let rest = moves.filter_map(|moment| self.task.puzzle.with_start(moment.position).ok());
        let path = Vec::from_iter(rest);
        let distance = |end: Option<&Puzzle>| end.map_or(0, solve::distance);
        steps_away(&path, distance(path.first()), distance(path.last()))
    }

    pub fn is_in_minimum(&self) -> bool {
        self.measures().counted_excess() == Some(0)
    }

    pub fn hit_a_limit(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::MoveLimit | Outcome::TimeLimit))
    }

    /// How many attempts in a row count toward passing, up to this one.
    pub fn streak(&self) -> u32 {
        let counts =
            if self.task.pass.in_minimum { self.is_in_minimum() } else { self.is_solved() };
        if counts { self.turn.streak + 1 } else { 0 }
    }

    /// Whether it is the one that passes its trial.
    pub fn passes(&self) -> bool {
        self.streak() >= self.task.pass.in_a_row.max(1)
    }

    /// Whether its trial starts over after it: it is not yet passed, and still can be.
    pub fn is_repeated(&self) -> bool {
        let left = self.task.attempts.saturating_sub(self.turn.tries);
        let can_pass = left > 0 && self.streak().saturating_add(left) >= self.task.pass.in_a_row;
        (self.hit_a_limit() || self.is_solved()) && !self.passes() && can_pass
    }

    /// `None` if its trial has no points. Only the attempt that passes it earns any.
    pub fn points(&self) -> Option<u32> {
        let earned =
            self.task.points.as_ref()?.earned(self.measures().counted_moves, self.turn.tries);
        Some(if self.passes() { earned } else { 0 })
    }

    /// Its id in the protocol, or else its trial's number. A practice may have none.
    pub fn item(&self) -> String {
        match (&self.task.tags.item, self.turn.trial) {
            (item, trial) if item.is_empty() && trial != PRACTICE => trial.to_string(),
            (item, _) => item.clone(),
        }
    }

    /// The end that the moves so far call for.
    pub(super) fn verdict(&self) -> Option<Outcome> {
        if self.is_solved() {
            return Some(Outcome::Solved);
        }
        (self.measures().counted_moves >= self.task.move_limit?).then_some(Outcome::MoveLimit)
    }

    pub(super) fn add(&mut self, t_ms: u64, act: Act) -> Result<(), OutOfTurn> {
        let last = self.last();
        let possible = match act {
            Act::Shown => false,
            Act::Pick(peg) | Act::PutBack(peg) | Act::Miss(peg) => last.position.top(peg).is_some(),
            Act::Move(from, to, aid) => {
                aid.is_none_or(|aid| self.task.allows(aid))
                    && self.judge(from, to) == Some(Act::Move(from, to, None))
            }
            Act::Violation(from, to) => self.judge(from, to) == Some(act),
            Act::Interrupted => true,
            Act::End(outcome) => (outcome == Outcome::Solved) == self.is_solved(),
        };
        if !possible || t_ms < last.t_ms || self.outcome().is_some() {
            return Err(OutOfTurn);
        }
        let position = match act {
            Act::Move(from, to, _) => {
                last.position.top(from).map_or(last.position, |disk| last.position.with(disk, to))
            }
            _ => last.position,
        };
        self.moments.push(Moment { t_ms, act, position });
        Ok(())
    }
}

/// `first` and `last` are the distances at the path's ends. A move gains one at most, so a stretch
/// that gained one for each of its moves needs no closer look.
fn steps_away(path: &[Puzzle], first: u128, last: u128) -> u32 {
    let moves = path.len().saturating_sub(1);
    if moves <= 1 || first == last + moves as u128 {
        return u32::from(last > first);
    }
    let (middle, there) = (moves / 2, solve::distance(&path[moves / 2]));
    steps_away(&path[..=middle], first, there) + steps_away(&path[middle..], there, last)
}
