use hanoi_bindings::{HanoiApp, HeldFrame};
use hanoi_core::boundary::{Event, Folders, Mark, PaneBody, SystemState};

/// A figure on screen, as a shell keeps it.
#[derive(Default)]
struct Painted {
    held: HeldFrame,
    moving: Vec<Mark>,
}

impl Painted {
    /// Returns how many marks crossed.
    fn refresh(&mut self, app: &HanoiApp, width: f32, now: u64) -> usize {
        let game = app.page(app.view().unwrap().tabs[0].stack[0]).unwrap();
        let PaneBody::Stage { figure: board, .. } = game.panes[0].body.clone() else { panic!() };
        let update = app.frame(board, width, 500.0, self.held, now).unwrap();
        let crossed = update.moving.len();
        self.held = update.held;
        self.moving.truncate(update.kept as usize);
        self.moving.extend(update.moving);
        crossed
    }
}

#[test]
fn updates_rebuild_every_frame_from_a_fraction_of_its_marks() {
    let home = tempfile::tempdir().unwrap();
    let open = |name: &str| {
        let folder = home.path().join(name).to_string_lossy().into_owned();
        let folders = Folders {
            data: folder.clone(),
            confidential: folder.clone(),
            cache: folder,
            keep_cache: false,
        };
        let system = SystemState {
            locales: vec![],
            dark: false,
            reduced_motion: false,
            font_scale: 1.0,
            unix_ms: 0,
            ..SystemState::default()
        };
        let app = HanoiApp::new(folders, system, 1, 0).unwrap();
        app.dispatch(Event::Foreground, 0).unwrap();
        app
    };
    let (app, twin) = (open("app"), open("twin"));
    let (mut board, mut other) = (Painted::default(), Painted::default());
    let (mut now, mut crossed, mut painted) = (0, 0, 0);
    for key in "++++++++++++sssssacbbhhhusss".chars() {
        for each in [&app, &twin] {
            each.dispatch(Event::Key { character: key.into(), command: false, shift: false }, now)
                .unwrap();
        }
        // A second figure comes between two frames of the first.
        other.refresh(&app, 300.0, now);
        for _ in 0..20 {
            now += 16;
            crossed += board.refresh(&app, 400.0, now);
            let mut whole = Painted::default();
            painted += whole.refresh(&twin, 400.0, now);
            assert_eq!(board.moving, whole.moving, "after {key} at {now}");
        }
    }
    assert!(crossed * 4 < painted, "{crossed} of {painted} marks crossed");
}
