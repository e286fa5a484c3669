//! The boards that lessons are built round.

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Peg, Position, Puzzle, Variant};
use serde::Serialize;

use crate::player::{Game, Origin};
use crate::scene::board::{Board, Setting};
use crate::tr;
use crate::ui::parts::Playback;
use crate::ui::{Cx, Ui};

pub fn tower_playback(disks: u8) -> Playback {
    Playback::new(Solution::new(&Puzzle::tower(Variant::Classic, disks)))
}

/// A board whose goal is a tower on C.
pub fn board_at(position: Position) -> Board {
    let mut board = Board::new(Variant::Classic, position, Setting::Card);
    board.set_goal(Some(Position::tower(position.disks(), Peg::C)));
    board
}

/// A board's figure, low enough to leave a phone room for the words that go with it.
pub fn low_figure<A: Serialize>(ui: &mut Ui<A>) {
    ui.bleeding_figure("board", tr!(ui.text, "player-board"), 2.0, 150.0..=340.0);
}

/// Puts the player's puzzle on the play board.
pub fn try_it<A: Serialize>(playback: &Playback, cx: &mut Cx<A>) {
    if let Some(game) = Game::new(*playback.solution().puzzle(), Origin::Free) {
        cx.play(game);
    }
}
