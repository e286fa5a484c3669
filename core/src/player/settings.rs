//! The choices that hold for the whole device.

use serde::{Deserialize, Serialize};

use crate::storage::Format;
use crate::text::Language;

pub const FORMAT: Format = Format { name: "settings", upgrades: &[], max_bytes: 64 << 10 };

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sound: bool,
    pub haptics: bool,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub clock: bool,
    pub disk_numbers: bool,
    /// Signal a move that leaves the shortest path.
    pub stray_signal: bool,
    /// Hide the minimum everywhere in play.
    pub discovery: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            haptics: true,
            theme: None,
            language: None,
            clock: true,
            disk_numbers: true,
            stray_signal: false,
            discovery: false,
        }
    }
}
