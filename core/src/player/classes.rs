//! The classes that a teacher has gathered results from.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lesson::{GroupResult, Lesson};
use crate::storage::Format;

pub const FORMAT: Format = Format { name: "classes", upgrades: &[], max_bytes: 4 << 20 };
pub const MOST_CLASSES: usize = 200;
/// More than the groups, since two may have taken one number.
pub const MOST_RESULTS: usize = 60;
pub const LONGEST_NAME: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes {
    /// Oldest first.
    pub all: Vec<Class>,
    /// The id of the one opened last, which takes a result that comes by a link.
    pub current: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// When it was made, in Unix milliseconds.
    pub id: u64,
    pub date: Date,
    /// The teacher's own, such as "7B". It may be empty.
    pub name: String,
    pub lesson: Lesson,
    /// In order of group.
    pub results: Vec<GroupResult>,
}

impl Classes {
    pub fn get(&self, id: u64) -> Option<&Class> {
        self.all.iter().find(|class| class.id == id)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Class> {
        self.all.iter_mut().find(|class| class.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.all.len() >= MOST_CLASSES
    }

    /// Returns the new class's id, if there is room.
    pub fn add(&mut self, lesson: Lesson, now: Timestamp, date: Date) -> Option<u64> {
        // The clock may have been set back.
        let after_last = self.all.last().map_or(0, |last| last.id.saturating_add(1));
        let id = now.as_millisecond().unsigned_abs().max(after_last);
        let class = Class { id, date, name: String::new(), lesson, results: Vec::new() };
        (!self.is_full()).then(|| self.all.push(class)).map(|()| id)
    }

    /// Makes a class the current one. With no id, it finds the current one, or else the newest.
    pub fn open(&mut self, id: Option<u64>) -> Option<u64> {
        self.current = id.or_else(|| Some(self.get(self.current).or(self.all.last())?.id))?;
        Some(self.current)
    }

    /// Takes in a backup's classes, and the groups that it has and those here lack.
    /// Returns how many classes found no room.
    pub fn adopt(&mut self, classes: Vec<Class>) -> usize {
        let mut left_out = 0;
        for mut class in classes {
            let is_full = self.is_full();
            match self.get_mut(class.id) {
                Some(own) => {
                    class.results.retain(|result| own.place_of(result.group).is_none());
                    class.results.into_iter().for_each(|result| _ = own.add(result));
                }
                None if is_full => left_out += 1,
                None => self.all.push(class),
            }
        }
        self.all.sort_by_key(|class| class.id);
        left_out
    }
}

impl Class {
    pub fn place_of(&self, group: u8) -> Option<usize> {
        self.results.iter().position(|result| result.group == group)
    }

    /// Says whether there was room.
    pub fn add(&mut self, result: GroupResult) -> bool {
        let has_room = self.results.len() < MOST_RESULTS;
        if has_room {
            let place = self.results.partition_point(|other| other.group <= result.group);
            self.results.insert(place, result);
        }
        has_room
    }
}
