//! A board as a screen reader finds it: one node a peg.

use hanoi_puzzle::{Peg, Position};

use crate::boundary::{FigureMap, SpokenAction, SpokenNode};
use crate::scene::Canvas;
use crate::scene::board::Board;
use crate::text::Text;
use crate::tr;

/// A board to play on. `choose` gives the token of the action that picks from, or drops on, a peg.
pub fn playable(
    board: &Board,
    goal: Option<Position>,
    canvas: &Canvas,
    text: &Text,
    choose: impl Fn(Peg) -> String,
) -> FigureMap {
    let position = board.position();
    let held = board.held().and_then(|from| Some((from, position.top(from)?)));
    let label = |peg: Peg| match (held, position.top(peg)) {
        (Some((from, disk)), _) if from == peg => {
            Some(tr!(text, "spoken-action-put-back", disk = disk))
        }
        (Some((_, disk)), _) => Some(tr!(text, "spoken-action-drop", disk = disk, peg = peg)),
        (None, top) => top.map(|disk| tr!(text, "spoken-action-pick", disk = disk)),
    };
    let actions = |peg| {
        label(peg).map(|label| SpokenAction { label, action: choose(peg) }).into_iter().collect()
    };
    FigureMap { nodes: nodes(board, goal, canvas, text, actions), ..board.map(canvas) }
}

/// A board that is only watched: touches on it scroll the page.
pub fn watched(board: &Board, goal: Option<Position>, canvas: &Canvas, text: &Text) -> FigureMap {
    FigureMap { nodes: nodes(board, goal, canvas, text, |_| Vec::new()), ..FigureMap::default() }
}

/// Such as "disks 3, 2, 1, from the bottom up".
pub fn contents(position: &Position, peg: Peg, text: &Text) -> String {
    let disks: Vec<String> = position.stack(peg).map(|disk| disk.to_string()).collect();
    tr!(text, "spoken-disks", count = disks.len(), disks = disks.join(", "))
}

fn nodes(
    board: &Board,
    goal: Option<Position>,
    canvas: &Canvas,
    text: &Text,
    actions: impl Fn(Peg) -> Vec<SpokenAction>,
) -> Vec<SpokenNode> {
    let node = |(peg, area)| {
        let holds = contents(&board.position(), peg, text);
        let label = match goal.map(|goal| (goal, goal.tower_peg())) {
            Some((_, Some(tower))) if tower == peg => {
                tr!(text, "spoken-goal-peg", peg = peg, holds = holds)
            }
            Some((goal, None)) => tr!(
                text,
                "spoken-peg-with-goal",
                peg = peg,
                holds = holds,
                wanted = contents(&goal, peg, text)
            ),
            _ => tr!(text, "spoken-peg", peg = peg, holds = holds),
        };
        SpokenNode { area, label, actions: actions(peg) }
    };
    board.columns(canvas).into_iter().map(node).collect()
}
