//! Hints, a level at a time: the sub-goal, the chain down to the next move, then an arrow.

use hanoi_puzzle::{Move, Peg};

use super::coach::{Advice, Aim};
use super::{Action, Play, Remark};
use crate::text::Text;
use crate::tr;
use crate::ui::Cx;

pub struct Hint {
    advice: Advice,
    level: Level,
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    SubGoal,
    Chain,
    Arrow,
    /// The reason has been read, and would cover the arrow.
    ArrowAlone,
}

impl Play {
    pub(super) fn hint(&mut self, cx: &mut Cx<Action>) {
        let hint = match self.remark.take() {
            Some(Remark::Hint(shown)) => {
                Some(shown.deeper(super::arrangement::is_cramped(cx.shared)))
            }
            _ => Advice::of(&cx.shared.player.games.current().remaining()).map(Hint::new),
        };
        let Some(hint) = hint else { return };
        cx.shared.player.note_help(cx.now);
        let (text, headline) = hint.words(cx.shared.player.hides_answers(), &cx.text);
        cx.announce(format!("{text} {headline}").trim().to_owned());
        self.set_remark(Some(Remark::Hint(hint)));
    }
}

impl Hint {
    fn new(advice: Advice) -> Self {
        let level =
            if matches!(advice, Advice::Story { .. }) { Level::SubGoal } else { Level::Arrow };
        Self { advice, level }
    }

    fn deeper(self, cramped: bool) -> Self {
        let level = match (&self.advice, self.level) {
            (Advice::Story { aims, .. }, Level::SubGoal) if aims.len() > 1 => Level::Chain,
            _ if cramped => Level::ArrowAlone,
            _ => Level::Arrow,
        };
        Self { level, ..self }
    }

    pub fn arrow(&self) -> Option<Move> {
        self.advice.next_move().filter(|_| matches!(self.level, Level::Arrow | Level::ArrowAlone))
    }

    /// The reason, and under it the move once that is given away.
    pub fn words(&self, discovery: bool, text: &Text) -> (String, String) {
        let next = self.advice.next_move().filter(|_| self.level != Level::SubGoal);
        let now = next
            .map(|next| tr!(text, "hint-now", disk = next.disk, from = next.from, to = next.to));
        let reason = match (&self.advice, self.level) {
            (_, Level::ArrowAlone) => return (now.unwrap_or_default(), String::new()),
            (Advice::Bare { .. }, _) if discovery => tr!(text, "hint-bare"),
            (Advice::Bare { moves_left, .. }, _) => {
                tr!(text, "hint-moves-left", moves = moves_left)
            }
            (Advice::Story { aims, .. }, Level::Chain) => chain(aims, text),
            (Advice::Story { aims, detour_to }, Level::Arrow) => sub_goal(aims, *detour_to, text),
            (Advice::Story { aims, detour_to }, Level::SubGoal) => {
                format!("{} {}", sub_goal(aims, *detour_to, text), tr!(text, "hint-again"))
            }
        };
        (reason, now.unwrap_or_default())
    }
}

fn sub_goal(aims: &[Aim], detour_to: Option<Peg>, text: &Text) -> String {
    let Some(&aim @ Aim(Move { disk, to, .. })) = aims.first() else { return String::new() };
    let need = match detour_to {
        Some(goal) => tr!(text, "hint-detour", disk = disk, goal = goal, via = to),
        None => tr!(text, "hint-must-reach", disk = disk, peg = to),
    };
    if aims.len() == 1 {
        tr!(text, "hint-way-clear", need = need)
    } else {
        tr!(text, "hint-gather", need = need, smaller = disk - 1, peg = aim.gather_on())
    }
}

fn chain(aims: &[Aim], text: &Text) -> String {
    let link = |Aim(step): &Aim| tr!(text, "hint-link", disk = step.disk, peg = step.to);
    tr!(text, "hint-chain", links = aims.iter().map(link).collect::<Vec<_>>().join(", "))
}
