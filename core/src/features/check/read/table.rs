//! Rows under a header that names the columns, in any order.

use hanoi_puzzle::Peg;

use super::tokens::{Token, tokens};
use super::words::Word;
use super::{Claim, Problem, Reading, RecordEnd, sentence};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub(super) struct Columns {
    separator: char,
    from: usize,
    to: usize,
    disk: Option<usize>,
}

impl Columns {
    pub(super) fn from_header(line: &str) -> Option<Columns> {
        SEPARATORS.into_iter().filter(|&separator| line.contains(separator)).find_map(|separator| {
            let mut columns = [None; 3];
            for (column, cell) in cells(line, separator).enumerate() {
                let mut words = tokens(cell);
                if words.iter().any(|token| matches!(token, Token::Peg(_) | Token::Number(_))) {
                    return None;
                }
                // The last of several words decides, as in "pino de destino".
                words.retain(|&token| token != Token::Word(Word::PegNoun));
                let place = match words[..] {
                    [.., Token::Word(Word::From)] => 0,
                    [.., Token::Word(Word::To)] => 1,
                    [Token::Word(Word::Disk)]
                    | [Token::Word(Word::Disk), Token::Word(Word::Move)] => 2,
                    _ => continue,
                };
                columns[place].get_or_insert(column);
            }
            let [from, to, disk] = columns;
            Some(Columns { separator, from: from?, to: to?, disk })
        })
    }

    pub(super) fn ends_within_a_cell(&self, line: &str) -> bool {
        let last = cells(line, self.separator).last().unwrap_or_default();
        last.trim_start().starts_with('"') && RecordEnd::Quote.is_in(last)
    }

    pub(super) fn read(&self, line: &str) -> Result<Reading, Problem> {
        let cell = |column| cells(line, self.separator).nth(column).unwrap_or_default();
        let (Some(from), Some(to)) = (peg(cell(self.from)), peg(cell(self.to))) else {
            // It may be a total or an empty row. Read as a sentence, a damaged row could pass
            // for another move.
            return match sentence::read(line)? {
                Reading::Moves(_) if line.contains(self.separator) => Err(Problem::Unreadable),
                reading => Ok(reading),
            };
        };
        let disk = self.disk.map(cell).filter(|cell| cell.contains(char::is_alphanumeric));
        let disk = match disk.map(tokens).as_deref() {
            None => None,
            Some([Token::Number(disk)] | [Token::Word(Word::Disk), Token::Number(disk)]) => {
                Some(*disk)
            }
            Some(_) => return Err(Problem::Unreadable),
        };
        Ok(Reading::Moves(vec![Claim { from: from?, to: to?, disk, in_front: None }]))
    }
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    })
}

fn peg(cell: &str) -> Option<Result<Peg, Problem>> {
    match tokens(cell)[..] {
        [name] | [Token::Word(Word::PegNoun), name] => match name {
            Token::Peg(peg) => Some(Ok(peg)),
            Token::Number(number) => Some(sentence::numbered_peg(number)),
            _ => None,
        },
        _ => None,
    }
}
