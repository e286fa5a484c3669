//! The window's size goes in, and an arrangement comes out.

use hanoi_core::boundary::{BlockKind, PaneBody, TabId, TabStyle};
use hanoi_tests::reading::panels;
use hanoi_tests::{Device, THREE_DISKS};

const WINDOWS: [(f32, f32); 9] = [
    (320.0, 400.0),
    (360.0, 640.0),
    (390.0, 844.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (800.0, 1280.0),
    (1280.0, 800.0),
    (0.0, f32::NAN),
    (f32::INFINITY, -1.0),
];

#[test]
fn the_tabs_and_the_side_panel_follow_the_window() {
    let mut device = Device::new();
    let mut arranged = |width, height| {
        device.resize(width, height);
        (device.view.tab_style, Vec::from_iter(device.page().panes.iter().map(|pane| pane.width)))
    };
    assert_eq!(arranged(390.0, 844.0), (TabStyle::Bar, vec![None]));
    assert_eq!(arranged(320.0, 400.0), (TabStyle::Icons, vec![None]));
    assert_eq!(arranged(800.0, 1280.0), (TabStyle::Rail, vec![None]));
    assert_eq!(arranged(844.0, 390.0), (TabStyle::Hidden, vec![None]));
    assert_eq!(arranged(1280.0, 800.0), (TabStyle::Rail, vec![None, Some(340.0)]));
}

#[test]
fn every_window_has_the_whole_game() {
    for (width, height) in WINDOWS {
        let mut device = Device::new();
        device.resize(width, height);
        for label in [
            "Hint",
            "Next move",
            "Pause",
            "Undo",
            "Redo",
            "Hint",
            "Solve for me",
            "Pause",
            "Restart",
        ] {
            device.press(label);
            assert!(matches!(device.page().panes[0].body, PaneBody::Stage { .. }));
        }
        device.keys(THREE_DISKS);
        device.assert_shows("7 moves");
        assert!(
            ["Settings", "Share", "Review", "Play 4 disks"].iter().all(|it| device.can_press(it))
        );
        let sides =
            panels(device.page()).into_iter().flat_map(|it| [it.margin.start, it.margin.end]);
        assert!(sides.into_iter().all(|side| side.is_finite() && side >= 0.0));
    }
}

#[test]
fn a_page_keeps_its_board_beside_the_rest_only_in_a_wide_window() {
    let mut device = Device::new();
    device.open_tab(TabId::Solve);
    let (upright, words) = (device.page().panes, device.words());
    assert!(
        upright.len() == 1 && matches!(upright[0].body, PaneBody::Scrolling { lead: Some(_), .. })
    );

    device.resize(640.0, 300.0);
    assert_eq!((device.page().panes.len(), device.words()), (2, words));
    let tallest = device.blocks().into_iter().find_map(|block| match block {
        BlockKind::Figure { max_height, .. } => Some(max_height),
        _ => None,
    });
    assert!(tallest.unwrap() <= 300.0 - 80.0);
}

#[test]
fn text_stays_at_a_width_that_reads_well() {
    let mut device = Device::new();
    device.resize(1280.0, 800.0);
    device.open_tab(TabId::More);
    let margin = panels(device.page())[0].margin;
    assert_eq!((1280.0 - 88.0 - margin.start - margin.end, margin.start), (656.0, margin.end));
}

#[test]
fn on_a_projector_a_lessons_figure_reaches_down_the_screen() {
    for name in ["The rules", "The strategy", "The formula", "History and legend"] {
        let mut device = crate::learn::lesson(name);
        device.resize(1280.0, 800.0);
        let BlockKind::Figure { min_height, .. } = device.blocks()[0] else { panic!("{name}") };
        assert!((540.0..700.0).contains(&min_height), "{name}: {min_height}");
    }
}

#[test]
fn the_sections_of_solve_keep_what_was_left_in_them() {
    let mut device = Device::new();
    device.open_tab(TabId::Solve);
    device.press("One disk more");
    device.choose("Calculator");
    device.press("One disk fewer");
    for (section, words) in
        [("Check", "Solver\nCalculator\nCheck"), ("Solver", "6 disks"), ("Calculator", "511")]
    {
        device.choose(section);
        device.assert_shows(words);
    }
}
