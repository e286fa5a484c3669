use hanoi_puzzle::Peg::{A, B, C};
use proptest::prelude::*;

use super::*;
use crate::boundary::TouchPhase::*;
use crate::boundary::{Finger, Frame, Outline, TouchPhase};
use crate::scene::theme::palette;

pub fn canvas(width: f32, height: f32) -> Canvas {
    Canvas::still(width, height, palette(false, true), 1.0)
}

fn phone(now: u64) -> Canvas {
    Canvas { now, ..canvas(360.0, 480.0) }
}

fn board(position: &str, setting: Setting) -> Board {
    Board::new(Variant::Classic, position.parse().unwrap(), setting)
}

/// On the phone the pegs stand at 68, 180 and 292.
fn touch(board: &mut Board, id: u64, steps: &[(TouchPhase, f32, f32)]) -> Vec<Gesture> {
    let finger = |&(phase, x, y)| Finger { id, phase, x, y, width: 360.0, height: 480.0 };
    steps.iter().filter_map(|step| board.touch(&finger(step), &phone(0))).collect()
}

fn number_at(frame: &Frame, disk: &str) -> (f32, f32) {
    let found = frame.moving.iter().find_map(|mark| match &mark.outline {
        Outline::Caption { text, area, .. } if text == disk => Some(area.center()),
        _ => None,
    });
    found.unwrap()
}

const PICKED: Gesture = Gesture::Picked { peg: A, disk: 1 };
const TO_C: Gesture = Gesture::Dropped { from: A, to: C };

#[test]
fn a_drag_and_two_wobbly_taps_make_the_same_move() {
    let drag = [(Down, 60.0, 380.0), (Drag, 200.0, 200.0), (Up, 350.0, 20.0)];
    // Each tap wobbles over the edge of its column.
    let taps = [
        (Down, 121.0, 30.0),
        (Drag, 127.0, 31.0),
        (Up, 127.0, 31.0),
        (Down, 238.0, 470.0),
        (Up, 232.0, 470.0),
    ];
    let tap_then_drag =
        [(Down, 60.0, 99.0), (Up, 60.0, 99.0), (Down, 60.0, 99.0), (Up, 290.0, 99.0)];
    for steps in [&drag[..], &taps, &tap_then_drag] {
        assert_eq!(touch(&mut board("AAA", Setting::Scenery(0)), 1, steps), [PICKED, TO_C]);
    }
}

#[test]
fn dragging_from_another_peg_changes_disks() {
    let mut board = board("ABA", Setting::Scenery(0));
    board.choose(A, 0);
    let steps =
        [(Down, 180.0, 400.0), (Drag, 250.0, 300.0), (Drag, 280.0, 300.0), (Up, 290.0, 300.0)];
    assert_eq!(
        touch(&mut board, 1, &steps),
        [
            Gesture::PutBack { peg: A, disk: 1 },
            Gesture::Picked { peg: B, disk: 2 },
            Gesture::Dropped { from: B, to: C }
        ]
    );
}

#[test]
fn only_an_assessment_misses_between_pegs() {
    let steps = [(Down, 60.0, 400.0), (Drag, 238.0, 300.0), (Up, 238.0, 300.0)];
    assert_eq!(touch(&mut board("AAA", Setting::Scenery(0)), 1, &steps), [PICKED, TO_C]);
    let missed = Gesture::Missed { from: A, disk: 1 };
    assert_eq!(touch(&mut board("AAA", Setting::Plain), 1, &steps), [PICKED, missed]);
}

#[test]
fn a_second_finger_or_a_cancel_is_harmless() {
    let mut board = board("AAA", Setting::Scenery(0));
    touch(&mut board, 1, &[(Down, 60.0, 400.0), (Drag, 200.0, 200.0)]);
    assert_eq!(touch(&mut board, 2, &[(Down, 180.0, 400.0), (Up, 180.0, 400.0)]), []);
    assert_eq!(touch(&mut board, 1, &[(Up, 290.0, 200.0)]), [TO_C]);
    let cancelled = touch(&mut board, 3, &[(Down, 60.0, 400.0), (Cancel, 290.0, 200.0)]);
    assert_eq!(cancelled, [PICKED, Gesture::Cancelled { from: A, disk: 1 }]);
    assert_eq!(board.held(), None);
}

#[test]
fn a_jump_empties_the_hand() {
    let mut board = board("AAAAA", Setting::Scenery(0));
    touch(&mut board, 1, &[(Down, 60.0, 400.0), (Drag, 200.0, 200.0)]);
    board.jump(Position::tower(2, A));
    assert_eq!(touch(&mut board, 1, &[(Up, 290.0, 200.0)]), []);
    assert_eq!(
        board.frame(&phone(0), ""),
        self::board("AA", Setting::Scenery(0)).frame(&phone(0), "")
    );
}

#[test]
fn arranging_takes_the_disk_under_the_finger() {
    let mut board = board("AAA", Setting::Card);
    board.set_arranging(true);
    let (x, y) = number_at(&board.frame(&phone(0), ""), "2");
    assert_eq!(touch(&mut board, 1, &[(Down, x, y)]), [Gesture::Picked { peg: A, disk: 2 }]);
}

#[test]
fn a_disk_flies_clear_of_the_pegs_and_then_all_is_still() {
    let mut board = board("AAA", Setting::Scenery(0));
    let (resting, layout) = (board.frame(&phone(0), ""), Layout::new(&board, &phone(0)));
    assert_eq!(board.play(Move { disk: 1, from: A, to: C }, 0), 120 + 280 + 140);
    assert_eq!(number_at(&board.frame(&phone(0), ""), "1"), number_at(&resting, "1"));
    for now in 0..540 {
        let (x, y) = number_at(&board.frame(&phone(now), ""), "1");
        let threaded = [A, C].iter().any(|&peg| (x - layout.peg_x(peg)).abs() < 0.5);
        assert!(threaded || y + layout.disk_height / 2.0 < layout.tip(), "at {now} ms");
    }
    board.celebrate(0);
    let later = board.frame(&Canvas { held_key: resting.still_key, ..phone(2000) }, "");
    assert!(!later.animating && later.still.is_none());
    assert_eq!(later.moving, self::board("AAC", Setting::Scenery(0)).frame(&phone(0), "").moving);
}

#[test]
fn with_reduced_motion_a_disk_only_fades() {
    let frame =
        |board: &Board, now| board.frame(&Canvas { reduced_motion: true, ..phone(now) }, "");
    let mut board = board("AAA", Setting::Scenery(0));
    board.play(Move { disk: 1, from: A, to: C }, 0);
    board.celebrate(0);
    assert_eq!(number_at(&frame(&board, 10), "1"), number_at(&frame(&board, 5000), "1"));
    assert!(frame(&board, 99).animating && !frame(&board, 100).animating);
}

#[test]
fn a_busy_frame_of_fifteen_disks_has_few_marks() {
    let mut board = board("ABCAAAAAAAAAAAA", Setting::Scenery(0));
    touch(&mut board, 1, &[(Down, 60.0, 400.0), (Drag, 200.0, 200.0)]);
    assert!(board.frame(&phone(500), "goal").moving.len() <= 90);
}

#[test]
fn everything_fits_on_real_screens() {
    let sizes = [
        (320.0, 300.0),
        (360.0, 480.0),
        (412.0, 620.0),
        (440.0, 260.0),
        (668.0, 700.0),
        (1280.0, 640.0),
    ];
    for ((width, height), variant) in sizes.into_iter().flat_map(|s| Variant::ALL.map(|v| (s, v))) {
        for (disks, view) in (1..=15).flat_map(|n| [(n, GoalView::Fitting), (n, GoalView::Picture)])
        {
            for setting in [Setting::Scenery(0), Setting::Card, Setting::Plain] {
                let mut board = Board::new(variant, Position::tower(disks, A), setting);
                board.set_goal(Some(Position::tower(disks, C)));
                board.set_goal_view(view);
                let canvas = canvas(width, height);
                let layout = Layout::new(&board, &canvas);
                let held = layout.disk_area(disks, Spot::on(A, 0).hovering());
                let case = format!("{width}x{height} {variant} {disks} {view:?} {setting:?}");
                assert!(layout.stage.contains((held.x, held.y)), "{case}");
                assert!(layout.disk_height * f32::from(disks) < layout.peg_height, "{case}");
                assert!(board.columns(&canvas).iter().all(|(_, c)| c.width >= 48.0), "{case}");
                assert!(board.map(&canvas).gesture_exclusions.iter().all(|e| e.height <= 200.0));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_size_and_any_touches_give_finite_frames(
        size in prop::array::uniform2(prop_oneof![1.0..20.0f32, 200.0..900.0f32, Just(10_000.0f32)]),
        (disks, variant, setting, view) in (1..=64u8, 0..4usize, 0..3usize, 0..3usize),
        touches in prop::collection::vec(
            (0..2u64, 0..4usize, prop::array::uniform2(prop_oneof![4 => 0.0..1.0f32, 1 => prop::num::f32::ANY])),
            12,
        ),
    ) {
        let (variant, setting) = (Variant::ALL[variant], [Setting::Scenery(0), Setting::Card, Setting::Plain][setting]);
        let mut board = Board::new(variant, Position::tower(disks, A), setting);
        board.set_goal(Some(Position::tower(disks, C)));
        board.set_goal_view([GoalView::Fitting, GoalView::Picture, GoalView::Alone][view]);
        board.set_hint(Some(Move { disk: 1, from: A, to: C }));
        let mut canvas = canvas(size[0], size[1]);
        for (id, phase, [x, y]) in touches {
            let (phase, [width, height]) = ([Down, Drag, Up, Cancel][phase], size);
            let finger = Finger { id, phase, x: x * width, y: y * height, width, height };
            if let Some(Gesture::Dropped { from, to }) = board.touch(&finger, &canvas) {
                match board.position().check(variant, from, to) {
                    Ok(step) => _ = board.play(step, canvas.now),
                    Err(_) => board.refuse(from, to, canvas.now),
                }
            }
            canvas.now += 70;
            let frame = board.frame(&canvas, "goal");
            canvas.held_key = frame.still_key;
            let text = format!("{frame:?} {:?}", board.map(&canvas));
            prop_assert!(!text.contains("NaN") && !text.contains("inf"));
        }
    }
}
