//! What the game's screen says, whatever the window.

use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Move, Puzzle, Variant};

use super::menu::MenuAction;
use super::victory::Victory;
use super::{Action, Play, menu, victory};
use crate::boundary::{Banner, BlockKind, Command, CommandStyle, Glyph, ListRow, Stat};
use crate::player::journey::{self, CHAPTER_LENGTH};
use crate::player::{Game, Origin};
use crate::scene::theme::disk_chip;
use crate::text::{Localize, Message, Text, difficulty, stopwatch};
use crate::ui::parts::puzzles;
use crate::ui::{Links, Shared};
use crate::{msg, tr};

const RECENT_MOVES: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct GameView {
    /// The task, such as "Take the tower to C".
    pub title: String,
    /// Such as "Level 4", or "5 disks".
    pub name: String,
    pub detail: String,
    /// One disk fewer and one more, for a tower in free play.
    pub stepper: Option<(Command, Command)>,
    /// To the journey from a level, and to Puzzles from any other game.
    pub way_out: Command,
    pub pause: Option<Command>,
    pub restart: Command,
    pub menu: Vec<Command>,
    /// The moves first; then the minimum and the clock, where shown.
    pub stats: Vec<Stat>,
    pub banner: Option<Banner>,
    /// The main one is last.
    pub controls: Vec<Command>,
    /// A slider, while the game solves itself.
    pub speed: Option<BlockKind>,
    pub victory: Option<Victory>,
}

impl Play {
    pub fn view(&self, links: &Links<Action>) -> GameView {
        let (games, text) = (&links.shared.player.games, &links.text);
        let (game, disks) = (games.current(), games.current().puzzle().disks());
        let icon_button =
            |id: Message, icon, action: Action| links.button(text.get(id), action).icon_only(icon);
        let stepper = || {
            let fewer = icon_button(msg!("play-fewer"), Glyph::Minus, Action::Fewer);
            let more = icon_button(msg!("play-more"), Glyph::Plus, Action::More);
            (fewer.enabled(disks > 1), more.enabled(disks < MAX_PLAYABLE_DISKS))
        };
        let (way, place) = match game.origin() {
            Origin::Level(_) => (MenuAction::Journey, msg!("journey-title")),
            Origin::Free | Origin::Daily(_) => (MenuAction::Puzzles, msg!("play-to-puzzles")),
        };
        let may_pause =
            games.clock_runs() && links.shared.settings().clock && !self.auto.is_running();
        let (name, detail) = names(game, text);
        GameView {
            title: task(game, text),
            name,
            detail,
            stepper: is_free_tower(game).then(stepper),
            way_out: icon_button(place, Glyph::Map, Action::Menu(way)),
            pause: may_pause.then(|| icon_button(msg!("play-pause"), Glyph::Pause, Action::Pause)),
            restart: icon_button(msg!("play-restart"), Glyph::Restart, Action::Restart),
            menu: menu::items(links),
            stats: stats(links.shared, text),
            banner: self.banner(links),
            controls: self.controls(links),
            speed: self
                .auto
                .is_running()
                .then(|| self.auto.slider(links.token(Action::Speed), text)),
            victory: Victory::of(links.shared),
        }
    }

    fn controls(&self, links: &Links<Action>) -> Vec<Command> {
        let games = &links.shared.player.games;
        let control =
            |id: Message, icon, action: Action| links.button(links.text.get(id), action).icon(icon);
        if games.current().is_won() {
            return victory::buttons(links);
        }
        if self.auto.is_running() {
            return vec![control(msg!("play-pause"), Glyph::Pause, Action::Auto).primary()];
        }
        let may_undo = !games.current().moves().is_empty() || games.displaced().is_some();
        let may_redo = !games.current().undone().is_empty();
        let controls = [
            Some(control(msg!("play-undo"), Glyph::Undo, Action::Undo).enabled(may_undo)),
            may_redo.then(|| control(msg!("play-redo"), Glyph::Redo, Action::Redo)),
            Some(match Self::may_help(links.shared) {
                true => {
                    control(msg!("play-hint"), Glyph::Hint, Action::Hint).style(CommandStyle::Help)
                }
                false => menu::table(links).style(CommandStyle::Help),
            }),
        ];
        controls.into_iter().flatten().collect()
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

fn is_free_tower(game: &Game) -> bool {
    let puzzle = game.puzzle();
    game.origin() == Origin::Free && puzzle == Puzzle::tower(puzzle.variant(), puzzle.disks())
}

fn names(game: &Game, text: &Text) -> (String, String) {
    let (puzzle, size) = (game.puzzle(), || tr!(text, "play-size", disks = game.puzzle().disks()));
    match (game.origin(), puzzle.variant()) {
        (Origin::Level(level), _) => (
            puzzles::level_name(level, text),
            text.get(journey::chapter(level / CHAPTER_LENGTH).title),
        ),
        (Origin::Daily(date), _) => (tr!(text, "daily-title"), text.day_and_month(date)),
        _ if !is_free_tower(game) => (tr!(text, "free-title"), puzzles::name(&puzzle, text)),
        // The bands measure classic towers only.
        (Origin::Free, Variant::Classic) => (size(), difficulty(puzzle.disks(), text)),
        (Origin::Free, variant) => (size(), variant.localize(text)),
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

/// Newest first.
pub fn recent_moves(links: &Links<Action>) -> Vec<ListRow> {
    let (game, text) = (links.shared.player.games.current(), &links.text);
    let row = |(index, step): (usize, &Move)| ListRow {
        lead: text.number(index as u128 + 1),
        disk: Some(disk_chip(step.disk, game.puzzle().disks(), &links.shared.palette())),
        title: tr!(text, "play-from-to", from = step.from, to = step.to),
        ..ListRow::default()
    };
    game.moves().iter().enumerate().rev().take(RECENT_MOVES).map(row).collect()
}
