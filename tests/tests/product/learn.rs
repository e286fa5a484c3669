//! The lessons.

use hanoi_core::boundary::{Event, TabId, Wake};
use hanoi_tests::Device;

pub fn lesson(title: &str) -> Device {
    let mut device = Device::new();
    device.open_tab(TabId::Learn);
    device.press(title);
    device
}

fn lit_rows(device: &Device) -> Vec<String> {
    device.rows().into_iter().filter(|row| row.lit).map(|row| row.lead).collect()
}

fn shows_equation(device: &Device, equation: &str) -> bool {
    device.words().replace('\u{a0}', " ").contains(equation)
}

#[test]
fn each_lesson_has_a_figure_and_leads_to_the_next_in_every_language() {
    for locale in hanoi_core::text::Language::ALL.map(|it| it.tag()) {
        let mut device = Device::speaking(locale);
        device.open_tab(TabId::Learn);
        let titles: Vec<String> = device.rows().into_iter().map(|row| row.title).collect();
        assert!(titles.len() >= 6);
        device.press(&titles[0]);
        for title in titles {
            assert_eq!((device.page().title, device.stack().len()), (title, 2));
            assert_eq!(device.wake, Wake::Never);
            assert!(!device.figures().is_empty());
            for figure in device.figures() {
                for (width, height) in [(1.0, 1.0), (264.0, 150.0), (900.0, 340.0)] {
                    let frame = device.app.frame(&figure, width, height, 0, device.now).unwrap();
                    assert!(!frame.still.unwrap().is_empty() && !frame.animating);
                }
            }
            device.press(&device.buttons().pop().unwrap().label);
        }
        assert_eq!((device.view.current_tab, device.stack().len()), (TabId::Learn, 1));
    }
}

#[test]
fn the_demonstration_tells_its_seven_moves_both_ways() {
    let mut device = lesson("The rules");
    let start = device.pegs();
    assert!(!device.can_press("Step back"));
    for (number, step) in (1..).zip(["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"]) {
        let (disk, from, to) = (&step[..1], &step[1..2], &step[2..]);
        device.assert_shows(&format!("Move {number} of 7: disk {disk}, from {from} to {to}"));
        device.press("Forward");
        assert!(device.frame().animating);
    }
    device.assert_shows("Solved in 7 moves");
    assert!(!device.can_press("Forward"));
    assert_eq!(device.pegs()[2], "Peg C, the goal: disks 3, 2, 1, from the bottom up");
    (0..7).for_each(|_| device.press("Step back"));
    assert_eq!(device.pegs(), start);
    device.press("Try it yourself");
    assert!(device.is_on_game());
}

#[test]
fn the_strategy_lights_the_phase_and_the_step_of_each_move() {
    let mut device = lesson("The strategy");
    for made in 0..15 {
        let phase = ["1", "2", "3"][usize::from(made >= 7) + usize::from(made >= 8)];
        assert_eq!(lit_rows(&device), [phase, ["1", "2"][made % 2]], "after {made} moves");
        device.press("Forward");
    }
    assert!(lit_rows(&device).is_empty());
    device.press("Move disk 4 across, to C");
    assert_eq!(device.pegs()[..2], ["Peg A: disk 4", "Peg B: disks 3, 2, 1, from the bottom up"]);
}

#[test]
fn the_smallest_disk_goes_the_way_that_the_lesson_says() {
    let mut device = lesson("The strategy");
    for order in ["ABC", "ACB"] {
        let pegs: Vec<String> = order.chars().chain(['A']).map(String::from).collect();
        device.assert_shows(&pegs.join("\u{a0}→\u{a0}"));
        for peg in order.chars().cycle().take(7) {
            device.assert_shows(&format!("It is now on {peg}."));
            device.press("Forward");
            device.press("Forward");
        }
        device.press("One disk more");
    }
}

#[test]
fn the_strategy_plays_itself_to_the_end_and_stops_when_left() {
    let mut device = lesson("The strategy");
    device.press("Play");
    device.wait(2000);
    assert!(device.view.keep_screen_on);
    device.send(Event::Background);
    device.send(Event::Foreground);
    assert_eq!(device.wake, Wake::Never);
    device.press("Play");
    device.wait(20_000);
    assert_eq!(device.pegs()[2], "Peg C, the goal: disks 4, 3, 2, 1, from the bottom up");
    assert_eq!((device.wake, device.view.keep_screen_on), (Wake::Never, false));
}

#[test]
fn the_formula_follows_the_number_of_disks() {
    let mut device = lesson("The formula");
    assert!(shows_equation(&device, "T(4) = 7 + 1 + 7 = 15"));
    device.press("One disk more");
    assert!(shows_equation(&device, "T(5) = 15 + 1 + 15 = 31"));
    device.assert_shows("5 | 31 | 32 = 2⁵");
    assert_eq!(device.stat("stack frames").unwrap(), "6");
    device.assert_hides("Mersenne numbers, and");
    device.toggle("Going further");
    device.assert_shows("n = 2, 3, 5, 7, 13, 17, 19, 31, 61.");
    (0..4).for_each(|_| device.press("One disk fewer"));
    assert!(shows_equation(&device, "T(1) = 0 + 1 + 0 = 1"));
}

#[test]
fn the_priests_have_made_a_move_a_second_since_1883() {
    let mut device = lesson("History and legend");
    // From 1 January 1883 to noon on 15 January 2027 is 52,609 days and a half.
    assert_eq!(device.stat("moves made").unwrap(), "4,545,460,800");
    assert_eq!(device.stat("of the 64 disks have ever moved").unwrap(), "33");
    assert!(device.pegs()[0].contains("disks 64, 63,") && !device.pegs()[0].contains(" 33,"));
    device.assert_shows("585 billion years, about 40 times the age of the universe");

    device.press("Watch live");
    device.wait(3000);
    assert_eq!(device.stat("moves made").unwrap(), "4,545,460,803");
    device.press("Pause");
    assert_eq!(device.wake, Wake::Never);

    device.change_system(|system| system.unix_ms = -3_000_000_000_000);
    device.press("Watch live");
    assert_eq!(device.stat("moves made").unwrap(), "0");
}

#[test]
fn every_question_leads_to_its_screen() {
    let links = lesson("Common questions").rows();
    let titles = [
        "The rules",
        "Calculator",
        "The formula",
        "The formula",
        "The strategy",
        "Recursion",
        "Calculator",
        "Solver",
        "History and legend",
        "History and legend",
    ];
    assert_eq!(links.len(), titles.len());
    for (link, title) in links.iter().zip(titles) {
        let mut device = lesson("Common questions");
        device.press(&link.title);
        assert_eq!(device.page().title, title);
        let page = device.page();
        assert_eq!(
            page.reveal.is_some(),
            ["Read the proof", "Read the history"].contains(&link.title.as_str())
        );
        assert!(page.reveal.is_none_or(|reveal| {
            hanoi_tests::reading::panels(device.page()).iter().any(|panel| panel.id == reveal.panel)
        }));
    }
}

#[test]
fn another_half_solved_board_is_always_a_new_one() {
    let mut device = lesson("Common questions");
    device.assert_shows("the board below: 30.");
    for _ in 0..60 {
        let before = device.pegs();
        device.press("Another board");
        assert_ne!(device.pegs(), before);
        assert!(device.pegs().iter().all(|peg| !peg.contains("5, 4, 3, 2, 1")));
    }
}
