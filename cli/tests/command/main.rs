//! The real `hanoi` binary, run as a script would run it.

mod arguments;
mod calc;
#[cfg(unix)]
mod limits;
mod play;
mod protocol;
mod solve;
#[cfg(unix)]
mod terminal;
mod verify;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// The command in English, with its arguments split at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    if !arguments.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(mut command: Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn hanoi(arguments: &str) -> Run {
    run(command(arguments), "")
}

/// The output of a run that must succeed in silence.
#[track_caller]
fn answer(arguments: &str) -> String {
    let run = hanoi(arguments);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}
