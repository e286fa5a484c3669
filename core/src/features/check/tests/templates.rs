//! Solutions printed through random templates, whole or with one mistake.

use hanoi_puzzle::{Position, Puzzle, Variant, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::features::check::check;

/// `F` and `T` stand for the pegs, `#` for the disk and `%` for the step.
const MOVES: &[&str] = &[
    "F T",
    "F->T",
    "T <- F",
    "(F, T)",
    "[#, F, T]",
    "F T #",
    "% # F T",
    "%. F => T",
    "F -> T : #",
    "Move disk # from F to T",
    "Move disk # to T from F",
    "Step %: take a ring off F, put it on T",
    "Mova o disco # da haste F para a haste T",
    "Mueve el disco # de F a T",
    "# van F naar T",
    "Zug %: Scheibe # von F nach T",
    "Przenieś krążek ze słupka F do T",
    "第#号盘从F移到T",
    "с F на T (%)",
    "{\"disk\": #, \"from\": \"F\", \"to\": \"T\"}",
    "<F> to <T>  // next",
];
const NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["S", "A", "D"],
    ["left", "middle", "right"],
    ["origem", "auxiliar", "destino"],
    ["old oak", "well", "big red barn"],
    ["甲", "乙", "丙"],
    ["Peg1", "Peg2", "Peg3"],
];
const TITLES: &[&str] =
    &["", "", "Towers of Hanoi\n", "How many disks? ", "n = 3\n\n", "Ana Lima, 2B\n"];
const ENDS: &[&str] = &["\n", "\n", "\r\n", "\n\n", "<br>", "; ", "\nok\n", "\nBOARD\n"];

#[derive(Clone, Copy, Debug)]
enum Mistake {
    None,
    Omit,
    Repeat,
    Reverse,
    OtherPeg,
    OtherDisk,
}

const MISTAKES: &[Mistake] = &[
    Mistake::None,
    Mistake::None,
    Mistake::Omit,
    Mistake::Repeat,
    Mistake::Reverse,
    Mistake::OtherPeg,
    Mistake::OtherDisk,
];

/// A disk and two pegs.
type Step = (u8, usize, usize);

fn planted(puzzle: &Puzzle, mistake: Mistake, at: usize) -> Vec<Step> {
    let solution = solve::Solution::new(puzzle);
    let mut steps =
        Vec::from_iter(solution.moves().map(|it| (it.disk, it.from.index(), it.to.index())));
    let at = at % steps.len();
    let (disk, from, to) = steps[at];
    match mistake {
        Mistake::None => {}
        Mistake::Omit => drop(steps.remove(at)),
        Mistake::Repeat => steps.insert(at, steps[at]),
        Mistake::Reverse => steps[at] = (disk, to, from),
        Mistake::OtherPeg => steps[at].2 = 3 - from - to,
        Mistake::OtherDisk => steps[at].0 = disk % puzzle.disks() + 1,
    }
    steps
}

/// The board after each legal move, by the rules alone.
fn boards(puzzle: &Puzzle, steps: &[Step], names_disks: bool) -> Vec<Position> {
    let pegs = puzzle.variant().pegs();
    let play = |board: &mut Position, &(disk, from, to): &Step| {
        let step = board.check(puzzle.variant(), pegs[from], pegs[to]).ok()?;
        *board = board.after(step);
        (step.disk == disk || !names_disks).then_some(*board)
    };
    steps.iter().scan(puzzle.start(), play).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_is_right_or_a_mistaken_list_is_refused(
        (template, names) in (select(MOVES), select(NAMES)),
        (title, end) in (select(TITLES), select(ENDS)),
        (disks, numbering, at) in (3..=5u8, 0..3, 0..31usize),
        mistake in select(MISTAKES),
    ) {
        let puzzle = Puzzle::tower(Variant::Classic, disks);
        // Where the first move names the start, a mistake in it makes another list, not a bad one.
        let is_ordered = !["S", "origem", "old oak", "甲"].contains(&names[0]);
        let at = if is_ordered { at } else { 2 + at % 5 };
        let steps = planted(&puzzle, mistake, at);
        let boards = boards(&puzzle, &steps, template.contains('#'));
        let mut list = title.to_owned();
        for (index, &(disk, from, to)) in steps.iter().enumerate() {
            let board = boards.get(index).unwrap_or(&puzzle.start()).to_owned();
            let stack = |&peg| Vec::from_iter(board.stack(peg));
            let stacks = puzzle.variant().pegs().iter().map(stack);
            list.extend(template.chars().map(|sign| match sign {
                'F' => names[from].into(),
                'T' => names[to].into(),
                '#' => [disk, disk - 1, disks + 1 - disk][numbering as usize].to_string(),
                '%' => (index + 1).to_string(),
                sign => sign.to_string(),
            }));
            let end = if template.contains("//") && !end.contains('\n') { "\n" } else { end };
            list += &end.replace("BOARD", &format!("{:?}", Vec::from_iter(stacks)));
        }

        let first_bad = (boards.len() < steps.len()).then_some(boards.len() as u64 + 1);
        let solved = first_bad.is_none() && boards.last() == Some(&puzzle.goal());
        match check(&puzzle, list.as_bytes()) {
            Ok(report) => {
                let found = (report.solved, report.bad_move.map(|bad| bad.number), report.moves);
                prop_assert_eq!(found, (solved, first_bad, boards.len() as u64), "{}", list);
            }
            Err(error) => prop_assert!(!solved, "{}\n{}", error, list),
        }
    }
}
