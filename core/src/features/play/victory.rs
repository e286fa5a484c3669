//! The win card.

use super::Action;
use super::arrangement::is_cramped;
use super::menu::MenuAction;
use crate::boundary::{Command, Glyph, Stars, Victory};
use crate::player::Game;
use crate::player::records::{Beaten, Win};
use crate::player::worksheet::Worksheet;
use crate::text::{Message, Text};
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Links, Shared};
use crate::{msg, tr};

pub fn announce(cx: &mut Cx<Action>) {
    if let Some(Victory { title, text, .. }) = card(None, &cx.links()) {
        cx.announce(format!("{title} {text}"));
    }
}

pub fn card(won_at_ms: Option<u64>, links: &Links<Action>) -> Option<Victory> {
    let (game, text) = (links.shared.player.games.current(), &links.text);
    if !game.is_won() {
        return None;
    }
    let discovery = links.shared.player.hides_answers();
    let helped = match game.is_first_win() {
        true => game.was_helped().then(|| tr!(text, "win-helped")),
        false => Some(tr!(text, "win-repeated")),
    };
    let sentences = [Some(count(game, discovery, text)), helped, record(links.shared, text)];
    Some(Victory {
        won_at_ms,
        title: text.get(if game.stars() == 3 && !discovery {
            msg!("win-title-perfect")
        } else {
            msg!("win-title")
        }),
        stars: links
            .shared
            .player
            .answer(Stars::of_three(game.stars(), text))
            .filter(|_| game.is_first_win()),
        text: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        buttons: buttons(game, links),
    })
}

fn buttons(game: &Game, links: &Links<Action>) -> Vec<Command> {
    let text = &links.text;
    let way = |id: Message, action: MenuAction| links.button(text.get(id), Action::Menu(action));
    let look_back = if links.shared.player.hides_answers() {
        Worksheet::takes(game).then(|| way(msg!("win-table"), MenuAction::Classroom))
    } else {
        Some(way(msg!("review-title"), MenuAction::Review))
    };
    let again = links.button(tr!(text, "win-again"), Action::Restart).icon(Glyph::Restart);
    let onward = match puzzles::sequel(game, text) {
        Some(sequel) => links.button(sequel.label, Action::Menu(MenuAction::Sequel)),
        None => way(msg!("new-title"), MenuAction::NewGame),
    };
    if is_cramped(links.shared) {
        // One row leaves the tower in sight, and Restart is just above the card.
        return look_back.map(Command::outlined).into_iter().chain([onward.primary()]).collect();
    }
    let others = look_back.map(|button| button.icon(Glyph::Chart)).into_iter().chain([again]);
    others.map(Command::outlined).chain([onward.icon(Glyph::Next).primary()]).collect()
}

fn count(game: &Game, discovery: bool, text: &Text) -> String {
    let moves = game.moves().len() as u128;
    match moves.saturating_sub(game.minimum()) {
        _ if discovery => tr!(text, "win-discovery", moves = moves),
        0 => tr!(text, "win-minimum", moves = moves),
        extra => tr!(text, "win-over", moves = moves, extra = extra, minimum = game.minimum()),
    }
}

fn record(shared: &Shared, text: &Text) -> Option<String> {
    let Beaten { moves, time } =
        shared.player.records.beaten_by(&Win::of(shared.player.games.current())?);
    Some(text.get(match (moves, time && shared.settings().clock) {
        (true, true) => msg!("win-record-both"),
        (true, false) => msg!("win-record-moves"),
        (false, true) => msg!("win-record-time"),
        (false, false) => return None,
    }))
}
