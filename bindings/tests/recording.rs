//! One recorded list of events must give the same views in Rust, Kotlin and Swift.
//!
//! This side writes the transcript that all three compare with: run it with `HANOI_REWRITE=1`
//! after a change to the game's screen, to More or to Settings.

use std::path::Path;
use std::{env, fs};

use hanoi_bindings::HanoiApp;
use hanoi_core::UniFfiTag;
use hanoi_core::boundary::*;
use uniffi::Lower;

fn system(locale: &str) -> SystemState {
    SystemState {
        locales: vec![locale.into()],
        dark: false,
        reduced_motion: false,
        font_scale: 1.0,
        unix_ms: 1_800_000_000_000,
        utc_offset_seconds: 0,
    }
}

fn stack(view: &AppView) -> &[u32] {
    &view.tabs.iter().find(|tab| tab.id == view.current_tab).unwrap().stack
}

fn event(words: &[&str], view: &AppView) -> Event {
    let control = |action: &str, input| Event::Control { action: action.into(), input };
    match *words {
        ["foreground"] => Event::Foreground,
        ["background"] => Event::Background,
        ["tick"] => Event::Tick,
        ["locale", tag] => Event::SystemChanged { system: system(tag) },
        ["tab", index] => Event::SelectTab { tab: view.tabs[index.parse::<usize>().unwrap()].id },
        ["pop"] => Event::Pop { route: *stack(view).last().unwrap() },
        ["key", key] => Event::Key { character: key.into(), command: false, shift: false },
        ["touch", phase, x, y] => {
            let phase = match phase {
                "down" => TouchPhase::Down,
                "drag" => TouchPhase::Drag,
                "up" => TouchPhase::Up,
                _ => TouchPhase::Cancel,
            };
            let (x, y) = (x.parse().unwrap(), y.parse().unwrap());
            let finger = Finger { id: 1, phase, x, y, width: 360.0, height: 480.0 };
            Event::Touch { figure: view.play.figure.clone(), finger }
        }
        ["press", action] => control(action, Input::Press),
        ["flag", action, on] => control(action, Input::Flag { on: on == "1" }),
        ["index", action, index] => control(action, Input::Index { index: index.parse().unwrap() }),
        _ => panic!("not an event: {words:?}"),
    }
}

/// The title and the counters to read, then a hash of every field as UniFFI encodes it.
fn transcribe(app: &HanoiApp, reply: Reply) -> String {
    let view = app.view().unwrap();
    let on_game = view.current_tab == TabId::Play && stack(&view).len() == 1;
    let page = (!on_game).then(|| app.page(*stack(&view).last().unwrap()).unwrap());
    let title = page.as_ref().map_or(&view.play.title, |page| &page.title).clone();
    let stats: Vec<_> = view.play.stats.iter().map(|stat| stat.value.clone()).collect();
    let mut bytes = Vec::new();
    <Reply as Lower<UniFfiTag>>::write(reply, &mut bytes);
    <AppView as Lower<UniFfiTag>>::write(view, &mut bytes);
    if let Some(page) = page {
        <Page as Lower<UniFfiTag>>::write(page, &mut bytes);
    }
    let fnv = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    format!("{title}\t{}\t{:08x}\n", stats.join(" "), bytes.iter().fold(0x811c_9dc5, fnv))
}

#[test]
fn the_recording_gives_the_transcript() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/recording");
    let home = tempfile::tempdir().unwrap();
    let folder = |name| home.path().join(name).display().to_string();
    let folders = Folders {
        data: folder("data"),
        confidential: folder("private"),
        cache: folder("cache"),
        keep_cache: false,
    };
    let app = HanoiApp::new(folders, system("en"), 1, 0).unwrap();

    let mut transcript = String::new();
    let events = fs::read_to_string(fixtures.join("events.tsv")).unwrap();
    for line in events.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<_> = line.split('\t').collect();
        let event = event(&words[1..], &app.view().unwrap());
        let (used_control, before) = (matches!(event, Event::Control { .. }), app.view().unwrap());
        let reply = app.dispatch(event, words[0].parse().unwrap()).unwrap();
        assert!(!used_control || app.view().unwrap() != before, "`{line}` no longer does anything");
        transcript += &transcribe(&app, reply);
    }

    let expected = fixtures.join("transcript.tsv");
    if env::var_os("HANOI_REWRITE").is_some() {
        fs::write(&expected, &transcript).unwrap();
    }
    let expected = fs::read_to_string(expected).unwrap();
    let hint = "if the change is meant, run this test with HANOI_REWRITE=1";
    assert_eq!(transcript.lines().count(), expected.lines().count(), "{hint}");
    for (index, (line, expected)) in transcript.lines().zip(expected.lines()).enumerate() {
        assert_eq!(line, expected, "event {}: {hint}", index + 1);
    }
}
