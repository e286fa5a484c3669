//! Who plays on this device. The first player's files are in the data folder itself, and each
//! other's are in a folder of their own.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::{games, records_file, worksheet};
use crate::scene::avatar::{Animal, Avatar};
use crate::storage::{Format, Store};

pub const FORMAT: Format = Format { name: "players", upgrades: &[], max_bytes: 64 << 10 };
/// More than any class.
pub const MOST_PLAYERS: usize = 60;
const FOLDER: &str = "player-";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub current: u32,
    pub members: Vec<Member>,
    /// No id is used twice, so a late write never lands in another player's folder.
    last_id: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Member {
    pub id: u32,
    #[serde(flatten)]
    pub profile: Profile,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub avatar: Avatar,
    pub skipped_tutorial: bool,
    /// Only a group has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

impl Default for Roster {
    fn default() -> Self {
        Self { current: 0, members: vec![Member::default()], last_id: 0 }
    }
}

impl Roster {
    pub fn get(&self, id: u32) -> Option<Member> {
        self.members.iter().copied().find(|member| member.id == id)
    }

    pub fn edit(&mut self, id: u32, change: impl FnOnce(&mut Profile)) {
        if let Some(member) = self.members.iter_mut().find(|member| member.id == id) {
            change(&mut member.profile);
        }
    }

    /// This animal, with the lowest number that nobody has but `owner`.
    pub fn free_avatar(&self, animal: Animal, owner: Option<u32>) -> Avatar {
        let mut avatars = (1..=u8::MAX).map(|number| Avatar { number, ..animal.into() });
        let others = || self.members.iter().filter(|member| Some(member.id) != owner);
        avatars
            .find(|&avatar| others().all(|other| other.profile.avatar != avatar))
            .unwrap_or_default()
    }

    pub fn groups(&self) -> impl Iterator<Item = Member> {
        self.members.iter().copied().filter(|member| member.profile.lesson.is_some())
    }

    /// The first player who is not a group. One is added if there is none.
    pub(super) fn owner(&mut self) -> u32 {
        let found = self.members.iter().find(|member| member.profile.lesson.is_none());
        found.map(|member| member.id).unwrap_or_else(|| {
            let id = self.new_id();
            self.members.insert(0, Member { id, profile: Profile::default() });
            id
        })
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= MOST_PLAYERS
    }

    /// Returns the new player's id, if there is room.
    pub fn add(&mut self, profile: Profile) -> Option<u32> {
        let id = (!self.is_full()).then(|| self.new_id())?;
        self.members.push(Member { id, profile });
        Some(id)
    }

    /// Gives a player a new id, and so an empty folder.
    pub(super) fn renew(&mut self, id: u32) {
        let new = self.new_id();
        for member in self.members.iter_mut().filter(|member| member.id == id) {
            member.id = new;
            member.profile.skipped_tutorial = false;
        }
        if self.current == id {
            self.current = new;
        }
    }

    /// Lists any player whose files are there but whose entry was lost, and sees that one is current.
    pub(super) fn mend(&mut self, store: &Store) {
        let names = store.names(store.data()).unwrap_or_default();
        let owner = |name: &String| match name.strip_prefix(FOLDER) {
            Some(id) => id.parse().ok(),
            None => [games::FOLDER, records_file::FORMAT.name].contains(&&**name).then_some(0),
        };
        let mut owners: Vec<u32> = names.iter().filter_map(owner).collect();
        owners.sort_unstable();
        for id in owners {
            if self.get(id).is_none() {
                let avatar = self.free_avatar(Animal::ALL[id as usize % Animal::ALL.len()], None);
                self.members.push(Member { id, profile: Profile { avatar, ..Profile::default() } });
            }
        }
        if self.members.is_empty() {
            self.add(Profile::default());
        }
        self.last_id = self.members.iter().map(|member| member.id).fold(self.last_id, u32::max);
        if self.get(self.current).is_none() {
            self.current = self.members.first().map_or(0, |member| member.id);
        }
    }

    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }
}

/// The store whose data folder is this player's.
pub fn store_of(id: u32, store: &Store) -> Store {
    if id == 0 { store.clone() } else { store.within(&format!("{FOLDER}{id}")) }
}

/// Deletes all that a player has. The games go first, since a won game would bring its record back.
pub(super) fn discard(id: u32, store: &Store) {
    if id > 0 {
        return store.discard(store_of(id, store).data());
    }
    let names = store.names(store.data()).unwrap_or_default();
    for own in [games::FOLDER, records_file::FORMAT.name, worksheet::FORMAT.name] {
        // Stand-ins and damaged copies share their file's stem.
        for name in names.iter().filter(|name| name.split('.').next() == Some(own)) {
            store.discard(&store.data().join(name));
        }
    }
}
