//! How each parser's time grows with its input, and what large inputs cost the UI thread.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::boundary::TabId;
use hanoi_core::shell::{Game, Origin};
use hanoi_core::testing::game_file::SavedGame;
use hanoi_core::testing::{
    Backup, Belongings, Damage, Format, GameAction, Lines, SittingHeader, code, game_file, id_from,
    records_file, sitting_file,
};
use hanoi_core::{lists, protocols};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Position, Puzzle, Variant};
use hanoi_tests::{Device, FIGURE_SIZE};

const RUNS: usize = 15;

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn median(mut run: impl FnMut() -> Duration) -> Duration {
    let mut times = Vec::from_iter((0..RUNS).map(|_| run()));
    times.sort_unstable();
    times[RUNS / 2]
}

/// `parse` says whether it took the input, so that no refusal passes for speed.
fn growth(name: &str, usual: usize, make: impl Fn(usize) -> String, parse: impl Fn(&str) -> bool) {
    let [small, large] = [usual, usual * 10].map(|size| {
        let input = make(size);
        let repeats = (50_000 / input.len()).max(1) as u32;
        median(|| timed(|| (0..repeats).for_each(|_| assert!(parse(black_box(&input))))) / repeats)
    });
    println!(
        "{name:28}{usual:>7}{small:>12.1?}{large:>12.1?}{:>8.1}",
        large.div_duration_f64(small)
    );
}

fn opens<T>(format: Format, parse: fn(Lines) -> Result<T, Damage>) -> impl Fn(&str) -> bool {
    move |file| format.parse("", file.as_bytes(), parse).is_ok()
}

fn largest_tower() -> Puzzle {
    Puzzle::tower(Variant::Classic, 15)
}

fn game(moves: usize) -> Game {
    let mut game = Game::new(largest_tower(), Origin::Free).expect("a playable puzzle");
    for step in Solution::new(&largest_tower()).moves().take(moves) {
        game.apply(GameAction::Move { from: step.from, to: step.to }, 900).expect("a legal move");
    }
    game
}

fn game_file(game: Game) -> String {
    game_file::FORMAT.header() + &game_file::lines(&SavedGame { game, displaced: None })
}

fn records_file(wins: usize) -> String {
    let start = |win: usize| String::from_iter((0..7).map(|disk| ['A', 'B'][win >> disk & 1]));
    let line = |win| {
        format!("classic {} CCCCCCC 90 131 {} alone - 1800014400@0\n", start(win), 60_000 + win)
    };
    records_file::FORMAT.header() + &String::from_iter((0..wins).map(line))
}

/// With 21 games.
fn backup_file(wins: usize, moves: usize) -> String {
    let wins = records_file::FORMAT.parse("", records_file(wins).as_bytes(), records_file::parse);
    let (wins, shelved) = (wins.expect("records").0, vec![game(moves); 20]);
    let player = Belongings {
        profile: None,
        table: Default::default(),
        wins,
        playing: game(moves),
        shelved,
    };
    let backup =
        Backup { settings: Default::default(), classes: Default::default(), players: vec![player] };
    backup.text().expect("a backup")
}

fn protocol_file(trials: usize) -> String {
    "start;goal;move_limit;time_limit_s\n".to_owned() + &"AAAA;CCCC;45;90,5\n".repeat(trials)
}

fn sitting_file(trials: usize) -> String {
    let protocol =
        protocols::read("long", protocol_file(trials).as_bytes(), Default::default(), &[])
            .expect("trials")
            .protocol;
    let heading = SittingHeader {
        id: id_from(1),
        participant: "P1".into(),
        practice: Some(protocol.trials[0].clone()),
        protocol,
        ..SittingHeader::default()
    };
    let moves = Solution::new(&heading.protocol.trials[0].puzzle).moves().zip(10..).map(
        |(step, second)| {
            format!("{second}000 pick {0}\n{second}600 move {0} {1}\n", step.from, step.to)
        },
    );
    let moves = String::from_iter(moves);
    let attempts = (0..=trials).map(|trial| format!("shown {trial} 1\n{moves}24600 end solved\n"));
    let heading = serde_json::to_string(&heading).expect("a heading");
    format!("{}{heading}\n{}", sitting_file::FORMAT.header(), String::from_iter(attempts))
}

fn parsers() {
    println!("{:28}{:>7}{:>12}{:>12}{:>8}", "Parser", "Size", "Time", "Ten times", "Ratio");
    growth(
        "Position, disks",
        6,
        |disks| "B".repeat(disks),
        |text| text.parse::<Position>().is_ok(),
    );
    let spaced = |width| format!("{:^width$}", code::encode(&largest_tower()).expect("a code"));
    growth("Puzzle code, padded", 20, spaced, |text| code::read(text).is_ok());
    for (name, end) in [("Move list, lines", "\n"), ("Move list, moves in a line", ", ")] {
        let list = |moves| {
            let game = game(moves);
            game.moves().iter().map(|step| format!("{}->{}{end}", step.from, step.to)).collect()
        };
        growth(name, 1023, list, |list| {
            lists::check(&largest_tower(), list.as_bytes()).is_ok_and(|report| report.is_legal())
        });
    }
    growth("Protocol, trials", 50, protocol_file, |file| {
        protocols::read("", file.as_bytes(), Default::default(), &[]).is_ok()
    });
    growth("Sitting, trials", 50, sitting_file, opens(sitting_file::FORMAT, sitting_file::parse));
    let saved = |moves| game_file(game(moves));
    growth("Saved game, moves", 1023, saved, opens(game_file::FORMAT, game_file::parse));
    growth("Lines, wins", 1000, records_file, opens(records_file::FORMAT, records_file::parse));
    let backup = |size| backup_file(size, size);
    growth("Backup, wins and moves", 1000, backup, |file| Backup::parse(file.as_bytes()).is_ok());
}

fn holding(path: &str, file: &str) -> Device {
    let mut device = Device::new();
    let path = device.folder(path);
    fs::create_dir_all(path.parent().expect("a folder")).expect("a folder");
    fs::write(path, file).expect("a file");
    device.relaunch();
    device
}

/// The longest event that a press leads to. Jobs are not the UI thread's.
fn press_time(device: &mut Device, label: &str) -> Duration {
    device.event_times.clear();
    device.press(label);
    device.event_times.iter().copied().max().unwrap_or_default()
}

fn show(name: &str, run: impl FnMut() -> Duration) {
    println!("{name:59}{:>8.2?}", median(run));
}

fn ui_thread() {
    println!("\n{:59}{:>8}", "On the UI thread", "Median");
    let backup = backup_file(10_000, 30_000);
    show("Restoring 10,000 wins and 21 games of 30,000 moves", || {
        let mut device = Device::new();
        device.open_tab(TabId::More);
        device.press("Backup");
        device.press("Choose a file");
        device.pick_file("backup.txt", backup.as_bytes());
        let time = press_time(&mut device, "Restore");
        device.assert_shows("The backup was restored.");
        time
    });

    let mut astray = game(30_000);
    let last = *astray.moves().last().expect("a move");
    astray.apply(GameAction::Move { from: last.to, to: last.from }, 900).expect("a legal move");
    let astray = game_file(astray);
    show("Playing on from move 30,000", || {
        let mut device = holding("data/games/game-99", &astray);
        device.press("Review");
        device.press("Show the review");
        press_time(&mut device, "Try again from move 30,001")
    });

    let mut device = holding(&format!("confidential/sittings/{}", id_from(1)), &sitting_file(500));
    device.open_tab(TabId::More);
    device.press("Assessment");
    device.press("Results");
    device.authenticate(true);
    show("Opening the results of 500 trials", || {
        let time = press_time(&mut device, "P1");
        device.back();
        time
    });
    device.press("P1");
    show("Its page", || timed(|| device.fetch_page()));
    let (chart, (width, height)) = (device.figure(), FIGURE_SIZE);
    show("One of its charts", || timed(|| device.app.frame(&chart, width, height, 0, 0)));
    device.press("Report");
    show("Its report as a PDF, in a job", || {
        let time = timed(|| device.press("Save"));
        assert!(device.receive_files()[0].1.starts_with(b"%PDF"));
        time
    });

    for (trials, disks, moves) in [(60, 4, 9), (500, 6, 20), (500, 6, 62)] {
        let rows = format!("random,random,{disks},{moves}\n").repeat(trials);
        let file = format!("start,goal,disks,minimum\n{rows}");
        let protocol =
            protocols::read("", file.as_bytes(), Default::default(), &[]).expect("trials").protocol;
        show(&format!("Drawing {trials} problems of {disks} disks and {moves} moves"), || {
            timed(|| protocol.clone().drawn(1))
        });
    }

    let mut device = holding("data/records", &records_file(10_000));
    show("Launching with 10,000 wins", || timed(|| device.relaunch()));
}

fn main() {
    parsers();
    ui_thread();
}
