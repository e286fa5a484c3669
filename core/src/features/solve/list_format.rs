use hanoi_puzzle::Move;

use crate::text::{Localize, Text};
use crate::tr;

/// How a list of moves is written. Each has one move a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    /// `Move disk 1 from A to C`, in the user's language.
    #[default]
    Text,
    /// `A C`
    Short,
    /// `1,1,A,C` under the header `move,disk,from,to`.
    Csv,
    /// An array of `{"disk":1,"from":"A","to":"C"}`.
    Json,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Text, Format::Short, Format::Csv, Format::Json];

    /// The name on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Short => "short",
            Format::Csv => "csv",
            Format::Json => "json",
        }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Format::Text | Format::Short => "txt",
            Format::Csv | Format::Json => self.id(),
        }
    }

    pub const fn mime(self) -> &'static str {
        match self {
            Format::Text | Format::Short => "text/plain",
            Format::Csv => "text/csv",
            Format::Json => "application/json",
        }
    }

    /// What comes before the first entry and after the last.
    pub(super) const fn ends(self) -> (&'static str, &'static str) {
        match self {
            Format::Text | Format::Short => ("", ""),
            Format::Csv => ("move,disk,from,to\n", ""),
            Format::Json => ("[", "\n]\n"),
        }
    }

    /// The part of a move's text that is the same wherever it stands in the list. The writer puts
    /// the number before a CSV entry, and drops the comma from the first JSON one.
    pub(super) fn entry(self, step: Move, text: &Text) -> String {
        let Move { disk, from, to } = step;
        match self {
            Format::Text => step.localize(text) + "\n",
            Format::Short => format!("{from} {to}\n"),
            Format::Csv => format!(",{disk},{from},{to}\n"),
            Format::Json => format!(",\n{{\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}"),
        }
    }
}

impl Localize for Move {
    fn localize(&self, text: &Text) -> String {
        tr!(text, "list-move", disk = self.disk, from = self.from, to = self.to)
    }
}
