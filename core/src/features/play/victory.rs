//! What a win says, drawn in the sky over the finished tower.

use std::{fmt, iter};

use super::Action;
use super::menu::{self, MenuAction};
use crate::boundary::{Area, Command, Glyph};
use crate::player::records::Best;
use crate::player::{Game, Help, Origin, Player};
use crate::scene::lettering::{bold, sans, serif};
use crate::scene::motion::progress;
use crate::scene::theme::with_alpha;
use crate::scene::{Canvas, art, scenery, stars};
use crate::text::Text;
use crate::ui::drawing::{Finish, TARGET};
use crate::ui::parts::puzzles::{Sequel, joined};
use crate::ui::{Destination, Drawing, Links, Shared};
use crate::{msg, tr};

const FADE_MS: u32 = 200;

#[derive(Debug, Clone, PartialEq)]
pub struct Victory {
    pub title: String,
    pub stars: Option<u8>,
    /// Such as "7 moves, the minimum · 0:12.34".
    pub result: String,
    /// Help, records and the streak, a line each.
    pub notes: Vec<String>,
    spoken_stars: Option<String>,
}

impl Victory {
    /// `None` unless the game in play is won.
    pub fn of(shared: &Shared) -> Option<Self> {
        let (player, text) = (&shared.player, &shared.text());
        let game = Some(player.games.current()).filter(|game| game.is_won())?;
        let (moves, is_own) = (game.moves().len() as u128, game.help() != Help::Solved);
        let stars = player.answer(game.stars()).filter(|_| game.is_first_win());
        let count = match player.answer(game.minimum()) {
            None => tr!(text, "puzzle-moves", moves = moves),
            Some(minimum) if moves <= minimum => tr!(text, "win-minimum", moves = moves),
            Some(minimum) => tr!(text, "win-over", moves = moves, minimum = minimum),
        };
        let is_timed = player.settings.clock && is_own && !player.is_in_tutorial();
        let old = player.records.challenged_by(game);
        let (is_record, margins) =
            old.map(|old| margins(game, old, is_timed, text)).unwrap_or_default();
        let title = match () {
            () if !is_own => msg!("win-title-solved-for-you"),
            () if is_record => msg!("win-title-record"),
            () if stars == Some(3) => msg!("win-title-perfect"),
            () => msg!("win-title"),
        };
        let streak = streak(shared).map(|days| tr!(text, "daily-streak", days = days));
        Some(Self {
            title: text.get(title),
            stars,
            result: joined([Some(count), is_timed.then(|| text.exact_time(game.elapsed_ms()))]),
            notes: remark(player, text).into_iter().chain(margins).chain(streak).collect(),
            spoken_stars: stars.map(|earned| tr!(text, "stars-earned", earned = earned)),
        })
    }
}

/// All of it in a line, to be spoken or printed.
impl fmt::Display for Victory {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let facts = self.spoken_stars.iter().chain([&self.result]).chain(&self.notes);
        write!(out, "{} {}", self.title, joined(facts.cloned().map(Some)))
    }
}

/// The streak that the game in play has added to, if it has.
pub fn streak(shared: &Shared) -> Option<usize> {
    let (game, streaks) = (shared.player.games.current(), &shared.player.records.streaks);
    let counts = game.origin() == Origin::Daily(shared.today()) && game.stars() > 0;
    Some(streaks.length(shared.moment())).filter(|&days| counts && days > 0)
}

fn remark(player: &Player, text: &Text) -> Option<String> {
    let (game, discovery) = (player.games.current(), player.hides_answers());
    match game.help() {
        _ if !game.is_first_win() => Some(tr!(text, "win-repeated")),
        Help::Solved => Some(tr!(text, "win-no-stars")),
        _ if discovery && game.help() != Help::None => Some(tr!(text, "win-helped-discovery")),
        Help::Shown => Some(tr!(text, "win-helped")),
        Help::Hints(hints) => Some(tr!(text, "win-hinted", hints = hints)),
        Help::None if !discovery || !player.lesson().takes(game) => None,
        Help::None if game.moves().len() as u128 > game.minimum() => {
            Some(tr!(text, "win-can-be-fewer"))
        }
        Help::None => Some(tr!(text, "win-none-fewer")),
    }
}

/// Whether the game beat an old record, and how it compares with each.
fn margins(game: &Game, old: Best, is_timed: bool, text: &Text) -> (bool, Vec<String>) {
    let saved = old.moves.checked_sub(game.moves().len() as u32).filter(|&saved| saved > 0);
    // In whole hundredths, as both times are shown.
    let (new_time, old_time) = (game.elapsed_ms() / 10, old.ms / 10);
    let (is_faster, seconds) =
        (new_time < old_time, text.decimal(new_time.abs_diff(old_time).into(), 2));
    let time = (is_timed && new_time != old_time).then(|| match is_faster {
        true => tr!(text, "win-faster", seconds = seconds),
        false => tr!(text, "win-slower", seconds = seconds),
    });
    let moves = saved.map(|moves| tr!(text, "win-fewer", moves = moves));
    (saved.is_some() || (is_timed && is_faster), moves.into_iter().chain(time).collect())
}

/// Share, a look back, and last the way on.
pub fn buttons(links: &Links<Action>) -> Vec<Command> {
    let (game, text) = (links.shared.player.games.current(), &links.text);
    let (sequel, label) = Sequel::of(game, links.shared);
    let look_back = match sequel {
        Sequel::Page(Destination::Table) => None,
        _ if links.shared.player.hides_answers() => Some(menu::table(links)),
        _ => Some(
            links
                .button(tr!(text, "review-title"), Action::Menu(MenuAction::Review))
                .icon(Glyph::Chart),
        ),
    };
    let share = links.button(tr!(text, "export-share"), Action::Share).icon(Glyph::Share);
    let share = (game.help() != Help::Solved && !links.shared.player.is_group()).then_some(share);
    let onward = links.button(label, Action::Menu(MenuAction::Sequel));
    share.into_iter().chain(look_back).chain([onward.icon(Glyph::Next).primary()]).collect()
}

pub fn is_moving(won_at_ms: Option<u64>, canvas: &Canvas) -> bool {
    !canvas.reduced_motion
        && won_at_ms.is_some_and(|at| progress(at, stars::POPPING_MS, canvas.now) < 1.0)
}

pub fn draw(sky: Area, won_at_ms: Option<u64>, drawing: &mut Drawing<Action>) {
    let (shared, palette, now) = (drawing.links.shared, drawing.palette, drawing.canvas.now);
    let Some(victory) = Victory::of(shared) else { return };
    let (start, is_wordless) =
        (won_at_ms.filter(|_| !drawing.canvas.reduced_motion), shared.player.is_in_tutorial());
    let lines = 1.0 + victory.notes.len() as f32;
    let usual = if is_wordless { 76.0 } else { 36.0 + 22.0 * lines };

    // The stars stand over the words or, in a low and wide sky, beside them.
    let beside = sky.width > 480.0 && sky.height < 170.0;
    let for_words = sky.height * if beside || victory.stars.is_none() { 0.92 } else { 0.6 };
    let scale = (for_words / usual).min(drawing.font * if sky.width > 600.0 { 1.25 } else { 1.0 });
    let height = usual * scale;
    let radius =
        if beside { sky.height / 2.9 } else { ((sky.height - height) / 2.7).min(sky.width / 8.0) };
    let radius = victory.stars.map_or(0.0, |_| radius.min(56.0));
    let (x, y) = sky.center();
    let (stars_at, words) = match beside {
        true => {
            let across = (sky.width - radius * 6.0 - 24.0).min(360.0 * scale);
            (
                (x - across / 2.0, y - radius * 0.1),
                Area::around((x + radius * 3.0, y), across, height),
            )
        }
        false => (
            (x, y - height / 2.0 - radius * 0.1),
            Area::around((x, y + radius * 1.2), sky.width - 24.0, height),
        ),
    };

    let first = drawing.marks.len();
    if victory.stars == Some(3) {
        let glow = with_alpha(palette.star, if palette.dark { 0.25 } else { 0.45 });
        drawing.extend(scenery::rays(
            (stars_at.0, stars_at.1 + radius),
            (stars_at.1 + radius).min(radius * 3.6),
            glow,
        ));
    }
    if is_wordless {
        let (x, y) = words.center();
        let game = shared.player.games.current();
        let (onward, label) = (Action::Menu(MenuAction::Sequel), Sequel::of(game, shared).1);
        drawing.icon_button(
            Area::around((x, y), 132.0, (height * 0.85).max(TARGET)),
            Finish::Red,
            &art::ONWARD_ICON,
            label,
            onward,
        );
        let (share, label) =
            (Area::around((x - 104.0, y), TARGET, TARGET), tr!(drawing.text, "export-share"));
        drawing.icon_button(share, Finish::Card, &art::SHARE_ICON, label, Action::Share);
    } else {
        drawing.write(
            words,
            words.y + 17.0 * scale,
            victory.title,
            serif(26.0 * scale, palette.ink).centred(),
        );
        let styles = iter::once(sans(15.5 * scale, palette.ink))
            .chain(iter::repeat(bold(15.0 * scale, palette.hint)));
        for ((line, style), place) in
            iter::once(victory.result).chain(victory.notes).zip(styles).zip(0u8..)
        {
            drawing.write(
                words,
                words.y + (47.0 + 22.0 * f32::from(place)) * scale,
                line,
                style.centred(),
            );
        }
    }
    let opacity = start.map_or(1.0, |start| progress(start, FADE_MS, now));
    let fading = drawing.marks.split_off(first);
    drawing.extend(fading.into_iter().map(|mark| mark.fade(opacity)));
    if let Some(earned) = victory.stars {
        drawing.extend(stars::arch(stars_at, radius, earned, palette.outline, start, now));
    }
}
