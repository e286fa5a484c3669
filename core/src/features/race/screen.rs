//! A race under way.

use hanoi_puzzle::Peg;
use serde::{Deserialize, Serialize};

use super::contest::{Contest, Terms};
use super::{boards, river};
use crate::boundary::{
    FigureMap, Finger, Frame, HapticKind, Input, Margin, Pane, TouchPhase, Wake,
};
use crate::player::GameAction;
use crate::scene::Canvas;
use crate::scene::board::{Gesture, Margins};
use crate::scene::sound::Sound;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::feedback;
use crate::ui::{
    Changed, Cx, Drawing, Hidden, Key, Layout, Links, Screen, ScreenFlags, Shared, Ui,
};

const RIVER: &str = "river";
/// Each racer's keys for pegs A, B and C.
const KEYS: [&str; 2] = ["asd", "jkl"];

pub struct Race {
    contest: Contest,
    /// Each racer's wait, as last sounded.
    waits: [u64; 2],
}

/// A flag is true for the second racer.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Choose(bool, Peg),
    Undo(bool),
    Pause,
    Resume,
    GoOn,
    AskToLeave,
    Leave,
}

impl Race {
    pub fn new(terms: Terms, now: u64) -> Self {
        Self { contest: Contest::new(terms, now), waits: [0; 2] }
    }

    fn answer(&mut self, side: usize, gesture: Gesture, cx: &mut Cx<Action>) {
        if let Some((from, to)) = feedback::handled(gesture, cx)
            && let Err(reason) = self.apply(side, GameAction::Move { from, to }, cx)
        {
            self.contest.lanes[side].board.refuse(from, to, cx.now);
            feedback::refused(reason, cx);
        }
    }

    fn apply(
        &mut self,
        side: usize,
        action: GameAction,
        cx: &mut Cx<Action>,
    ) -> Result<(), String> {
        let lane = &mut self.contest.lanes[side];
        let Some(step) = lane.game.apply(action, 0).map_err(|it| it.localize(&cx.text))? else {
            return Ok(());
        };
        let lands_in_ms = lane.board.play(step, cx.now);
        feedback::moved(step, lands_in_ms, cx);
        if lane.game.is_won() {
            lane.board.celebrate(cx.now);
            lane.board.set_margins(Margins { sky: true, tutorial: false });
            self.contest.wins[side] += 1;
            self.contest.stop(cx.now);
            cx.sound(Sound::Win, lands_in_ms);
            cx.haptic(HapticKind::Win, lands_in_ms);
            cx.announce(river::result(&self.contest, &cx.text).unwrap_or_default());
        }
        Ok(())
    }
}

impl Screen for Race {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let room = ui.shared.window.room(self.flags());
        ui.title(tr!(ui.text, "race-title"));
        ui.plain(RIVER);
        ui.drawing(RIVER, (room.height * 0.14).min(room.width * 0.18).clamp(60.0, 116.0));
        let head = ui.take_panels(Margin::default());
        ui.layout(Layout::Panes(vec![Pane { head, ..ui.stage("boards", String::new()) }]));
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let contest = &mut self.contest;
        match action {
            Action::Choose(second, _) | Action::Undo(second)
                if !contest.may_move(second.into(), cx.now) => {}
            Action::Choose(second, peg) => {
                if let Some(gesture) = contest.lanes[usize::from(second)].board.choose(peg, cx.now)
                {
                    self.answer(second.into(), gesture, cx);
                }
            }
            Action::Undo(second) => _ = self.apply(second.into(), GameAction::Undo, cx),
            Action::Pause => contest.stop(cx.now),
            Action::Resume => contest.resume(cx.now),
            Action::GoOn if contest.round_winner().is_some() => contest.go_on(cx.now),
            Action::GoOn => {}
            Action::AskToLeave if !contest.is_decided() => {
                contest.stop(cx.now);
                let leave =
                    cx.links().button(tr!(cx.text, "race-leave"), Action::Leave).destructive();
                cx.ask(tr!(cx.text, "race-leave-question"), String::new(), vec![leave]);
            }
            Action::AskToLeave | Action::Leave => cx.close(),
        }
    }

    fn hidden(&mut self, _: Hidden, cx: &mut Cx<Action>) {
        self.contest.stop(cx.now);
    }

    fn wake(&self, shared: &Shared) -> Wake {
        self.contest.next_second(shared.now).map_or(Wake::Never, |uptime_ms| Wake::At { uptime_ms })
    }

    /// Sounds the last seconds of each countdown.
    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        let waits = [0, 1].map(|side| self.contest.wait_s(side, cx.now));
        let before = std::mem::replace(&mut self.waits, waits);
        let mut counted = (0..2).filter(|&side| waits[side] != before[side] && waits[side] < 3);
        if let Some(side) = counted.next() {
            cx.sound(Sound::Settle { disk: if waits[side] == 0 { 1 } else { 6 } }, 0);
            if waits[side] == 0 {
                let name = self.contest.terms.racers[side].localize(&cx.text);
                let alone =
                    counted.next().is_none().then(|| tr!(cx.text, "race-go-one", name = name));
                cx.announce(alone.unwrap_or_else(|| tr!(cx.text, "race-go")));
            }
        }
        Changed::Figures
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (contest, links) = (&self.contest, &Links::unrouted(shared));
        if figure != RIVER {
            return Some(boards::frame(contest, canvas, links));
        }
        let positions = contest.lanes.each_ref().map(|lane| lane.game.position());
        let clock = (contest.clock_ms(shared.now) / 1000, contest.is_running());
        let still = || Drawing::of(canvas, links, |drawing| river::draw(contest, drawing)).marks;
        Some(canvas.frame(
            (positions, clock, contest.wins, links.text.language()),
            still,
            Vec::new(),
            false,
        ))
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        match figure {
            RIVER => Drawing::of(canvas, links, |drawing| river::draw(&self.contest, drawing)).map,
            _ => boards::map(&self.contest, canvas, links),
        }
    }

    /// Each board ignores a finger that did not come down on it.
    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        let mut changed = Changed::Figures;
        let halves = boards::halves(canvas);
        let under = usize::from(halves[1].whole.contains((finger.x, finger.y)));
        for (side, half) in halves.into_iter().enumerate() {
            let own = Finger { x: finger.x - half.board.x, y: finger.y - half.board.y, ..*finger };
            if self.contest.may_move(side, cx.now)
                && (finger.phase != TouchPhase::Down || side == under)
                && let Some(gesture) = self.contest.lanes[side].board.touch(&own, &half.canvas)
            {
                self.answer(side, gesture, cx);
                changed = Changed::Everything;
            }
        }
        changed
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Action>) {
        let choose = |(second, keys): (bool, &str)| {
            Some(Action::Choose(second, Peg::from_index(keys.find(key.character)?)?))
        };
        let action = match key.character {
            Key::ESCAPE => Some(Action::AskToLeave),
            _ => [false, true].into_iter().zip(KEYS).find_map(choose),
        };
        if let Some(action) = action.filter(|_| !key.command) {
            self.act(action, Input::Press, cx);
        }
    }

    /// No tab or swipe may end a race by accident.
    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            locked: true,
            keep_screen_on: self.contest.is_running(),
            ..ScreenFlags::default()
        }
    }
}
