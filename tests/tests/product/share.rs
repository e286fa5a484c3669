//! Sharing a win, and opening a link.

use hanoi_core::boundary::{Effect, Event, Handover, Mark, Outline, TabId};
use hanoi_tests::{Device, THREE_DISKS};

use crate::assessment::in_first_trial;
use crate::shelf::unfinished;

fn share(device: &mut Device) -> (String, Vec<Mark>) {
    device.press("Share");
    let Some(Effect::Picture { text, marks, how: Handover::Share, .. }) = device.effects.pop()
    else {
        panic!("nothing was shared")
    };
    (text, marks)
}

fn open(device: &mut Device, url: &str) {
    device.send(Event::Link { url: url.into() });
}

#[test]
fn a_shared_win_opens_the_same_puzzle_for_a_friend_and_keeps_their_game() {
    let mut device = Device::new();
    device.open_puzzles();
    device.press("Play today’s puzzle");
    let puzzle = device.app.game().puzzle();
    device.play_solution(&puzzle.to_string(), 1010);
    let (text, _) = share(&mut device);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[..2],
        ["Tower of Hanoi · 15 January 2027", "3 stars of 3 · 37 moves, the minimum · 0:37.37"]
    );

    let mut friend = Device::new();
    friend.keys("AC AB");
    friend.open_tab(TabId::Learn);
    friend.send(Event::Background);
    open(&mut friend, lines[2].rsplit(' ').next().unwrap());
    friend.send(Event::Foreground);
    assert!(friend.is_on_game() && friend.app.game().puzzle() == puzzle);
    friend.assert_shows("Daily puzzle\n15 January");
    assert_eq!(unfinished(&mut friend), ["3 disks: 2 moves made"]);

    // The whole message, pasted as a code, is as good.
    let mut other = Device::new();
    other.open_puzzles();
    other.press("Enter a code");
    other.type_into("Code", &text.replace('\n', " "));
    other.submit("Code");
    assert_eq!(other.app.game().puzzle(), puzzle);
}

#[test]
fn the_card_shows_when_a_player_strayed_and_never_which_moves_they_made() {
    let card = |puzzle: &str, moves: &str| {
        let mut device = Device::playing(puzzle);
        device.keys(moves);
        let mut marks = share(&mut device).1;
        marks.retain(|mark| !matches!(mark.outline, Outline::Caption { .. }));
        marks
    };
    let perfect = card("classic AAA CCC", THREE_DISKS);
    assert_eq!(perfect, card("classic CCC BBB", "CB CA BA CB AC AB CB"));
    assert_ne!(
        card("classic AAA CCC", "AB BC AB CB AC BA BC AC"),
        card("classic AAA CCC", "AC AB CB AC BA BC AB BC")
    );
}

#[test]
fn discovery_mode_shares_no_minimum() {
    let mut device = Device::new();
    device.in_settings(|device| device.toggle("Discovery mode"));
    device.keys("AB BA");
    device.keys(THREE_DISKS);
    let (text, marks) = share(&mut device);
    assert!(
        !text.contains("minimum")
            && !text.contains("star")
            && !format!("{marks:?}").contains("/ 7")
    );
}

#[test]
fn with_a_site_what_is_shared_points_there_and_about_leads_to_its_policy() {
    for address in ["https://example.org/tower", "https://example.org/tower/"] {
        let mut device = Device::new();
        device.app.set_site(address);
        open(&mut device, "hanoi://C922");
        device.press("Puzzle code");
        device.press("Copy link");
        let text = "https://example.org/tower/#C922".to_owned();
        assert_eq!(device.effects.pop(), Some(Effect::CopyText { text }));
        device.back();
        device.open_tab(TabId::More);
        device.press("About");
        device.press("Privacy policy");
        let url = "https://example.org/tower/privacy.html".to_owned();
        assert_eq!(device.effects.pop(), Some(Effect::OpenLink { url }));
    }
}

#[test]
fn a_link_is_read_as_browsers_and_messengers_pass_it_on() {
    for url in [
        "hanoi://C922",
        "hanoi://c922/",
        "HANOI:C922",
        "hanoi://C922?from=chat",
        "hanoi:///C922#x",
        "https://example.org/tower/#C922",
        "HTTP://example.org/hanoi:/?from=chat#c922&x=1",
        "Tower of Hanoi: try https://example.org/#C922. It is hard",
    ] {
        let mut device = Device::fresh("en");
        open(&mut device, url);
        device.keys("AC");
        open(&mut device, url);
        device.assert_shows("5 disks\nMedium\n1 Moves");
    }
    let mut device = Device::new();
    open(&mut device, "hanoi://C292");
    device.assert_shows("C292\nA character is wrong or out of place.");
}

#[test]
fn a_link_does_nothing_during_an_assessment_even_after_a_kill() {
    let mut device = in_first_trial("start,goal\nAA,CC\n");
    for _ in 0..2 {
        let before = (device.words(), device.app.game().clone());
        open(&mut device, "hanoi://C922");
        assert_eq!((device.words(), device.app.game().clone()), before);
        device.relaunch();
    }
}
