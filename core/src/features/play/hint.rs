//! The hint card: the next move, and why.

use hanoi_puzzle::{Move, Variant, solve};

use super::{Action, Play, Remark};
use crate::boundary::{Banner, CommandStyle, Glyph};
use crate::player::GameAction;
use crate::player::coach::SubGoal;
use crate::scene::theme::disk_chip;
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::{Cx, Links, Running, Step};

pub struct Hint {
    pub step: Move,
    reason: Option<SubGoal>,
    /// A four-peg solution takes a search for each of its moves.
    search: Option<Running<Option<SubGoal>>>,
}

impl Play {
    pub(super) fn hint(&mut self, cx: &mut Cx<Action>) {
        let rest = cx.shared.player.games.current().remaining();
        let Some(step) = solve::next_move(&rest) else { return };
        self.count_hint(cx);
        let hint = match rest.variant() {
            Variant::FourPegs => Hint {
                step,
                reason: None,
                search: Some(cx.start(move || Step::Last(SubGoal::of(&rest)))),
            },
            _ => Hint { step, reason: SubGoal::of(&rest), search: None },
        };
        hint.announce(cx);
        self.set_remark(Some(Remark::Hint(hint)));
    }

    /// Being told a move and having it played are one hint.
    pub(super) fn count_hint(&mut self, cx: &mut Cx<Action>) {
        let position = cx.shared.player.games.current().position();
        if self.hinted_at.replace(position) != Some(position) {
            cx.shared.player.note_help(GameAction::Hint, cx.now);
        }
    }
}

impl Hint {
    pub fn job_advanced(&mut self, cx: &mut Cx<Action>) {
        if let Some(reason) = self.search.as_ref().and_then(|job| job.reports().pop()) {
            self.reason = reason;
            self.announce(cx);
        }
    }

    pub fn card(&self, links: &Links<Action>) -> Banner {
        let (text, shared) = (&links.text, links.shared);
        let step = links.button(tr!(text, "play-step"), Action::Step).icon(Glyph::StepForward);
        let solve = links.button(tr!(text, "play-auto"), Action::Auto).icon(Glyph::FastForward);
        let mut buttons = vec![step.style(CommandStyle::Help), solve];
        if shared.window.room(Default::default()).width < 380.0 * links.font_scale()
            || shared.window.is_sideways()
        {
            buttons.iter_mut().for_each(|button| button.icon = None);
        }
        let disks = shared.player.games.current().puzzle().disks();
        Banner {
            disk: Some(disk_chip(self.step.disk, disks, &shared.palette())),
            headline: tr!(text, "hint-move", from = self.step.from, to = self.step.to),
            buttons,
            ..Banner::new(Glyph::Hint, self.why(text).unwrap_or_default())
        }
    }

    fn why(&self, text: &Text) -> Option<String> {
        let reason = self.reason.as_ref()?;
        Some(match reason.is_next() {
            true => reason.localize(text),
            false => tr!(text, "hint-first", reason = reason.localize(text), disk = self.step.disk),
        })
    }

    fn announce(&self, cx: &mut Cx<Action>) {
        if let Some(why) = self.why(&cx.text) {
            let Move { disk, from, to } = self.step;
            cx.announce(format!(
                "{} {why}",
                tr!(cx.text, "hint-spoken", disk = disk, from = from, to = to)
            ));
        }
    }
}
