//! Checks an APK or a store bundle for faults that show only on a phone.

use std::io::{Read, Seek};

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSegment};
use zip::ZipArchive;

use super::libraries::{self, ABIS, PAGE_SIZE};
use crate::builder_paths;

/// What one phone downloads: everything but the other ABIs' libraries.
const MAX_DOWNLOAD: u64 = 4_000_000;

struct Entry {
    /// A bundle's names are given as an APK's.
    name: String,
    packed_size: u64,
    bytes: Vec<u8>,
}

impl Entry {
    fn abi(&self) -> Option<&str> {
        self.name.strip_prefix("lib/")?.split('/').next()
    }
}

pub fn package(file: impl Read + Seek) -> Result<()> {
    let entries = entries(file)?;
    let find = |name: &str| {
        entries.iter().find(|entry| entry.name == name).with_context(|| format!("it has no {name}"))
    };
    for entry in entries.iter().filter(|entry| entry.abi().is_some()) {
        // A phone would choose that ABI, and find no core.
        ensure!(ABIS.iter().any(|abi| entry.abi() == Some(abi.name)), "it has {}", entry.name);
        library(&entry.bytes).with_context(|| entry.name.clone())?;
    }
    for abi in ABIS.map(|abi| abi.name) {
        find(&format!("lib/{abi}/{}", libraries::FILE))?;
        let own = entries.iter().filter(|entry| entry.abi().is_none_or(|it| it == abi));
        let download: u64 = own.map(|entry| entry.packed_size).sum();
        println!("{abi}: a download of {download} bytes");
        ensure!(download <= MAX_DOWNLOAD, "the download for {abi} is over {MAX_DOWNLOAD} bytes");
    }
    // An APK's strings are UTF-16, and all that matter here are ASCII.
    let manifest = String::from_utf8_lossy(&find("AndroidManifest.xml")?.bytes).replace('\0', "");
    ensure!(manifest.contains("hasFragileUserData"), "the manifest cannot be read");
    ensure!(!manifest.contains("android.permission.INTERNET"), "it asks for the network");
    Ok(())
}

fn entries(file: impl Read + Seek) -> Result<Vec<Entry>> {
    let (mut archive, mut entries) = (ZipArchive::new(file)?, Vec::new());
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index)?, Vec::new());
        // The store keeps these to itself.
        if !entry.name().starts_with("BUNDLE-METADATA/") {
            entry.read_to_end(&mut bytes)?;
            let name = entry.name().trim_start_matches("base/").trim_start_matches("manifest/");
            entries.push(Entry { name: name.into(), packed_size: entry.compressed_size(), bytes });
        }
    }
    Ok(entries)
}

fn library(bytes: &[u8]) -> Result<()> {
    builder_paths::check(bytes)?;
    let elf = object::File::parse(bytes)?;
    // 32-bit phones have small pages.
    let aligned = !elf.is_64() || elf.segments().all(|segment| segment.align() >= PAGE_SIZE);
    ensure!(aligned, "it is not aligned to 16 KB");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::write::SimpleFileOptions;
    use zip::{CompressionMethod, ZipWriter};

    use super::*;

    /// A 64-bit library of one empty segment.
    fn elf(alignment: u64) -> Vec<u8> {
        let mut bytes = vec![0; 120];
        bytes[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
        (bytes[32], bytes[54], bytes[56], bytes[64]) = (64, 56, 1, 1);
        bytes[112..].copy_from_slice(&alignment.to_le_bytes());
        bytes
    }

    /// Why a sound bundle is refused once this entry is set, or with `None`, left out.
    fn refusal(name: &str, bytes: Option<Vec<u8>>) -> String {
        let core = |abi| (format!("base/lib/{abi}/{}", libraries::FILE), elf(PAGE_SIZE));
        let mut files = ABIS.map(|abi| core(abi.name)).to_vec();
        files.push(("base/manifest/AndroidManifest.xml".into(), b"hasFragileUserData".into()));
        files.retain(|file| file.0 != name);
        files.extend(bytes.map(|bytes| (name.to_owned(), bytes)));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(name, stored).unwrap();
            zip.write_all(&bytes).unwrap();
        }
        package(zip.finish().unwrap()).err().map(|error| format!("{error:#}")).unwrap_or_default()
    }

    #[test]
    fn each_fault_is_refused_by_name() {
        let core = "base/lib/armeabi-v7a/libhanoi_bindings.so";
        let path = crate::tools::root().join("core").display().to_string().into_bytes();
        let online = b"hasFragileUserData android.permission.INTERNET".to_vec();
        for (name, bytes, cause) in [
            (core, None, "it has no lib/armeabi-v7a/libhanoi_bindings.so"),
            (core, Some(elf(0x1000)), "not aligned"),
            (core, Some([elf(PAGE_SIZE), path].concat()), "the builder's path"),
            (core, Some([elf(PAGE_SIZE), vec![0; 4_000_000]].concat()), "for armeabi-v7a is over"),
            ("base/lib/x86/libjnidispatch.so", Some(elf(PAGE_SIZE)), "it has lib/x86/"),
            ("base/manifest/AndroidManifest.xml", Some(online), "the network"),
        ] {
            let refusal = refusal(name, bytes);
            assert!(refusal.contains(cause), "{cause}: {refusal}");
        }
        assert_eq!(refusal("BUNDLE-METADATA/proguard.map", Some(vec![0; 4_000_000])), "");
    }
}
