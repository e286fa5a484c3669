//! A class's lists, checked at once from a zip.

use std::io::Write;

use hanoi_tests::Device;
use miniz_oxide::deflate::compress_to_vec;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::solve::solving;

pub fn zip<'a, Name: ToString>(files: impl IntoIterator<Item = (Name, &'a str)>) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, list) in files {
        let name = name.to_string();
        let (mut entry, config) = zip
            .new_file(name.as_str())
            .compression_method(CompressionMethod::DEFLATE)
            .start()
            .unwrap();
        let mut measured = config.wrap(std::io::sink());
        measured.write_all(list.as_bytes()).unwrap();
        entry.write_all(&compress_to_vec(list.as_bytes(), 0)).unwrap();
        entry.finish(measured.finish().unwrap().1).unwrap();
    }
    zip.finish().unwrap()
}

fn opening(zip: &[u8]) -> Device {
    let mut device = solving("2");
    device.press("Check a list");
    device.press("Open files");
    device.pick_file("Class.ZIP", zip);
    device
}

fn class() -> Vec<u8> {
    zip([
        ("João.txt", "AC AB CB"),
        ("=Ana.txt", "AB AC BC"),
        ("Bia/out.txt", "A B\nA B"),
        ("__MACOSX/Bia/._out.txt", "\u{5}"),
        ("Caio.docx", "PK\u{3}\u{4}"),
    ])
}

/// Rewrites a field of the first file's entry in the zip's directory.
fn altered(mut zip: Vec<u8>, field: usize, value: u32) -> Vec<u8> {
    let entry = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + field..][..4].copy_from_slice(&value.to_le_bytes());
    zip
}

#[test]
fn each_file_gets_a_row_that_opens_on_its_board() {
    let mut device = opening(&class());
    device.assert_shows("Solved: 1 of 4");
    let rows = device.rows().into_iter().map(|row| format!("{}: {}", row.title, row.detail));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "=Ana.txt: Solved · 3 moves · the minimum",
            "Bia/out.txt: Not legal · 1 move · first bad move: 2",
            "Caio.docx: Unreadable",
            "João.txt: Solves to B · 3 moves",
        ]
    );
    device.press("Bia/out.txt");
    device.assert_shows("move 2, on line 2");
    assert_eq!(device.pegs()[0], "Peg A: disk 2");
    device.back();
    device.press("Caio.docx");
    device.assert_shows("is not plain text");
}

#[test]
fn one_tap_accepts_a_tower_on_any_peg() {
    let mut device = opening(&class());
    device.press("Accept a tower on any peg");
    device.assert_shows("Solved: 2 of 4");
    device.assert_shows("from A to any other peg");
    device.toggle("A tower on any peg");
    device.assert_shows("Solved: 1 of 4");
}

#[test]
fn the_table_is_exported_for_a_gradebook() {
    let mut device = opening(&class());
    device.press("Save");
    let (name, bytes) = device.receive_files().remove(0);
    assert_eq!(
        (name.as_str(), String::from_utf8(bytes).unwrap().as_str()),
        (
            "hanoi-class.csv",
            "\u{feff}file,verdict,moves,excess,first_bad_move,wrong_total\n\
             '=Ana.txt,solved,3,0,,0\nBia/out.txt,illegal,1,,2,0\n\
             Caio.docx,unreadable,,,,0\nJoão.txt,other-peg,3,,,0\n"
        )
    );
    device.assert_shows("The table was saved");
}

#[test]
fn a_zip_that_is_too_much_or_damaged_is_refused_with_the_cause() {
    let (checksum, size) = (16, 24);
    let one = || zip([("a.txt", "AB AC BC")]);
    for (zip, cause) in [
        (zip((0..5001).map(|number| (number, ""))), "more than 5,000 files"),
        (altered(one(), size, 81 << 20), "more than 80 MB"),
        (altered(one(), size, 2), "damaged"),
        (altered(one(), checksum, 0), "damaged"),
        (one()[..40].to_vec(), "damaged"),
        (zip([(".DS_Store", "")]), "holds no files"),
    ] {
        opening(&zip).assert_shows(cause);
    }
}

#[test]
fn several_files_and_a_zip_are_one_class_in_the_order_of_their_names() {
    let mut device = solving("2");
    device.press("Check a list");
    device.press("Open files");
    let late = zip([("Eva.txt", "AB AC BC")]);
    device.pick_files(&[("Zé.txt", b"AB AC BC"), ("late.zip", &late), ("ana.txt", b"AB AB")]);
    device.assert_shows("Solved: 2 of 3");
    let names = Vec::from_iter(device.rows().into_iter().map(|row| row.title));
    assert_eq!(names, ["ana.txt", "late.zip/Eva.txt", "Zé.txt"]);
}
