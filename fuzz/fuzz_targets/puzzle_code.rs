#![no_main]

use hanoi_core::testing::code::{decode, encode};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(puzzle) = decode(typed) {
        assert_eq!(encode(&puzzle).map(|code| decode(&code)), Some(Ok(puzzle)));
    }
});
