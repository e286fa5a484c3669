//! One run of a program: its moves on a board, and the verdict on them.

use hanoi_puzzle::{MAX_DISKS, MoveError, Peg, Position, Puzzle, solve};

use super::read::{Claim, Numbering};
use super::{BadMove, Fault, Instead, Line, ListError, Notation, Problem, Remark, Report, Task};

pub(super) struct Run {
    puzzle: Puzzle,
    numbering: Numbering,
    /// It gains disks at a move from the emptied start, in case the list is for a taller tower.
    board: Position,
    /// All of the run's moves, legal or not.
    pub claims: u64,
    pub first: Option<(Line, Claim)>,
    /// The first bad move, and the board before it.
    bad: Option<(BadMove, Position)>,
    /// The line of a move that no tower's height excuses.
    pub broke_at: Option<u64>,
    /// Why there is no verdict unless the run finishes a tower.
    pub doubt: Option<ListError>,
    /// A step's number less its move's.
    step_offset: Option<u32>,
    misnumbered: Option<Remark>,
}

impl Run {
    pub(super) fn new(puzzle: Puzzle, numbering: Numbering) -> Run {
        Run {
            puzzle,
            numbering,
            board: puzzle.start(),
            claims: 0,
            first: None,
            bad: None,
            broke_at: None,
            doubt: None,
            step_offset: None,
            misnumbered: None,
        }
    }

    #[inline(always)] // As calls, this and `step` slow `hanoi verify`.
    pub(super) fn play(&mut self, claim: &Claim, line: impl Fn() -> Line) {
        self.claims += 1;
        if self.broke_at.is_some() {
            return;
        }
        let placed;
        let claim = if claim.shift.is_some() {
            let start = self.puzzle.start().peg_of(self.puzzle.disks());
            placed = claim.placed(self.board, start, self.puzzle.variant());
            &placed
        } else {
            claim
        };
        if self.claims == 1 || claim.is_unsure && self.doubt.is_none() {
            self.note(claim, line());
        }
        if let Some(step) = claim.step {
            let offset = step.wrapping_sub(self.claims as u32);
            if *self.step_offset.get_or_insert(offset) != offset && self.misnumbered.is_none() {
                self.misnumbered = Some(Remark::Misnumbered { line: line(), number: self.claims });
            }
        }
        if let Err(fault) = self.step(claim) {
            self.fail(claim, line(), fault);
        }
    }

    #[inline(always)]
    fn step(&mut self, &Claim { from, to, disk, step_or_disk, .. }: &Claim) -> Result<(), Fault> {
        let variant = self.puzzle.variant();
        if from.max(to) > variant.last_peg() {
            return Err(Fault::NoSuchPeg(from.max(to)));
        }
        let is_no_step = |&number: &u32| {
            number <= self.puzzle.disks().into()
                && !(self.claims - 1..=self.claims).contains(&number.into())
        };
        if let Some(named) = disk.or(step_or_disk.filter(is_no_step))
            && let Some(top) = self.board.top(from).map(|top| self.numbering.name(top))
            && named != top
        {
            return Err(Fault::NotOnTop { named, peg: from, top });
        }
        self.board = self.board.after(self.board.check(variant, from, to).map_err(Fault::Rule)?);
        Ok(())
    }

    #[cold]
    fn note(&mut self, claim: &Claim, line: Line) {
        self.first.get_or_insert((line.clone(), *claim));
        self.doubt = self
            .doubt
            .take()
            .or(claim.is_unsure.then_some(ListError::Line { line, problem: Problem::Ambiguous }));
    }

    #[cold]
    fn fail(&mut self, claim: &Claim, line: Line, fault: Fault) {
        let is_empty = fault == Fault::Rule(MoveError::EmptyPeg { peg: claim.from });
        if is_empty && claim.may_be_reversed && self.claims <= 2 {
            self.doubt = Some(ListError::Line { line: line.clone(), problem: Problem::Ambiguous });
        }
        self.broke_at = Some(line.number);
        if self.bad.is_some() {
            return;
        }
        self.bad = Some((BadMove { number: self.claims, line, fault }, self.board));
        if is_empty && self.puzzle.start().tower_peg() == Some(claim.from) {
            let pegs = self.board.pegs().chain(std::iter::repeat(claim.from));
            self.board = Position::from_pegs(pegs.take(MAX_DISKS.into())).unwrap_or(self.board);
            self.broke_at = self.broke_at.filter(|_| self.step(claim).is_err());
        }
    }

    pub(super) fn has_bad_move(&self) -> bool {
        self.bad.is_some()
    }

    pub(super) fn is_at_goal(&self) -> bool {
        self.board == self.puzzle.goal()
    }

    /// The height and peg of the tower that the run moved off the start, if that is all it did.
    pub(super) fn tower(&self) -> Option<(u8, Peg)> {
        let start = self.puzzle.start().tower_peg();
        let disks = self.board.disks() - start.map_or(0, |start| self.board.height(start));
        let peg = self.board.gathered_on(disks).filter(|&peg| Some(peg) != start);
        peg.filter(|_| self.broke_at.is_none()).map(|peg| (disks, peg))
    }

    /// # Errors
    /// If a line is in doubt, and no finished tower shows that it was read rightly.
    pub(super) fn report(
        self,
        task: Task,
        peg_names: &[(Peg, String)],
    ) -> Result<Report, ListError> {
        let (tower, disks) = (self.tower(), self.puzzle.disks());
        let is_finished = self.is_at_goal() && self.bad.is_none()
            || tower.is_some_and(|(height, _)| height >= disks.min(3));
        if let Some(doubt) = self.doubt.filter(|_| !is_finished) {
            return Err(doubt);
        }
        let (bad_move, position) = self.bad.map_or((None, self.board), |(bad, at)| (Some(bad), at));
        let moves = bad_move.as_ref().map_or(self.claims, |bad| bad.number - 1);
        let remaining =
            |puzzle: &Puzzle| puzzle.with_start(position).ok().map(|rest| solve::distance(&rest));
        let others = self.puzzle.variant().pegs().iter().filter_map(|&peg| task.towards(peg));
        let is_goal = !task.any_peg || self.puzzle.start() != self.puzzle.goal();
        let goals =
            is_goal.then_some(self.puzzle).into_iter().chain(others.filter(|_| task.any_peg));
        let puzzle = goals
            .min_by_key(|puzzle| remaining(puzzle).unwrap_or(u128::MAX))
            .unwrap_or(self.puzzle);
        let solved = bad_move.is_none() && position == puzzle.goal();
        let instead = tower.filter(|_| !solved).and_then(|(height, peg)| match height == disks {
            true => task.towards(peg).map(|it| Instead::Peg { peg, minimum: solve::distance(&it) }),
            false => puzzle.goal().tower_peg().map(|_| Instead::Size {
                disks: height,
                peg,
                moves: self.claims,
            }),
        });
        let notation = self.first.map(|(line, Claim { from, to, disk, .. })| Notation {
            line,
            from,
            to,
            disk,
            numbering: self.numbering,
            peg_names: peg_names.to_vec(),
        });
        let other_tower =
            position.tower_peg().filter(|_| solved && (task.any_peg || !peg_names.is_empty()));
        Ok(Report {
            moves,
            minimum: solve::distance(&puzzle),
            position,
            goal: puzzle.goal(),
            solved,
            remaining: remaining(&puzzle),
            bad_move,
            instead,
            notation,
            remarks: other_tower.map(Remark::TowerOn).into_iter().chain(self.misnumbered).collect(),
            runs: Vec::new(),
            skipped_count: 0,
            skipped: Vec::new(),
        })
    }
}
