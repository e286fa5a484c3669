#![no_main]

use hanoi_core::testing::Backup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Backup::parse(bytes);

    // Hardly any mutation keeps the checksum right, and the sections lie behind it.
    let text = String::from_utf8_lossy(bytes);
    let lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("end "));
    let body: String = lines.flat_map(|line| [line, "\n"]).collect();
    let checksum = miniz_oxide::mz_adler32_oxide(1, body.as_bytes());
    let _ = Backup::parse(format!("{body}end {checksum:08x}\n").as_bytes());
});
