//! A sitting's file: its heading as one line of JSON, then an entry a line.

use std::fmt;

use crate::features::assessment::model::{Act, Aid, Decision, Ending, Entry, Outcome, Sitting};
use crate::storage::{Damage, Format, Lines, UNCHANGED};

/// Version 1 had none of the rules that a protocol may add, and no decision after a practice.
pub const FORMAT: Format = Format { name: "sitting", upgrades: &[UNCHANGED], max_bytes: 256 << 20 };

/// An entry as it is stored.
pub struct Line(pub Entry);

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Entry::Preview => f.write_str("preview"),
            Entry::Shown { trial, attempt } => write!(f, "shown {trial} {attempt}"),
            Entry::Decided(decision) => write!(f, "decided {}", decision.name()),
            Entry::Ended(ending) => write!(f, "ended {}", ending.name()),
            Entry::At { t_ms, act } => {
                write!(f, "{t_ms} {}", act.name())?;
                match act {
                    Act::Pick(peg) | Act::PutBack(peg) | Act::Miss(peg) => write!(f, " {peg}"),
                    Act::Move(from, to, Some(aid)) => write!(f, " {from} {to} {}", aid.name()),
                    Act::Move(from, to, None) | Act::Violation(from, to) => {
                        write!(f, " {from} {to}")
                    }
                    Act::End(outcome) => write!(f, " {}", outcome.name()),
                    Act::Shown | Act::Interrupted => Ok(()),
                }
            }
        }
    }
}

/// # Errors
/// At the first line that is not an entry, or that cannot follow those before it.
pub fn parse(mut records: Lines) -> Result<Sitting, Damage> {
    let mut sitting = Sitting::new(records.next_json()?);
    while let Some(line) = records.next() {
        entry(line).and_then(|entry| sitting.add(entry).ok()).ok_or(records.damage())?;
    }
    Ok(sitting)
}

fn entry(line: &str) -> Option<Entry> {
    let mut words = line.split_ascii_whitespace();
    let mut word = || words.next().unwrap_or_default();
    let entry = match word() {
        "preview" => Entry::Preview,
        "shown" => Entry::Shown { trial: word().parse().ok()?, attempt: word().parse().ok()? },
        "decided" => Entry::Decided(named(Decision::ALL, Decision::name, word())?),
        "ended" => Entry::Ended(named(Ending::ALL, Ending::name, word())?),
        time => Entry::At {
            t_ms: time.parse().ok()?,
            act: match word() {
                "pick" => Act::Pick(word().parse().ok()?),
                "put_back" => Act::PutBack(word().parse().ok()?),
                "miss" => Act::Miss(word().parse().ok()?),
                "move" => Act::Move(
                    word().parse().ok()?,
                    word().parse().ok()?,
                    match word() {
                        "" => None,
                        aid => Some(named(Aid::ALL, Aid::name, aid)?),
                    },
                ),
                "violation" => Act::Violation(word().parse().ok()?, word().parse().ok()?),
                "interrupted" => Act::Interrupted,
                "end" => Act::End(named(Outcome::ALL, Outcome::name, word())?),
                _ => return None,
            },
        },
    };
    word().is_empty().then_some(entry)
}

fn named<T: Copy>(
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
    word: &str,
) -> Option<T> {
    all.into_iter().find(|&value| name(value) == word)
}
