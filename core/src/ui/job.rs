//! Work too slow for the UI thread.

use std::sync::mpsc::{self, Receiver};

/// A slice of work, and what it has to report. Aim for slices of 10 to 50 ms.
pub enum Step<R> {
    More(R),
    Last(R),
}

/// The worker's end. It owns its own snapshot, and talks to the app only through a channel.
pub struct Job(Option<Box<dyn FnMut() -> bool + Send>>);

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
        (Self(Some(Box::new(step))), Running(received))
    }

    /// Does one slice, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.0.take_if(|step| !step());
        self.0.is_some()
    }
}

impl<R> Running<R> {
    /// The reports that have come since the last call, in order.
    pub fn reports(&self) -> Vec<R> {
        self.0.try_iter().collect()
    }
}
