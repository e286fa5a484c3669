#![no_main]

use hanoi_core::lists::{Checker, check};
use hanoi_core::text::{Language, Localize, Text};
use hanoi_puzzle::{Puzzle, Variant};

libfuzzer_sys::fuzz_target!(|list: &[u8]| {
    let puzzle = Puzzle::tower(Variant::ALL[list.len() % 4], 3);
    let verdict = check(&puzzle, list);

    let mut checker = Checker::new(&puzzle);
    list.chunks(1 + list.len() % 7).for_each(|chunk| _ = checker.feed(chunk));
    assert_eq!(checker.finish(), verdict);

    let text = Text::new(Language::ALL[list.len() % Language::ALL.len()]);
    let words = match verdict {
        Ok(report) => {
            let total = report.remaining.map(|rest| rest + u128::from(report.moves));
            assert!(total >= Some(report.minimum));
            report.localize(&text)
        }
        Err(error) => error.localize(&text),
    };
    assert!(!words.contains(|c: char| c.is_control() && c != '\n'));
});
