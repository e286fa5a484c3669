//! Follows a list line by line: parts its runs, and weighs the lines that are not moves.

use hanoi_puzzle::solve;

use super::read::{Aside, Claim, Doubt, Numbering, Reader, Reading};
use super::run::Run;
use super::{
    Instead, Line, ListError, MAX_EXCESS, MAX_LINE_BYTES, MAX_RUNS, Problem, Remark, Report, Task,
};

/// How many skipped lines a report quotes.
const SKIPPED_QUOTED: usize = 5;
/// How many titles and totals are kept.
const ASIDES_KEPT: usize = 32;
/// With more moves than this, a run may not fit in the list's beginning.
const LONG_RUN: u64 = 1000;

/// The lines since the last move.
#[derive(Default)]
struct Pause {
    bytes: usize,
    /// Whether a run could end here.
    parts: bool,
    /// Whether one of them came before the first move too, as the title of each run does.
    has_title: bool,
    doubt: Option<(Line, Doubt)>,
}

pub(super) struct Replay {
    task: Task,
    reader: Reader,
    /// Whether the list is taken for several runs.
    parts_runs: bool,
    earlier: Vec<Run>,
    run: Run,
    is_titled: bool,
    moves: u64,
    most_moves: u64,
    pause: Option<Pause>,
    /// Outlines and announced totals, each with the number of moves before it.
    titles: Vec<(u64, u64)>,
    totals: Vec<(u64, Line, u32)>,
    skipped: Vec<Line>,
    skipped_count: u64,
    refusal: Option<ListError>,
}

impl Replay {
    /// Plays a list's beginning as one run. If that fails, it may be several.
    pub(super) fn of_head(task: Task, head: &[(u64, String)]) -> Replay {
        let reader = Reader::new(head, &task.puzzle);
        let play = |parts_runs| {
            let mut replay = Replay::new(task, reader.clone(), parts_runs);
            head.iter().all(|(number, text)| replay.line(*number, text));
            replay
        };
        let mut one = play(false);
        if !one.run.has_bad_move() && one.refusal.is_none() {
            return one;
        }
        let several = play(true);
        let [first, later @ ..] = &several.earlier[..] else { return one };
        let goes_further = several.broke_at() > one.broke_at() || several.broke_at() == u64::MAX;
        let are_whole =
            later.iter().all(|run| run.tower().is_some()) && several.run.broke_at.is_none();
        // With no titles, a move that is printed twice must not pass for a run of one disk.
        let is_tall = |run: &Run| run.tower().is_some_and(|(disks, _)| disks > 1);
        let starts_well = is_tall(first) || first.tower().is_some() && !later.is_empty();
        let is_plain = match several.is_titled {
            true => goes_further || several.broke_at() == one.broke_at() && are_whole,
            false => {
                are_whole && starts_well && (is_tall(&several.run) || several.moves > LONG_RUN)
            }
        };
        if is_plain {
            return several;
        }
        if goes_further
            && several.earlier.iter().chain([&several.run]).any(is_tall)
            && let Some((line, _)) = &later.first().unwrap_or(&several.run).first
        {
            one.run.doubt = Some(ListError::Line { line: line.clone(), problem: Problem::NewRun });
        }
        one
    }

    fn new(mut task: Task, reader: Reader, parts_runs: bool) -> Replay {
        task.any_peg |= reader.style.has_free_goal;
        let minimum = u64::try_from(solve::distance(&task.puzzle)).unwrap_or(u64::MAX);
        Replay {
            task,
            parts_runs,
            earlier: Vec::new(),
            run: Run::new(task.puzzle, reader.style.numbering),
            reader,
            is_titled: false,
            moves: 0,
            most_moves: minimum.saturating_add(MAX_EXCESS),
            pause: None,
            titles: Vec::new(),
            totals: Vec::new(),
            skipped: Vec::new(),
            skipped_count: 0,
            refusal: None,
        }
    }

    /// The first line that is refused or breaks a run.
    fn broke_at(&self) -> u64 {
        let runs = self.earlier.iter().chain([&self.run]).filter_map(|run| run.broke_at);
        runs.chain(self.refusal.as_ref().map(|it| it.line().number)).min().unwrap_or(u64::MAX)
    }

    #[inline(always)]
    pub(super) fn has_stopped(&self) -> bool {
        self.refusal.is_some() || self.run.broke_at.is_some() && !self.parts_runs
    }

    /// Returns false once more would not change the answer.
    #[inline(always)]
    pub(super) fn line(&mut self, number: u64, text: &str) -> bool {
        let is_whole = self.reader.splitter.open.is_none();
        match self.reader.recall(text).filter(|_| is_whole) {
            // Most lines come this way, which is `take` with nothing to weigh.
            Some(Reading::Move(claim @ Claim { prompt: None, .. }))
                if self.pause.is_none() && self.moves < self.most_moves =>
            {
                self.moves += 1;
                self.run.play(claim, || Line::new(number, text));
            }
            Some(&reading) => self.take(&reading, number, text),
            None => self.new_line(number, text),
        }
        !self.has_stopped()
    }

    #[inline(never)]
    fn new_line(&mut self, number: u64, text: &str) {
        let pieces = self.reader.pieces(number, text);
        if pieces.is_empty() && self.reader.splitter.open.is_none() {
            // What came before a table's header was not one of its rows.
            let idle = self.pause.take().map_or(0, |pause| pause.bytes);
            self.run.doubt.take_if(|_| self.moves == 0);
            self.wait(idle + text.len() + 1, number, text);
        }
        for piece in pieces {
            match self
                .reader
                .recall(&piece.text)
                .copied()
                .map_or_else(|| self.reader.read(&piece), Ok)
            {
                Ok(reading) => self.take(&reading, piece.line, &piece.text),
                Err(problem) => self.refuse(Line::new(piece.line, &piece.text), problem),
            }
            if self.has_stopped() {
                return;
            }
        }
    }

    #[inline(never)]
    fn take(&mut self, reading: &Reading, number: u64, text: &str) {
        let claim = match reading {
            Reading::Move(claim) => claim,
            Reading::Aside(aside) => return self.skip(aside, number, text),
        };
        if self.pause.is_some() || claim.prompt.is_some() {
            self.resume(claim, number, text);
        }
        if self.moves == self.most_moves {
            self.refuse(Line::new(number, text), Problem::TooManyMoves);
        }
        if self.refusal.is_none() {
            self.moves += 1;
            self.run.play(claim, || Line::new(number, text));
        }
    }

    fn refuse(&mut self, line: Line, problem: Problem) {
        self.refusal = Some(ListError::Line { line, problem });
    }

    fn wait(&mut self, bytes: usize, number: u64, text: &str) {
        let pause = self.pause.get_or_insert_default();
        pause.bytes += bytes;
        if pause.bytes > MAX_LINE_BYTES {
            self.refuse(Line::new(number, text), Problem::NoMoveInSight);
        }
    }

    /// Notes a line that a run could start after.
    fn title(&mut self, outline: u64) {
        let pause = self.pause.get_or_insert_default();
        pause.parts = true;
        match self.titles.iter().find(|(known, _)| *known == outline) {
            Some((_, moves)) => pause.has_title |= *moves == 0 && self.moves > 0,
            None if self.titles.len() < ASIDES_KEPT => self.titles.push((outline, self.moves)),
            None => {}
        }
    }

    #[inline(never)]
    fn skip(&mut self, aside: &Aside, number: u64, text: &str) {
        let (line, moves) = (|| Line::new(number, text), self.moves);
        self.wait(text.len() + 1, number, text);
        let pause = self.pause.get_or_insert_default();
        pause.parts |= !aside.is_regular;
        let is_total = aside.total.is_some_and(|total| u64::from(total) == moves);
        match aside.doubt {
            Doubt::None => {}
            Doubt::Between | Doubt::AfterMoves | Doubt::NeverBetween
                if moves == 0 || is_total && aside.doubt == Doubt::AfterMoves => {}
            doubt if pause.doubt.is_none() || doubt == Doubt::NeverBetween => {
                pause.doubt = Some((line(), doubt))
            }
            _ => {}
        }
        if aside.is_blank {
            return;
        }
        if !aside.is_regular {
            self.title(aside.outline);
            self.totals.retain(|(before, ..)| [0, moves].contains(before));
            let total = aside.total.filter(|_| self.totals.len() < ASIDES_KEPT);
            self.totals.extend(total.map(|total| (moves, line(), total)));
        }
        self.skipped.extend((self.skipped.len() < SKIPPED_QUOTED).then(line));
        self.skipped_count += 1;
    }

    /// Ends a pause, as a move follows it.
    #[inline(never)]
    fn resume(&mut self, claim: &Claim, number: u64, text: &str) {
        claim.prompt.into_iter().for_each(|outline| self.title(outline));
        let Pause { parts, has_title, doubt, .. } = self.pause.take().unwrap_or_default();
        let puzzle = self.task.puzzle;
        let restarts = parts && self.moves > 0 && puzzle.start().top(claim.from).is_some();
        if restarts && self.parts_runs {
            let numbering = match (self.reader.style.numbering, claim.disk) {
                (Numbering::FromLargest(_), Some(smallest)) => Numbering::FromLargest(smallest),
                (numbering, _) => numbering,
            };
            self.earlier.push(std::mem::replace(&mut self.run, Run::new(puzzle, numbering)));
            self.is_titled |= has_title;
            if self.earlier.len() == MAX_RUNS {
                self.refuse(Line::new(number, text), Problem::TooManyRuns);
            }
        } else if let Some((line, doubt)) = doubt {
            self.run.doubt.get_or_insert(ListError::Line {
                line: line.clone(),
                problem: Problem::Unreadable,
            });
            if doubt == Doubt::NeverBetween {
                self.refuse(line, Problem::Unreadable);
            }
        } else if restarts && has_title && self.run.is_at_goal() {
            // Runs so long that the list's beginning showed only one.
            self.parts_runs = self.moves > LONG_RUN;
            if self.parts_runs {
                self.pause = Some(Pause { parts, ..Pause::default() });
                self.resume(claim, number, text);
            }
        }
    }

    pub(super) fn report(mut self) -> Result<Report, ListError> {
        let unreadable = |line| ListError::Line { line, problem: Problem::Unreadable };
        let unclosed =
            self.reader.splitter.open.map(|(number, text)| unreadable(Line::new(number, &text)));
        // Past a bad move, a list is read only to see whether it solves a taller tower.
        match self.refusal.or(unclosed) {
            Some(_) if self.run.has_bad_move() && !self.parts_runs => self.run.broke_at = Some(0),
            Some(refusal) => return Err(refusal),
            None => {}
        }
        if let Some((line, Doubt::AfterMoves | Doubt::Always)) = self.pause.and_then(|it| it.doubt)
        {
            self.run.doubt.get_or_insert(unreadable(line));
        }
        if self.moves == 0 && self.skipped_count > 0 && !self.run.is_at_goal() {
            return Err(self
                .run
                .doubt
                .unwrap_or(ListError::NoMoves { line: self.skipped.swap_remove(0) }));
        }

        let names = self.reader.style.peg_names();
        let minimum = solve::distance(&self.task.puzzle);
        let mut runs = Vec::new();
        for run in self.earlier.into_iter().chain([self.run]) {
            // A run that fails shows its size only by its length.
            let is_asked = match run.tower() {
                Some((disks, _)) => disks == self.task.puzzle.disks(),
                None => (minimum * 2 / 3..=minimum * 3 / 2).contains(&run.claims.into()),
            };
            runs.push((is_asked, run.report(self.task, &names)?));
        }
        // Of several runs of the asked size, the worst decides.
        let weight = |(is_asked, run): &(bool, Report)| {
            (*is_asked, !run.is_legal() && run.instead.is_none(), !run.solved)
        };
        let mut report = runs.iter().max_by_key(|run| weight(run)).unwrap_or(&runs[0]).1.clone();
        if runs.len() > 1 {
            report.runs = runs.into_iter().map(|(_, run)| run).collect();
        } else if report.is_legal() {
            // Any first move is a tower of one disk.
            report.instead.take_if(|instead| matches!(instead, Instead::Size { disks: 1, .. }));
            self.totals.retain(|(before, ..)| [0, self.moves].contains(before));
            let is_right = self.totals.iter().any(|(.., total)| u64::from(*total) == self.moves);
            let wrong = self.totals.pop().filter(|_| !is_right);
            report.remarks.extend(wrong.map(|(_, line, total)| Remark::WrongTotal { line, total }));
        }
        Ok(Report { skipped_count: self.skipped_count, skipped: self.skipped, ..report })
    }
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::{Puzzle, Variant};

    use super::*;

    #[test]
    fn a_list_that_loops_is_refused_at_the_limit() {
        let mut replay = Replay::of_head((&Puzzle::tower(Variant::Classic, 3)).into(), &[]);
        replay.moves = 7 + MAX_EXCESS - 2;
        assert!(replay.line(1, "AB BA") && !replay.line(2, "AB"));
        let line = Line::new(2, "AB");
        assert_eq!(replay.report(), Err(ListError::Line { line, problem: Problem::TooManyMoves }));
    }
}
