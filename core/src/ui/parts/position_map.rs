use crate::scene::Canvas;
use crate::scene::map::{Map, Words};
use crate::text::Text;
use crate::tr;

/// The map of all positions, with its legend in the user's language.
pub fn position_map(disks: u8, with_shortest_way: bool, canvas: &Canvas, text: &Text) -> Map {
    let words = Words {
        player: tr!(text, "review-you"),
        shortest: with_shortest_way.then(|| tr!(text, "map-shortest")),
        goal: tr!(text, "map-goal"),
    };
    Map::new(disks, words, canvas)
}
