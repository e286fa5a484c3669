//! Protocols coming in, sittings that cannot be written, and many that were.

use std::fs;

use hanoi_core::boundary::TabId;
use hanoi_core::protocols;
use hanoi_core::text::{Language, Text};
use hanoi_core::tr;
use hanoi_tests::Device;

use crate::assessment_steps::{Steps, cells, examiner};
use crate::solve_class::zip;

#[test]
fn a_wrong_cell_is_named_before_anything_starts() {
    let mut device = examiner();
    device.import("Pilot\nstart;goal;move_limit\nAAA;CCC;5");
    device.assert_shows(
        "Row 3, column C (move_limit): “5” is too few: this trial takes at least 7 moves.",
    );
    device.import(&"x".repeat(2 << 20));
    device.assert_shows("larger than 1 MB");
    assert_eq!(fs::read_dir(device.folder("cache/incoming")).unwrap().count(), 0);
}

#[test]
fn different_protocols_never_share_a_name() {
    let mut device = examiner();
    for (protocol, name) in [
        ("start,goal\n3,C", "pilot"),
        ("start,goal\n4,C", "pilot (2)"),
        ("start,goal\n4,C", "pilot (2)"),
    ] {
        device.import(protocol);
        assert_eq!(device.page().title, name);
        device.back();
    }
    device.press("pilot");
    device.press("Remove this protocol");
    device.press("Remove");
    assert_eq!(
        Vec::from_iter(device.rows().into_iter().skip(5).map(|row| row.title)),
        ["pilot (2)"]
    );
}

#[test]
fn a_sitting_that_cannot_be_saved_does_not_start() {
    let mut device = examiner();
    fs::write(device.folder("confidential"), "a file where the folder should be").unwrap();
    device.press("From memory");
    device.start("P1");
    device.assert_shows("The sitting did not start");
    assert!(!device.view.locked);
}

#[test]
fn many_sittings_are_paged_searched_and_exported_oldest_first() {
    let mut device = examiner();
    let folder = device.folder("confidential/sittings");
    fs::create_dir_all(&folder).unwrap();
    for number in 100..230 {
        let id = format!("s000000000{number}");
        let file = include_str!("../../fixtures/assessment-1/sittings/s00000000000a")
            .replace("s00000000000a", &id)
            .replace("JOÃO-7", &format!("P{number}"))
            .replace("1799000000000", &format!("1799000{number}000"));
        fs::write(folder.join(id), file).unwrap();
    }
    device.open_results();
    device.press("Next page");
    device.assert_shows("21–40 of 130");
    assert_eq!(device.rows()[0].title, "P209");
    device.type_into("Find a participant code", "p15");
    assert_eq!((device.rows().len(), device.rows()[0].title.as_str()), (10, "P159"));
    let mut codes = cells(&device.export().0, "participant");
    codes.dedup();
    assert_eq!(codes, Vec::from_iter((100..230).map(|number| format!("P{number}"))));
}

#[test]
fn a_long_protocol_and_its_results_are_shown_a_page_at_a_time() {
    let mut device = examiner();
    let protocol = format!("start,goal\n{}BA,B", "CA,C\n".repeat(30));
    device.import(&protocol);
    device.assert_hides("31 | BA");
    device.press("Next page");
    device.assert_shows("31 | BA | BB");
    device.back();
    device.sit(&protocol, "P1");
    for step in ["AC"; 30].into_iter().chain(["AB"]) {
        device.begin("I’m ready");
        device.solve(step);
    }
    device.take_over();
    assert_eq!((device.rows().len(), device.rows()[0].title.as_str()), (31, "Practice"));
    device.press("Next page");
    device.assert_shows("31 | In the minimum");
    assert_eq!(device.rows().len(), 1);
    device.press("Trial 31");
    assert_eq!(device.page().title, "Trial 31");
}

#[test]
fn nothing_is_kept_until_each_unknown_title_is_settled() {
    let mut device = examiner();
    let file = "start,goal,cap,moves\nCA,CC,9,=easy";
    device.import(file);
    device.assert_shows("What is “cap”?\nIt holds: 9");
    device.back();
    device.assert_hides("pilot");
    device.import(file);
    device.press("Move limit");
    device.press("Attempts");
    device.assert_shows("“=easy” is not a whole number");
    device.press("My own label");
    device.start("P1");
    device.begin("Start the practice");
    device.solve("AC AB CB");
    device.attempts(&["AC"]);
    device.take_over();
    assert_eq!(cells(&device.export().0, "move_limit moves own_moves"), ["9,1,'=easy"]);
}

#[test]
fn the_template_of_each_language_reads_as_the_same_protocol() {
    let read = Language::ALL.map(|language| {
        let (tag, text) = (language.tag(), Text::new(language));
        let (open, save) = (tr!(text, "template-title"), tr!(text, "export-save"));
        let mut device = Device::new();
        device.open_tab(TabId::More);
        device.press("Assessment");
        device.change_system(|system| system.locales = vec![tag.into()]);
        [open, save].into_iter().for_each(|label| device.press(&label));
        protocols::read("", &device.receive_files()[0].1, Default::default(), &[]).unwrap()
    });
    assert!(read.iter().all(|sheet| *sheet == read[0] && sheet.unknown.is_empty()));
    let protocol = &read[0].protocol;
    assert_eq!(
        (protocol.trials.len(), protocol.stop_after, protocol.trials[1].pass.in_a_row),
        (4, Some(3), 2)
    );
}

#[test]
fn a_workbook_reads_as_its_csv_does_and_a_time_of_day_or_a_bare_formula_is_no_number() {
    let workbook = |style: u8, value: &str| {
        let text =
            |place, words| format!(r#"<c r="{place}" t="inlineStr"><is><t>{words}</t></is></c>"#);
        let titles = r#"<c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c>"#.to_owned()
            + &text("E2", "Preview (s)")
            + &text("F2", "Block");
        let trial = format!(
            r#"<c r="B4"><v>122</v></c><c r="C4"><v>333</v></c><c r="E4" s="{style}"><f>9/8</f><v>{value}</v></c>{}"#,
            text("F4", "A&amp;B")
        );
        let sheet = format!(
            r#"<worksheet><sheetData><row r="2">{titles}</row><row r="4">{trial}</row></sheetData></worksheet>"#
        );
        zip([
            ("xl/worksheets/sheet1.xml", "<worksheet><sheetData/></worksheet>"),
            ("xl/worksheets/sheet2.xml", &sheet),
            (
                "xl/sharedStrings.xml",
                "<sst><si><r><t>In</t></r><r><t>ício</t></r></si><si><t>Meta</t></si></sst>",
            ),
            (
                "xl/styles.xml",
                r#"<s><cellStyleXfs><xf numFmtId="20"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></s>"#,
            ),
        ])
    };
    let read = |file: &[u8]| {
        protocols::read("", file, Default::default(), &[]).map_err(|error| error.to_string())
    };
    assert_eq!(
        read(&workbook(0, "1.125")),
        read(b"start,goal,preview_s,block\nABB,CCC,1.1250,A&B")
    );
    for unclear in [workbook(1, "1.125"), workbook(0, "")] {
        assert!(read(&unclear).unwrap_err().starts_with("row 4, column E (preview_s)"));
    }
    for broken in [&workbook(0, "1")[..300], &zip([("content.xml", "<a/>")])] {
        assert!(read(broken).unwrap_err().contains("not a whole .xlsx workbook"));
    }
}
