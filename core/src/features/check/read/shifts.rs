//! Moves that name a disk and a direction, as in `1 left`. The pegs stand in a ring.

use hanoi_puzzle::{Peg, Position, Variant};

use super::Claim;
use super::tokens::{Token, tokens};
use super::words::Word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    Left,
    Right,
}

/// A line with one number, one direction and no peg. Its pegs wait for [`Claim::placed`].
pub(super) fn claim(line: &str) -> Option<Claim> {
    let tokens = tokens(line.get(..line.len().min(200))?);
    let direction = |token: &Token| match token.text.to_lowercase().as_str() {
        "left" | "esquerda" => Some(Shift::Left),
        "right" | "direita" => Some(Shift::Right),
        _ => None,
    };
    let is_place = |token: &Token| token.is(Word::From) || token.is_peg() && token.text != "a";
    let numbers = tokens.iter().filter(|token| token.is_number()).map(Token::value);
    let shifts = tokens.iter().filter_map(direction);
    let ([disk @ 1..=64], [shift]) = (&Vec::from_iter(numbers)[..], &Vec::from_iter(shifts)[..])
    else {
        return None;
    };
    (!tokens.iter().any(is_place)).then_some(Claim {
        from: Peg::A,
        to: Peg::A,
        shift: Some(*shift),
        disk: Some(*disk),
        step: None,
        step_or_disk: None,
        prompt: None,
        is_unsure: false,
        may_be_reversed: false,
    })
}

impl Claim {
    /// With the pegs that its shift means on this board. A disk that is not there is on `start`.
    #[cold]
    pub fn placed(self, board: Position, start: Peg, variant: Variant) -> Claim {
        let disk = self.disk.filter(|&disk| disk <= board.disks().into());
        let (from, pegs) = (disk.map_or(start, |disk| board.peg_of(disk as u8)), variant.pegs());
        let turn = if self.shift == Some(Shift::Right) { 1 } else { pegs.len() - 1 };
        Claim { from, to: pegs[(from.index() + turn) % pegs.len()], shift: None, ..self }
    }
}
