//! The animal that stands for a player.

use serde::{Deserialize, Serialize};

use super::art::{self, Art};
use super::draw::{Point, caption, circle};
use super::theme::{CREAM, INK};
use crate::boundary::{Area, Face, Mark, TextAnchor};
use crate::text::{Localize, Text};
use crate::{msg, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animal {
    Turtle,
    Buffalo,
    Crane,
    Carp,
    Tiger,
    Dragon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Avatar {
    pub animal: Animal,
    /// From 1. It tells apart players who chose the same animal.
    pub number: u8,
    /// It is a group in a lesson, known by its number alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub group: bool,
}

impl Animal {
    pub const ALL: [Self; 6] =
        [Self::Turtle, Self::Buffalo, Self::Crane, Self::Carp, Self::Tiger, Self::Dragon];

    fn art(self) -> &'static Art {
        match self {
            Self::Turtle => &art::TURTLE,
            Self::Buffalo => &art::BUFFALO,
            Self::Crane => &art::CRANE,
            Self::Carp => &art::CARP,
            Self::Tiger => &art::TIGER,
            Self::Dragon => &art::DRAGON,
        }
    }
}

impl Default for Avatar {
    fn default() -> Self {
        Animal::Turtle.into()
    }
}

impl From<Animal> for Avatar {
    fn from(animal: Animal) -> Self {
        Self { animal, number: 1, group: false }
    }
}

impl Avatar {
    pub fn of_group(number: u8) -> Self {
        let animal = Animal::ALL[usize::from(number.saturating_sub(1)) % Animal::ALL.len()];
        Self { animal, number, group: true }
    }

    /// The portrait, in a ring of this colour.
    pub fn marks(self, (x, y): Point, radius: f32, ring: u32) -> Vec<Mark> {
        let mut marks = vec![circle((x, y), radius + (radius * 0.1).max(2.5)).fill(ring)];
        marks.extend(self.animal.art().at((x, y), radius / 50.0));
        if self.number > 1 || self.group {
            let size = (radius * 0.42).max(9.0);
            let badge = (x + radius * 0.72, y + radius * 0.72);
            let (area, number) =
                (Area::around(badge, size * 1.3, size * 1.5), self.number.to_string());
            marks.push(circle(badge, size * 0.8).fill(CREAM).stroke(INK, 1.0));
            marks.push(
                caption(area, number, size * 1.1, Face::SansBold, TextAnchor::Middle).fill(INK),
            );
        }
        marks
    }
}

impl Localize for Avatar {
    fn localize(&self, text: &Text) -> String {
        let animal = text.get(match self.animal {
            Animal::Turtle => msg!("animal-turtle"),
            Animal::Buffalo => msg!("animal-buffalo"),
            Animal::Crane => msg!("animal-crane"),
            Animal::Carp => msg!("animal-carp"),
            Animal::Tiger => msg!("animal-tiger"),
            Animal::Dragon => msg!("animal-dragon"),
        });
        match self.number {
            number if self.group => tr!(text, "animal-group", number = number),
            ..=1 => animal,
            number => tr!(text, "animal-numbered", animal = animal, number = number),
        }
    }
}
