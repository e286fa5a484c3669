//! `hanoi play`: the same app as on a phone, with a terminal for its shell.

mod input;
mod screen;
mod session;

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use hanoi_core::shell::{Game, Origin};
use hanoi_core::text::{Localize, Text};
use hanoi_core::{msg, tr};
use hanoi_puzzle::{MAX_PLAYABLE_DISKS, Puzzle};
use input::Input;
use session::Session;

use crate::options::RuleArgs;
use crate::output::{Failure, Outcome};

/// Of a script's keys. It holds the whole of the largest classic tower ten times over.
const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(clap::Args, Default)]
pub struct Args {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = crate::help::words(msg!("cli-play-disks")))]
    disks: Option<i64>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    /// The game asked for, if any. Rules alone keep the saved game's size.
    fn game(&self, saved: Puzzle, text: &Text) -> Result<Option<Game>, Failure> {
        let rules_given = self.rules.rules.is_some() || self.rules.pegs.is_some();
        if self.disks.is_none() && !rules_given {
            return Ok(None);
        }
        let variant = self.rules.variant(text)?;
        let disks = self.disks.map_or(Some(saved.disks()), |disks| {
            u8::try_from(disks).ok().filter(|&disks| disks > 0)
        });
        let game = disks.and_then(|disks| Game::new(Puzzle::tower(variant, disks), Origin::Free));
        game.map(Some).ok_or_else(|| {
            Failure::BadInput(tr!(text, "terminal-unplayable", most = MAX_PLAYABLE_DISKS))
        })
    }
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let mut session = Session::open(text).map_err(|error| Failure::Other(error.localize(text)))?;
    if let Some(game) = args.game(session.app.game().puzzle(), text)? {
        session.resume_or_play(game);
    }
    let played = if io::stdin().is_terminal() && io::stdout().is_terminal() {
        on_full_screen(&mut session, text).map_err(Failure::Output)
    } else {
        line_by_line(&mut session, text).map(|()| ExitCode::SUCCESS)
    };
    if !session.close() {
        return Err(Failure::Other(tr!(text, "cli-unsaved")));
    }
    played
}

/// For scripts and pipes: each line of input is a run of keys, answered with the board.
fn line_by_line(session: &mut Session, text: &Text) -> Result<(), Failure> {
    let show = |session: &Session, gap: &str| {
        writeln!(io::stdout(), "{gap}{}", screen::lines(session, text, None).join("\n"))
            .map_err(Failure::Output)
    };
    show(session, "")?;
    while let Some(line) = next_line(text)? {
        let quit = line.iter().position(|key| key.eq_ignore_ascii_case(&b'q'));
        for &key in line[..quit.unwrap_or(line.len())].iter().filter(|key| key.is_ascii_graphic()) {
            session.key(key.into(), false);
        }
        session.hurry();
        show(session, "\n")?;
        if quit.is_some() {
            break;
        }
    }
    Ok(())
}

fn next_line(text: &Text) -> Result<Option<Vec<u8>>, Failure> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
    let problem = match read {
        Ok(0) => return Ok(None),
        Ok(..=MAX_LINE_BYTES) => return Ok(Some(line)),
        Ok(_) => tr!(text, "cli-keys-too-long", megabytes = MAX_LINE_BYTES >> 20),
        Err(error) => {
            tr!(
                text,
                "cli-cannot-read",
                file = tr!(text, "cli-standard-input"),
                cause = error.to_string()
            )
        }
    };
    Err(Failure::BadInput(problem))
}

fn on_full_screen(session: &mut Session, text: &Text) -> io::Result<ExitCode> {
    // Signals are caught before the terminal is changed, and keys are read only after.
    let (sender, inputs) = std::sync::mpsc::channel();
    #[cfg(unix)]
    input::watch_for_the_end(sender.clone())?;
    let full_screen = FullScreen::enter()?;
    input::read_events(sender);
    loop {
        paint(&screen::lines(session, text, Some(terminal::size()?)))?;
        match inputs.recv_timeout(session.time_to_wake().unwrap_or(Duration::MAX)) {
            Ok(Input::Event(Event::Key(key))) if key.kind != KeyEventKind::Release => {
                let control = key.modifiers.contains(KeyModifiers::CONTROL);
                match key.code {
                    KeyCode::Char('q' | 'Q') => break,
                    KeyCode::Char('c' | 'd') if control => break,
                    KeyCode::Char(character) => session.key(character, control),
                    KeyCode::Esc => session.key('\u{1b}', false),
                    _ => {}
                }
            }
            Ok(Input::Event(_)) => {}
            Ok(Input::End(outcome)) => return outcome,
            Err(_) => session.tick(),
        }
    }
    drop(full_screen);
    // The full screen leaves no trace, so say where the game stands.
    writeln!(io::stdout(), "{}", screen::summary(session))?;
    Ok(ExitCode::SUCCESS)
}

fn paint(lines: &[String]) -> io::Result<()> {
    let mut frame = Vec::new();
    for (row, line) in (0..).zip(lines) {
        queue!(
            frame,
            cursor::MoveTo(0, row),
            crossterm::style::Print(line),
            terminal::Clear(terminal::ClearType::UntilNewLine)
        )?;
    }
    queue!(frame, terminal::Clear(terminal::ClearType::FromCursorDown))?;
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// Gives the terminal back however the game ends.
struct FullScreen;

impl FullScreen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let entered = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(entered)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}
