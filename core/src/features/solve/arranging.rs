//! Setting up the start and the goal by hand, where any disk may go to any peg.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Move, Peg, Position, Puzzle, Variant};
use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::{Action, SolveScreen};
use crate::boundary::{Glyph, Input, Tone};
use crate::player::GameAction;
use crate::scene::board::{Board, Gesture, Setting};
use crate::text::Message;
use crate::ui::parts::feedback;
use crate::ui::{Changed, Cx, Ui};
use crate::{msg, tr};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum ArrangeAction {
    Choose(Peg),
    Shuffle,
    Tower,
    FromGame,
    AllOptions(bool),
    PickGoal,
    EditGoal,
    UseGoal,
    CancelGoal,
}

impl SolveScreen {
    pub(super) fn setup_card(&self, ui: &mut Ui<Action>) {
        let (text, puzzle) = (ui.text, self.setup.puzzle());
        ui.card("setup");
        ui.muted(match self.is_playable() {
            true => tr!(text, "solve-drag"),
            false => tr!(text, "solve-schematic", most = MAX_PLAYABLE_DISKS),
        });
        self.setup.stepper(ui);
        let name = |goal: Option<Peg>| {
            goal.map_or_else(|| tr!(text, "solve-goal-other"), |peg| peg.to_string())
        };
        let (goals, goal) = (goals(&puzzle), puzzle.goal().tower_peg());
        ui.choice(tr!(text, "solve-goal"), &goals, goal, name, ArrangeAction::PickGoal);
        let button = |label: Message, action: ArrangeAction| ui.button(text.get(label), action);
        let can_shuffle = self.is_playable() || puzzle.variant() != Variant::FourPegs;
        let options =
            if self.all_options { msg!("solve-fewer-options") } else { msg!("solve-more-options") };
        let mut buttons = vec![
            button(msg!("custom-shuffle"), ArrangeAction::Shuffle)
                .icon(Glyph::Shuffle)
                .enabled(can_shuffle),
            button(msg!("solve-tower"), ArrangeAction::Tower).icon(Glyph::Restart),
            button(msg!("solve-from-game"), ArrangeAction::FromGame).icon(Glyph::Tower),
            button(options, ArrangeAction::AllOptions(!self.all_options)).icon(Glyph::Keyboard),
        ];
        if goal.is_none() && self.is_playable() {
            buttons.insert(
                0,
                button(msg!("solve-goal-edit"), ArrangeAction::EditGoal).icon(Glyph::Edit),
            );
        }
        ui.buttons(buttons);
        if self.helps_game {
            ui.notice(Tone::Info, tr!(text, "solve-from-game-helped"));
        }
        if self.all_options {
            self.setup.rules_and_fields(ui);
        }
    }

    pub(super) fn goal_card(ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("goal");
        ui.heading(tr!(text, "solve-goal-title"));
        ui.muted(tr!(text, "solve-goal-drag"));
        ui.buttons(vec![
            ui.button(tr!(text, "app-cancel"), ArrangeAction::CancelGoal).outlined(),
            ui.button(tr!(text, "solve-goal-done"), ArrangeAction::UseGoal).primary(),
        ]);
    }

    pub(super) fn arrange(&mut self, action: ArrangeAction, input: &Input, cx: &mut Cx<Action>) {
        let puzzle = self.setup.puzzle();
        let (start, goal) = (puzzle.start(), puzzle.goal());
        match action {
            ArrangeAction::Choose(peg) => {
                let now = cx.now;
                self.handle(|board| board.choose(peg, now), cx);
            }
            ArrangeAction::Shuffle => {
                self.place(shuffled(&puzzle, &mut cx.shared.random), goal, cx)
            }
            ArrangeAction::Tower => {
                let peg = if goal.tower_peg() == Some(Peg::A) { Peg::C } else { Peg::A };
                self.place(Position::tower(puzzle.disks(), peg), goal, cx);
            }
            ArrangeAction::FromGame => self.take_game(cx),
            ArrangeAction::AllOptions(shown) => self.all_options = shown,
            ArrangeAction::PickGoal => match input.pick(&goals(&puzzle)) {
                Some(Some(peg)) => self.place(start, Position::tower(puzzle.disks(), peg), cx),
                Some(None) => self.arrange(ArrangeAction::EditGoal, input, cx),
                None => {}
            },
            ArrangeAction::EditGoal => {
                self.playback.pause();
                self.playback.board_mut().put_back(cx.now);
                self.goal_board = Some(Board::new(puzzle.variant(), goal, Setting::Card));
            }
            ArrangeAction::UseGoal => {
                if let Some(board) = self.goal_board.take() {
                    self.place(start, board.position(), cx);
                }
            }
            ArrangeAction::CancelGoal => self.goal_board = None,
        }
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        self.goal_board.as_mut().unwrap_or(self.playback.board_mut())
    }

    /// Gives the board in view a touch or a choice, and answers what comes of it.
    pub(super) fn handle(
        &mut self,
        input: impl FnOnce(&mut Board) -> Option<Gesture>,
        cx: &mut Cx<Action>,
    ) -> Changed {
        if !self.is_playable() {
            return Changed::Nothing;
        }
        self.board_mut().set_arranging(true);
        let Some(gesture) = input(self.board_mut()) else { return Changed::Figures };
        self.playback.pause();
        if let Some((from, to)) = feedback::handled(gesture, cx) {
            self.slip_in(from, to, cx);
        }
        Changed::Everything
    }

    fn slip_in(&mut self, from: Peg, to: Peg, cx: &mut Cx<Action>) {
        let Some(disk) = self.board().last_picked() else { return };
        let step = Move { disk, from, to };
        feedback::moved(step, self.board_mut().play(step, cx.now), cx);
        if self.goal_board.is_none() {
            self.place(self.board().position(), self.setup.puzzle().goal(), cx);
        }
    }

    /// The controls offer only what can be solved, so anything else is a late press.
    fn place(&mut self, start: Position, goal: Position, cx: &mut Cx<Action>) {
        if let Ok(puzzle) = Puzzle::new(self.setup.puzzle().variant(), start, goal) {
            self.setup.set(puzzle);
            self.solve(cx);
        }
    }

    fn take_game(&mut self, cx: &mut Cx<Action>) {
        let game = cx.shared.player.games.current();
        // Of a finished game, what is left to learn is its own shortest solution.
        self.setup.set(if game.is_won() { game.puzzle() } else { game.remaining() });
        self.solve(cx);
        self.helps_game = cx.shared.player.note_help(GameAction::Help, cx.now);
    }
}

/// A tower on each peg, and `None` for any other goal where there can be one.
fn goals(puzzle: &Puzzle) -> Vec<Option<Peg>> {
    let by_hand = (2..=MAX_PLAYABLE_DISKS).contains(&puzzle.disks());
    let other =
        puzzle.goal().tower_peg().is_none() || (by_hand && puzzle.variant() != Variant::FourPegs);
    puzzle.variant().pegs().iter().copied().map(Some).chain(other.then_some(None)).collect()
}

/// A start that is neither the present one nor the goal.
fn shuffled(puzzle: &Puzzle, random: &mut impl RngCore) -> Position {
    let pegs = puzzle.variant().pegs();
    loop {
        let start = (1..=puzzle.disks()).fold(puzzle.start(), |position, disk| {
            position.with(disk, pegs[random.next_u32() as usize % pegs.len()])
        });
        if start != puzzle.start() && start != puzzle.goal() {
            return start;
        }
    }
}
