//! Names the site's files by their contents, and lists them for the service worker.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};

pub struct Site {
    folder: PathBuf,
    /// What stands for each `{{name}}` in a template.
    pub words: BTreeMap<&'static str, String>,
    /// Each file's hash, by its address.
    hashes: BTreeMap<String, String>,
}

impl Site {
    pub fn in_folder(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        Ok(Self { folder: folder.to_owned(), words: BTreeMap::new(), hashes: BTreeMap::new() })
    }

    pub fn fill(&self, template: &str) -> Result<String> {
        let mut parts = template.split("{{");
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once("}}").context("unclosed braces")?;
            filled += self.words.get(name).with_context(|| format!("nothing is called {name}"))?;
            filled += rest;
        }
        Ok(filled)
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let address = if name == "index.html" { "./" } else { name };
        self.hashes.insert(
            address.to_owned(),
            format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes))),
        );
        Ok(fs::write(self.folder.join(name), bytes)?)
    }

    /// Templates find it by its plain name.
    pub fn add_hashed(&mut self, name: &'static str, bytes: &[u8]) -> Result<()> {
        let hashed = name.replacen('.', &format!("-{}.", short_hash(bytes)), 1);
        self.add(&hashed, bytes)?;
        self.words.insert(name, hashed);
        Ok(())
    }

    pub fn finish(mut self, service_worker: &str) -> Result<()> {
        let files =
            Vec::from_iter(self.hashes.iter().map(|(address, hash)| format!("{address}|{hash}")))
                .join(" ");
        self.words.extend([("release", short_hash(files.as_bytes())), ("files", files)]);
        Ok(fs::write(self.folder.join("service-worker.js"), self.fill(service_worker)?)?)
    }
}

fn short_hash(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..6])
}
