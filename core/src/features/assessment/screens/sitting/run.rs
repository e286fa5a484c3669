//! Steps through a sitting's attempts, and turns what happens on the board into timed entries.

use hanoi_puzzle::Position;
use serde::Serialize;

use super::stage::{Phase, Stage};
use crate::boundary::Wake;
use crate::features::assessment::files::sittings::OpenSitting;
use crate::features::assessment::model::{
    Act, Aid, Attempt, Decision, Ending, Entry, Outcome, Sitting, Trial,
};
use crate::scene::board::{Board, Gesture, GoalView};
use crate::ui::{Changed, Cx};

/// A touch reaches us a frame or more after its stamp. At a time limit, one that was made in time
/// is waited for this long.
const DELIVERY_MS: u64 = 100;

pub struct Run {
    open: OpenSitting,
    /// Absent between attempts, and in a pause.
    stage: Option<Stage>,
    /// Whether the next attempt was last held back for want of room.
    lacks_room: bool,
}

impl Run {
    /// An attempt that was left running is one that a kill cut short.
    pub fn new(open: OpenSitting) -> Self {
        let mut run = Self { open, stage: None, lacks_room: false };
        if let Some(last) =
            run.sitting().running().map(Attempt::last).filter(|last| last.act != Act::Interrupted)
        {
            run.open.record(Entry::At { t_ms: last.t_ms, act: Act::Interrupted });
        }
        run
    }

    pub fn sitting(&self) -> &Sitting {
        self.open.sitting()
    }

    pub fn is_try_out(&self) -> bool {
        self.open.is_try_out()
    }

    /// The one on the board, or else the next.
    pub fn task(&self) -> Option<&Trial> {
        let next = || self.sitting().header.task(self.sitting().upcoming().step);
        self.stage.as_ref().map(|stage| &stage.task).or_else(next)
    }

    pub fn decide(&mut self, decision: Decision) {
        self.open.record(Entry::Decided(decision));
    }

    pub fn cannot_record(&self) -> bool {
        self.lacks_room || self.open.is_behind()
    }

    pub fn retry_writes(&mut self) {
        self.open.save();
    }

    pub fn board(&self) -> Option<&Board> {
        self.stage.as_ref().map(|stage| &stage.board)
    }

    /// The goal, if it is in view beside the board.
    pub fn pictured_goal(&self) -> Option<Position> {
        let task = &self.stage.as_ref()?.task;
        task.preview_ms.is_none().then_some(task.puzzle.goal())
    }

    pub fn phase(&self) -> Option<(Phase, &Trial)> {
        self.stage.as_ref().map(|stage| (stage.phase, &stage.task))
    }

    /// The attempt on the board, once it has been shown.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self.stage.as_ref()?.phase {
            Phase::Lingering => self.sitting().attempts().last(),
            _ => self.sitting().running(),
        }
    }

    /// The attempt's time. A touch's stamp can be older than an event already recorded.
    pub fn time(&self, now: u64) -> u64 {
        let last = self.attempt().map_or(0, |attempt| attempt.last().t_ms);
        match self.stage {
            Some(Stage { phase: Phase::Playing { from_ms }, since: Some(since), .. }) => {
                last.max(from_ms.saturating_add(now.saturating_sub(since)))
            }
            _ => last,
        }
    }

    /// Takes up the interrupted attempt, or else sets out the next.
    pub fn go_on(&mut self) {
        let sitting = self.sitting();
        if self.stage.is_some() || sitting.ending().is_some() || sitting.needs_examiner() {
            return;
        }
        let next = match sitting.running() {
            Some(attempt) => Some(Stage::new(attempt.task.clone(), Some(attempt))),
            None => self.task().map(|task| Stage::new(task.clone(), None)),
        };
        self.lacks_room = next.as_ref().is_some_and(|stage| !self.open.make_room_for(&stage.task));
        self.stage = next.filter(|_| !self.lacks_room);
    }

    /// Whether the phase's time has yet to start, with its first frame.
    pub fn awaits_frame(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.since.is_none())
    }

    pub fn painted(&mut self, now: u64) {
        let Some(stage) = self.stage.as_mut().filter(|stage| stage.since.is_none()) else { return };
        stage.since = Some(now);
        let next = self.open.sitting().upcoming();
        if stage.phase == Phase::Preview {
            self.open.record(Entry::Preview);
        } else if self.open.sitting().running().is_none() {
            self.open.record(Entry::Shown { trial: next.trial, attempt: next.number });
        }
        self.stop_unless_recorded(now);
    }

    pub fn wake(&self, now: u64) -> Wake {
        let Some(stage) = &self.stage else { return Wake::Never };
        let next_second = (stage.task.show_clock && stage.is_playing())
            .then(|| now.saturating_add(1000 - self.time(now) % 1000));
        stage
            .deadline()
            .map(|deadline| deadline.saturating_add(self.patience()))
            .into_iter()
            .chain(next_second)
            .min()
            .map_or(Wake::Never, |uptime_ms| Wake::At { uptime_ms })
    }

    pub fn tick(&mut self, now: u64) -> Changed {
        if self.expire(now.saturating_sub(self.patience())) {
            return Changed::Everything;
        }
        let has_clock = self.stage.as_ref().is_some_and(|stage| stage.task.show_clock);
        if has_clock { Changed::Words } else { Changed::Nothing }
    }

    /// How long after the phase's deadline a tick ends it.
    fn patience(&self) -> u64 {
        if self.stage.as_ref().is_some_and(Stage::is_playing) { DELIVERY_MS } else { 0 }
    }

    /// Ends the phase if its deadline has come, and says whether it had.
    fn expire(&mut self, now: u64) -> bool {
        let is_due = |stage: &&mut Stage| stage.deadline().is_some_and(|deadline| deadline <= now);
        let Some(stage) = self.stage.as_mut().filter(is_due) else { return false };
        match stage.phase {
            Phase::Preview => {
                (stage.phase, stage.since) = (Phase::Playing { from_ms: 0 }, None);
                stage.board.set_goal_view(GoalView::Hidden);
            }
            // It ends at the limit itself, however late the tick.
            Phase::Playing { .. } => {
                let limit = stage.task.time_limit_ms.map_or(0, u64::from);
                self.record(limit.max(self.time(0)), Act::End(Outcome::TimeLimit), now);
            }
            Phase::Lingering => self.stage = None,
        }
        true
    }

    /// The stage and its attempt, if an input with this stamp counts. One from before the first
    /// frame was aimed at the page before, as the second tap of a double tap is.
    fn taking_input(&mut self, now: u64) -> Option<(&mut Stage, &Attempt)> {
        let stage =
            self.stage.as_mut().filter(|stage| stage.is_playing() && stage.since <= Some(now));
        stage.zip(self.open.sitting().running())
    }

    /// Gives the board a touch, a key or an accessibility action, and records what it came to.
    pub fn handle<A: Serialize>(
        &mut self,
        cx: &mut Cx<A>,
        input: impl FnOnce(&mut Board, u64) -> Option<Gesture>,
    ) -> Changed {
        let now = cx.now;
        if self.expire(now) {
            return Changed::Everything;
        }
        let Some((stage, attempt)) = self.taking_input(now) else { return Changed::Nothing };
        let Some(gesture) = input(&mut stage.board, now) else { return Changed::Figures };
        let (act, spoken) = stage.answer(gesture, attempt, cx);
        if let Some(act) = act {
            self.record(self.time(now), act, now);
        }
        cx.announce(spoken);
        Changed::Everything
    }

    /// Makes the move that a button stands for, after putting back any disk in the hand.
    pub fn aid<A: Serialize>(&mut self, aid: Aid, cx: &mut Cx<A>) {
        let now = cx.now;
        self.handle(cx, |board, now| board.choose(board.held()?, now));
        let Some((stage, attempt)) = self.taking_input(now) else { return };
        let Some((from, to)) = attempt.aided_move(aid) else { return };
        let (_, spoken) = stage.answer(Gesture::Dropped { from, to }, attempt, cx);
        self.record(self.time(now), Act::Move(from, to, Some(aid)), now);
        cx.announce(spoken);
    }

    /// Stops the clock and takes the board out of sight.
    pub fn pause(&mut self, now: u64) {
        self.expire(now);
        if self.stage.as_ref().is_some_and(Stage::is_playing) {
            self.record(self.time(now), Act::Interrupted, now);
        }
        self.open.save();
        self.stage = None;
    }

    pub fn skip(&mut self, now: u64) {
        self.end_attempt(Outcome::Skipped, now);
    }

    pub fn leave(mut self, now: u64) -> OpenSitting {
        self.end_attempt(Outcome::Left, now);
        self.open.record(Entry::Ended(Ending::Left));
        self.open
    }

    fn end_attempt(&mut self, outcome: Outcome, now: u64) {
        self.pause(now);
        if let Some(t_ms) = self.sitting().running().map(|attempt| attempt.last().t_ms) {
            self.open.record(Entry::At { t_ms, act: Act::End(outcome) });
        }
    }

    fn record(&mut self, t_ms: u64, act: Act, now: u64) {
        self.open.record(Entry::At { t_ms, act });
        if let Some(stage) = self.stage.as_mut().filter(|_| self.open.sitting().running().is_none())
        {
            stage.board.put_back(now);
            (stage.phase, stage.since) = (Phase::Lingering, Some(now));
        }
        if act != Act::Interrupted {
            self.stop_unless_recorded(now);
        }
    }

    /// No board stays in view that cannot be recorded.
    fn stop_unless_recorded(&mut self, now: u64) {
        if self.open.is_behind() && self.stage.is_some() {
            self.pause(now);
        }
    }
}
