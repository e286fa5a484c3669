use super::*;
use crate::boundary::TabId;
use crate::ui::{Cx, Running, Screen, Ui};

/// No real job is known to panic.
struct Faulty(Option<Running<()>>);

impl Screen for Faulty {
    type Action = ();

    fn page(&self, ui: &mut Ui<()>) {
        ui.progress("Working".into(), 0.0);
    }

    fn act(&mut self, (): (), _: Input, _: &mut Cx<()>) {}

    fn shown(&mut self, cx: &mut Cx<()>) {
        self.0 = Some(cx.start(|| panic!("a fault")));
    }
}

#[test]
fn a_job_that_panics_shows_an_error_and_no_endless_progress() {
    let home = tempfile::tempdir().unwrap();
    let folder = || home.path().display().to_string();
    let folders =
        Folders { data: folder(), confidential: folder(), cache: folder(), keep_cache: false };
    for open in [Navigation::Push, Navigation::Replace] {
        let mut app = App::open(&folders, SystemState::default(), 1, 0);
        app.routes.select(TabId::Solve);
        app.routes.navigate(app.routes.top(), open(Box::new(Faulty(None))), &app.shared);
        app.dispatch(Event::Foreground, 0);
        assert!(!app.take_job().unwrap().step());
        let alert = app.dispatch(Event::JobAdvanced, 0).view.unwrap().alert.unwrap();
        assert!(alert.text.contains("fault in the app"));
        assert_eq!(app.page(app.routes.top()).unwrap().title, "Solver");
    }
}
