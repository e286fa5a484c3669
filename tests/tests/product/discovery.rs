//! In discovery mode, no screen, key or announcement gives the minimum away unasked.

use std::collections::{HashSet, VecDeque};

use hanoi_core::boundary::{Event, Input, Outline, TabId};
use hanoi_tests::{Device, FIGURE_SIZE};

use crate::classroom::discovering;

const LIFT: &str = "Show the answers";

#[test]
fn a_page_above_the_answers_is_covered_again_for_the_next_pupil() {
    let mut device = discovering();
    device.open_tab(TabId::Solve);
    device.press(LIFT);
    device.press("Export the list");
    device.assert_shows("31");
    device.open_tab(TabId::Play);
    device.open_tab(TabId::Solve);
    for _page in ["Export", "Solve"] {
        device.assert_hides("31");
        assert!(device.can_press(LIFT) && !device.can_press("Save"));
        device.back();
    }
}

#[test]
fn keys_do_and_say_nothing_behind_the_curtain() {
    let mut device = discovering();
    device.open_tab(TabId::Solve);
    device.press(LIFT);
    let (before, figure) = (device.words(), device.figure());
    device.open_tab(TabId::Play);
    device.open_tab(TabId::Solve);
    device.effects.clear();
    device.keys("s s p");
    device.wait(5000);
    assert_eq!(device.effects, []);
    assert!(device.app.figure_map(&figure, 300.0, 300.0).is_none());
    device.press(LIFT);
    assert_eq!(device.words(), before);
    device.keys("s");
    assert!(!device.take_spoken().is_empty());
}

#[test]
fn the_map_lesson_does_not_walk_the_shortest_way() {
    let mut device = discovering();
    device.open_tab(TabId::Learn);
    device.press("The map of all positions");
    device.assert_shows("You are at AAA.");
    assert!(!device.can_press("Next move"));
}

/// All that is written, drawn as text or spoken.
fn all_words(device: &mut Device) -> String {
    let (mut words, (width, height)) = (device.take_spoken(), FIGURE_SIZE);
    words.push(device.words());
    for figure in device.figures() {
        let map = device.app.figure_map(&figure, width, height);
        words.extend(map.into_iter().flat_map(|map| map.nodes).map(|node| node.label));
        let frame = device.app.frame(&figure, width, height, 0, device.now);
        for mark in frame.and_then(|frame| frame.still).unwrap_or_default() {
            if let Outline::Caption { text, .. } = mark.outline {
                words.push(text);
            }
        }
    }
    words.join("\n").to_lowercase()
}

fn title(device: &Device) -> String {
    if device.is_on_game() { String::new() } else { device.page().title }
}

/// The label and the action of each button and row.
fn controls(device: &Device) -> Vec<(String, String)> {
    let buttons = device.buttons().into_iter().filter(|button| button.enabled);
    let rows = device.rows().into_iter().filter_map(|row| Some((row.title, row.action?)));
    let drawn = device.hotspots().into_iter().map(|hotspot| (hotspot.label, hotspot.action));
    buttons.map(|button| (button.label, button.action)).chain(rows).chain(drawn).collect()
}

#[test]
fn no_page_on_this_side_of_the_curtain_shows_the_minimum() {
    const TOWER: &str = "classic AAAAAA CCCCCC";
    let mut device = discovering();
    device.open_tab(TabId::Play);
    device.start_puzzle(TOWER);
    device.keys("AB BA");
    device.play_solution(TOWER, 0);

    let tabs = [TabId::Play, TabId::Solve, TabId::Puzzles, TabId::Learn, TabId::More];
    let mut ways = VecDeque::from(tabs.map(|tab| (tab, Vec::<String>::new())));
    let (mut titles, mut tried) = (HashSet::new(), HashSet::new());
    while let Some((tab, way)) = ways.pop_front() {
        device.send(Event::Key { character: "\u{1b}".into(), command: false, shift: false });
        if device.view.locked {
            device.relaunch();
        }
        device.open_tab(tab);
        device.open_tab(tab);
        for label in &way {
            // An earlier press may have changed the page.
            if let Some((_, action)) = controls(&device).into_iter().find(|it| it.0 == *label) {
                device.control(action, Input::Press);
            }
        }
        let (title, words) = (title(&device), all_words(&mut device));
        // The mode's own description.
        let words = words.replace("hides the minimum", "");
        for giveaway in ["63", "minimum", "perfect", "shortest way", "moves away", "2ⁿ", "stars of"]
        {
            assert!(!words.contains(giveaway), "{giveaway:?} at {tab:?} {way:?}:\n{words}");
        }
        assert!(device.rows().iter().all(|row| row.stars.is_none()), "{tab:?} {way:?}");
        for (label, _) in controls(&device) {
            // One of the sixty levels stands for the rest.
            let kind = label.replace(|character: char| character.is_ascii_digit(), "");
            if label != LIFT && tried.insert((title.clone(), kind)) {
                ways.push_back((tab, [way.clone(), vec![label]].concat()));
            }
        }
        titles.insert(title);
    }
    for title in [
        "Journey",
        "Daily puzzle",
        "Race",
        "Players",
        "Records",
        "Free play",
        "Classroom",
        "The map of all positions",
    ] {
        assert!(titles.contains(title), "{title} is not in {titles:?}");
    }
}
