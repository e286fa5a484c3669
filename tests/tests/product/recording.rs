//! One recorded list of events, and a snapshot of what each changes on the screen. The Kotlin and
//! Swift tests look for the same words. After a change that is meant, run this with
//! `INSTA_UPDATE=always`, and read the difference.

use hanoi_core::boundary::{Effect, Event, Finger, Input, SystemState, TouchPhase};
use hanoi_tests::Device;
use hanoi_tests::reading::{block_words, buttons, stats};

fn event(words: &[&str], device: &Device) -> Event {
    let control = |action: &str, input| Event::Control { action: action.into(), input };
    match *words {
        ["foreground"] => Event::Foreground,
        ["background"] => Event::Background,
        ["tick"] => Event::Tick,
        ["locale", tag] => Event::SystemChanged {
            system: SystemState { locales: vec![tag.into()], ..device.system.clone() },
        },
        ["size", width, height] => {
            Event::Resized { width: width.parse().unwrap(), height: height.parse().unwrap() }
        }
        ["tab", index] => {
            Event::SelectTab { tab: device.view.tabs[index.parse::<usize>().unwrap()].id }
        }
        ["pop"] => Event::Pop { route: device.route() },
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
            Event::Touch { figure: device.figure(), finger }
        }
        ["press", action] => control(action, Input::Press),
        ["flag", action, on] => control(action, Input::Flag { on: on == "1" }),
        ["index", action, index] => control(action, Input::Index { index: index.parse().unwrap() }),
        _ => panic!("not an event: {words:?}"),
    }
}

/// A line for each text or group of texts, with its parts between tabs.
fn screen(device: &Device) -> Vec<String> {
    let mut lines = vec![format!("title\t{}", device.page().title)];
    for block in device.blocks() {
        let stats = stats(block.clone());
        lines.extend(stats.iter().map(|stat| format!("stat\t{}\t{}", stat.label, stat.value)));
        let texts = block_words(block.clone()).into_iter().filter(|text| !text.is_empty());
        lines.extend(texts.filter(|_| stats.is_empty()).map(|text| format!("text\t{text}")));
        lines.extend(buttons(block).into_iter().map(|button| {
            format!("{}\t{}", if button.enabled { "button" } else { "disabled" }, button.label)
        }));
    }
    lines
}

#[test]
fn the_recording_gives_its_snapshot() {
    let (mut device, mut before, mut snapshot) = (Device::fresh("en"), Vec::new(), Vec::new());
    let (events, start) = (include_str!("../../fixtures/recording/events.tsv"), device.now);
    for line in events.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<_> = line.split('\t').collect();
        let (event, was) = (event(&words[1..], &device), (device.app.view(), device.page()));
        let is_control = matches!(event, Event::Control { .. });
        device.now = start + words[0].parse::<u64>().unwrap();
        let effects = device.send(event).effects;
        assert!(!is_control || was != (device.app.view(), device.page()), "`{line}` does nothing");

        let now = screen(&device);
        snapshot.push(format!("\n@ {line}"));
        snapshot.extend(before.iter().filter(|it| !now.contains(it)).map(|it| format!("- {it}")));
        snapshot.extend(now.iter().filter(|it| !before.contains(it)).map(|it| format!("+ {it}")));
        snapshot.extend(effects.iter().map(|effect| match effect {
            Effect::Announce { text } => format!("! says\t{text}"),
            other => format!("! {other:?}"),
        }));
        before = now;
    }
    insta::with_settings!({
        snapshot_path => "../../fixtures/recording",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!("screens", snapshot.join("\n")) });
}
