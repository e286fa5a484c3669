//! The daily puzzle, its streak and its calendar.

use std::ops::Range;

use hanoi_core::boundary::{TabId, Wake};
use hanoi_tests::Device;

use crate::journey::follow_the_hints;

const HOUR_MS: i64 = 3_600_000;
const DAY_MS: i64 = 24 * HOUR_MS;
/// The start of 1 January 2027 in UTC.
const NEW_YEAR_MS: i64 = 1_798_761_600_000;

/// Sets a day of January, an hour and a zone, as a clock there shows them.
fn travel(device: &mut Device, (day, hour, zone): (i64, i64, i32)) {
    device.change_system(|now| {
        now.unix_ms = NEW_YEAR_MS + (day - 1) * DAY_MS + (hour - i64::from(zone)) * HOUR_MS;
        now.utc_offset_seconds = zone * 3600;
    });
}

fn solve_today(device: &mut Device) {
    device.open_puzzles();
    device.press("Play today’s puzzle");
    device.play_solution(&device.app.game().puzzle().to_string(), 0);
}

fn streak(device: &mut Device) -> String {
    device.open_puzzles();
    let labels = device.hotspots().into_iter().map(|hotspot| hotspot.label);
    labels.filter_map(|label| Some(label.strip_prefix("Calendar · ")?.to_owned())).collect()
}

fn hints_alone_solve_the_dailies(days: Range<i64>) {
    let mut device = Device::new();
    for day in days.clone() {
        travel(&mut device, (day, 12, 0));
        device.open_tab(TabId::Puzzles);
        device.press("Play today’s puzzle");
        follow_the_hints(&mut device);
    }
    assert_eq!(streak(&mut device), format!("{} days in a row", days.count()));
}

#[test]
fn hints_alone_solve_half_a_year_of_dailies_in_the_minimum() {
    hints_alone_solve_the_dailies(0..183);
}

#[test]
fn hints_alone_solve_the_other_half() {
    hints_alone_solve_the_dailies(183..366);
}

#[test]
fn the_daily_puzzle_follows_the_local_date_and_nothing_else() {
    let board = |place| {
        let mut device = Device::new();
        travel(&mut device, place);
        device.relaunch();
        device.open_tab(TabId::Puzzles);
        device.press("Play today’s puzzle");
        device.pegs()
    };
    let monday =
        ["Peg A: empty", "Peg B: disks 5, 3, 2, 1, from the bottom up", "Peg C, the goal: disk 4"];
    assert_eq!(board((4, 22, -3)), monday);
    assert_eq!(board((4, 1, 0)), monday);
    assert_ne!(board((5, 1, 0)), monday);
}

#[test]
fn at_midnight_the_new_puzzle_is_offered() {
    let mut device = Device::new();
    travel(&mut device, (15, 23, -3));
    solve_today(&mut device);
    device.open_puzzles();
    device.assert_shows("Solved today! · Friday · 15 January");
    assert!(!device.view.tabs[1].badge);
    assert_eq!(device.wake, Wake::At { uptime_ms: device.now + 3_600_000 });
    device.wait(3_600_000);
    device.assert_shows("Today’s puzzle · Saturday · 16 January");
    assert!(device.view.tabs[1].badge);
}

#[test]
fn a_begun_daily_puzzle_is_carried_on_rather_than_started_again() {
    let mut device = Device::new();
    device.open_puzzles();
    device.press("Play today’s puzzle");
    for keys in ["s", "+"] {
        device.keys(keys);
        device.open_puzzles();
        device.press("Continue");
        device.assert_shows("Daily puzzle\n15 January\n1 Moves");
    }
}

#[test]
fn a_past_day_earns_its_stars_but_mends_no_streak() {
    let mut device = Device::new();
    for day in [1, 2, 3, 5] {
        travel(&mut device, (day, 12, 0));
        solve_today(&mut device);
    }
    device.press("Calendar");
    assert!(!device.can_press("6 January") && !device.can_press("Next month"));
    device.press("4 January");
    device.play_solution("classic BCBBB CCCCC", 0);
    device.relaunch();
    device.press("Calendar");
    device.assert_shows("1 day in a row · Your best: 3 days\nJanuary 2027 · 5 solved · 15 stars");
    device.press("Previous month");
    device.press("31 December");
    device.assert_shows("Daily puzzle\n31 December");
}

#[test]
fn a_streak_survives_travel_but_not_a_missed_day() {
    for (solved, now, days) in [
        // It waits for today's puzzle, and no longer.
        (&[(3, 9, 0), (4, 9, 0)][..], (5, 23, 0), 2),
        (&[(3, 9, 0), (4, 23, 0)], (6, 0, 0), 0),
        // Los Angeles to Sydney: the 5th never comes.
        (&[(3, 20, -8), (4, 20, -8)], (6, 7, 11), 2),
        (&[(3, 20, -8), (4, 3, -8), (6, 10, 11)], (6, 11, 11), 3),
        // The 6th was missed on both clocks.
        (&[(3, 20, -8), (4, 20, -8), (7, 21, 11)], (7, 22, 11), 1),
        // Auckland to Honolulu: it is yesterday again.
        (&[(5, 8, 13), (6, 1, 13)], (5, 12, -10), 2),
        (&[(5, 8, 13), (6, 1, 13), (7, 22, -10)], (8, 9, -10), 3),
        // A clock that was set wrong for a while takes nothing away.
        (&[(3, 9, 0), (400, 9, 0), (4, 9, 0)], (4, 10, 0), 2),
    ] {
        let mut device = Device::new();
        for &place in solved {
            travel(&mut device, place);
            solve_today(&mut device);
        }
        travel(&mut device, now);
        device.relaunch();
        assert!(streak(&mut device).starts_with(&format!("{days} day")), "{solved:?} {now:?}");
    }
}
