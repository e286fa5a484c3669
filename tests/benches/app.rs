//! The app through Rust: the game's hot paths, then every page that arbitrary events reach.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::boundary::{Input, TabId};
use hanoi_puzzle::Variant;
use hanoi_tests::{Device, FIGURE_SIZE, Monkey, TYPED, tower_moves};

const SEEDS: u64 = 48;
const EVENTS_A_SEED: u32 = 2_000;
/// Each walk starts from one of these, played halfway.
const PUZZLES: [&str; 4] = [
    "classic AAAA CCCC",
    "classic AAAAAAAAAAAAAAA CCCCCCCCCCCCCCC",
    "four-pegs ACBDDABCADBBCAC DDDDDDDDDDDDDDD",
    "cyclic ABCABCAB CCABBACA",
];

#[derive(Default)]
struct Times {
    events: Vec<Duration>,
    pages: Vec<Duration>,
    frames: Vec<Duration>,
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The median and the 99th percentile.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| {
        times
            .get(times.len() * percent / 100)
            .map_or("-".to_owned(), |time| format!("{:.0}", time.as_secs_f64() * 1e6))
    };
    format!("{:>6} / {:<6}", at(50), at(99))
}

/// Frames as a shell asks for them, already holding the still layer.
fn frame_time(device: &mut Device, figure: &str) -> Duration {
    let frame = |key| device.app.frame(figure, FIGURE_SIZE.0, FIGURE_SIZE.1, key, device.now);
    let key = frame(0).map_or(0, |frame| frame.still_key);
    timed(|| frame(key))
}

fn the_game() {
    let mut device = Device::with_disks(15);
    let (figure, moves) = (device.figure(), tower_moves(15));
    let (mut move_times, mut frames) = (Vec::new(), Vec::new());
    for step in moves.split_whitespace() {
        device.now += 100;
        device.keys(step);
        device.effects.clear();
        // A shell fetches the page after each move.
        move_times
            .extend(device.event_times.pop().map(|time| time + timed(|| device.fetch_page())));
        frames.push(frame_time(&mut device, &figure));
    }
    println!("{:44}{}", "15 disks: a frame", spread(frames));
    println!("{:44}{}", "15 disks: moves 10 to 1,010", spread(move_times[10..1_010].to_vec()));
    println!(
        "{:44}{}",
        "15 disks: moves 30,000 to 31,000",
        spread(move_times[30_000..31_000].to_vec())
    );

    for length in [10_000, 100_000, 1_000_000] {
        let mut device = Device::with_disks(15);
        (0..length / 2).for_each(|_| {
            device.now += 700;
            device.keys("ab ba");
            device.effects.clear();
        });
        let times = (0..20).map(|_| timed(|| device.relaunch())).collect();
        println!("{:44}{}", format!("opening a game of {length} moves"), spread(times));
    }
}

/// A device that thirty players have used, the last of them every day for three years.
fn a_shared_tablet() {
    let mut device = Device::new();
    for _ in 1..30 {
        device.open_puzzles();
        ["Players", "New player"].into_iter().for_each(|label| device.press(label));
        device.control(device.hotspots()[4].action.clone(), Input::Press);
    }
    for _ in 0..1096 {
        device.change_system(|system| system.unix_ms += 86_400_000);
        device.open_tab(TabId::Puzzles);
        device.press("Play today’s puzzle");
        device.play_solution(&device.app.game().puzzle().to_string(), 0);
        device.effects.clear();
    }
    println!(
        "\n{:44}{:^15}{:^15}",
        "Thirty players, three years of dailies", "the event", "with all drawn"
    );
    let ways: [(&str, &[&str]); 6] = [
        ("Puzzles", &[]),
        ("the calendar", &["Calendar"]),
        ("the journey", &["Journey"]),
        ("records", &["Records"]),
        ("players", &["Players"]),
        ("another player", &["Players", "Turtle", "Players", "Tiger 29"]),
    ];
    for (name, way) in ways {
        let (mut events, mut drawn) = (Vec::new(), Vec::new());
        for _ in 0..56 {
            // Each day of the week has its own kind of puzzle to find.
            device.change_system(|system| system.unix_ms += 86_400_000);
            device.open_puzzles();
            device.event_times.drain(..device.event_times.len() - 1);
            way.iter().for_each(|label| device.press(label));
            events.extend(device.event_times.iter().max());
            let (width, height) = FIGURE_SIZE;
            let draw = |it: &String| {
                (
                    device.app.frame(it, width, height, 0, 0),
                    device.app.figure_map(it, width, height),
                )
            };
            drawn.push(timed(|| Vec::from_iter(device.figures().iter().map(draw))));
        }
        println!("{name:44}{}{}", spread(events), spread(drawn));
    }
    println!("{:44}{}", "a launch", spread((0..20).map(|_| timed(|| device.relaunch())).collect()));
}

fn every_page() {
    let mut by_page: BTreeMap<String, Times> = BTreeMap::new();
    for seed in 0..SEEDS {
        let mut device = Device::playing(PUZZLES[seed as usize % PUZZLES.len()]);
        if device.app.game().puzzle().variant() != Variant::FourPegs {
            device.keys(&"s".repeat(device.app.game().minimum() as usize / 2));
        }
        device.in_settings(|device| device.choose("English"));
        let mut monkey = Monkey::new(device, seed);
        for _ in 0..EVENTS_A_SEED {
            let (title, english) =
                (monkey.device.page().title, monkey.device.view.language == "en");
            monkey.device.event_times.clear();
            monkey.step();
            let device = &mut monkey.device;
            device.step_jobs();
            if english {
                by_page.entry(kind_of(&title)).or_default().events.append(&mut device.event_times);
            }
            if device.view.language == "en" {
                let times = by_page.entry(kind_of(&device.page().title)).or_default();
                times.pages.push(timed(|| device.fetch_page()));
                times
                    .frames
                    .extend(device.figures().iter().map(|figure| frame_time(device, figure)));
            }
        }
    }
    println!("\n{:44}{:^15}{:^15}{:^15}", "On the page", "an event", "the page", "a frame");
    for (title, times) in by_page {
        println!(
            "{title:44}{}{}{}",
            spread(times.events),
            spread(times.pages),
            spread(times.frames)
        );
    }
}

/// Folds pages that differ only in a number, or that take a typed participant code for their title.
fn kind_of(title: &str) -> String {
    if TYPED.iter().any(|typed| typed.split_whitespace().eq(title.split(' ')))
        || title.contains('🙂')
    {
        return "A sitting's results".to_owned();
    }
    let word =
        |word| if str::contains(word, |letter: char| letter.is_ascii_digit()) { "N" } else { word };
    title.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn main() {
    println!("The app through Rust, in microseconds: median / 99th percentile");
    the_game();
    a_shared_tablet();
    every_page();
}
