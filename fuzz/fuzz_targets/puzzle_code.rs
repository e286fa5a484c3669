#![no_main]

use hanoi_core::testing::code::{read, write};
use hanoi_core::testing::{GroupResult, Lesson};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(code) = read(typed) {
        assert_eq!(write(&code).map(|written| read(&written)), Some(Ok(code)));
    }
    if let Ok(result) = GroupResult::read(typed, Lesson::default()) {
        assert_eq!(result.code(Lesson::default()).map(|written| read(&written)), Some(read(typed)));
    }
});
