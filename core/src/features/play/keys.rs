//! The game's keys, the same on a tablet and in a terminal.

use super::Action;
use crate::ui::Key;

pub fn action(key: Key) -> Option<Action> {
    Some(match key.character {
        'z' if key.shift => Action::Redo,
        'z' => Action::Undo,
        'y' => Action::Redo,
        // Any other shortcut is the system's.
        _ if key.command => return None,
        'u' => Action::Undo,
        'r' => Action::Redo,
        'h' => Action::Hint,
        's' => Action::Step,
        'p' => Action::Auto,
        'n' => Action::Restart,
        '+' | '=' => Action::More,
        '-' => Action::Fewer,
        _ => Action::Choose(key.peg()?),
    })
}
