//! What the game's screen says, whatever the window.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Move, Variant};

use super::{Action, Play, menu, victory};
use crate::boundary::{Banner, BlockKind, Command, Glyph, ListRow, Stat, Victory};
use crate::player::{Game, Origin};
use crate::scene::theme::disk_chip;
use crate::text::{Localize, Message, Text, difficulty, stopwatch};
use crate::ui::{Links, Shared};
use crate::{msg, tr};

const RECENT_MOVES: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct GameView {
    /// The task, such as "Take the tower to C".
    pub title: String,
    /// Such as "5 disks", between `fewer` and `more`.
    pub size: String,
    pub fewer: Command,
    pub more: Command,
    pub band: String,
    pub restart: Command,
    pub menu: Vec<Command>,
    /// The moves first; then the minimum and the clock, where shown.
    pub stats: Vec<Stat>,
    pub banner: Option<Banner>,
    /// Undo, redo, hint, step, and auto-solve or pause.
    pub controls: [Command; 5],
    /// A slider, while the game solves itself.
    pub speed: Option<BlockKind>,
    pub victory: Option<Victory>,
    /// The latest moves, newest first.
    pub recent: Vec<ListRow>,
}

impl Play {
    pub fn view(&self, links: &Links<Action>) -> GameView {
        let (game, text) = (links.shared.player.games.current(), &links.text);
        let disks = game.puzzle().disks();
        let icon_button =
            |id: Message, icon, action: Action| links.button(text.get(id), action).icon_only(icon);
        GameView {
            title: task(game, text),
            size: tr!(text, "play-size", disks = disks),
            fewer: icon_button(msg!("play-fewer"), Glyph::Minus, Action::Fewer).enabled(disks > 1),
            more: icon_button(msg!("play-more"), Glyph::Plus, Action::More)
                .enabled(disks < MAX_PLAYABLE_DISKS),
            band: badge(game, text),
            restart: icon_button(msg!("play-restart"), Glyph::Restart, Action::Restart),
            menu: menu::items(links),
            stats: stats(links.shared, text),
            banner: self.banner(links),
            controls: self.controls(links),
            speed: self
                .auto
                .is_running()
                .then(|| self.auto.slider(links.token(Action::Speed), text)),
            victory: victory::card(self.won_at_ms, links),
            recent: recent(game, text),
        }
    }

    fn controls(&self, links: &Links<Action>) -> [Command; 5] {
        let games = &links.shared.player.games;
        let (game, unsolved) = (games.current(), !games.current().is_won());
        let control =
            |id: Message, icon, action: Action| links.button(links.text.get(id), action).icon(icon);
        let (auto_label, auto_icon) = if self.auto.is_running() {
            (msg!("play-pause"), Glyph::Pause)
        } else {
            (msg!("play-auto"), Glyph::FastForward)
        };
        [
            control(msg!("play-undo"), Glyph::Undo, Action::Undo)
                .enabled(!game.moves().is_empty() || games.displaced().is_some()),
            control(msg!("play-redo"), Glyph::Redo, Action::Redo)
                .enabled(!game.undone().is_empty()),
            control(msg!("play-hint"), Glyph::Hint, Action::Hint).primary().enabled(unsolved),
            control(msg!("play-step"), Glyph::StepForward, Action::Step).enabled(unsolved),
            control(auto_label, auto_icon, Action::Auto).enabled(Self::may_solve(links.shared)),
        ]
    }
}

pub fn task(game: &Game, text: &Text) -> String {
    match game.puzzle().goal().tower_peg() {
        Some(peg) if game.puzzle().start().tower_peg().is_some() => {
            tr!(text, "play-task-tower", peg = peg)
        }
        Some(peg) => tr!(text, "play-task-gather", peg = peg),
        None => tr!(text, "play-task-picture"),
    }
}

/// The bands measure classic towers, so any other game is named instead.
fn badge(game: &Game, text: &Text) -> String {
    match (game.origin(), game.puzzle().variant()) {
        (Origin::Level(level), _) => tr!(text, "play-level", level = u32::from(level) + 1),
        (Origin::Daily(_), _) => tr!(text, "play-daily"),
        (Origin::Free, Variant::Classic) => difficulty(game.puzzle().disks(), text),
        (Origin::Free, variant) => variant.localize(text),
    }
}

fn stats(shared: &Shared, text: &Text) -> Vec<Stat> {
    let (game, settings) = (shared.player.games.current(), shared.settings());
    let moves = Stat::new(text.number(game.moves().len() as u128), tr!(text, "play-moves"));
    let minimum = shared
        .player
        .answer(game.minimum())
        .map(|minimum| Stat::new(text.number(minimum), tr!(text, "play-minimum")));
    let clock = settings.clock.then(|| {
        Stat::new(stopwatch(shared.player.games.elapsed_ms(shared.now)), tr!(text, "play-time"))
    });
    [Some(moves), minimum, clock].into_iter().flatten().collect()
}

fn recent(game: &Game, text: &Text) -> Vec<ListRow> {
    let row = |(index, step): (usize, &Move)| ListRow {
        lead: text.number(index as u128 + 1),
        disk: Some(disk_chip(step.disk, game.puzzle().disks())),
        title: tr!(text, "play-from-to", from = step.from, to = step.to),
        ..ListRow::default()
    };
    game.moves().iter().enumerate().rev().take(RECENT_MOVES).map(row).collect()
}
