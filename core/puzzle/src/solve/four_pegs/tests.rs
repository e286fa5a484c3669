use super::*;

#[test]
fn the_table_agrees_with_frame_stewart_on_towers() {
    for disks in 1..=TABLE_DISKS {
        let stored = block::distance(index(Position::tower(disks, Peg::B), Peg::C));
        assert_eq!(u128::from(stored), frame_stewart::length(disks), "{disks} disks");
    }
}

#[test]
fn exactly_the_used_blocks_are_stored() {
    for block in 0..table::BLOCKS {
        assert_eq!(!table::exits(table::SHIPPED, block).is_empty(), is_used(block), "{block}");
    }
}

#[test]
#[ignore = "slow: run in release"]
fn the_shipped_table_is_what_a_full_search_finds() {
    let mut layers: Vec<u32> = Vec::new();
    let blocks = generate::find_exits(|layer| {
        layers.push(layer.iter().map(|group| group.bits.count_ones()).sum());
    });
    for (block, mut exits) in (0..).zip(blocks) {
        exits.sort();
        assert!(exits == table::exits(table::SHIPPED, block), "run `cargo xtask tables`");
    }

    assert_eq!(layers.iter().sum::<u32>(), 4u32.pow(15));
    // The farthest positions are one move farther than the other towers.
    assert_eq!((layers.len() - 1, layers[130]), (130, 588));
    // Counted at 17 disks by lightln2's PuzzleSearch. So near the goal, disk 16 has not moved.
    assert_eq!(layers[..12], [1, 3, 6, 12, 30, 30, 66, 96, 126, 210, 330, 318]);
    assert_eq!(layers[76..80], [4551204, 4999416, 5378250, 5623770]);
}
