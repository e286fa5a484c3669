//! Help, and complaints about the arguments, in the user's language.

use std::sync::OnceLock;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};
use hanoi_core::text::{Language, Message, Text};
use hanoi_core::{msg, tr};

use crate::output::Failure;

/// As long as a path can be. A complaint about a longer one would print all of it.
const MAX_ARGUMENT_BYTES: usize = 4096;

/// Clap's attributes cannot be given an argument.
static TEXT: OnceLock<Text> = OnceLock::new();

/// A line of help, for an attribute.
pub fn words(message: Message) -> String {
    TEXT.get().map(|text| text.get(message)).unwrap_or_default()
}

/// Reads the command line. Asked for help or the version, it prints that and exits.
pub fn parse<Cli: Parser>(text: &Text) -> Result<Cli, Failure> {
    if std::env::args_os().any(|argument| argument.len() > MAX_ARGUMENT_BYTES) {
        return Err(Failure::BadInput(tr!(
            text,
            "cli-argument-too-long",
            bytes = MAX_ARGUMENT_BYTES
        )));
    }
    TEXT.get_or_init(|| *text);
    let flag = |name, short, action, id| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(words(id))
            .display_order(usize::MAX)
    };
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, msg!("cli-help")).global(true))
        .arg(flag("version", 'V', ArgAction::Version, msg!("cli-version")));
    let matches = translated(command, text).try_get_matches();
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        // In English, clap's own words are better: they suggest what was meant.
        let complaint = complaint(&error, text).filter(|_| text.language() != Language::English);
        let complaint = complaint.unwrap_or_else(|| error.exit());
        Failure::BadInput(format!("{complaint} {}", tr!(text, "cli-see-help")))
    })
}

fn translated(command: Command, text: &Text) -> Command {
    command
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}",
            tr!(text, "cli-usage")
        ))
        .subcommand_help_heading(&*tr!(text, "cli-commands").leak())
        .disable_help_subcommand(true)
        .mut_args(|arg| {
            let heading = text.get(if arg.is_positional() {
                msg!("cli-arguments")
            } else {
                msg!("cli-options")
            });
            // The help names the values itself, since clap would label them in English.
            let hidden = arg.get_action().takes_values();
            arg.help_heading(&*heading.leak())
                .hide_default_value(hidden)
                .hide_possible_values(hidden)
        })
        .mut_subcommands(|subcommand| translated(subcommand, text))
}

fn complaint(error: &clap::Error, text: &Text) -> Option<String> {
    let detail = |kind| error.get(kind).map(ToString::to_string);
    let argument = detail(ContextKind::InvalidArg).or(detail(ContextKind::InvalidSubcommand))?;
    match error.kind() {
        ErrorKind::MissingRequiredArgument => {
            Some(tr!(text, "cli-missing-argument", argument = argument))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let value = detail(ContextKind::InvalidValue)?;
            Some(tr!(text, "cli-bad-value", value = value, argument = argument))
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand | ErrorKind::ArgumentConflict => {
            Some(tr!(text, "cli-unknown-argument", argument = argument))
        }
        _ => None,
    }
}
