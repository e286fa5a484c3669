//! Plays the moves of each line of a list on a board.

use hanoi_puzzle::{Disk, Position, Puzzle, solve};

use super::read::{Claim, LineReader, Reading, RecordEnd};
use super::{BadMove, Fault, Line, ListError, MAX_EXCESS, MAX_LINE_BYTES, Problem, Report};

/// How many skipped lines a report quotes.
const SKIPPED_QUOTED: usize = 5;

pub(super) enum Stop {
    Illegal(BadMove),
    Unreadable(ListError),
}

fn refusal(line: Line, problem: Problem) -> Stop {
    Stop::Unreadable(ListError::Line { line, problem })
}

/// Several lines that are read as one.
struct Record {
    first_line: u64,
    content: String,
    end: RecordEnd,
}

pub(super) struct Replay {
    puzzle: Puzzle,
    position: Position,
    moves: u64,
    minimum: u128,
    most_moves: u64,
    /// The text read since the last move.
    idle_bytes: usize,
    reader: LineReader,
    line_number: u64,
    open: Option<Record>,
    numbering: Numbering,
    /// A line that may be a mistyped move. It passes as a remark only if no move follows.
    doubt: Option<Line>,
    skipped: Vec<Line>,
    skipped_count: u64,
}

impl Replay {
    pub(super) fn new(puzzle: &Puzzle) -> Replay {
        let minimum = solve::distance(puzzle);
        Replay {
            puzzle: *puzzle,
            position: puzzle.start(),
            moves: 0,
            minimum,
            most_moves: u64::try_from(minimum).unwrap_or(u64::MAX).saturating_add(MAX_EXCESS),
            idle_bytes: 0,
            reader: LineReader::default(),
            line_number: 0,
            open: None,
            numbering: Numbering { may_be_disks: true, may_be_steps: true, last: None },
            doubt: None,
            skipped: Vec::new(),
            skipped_count: 0,
        }
    }

    #[inline]
    pub(super) fn line(&mut self, content: &str) -> Result<(), Stop> {
        self.line_number += 1;
        if self.open.is_none()
            && let Some(claim) = self.reader.recall(content)
        {
            return self.claim(claim, self.line_number, content);
        }
        self.new_line(content)
    }

    fn new_line(&mut self, content: &str) -> Result<(), Stop> {
        let Some(mut record) = self.open.take() else {
            self.open = self.reader.opens_record(content).map(|end| Record {
                first_line: self.line_number,
                content: content.to_owned(),
                end,
            });
            return if self.open.is_some() { Ok(()) } else { self.read(self.line_number, content) };
        };
        record.content.extend([" ", content.trim()]);
        if record.end.is_in(content) || record.content.len() > MAX_LINE_BYTES {
            return self.read(record.first_line, &record.content);
        }
        self.open = Some(record);
        Ok(())
    }

    fn read(&mut self, number: u64, content: &str) -> Result<(), Stop> {
        let line = || Line::new(number, content);
        self.idle_bytes += content.len() + 1;
        match self.reader.read(content).map_err(|problem| refusal(line(), problem))? {
            Reading::Blank => {}
            Reading::Header => self.doubt = None,
            Reading::Moves(claims) => {
                claims.into_iter().try_for_each(|claim| self.claim(claim, number, content))?;
            }
            Reading::TotalOrMove(total) if self.moves > 0 && u64::from(total) != self.moves => {
                return Err(refusal(line(), Problem::Ambiguous));
            }
            Reading::Heading => self.skip(line(), false),
            Reading::Fragment => self.skip(line(), true),
            Reading::Words | Reading::TotalOrMove(_) => self.skip(line(), self.moves > 0),
        }
        if self.idle_bytes > MAX_LINE_BYTES {
            return Err(refusal(line(), Problem::NoMoveInSight));
        }
        Ok(())
    }

    #[inline(always)] // As calls, this and `play` slow `hanoi verify`.
    fn claim(&mut self, claim: Claim, line_number: u64, content: &str) -> Result<(), Stop> {
        if let Some(line) = &self.doubt {
            return Err(refusal(line.clone(), Problem::Unreadable));
        }
        if self.moves == self.most_moves {
            return Err(refusal(Line::new(line_number, content), Problem::TooManyMoves));
        }
        self.idle_bytes = 0;
        self.play(claim).map_err(|fault| {
            let line = Line::new(line_number, content);
            Stop::Illegal(BadMove { number: self.moves + 1, line, fault })
        })
    }

    pub(super) fn report(self, stop: Option<Stop>) -> Result<Report, ListError> {
        let Replay { puzzle, position, moves, minimum, skipped, skipped_count, open, .. } = self;
        let unclosed =
            open.map(|it| refusal(Line::new(it.first_line, &it.content), Problem::Unreadable));
        let bad_move = match stop.or(unclosed) {
            Some(Stop::Unreadable(error)) => return Err(error),
            Some(Stop::Illegal(bad_move)) => Some(bad_move),
            None => None,
        };
        let solved = bad_move.is_none() && position == puzzle.goal();
        if moves == 0 && skipped_count > 0 && bad_move.is_none() && !solved {
            return Err(ListError::NoMoves);
        }
        let remaining = puzzle.with_start(position).ok().map(|rest| solve::distance(&rest));
        Ok(Report { moves, minimum, position, solved, remaining, bad_move, skipped_count, skipped })
    }

    fn skip(&mut self, line: Line, doubtful: bool) {
        if doubtful && self.doubt.is_none() {
            self.doubt = Some(line.clone());
        }
        if self.skipped.len() < SKIPPED_QUOTED {
            self.skipped.push(line);
        }
        self.skipped_count += 1;
    }

    #[inline(always)]
    fn play(&mut self, Claim { from, to, disk, in_front }: Claim) -> Result<(), Fault> {
        let variant = self.puzzle.variant();
        if from.max(to) > variant.last_peg() {
            return Err(Fault::NoSuchPeg(from.max(to)));
        }
        if let Some(top) = self.position.top(from) {
            let disks = self.position.disks();
            let named = disk.or_else(|| self.numbering.as_disk(in_front?, top, disks));
            if let Some(named) = named.filter(|&named| named != u32::from(top)) {
                return Err(Fault::NotOnTop { named, peg: from, top });
            }
        }
        let step = self.position.check(variant, from, to).map_err(Fault::Rule)?;
        self.position = self.position.after(step);
        self.moves += 1;
        Ok(())
    }
}

/// What the bare numbers in front of the moves can still be. `2 A B` alone does not say.
struct Numbering {
    may_be_disks: bool,
    may_be_steps: bool,
    last: Option<u32>,
}

impl Numbering {
    /// The number, if the list so far shows that it names a disk.
    fn as_disk(&mut self, number: u32, top: Disk, disks: u8) -> Option<u32> {
        let last = self.last.replace(number);
        self.may_be_steps &= last.map_or(number <= 1, |last| last.checked_add(1) == Some(number));
        let names_a_disk = self.may_be_disks && !self.may_be_steps && number <= u32::from(disks);
        self.may_be_disks &= number == u32::from(top);
        names_a_disk.then_some(number)
    }
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::Variant;

    use super::*;

    #[test]
    fn a_list_that_loops_is_refused_at_the_limit() {
        let mut replay = Replay::new(&Puzzle::tower(Variant::Classic, 3));
        replay.moves = 7 + MAX_EXCESS - 2;
        assert!(replay.line("AB BA").is_ok());
        let stop = replay.line("AB").err();
        let line = Line::new(2, "AB");
        assert_eq!(
            replay.report(stop),
            Err(ListError::Line { line, problem: Problem::TooManyMoves })
        );
    }
}
