//! The one message over the board.

use hanoi_puzzle::Variant;

use super::hint::Hint;
use super::{Action, Play};
use crate::boundary::{Banner, Glyph};
use crate::player::{Game, GameError, Origin, journey};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::Links;

/// An answer to what the player just did.
pub enum Remark {
    Refused(GameError),
    Strayed,
    Hint(Hint),
    /// A touch on the bar put an unfinished game aside, perhaps by mistake.
    WayBack,
    /// A message was closed, and no other takes its place.
    Dismissed,
}

impl Play {
    pub(super) fn set_remark(&mut self, remark: Option<Remark>) {
        self.board.set_hint(if let Some(Remark::Hint(hint)) = &remark {
            hint.arrow()
        } else {
            None
        });
        self.remark = remark;
    }

    pub(super) fn banner(&self, links: &Links<Action>) -> Option<Banner> {
        let text = &links.text;
        let plain = |icon, text| Banner {
            icon,
            text,
            headline: String::new(),
            warning: false,
            dismiss: None,
        };
        let dismiss = || {
            Some(
                links
                    .button(tr!(text, "app-dismiss"), Action::DismissRemark)
                    .icon_only(Glyph::Close),
            )
        };
        let way_back = || plain(Glyph::Info, tr!(text, "play-undo-brings-back"));
        let (games, guided) = (&links.shared.player.games, links.shared.settings().guided);
        Some(match &self.remark {
            Some(Remark::Refused(error)) => {
                Banner { warning: true, ..plain(Glyph::Warning, error.localize(text)) }
            }
            Some(Remark::Strayed) => plain(Glyph::Route, tr!(text, "play-strayed")),
            Some(Remark::Hint(hint)) => {
                let (reason, headline) = hint.words(links.shared.player.hides_answers(), text);
                Banner { headline, dismiss: dismiss(), ..plain(Glyph::Hint, reason) }
            }
            Some(Remark::WayBack) => way_back(),
            Some(Remark::Dismissed) => return None,
            None => match briefing(games.current(), guided, text) {
                // On a small screen it can hide the picture, which the first move depends on.
                Some(words) if games.current().puzzle().goal().tower_peg().is_none() => {
                    Banner { dismiss: dismiss(), ..plain(Glyph::Info, words) }
                }
                Some(words) => plain(Glyph::Info, words),
                None => games.displaced().map(|_| way_back())?,
            },
        })
    }
}

/// What to know before the first move. It goes with that move.
fn briefing(game: &Game, guided: bool, text: &Text) -> Option<String> {
    if !game.is_untouched() {
        return None;
    }
    if let Origin::Level(level) = game.origin()
        && let Some(stretch) = journey::stretch_opened_by(level)
    {
        return Some(text.get(stretch.idea));
    }
    match (game.puzzle().variant(), game.puzzle().goal().tower_peg()) {
        (Variant::Cyclic, _) => Some(tr!(text, "play-rule-cyclic")),
        (Variant::Row, _) => Some(tr!(text, "play-rule-row")),
        (Variant::Classic | Variant::FourPegs, None) => Some(tr!(text, "play-task-picture")),
        (Variant::Classic | Variant::FourPegs, Some(peg)) => {
            (!guided).then(|| tr!(text, "play-guidance", peg = peg))
        }
    }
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
