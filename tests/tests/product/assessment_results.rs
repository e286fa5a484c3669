//! Results: who can see them, and how they leave the device.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_core::boundary::{Effect, Event, Input, TabId};
use hanoi_tests::Device;

use crate::assessment_steps::{Steps, cells, check_that_they_agree, examiner, table};

/// Back on the examiner's first page, after a short sitting for each code.
pub fn with_sittings(codes: &[&str]) -> Device {
    let mut device = examiner();
    for code in codes {
        device.sit("start,goal\nAB,CC", code);
        device.begin("I’m ready");
        device.solve("AB AC BC");
        device.take_over();
        device.back();
    }
    device
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn results_need_the_credential_and_lock_when_left() {
    let mut device = with_sittings(&["SECRET"]);
    device.press("Results");
    device.authenticate(false);
    device.assert_hides("SECRET");
    device.open_results();
    device.press("SECRET");
    device.press("Trial 1");
    device.back();
    device.assert_shows("SECRET");

    let ways_out: [&dyn Fn(&mut Device); 2] = [&|device| device.take_a_call(), &|device| {
        device.open_tab(TabId::Play);
        device.wait(1);
        device.open_tab(TabId::More);
    }];
    for leave in ways_out {
        let (chart, save) = (device.figure(), device.buttons().remove(0));
        leave(&mut device);
        for &route in device.stack() {
            assert!(!format!("{:?}", device.app.page(route)).contains("SECRET"));
        }
        assert!(device.app.frame(&chart, 300.0, 200.0, 0, device.now).is_none());
        device.effects.clear();
        device.control(save.action, Input::Press);
        assert_eq!(device.effects, []);

        device.press("Unlock");
        device.send(Event::Background);
        device.authenticate(true);
        device.wait(300);
        device.send(Event::Foreground);
        device.assert_shows("SECRET");
    }
    device.relaunch();
    assert!(device.is_on_game());
}

#[test]
fn a_short_trip_to_the_picker_leaves_them_open_and_a_long_one_does_not() {
    for (away_ms, open) in [(20_000, true), (90_000, false)] {
        let mut device = with_sittings(&["SECRET"]);
        device.open_results();
        device.press("Save");
        device.send(Event::Background);
        device.assert_hides("SECRET");
        device.wait(away_ms);
        device.send(Event::Foreground);
        device.receive_files();
        assert_eq!(device.shows("SECRET"), open);
        device.take_a_call();
        device.press("Unlock");
        device.authenticate(true);
        device.assert_shows("Every sitting has been exported.");
    }
}

#[test]
fn an_export_in_the_making_is_dropped_by_the_lock() {
    let mut device = with_sittings(&["P1"]);
    device.open_results();
    device.hold_jobs = true;
    device.press("Share");
    device.take_a_call();
    while device.step_jobs() {}
    assert!(!device.effects.iter().any(|effect| matches!(effect, Effect::HandOver { .. })));
    assert_eq!(files_in(&device.folder("cache")), Vec::<PathBuf>::new());
}

#[test]
fn the_end_of_a_sitting_shows_nothing_even_after_a_kill() {
    let mut device = examiner();
    device.sit("start,goal\nCA,C", "SECRET");
    device.begin("I’m ready");
    device.solve("AC");
    device.relaunch();
    device.hold_padlock(2000);
    device.authenticate(false);
    assert!(device.view.locked && device.buttons().is_empty());
    device.assert_shows("Thank you");
    device.assert_hides("SECRET");
}

#[test]
fn codes_stay_text_and_one_code_can_have_two_sittings() {
    let mut device = with_sittings(&["=1+1", "A;\"B\",Ç", "=1+1"]);
    device.open_results();
    device.assert_shows("3 sittings have not been exported. Uninstalling the app erases them.");
    let (trials, _) = device.export();
    assert_eq!(cells(&trials, "participant"), ["P=1+1", "A;\"B\",Ç", "P=1+1"]);
    assert_ne!(trials[0]["sitting"], trials[2]["sitting"]);

    device.choose("Semicolon");
    device.press("Share");
    let file = device.receive_files().remove(0).1;
    assert!(file.starts_with("\u{feff}participant;sitting;started;".as_bytes()));
    assert_eq!(table(&file, b';'), trials);

    device.choose("Comma");
    device.toggle("Include the practice, as trial 0");
    assert_eq!(cells(&device.export().0[..2], "trial start"), ["0,AA", "1,AB"]);
}

#[test]
fn only_files_that_were_handed_over_count_as_exported() {
    let mut device = with_sittings(&["P1", "P2"]);
    device.open_results();
    device.press("P1");
    device.press("Save");
    let Some(Effect::HandOver { reply, .. }) = device.effects.pop() else { panic!() };
    device.control(reply, Input::Flag { on: false });
    device.assert_shows("Not exported yet");
    assert_eq!(cells(&device.export().0, "participant"), ["P1"]);
    device.assert_hides("Not exported yet");
    device.back();
    let marks =
        device.rows().into_iter().map(|row| (row.title, row.detail.ends_with("Not exported")));
    assert_eq!(Vec::from_iter(marks), [("P2".into(), true), ("P1".into(), false)]);
}

#[test]
fn a_share_leaves_the_warning_of_an_only_copy_and_a_completed_save_lifts_it() {
    let mut device = with_sittings(&["P1"]);
    device.open_results();
    for (way, only_copy) in [("Share", true), ("Save", false)] {
        // From the list of all sittings, and from this one's page.
        device.press(way);
        device.receive_files();
        assert_eq!(device.shows("One sitting has not been exported."), only_copy);
        device.press("P1");
        device.press("Share");
        device.receive_files();
        device.press("Delete this sitting");
        assert_eq!(device.shows("this is the only copy"), only_copy);
        device.press("Cancel");
        device.back();
    }
}

#[test]
fn a_code_is_only_in_the_confidential_folder_and_deleting_leaves_no_copy() {
    let mut device = with_sittings(&["SECRET1", "SECRET2"]);
    let holding = |device: &Device, code: &str| {
        let holds = |path: &PathBuf| {
            String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).contains(code)
        };
        Vec::from_iter(files_in(&device.folder("")).into_iter().filter(holds))
    };
    let [file] = &holding(&device, "SECRET1")[..] else { panic!() };
    assert!(
        file.starts_with(device.folder("confidential"))
            && !file.to_string_lossy().contains("SECRET")
    );

    device.open_results();
    device.export();
    device.press("SECRET1");
    device.press("Delete this sitting");
    device.press("Cancel");
    assert_eq!(holding(&device, "SECRET1").len(), 4);
    device.press("Delete this sitting");
    device.press("Delete");
    device.assert_hides("SECRET1");
    device.export();
    device.press("Delete all sittings");
    device.press("Delete");
    device.assert_shows("There are no sittings");
    device.wait_for_disk();
    assert!(holding(&device, "SECRET").is_empty());
}

#[test]
fn a_replay_keeps_the_pace_of_the_trial() {
    let mut device = with_sittings(&["P1"]);
    device.open_results();
    device.press("P1");
    device.assert_shows("1 | In the minimum | 2 | 2 | 2 | 0 | 0 | 1.0 | 2.0 | 3.0 | 1 | 0");
    device.press("Trial 1");
    let disks_on_c = |device: &Device| device.pegs()[2].rsplit(": ").next().unwrap().to_owned();
    device.wait(1999);
    assert_eq!(disks_on_c(&device), "empty");
    device.wait(1);
    assert_eq!(disks_on_c(&device), "disk 2");
    device.wait(1000);
    device.assert_shows("3.0 of 3.0 s");
    device.press("Previous event");
    device.press("Previous event");
    assert_eq!(disks_on_c(&device), "disk 2");
    device.slide("Time", 0.5);
    assert_eq!(disks_on_c(&device), "empty");
    device.press("Play");
    device.wait(500);
    assert_eq!(disks_on_c(&device), "disk 2");
}

#[test]
fn a_damaged_or_newer_sitting_is_kept_and_the_others_still_export() {
    let mut device = with_sittings(&["P1", "P2", "P3"]);
    for path in files_in(&device.folder("confidential/sittings")) {
        let file = fs::read_to_string(&path).unwrap();
        if file.contains("\"P1\"") {
            fs::write(path, file.replace("move B C", "move A C")).unwrap();
        } else if file.contains("\"P2\"") {
            fs::write(path, file.replace("sitting 2", "sitting 3")).unwrap();
        }
    }
    device.open_results();
    device.assert_shows("2 sittings are damaged or come from a newer version");
    assert_eq!(cells(&device.export().0, "participant"), ["P3"]);
    assert_eq!(files_in(&device.folder("confidential/sittings")).len(), 3);
}

fn with_samples(folder: &str) -> (Device, PathBuf) {
    let mut device = Device::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(folder);
    for file in files_in(&fixtures) {
        let copy = device.folder("confidential").join(file.strip_prefix(&fixtures).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(&file, copy).unwrap();
    }
    device.relaunch();
    (device, fixtures)
}

#[test]
fn version_1_files_open_whole() {
    let (mut device, fixtures) = with_samples("assessment-1");
    device.begin("Continue");
    device.solve("AB CB");
    device.assert_shows("That was the practice");
    device.take_over();
    device.back();
    device.press("pilot");
    device.assert_shows("1 | AB | CC | 2 | 2 | 30 | 2 | 2.5 | yes | yes");
    device.back();
    device.open_results();
    device.assert_shows("2 sittings have not been exported.");
    device.toggle("Include the practice, as trial 0");
    device.press("Save");
    // What the first release exported from them, to which columns may only be added.
    for (name, file) in &device.receive_files()[..2] {
        let (old, new) = (
            fs::read_to_string(fixtures.join("../export-1").join(name)).unwrap(),
            String::from_utf8_lossy(file),
        );
        assert_eq!(old.lines().count(), new.lines().count());
        old.lines()
            .zip(new.lines())
            .for_each(|(old, new)| assert!(new.starts_with(&format!("{old},")), "{new}"));
    }
    device.toggle("Include the practice, as trial 0");
    device.press("JOÃO-7");
    device.assert_shows("Practice: Cut short by the examiner\n1 of 3 Solved");
    device.press("Report");
    device.press("Save");
    assert!(device.receive_files()[0].1.starts_with(b"%PDF"));
    (0..2).for_each(|_| device.back());
    let columns = "participant started utc_offset_min trial attempt moves violations misses interrupted total_ms outcome";
    assert_eq!(
        cells(&device.export().0, columns),
        [
            "JOÃO-7,2027-01-03 15:13:20,-180,1,1,2,1,1,0,4000,move_limit",
            "JOÃO-7,2027-01-03 15:13:20,-180,1,2,2,0,0,1,2400,solved",
            "JOÃO-7,2027-01-03 15:13:20,-180,2,1,0,0,0,0,9000,time_limit",
            "P3,2027-01-04 08:06:40,0,1,1,3,0,0,0,2100,solved",
        ]
    );
}

#[test]
fn version_2_files_open_whole() {
    let (mut device, _) = with_samples("assessment-2");
    device.open_tab(TabId::More);
    device.press("Assessment");
    device.press("pilot");
    for note in ["random order", "the seed 7", "its own instructions", "1 practice puzzle"] {
        device.assert_shows(note);
    }
    device.back();
    device.open_results();
    device.assert_shows("One sitting has not been exported.");
    device.press("Save");
    let files = device.receive_files();
    assert_eq!(
        cells(&table(&files[0].1, b','), "item block attempt counted_moves passed points Hand"),
        ["a,one,1,2,0,0,left", "a,one,2,1,1,3,left", "b,one,1,1,0,0,right", "b,one,2,1,1,3,right"]
    );
    assert_eq!(
        cells(
            &table(&files[2].1, b','),
            "practice practice_attempts seed device age schooling_years notes"
        ),
        ["failed,2,7,Test phone,67,11,Tired."]
    );
}

#[test]
fn the_manuals_example_follows_from_its_events_and_each_column_is_defined() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let [trials, events, sittings] = ["trials", "events", "sittings"]
        .map(|name| table(&fs::read(docs.join(format!("examples/{name}.csv"))).unwrap(), b','));
    check_that_they_agree(&trials, &events);
    assert_eq!(
        cells(&trials, "solved violations misses interrupted"),
        ["1,2,1,1", "0,0,0,0", "0,0,0,0", "1,0,0,0"]
    );
    let manual = fs::read_to_string(docs.join("assessment.md")).unwrap();
    for column in [&trials, &events, &sittings].into_iter().flat_map(|rows| rows[0].keys()) {
        assert!(manual.contains(&format!("`{column}`")), "{column}");
    }
}

#[test]
fn a_question_outlasts_a_change_of_theme_but_not_of_language() {
    let mut device = with_sittings(&["P1"]);
    device.open_results();
    device.press("Delete all sittings");
    device.change_system(|system| system.dark = true);
    device.assert_shows("Delete all sittings?");
    device.change_system(|system| system.locales = vec!["pt-BR".into()]);
    assert!(device.view.prompt.is_none() && device.shows("P1"));
}
