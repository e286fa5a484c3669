//! Starting and playing whole puzzles.

use hanoi_core::testing::code;
use hanoi_puzzle::Puzzle;
use hanoi_puzzle::solve::Solution;

use crate::Device;

impl Device {
    /// From the game's screen, starts a puzzle such as "classic ABB CCC" by typing its code.
    #[track_caller]
    pub fn start_puzzle(&mut self, puzzle: &str) {
        let code = code::encode(&puzzle.parse().expect("a puzzle")).expect("a playable puzzle");
        self.press("New game");
        self.press("Enter a code");
        self.type_into("Code", &code);
        self.submit("Code");
    }

    /// Plays a shortest solution of a puzzle on the keys, taking this long over each move.
    #[track_caller]
    pub fn play_solution(&mut self, puzzle: &str, ms_a_move: u64) {
        let puzzle: Puzzle = puzzle.parse().expect("a puzzle");
        for step in Solution::new(&puzzle).moves() {
            self.keys(&step.from.to_string());
            self.wait(ms_a_move);
            self.keys(&step.to.to_string());
        }
    }
}
