//! The first levels, taught without words by a ghost hand.

use hanoi_puzzle::{Move, Puzzle, Variant, solve};

use super::{Action, Play};
use crate::boundary::Area;
use crate::player::{Game, Origin, TUTORIAL_LEVELS, journey};
use crate::scene::board::Demo;
use crate::scene::draw::{circle, line};
use crate::scene::lettering::bold;
use crate::scene::{art, stars};
use crate::tr;
use crate::ui::drawing::TARGET;
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Drawing, Links};

/// How long the hand waits on a board that has just appeared, and on one that was touched.
const OPENING_MS: u64 = 600;
const IDLE_MS: u64 = 2000;

#[derive(Clone, Copy, Default)]
pub struct Tutorial {
    /// When the hand next shows the way.
    pub due: Option<u64>,
    /// Whether a refused move has been shown, or made.
    pub knows_refusal: bool,
}

impl Play {
    pub(super) fn demonstrate_soon(&mut self, now: u64) {
        self.demonstrate_at(now.saturating_add(OPENING_MS));
    }

    pub(super) fn demonstrate_if_idle(&mut self, now: u64) {
        self.board.rest_demo();
        self.demonstrate_at(now.saturating_add(IDLE_MS));
    }

    /// Returns whether it has just begun.
    pub(super) fn demonstrate_if_due(&mut self, cx: &mut Cx<Action>) -> bool {
        let Some(tutorial) = &mut self.tutorial else { return false };
        if tutorial.due.take_if(|due| *due <= cx.now).is_none() || self.auto.is_running() {
            return false;
        }
        let game = cx.shared.player.games.current();
        // A disk in the hand would hide the refusal, and there is only one showing.
        let refused =
            refused_move(game).filter(|_| !tutorial.knows_refusal && self.board.held().is_none());
        tutorial.knows_refusal |= refused.is_some();
        let demo = |step| Demo { step, refused, start: Some(cx.now) };
        self.board.set_demo(solve::next_move(&game.remaining()).map(demo));
        true
    }

    /// What the hand shows, for a screen reader.
    pub(super) fn demo_words(&self, links: &Links<Action>) -> Option<String> {
        let game = self.tutorial.map(|_| links.shared.player.games.current())?;
        let Move { disk, from, to } = solve::next_move(&game.remaining())?;
        Some(tr!(links.text, "hint-spoken", disk = disk, from = from, to = to))
    }

    /// Someone who has not begun goes straight to a tower worth playing.
    pub fn skip_tutorial(&mut self, cx: &mut Cx<Action>) {
        let player = &mut cx.shared.player;
        let is_at_start = player.is_in_tutorial() && player.is_new();
        player.skip_tutorial();
        self.dress_board(cx.shared);
        if is_at_start {
            self.begin(Puzzle::tower(Variant::Classic, 3), Origin::Free, cx);
        }
    }

    fn demonstrate_at(&mut self, time: u64) {
        self.tutorial.iter_mut().for_each(|tutorial| tutorial.due = Some(time));
    }
}

/// Disk 2 onto disk 1, while they are apart.
fn refused_move(game: &Game) -> Option<Move> {
    let (from, to) = (game.position().peg_of(2), game.position().peg_of(1));
    (game.puzzle().disks() > 1 && from != to).then_some(Move { disk: 2, from, to })
}

/// A bead for each level on the way to a flag, and the way to skip them.
pub fn draw_progress(drawing: &mut Drawing<Action>) {
    let (player, palette, text) = (&drawing.links.shared.player, drawing.palette, drawing.text);
    let Origin::Level(current) = player.games.current().origin() else { return };
    let (x, y) = drawing.area.center();
    let strip = Area::around((x.min(drawing.area.width - 176.0), y), 148.0, 42.0);
    let place = |level: u16| (strip.x + 24.0 + 33.0 * f32::from(level), y);
    drawing.card(strip, 21.0);
    drawing.add(line(place(0), place(TUTORIAL_LEVELS - 1)).stroke(palette.line, 3.0));
    for (level, won) in (0..).zip(journey::stars(0..TUTORIAL_LEVELS, &player.records)) {
        match won {
            1.. => drawing.add(stars::small(place(level), 11.0, None)),
            0 if level == current => drawing
                .add(circle(place(level), 9.0).fill(palette.primary).stroke(palette.selected, 4.0)),
            0 => drawing.add(circle(place(level), 5.5).fill(palette.line)),
        }
    }
    drawing.extend(art::FLAG_ICON.icon(place(TUTORIAL_LEVELS), 20.0, palette.outline));
    drawing.say(strip, puzzles::level_name(current, &text));

    let skip = Area::new(drawing.area.width - 98.0, y - TARGET / 2.0, 92.0, TARGET);
    let (label, size) = (tr!(text, "tutorial-skip"), 15.0 * drawing.font.min(1.5));
    drawing.write(Area { width: 64.0, ..skip }, y, &label, bold(size, palette.muted).at_end());
    drawing.extend(art::NEXT_ICON.icon((skip.right() - 16.0, y), 18.0, palette.muted));
    drawing.hotspot(skip, label, Action::SkipTutorial);
}
