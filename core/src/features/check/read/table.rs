//! Rows under a header that names the columns, in any order.

use std::collections::BTreeSet;

use super::tokens::{Kind, tokens};
use super::words::Word;

#[derive(Clone)]
pub(super) struct Columns {
    separator: char,
    from: usize,
    to: usize,
    disk: Option<usize>,
}

impl Columns {
    pub(super) fn of(header: &str) -> Option<Columns> {
        let mut separators = [',', ';', '\t', '|'].into_iter();
        separators.find_map(|separator| {
            let mut columns = [None; 3];
            for (column, cell) in
                cells(header, separator).enumerate().filter(|_| header.contains(separator))
            {
                let mut words = Vec::new();
                for token in tokens(cell) {
                    let Kind::Word(word) = token.kind else { return None };
                    words.extend(
                        Some(word).filter(|word| ![Word::PegNoun, Word::Filler].contains(word)),
                    );
                }
                // The last of several words decides, as in "pino de destino".
                let place = match words[..] {
                    [.., Word::From] => 0,
                    [.., Word::To] => 1,
                    [Word::Disk] | [Word::Disk, Word::Move] => 2,
                    _ => continue,
                };
                columns[place].get_or_insert(column);
            }
            let [from, to, disk] = columns;
            Some(Columns { separator, from: from?, to: to?, disk })
        })
    }

    /// Whether what looks like a header is a move, as `source,target` is above `source,spare`.
    pub(super) fn are_data<'a>(head: &[&'a str]) -> bool {
        let mut lines = head.iter().copied().take(64);
        let Some((header, columns)) = lines.find_map(|line| Some((line, Columns::of(line)?)))
        else {
            return false;
        };
        let bare = |cell: &'a str| {
            cell.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty())
        };
        let title = bare(columns.cell(header, columns.from));
        let words = |line: &'a str| BTreeSet::from_iter(cells(line, columns.separator).map(bare));
        lines.map(words).any(|cells| cells.contains(&title) && cells != words(header))
    }

    pub(super) fn ends_within_a_cell(&self, line: &str) -> bool {
        cells(line, self.separator).last().is_some_and(|last| last.trim_start().starts_with('"'))
    }

    /// `None` for a line that is no row, such as a total, and empty for a damaged row.
    pub(super) fn sentence(&self, line: &str) -> Option<String> {
        let (from, to) = (self.cell(line, self.from), self.cell(line, self.to));
        let disk = self.disk.map_or("", |column| self.cell(line, column));
        let is_peg = |cell: &str| {
            let tokens = if cell.len() < 100 { tokens(cell) } else { Vec::new() };
            !tokens.is_empty()
                && !tokens.iter().any(|token| token.is(Word::Total) || token.is(Word::Moves))
        };
        match (is_peg(from) && is_peg(to), disk.contains(char::is_alphanumeric)) {
            (true, false) => Some(format!("{from} -> {to}")),
            (true, true) if disk.contains(|c: char| c.is_ascii_digit()) => {
                Some(format!("disk {disk} from {from} -> {to}"))
            }
            _ => line.contains(self.separator).then(String::new),
        }
    }

    fn cell<'a>(&self, line: &'a str, column: usize) -> &'a str {
        cells(line, self.separator).nth(column).unwrap_or_default()
    }
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    })
}
