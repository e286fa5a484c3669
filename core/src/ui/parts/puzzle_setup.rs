//! A puzzle under construction: its size, its rules, and its start and goal as text.

use hanoi_puzzle::{
    MAX_DISKS, MAX_PLAYABLE_DISKS, Peg, Position, Puzzle, PuzzleError, Variant, parse_goal,
    parse_start,
};
use serde::{Deserialize, Serialize};

use super::{Resize, size_stepper};
use crate::boundary::{FieldKeyboard, Input, Tone};
use crate::text::Localize;
use crate::ui::{FieldText, Ui};
use crate::{msg, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetupAction {
    Resize(Resize),
    Rules,
    TypeStart,
    TypeGoal,
}

pub struct Setup {
    /// The last puzzle that made sense.
    puzzle: Puzzle,
    start: FieldText,
    goal: FieldText,
    /// A change that was refused, and the control under which to say why.
    refusal: Option<(SetupAction, PuzzleError)>,
}

impl Setup {
    pub fn new(puzzle: Puzzle) -> Self {
        let (start, goal) = Default::default();
        let mut setup = Self { puzzle, start, goal, refusal: None };
        setup.set(puzzle);
        setup
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// Whether the fields hold something other than [`Self::puzzle`].
    pub fn is_mistyped(&self) -> bool {
        matches!(self.refusal, Some((SetupAction::TypeStart | SetupAction::TypeGoal, _)))
    }

    pub fn set(&mut self, puzzle: Puzzle) {
        let (start, goal, disks) = (puzzle.start(), puzzle.goal(), puzzle.disks());
        let countable = disks > MAX_PLAYABLE_DISKS && start.tower_peg() == Some(Peg::A);
        self.start.set(if countable { disks.to_string() } else { start.to_string() });
        self.goal.set(goal.tower_peg().map_or_else(|| goal.to_string(), |peg| peg.to_string()));
        (self.puzzle, self.refusal) = (puzzle, None);
    }

    /// Returns whether the puzzle changed.
    pub fn act(&mut self, action: SetupAction, input: Input) -> bool {
        let before = self.puzzle;
        let changed = match action {
            SetupAction::Resize(resize) => {
                self.resized(resize.apply(before.disks(), 1..=MAX_DISKS))
            }
            SetupAction::Rules => self.under(input.pick(&Variant::ALL).unwrap_or(before.variant())),
            SetupAction::TypeStart | SetupAction::TypeGoal => {
                let start = action == SetupAction::TypeStart;
                if start { &mut self.start } else { &mut self.goal }.typed(input);
                let typed = self.typed(action);
                (self.puzzle, self.refusal) = (typed.unwrap_or(before), typed.err());
                return self.puzzle != before;
            }
        };
        match changed {
            Ok(puzzle) => self.set(puzzle),
            Err(error) => {
                self.set(before);
                self.refusal = Some((action, error));
            }
        }
        self.puzzle != before
    }

    pub fn stepper<A: Serialize + From<SetupAction>>(&self, ui: &mut Ui<A>) {
        let action = |resize| SetupAction::Resize(resize).into();
        size_stepper(ui, self.puzzle.disks(), 1..=MAX_DISKS, action);
        self.notice(SetupAction::Resize(Resize::More), ui);
    }

    pub fn rules_and_fields<A: Serialize + From<SetupAction>>(&self, ui: &mut Ui<A>) {
        let (text, variant) = (ui.text, self.puzzle.variant());
        let name = |variant: Variant| variant.localize(&text);
        ui.choice(tr!(text, "rules-title"), &Variant::ALL, variant, name, SetupAction::Rules);
        self.notice(SetupAction::Rules, ui);
        let start_help = tr!(text, "solve-start-help", most = MAX_DISKS);
        for (label, field, help, action) in [
            (msg!("solve-start-field"), &self.start, start_help, SetupAction::TypeStart),
            (
                msg!("solve-goal-field"),
                &self.goal,
                tr!(text, "solve-goal-help"),
                SetupAction::TypeGoal,
            ),
        ] {
            let note = self.refused(action).map_or(Ok(help), |error| Err(error.localize(&text)));
            ui.field(text.get(label), field, FieldKeyboard::Capitals, note, action.into(), None);
        }
    }

    fn notice<A: Serialize>(&self, action: SetupAction, ui: &mut Ui<A>) {
        if let Some(error) = self.refused(action) {
            ui.notice(Tone::Problem, error.localize(&ui.text));
        }
    }

    fn refused(&self, action: SetupAction) -> Option<PuzzleError> {
        self.refusal.filter(|&(refused, _)| refused == action).map(|(_, error)| error)
    }

    /// When each field is sound and the pair is not, the one just `edited` takes the blame.
    fn typed(&self, edited: SetupAction) -> Result<Puzzle, (SetupAction, PuzzleError)> {
        let start = parse_start(self.start.as_str()).map_err(|e| (SetupAction::TypeStart, e))?;
        let variant = self.puzzle.variant();
        let goal = match self.goal.as_str().trim() {
            "" => Position::tower(start.disks(), variant.last_peg()),
            goal => parse_goal(goal, start.disks()).map_err(|e| (SetupAction::TypeGoal, e))?,
        };
        Puzzle::new(variant, start, goal).map_err(|error| (edited, error))
    }

    /// The largest disk goes, or a larger one joins it.
    fn resized(&self, disks: u8) -> Result<Puzzle, PuzzleError> {
        let resize = |position: Position| {
            Position::from_pegs((1..=disks).map(|disk| position.peg_of(disk.min(position.disks()))))
        };
        Puzzle::new(
            self.puzzle.variant(),
            resize(self.puzzle.start())?,
            resize(self.puzzle.goal())?,
        )
    }

    /// Disks on a peg that goes move to the new last peg, and so does a goal on the old one.
    fn under(&self, variant: Variant) -> Result<Puzzle, PuzzleError> {
        let (puzzle, last) = (self.puzzle, variant.last_peg());
        let fit =
            |position: Position| Position::from_pegs(position.pegs().map(|peg: Peg| peg.min(last)));
        let goal = match puzzle.goal().tower_peg() == Some(puzzle.variant().last_peg()) {
            true => Position::tower(puzzle.disks(), last),
            false => fit(puzzle.goal())?,
        };
        Puzzle::new(variant, fit(puzzle.start())?, goal)
    }
}
