//! The game's overflow menu, and the ways onward that a win shares with it.

use serde::{Deserialize, Serialize};

use super::{Action, Play};
use crate::boundary::{Command, Glyph};
use crate::player::GameAction;
use crate::text::Message;
use crate::ui::parts::picture::PictureAction;
use crate::ui::parts::puzzles::Sequel;
use crate::ui::{Cx, Destination, Links};
use crate::{msg, tr};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum MenuAction {
    Puzzles,
    Journey,
    Review,
    /// The player knows that it counts as help.
    ReviewAnyway,
    Table,
    Code,
    Settings,
    /// The next level or size, after a win.
    Sequel,
}

pub fn table(links: &Links<Action>) -> Command {
    links.button(tr!(links.text, "win-table"), Action::Menu(MenuAction::Table)).icon(Glyph::Chart)
}

pub fn items(links: &Links<Action>) -> Vec<Command> {
    let item =
        |id: Message, icon, action: Action| links.button(links.text.get(id), action).icon(icon);
    // A review would give the minimum away.
    let look_back = if links.shared.player.hides_answers() {
        table(links)
    } else {
        let has_moves = !links.shared.player.games.current().moves().is_empty();
        item(msg!("review-title"), Glyph::Chart, Action::Menu(MenuAction::Review))
            .enabled(has_moves)
    };
    vec![
        look_back,
        item(msg!("code-title"), Glyph::Keyboard, Action::Menu(MenuAction::Code)),
        item(msg!("picture-title"), Glyph::Picture, Action::Picture(PictureAction::Ask)),
        item(msg!("settings-title"), Glyph::Settings, Action::Menu(MenuAction::Settings)),
    ]
}

impl Play {
    pub(super) fn menu_action(&mut self, action: MenuAction, cx: &mut Cx<Action>) {
        match action {
            MenuAction::Puzzles => cx.go(Destination::Puzzles),
            MenuAction::Journey => cx.go(Destination::Journey),
            MenuAction::Review if cx.shared.player.is_at_stake(GameAction::Help) => {
                let (text, go) = (cx.text, Action::Menu(MenuAction::ReviewAnyway));
                let go = cx.links().button(tr!(text, "review-anyway"), go).primary();
                cx.ask(tr!(text, "review-is-help"), tr!(text, "review-is-help-detail"), vec![go]);
            }
            MenuAction::Review | MenuAction::ReviewAnyway => cx.go(Destination::Review),
            MenuAction::Table => cx.go(Destination::Table),
            MenuAction::Code => cx.go(Destination::PuzzleCode),
            MenuAction::Settings => cx.go(Destination::Settings),
            MenuAction::Sequel => {
                let game = cx.shared.player.games.current();
                match Sequel::of(game, cx.shared).0 {
                    _ if !game.is_won() => {}
                    Sequel::Game(puzzle, origin) => self.begin(puzzle, origin, cx),
                    page => page.follow(cx),
                }
            }
        }
    }
}
