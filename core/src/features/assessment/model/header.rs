//! What is known of a sitting before its first trial.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use super::{Protocol, Trial};

/// It holds the whole protocol as it was drawn, so that a sitting outlives any change to that.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SittingHeader {
    /// Random, so that it says nothing of the participant and differs between devices.
    pub id: String,
    pub participant: String,
    pub started_unix_ms: i64,
    pub utc_offset_seconds: i32,
    /// The usual practice, if the protocol has that.
    pub practice: Option<Trial>,
    pub protocol: Protocol,
    /// Only where the protocol leaves something to chance.
    pub seed: Option<u32>,
    /// Absent in version 1.
    pub apparatus: Option<Apparatus>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Apparatus {
    pub app_version: String,
    pub device: String,
    /// The window's width and height, in points.
    pub screen: [u32; 2],
}

impl SittingHeader {
    /// By the clock on the wall where it took place.
    pub fn started(&self) -> civil::DateTime {
        let offset = Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC);
        offset.to_datetime(Timestamp::from_millisecond(self.started_unix_ms).unwrap_or_default())
    }

    pub fn practices(&self) -> &[Trial] {
        self.protocol.practice.as_deref().unwrap_or(self.practice.as_slice())
    }

    /// Steps count the practice rows and then the trials, from 0.
    pub fn task(&self, step: usize) -> Option<&Trial> {
        let practices = self.practices();
        practices.get(step).or_else(|| self.protocol.trials.get(step - practices.len()))
    }
}
