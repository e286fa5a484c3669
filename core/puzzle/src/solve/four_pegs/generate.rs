use super::search::{Group, Search, neighbours};
use super::table::Exit;
use super::{BLOCK_SIZE, TABLE_DISKS, is_used, table};

/// The contents of the four-peg table's file. Takes seconds when optimised, and 400 MB.
pub fn generate_table() -> Vec<u8> {
    table::pack(find_exits(|_| ()))
}

/// Searches every position outwards from the goal, showing each layer to `on_layer`.
pub(super) fn find_exits(mut on_layer: impl FnMut(&[Group])) -> Vec<Vec<Exit>> {
    let block_of = |group: Group| group.word / (BLOCK_SIZE / 64);
    let mut blocks = vec![Vec::new(); table::BLOCKS as usize];
    let mut search = Search::new(TABLE_DISKS);
    let mut frontier = Vec::new();
    let mut from_other_blocks = vec![Group::of(0)];
    for distance in 0..u8::MAX {
        // These come last, so what is still new here was reached by no small disk's move.
        for group in from_other_blocks.drain(..) {
            let new = search.reach(group);
            if is_used(block_of(new)) {
                let exit = |index| Exit { index: index % BLOCK_SIZE, distance };
                blocks[block_of(new) as usize].extend(new.indices().map(exit));
            }
        }
        search.close_layer(&mut frontier);
        if frontier.is_empty() {
            break;
        }
        on_layer(&frontier);
        // Memory order spares the cache.
        frontier.sort_unstable_by_key(|group| group.word);
        for &group in &frontier {
            neighbours(group, TABLE_DISKS, |next| {
                if block_of(next) == block_of(group) {
                    search.reach(next);
                } else {
                    from_other_blocks.push(next);
                }
            });
        }
    }
    blocks
}
