//! A power cut at any step loses at most the change being made, and damages nothing.

use std::collections::BTreeSet;
use std::fs;

use hanoi_core::boundary::{Event, TabId};
use hanoi_tests::{Device, Files, THREE_DISKS};

use crate::assessment_steps::Steps;

type Facts = BTreeSet<String>;
type Step<'a> = (&'a str, &'a dyn Fn(&mut Device));

fn open_from_more(device: &mut Device, row: &str) {
    device.open_tab(TabId::More);
    device.open_tab(TabId::More);
    device.press(row);
}

/// What a device that starts on these files shows its user.
fn facts(files: &Files) -> Facts {
    let mut device = Device::fresh("en");
    for (name, bytes) in files {
        let path = device.folder("").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    device.relaunch();
    let mut facts = Facts::from([format!("{:?}", device.view.palette)]);
    if device.view.locked {
        device.frame();
        device.take_over();
    }

    // A game counts as a fact for each of its moves, so that a move only adds one.
    let playing = (device.app.game_view().name.clone(), device.app.game().moves().len());
    device.open_puzzles();
    let shelved =
        device.rows().into_iter().filter(|row| row.detail.ends_with(" made")).map(|row| {
            let moves = row.detail.split(' ').find_map(|word| word.parse().ok());
            (row.title, moves.unwrap())
        });
    for (game, moves) in shelved.chain((!device.app.game().is_won()).then_some(playing)) {
        facts.extend((1..=moves).map(|number| format!("{game}, move {number}")));
    }
    device.press("Records");
    facts.extend(device.rows().into_iter().map(|row| format!("record {}", row.title)));
    open_from_more(&mut device, "Assessment");
    facts.extend(device.rows().into_iter().map(|row| format!("protocol {}", row.title)));
    device.open_results();
    facts.extend(device.rows().into_iter().map(|row| format!("sitting {}", row.title)));
    device.assert_hides("damaged");
    facts
}

/// Takes each step, and checks all that a cut during it, or after it, could leave.
fn check(steps: &[Step]) -> Facts {
    let mut device = Device::fresh("en");
    device.disk.watch_for_power_cuts();
    device.press("Skip");
    let mut before = facts(&Files::new());
    for (name, step) in steps {
        step(&mut device);
        device.wait_for_disk();
        let settled = Vec::from_iter(device.disk.cut_power().iter().map(facts));
        let after = settled[0].clone();
        assert!(settled.iter().all(|facts| *facts == after), "{name} is not synced: {settled:?}");
        assert_ne!(before, after, "{name} stored nothing");
        for files in device.disk.take_power_cuts() {
            let left = facts(&files);
            let (kept, possible) = (&before & &after, &before | &after);
            assert!(left.is_superset(&kept), "a cut in {name} loses {:?}", &kept - &left);
            assert!(left.is_subset(&possible), "a cut in {name} gives {:?}", &left - &possible);
        }
        before = after;
    }
    before
}

#[test]
fn games_records_and_settings() {
    let facts = check(&[
        ("a first setting", &|device| device.in_settings(|device| device.choose("Dark"))),
        ("another setting", &|device| device.in_settings(|device| device.choose("Light"))),
        ("a first move", &|device| device.keys(&THREE_DISKS[..2])),
        ("more moves", &|device| device.keys(&THREE_DISKS[2..17])),
        ("a first win", &|device| device.keys(&THREE_DISKS[17..])),
        ("a new game", &|device| device.keys("+ ab")),
        ("shelving it", &|device| device.keys("+ ab")),
        ("bringing one back", &|device| device.keys("+ u ac")),
    ]);
    for fact in ["record 3 disks", "4 disks, move 1", "5 disks, move 2"] {
        assert!(facts.contains(fact), "{fact} is not in {facts:?}");
    }
}

#[test]
fn a_game_whose_file_fell_behind_is_not_removed_before_its_new_one_is_synced() {
    check(&[
        ("a move", &|device| device.keys("ac")),
        ("a move on a full disk, and a restart undone", &|device| {
            device.disk.set_full(true);
            device.keys("ab n");
            device.disk.set_full(false);
            device.keys("u");
        }),
    ]);
}

#[test]
fn protocols_and_sittings() {
    let import = |device: &mut Device, protocol: &str| {
        open_from_more(device, "Assessment");
        device.import(protocol);
    };
    let facts = check(&[
        ("a first protocol", &|device| import(device, "start,goal\nAB,CC")),
        ("another protocol", &|device| import(device, "start,goal\nAA,CC")),
        ("a sitting", &|device| device.start("P1")),
        ("deleting it", &|device| {
            device.frame();
            device.take_over();
            device.press("Delete this sitting");
            device.press("Delete");
        }),
    ]);
    assert!(facts.contains("protocol pilot") && facts.contains("protocol pilot (2)"), "{facts:?}");
}

#[test]
fn leaving_the_app_finishes_a_replacement_that_failed() {
    check(&[("an import on a full disk", &|device| {
        open_from_more(device, "Assessment");
        device.disk.set_full(true);
        device.import("start,goal\nAB,CC");
        device.wait_for_disk();
        device.send(Event::Tick);
        device.assert_shows("Could not save: there is no space left.");
        device.disk.set_full(false);
        device.send(Event::Background);
    })]);
}
