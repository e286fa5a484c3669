//! Reading every player for a backup, and giving each their part of one.

use std::mem;

use super::file::{Backup, Belongings, Restoration};
use crate::player::games::{Games, RestoredGames};
use crate::player::records::Records;
use crate::player::records_file::RecordsFile;
use crate::player::roster::{self, Member, Profile};
use crate::player::settings::Settings;
use crate::player::{Game, Player};
use crate::ui::Shared;

/// What a backup adds to a device.
pub struct Plan {
    pub settings: Settings,
    pub parts: Vec<Part>,
}

pub struct Part {
    /// The player here who takes it. Without one, a player is added.
    pub owner: Option<u32>,
    profile: Option<Profile>,
    pub found: Restoration,
}

/// Returns the slow part, which reads each player, the current one first.
pub fn reader(shared: &Shared) -> impl FnMut() -> Vec<(u32, Belongings)> + Send + use<> {
    let (store, player) = (shared.store.clone(), &shared.player);
    let (id, mut others) = (player.id(), player.roster.members.clone());
    others.retain(|member| member.id != id);
    // From memory, which may hold what a full disk has not taken.
    let mut own = belongings(player.profile(), &player.records, &player.games);
    move || {
        let other = |&Member { id, profile }: &Member| {
            let store = roster::store_of(id, &store);
            (id, belongings(profile, &RecordsFile::open(&store), &Games::open(&store))())
        };
        [(id, own())].into_iter().chain(others.iter().map(other)).collect()
    }
}

fn belongings(
    profile: Profile,
    records: &Records,
    games: &Games,
) -> impl FnMut() -> Belongings + Send + use<> {
    let (mut wins, playing) = (records.wins().to_vec(), games.current().clone());
    let mut shelf = games.shelved();
    move || {
        let shelved: Vec<Game> = shelf.by_ref().map(|(_, game)| game).collect();
        let (wins, playing) = (mem::take(&mut wins), playing.clone());
        Belongings { profile: Some(profile), wins, playing, shelved }
    }
}

/// A player joins the one here who is the same animal. A backup from before there were players
/// goes to the current one, and so does the first player of any backup if the device `is_new`.
pub fn plan(backup: Backup, here: &[(u32, Belongings)], is_new: bool) -> Plan {
    let avatar = |player: &Belongings| Some(player.profile?.avatar);
    let part = |(place, player): (usize, Belongings)| {
        let owner = match player.profile {
            Some(_) if !is_new => here.iter().find(|(_, own)| avatar(own) == avatar(&player)),
            _ => here.first().filter(|_| place == 0),
        };
        let profile = player.profile;
        let found = player.beyond(owner.map(|(_, own)| own));
        Part { owner: owner.map(|&(id, _)| id), profile, found }
    };
    let parts = backup.players.into_iter().enumerate().map(part).collect();
    Plan { settings: backup.settings, parts }
}

pub enum Refusal {
    NoRoom,
    NotSaved,
}

/// Adds the wins and the game in play, and returns the other games for a job to write.
pub fn restore(part: Part, shared: &mut Shared) -> Result<RestoredGames, Refusal> {
    let Part { owner, profile, found: Restoration { wins, playing, shelved } } = part;
    let Player { roster, records, games, .. } = &mut shared.player;
    let id = roster.change(|roster| {
        let id = owner.or_else(|| roster.add(profile?))?;
        if let Some(new) = profile {
            roster.edit(id, |own| {
                let skipped_tutorial = own.skipped_tutorial || new.skipped_tutorial;
                *own = Profile { skipped_tutorial, ..new };
            });
        }
        Some(id)
    });
    let id = id.ok_or(Refusal::NoRoom)?;
    let store = roster::store_of(id, &shared.store);
    let (records, games) = match id == roster.current {
        true => (records, games),
        false => (&mut RecordsFile::open(&store), &mut Games::open(&store)),
    };
    let saved = records.extend(wins);
    games.adopt(playing, shelved, shared.now).filter(|_| saved).ok_or(Refusal::NotSaved)
}
