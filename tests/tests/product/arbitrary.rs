//! Arbitrary events through the whole app. `HANOI_EVENTS` sets how many.

use std::collections::{BTreeSet, HashSet};

use hanoi_core::boundary::{Area, Mark, Outline, TraceStep};
use hanoi_tests::{Device, Monkey};

use crate::class_lesson::teacher;

const EVENTS_IN_CI: u64 = 24_000;
const EVENTS_A_DEVICE: u64 = 1_500;

fn check(monkey: &mut Monkey, titles: &mut BTreeSet<String>) {
    let device = &mut monkey.device;
    assert_eq!(device.app.view(), device.view, "a change was not sent");

    let page = device.page();
    let panels = hanoi_tests::reading::panels(page.clone());
    let ids: Vec<&String> = panels
        .iter()
        .flat_map(|panel| panel.blocks.iter().map(|block| &block.id).chain([&panel.id]))
        .collect();
    assert_eq!(
        ids.iter().collect::<HashSet<_>>().len(),
        ids.len(),
        "ids repeat on {}: {ids:?}",
        page.title
    );
    if device.view.language == "en" {
        titles.insert(page.title.clone());
    }
    for figure in device.figures() {
        let frame = device.app.frame(&figure, monkey.size.0, monkey.size.1, 0, device.now);
        let frame = frame.unwrap_or_else(|| panic!("{} cannot paint {figure}", page.title));
        let broken =
            frame.still.iter().flatten().chain(&frame.moving).find(|mark| !is_finite(mark));
        assert_eq!(broken, None, "{figure} on {} at {:?}", page.title, monkey.size);
    }
    if device.is_on_game() {
        let game = device.app.game();
        for (label, &peg) in device.pegs().iter().zip(game.puzzle().variant().pegs()) {
            let holds =
                label.split(". ").next().unwrap().split(|letter: char| !letter.is_ascii_digit());
            let shown: Vec<u8> = holds.filter_map(|number| number.parse().ok()).collect();
            assert_eq!(
                shown,
                game.position().stack(peg).collect::<Vec<_>>(),
                "the board shows another position"
            );
        }
    }
}

fn is_finite(mark: &Mark) -> bool {
    let corners = |area: &Area| (area.x + area.y + area.width + area.height).is_finite();
    match &mark.outline {
        Outline::RoundRect { area, radius } => corners(area) && radius.is_finite(),
        Outline::Caption { area, size, .. } => corners(area) && size.is_finite(),
        Outline::Oval { area } => corners(area),
        Outline::Trace { steps } => steps.iter().all(|step| match *step {
            TraceStep::MoveTo { x, y } | TraceStep::LineTo { x, y } => (x + y).is_finite(),
            TraceStep::CurveTo { x1, y1, x2, y2, x, y } => (x1 + y1 + x2 + y2 + x + y).is_finite(),
            TraceStep::Close => true,
        }),
    }
}

#[test]
fn no_stream_of_events_panics_breaks_the_board_or_loses_the_game() {
    send_events(false);
}

#[test]
fn nor_does_any_with_a_slow_worker() {
    send_events(true);
}

fn send_events(slow_worker: bool) {
    let events = std::env::var("HANOI_EVENTS").map_or(EVENTS_IN_CI, |count| count.parse().unwrap());
    let mut titles = BTreeSet::new();
    for seed in (u64::from(slow_worker)..events.div_ceil(EVENTS_A_DEVICE)).step_by(2) {
        println!("seed {seed}");
        let device = match seed / 2 % 4 {
            0 | 2 => Device::new(),
            1 => Device::fresh("en"),
            _ => teacher(),
        };
        let mut monkey = Monkey::new(device, seed);
        for _ in 0..EVENTS_A_DEVICE {
            monkey.step();
            if !slow_worker {
                monkey.device.step_jobs();
            }
            check(&mut monkey, &mut titles);
        }
    }
    println!("reached {titles:?}");
    assert!(titles.len() >= 5, "the events reached only {titles:?}");
}
