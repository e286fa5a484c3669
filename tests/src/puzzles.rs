//! Starting and playing whole puzzles.

use hanoi_core::boundary::{BlockKind, TabId};
use hanoi_core::testing::code;
use hanoi_puzzle::Puzzle;
use hanoi_puzzle::solve::Solution;

use crate::Device;

impl Device {
    /// Goes to the root of the Puzzles tab.
    pub fn open_puzzles(&mut self) {
        // The second choice closes what the tab had open.
        (0..2).for_each(|_| self.open_tab(TabId::Puzzles));
    }

    /// Goes to the Solve tab's Calculator, in any language.
    pub fn open_calculator(&mut self) {
        self.open_tab(TabId::Solve);
        let Some(BlockKind::Choice { options, .. }) = self.blocks().into_iter().next() else {
            panic!("no sections")
        };
        self.choose(&options[1]);
    }

    /// Starts a puzzle such as "classic ABB CCC" by typing its code.
    #[track_caller]
    pub fn start_puzzle(&mut self, puzzle: &str) {
        let code = code::encode(&puzzle.parse().expect("a puzzle")).expect("a playable puzzle");
        self.open_puzzles();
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
