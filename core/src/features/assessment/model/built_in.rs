//! The protocols that come with the app. Each is an ordinary protocol file.

use super::{Protocol, sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuiltIn {
    Towers,
    GradedA,
    GradedB,
    Memory,
}

impl BuiltIn {
    pub const ALL: [Self; 4] = [Self::Towers, Self::GradedA, Self::GradedB, Self::Memory];

    /// Its name in exports, the same in every language. Results under one name must stay
    /// comparable, so a changed set needs a new name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Towers => "towers",
            Self::GradedA => "graded-a",
            Self::GradedB => "graded-b",
            Self::Memory => "memory",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.name() == name)
    }

    pub fn protocol(self) -> Option<Protocol> {
        let file: &[u8] = match self {
            Self::Towers => include_bytes!("built_in/towers.csv"),
            Self::GradedA => include_bytes!("built_in/graded-a.csv"),
            Self::GradedB => include_bytes!("built_in/graded-b.csv"),
            Self::Memory => include_bytes!("built_in/memory.csv"),
        };
        sheet::read_plain(self.name(), file).ok().map(|sheet| sheet.protocol)
    }
}

#[cfg(test)]
mod tests {
    use hanoi_puzzle::solve::distance;
    use hanoi_puzzle::{Position, Puzzle, Variant};

    use super::*;
    use crate::features::assessment::model::Trial;

    fn trials(built_in: BuiltIn) -> Vec<Trial> {
        built_in.protocol().unwrap().trials
    }

    fn minima(built_in: BuiltIn) -> Vec<u32> {
        trials(built_in).iter().map(Trial::minimum).collect()
    }

    fn shortest_solutions(puzzle: Puzzle) -> usize {
        let onward = puzzle
            .start()
            .legal_moves(Variant::Classic)
            .map(|step| puzzle.with_start(puzzle.start().after(step)).unwrap());
        onward
            .filter(|next| distance(next) < distance(&puzzle))
            .map(shortest_solutions)
            .sum::<usize>()
            .max(1)
    }

    #[test]
    fn the_sets_are_as_the_manual_describes_them() {
        assert_eq!(minima(BuiltIn::Towers), [7, 7, 7, 7, 7, 15, 15, 15, 15, 15]);
        assert_eq!(minima(BuiltIn::GradedA), Vec::from_iter(2..=15));
        assert_eq!(minima(BuiltIn::Memory), [2, 3, 4, 5, 4, 5, 6, 7]);
        for trial in trials(BuiltIn::GradedA) {
            assert_eq!(trial.puzzle.goal().tower_peg().is_some(), trial.minimum() % 2 == 0);
            assert_eq!(shortest_solutions(trial.puzzle), 1);
        }
        assert!(trials(BuiltIn::Memory).iter().all(|trial| trial.preview_ms == Some(5000)));
    }

    #[test]
    fn form_b_is_form_a_with_the_pegs_rotated() {
        let turn = |position: Position| {
            position
                .to_string()
                .replace('C', "a")
                .replace('B', "c")
                .replace('A', "b")
                .parse()
                .unwrap()
        };
        let turned = trials(BuiltIn::GradedA).into_iter().map(|trial| Trial {
            puzzle: Puzzle::new(
                Variant::Classic,
                turn(trial.puzzle.start()),
                turn(trial.puzzle.goal()),
            )
            .unwrap(),
            ..trial
        });
        assert_eq!(turned.collect::<Vec<_>>(), trials(BuiltIn::GradedB));
    }
}
