//! The Players page: who is playing, and adding, resetting and removing players.

mod animals;

use std::collections::BTreeMap;

use animals::Animals;
use serde::{Deserialize, Serialize};

use crate::boundary::{Glyph, Input, ListRow};
use crate::player::journey::{self, LEVELS};
use crate::player::records_file::RecordsFile;
use crate::player::roster::{self, Member};
use crate::text::{Localize, Message};
use crate::ui::parts::portraits::{self, Portrait};
use crate::ui::{Cx, Destination, Drawing, Running, Screen, Step, Ui};
use crate::{msg, tr};

#[derive(Default)]
pub struct Players {
    /// Each other player's stars on the journey, by id, once a job has read them.
    stars: BTreeMap<u32, u32>,
    counting: Option<Running<BTreeMap<u32, u32>>>,
    /// Who was playing when a new player went to choose an animal.
    before_adding: Option<u32>,
}

/// Each holds a player's id.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Switch(u32),
    Add,
    Manage(u32),
    ChangeAnimal(u32),
    AskToReset(u32),
    AskToRemove(u32),
    Reset(u32),
    Remove(u32),
}

impl Screen for Players {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, roster) = (ui.text, &ui.shared.player.roster);
        ui.title(tr!(text, "players-title"));
        portraits::add(roster.members.len() + usize::from(!roster.is_full()), ui);
        ui.card("manage");
        ui.heading(tr!(text, "players-manage"));
        ui.muted(tr!(text, "players-how"));
        let row = |member: &Member| ListRow {
            icon: Some(Glyph::Edit),
            title: tr!(text, "players-manage-one", name = member.profile.avatar.localize(&text)),
            action: Some(ui.token(Action::Manage(member.id))),
            ..ListRow::default()
        };
        ui.rows(roster.members.iter().map(row).collect());
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let (text, roster) = (cx.text, &cx.shared.player.roster);
        let name = |id| roster.get(id).unwrap_or_default().profile.avatar.localize(&text);
        let button = |label: Message, action| cx.links().button(text.get(label), action);
        match action {
            Action::Switch(id) => {
                if cx.shared.player.switch_to(id, cx.now) {
                    cx.close();
                }
            }
            Action::Add => {
                self.before_adding = Some(cx.shared.player.id());
                cx.push(Animals { player: None });
            }
            Action::Manage(id) => {
                // A group's animal follows from its number.
                let is_free = roster.get(id).is_some_and(|member| !member.profile.avatar.group);
                let change =
                    is_free.then(|| button(msg!("players-change"), Action::ChangeAnimal(id)));
                let mut choices = Vec::from_iter(change);
                choices.push(button(msg!("players-reset"), Action::AskToReset(id)).destructive());
                if roster.members.len() > 1 {
                    choices.push(
                        button(msg!("players-remove"), Action::AskToRemove(id)).destructive(),
                    );
                }
                cx.ask(name(id), String::new(), choices);
            }
            Action::ChangeAnimal(id) => cx.push(Animals { player: Some(id) }),
            Action::AskToReset(id) => {
                let reset = button(msg!("players-reset"), Action::Reset(id)).destructive();
                cx.ask(
                    tr!(text, "players-reset-question", name = name(id)),
                    tr!(text, "players-loss"),
                    vec![reset],
                );
            }
            Action::AskToRemove(id) => {
                let remove = button(msg!("players-remove"), Action::Remove(id)).destructive();
                cx.ask(
                    tr!(text, "players-remove-question", name = name(id)),
                    tr!(text, "players-loss"),
                    vec![remove],
                );
            }
            Action::Reset(id) => cx.shared.player.reset(id),
            Action::Remove(id) => cx.shared.player.remove(id),
        }
    }

    fn shown(&mut self, cx: &mut Cx<Action>) {
        if self.before_adding.take().is_some_and(|id| id != cx.shared.player.id()) {
            cx.close();
            return cx.go(Destination::Play);
        }
        let (store, player) = (cx.shared.store.clone(), &cx.shared.player);
        let ids = player.roster.members.iter().map(|member| member.id);
        let others = Vec::from_iter(ids.filter(|&id| id != player.id()));
        let stars = move |&id: &u32| {
            (id, journey::total_stars(0..LEVELS, &RecordsFile::open(&roster::store_of(id, &store))))
        };
        self.counting = Some(cx.start(move || Step::Last(others.iter().map(&stars).collect())));
    }

    fn job_advanced(&mut self, _: &mut Cx<Action>) {
        self.stars.extend(self.counting.iter().flat_map(Running::reports).flatten());
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        let (player, text) = (&drawing.links.shared.player, drawing.text);
        let portrait = |&Member { id, profile }: &Member| {
            let lit = id == player.id();
            let stars = if lit {
                journey::total_stars(0..LEVELS, &player.records)
            } else {
                self.stars.get(&id).copied().unwrap_or(0)
            };
            let detail =
                player.answer(stars).map(|stars| tr!(text, "journey-stars", stars = stars));
            Portrait {
                avatar: Some(profile.avatar),
                name: profile.avatar.localize(&text),
                detail,
                lit,
                action: Action::Switch(id),
            }
        };
        let add = Portrait {
            avatar: None,
            name: tr!(text, "players-add"),
            detail: None,
            lit: false,
            action: Action::Add,
        };
        let all = player.roster.members.iter().map(portrait);
        portraits::draw(figure, all.chain((!player.roster.is_full()).then_some(add)), drawing);
    }
}
