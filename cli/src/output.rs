//! Printing, and how the command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use hanoi_core::text::{Localize, Text};
use hanoi_core::tr;

pub type Outcome = Result<ExitCode, Failure>;

pub enum Failure {
    /// Bad arguments, or input that cannot be read, in the user's words. Exits with 2.
    BadInput(String),
    /// Anything else that stops the work, in the user's words. Exits with 1.
    Other(String),
    /// Exits with 1, unless the reader merely stopped listening, as `head` does.
    Output(io::Error),
}

impl Failure {
    pub fn cannot_read(file: &str, error: &io::Error, text: &Text) -> Failure {
        let cause = match error.kind() {
            io::ErrorKind::IsADirectory => tr!(text, "cli-is-a-folder"),
            kind => kind.localize(text),
        };
        Failure::BadInput(tr!(text, "cli-cannot-read", file = file, cause = cause))
    }

    pub fn report(self, text: &Text) -> ExitCode {
        let (message, code) = match self {
            Failure::BadInput(message) => (message, 2),
            Failure::Other(message) => (message, 1),
            Failure::Output(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
            Failure::Output(error) => (tr!(text, "cli-cannot-write", cause = error.to_string()), 1),
        };
        note(format_args!("hanoi: {message}"));
        ExitCode::from(code)
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Prints an answer and a line end. Unlike `println!`, it never panics.
pub fn print(answer: impl Display) -> Outcome {
    written(writeln!(io::stdout(), "{answer}"))
}

/// The outcome of a write to standard output.
pub fn written(result: io::Result<()>) -> Outcome {
    match result {
        Err(error) if !is_closed_pipe(&error) => Err(Failure::Output(error)),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Prints to standard error, where a failure has nowhere left to be reported.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
