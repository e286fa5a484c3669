//! What 2,000 stored sittings cost: at launch, in the list of results, and to export.

use std::fs;
use std::time::Instant;

use hanoi_core::boundary::TabId;
use hanoi_core::testing::sitting_file::{FORMAT, Line};
use hanoi_core::testing::{Act, BuiltIn, Entry, Sitting, SittingHeader, id_from};
use hanoi_puzzle::solve::Solution;
use hanoi_tests::Device;

const SITTINGS: u64 = 2_000;

/// The graded set, the longest built in, solved with about half as many moves again as it needs.
fn file(number: u64) -> String {
    let protocol = BuiltIn::GradedA.protocol().expect("a built-in protocol");
    let heading = SittingHeader {
        id: id_from(number),
        participant: format!("P{number}"),
        started_unix_ms: 1_700_000_000_000 + number.cast_signed() * 3_600_000,
        practice: protocol.usual_practice(),
        protocol,
        ..SittingHeader::default()
    };
    let mut lines = vec![serde_json::to_string(&heading).expect("a heading")];
    let mut sitting = Sitting::new(heading.clone());
    let mut record = |entry| {
        let mut next = Some(entry);
        while let Some(entry) = next {
            sitting.add(entry).expect("a possible entry");
            lines.push(Line(entry).to_string());
            next = sitting.due();
        }
    };
    for (trial, task) in (0..).map_while(|trial| Some((trial, heading.task(trial)?))) {
        record(Entry::Shown { trial, attempt: 1 });
        let steps = Solution::new(&task.puzzle).moves().enumerate();
        let steps = steps.flat_map(|(index, step)| {
            if index % 4 == 0 && index + 1 < task.minimum() as usize {
                vec![step, step.reversed(), step]
            } else {
                vec![step]
            }
        });
        for (step, second) in steps.zip(1..) {
            record(Entry::At { t_ms: second * 1700, act: Act::Pick(step.from) });
            record(Entry::At {
                t_ms: second * 1700 + 600,
                act: Act::Move(step.from, step.to, None),
            });
        }
    }
    FORMAT.header() + &lines.join("\n") + "\n"
}

fn time(name: &str, runs: usize, mut action: impl FnMut()) {
    let mut run = || {
        let start = Instant::now();
        action();
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(|_| run()).collect();
    times.sort();
    println!("{name:<44} median {:>10.2?}   slowest {:>10.2?}", times[runs / 2], times[runs - 1]);
}

fn main() {
    let (mut empty, mut device) = (Device::new(), Device::new());
    let folder = device.folder("confidential/sittings");
    fs::create_dir_all(&folder).expect("a folder");
    for number in 0..SITTINGS {
        fs::write(folder.join(id_from(number)), file(number)).expect("a sitting");
    }
    time("Launch with no sittings", 201, || empty.relaunch());
    time("Launch with 2,000 sittings", 201, || device.relaunch());

    device.open_tab(TabId::More);
    time("Open and close Assessment", 101, || {
        device.press("Assessment");
        device.back();
    });
    device.press("Assessment");
    time("List 2,000 sittings (a job)", 5, || {
        device.press("Results");
        device.authenticate(true);
        device.back();
    });
    device.press("Results");
    device.authenticate(true);
    time("The page of results", 201, || drop(device.fetch_page()));
    time("Export 2,000 sittings (a job)", 5, || device.press("Save"));
    for (name, bytes) in device.receive_files() {
        println!(
            "  {name}: {} lines, {} bytes",
            bytes.iter().filter(|&&byte| byte == b'\n').count(),
            bytes.len()
        );
    }
    device.press("P1999");
    time("One sitting's page", 201, || drop(device.fetch_page()));
}
