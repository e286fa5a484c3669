//! What a shell needs if it can neither paint figures nor be touched.

use hanoi_puzzle::Peg;

use super::App;
use crate::features::play::Play;
use crate::player::Game;

impl App {
    pub fn game(&self) -> &Game {
        self.shared.player.games.current()
    }

    /// The peg whose top disk is in the player's hand.
    pub fn held_peg(&self) -> Option<Peg> {
        self.routes.game.held_peg()
    }

    /// Puts a game into play, as the New game page would.
    pub fn play(&mut self, game: Game) {
        self.shared.player.games.begin(game, self.shared.now);
        self.routes.game = Play::new(&self.shared);
    }

    /// Tries again every write that failed, waits for the disk, and says whether all is saved.
    pub fn save_everything(&mut self) -> bool {
        let saved = self.shared.retry_writes();
        self.shared.store.wait_for_disk();
        saved
    }

    /// The first launch's guidance speaks of dragging.
    pub fn skip_guidance(&mut self) {
        self.shared.change_settings(|settings| settings.guided = true);
    }
}
