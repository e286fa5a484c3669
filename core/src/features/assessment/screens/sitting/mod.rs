//! What the participant has in their hands, from the instructions to the thanks. Only an
//! examiner can leave it.

mod latch;
mod pages;
mod pictures;
mod run;
mod stage;

use hanoi_puzzle::Peg;
use latch::Latch;
use run::Run;
use serde::{Deserialize, Serialize};

use super::guard;
use super::guard::Unlock;
use super::listing::Listing;
use super::sitting_page::SittingPage;
use crate::boundary::{FigureMap, Finger, Frame, Input, SpokenAction, SpokenNode, Wake};
use crate::features::assessment::files::sittings::{OpenSitting, Sittings};
use crate::features::assessment::files::unsaved::UnsavedSitting;
use crate::features::assessment::model::{Aid, Decision};
use crate::scene::Canvas;
use crate::tr;
use crate::ui::parts::spoken_board;
use crate::ui::{Changed, Cx, Hidden, Key, Links, Screen, ScreenFlags, Shared, Ui};

pub struct SittingScreen {
    /// Gone once the examiner has taken over.
    run: Option<Run>,
    latch: Latch,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Continue,
    Choose(Peg),
    Aid(Aid),
    Examiner,
    /// These three need the credential.
    Skip,
    Decide(Decision),
    Leave,
}

impl SittingScreen {
    pub fn new(open: OpenSitting) -> Self {
        Self { run: Some(Run::new(open)), latch: Latch::default() }
    }

    /// The sitting that no examiner has left yet.
    pub fn in_progress(shared: &Shared) -> Option<Self> {
        Sittings::new(&shared.store).in_progress().map(Self::new)
    }

    fn call_examiner(&mut self, cx: &mut Cx<Action>) {
        let Some(run) = &mut self.run else { return };
        run.pause(cx.now);
        if run.sitting().ending().is_some() {
            return self.act(Action::Leave, Input::Press, cx);
        }
        let (text, links) = (cx.text, cx.links());
        let choices = match run.sitting() {
            sitting if sitting.needs_examiner() => vec![
                links.button(
                    tr!(text, "sitting-practice-again"),
                    Action::Decide(Decision::PracticeAgain),
                ),
                links.button(
                    tr!(text, "sitting-start-trials"),
                    Action::Decide(Decision::StartTrials),
                ),
            ],
            sitting => Vec::from_iter(
                sitting.running().map(|_| links.button(tr!(text, "sitting-skip"), Action::Skip)),
            ),
        };
        let leave = links.button(tr!(text, "sitting-leave"), Action::Leave).destructive();
        cx.ask(
            tr!(text, "sitting-examiner"),
            tr!(text, "sitting-examiner-detail"),
            choices.into_iter().chain([leave]).collect(),
        );
    }

    fn leave(&mut self, cx: &mut Cx<Action>) {
        let Some(run) = self.run.take() else { return };
        let unlock = Unlock::granted(cx.now);
        let open = run.leave(cx.now);
        if open.is_try_out() {
            return cx.replace(SittingPage::of_try_out(open.sitting().clone(), unlock));
        }
        cx.replace(SittingPage::stored(
            open.sitting().clone(),
            &Listing::default(),
            unlock,
            cx.shared,
        ));
        cx.shared.with_kept(|unsaved: &mut UnsavedSitting| unsaved.finish(open));
    }
}

/// Every participant sees the disks that the protocol asks for, whatever the owner chose for playing.
fn standard(canvas: &Canvas, run: &Run) -> Canvas {
    let (disk_numbers, one_colour) =
        run.task().map_or((true, false), |it| (!it.hide_numbers, it.one_colour));
    Canvas { disk_numbers, one_colour, ..*canvas }
}

impl Screen for SittingScreen {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        if let Some(run) = &self.run {
            pages::page(run, ui);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let Some(run) = &mut self.run else { return };
        match action {
            Action::Continue => run.go_on(),
            Action::Choose(peg) => drop(run.handle(cx, |board, now| board.choose(peg, now))),
            Action::Aid(aid) => run.aid(aid, cx),
            Action::Examiner => self.call_examiner(cx),
            _ if input == Input::Press && !run.is_try_out() => {
                guard::ask_for_credential(action, cx)
            }
            _ if input != Input::Press && !input.is_on() => {}
            Action::Skip => run.skip(cx.now),
            Action::Decide(decision) => run.decide(decision),
            Action::Leave => self.leave(cx),
        }
    }

    fn hidden(&mut self, _: Hidden, cx: &mut Cx<Action>) {
        self.distracted(cx);
    }

    fn distracted(&mut self, cx: &mut Cx<Action>) {
        self.latch = Latch::default();
        if let Some(run) = &mut self.run {
            run.pause(cx.now);
        }
    }

    fn wake(&self, shared: &Shared) -> Wake {
        self.run.as_ref().map_or(Wake::Never, |run| run.wake(shared.now).min(self.latch.wake()))
    }

    fn tick(&mut self, cx: &mut Cx<Action>) -> Changed {
        if self.latch.opens(cx.now) {
            self.call_examiner(cx);
            return Changed::Everything;
        }
        self.run.as_mut().map_or(Changed::Nothing, |run| run.tick(cx.now))
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let run = self.run.as_ref()?;
        let canvas = standard(canvas, run);
        let mut frame = match figure {
            pages::BOARD => Frame {
                awaited: run.awaits_frame(),
                ..run.board()?.frame(&canvas, &tr!(shared.text(), "board-goal"))
            },
            _ => pictures::frame(pages::Rest::of(run), &canvas),
        };
        self.latch.paint(&canvas, &mut frame);
        Some(frame)
    }

    fn painted(&mut self, cx: &mut Cx<Action>) {
        self.run.iter_mut().for_each(|run| run.painted(cx.now));
    }

    fn shown(&mut self, _: &mut Cx<Action>) {
        self.run.iter_mut().for_each(Run::retry_writes);
    }

    fn figure_map(&self, _: &str, canvas: &Canvas, links: &Links<Action>) -> FigureMap {
        let (text, board) = (links.text, self.run.as_ref().and_then(Run::board));
        let goal = self.run.as_ref().and_then(Run::pictured_goal);
        let playable = |board| {
            spoken_board::playable(board, goal, canvas, &text, |peg| {
                links.token(Action::Choose(peg))
            })
        };
        let mut map = board.map(playable).unwrap_or_default();
        let area = latch::area(canvas);
        let call = SpokenAction {
            label: tr!(text, "sitting-examiner-open"),
            action: links.token(Action::Examiner),
        };
        map.grabs.push(area);
        map.nodes.push(SpokenNode {
            area,
            label: tr!(text, "sitting-examiner"),
            actions: vec![call],
        });
        map
    }

    fn touch(&mut self, _: &str, finger: &Finger, canvas: &Canvas, cx: &mut Cx<Action>) -> Changed {
        if self.latch.takes(finger, canvas) {
            return Changed::Figures;
        }
        self.run.as_mut().map_or(Changed::Nothing, |run| {
            let canvas = standard(canvas, run);
            run.handle(cx, |board, _| board.touch(finger, &canvas))
        })
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Action>) {
        if let Some(peg) = key.peg() {
            self.act(Action::Choose(peg), Input::Press, cx);
        } else if key.command && key.shift && key.character == 'e' {
            self.call_examiner(cx);
        }
    }

    fn flags(&self) -> ScreenFlags {
        // Once it is over, the device may sleep and lock as usual.
        let in_progress = self.run.as_ref().is_some_and(|run| run.sitting().ending().is_none());
        ScreenFlags { locked: true, keep_screen_on: in_progress, ..ScreenFlags::default() }
    }
}
