use super::{MAX_PLAYABLE_DISKS, Peg, Position, PuzzleError, Variant};

/// Rules, a start and a goal. Every `Puzzle` can be solved exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// The task of getting from `start` to `goal`.
    ///
    /// # Errors
    /// If the positions do not fit each other or the rules, or no exact method covers them.
    pub fn new(variant: Variant, start: Position, goal: Position) -> Result<Puzzle, PuzzleError> {
        if start.disks() != goal.disks() {
            return Err(PuzzleError::DifferentSizes { start: start.disks(), goal: goal.disks() });
        }
        if variant == Variant::FourPegs {
            if goal.tower_peg().is_none() {
                return Err(PuzzleError::FourPegGoal);
            }
            if start.disks() > MAX_PLAYABLE_DISKS && start.tower_peg().is_none() {
                return Err(PuzzleError::FourPegStart);
            }
        } else if start.top(Peg::D).or(goal.top(Peg::D)).is_some() {
            return Err(PuzzleError::NoSuchPeg { peg: Peg::D });
        }
        Ok(Puzzle { variant, start, goal })
    }

    /// A tower from A to the last peg. The count is clamped to `1..=MAX_DISKS`.
    pub fn tower(variant: Variant, disks: u8) -> Puzzle {
        Puzzle {
            variant,
            start: Position::tower(disks, Peg::A),
            goal: Position::tower(disks, variant.last_peg()),
        }
    }

    /// Its rules.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the disks begin.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// Where they must end.
    pub const fn goal(&self) -> Position {
        self.goal
    }

    /// How many disks there are.
    pub const fn disks(&self) -> u8 {
        self.start.disks()
    }

    /// The same rules and goal from another position.
    ///
    /// # Errors
    /// As [`Puzzle::new`]. On a playable board, never for a position reached by legal moves.
    pub fn with_start(&self, start: Position) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.variant, start, self.goal)
    }
}
