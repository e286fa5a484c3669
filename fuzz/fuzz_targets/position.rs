#![no_main]

use hanoi_core::text::{Language, Localize, Text};
use hanoi_puzzle::solve::{distance, next_move};
use hanoi_puzzle::{Puzzle, Variant};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let (start, goal) = typed.split_once(',').map_or((typed, None), |(a, b)| (a, Some(b)));
    let attempts = Variant::ALL.map(|variant| Puzzle::parse(variant, start, goal));
    for attempt in attempts.into_iter().chain([typed.parse()]) {
        match attempt {
            Ok(puzzle) => check(&puzzle),
            Err(error) => assert!(!error.localize(&Text::new(Language::English)).is_empty()),
        }
    }
});

fn check(puzzle: &Puzzle) {
    assert_eq!(puzzle.to_string().parse(), Ok(*puzzle));
    let Some(step) = next_move(puzzle) else { return assert_eq!(puzzle.start(), puzzle.goal()) };
    assert_eq!(puzzle.start().check(puzzle.variant(), step.from, step.to), Ok(step));
    if let Ok(rest) = puzzle.with_start(puzzle.start().after(step)) {
        assert_eq!(distance(&rest) + 1, distance(puzzle));
    }
}
