//! The examiner's own protocols: one line of JSON each. They are confidential, since a file may
//! have been named after the person it was made for.

use crate::features::assessment::model::{BuiltIn, Protocol};
use crate::storage::{Format, Found, Store, UNCHANGED, WholeFile};
use crate::ui::Kept;

/// Version 1 had fewer settings.
const FORMAT: Format = Format { name: "protocols", upgrades: &[UNCHANGED], max_bytes: 16 << 20 };
pub const MAX_PROTOCOLS: usize = 50;

pub struct OwnProtocols {
    list: Vec<Protocol>,
    /// Absent if the file is one that must be left alone.
    file: Option<WholeFile>,
}

impl Kept for OwnProtocols {
    fn open(store: &Store) -> Self {
        let path = store.confidential().join(FORMAT.name);
        let found = store.open(&path, FORMAT, |mut records| {
            let list: Result<Vec<Protocol>, _> =
                records.by_ref().map(serde_json::from_str).collect();
            list.map_err(|_| records.damage())
        });
        let writable = !matches!(found, Found::Untouchable);
        let file = writable.then(|| WholeFile::new(store, path, FORMAT));
        Self { list: if let Found::Whole(list, _) = found { list } else { Vec::new() }, file }
    }

    fn retry_writes(&mut self) -> bool {
        self.file.as_ref().is_none_or(WholeFile::retry)
    }
}

impl OwnProtocols {
    pub fn list(&self) -> &[Protocol] {
        &self.list
    }

    /// Keeps a protocol, and returns it under a name that no different one has, so that an
    /// export never mixes two under one name. `None` if there is no room.
    pub fn add(&mut self, mut protocol: Protocol) -> Option<Protocol> {
        let stem = protocol.name.clone();
        for copy in 2.. {
            if self.list.contains(&protocol) {
                return Some(protocol);
            }
            if BuiltIn::named(&protocol.name).is_none()
                && self.list.iter().all(|kept| kept.name != protocol.name)
            {
                break;
            }
            protocol.name = format!("{stem} ({copy})");
        }
        if self.list.len() >= MAX_PROTOCOLS {
            return None;
        }
        self.list.push(protocol.clone());
        self.save();
        Some(protocol)
    }

    pub fn remove(&mut self, name: &str) {
        self.list.retain(|protocol| protocol.name != name);
        self.save();
    }

    fn save(&self) {
        if let Some(file) = &self.file {
            file.replace(self.list.iter().flat_map(serde_json::to_string));
        }
    }
}
