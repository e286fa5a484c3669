//! How much a game was helped, and what that costs.

/// More hints than this show the way.
const FEW_HINTS: u8 = 3;

/// From least to most. Undo takes none of it back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Help {
    None,
    /// From one to three.
    Hints(u8),
    /// More hints than that, or anything else that shows the way.
    Shown,
    /// The app made moves by itself. Such a win is not the player's, and is never recorded.
    Solved,
}

impl Help {
    #[must_use]
    pub fn with_hint(self) -> Self {
        match self {
            Self::None => Self::Hints(1),
            Self::Hints(hints) if hints < FEW_HINTS => Self::Hints(hints + 1),
            more => more.max(Self::Shown),
        }
    }

    /// Three for the minimum, two for up to half as many moves again, and one for any other win.
    /// A few hints cost one of them, but never the last.
    pub fn stars(self, moves: u128, minimum: u128) -> u8 {
        let alone = 1 + u8::from(moves <= minimum + minimum / 2) + u8::from(moves <= minimum);
        match self {
            Self::None => alone,
            Self::Hints(_) => (alone - 1).max(1),
            Self::Shown => 1,
            Self::Solved => 0,
        }
    }
}
