//! Work too slow for the UI thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver};

/// A slice of work, and what it has to report. Aim for slices of 10 to 50 ms.
pub enum Step<R> {
    More(R),
    Last(R),
}

/// The worker's end. It owns its own snapshot, and talks to the app only through a channel.
pub struct Job {
    step: Option<Box<dyn FnMut() -> bool + Send>>,
    on_panic: Box<dyn Fn() + Send>,
}

/// The screen's end. Dropping it cancels the job, so a stale result has nowhere to arrive.
pub struct Running<R>(Receiver<R>);

impl Job {
    pub(super) fn new<R: Send + 'static>(
        mut work: impl FnMut() -> Step<R> + Send + 'static,
    ) -> (Self, Running<R>) {
        let (reports, received) = mpsc::channel();
        let step = move || match work() {
            Step::More(report) => reports.send(report).is_ok(),
            Step::Last(report) => {
                reports.send(report).ok();
                false
            }
        };
        (Self { step: Some(Box::new(step)), on_panic: Box::new(|| ()) }, Running(received))
    }

    pub(crate) fn on_panic(self, on_panic: impl Fn() + Send + 'static) -> Self {
        Self { on_panic: Box::new(on_panic), ..self }
    }

    /// Does one slice, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        // Work that has panicked is dropped, so nothing sees the state that it left.
        let guarded =
            |step: &mut Box<dyn FnMut() -> bool + Send>| catch_unwind(AssertUnwindSafe(step));
        self.step
            .take_if(|step| !guarded(step).inspect_err(|_| (self.on_panic)()).unwrap_or(false));
        self.step.is_some()
    }
}

impl<R> Running<R> {
    /// The reports that have come since the last call, in order.
    pub fn reports(&self) -> Vec<R> {
        self.0.try_iter().collect()
    }
}
