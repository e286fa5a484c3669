//! What the full screen waits for. Each source blocks a thread of its own, so none is polled.

use std::process::ExitCode;
use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event};

pub enum Input {
    Event(Event),
    End(io::Result<ExitCode>),
}

pub fn read_events(inputs: Sender<Input>) {
    let next = || event::read().map_or_else(|error| Input::End(Err(error)), Input::Event);
    thread::spawn(move || while inputs.send(next()).is_ok() {});
}

/// Reports a signal to stop, or the closing of the terminal, with the exit code that a shell would.
#[cfg(unix)]
pub fn watch_for_the_end(inputs: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let end = move |signal| _ = inputs.send(Input::End(Ok(ExitCode::from(128 + signal as u8))));
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    let on_signal = end.clone();
    thread::spawn(move || signals.forever().for_each(on_signal));
    // SIGHUP does not always come, and crossterm reads a closed terminal for ever.
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut terminal, None));
        if polled.is_ok() && terminal[0].revents().contains(PollFlags::HUP) {
            end(SIGHUP);
        }
    });
    Ok(())
}
