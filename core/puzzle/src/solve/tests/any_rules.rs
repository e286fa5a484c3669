//! The three-peg solver under every set of allowed moves, whether or not a `Variant` has it.

use super::oracle;
use crate::solve::Leg;
use crate::solve::three_pegs::Plan;
use crate::solve::transfers::Transfers;
use crate::{Move, Peg, Position, Variant};

/// Each set in which every peg can reach every other.
fn strongly_connected() -> Vec<Transfers> {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let sets = (0..64).map(|bits| {
        let mut allowed = [[false; 3]; 3];
        for (bit, (from, to)) in pairs.into_iter().enumerate() {
            allowed[from][to] = bits >> bit & 1 == 1;
        }
        allowed
    });
    let connected = |allowed: &[[bool; 3]; 3]| {
        pairs.iter().all(|&(a, b)| allowed[a][b] || allowed[a][3 - a - b] && allowed[3 - a - b][b])
    };
    sets.filter(connected).map(Transfers::new).collect()
}

fn moves(legs: Vec<Leg>, rules: &Transfers) -> Vec<Move> {
    let (mut ahead, mut moves) = (Vec::from_iter(legs.into_iter().rev()), Vec::new());
    while let Some(leg) = ahead.pop() {
        match leg {
            Leg::Move(step) => moves.push(step),
            tower => tower.split_under(|from, to| rules.allows(from, to), |part| ahead.push(part)),
        }
    }
    moves
}

fn equal_search(disks: u8) {
    let sets = strongly_connected();
    assert_eq!(sets.len(), 18);
    for rules in &sets {
        let allowed = |step: &Move| rules.allows(step.from, step.to);
        for start in oracle::positions(Variant::Classic, disks) {
            for (goal, expected) in oracle::distances_using(Variant::Classic, allowed, start) {
                let plan = Plan::new(rules, start, goal);
                let moves = moves(plan.legs(), rules);
                let end = moves.iter().fold(start, |position, step| {
                    assert_eq!(position.check(Variant::Classic, step.from, step.to), Ok(*step));
                    assert!(allowed(step));
                    position.after(*step)
                });
                assert_eq!((end, plan.distance(), moves.len() as u128), (goal, expected, expected));
            }
        }
    }
}

#[test]
fn solutions_are_legal_and_shortest_on_all_pairs_of_3_disks() {
    equal_search(3);
}

#[test]
#[ignore = "slow: run in release"]
fn solutions_are_legal_and_shortest_on_all_pairs_of_5_disks() {
    equal_search(5);
}

#[test]
fn without_c_to_a_the_third_peg_can_be_the_shorter_way() {
    let rules = Transfers::new([[true; 3], [true; 3], [false, true, true]]);
    let start = Position::tower(3, Peg::A);
    assert_eq!(Plan::new(&rules, start, start.with(3, Peg::B)).distance(), 9);
}
