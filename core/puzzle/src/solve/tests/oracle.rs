//! Plain breadth-first search, which knows only the rules.

use std::collections::HashSet;

use crate::{Move, Peg, Position, Variant};

pub fn distances_from(variant: Variant, start: Position) -> Vec<(Position, u128)> {
    distances_using(variant, |_| true, start)
}

/// By only those of the variant's moves that are `allowed`.
pub fn distances_using(
    variant: Variant,
    allowed: impl Fn(&Move) -> bool,
    start: Position,
) -> Vec<(Position, u128)> {
    let mut seen = HashSet::from([start]);
    let mut found = vec![(start, 0)];
    let mut done = 0;
    while let Some(&(position, distance)) = found.get(done) {
        for step in position.legal_moves(variant).filter(&allowed) {
            if seen.insert(position.after(step)) {
                found.push((position.after(step), distance + 1));
            }
        }
        done += 1;
    }
    found
}

pub fn positions(variant: Variant, disks: u8) -> Vec<Position> {
    let found = distances_from(variant, Position::tower(disks, Peg::A));
    assert_eq!(found.len(), variant.pegs().len().pow(disks.into()));
    found.into_iter().map(|(position, _)| position).collect()
}
