use proptest::prelude::*;

use strum::VariantArray;

use super::*;
use crate::features::assessment::model::{Pass, Trial};
use crate::text::Text;

fn read(name: &str, bytes: &[u8]) -> Result<Sheet, SheetError> {
    super::read(name, bytes, Language::English, &[])
}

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
    let Protocol { name, trials, stop_after, .. } = protocol(CLEAN);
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
        let mut read = Protocol { labels: Vec::new(), ..protocol(file) };
        read.trials.iter_mut().for_each(|trial| trial.tags.labels.clear());
        assert_eq!(read, protocol(CLEAN), "{}", String::from_utf8_lossy(file));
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
fn every_title_that_the_app_shows_is_read_with_or_without_its_accents() {
    let titles = Titles::new(&Language::ALL, &[]);
    for (language, &column) in
        Language::ALL.into_iter().flat_map(|it| Column::VARIANTS.iter().map(move |c| (it, c)))
    {
        let title = Text::new(language).get(column.title());
        for typed in [title.to_uppercase(), column::bare(&title), column.name().to_owned(), title] {
            assert_eq!(titles.column(&typed), Some(column), "{typed}");
        }
    }
}

#[test]
fn each_language_s_own_words_are_read_in_its_cells() {
    for language in Language::ALL {
        let text = Text::new(language);
        let advice = crate::tr!(text, "sheet-not-a-pass-rule", value = "");
        let quoted = advice.split(['“', '”', '„', '«', '»']).skip(3).step_by(2);
        let rules: Vec<_> = quoted.map(|rule| cell::pass(rule, 9).unwrap()).collect();
        assert_eq!(rules, [(false, None), (true, None), (false, Some(2))], "{advice}");
        assert_eq!(cell::flag(&crate::tr!(text, "assess-yes")), Ok(true), "{language:?}");
    }
}

#[test]
fn polish_that_excel_saved_as_plain_csv_keeps_its_letters() {
    let file = b"start;goal;item\nAA;CC;\xa3\xf3d\x9f \xb9\xea";
    let sheet = super::read("", file, Language::Polish, &[]).unwrap();
    assert_eq!(sheet.protocol.trials[0].tags.item, "Łódź ąę");
}

#[test]
fn a_limit_under_another_title_is_never_lost() {
    for file in [
        &b"Crit\xe9rio de parada: 3 falhas\nEnsaio;In\xedcio;Meta;Limite de jogadas;Limite de tempo (s);Exposi\xe7\xe3o (s)\n1;AAA;CCC;20;120;5"[..],
        b"start,end,max_moves,tempo limite,exposure,discontinue\nAAA,CCC,20,120,5,3",
        b"Stop rule,3\ntime limit in seconds,120\nmax moves,20\nstart,goal,Preview (s)\n3,C,5",
    ] {
        let sheet = read("", file).unwrap();
        let Trial { move_limit, time_limit_ms, preview_ms, .. } = sheet.protocol.trials[0];
        assert_eq!([move_limit, time_limit_ms, preview_ms, sheet.protocol.stop_after], [20, 120_000, 5000, 3].map(Some));
        assert_eq!(sheet.unknown, []);
    }
}

#[test]
fn an_unknown_title_is_a_label_or_a_setting_as_it_is_answered() {
    let file = b"errors,2\nstart,goal,Condi\xe7\xe3o,cap,unused\n3,C,mem\xf3ria,9,";
    let unknown = read("", file).unwrap().unknown;
    assert!(unknown.iter().map(|it| &it.title).eq(["errors", "Condição", "cap"]));
    let answers =
        [("errors", Some(Column::StopAfter)), ("Condição", None), ("cap", Some(Column::MoveLimit))];
    let Sheet { protocol, unknown } =
        super::read("", file, Language::English, &answers.map(|(title, it)| (title.into(), it)))
            .unwrap();
    assert_eq!(
        (unknown.len(), protocol.stop_after, protocol.trials[0].move_limit),
        (0, Some(2), Some(9))
    );
    assert_eq!(
        [&protocol.labels[..], &protocol.trials[0].tags.labels],
        [["Condição"], ["memória"]]
    );
}

#[test]
fn positions_are_digits_only_where_the_goals_are() {
    let letters = protocol("start,goal\nABB,CCC\nAA,CC\nBACA,AAAA\nB,C");
    for file in [
        "start,end\n122,333\n11,33\n2131,1111\n2,3",
        "start;end\n122,00;333,00\n11;33\n2.131;1 111\n2;3",
    ] {
        assert_eq!(protocol(file), letters);
    }
    assert_eq!(protocol("start,goal\n11,C").trials[0].puzzle.disks(), 11);
}

#[test]
fn a_row_whose_block_is_a_settings_title_is_a_trial() {
    let read = protocol(
        "block,start,goal,practice\npractice,2,B,1\npoints,3,C,\nattempts,2\ninstructions,Go slowly, and think",
    );
    assert_eq!((read.practice.unwrap().len(), read.trials[0].attempts), (1, 2));
    assert_eq!(read.instructions, "Go slowly, and think\n");
    assert_eq!(protocol("practice,none\nstart,goal\n3,C").practice, Some(Vec::new()));
}

#[test]
fn pass_rules_and_points_are_read_as_people_write_them() {
    for (cell, in_minimum, in_a_row) in [
        ("Solved", false, 1),
        ("no mínimo", true, 1),
        ("twice in a row", false, 2),
        ("twice\u{a0}in a row", false, 2),
        ("3", false, 3),
        ("minimum 2x", true, 2),
    ] {
        let trial = &protocol(format!("start,goal,pass\n3,C,{cell}")).trials[0];
        assert_eq!(
            (trial.pass, trial.attempts),
            (Pass { in_minimum, in_a_row }, in_a_row),
            "{cell}"
        );
    }
    for (columns, cells, rule) in [
        ("points", "2", "attempt 10=2"),
        ("points_by_moves", "3 2 1", "moves 7=3 8=2 9=1"),
        ("points_by_moves", "7 = 4, 15 = 1", "moves 7=4 15=1"),
        ("in_a_row;attempts;points_by_attempt", "2;4;6 5 4", "attempt 2=6 3=5 4=4"),
    ] {
        let trial = protocol(format!("start;goal;{columns}\n3;C;{cells}")).trials.remove(0);
        assert_eq!(trial.points.unwrap().to_string(), rule);
    }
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
            "row 3, column C (stop_after): \"3\" differs from another value for the same setting",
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
        (
            "start,goal\n122,333\n3,C",
            "row 3, column B (goal): \"C\" is not in digits from 1 to 3, as other goals are",
        ),
        ("start,goal\n3,3", "row 2, column B (goal): \"3\" is not a position on pegs A, B and C"),
        (
            "start,goal,minimum\nBBA,C,4",
            "row 2, column C (minimum): \"4\" should be 7 for these positions",
        ),
        (
            "start,goal,disks\n?,C,3",
            "row 2, column A (start): \"?\" needs a minimum, and up to 6 disks",
        ),
        (
            "start,goal,disks,minimum\n?,?,3,8",
            "row 2, column D (minimum): \"8\" is the minimum of no such problem",
        ),
        (
            "start,goal,in_a_row,attempts\n3,C,3,2",
            "row 2, column D (attempts): \"2\" is not a whole number from 3 to 10",
        ),
        ("start,goal,pass\n3,C,两次", "row 2, column C (pass): \"两次\" is not a pass rule"),
        ("start,goal,pass\n3,C,fast", "row 2, column C (pass): \"fast\" is not a pass rule"),
        (
            "start,goal,points_by_moves\n3,C,9=1 7=2",
            "row 2, column C (points_by_moves): \"9=1 7=2\" is not a list of points",
        ),
        (
            "time limit (ms),900\nstart,goal\n3,C",
            "row 1, column A: \"time limit (ms)\" should be time_limit_s",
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
