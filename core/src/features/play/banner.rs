//! The one message over the board.

use hanoi_puzzle::{Peg, Variant};

use super::hint::Hint;
use super::{Action, Play};
use crate::boundary::{Banner, Glyph};
use crate::player::journey::CHAPTER_LENGTH;
use crate::player::{Game, GameError, Origin, journey};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::Links;

/// An answer to what the player just did.
pub enum Remark {
    Refused(GameError),
    Strayed,
    /// A whole tower stands on a peg other than this one, the goal.
    WrongPeg(Peg),
    Hint(Hint),
    /// A touch on the bar put an unfinished game aside, perhaps by mistake.
    WayBack,
    /// A message was closed, and no other takes its place.
    Dismissed,
}

impl Remark {
    /// Whether it is one sentence, with nothing to press.
    pub fn is_brief(&self) -> bool {
        !matches!(self, Self::Hint(_))
    }
}

impl Play {
    pub(super) fn set_remark(&mut self, remark: Option<Remark>) {
        self.board.set_hint(if let Some(Remark::Hint(hint)) = &remark {
            Some(hint.step)
        } else {
            None
        });
        self.board.set_nudging(matches!(remark, Some(Remark::WrongPeg(_))));
        self.remark = remark;
    }

    pub(super) fn banner(&self, links: &Links<Action>) -> Option<Banner> {
        let (text, games) = (&links.text, &links.shared.player.games);
        let closable = |banner| {
            let dismiss = links.button(tr!(text, "app-dismiss"), Action::DismissRemark);
            Banner { dismiss: Some(dismiss.icon_only(Glyph::Close)), ..banner }
        };
        let way_back = || tr!(text, "play-undo-brings-back");
        Some(match &self.remark {
            Some(Remark::Refused(error)) => {
                Banner { warning: true, ..Banner::new(Glyph::Warning, error.localize(text)) }
            }
            Some(Remark::Strayed) => Banner::new(Glyph::Route, tr!(text, "play-strayed")),
            Some(Remark::WrongPeg(goal)) => {
                Banner::new(Glyph::Star, tr!(text, "play-wrong-peg", peg = goal))
            }
            Some(Remark::Hint(hint)) => closable(hint.card(links)),
            Some(Remark::WayBack) => Banner::new(Glyph::Info, way_back()),
            Some(Remark::Dismissed) => return None,
            None => {
                let words = briefing(games.current(), text)
                    .or_else(|| games.displaced().map(|_| way_back()));
                closable(Banner::new(Glyph::Info, words?))
            }
        })
    }
}

/// What to know before the first move. It goes with that move.
fn briefing(game: &Game, text: &Text) -> Option<String> {
    match (game.origin(), game.puzzle().variant()) {
        _ if !game.is_untouched() => None,
        (Origin::Level(level), _) if level.is_multiple_of(CHAPTER_LENGTH) => {
            Some(text.get(journey::chapter(level / CHAPTER_LENGTH).idea))
        }
        (_, Variant::Cyclic) => Some(tr!(text, "play-rule-cyclic")),
        (_, Variant::Row) => Some(tr!(text, "play-rule-row")),
        (_, Variant::Classic | Variant::FourPegs) => None,
    }
}
