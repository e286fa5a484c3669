use std::io::{self, Write};
use std::ops::Range;

use hanoi_core::lists::{Format, ListWriter, check};
use hanoi_core::text::{Language, Text};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Puzzle, Variant};

const ALL: Range<u128> = 0..u128::MAX;

fn written(puzzle: &Puzzle, range: Range<u128>, format: Format, language: Language) -> String {
    let mut list = ListWriter::new(&Solution::new(puzzle), range, format, &Text::new(language));
    let (size, mut out) = (list.size(), Vec::new());
    while !list.step(&mut out).unwrap() {}
    assert_eq!((out.len() as u128, list.written()), (size, list.total()), "{puzzle} {format:?}");
    String::from_utf8(out).unwrap()
}

#[test]
fn each_format_has_one_move_a_line() {
    let list = |range, format| {
        written(&Puzzle::tower(Variant::Classic, 2), range, format, Language::Brazilian)
    };
    assert_eq!(list(ALL, Format::Short), "A B\nA C\nB C\n");
    assert_eq!(list(1..2, Format::Text), "Mova o disco 2 de A para C\n");
    assert_eq!(list(1..9, Format::Csv), "move,disk,from,to\n2,2,A,C\n3,1,B,C\n");
    assert_eq!(
        list(0..2, Format::Json),
        "[\n{\"disk\":1,\"from\":\"A\",\"to\":\"B\"},\n{\"disk\":2,\"from\":\"A\",\"to\":\"C\"}\n]\n"
    );
    assert_eq!(
        Format::ALL.map(|format| list(7..9, format)),
        ["", "", "move,disk,from,to\n", "[\n]\n"]
    );
}

#[test]
fn any_range_equals_its_moves_spelled_one_by_one() {
    for (variant, range) in [
        (Variant::Classic, 999_999_999_999_999_990..1_000_000_000_000_150_000),
        (Variant::Cyclic, 95..12_000),
        (Variant::Row, 3u128.pow(64) - 9_000..u128::MAX),
        (Variant::FourPegs, 5..3_000),
    ] {
        let puzzle = Puzzle::tower(variant, 64);
        let moves = range.clone().zip(Solution::new(&puzzle).moves_from(range.start));
        let rows: String =
            moves.map(|(k, m)| format!("{},{},{},{}\n", k + 1, m.disk, m.from, m.to)).collect();
        let list = written(&puzzle, range, Format::Csv, Language::English);
        assert!(list == format!("move,disk,from,to\n{rows}"), "{variant}");
    }
}

#[test]
fn json_of_several_steps_is_one_array() {
    let list = written(&Puzzle::tower(Variant::Classic, 16), ALL, Format::Json, Language::English);
    let moves: Vec<serde_json::Value> = serde_json::from_str(&list).unwrap();
    assert_eq!(moves.len(), 65_535);
}

#[test]
fn every_list_we_write_is_read_back_as_a_shortest_solution() {
    for puzzle in [
        "classic ABBCABCAAB BAACBCCABA",
        "cyclic CABAA ACBBC",
        "row AAAAA CCCCC",
        "four-pegs ABDCADDB AAAAAAAA",
    ] {
        let puzzle = puzzle.parse().unwrap();
        for (format, language) in
            Format::ALL.into_iter().flat_map(|f| Language::ALL.map(|l| (f, l)))
        {
            let report =
                check(&puzzle, written(&puzzle, ALL, format, language).as_bytes()).unwrap();
            assert_eq!((report.excess(), report.skipped_count), (Some(0), 0), "{format:?}");
        }
    }
}

#[test]
fn the_size_of_a_list_too_long_to_write_is_known() {
    let solution = Solution::new(&Puzzle::tower(Variant::Row, 64));
    let size =
        |format| ListWriter::new(&solution, ALL, format, &Text::new(Language::English)).size();
    assert_eq!(size(Format::Short), 4 * (3u128.pow(64) - 1));
    assert!(size(Format::Csv) > 37 * solution.len());
}

#[test]
fn an_output_that_takes_a_few_bytes_at_a_time_gets_them_all() {
    struct Narrow(Vec<u8>);
    impl Write for Narrow {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(&bytes[..bytes.len().min(3)])
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (puzzle, text) = (Puzzle::tower(Variant::Classic, 4), Text::new(Language::English));
    let mut out = Narrow(Vec::new());
    let mut list = ListWriter::new(&Solution::new(&puzzle), ALL, Format::Json, &text);
    assert!(list.step(&mut out).unwrap());
    assert_eq!(out.0, written(&puzzle, ALL, Format::Json, Language::English).as_bytes());
}
