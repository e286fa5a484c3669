//! One attempt at a puzzle.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Move, MoveError, Peg, Position, Puzzle, solve};

use super::Help;
use crate::text::{Localize, Text};
use crate::tr;

/// Where a puzzle came from, which decides what is offered after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    Free,
    /// A level of the journey, from 0.
    Level(u16),
    Daily(jiff::civil::Date),
}

/// Everything that can happen to a game. Its saved form is the list of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameAction {
    Move {
        from: Peg,
        to: Peg,
    },
    Undo,
    Redo,
    Hint,
    /// Something showed the whole way.
    Help,
    /// The app took over.
    Solve,
    /// Only time passed.
    Wait,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("the puzzle is already solved")]
    Solved,
    #[error("there is no move to undo or redo")]
    NoHistory,
    #[error("the game has reached its limit of moves")]
    TooLong,
}

impl Localize for GameError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Illegal(error) => error.localize(text),
            Self::Solved => tr!(text, "play-already-solved"),
            Self::NoHistory => tr!(text, "play-no-history"),
            Self::TooLong => tr!(text, "play-too-long"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    origin: Origin,
    minimum: u128,
    position: Position,
    /// The moves made, then those undone and not yet overwritten.
    history: Vec<Move>,
    made: usize,
    elapsed_ms: u64,
    help: Help,
    /// The moves of its first win, once that has been undone.
    undone_win: Option<Vec<Move>>,
}

impl Game {
    /// `None` if the puzzle has too many disks to play, or is solved from the start.
    pub fn new(puzzle: Puzzle, origin: Origin) -> Option<Self> {
        (puzzle.disks() <= MAX_PLAYABLE_DISKS && puzzle.start() != puzzle.goal())
            .then(|| Self::playable(puzzle, origin))
    }

    /// A new player's game: the journey's first level.
    pub fn first() -> Self {
        Self::playable(Puzzle::tower(Default::default(), 1), Origin::Level(0))
    }

    fn playable(puzzle: Puzzle, origin: Origin) -> Self {
        Self {
            puzzle,
            origin,
            minimum: solve::distance(&puzzle),
            position: puzzle.start(),
            history: Vec::new(),
            made: 0,
            elapsed_ms: 0,
            help: Help::None,
            undone_win: None,
        }
    }

    /// Does an action, `after_ms` of play later than the last, and returns how a disk moved.
    ///
    /// # Errors
    /// If the action is not possible now. Nothing changes then.
    pub fn apply(&mut self, action: GameAction, after_ms: u64) -> Result<Option<Move>, GameError> {
        let moved = match action {
            GameAction::Move { .. } | GameAction::Hint | GameAction::Help | GameAction::Solve
                if self.is_won() =>
            {
                return Err(GameError::Solved);
            }
            GameAction::Move { from, to } => {
                let step = self.position.check(self.puzzle.variant(), from, to)?;
                self.history.truncate(self.made);
                self.history.push(step);
                self.made += 1;
                Some(step)
            }
            GameAction::Undo => {
                let step = self.moves().last().ok_or(GameError::NoHistory)?.reversed();
                if self.is_first_win() {
                    self.undone_win = Some(self.moves().to_vec());
                }
                self.made -= 1;
                Some(step)
            }
            GameAction::Redo => {
                let step = *self.history.get(self.made).ok_or(GameError::NoHistory)?;
                self.made += 1;
                Some(step)
            }
            GameAction::Hint | GameAction::Help | GameAction::Solve | GameAction::Wait => None,
        };
        self.help = self.help_after(action);
        self.position = moved.map_or(self.position, |step| self.position.after(step));
        self.elapsed_ms = self.elapsed_ms.saturating_add(after_ms);
        Ok(moved)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// What is left to solve, from the board as it stands.
    pub fn remaining(&self) -> Puzzle {
        // Legal moves never lead out of what we can solve.
        self.puzzle.with_start(self.position).unwrap_or(self.puzzle)
    }

    pub fn minimum(&self) -> u128 {
        self.minimum
    }

    /// The moves that count: those made and not undone.
    pub fn moves(&self) -> &[Move] {
        &self.history[..self.made]
    }

    /// The moves that redo would make, in order.
    pub fn undone(&self) -> &[Move] {
        &self.history[self.made..]
    }

    /// The moves that count, and then those undone.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn undone_win(&self) -> Option<&[Move]> {
        self.undone_win.as_deref()
    }

    /// Only this one is recorded.
    pub fn is_first_win(&self) -> bool {
        self.is_won() && self.undone_win.is_none()
    }

    /// Whether no move was ever made.
    pub fn is_untouched(&self) -> bool {
        self.history.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    /// Having been through to the end counts as being shown the way.
    pub fn help(&self) -> Help {
        if self.undone_win.is_some() { self.help.max(Help::Shown) } else { self.help }
    }

    pub fn help_after(&self, action: GameAction) -> Help {
        match action {
            GameAction::Hint => self.help().with_hint(),
            GameAction::Help => self.help().max(Help::Shown),
            GameAction::Solve => Help::Solved,
            _ => self.help(),
        }
    }

    /// The time played, up to the last action.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Out of three, and none until it is won.
    pub fn stars(&self) -> u8 {
        if self.is_won() { self.help().stars(self.made as u128, self.minimum) } else { 0 }
    }
}
