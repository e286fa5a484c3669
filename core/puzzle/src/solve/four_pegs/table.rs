//! The stored exits of every block. `cargo xtask tables` writes the file.
//!
//! It opens with the offset of each block's data and of the end. A block's data is deflated by
//! itself, so that a question unpacks about a kilobyte. It lists `index * 256 + distance` for each
//! exit in rising order, each as the difference from the one before. All are little-endian `u32`.

use super::{BLOCK_DISKS, TABLE_DISKS};

pub(super) const SHIPPED: &[u8] = include_bytes!("exits.bin");

pub(super) const BLOCKS: u32 = 1 << (2 * (TABLE_DISKS - BLOCK_DISKS));

/// A position from which no move of a small disk gets closer to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exit {
    /// Within its block.
    pub index: u32,
    pub distance: u8,
}

pub(super) fn exits(table: &[u8], block: u32) -> Vec<Exit> {
    let offset =
        |block: u32| Some(u32::from_le_bytes(*table.as_chunks().0.get(block as usize)?) as usize);
    let unpack = || {
        miniz_oxide::inflate::decompress_to_vec(table.get(offset(block)?..offset(block + 1)?)?).ok()
    };
    let mut value = 0;
    let exit = |&difference| {
        value += u32::from_le_bytes(difference);
        Exit { index: value >> 8, distance: value as u8 }
    };
    unpack().unwrap_or_default().as_chunks().0.iter().map(exit).collect()
}

pub(super) fn pack(blocks: Vec<Vec<Exit>>) -> Vec<u8> {
    let header_size = 4 * (blocks.len() + 1);
    let mut header = Vec::from((header_size as u32).to_le_bytes());
    let mut data = Vec::new();
    for mut exits in blocks {
        exits.sort_unstable();
        let mut last = 0;
        let differences = exits.iter().flat_map(|exit| {
            let value = exit.index << 8 | u32::from(exit.distance);
            (value - std::mem::replace(&mut last, value)).to_le_bytes()
        });
        if !exits.is_empty() {
            data.extend(miniz_oxide::deflate::compress_to_vec(&differences.collect::<Vec<_>>(), 9));
        }
        header.extend(((header_size + data.len()) as u32).to_le_bytes());
    }
    [header, data].concat()
}
