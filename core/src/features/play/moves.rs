//! Moving disks: by hand, back and forth through the history, and by the solver.

use hanoi_puzzle::{Move, Peg, Puzzle, Variant, solve};

use super::ceremony::Ceremony;
use super::victory::Victory;
use super::{Action, Play, Remark};
use crate::boundary::HapticKind;
use crate::player::{GameAction, GameError};
use crate::scene::board::Gesture;
use crate::scene::sound::Sound;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::feedback;
use crate::ui::{Cx, Shared};

impl Play {
    pub(super) fn choose(&mut self, peg: Peg, cx: &mut Cx<Action>) {
        let game = cx.shared.player.games.current();
        if game.is_won() || !game.puzzle().variant().pegs().contains(&peg) {
            return;
        }
        if let Some(gesture) = self.board.choose(peg, cx.now) {
            self.answer(gesture, cx);
        }
    }

    pub(super) fn answer(&mut self, gesture: Gesture, cx: &mut Cx<Action>) {
        if matches!(gesture, Gesture::Picked { .. }) {
            cx.shared.player.games.start_clock(cx.now);
        }
        self.demonstrate_if_idle(cx.now);
        if let Some((from, to)) = feedback::handled(gesture, cx) {
            self.move_by_hand(from, to, cx);
        }
    }

    pub(super) fn retrace(&mut self, action: GameAction, cx: &mut Cx<Action>) {
        self.board.put_back(cx.now);
        if let Ok(Some(step)) = cx.shared.player.games.apply(action, cx.now) {
            self.show(step, cx);
        }
    }

    pub(super) fn step(&mut self, cx: &mut Cx<Action>) {
        let had_card = matches!(self.remark, Some(Remark::Hint(_)));
        self.board.put_back(cx.now);
        self.count_hint(cx);
        if let Some(step) = self.solve_one(cx) {
            self.show(step, cx);
        }
        // The card stays only once another hint costs nothing.
        if had_card && !cx.shared.player.is_at_stake(GameAction::Hint) {
            self.hint(cx);
        }
    }

    /// Following hints would give away the minimum that discovery mode hides.
    pub(super) fn may_help(shared: &Shared) -> bool {
        !shared.player.hides_answers()
    }

    pub(super) fn start_solving(&mut self, cx: &mut Cx<Action>) {
        if !cx.shared.player.games.current().is_won() {
            self.board.put_back(cx.now);
            self.set_remark(None);
            self.board.set_demo(None);
            cx.shared.player.note_help(GameAction::Solve, cx.now);
            self.auto.start(cx.now);
            self.solve_what_is_due(cx);
        }
    }

    /// Returns whether any move was due.
    pub(super) fn solve_what_is_due(&mut self, cx: &mut Cx<Action>) -> bool {
        let due = self.auto.take_due(cx.now);
        // A four-peg move takes a search, and no such solution is longer than 130 moves.
        let due = if cx.shared.player.games.current().puzzle().variant() == Variant::FourPegs {
            due.min(1)
        } else {
            due
        };
        let mut lands_in_ms = 0;
        for _ in 0..due {
            let Some(step) = self.solve_one(cx) else {
                self.auto.stop();
                break;
            };
            lands_in_ms = self.board.play_within(step, cx.now, self.auto.interval_ms());
            feedback::played(step, lands_in_ms, self.auto.rate(), cx);
        }
        if due > 0 {
            self.conclude(lands_in_ms, cx);
        }
        due > 0
    }

    fn solve_one(&mut self, cx: &mut Cx<Action>) -> Option<Move> {
        let next = solve::next_move(&cx.shared.player.games.current().remaining())?;
        cx.shared
            .player
            .games
            .apply(GameAction::Move { from: next.from, to: next.to }, cx.now)
            .ok()?
    }

    fn move_by_hand(&mut self, from: Peg, to: Peg, cx: &mut Cx<Action>) {
        let before = cx.shared.player.games.current().remaining();
        match cx.shared.player.games.apply(GameAction::Move { from, to }, cx.now) {
            Ok(Some(step)) => {
                let lands_in_ms = self.show(step, cx);
                self.remark_on_move(&before, lands_in_ms, cx);
            }
            Ok(None) => {}
            Err(error) => self.refuse(from, to, error, cx),
        }
    }

    fn remark_on_move(&mut self, before: &Puzzle, lands_in_ms: u32, cx: &mut Cx<Action>) {
        let player = &cx.shared.player;
        let game = player.games.current();
        let left = || solve::distance(&game.remaining());
        let is_new_tower =
            game.position().tower_peg().is_some() && game.position() != game.puzzle().start();
        // Under some rules the shortest way itself passes through another tower.
        let is_wrong_tower = || {
            is_new_tower && !game.is_won() && game.moves().len() as u128 + left() > game.minimum()
        };
        if let Some(goal) = game.puzzle().goal().tower_peg().filter(|_| is_wrong_tower()) {
            self.board.celebrate(cx.now);
            cx.announce(tr!(cx.text, "play-wrong-peg", peg = goal));
            self.set_remark(Some(Remark::WrongPeg(goal)));
        } else if player.settings.stray_signal
            && !player.hides_answers()
            && left() >= solve::distance(before)
        {
            cx.shared.player.note_help(GameAction::Hint, cx.now);
            cx.sound(Sound::Stray, lands_in_ms);
            cx.announce(tr!(cx.text, "play-strayed"));
            self.set_remark(Some(Remark::Strayed));
        }
    }

    fn refuse(&mut self, from: Peg, to: Peg, error: GameError, cx: &mut Cx<Action>) {
        self.board.refuse(from, to, cx.now);
        self.tutorial.iter_mut().for_each(|tutorial| tutorial.knows_refusal = true);
        feedback::refused(error.localize(&cx.text), cx);
        self.set_remark(Some(Remark::Refused(error)));
    }

    /// Shows a move that the game has taken, and returns how long it flies.
    fn show(&mut self, step: Move, cx: &mut Cx<Action>) -> u32 {
        self.set_remark(None);
        let lands_in_ms = self.board.play(step, cx.now);
        feedback::moved(step, lands_in_ms, cx);
        self.conclude(lands_in_ms, cx);
        lands_in_ms
    }

    /// Saves the moves just made, and celebrates if they won.
    fn conclude(&mut self, lands_in_ms: u32, cx: &mut Cx<Action>) {
        cx.shared.player.save_moves(cx.shared.moment());
        self.dress_board(cx.shared);
        self.demonstrate_if_idle(cx.now);
        let victory = Victory::of(cx.shared);
        self.won_at_ms = victory.is_some().then(|| cx.now.saturating_add(lands_in_ms.into()));
        self.ceremony = self.won_at_ms.and_then(|at| Ceremony::after(&cx.shared.player, Some(at)));
        if let Some(victory) = victory {
            self.auto.stop();
            self.board.celebrate(cx.now);
            cx.sound(Sound::Win, lands_in_ms);
            cx.haptic(HapticKind::Win, lands_in_ms);
            cx.announce(victory.to_string());
        }
    }
}
