use proptest::prelude::*;

use super::*;

const CLEAN: &str =
    "start,goal,move_limit,time_limit_s,attempts,preview_s\nAAA,CCC,20,90.5,2,\nABB,BCA,,,,2.5\n";

fn protocol(bytes: impl AsRef<[u8]>) -> Protocol {
    read("pilot.csv", bytes.as_ref()).unwrap().protocol
}

fn refusal(text: &str) -> String {
    read("pilot.csv", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_clean_file_gives_its_values() {
    let Protocol { name, trials, stop_after } = protocol(CLEAN);
    let values = trials
        .iter()
        .map(|t| (t.puzzle.to_string(), t.move_limit, t.time_limit_ms, t.attempts, t.preview_ms));
    assert_eq!((name.as_str(), stop_after), ("pilot", None));
    assert_eq!(
        values.collect::<Vec<_>>(),
        [
            ("classic AAA CCC".into(), Some(20), Some(90_500), 2, None),
            ("classic ABB BCA".into(), None, None, 1, Some(2500))
        ]
    );
}

#[test]
fn every_way_of_saving_it_reads_the_same() {
    let utf_16: Vec<u8> = format!("\u{feff}{}", CLEAN.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [&[u8]; 8] = [
        b"Avalia\xe7\xe3o, piloto;;;;;\r\n;;;;;\r\nIn\xedcio;META;Move Limit;Time limit (s);Tentativas;Preview_S\r\naaa;ccc;20,00;90,5;2;\r\n;;;;;\r\nABB;BCA;;;;2,5\r\n",
        b"\xef\xbb\xbfstart,goal,move_limit,time_limit_s,attempts,preview_s\n3,C,20,\"90,5\",2,0\nABB,BCA,0,0,1,\"2,50\"",
        b"sep=;\nstart;goal;move_limit;time_limit_s;attempts;preview_s\r3,0;c;20;90.5 s;2;-\r# hard\r ABB ; BCA ;NA;;;2.5s\r",
        b",,\n,preview_s,goal,start,attempts,time_limit_s,move_limit,\n,,CCC,AAA,2,9.05E+01,20,\n\n,2.5,BCA,ABB\n",
        b"trial,start,goal,move_limit,time_limit_s,attempts,preview_s,note\n1,AAA,CCC,20,90.500,2,,\"a,\nb\"\n2,ABB,BCA,,,,2.5,5\" wide\n3,,,,,,,\n",
        b"start, goal, move_limit, time_limit_s, attempts, preview_s\n\"AAA\", \"CCC\", \"20\", 90.5, 2,\nABB, BCA, , , , 2.5\n",
        b"start,goal,move_limit,time_limit_s,attempts,preview_s\n,,moves,(s),,s\nAAA,CCC,20,90.5,2,NaN\nABB,BCA,,,,2.5\nTotal,,20,90.5,2,2.5",
        &utf_16,
    ];
    for file in files {
        assert_eq!(protocol(file), protocol(CLEAN), "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn the_stop_rule_is_a_row_or_a_column() {
    for file in [
        "Stop after;2\nstart;goal\n3;C",
        "start,goal\n3,C\nstop_after,2",
        "stop_after,start,goal\n2,3,C\n,4,C\n2,5,C",
    ] {
        assert_eq!(protocol(file).stop_after, Some(2), "{file}");
    }
}

#[test]
fn unknown_columns_are_listed() {
    assert_eq!(read("p", b"start,goal,tme_limit\n3,C,5").unwrap().ignored, ["tme_limit"]);
}

#[test]
fn a_wrong_cell_is_named_as_the_spreadsheet_shows_it() {
    for (file, message) in [
        (
            "Title\r\n\r\nstart,goal\r\n\r\n3,C\r\n\r\n\r\nAXA,C",
            "row 8, column A (start): \"AXA\" is not a position on pegs A, B and C",
        ),
        ("note,start,goal\n\"a\nb\",3,C\n,3,", "row 3, column C (goal): \"\" is empty"),
        (
            "start,goal\nAAD,C",
            "row 2, column A (start): \"AAD\" is not a position on pegs A, B and C",
        ),
        ("start,goal\n16,C", "row 2, column A (start): \"16\" has more than 15 disks"),
        ("start,goal\nAAA,CC", "row 2, column B (goal): \"CC\" does not have the start's 3 disks"),
        ("start,goal\nAAA,A", "row 2, column B (goal): \"A\" is the same as the start"),
        (
            "start,goal,move_limit\n3,C,6",
            "row 2, column C (move_limit): \"6\" is below the minimum of 7 moves",
        ),
        (
            "start;goal;attempts\n3;C;1,5",
            "row 2, column C (attempts): \"1,5\" is not a whole number from 1 to 10",
        ),
        (
            "start;goal;time_limit_s\n3;C;1.200",
            "row 2, column C (time_limit_s): \"1.200\" could have a decimal mark or a thousands mark",
        ),
        (
            "start;goal;preview_s\n3;C;0:30",
            "row 2, column C (preview_s): \"0:30\" is not a number of seconds up to 3600",
        ),
        (
            "start;goal;preview_s\n3;C;-1",
            "row 2, column C (preview_s): \"-1\" is not a number of seconds up to 3600",
        ),
        (
            "start,goal,stop_after\n3,C,2\n4,C,3",
            "row 3, column C (stop_after): \"3\" differs from an earlier stop rule",
        ),
        ("start,goal,preview_s\n3,C,2,5", "row 2, column D: a value beyond the last title"),
        (
            "start,goal,time_limit_min\n3,C,2",
            "row 1, column C: \"time_limit_min\" should be time_limit_s",
        ),
        ("start,goal,Goal\n3,C,B", "row 1, column C: a second goal column"),
        (
            "start,goal,note\n3,C,\"easy\n4,C,hard\n",
            "row 2 opens a quotation mark that is never closed",
        ),
        ("AAA,CCC", "no row has the titles start and goal"),
        ("start,goal\n,\n", "there is no trial under the titles"),
    ] {
        assert_eq!(refusal(file), message);
    }
    assert_eq!(
        [25, 26, 701, 702].map(|index| Place { row: 1, index }.letters()),
        ["Z", "AA", "ZZ", "AAA"]
    );
}

#[test]
fn the_limits_are_exact() {
    let file = |trials: usize| format!("start,goal\n{}", "3,C\n".repeat(trials));
    assert_eq!(protocol(file(MAX_TRIALS)).trials.len(), MAX_TRIALS);
    assert_eq!(read("p", file(MAX_TRIALS + 1).as_bytes()), Err(SheetError::TooManyTrials));
    assert_eq!(read("p", &vec![b' '; MAX_BYTES as usize + 1]), Err(SheetError::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: proptest::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_accepted_can_be_solved(rows in "([ABC]{3}|3|é),([ABC]{3}|C|\"),[0-9.e-]{0,3},[0-9.,; ]{0,4}") {
        let file = format!("start,goal,move_limit,preview_s\n{rows}");
        for trial in read("p", file.as_bytes()).into_iter().flat_map(|sheet| sheet.protocol.trials) {
            prop_assert!((1..=trial.move_limit.unwrap_or(u32::MAX)).contains(&trial.minimum()));
        }
    }
}
