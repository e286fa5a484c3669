//! Reading every player for a backup, and giving each their part of one.

use std::mem;

use super::file::{Backup, Belongings, Restoration};
use crate::player::classes::Class;
use crate::player::games::{Games, RestoredGames};
use crate::player::records::Records;
use crate::player::records_file::RecordsFile;
use crate::player::roster::{self, Member, Profile};
use crate::player::settings::Settings;
use crate::player::worksheet::{self, Worksheet};
use crate::player::{Game, Player};
use crate::storage::Document;
use crate::ui::Shared;

/// What a backup adds to a device.
pub struct Plan {
    pub settings: Settings,
    pub classes: Vec<Class>,
    pub parts: Vec<Part>,
}

pub struct Part {
    /// The player here who takes it. Without one, a player is added.
    pub owner: Option<u32>,
    profile: Option<Profile>,
    table: Worksheet,
    pub found: Restoration,
}

/// Returns the slow part, which reads each player, the current one first.
pub fn reader(shared: &Shared) -> impl FnMut() -> Vec<(u32, Belongings)> + Send + use<> {
    let (store, player) = (shared.store.clone(), &shared.player);
    let (id, mut others) = (player.id(), player.roster.members.clone());
    others.retain(|member| member.id != id);
    // From memory, which may hold what a full disk has not taken.
    let mut own = belongings(player.profile(), &player.worksheet, &player.records, &player.games);
    move || {
        let other = |&Member { id, profile }: &Member| {
            let store = roster::store_of(id, &store);
            let table = Document::open(&store, worksheet::FORMAT);
            (id, belongings(profile, &table, &RecordsFile::open(&store), &Games::open(&store))())
        };
        [(id, own())].into_iter().chain(others.iter().map(other)).collect()
    }
}

fn belongings(
    profile: Profile,
    table: &Worksheet,
    records: &Records,
    games: &Games,
) -> impl FnMut() -> Belongings + Send + use<> {
    let (mut wins, playing) = (records.wins().to_vec(), games.current().clone());
    let (mut shelf, table) = (games.shelved(), table.clone());
    move || {
        let shelved: Vec<Game> = shelf.by_ref().map(|(_, game)| game).collect();
        let (wins, playing) = (mem::take(&mut wins), playing.clone());
        Belongings { profile: Some(profile), table: table.clone(), wins, playing, shelved }
    }
}

/// A player joins the one here who is the same animal. A backup from before there were players
/// goes to the current one, and so does the first player of any backup if the device `is_new`.
/// Neither goes to a group, which the next class would clear.
pub fn plan(backup: Backup, here: &[(u32, Belongings)], is_new: bool) -> Plan {
    let avatar = |player: &Belongings| Some(player.profile?.avatar);
    let is_group = |player: &Belongings| avatar(player).is_some_and(|avatar| avatar.group);
    let part = |(place, player): (usize, Belongings)| {
        let owner = match player.profile {
            Some(_) if !is_new || is_group(&player) => {
                here.iter().find(|(_, own)| avatar(own) == avatar(&player))
            }
            _ => here.iter().find(|(_, own)| !is_group(own)).filter(|_| place == 0),
        };
        let (profile, table) = (player.profile, player.table.clone());
        let found = player.beyond(owner.map(|(_, own)| own));
        Part { owner: owner.map(|&(id, _)| id), profile, table, found }
    };
    let parts = backup.players.into_iter().enumerate().map(part).collect();
    Plan { settings: backup.settings, classes: backup.classes.all, parts }
}

pub enum Refusal {
    NoRoom,
    NotSaved,
}

/// Adds the wins and the game in play, and returns the other games for a job to write.
pub fn restore(part: Part, shared: &mut Shared) -> Result<RestoredGames, Refusal> {
    let Part { owner, profile, table, found: Restoration { wins, playing, shelved } } = part;
    let Player { roster, records, games, worksheet, .. } = &mut shared.player;
    let id = roster.change(|roster| {
        let id = owner.or_else(|| roster.add(profile?))?;
        if let Some(new) = profile {
            roster.edit(id, |own| {
                let skipped_tutorial = own.skipped_tutorial || new.skipped_tutorial;
                *own = Profile { skipped_tutorial, lesson: own.lesson.or(new.lesson), ..new };
            });
        }
        Some(id)
    });
    let id = id.ok_or(Refusal::NoRoom)?;
    let store = roster::store_of(id, &shared.store);
    let (records, games, worksheet) = match id == roster.current {
        true => (records, games, worksheet),
        false => (
            &mut RecordsFile::open(&store),
            &mut Games::open(&store),
            &mut Document::open(&store, worksheet::FORMAT),
        ),
    };
    // Two tables cannot be merged, and one of another lesson would be wrong.
    let is_same_lesson =
        roster.get(id).map(|own| own.profile.lesson) == Some(profile.and_then(|it| it.lesson));
    if is_same_lesson && **worksheet == Worksheet::default() {
        worksheet.change(|own| *own = table);
    }
    let saved = records.extend(wins);
    games.adopt(playing, shelved, shared.now).filter(|_| saved).ok_or(Refusal::NotSaved)
}
