//! A mistake is one wrong plan: a run of moves of which none brought the goal closer.

use hanoi_puzzle::{Disk, Peg, Variant};

use super::reviewer::Detour;
use crate::player::coach::SubGoal;
use crate::player::{Game, Kind};
use crate::text::{Localize, Text};
use crate::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub first: Detour,
    pub moves: u32,
    /// How many moves it added to the shortest way to finish.
    pub cost: u32,
    largest_moved: Disk,
    /// The tallest tower that it carried to another peg.
    tower: Option<(Disk, Peg)>,
}

impl Mistake {
    pub fn new(first: Detour) -> Self {
        Self { first, moves: 1, cost: first.cost, largest_moved: first.played.disk, tower: None }
    }

    /// How many moves had been made when it was over.
    pub fn end(&self) -> u32 {
        self.first.index + self.moves
    }

    /// Takes in a detour if it comes straight after, and says whether it did.
    pub fn extend(&mut self, detour: &Detour) -> bool {
        if detour.index != self.end() {
            return false;
        }
        (self.moves, self.cost) = (self.moves + 1, self.cost + detour.cost);
        self.largest_moved = self.largest_moved.max(detour.played.disk);
        let disks = self.largest_moved;
        let gathered = detour.before.after(detour.played).gathered_on(disks);
        let carried = gathered.filter(|&peg| disks > 1 && peg != self.first.before.peg_of(disks));
        self.tower = carried.map(|peg| (disks, peg)).or(self.tower);
        true
    }

    pub fn name(&self, game: &Game, text: &Text) -> String {
        let Detour { played, better, index, .. } = self.first;
        let number = self.first.number();
        let before = game.moves()[..index as usize].last();
        match self.tower {
            Some(_) if self.opens_a_tower(game) => tr!(text, "mistake-first-move"),
            Some((disks, _)) => tr!(text, "mistake-wrong-tower", number = number, disks = disks),
            None if before == Some(&played.reversed()) => {
                tr!(text, "mistake-took-back", number = number)
            }
            None if played.disk == better.disk => {
                tr!(text, "mistake-wrong-peg", number = number, disk = played.disk)
            }
            None => tr!(
                text,
                "mistake-wrong-disk",
                number = number,
                played = played.disk,
                better = better.disk
            ),
        }
    }

    /// What came of it, and what was needed.
    pub fn explanation(&self, game: &Game, text: &Text) -> String {
        let (puzzle, disks) = (game.puzzle(), game.puzzle().disks());
        let outcome =
            self.tower.map(|(disks, peg)| tr!(text, "mistake-ended-on", disks = disks, peg = peg));
        // A four-peg solution takes too long to find for a page.
        let rest = puzzle
            .with_start(self.first.before)
            .ok()
            .filter(|_| puzzle.variant() != Variant::FourPegs);
        let need = rest.and_then(|rest| SubGoal::of(&rest)).map(|need| need.localize(text));
        let rule = (self.opens_a_tower(game) && puzzle.variant() == Variant::Classic).then(|| {
            match disks % 2 {
                0 => tr!(text, "mistake-even"),
                _ => tr!(text, "mistake-odd"),
            }
        });
        Vec::from_iter([outcome, need, rule].into_iter().flatten()).join(" ")
    }

    fn opens_a_tower(&self, game: &Game) -> bool {
        self.first.index == 0 && Kind::of(&game.puzzle()) == Kind::Tower
    }
}
