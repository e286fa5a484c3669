//! Every step that the recursive program takes, with its call stack at that moment.

use hanoi_puzzle::Peg;

/// The statements of `hanoi`, in the order of every listing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    Test,
    Return,
    FirstCall,
    Move,
    SecondCall,
}

/// A call that has not returned, and the statement that it has reached.
#[derive(Debug, Clone, Copy)]
pub struct Activation {
    pub n: u8,
    pub src: Peg,
    pub dst: Peg,
    pub via: Peg,
    pub at: Statement,
    /// How many moves come before its own.
    pub place: u32,
}

/// The moment before a statement runs.
pub struct Moment {
    /// Outermost first. Empty once the program has ended.
    pub stack: Vec<Activation>,
    pub moves_made: u32,
}

impl Moment {
    pub fn is_at(&self, statement: Statement) -> bool {
        self.stack.last().is_some_and(|call| call.at == statement)
    }
}

/// The run that takes `disks` from A to C, and last of all its end.
pub fn trace(disks: u8) -> Vec<Moment> {
    let mut run = Run::default();
    run.hanoi(disks, Peg::A, Peg::C, Peg::B);
    run.record();
    run.moments
}

#[derive(Default)]
struct Run {
    stack: Vec<Activation>,
    moves_made: u32,
    moments: Vec<Moment>,
}

impl Run {
    fn hanoi(&mut self, n: u8, src: Peg, dst: Peg, via: Peg) {
        let place = self.moves_made + (1 << n.saturating_sub(1)) - 1;
        self.stack.push(Activation { n, src, dst, via, at: Statement::Test, place });
        self.record();
        if n == 0 {
            self.reach(Statement::Return);
        } else {
            self.reach(Statement::FirstCall);
            self.hanoi(n - 1, src, via, dst);
            self.reach(Statement::Move);
            self.moves_made += 1;
            self.reach(Statement::SecondCall);
            self.hanoi(n - 1, via, dst, src);
        }
        self.stack.pop();
    }

    fn reach(&mut self, statement: Statement) {
        if let Some(innermost) = self.stack.last_mut() {
            innermost.at = statement;
        }
        self.record();
    }

    fn record(&mut self) {
        self.moments.push(Moment { stack: self.stack.clone(), moves_made: self.moves_made });
    }
}
