//! What a teacher's full device costs the UI thread, and how long paper takes.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::boundary::{Event, TabId};
use hanoi_core::testing::{GroupResult, Lesson};
use hanoi_tests::Device;
use serde_json::json;

const RUNS: usize = 15;

fn show(name: &str, mut run: impl FnMut() -> Duration) {
    let mut times = Vec::from_iter((0..RUNS).map(|_| run()));
    times.sort_unstable();
    println!("{name:59}{:>8.2?}", times[RUNS / 2]);
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The longest event that it leads to. Jobs are not the UI thread's.
fn longest_event(device: &mut Device, action: impl FnOnce(&mut Device)) -> Duration {
    device.event_times.clear();
    action(device);
    device.event_times.iter().copied().max().unwrap_or_default()
}

fn result(group: u8) -> GroupResult {
    let best = [1, 3, 7 + group % 3, 15 + group % 9, 31 + group].map(|it| Some(it.into())).to_vec();
    GroupResult { group, best, prediction: Some(63), found_formula: true }
}

/// At the More tab.
fn teacher(classes: u64, groups: u8) -> Device {
    let results = Vec::from_iter((1..=groups).map(result));
    let class = |id| json!({"id": id, "date": "2027-01-15", "name": format!("Class {id}"), "lesson": Lesson::default(), "results": results});
    let file = json!({"all": Vec::from_iter((1..=classes).map(class)), "current": 1});
    let mut device = Device::new();
    fs::write(device.folder("data/classes"), format!("hanoi classes 1\n{file}\n")).expect("a file");
    device.relaunch();
    device.open_tab(TabId::More);
    device
}

fn main() {
    for (classes, groups) in [(10, 10), (200, 10), (200, 41)] {
        println!("\n{classes} classes of {groups} groups");
        show("Opening Classroom", || {
            longest_event(&mut teacher(classes, groups), |it| it.press("Classroom"))
        });
        let url = format!(
            "hanoi://{}",
            result(42).code(Lesson::default()).expect("a code").replace(' ', "")
        );
        let scan = |device: &mut Device| {
            device.press("Classroom");
            longest_event(device, |it| drop(it.send(Event::Link { url: url.clone() })))
        };
        show("Taking in a result", || scan(&mut teacher(classes, groups)));
        let mut device = teacher(classes, groups);
        scan(&mut device);
        device.assert_shows("Group 42 is in the table.");
        show("The class's page, with every figure drawn", || {
            let draw = |figure: &String| device.app.frame(figure, 700.0, 500.0, 0, 0);
            timed(|| (device.fetch_page(), Vec::from_iter(device.figures().iter().map(draw))))
        });
        device.back();
        show("The list of classes", || timed(|| device.fetch_page()));
    }

    println!("\nPaper, in a job");
    let mut device = teacher(1, 1);
    ["Classroom", "Class 1", "Worksheet"].into_iter().for_each(|label| device.press(label));
    let save = |device: &mut Device| {
        let time = timed(|| device.press("Save"));
        assert!(device.receive_files()[0].1.starts_with(b"%PDF"));
        time
    };
    show("The worksheet", || save(&mut device));
    for disks in ["5", "15"] {
        (0..2).for_each(|_| device.open_tab(TabId::Solve));
        if device.can_press("More options") {
            device.press("More options");
        }
        device.type_into("Start position", disks);
        device.press("Export the list");
        device.choose("PDF");
        let pages = device.stat("Pages").expect("a count");
        show(&format!("The moves of {disks} disks, on {pages} pages"), || save(&mut device));
    }
}
