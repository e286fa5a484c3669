//! The command on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use tempfile::TempDir;

use crate::play::{in_folder, play};

const LEAVE_FULL_SCREEN: &str = "\x1b[?25h\x1b[?7h\x1b[?1049l";

/// The program's end of a terminal, and the user's.
fn terminal() -> (OwnedFd, File) {
    let user = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    // A child that held this end would keep the terminal open.
    fcntl_setfd(&user, FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&user).and_then(|()| pty::unlockpt(&user)).unwrap();
    let (name, flags) =
        (pty::ptsname(&user, []).unwrap(), OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC);
    let terminal = rustix::fs::open(name, flags, Mode::empty()).unwrap();
    tcsetwinsize(&terminal, Winsize { ws_row: 30, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
    (terminal, user)
}

/// A game with one move made, and the user's end of its terminal.
fn game_in_a_terminal(folder: &TempDir) -> (Child, File) {
    let (terminal, mut user) = terminal();
    let mut command = in_folder(folder.path(), "play");
    let game = command.stdin(terminal.try_clone().unwrap()).stdout(terminal).spawn().unwrap();
    drop(command);
    read_until(&mut user, "Moves: 0");
    user.write_all(b"ac").unwrap();
    read_until(&mut user, "Moves: 1");
    (game, user)
}

fn read_until(user: &mut File, wanted: &str) {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(wanted.as_bytes()) {
        assert!(user.read_exact(&mut byte).is_ok(), "{wanted:?} never came");
        seen.extend(byte);
    }
}

/// `None` if it had to be killed.
fn exit_code(mut game: Child) -> Option<i32> {
    for _ in 0..3000 {
        if game.try_wait().unwrap().is_some() {
            break;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    game.kill().unwrap();
    game.wait().unwrap().code()
}

#[test]
fn quitting_or_a_signal_to_stop_gives_the_terminal_back() {
    for (signal, code) in [(None, 0), (Some(Signal::TERM), 143), (Some(Signal::INT), 130)] {
        let folder = TempDir::new().unwrap();
        let (game, mut user) = game_in_a_terminal(&folder);
        let echoes = |user: &File| tcgetattr(user).unwrap().local_modes.contains(LocalModes::ECHO);
        assert!(!echoes(&user));
        match signal {
            Some(signal) => kill_process(Pid::from_child(&game), signal).unwrap(),
            None => user.write_all(b"q").unwrap(),
        }
        read_until(&mut user, LEAVE_FULL_SCREEN);
        // On macOS a process does not end until its output has been read.
        user.read_to_end(&mut Vec::new()).ok();
        assert_eq!((exit_code(game), echoes(&user)), (Some(code), true));
        assert!(play(&folder, "play", "").out.contains("Moves: 1"));
    }
}

#[test]
fn a_typed_list_gets_its_verdict_at_the_first_bad_move() {
    let (terminal, mut user) = terminal();
    let mut command = crate::command("verify 3");
    let check = command.stdin(terminal).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    user.write_all(b"A C\nA C\n").unwrap();
    assert_eq!(exit_code(check.unwrap()), Some(1));
}

#[test]
fn the_game_ends_when_its_terminal_closes() {
    // It is not the game's controlling terminal, so no SIGHUP comes.
    let folder = TempDir::new().unwrap();
    let (game, mut user) = game_in_a_terminal(&folder);
    // With the clock stopped by a win, no later paint can be what notices.
    user.write_all(b"abcbacbabcac").unwrap();
    read_until(&mut user, "Solved");
    read_until(&mut user, "\x1b[J");
    drop(user);
    assert!(exit_code(game).is_some());
    assert!(play(&folder, "play", "").out.contains("Solved"));
}
