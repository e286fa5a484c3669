//! Plays one of the release APK's own libraries, through `relay.c`. Each answer must equal that of
//! this computer's build. `cargo xtask test apk` runs it once for each ABI.

use std::env;
use std::fmt::Debug;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use hanoi_bindings::{FrameUpdate, HanoiApp, HeldFrame, UniFfiTag, sound_bank};
use hanoi_core::boundary::*;
use hanoi_tests::THREE_DISKS;
use hanoi_tests::reading::{blocks, stages};
use tempfile::TempDir;
use uniffi::{Lift, Lower};

const SIZE: (f32, f32) = (393.0, 500.0);
/// UniFFI's status for a panic that was caught.
const PANICKED: u8 = 2;

struct Relay {
    process: Child,
    answers: BufReader<ChildStdout>,
    now: u64,
}

impl Relay {
    fn start() -> Self {
        let command = env::var("HANOI_RELAY").expect("the relay's command, a word to a line");
        let words: Vec<&str> = command.lines().collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        Self { answers: BufReader::new(process.stdout.take().unwrap()), process, now: 1000 }
    }

    fn try_call(&mut self, call: &str, number: u64, [a, b]: [&[u8]; 2]) -> (u8, Vec<u8>) {
        let (now, (width, height)) = (self.now, SIZE);
        let head = format!("{call} {number} {now} {width} {height} {} {}\n", a.len(), b.len());
        self.process.stdin.as_mut().unwrap().write_all(&[head.as_bytes(), a, b].concat()).unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        let (status, length) = line.trim().split_once(' ').expect("the library crashed");
        let mut answer = vec![0; length.parse().unwrap()];
        self.answers.read_exact(&mut answer).unwrap();
        (status.parse().unwrap(), answer)
    }

    fn call<T: Lift<UniFfiTag>>(&mut self, call: &str, number: u64, arguments: [&[u8]; 2]) -> T {
        let (status, answer) = self.try_call(call, number, arguments);
        assert_eq!(status, 0, "{call}: {}", String::from_utf8_lossy(&answer));
        T::try_read(&mut answer.as_slice()).unwrap()
    }
}

fn bytes(value: impl Lower<UniFfiTag>) -> Vec<u8> {
    let mut bytes = Vec::new();
    Lower::write(value, &mut bytes);
    bytes
}

/// The shipped library and this computer's, sent the same calls.
struct Pair<'a> {
    relay: &'a mut Relay,
    twin: HanoiApp,
}

impl<'a> Pair<'a> {
    fn open(relay: &'a mut Relay, home: &TempDir) -> Self {
        let folders = |side: &str| {
            let folder = |name| home.path().join(side).join(name).display().to_string();
            Folders {
                data: folder("data"),
                confidential: folder("private"),
                cache: folder("cache"),
                keep_cache: false,
            }
        };
        let system = SystemState {
            locales: vec!["en".into()],
            dark: false,
            reduced_motion: false,
            font_scale: 1.0,
            unix_ms: 1_800_000_000_000,
            ..SystemState::default()
        };
        let arguments = [&bytes(folders("shipped"))[..], &bytes(system.clone())];
        assert_eq!(relay.try_call("new", 1, arguments).0, 0);
        let twin = HanoiApp::new(folders("twin"), system, 1, relay.now).unwrap();
        let mut pair = Self { relay, twin };
        pair.send(Event::Foreground);
        pair
    }

    fn send(&mut self, event: Event) -> AppView {
        self.relay.now += 100;
        let reply: Reply = self.relay.call("dispatch", 0, [&bytes(event.clone()), &[]]);
        assert_eq!(reply, self.twin.dispatch(event, self.relay.now).unwrap());
        self.twin.view().unwrap()
    }

    fn game(&mut self) -> Page {
        let route = self.twin.view().unwrap().tabs[0].stack[0];
        let page: Page = self.relay.call("page", route.into(), [&[], &[]]);
        assert_eq!(page, self.twin.page(route).unwrap());
        page
    }

    fn touch(&mut self, phase: TouchPhase, peg: u8) {
        let (figure, (width, height)) = (stages(self.game()).remove(0).0, SIZE);
        let x = (f32::from(peg - b'A') + 0.5) * width / 3.0;
        let finger = Finger { id: 1, phase, x, y: 300.0, width, height };
        self.send(Event::Touch { figure: figure.clone(), finger });

        let held = HeldFrame::default();
        let frame: FrameUpdate = self.relay.call("frame", 0, [figure.as_bytes(), &bytes(held)]);
        let expected = self.twin.frame(figure, width, height, held, self.relay.now).unwrap();
        // The keys are left out: they are hashes, which differ on a 32-bit processor.
        assert_close(&(frame.still, frame.moving), &(expected.still, expected.moving));
    }
}

/// Equal, but for the last digits of each fraction.
fn assert_close<T: Debug>(found: &T, expected: &T) {
    let [found, expected] = [found, expected].map(|value| format!("{value:?}").replace(',', ""));
    assert_eq!(found.split(' ').count(), expected.split(' ').count());
    for (a, b) in found.split(' ').zip(expected.split(' ')) {
        let numbers = a.parse::<f64>().ok().zip(b.parse::<f64>().ok());
        assert!(a == b || numbers.is_some_and(|(a, b)| (a - b).abs() < 0.01), "{a} is not {b}");
    }
}

#[test]
#[ignore = "needs the release APK: `cargo xtask test apk` runs it"]
fn the_shipped_library_wins_survives_a_panic_and_reopens_its_game() {
    let (mut relay, home) = (Relay::start(), TempDir::new().unwrap());
    let mut pair = Pair::open(&mut relay, &home);
    assert_eq!(pair.relay.try_call("panic", 0, [&[], &[]]).0, PANICKED);
    let Some(BlockKind::Figure { figure, .. }) = blocks(pair.game()).pop() else {
        panic!("no tutorial")
    };
    let skip = pair.twin.figure_map(figure, SIZE.0, 60.0).unwrap().hotspots.remove(0);
    pair.send(Event::Control { action: skip.action, input: Input::Press });
    for step in THREE_DISKS.split(' ').map(str::as_bytes) {
        pair.touch(TouchPhase::Down, step[0]);
        pair.touch(TouchPhase::Drag, step[1]);
        pair.touch(TouchPhase::Up, step[1]);
    }
    for tab in &pair.send(Event::Tick).tabs[1..] {
        pair.send(Event::SelectTab { tab: tab.id });
        let page: Page = pair.relay.call("page", tab.stack[0].into(), [&[], &[]]);
        assert_eq!(page, pair.twin.page(tab.stack[0]).unwrap());
    }
    let sounds: Vec<Vec<u8>> = pair.relay.call("sounds", 48_000, [&[], &[]]);
    assert!(sounds.iter().map(Vec::len).eq(sound_bank(48_000).unwrap().iter().map(Vec::len)));

    pair.send(Event::Background);
    drop(pair);
    assert_eq!(relay.try_call("free", 0, [&[], &[]]).0, 0);
    let mut pair = Pair::open(&mut relay, &home);
    assert_eq!(pair.send(Event::Tick).alert, None);
    assert!(stages(pair.game())[0].1.contains("7 moves, the minimum"));
    drop(pair);
    assert!(relay.process.wait().unwrap().success());
}
