#![no_main]

use hanoi_core::protocols;
use hanoi_core::text::{Language, Localize, Text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match protocols::read("protocol.csv", bytes, Default::default(), &[]) {
        Ok(sheet) => assert!(sheet.protocol.trials.iter().all(|trial| trial.minimum() > 0)),
        Err(error) => assert!(!error.localize(&Text::new(Language::English)).is_empty()),
    }
});
