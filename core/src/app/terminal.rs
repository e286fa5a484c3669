//! What a shell needs if it can neither paint figures nor be touched.

use hanoi_puzzle::Peg;

use super::App;
use super::routes::GAME;
use crate::features::play::{GameView, Play};
use crate::player::Game;
use crate::player::games::is_worth_keeping;
use crate::ui::{Cx, Links};

impl App {
    pub fn game(&self) -> &Game {
        self.shared.player.games.current()
    }

    /// What the game's screen says, before it is arranged.
    pub fn game_view(&self) -> GameView {
        self.routes.game.view(&Links::new(GAME, &self.shared))
    }

    /// The peg whose top disk is in the player's hand.
    pub fn held_peg(&self) -> Option<Peg> {
        self.routes.game.held_peg()
    }

    /// Goes on with the latest unfinished game of this one's puzzle, or else begins this one.
    pub fn resume_or_play(&mut self, game: Game) {
        let (games, now) = (&mut self.shared.player.games, self.shared.now);
        if games.current().puzzle() == game.puzzle() && is_worth_keeping(games.current()) {
            return;
        }
        let shelved = games.shelved().find(|(_, shelved)| shelved.puzzle() == game.puzzle());
        if !shelved.is_some_and(|(number, _)| games.bring_back(number, now)) {
            Cx::<()>::new(GAME, &mut self.shared, &mut self.outbox).begin(game);
        }
        self.routes.game = Play::new(&self.shared);
    }

    /// Tries again every write that failed, waits for the disk, and says whether all is saved.
    pub fn save_everything(&mut self) -> bool {
        let saved = self.shared.retry_writes();
        self.shared.store.wait_for_disk();
        saved
    }

    /// The tutorial is drawn, and speaks of dragging.
    pub fn skip_tutorial(&mut self) {
        if self.shared.player.is_in_tutorial() {
            self.routes.game.skip_tutorial(&mut Cx::new(GAME, &mut self.shared, &mut self.outbox));
        }
    }
}
