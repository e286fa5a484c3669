//! Distances within one block, searched only as far as each question needs.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::search::{Group, Search, neighbours};
use super::table::Exit;
use super::{BLOCK_DISKS, BLOCK_SIZE, table};

/// A game stays in one block for many moves, and a look one move ahead touches at most three more.
const BLOCKS_KEPT: usize = 4;

thread_local! {
    /// Most recently used first. Each thread has its own, so a worker never holds up a screen.
    static RECENT: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
}

/// The moves from the position with this index to the goal.
pub(super) fn distance(index: u32) -> u8 {
    let number = index / BLOCK_SIZE;
    RECENT.with_borrow_mut(|recent| {
        match recent.iter().position(|block| block.number == number) {
            Some(place) => recent[..=place].rotate_right(1),
            None => {
                recent.truncate(BLOCKS_KEPT - 1);
                recent.insert(0, Block::new(number));
            }
        }
        recent[0].distance(Group::of(index % BLOCK_SIZE))
    })
}

struct Block {
    number: u32,
    /// The exits that the search has yet to start from, farthest first.
    exits: Vec<Exit>,
    search: Search,
    frontier: Vec<Group>,
    /// The distance of the layer that comes next.
    depth: u8,
    /// For each word, the last of its entries in `found`; 0 if it has none.
    latest: Vec<u32>,
    found: Vec<Found>,
}

#[derive(Clone, Copy, Default)]
struct Found {
    bits: u64,
    depth: u8,
    /// The same word's entry before this one; 0 if there is none.
    earlier: u32,
}

impl Block {
    fn new(number: u32) -> Block {
        let mut exits = table::exits(table::SHIPPED, number);
        exits.sort_unstable_by_key(|exit| Reverse(exit.distance));
        let search = Search::new(BLOCK_DISKS);
        Block {
            number,
            depth: exits.last().map_or(0, |exit| exit.distance),
            exits,
            latest: vec![0; search.words()],
            search,
            frontier: Vec::new(),
            found: vec![Found::default()],
        }
    }

    fn distance(&mut self, position: Group) -> u8 {
        loop {
            let mut entry = self.latest[position.word as usize];
            while entry != 0 {
                let found = self.found[entry as usize];
                if found.bits & position.bits != 0 {
                    return found.depth;
                }
                entry = found.earlier;
            }
            // A block is connected, so only a damaged table could get this deep.
            if self.depth == u8::MAX {
                return u8::MAX;
            }
            self.search_one_layer();
        }
    }

    fn search_one_layer(&mut self) {
        for &group in &self.frontier {
            neighbours(group, BLOCK_DISKS, |next| _ = self.search.reach(next));
        }
        while let Some(exit) = self.exits.pop_if(|exit| exit.distance == self.depth) {
            self.search.reach(Group::of(exit.index));
        }
        self.search.close_layer(&mut self.frontier);
        for &Group { word, bits } in &self.frontier {
            let entry = self.found.len() as u32;
            let earlier = std::mem::replace(&mut self.latest[word as usize], entry);
            self.found.push(Found { bits, depth: self.depth, earlier });
        }
        self.depth += 1;
    }
}
