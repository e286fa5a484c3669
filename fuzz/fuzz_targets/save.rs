#![no_main]

use hanoi_core::testing::{game_file, records_file, sitting_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let open = |bytes: &[u8]| game_file::FORMAT.parse("game", bytes, game_file::parse).ok();
    if let Some((saved, _)) = open(bytes) {
        let lines = game_file::lines(&saved);
        let again = open((game_file::FORMAT.header() + &lines).as_bytes());
        let (again, _) = again.expect("what we save opens");
        assert_eq!(again.game.position(), saved.game.position());
        assert_eq!(game_file::lines(&again), lines);
    }
    let _ = sitting_file::FORMAT.parse("sitting", bytes, sitting_file::parse);
    let _ = records_file::FORMAT.parse("records", bytes, records_file::parse);
});
