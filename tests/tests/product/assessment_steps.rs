//! What examiners and participants do, for the assessment scenarios.

use std::collections::HashMap;

use hanoi_core::boundary::{Event, TabId, TouchPhase};
use hanoi_tests::Device;

pub type Row = HashMap<String, String>;

pub fn examiner() -> Device {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    device.press("Assessment");
    device
}

pub fn cells(rows: &[Row], columns: &str) -> Vec<String> {
    rows.iter()
        .map(|row| Vec::from_iter(columns.split(' ').map(|column| row[column].as_str())).join(","))
        .collect()
}

pub fn table(file: &[u8], separator: u8) -> Vec<Row> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .from_reader(file)
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

pub trait Steps {
    fn import(&mut self, protocol: &str);
    fn start(&mut self, code: &str);
    /// Presses a button that sets out a board, and draws its first frame.
    fn begin(&mut self, button: &str);
    /// Drags a move each second, and waits for what follows.
    fn solve(&mut self, moves: &str);
    /// Imports a protocol and gets through the practice.
    fn sit(&mut self, protocol: &str, code: &str);
    /// Plays each of these as the next attempt.
    fn attempts(&mut self, all: &[&str]);
    fn hold_padlock(&mut self, ms: u64);
    fn take_a_call(&mut self);
    /// Ends the sitting, wherever it stands, and so opens its results.
    fn take_over(&mut self);
    fn open_results(&mut self);
    /// The trials and the events, once it has checked that the first follow from the second.
    fn export(&mut self) -> (Vec<Row>, Vec<Row>);
}

impl Steps for Device {
    fn import(&mut self, protocol: &str) {
        self.press("Import a protocol");
        self.pick_file("pilot.csv", protocol.as_bytes());
    }

    fn start(&mut self, code: &str) {
        self.type_into("Participant code", code);
        self.press("Start the sitting");
    }

    fn begin(&mut self, button: &str) {
        self.press(button);
        self.frame();
        self.send(Event::Tick);
    }

    fn solve(&mut self, moves: &str) {
        for step in moves.split(' ') {
            self.wait(1000);
            self.drag_moves(step);
        }
        self.wait(1000);
    }

    fn sit(&mut self, protocol: &str, code: &str) {
        self.import(protocol);
        self.start(code);
        self.begin("Start the practice");
        if self.shows("The goal.") {
            self.wait(10_000);
            self.frame();
        }
        self.solve("AC AB CB");
        self.assert_shows("That was the practice");
    }

    fn attempts(&mut self, all: &[&str]) {
        for moves in all {
            self.begin("I’m ready");
            self.solve(moves);
        }
    }

    fn hold_padlock(&mut self, ms: u64) {
        let padlock = self.figure_map().nodes.last().unwrap().area.center();
        self.touch(9, TouchPhase::Down, padlock);
        self.wait(ms);
        self.touch(9, TouchPhase::Up, padlock);
    }

    fn take_a_call(&mut self) {
        self.send(Event::Background);
        self.wait(600_000);
        self.send(Event::Foreground);
    }

    fn take_over(&mut self) {
        self.hold_padlock(2000);
        if self.can_press("End the sitting") {
            self.press("End the sitting");
        }
        self.authenticate(true);
    }

    fn open_results(&mut self) {
        self.press("Results");
        self.authenticate(true);
    }

    fn export(&mut self) -> (Vec<Row>, Vec<Row>) {
        self.press("Save");
        let files = self.receive_files();
        assert!(files.iter().map(|file| &file.0).eq(["trials.csv", "events.csv", "sittings.csv"]));
        let (trials, events) = (table(&files[0].1, b','), table(&files[1].1, b','));
        check_that_they_agree(&trials, &events);
        (trials, events)
    }
}

pub fn check_that_they_agree(trials: &[Row], events: &[Row]) {
    let key = |row: &Row| {
        ["participant", "sitting", "trial", "attempt"].map(|column| row[column].clone())
    };
    let attempts: Vec<&[Row]> = events.chunk_by(|a, b| key(a) == key(b)).collect();
    assert_eq!(attempts.len(), trials.len());
    for (trial, events) in trials.iter().zip(attempts) {
        assert_eq!(key(trial), key(&events[0]));
        check(trial, events);
    }
}

/// Scores an attempt by hand, as a reader of the manual would.
fn check(trial: &Row, events: &[Row]) {
    let named = |name: &'static str| events.iter().filter(move |event| event["event"] == name);
    let time = |name| named(name).next().map_or(String::new(), |event| event["t_ms"].clone());
    assert_eq!(cells(&events[..1], "event t_ms position"), [format!("shown,0,{}", trial["start"])]);
    assert!(events.is_sorted_by_key(|event| event["t_ms"].parse::<u64>().unwrap()));
    let mut position = trial["start"].clone();
    for step in named("move") {
        let place = position.len() - step["disk"].parse::<usize>().unwrap();
        assert_eq!(position.rfind(&step["from"]), Some(place));
        assert!(position.rfind(&step["to"]) < Some(place));
        position.replace_range(place..=place, &step["to"]);
        assert_eq!(position, step["position"]);
    }
    let (moves, solved) = (named("move").count(), position == trial["goal"]);
    let excess = solved.then(|| (moves - trial["minimum"].parse::<usize>().unwrap()).to_string());
    let by_hand = [
        moves.to_string(),
        excess.unwrap_or_default(),
        u8::from(solved).to_string(),
        time("pick"),
        time("move"),
        time("end"),
        named("violation").count().to_string(),
        named("miss").count().to_string(),
        named("interrupted").count().min(1).to_string(),
        named("move").filter(|step| step["aid"] == "undo").count().to_string(),
        named("move").filter(|step| step["aid"] == "hint").count().to_string(),
    ];
    let columns = "moves excess solved first_touch_ms first_move_ms total_ms violations misses interrupted undos hints";
    assert_eq!(cells(std::slice::from_ref(trial), columns), [by_hand.join(",")]);
}
