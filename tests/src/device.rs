//! A pretend phone: folders, a clock, a worker, and an app that can be killed.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hanoi_core::boundary::{
    AppView, Effect, Event, Folders, Page, Reply, SystemState, TabId, Wake,
};
use hanoi_core::testing::Store;
use hanoi_core::{App, Job};
use tempfile::TempDir;

use crate::TestDisk;

pub struct Device {
    pub app: App,
    /// The last view that the app sent.
    pub view: AppView,
    pub now: u64,
    pub wake: Wake,
    pub system: SystemState,
    /// Every effect so far; take them to start afresh.
    pub effects: Vec<Effect>,
    /// While set, jobs wait for [`Device::step_jobs`]; otherwise they finish before each call returns.
    pub hold_jobs: bool,
    /// How long the app took over each event, for benchmarks.
    pub event_times: Vec<Duration>,
    pub disk: Arc<TestDisk>,
    /// Made at most once for each event, since tests read it many times.
    page: OnceCell<Page>,
    store: Store,
    jobs: Vec<Job>,
    root: TempDir,
}

impl Default for Device {
    fn default() -> Self {
        Self::speaking("en")
    }
}

impl Device {
    /// As [`Self::fresh`], in English, once the tutorial is skipped: a tower of three is in play.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn speaking(locale: &str) -> Self {
        let mut device = Self::fresh(locale);
        device.app.skip_tutorial();
        device.send(Event::Foreground);
        device.effects.clear();
        device
    }

    /// A first launch, at noon UTC on 15 January 2027.
    pub fn fresh(locale: &str) -> Self {
        let root = TempDir::new().expect("a temporary folder");
        let system = SystemState {
            locales: vec![locale.to_owned()],
            dark: false,
            reduced_motion: false,
            font_scale: 1.0,
            unix_ms: 1_800_014_400_000,
            utc_offset_seconds: 0,
            has_screen_lock: true,
            device: "Test phone".to_owned(),
        };
        let now = 1_000_000;
        let disk = Arc::new(TestDisk::new(root.path()));
        let store = Store::on(disk.clone(), &folders(&root));
        let app = App::open_on(store.clone(), system.clone(), 1, now);
        let (view, effects, jobs) = (app.view(), Vec::new(), Vec::new());
        let mut device = Self {
            app,
            view,
            now,
            wake: Wake::Never,
            system,
            effects,
            hold_jobs: false,
            event_times: Vec::new(),
            disk,
            page: OnceCell::new(),
            store,
            jobs,
            root,
        };
        device.send(Event::Foreground);
        device
    }

    /// `name` is "data", "confidential" or "cache"; any other is a place for the test's own files.
    pub fn folder(&self, name: &str) -> PathBuf {
        // A test that reads or wipes it must not race the app's other thread.
        self.wait_for_disk();
        self.root.path().join(name)
    }

    /// Starts a new app on the same folders. The old one gets no event, as in a kill.
    pub fn relaunch(&mut self) {
        // A restarted phone's uptime has nothing to do with the last one's.
        self.now = 5_000;
        self.jobs.clear();
        self.wait_for_disk();
        self.store = Store::on(self.disk.clone(), &folders(&self.root));
        self.app = App::open_on(self.store.clone(), self.system.clone(), 2, self.now);
        self.send(Event::Foreground);
    }

    /// Lets the app's other thread finish what it has been given.
    pub fn wait_for_disk(&self) {
        self.store.wait_for_disk();
    }

    pub fn send(&mut self, event: Event) -> Reply {
        let reply = self.dispatch(event);
        while !self.hold_jobs && self.step_jobs() {}
        reply
    }

    /// Steps each waiting job once. Returns false if there was none.
    pub fn step_jobs(&mut self) -> bool {
        if self.jobs.is_empty() {
            return false;
        }
        self.jobs.retain_mut(Job::step);
        self.dispatch(Event::JobAdvanced);
        true
    }

    pub fn change_system(&mut self, change: impl FnOnce(&mut SystemState)) {
        change(&mut self.system);
        self.send(Event::SystemChanged { system: self.system.clone() });
    }

    /// Lets time pass, ticking whenever the app has asked for it, at 60 frames a second.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        loop {
            let due = match self.wake {
                Wake::NextFrame => self.now + 16,
                Wake::At { uptime_ms } => uptime_ms.max(self.now + 1),
                Wake::Never => break,
            };
            if due > end {
                break;
            }
            self.now = due;
            self.send(Event::Tick);
        }
        self.now = end;
        self.system.unix_ms += ms as i64;
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.send(Event::Resized { width, height });
    }

    pub fn open_tab(&mut self, tab: TabId) {
        self.send(Event::SelectTab { tab });
    }

    pub fn back(&mut self) {
        self.send(Event::Pop { route: self.route() });
    }

    /// The current tab's routes.
    pub fn stack(&self) -> &[u32] {
        &self
            .view
            .tabs
            .iter()
            .find(|tab| tab.id == self.view.current_tab)
            .expect("the current tab")
            .stack
    }

    pub fn route(&self) -> u32 {
        *self.stack().last().expect("a route")
    }

    pub fn is_on_game(&self) -> bool {
        self.view.current_tab == TabId::Play && self.stack().len() == 1
    }

    pub fn page(&self) -> Page {
        self.page.get_or_init(|| self.fetch_page()).clone()
    }

    pub fn fetch_page(&self) -> Page {
        self.app.page(self.route()).expect("the page in view")
    }

    fn dispatch(&mut self, event: Event) -> Reply {
        let began = Instant::now();
        let reply = self.app.dispatch(event, self.now);
        self.event_times.push(began.elapsed());
        self.page.take();
        self.wake = reply.wake;
        if let Some(view) = &reply.view {
            self.view = view.clone();
        }
        for effect in &reply.effects {
            if *effect == Effect::StartJob {
                self.jobs.push(self.app.take_job().expect("the job that was announced"));
            }
        }
        self.effects.extend(reply.effects.iter().cloned());
        reply
    }
}

fn folders(root: &TempDir) -> Folders {
    let folder = |name: &str| root.path().join(name).to_string_lossy().into_owned();
    Folders {
        data: folder("data"),
        confidential: folder("confidential"),
        cache: folder("cache"),
        keep_cache: false,
    }
}
