//! The solvers and move lists, on seeded random positions.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::lists;
use hanoi_core::lists::{Format, ListWriter};
use hanoi_core::text::{Language, Text};
use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Move, Peg, Position, Puzzle, Variant, solve};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

fn main() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1883);
    three_pegs(dice);
    four_pegs(dice);
    checking();
}

fn three_pegs(dice: &mut ChaCha8Rng) {
    let text = Text::new(Language::English);
    for variant in [Variant::Classic, Variant::Cyclic, Variant::Row] {
        let puzzles: Vec<Puzzle> = (0..1000)
            .map(|_| Puzzle::new(variant, position(dice, variant, 64), position(dice, variant, 64)))
            .collect::<Result<_, _>>()
            .expect("any two positions make a puzzle");
        each(&format!("{variant}, 64 disks: distance"), &puzzles, solve::distance);
        each(&format!("{variant}, 64 disks: solve and seek"), &puzzles, |puzzle| {
            let solution = Solution::new(puzzle);
            solution.position_after(solution.len() / 3)
        });
        each(&format!("{variant}, 64 disks: size of the text"), &puzzles, |puzzle| {
            ListWriter::new(&Solution::new(puzzle), 0..u128::MAX, Format::Text, &text).size()
        });
    }
    let solution = Solution::new(&Puzzle::tower(Variant::Classic, 24));
    rate("moves, one at a time", solution.len(), || {
        solution.moves().for_each(|it| _ = black_box(it))
    });
}

fn four_pegs(dice: &mut ChaCha8Rng) {
    let variant = Variant::FourPegs;
    let from = |start: Position| {
        Puzzle::tower(variant, start.disks()).with_start(start).expect("a playable size")
    };
    for disks in [12, 15] {
        let puzzles: Vec<Puzzle> = (0..500).map(|_| from(position(dice, variant, disks))).collect();
        each(&format!("four pegs, {disks} disks: first hint"), &puzzles, solve::next_move);
        each(&format!("four pegs, {disks} disks: whole solution"), &puzzles, Solution::new);
    }

    // A player who wanders, but takes a hint every other move.
    let mut game = vec![from(position(dice, variant, 15))];
    for _ in 0..30_000 {
        let now = game[game.len() - 1];
        let legal: Vec<Move> = now.start().legal_moves(variant).collect();
        let hint = solve::next_move(&now).filter(|_| game.len() % 2 == 0);
        let step = hint.unwrap_or(legal[dice.next_u32() as usize % legal.len()]);
        let next = now.start().after(step);
        game.push(from(if next == now.goal() { position(dice, variant, 15) } else { next }));
    }
    each("four pegs, 15 disks: distance after each of 30,000 moves", &game, solve::distance);
}

fn checking() {
    let (puzzle, text) = (Puzzle::tower(Variant::Classic, 20), Text::new(Language::Brazilian));
    let solution = Solution::new(&puzzle);
    let check = |name: &str, list: &[u8]| {
        rate(&format!("check {name}"), solution.len(), || {
            assert!(lists::check(&puzzle, list).is_ok_and(|report| report.solved));
        });
    };
    for format in Format::ALL {
        let mut writer = ListWriter::new(&solution, 0..u128::MAX, format, &text);
        let mut list = Vec::new();
        while !writer.step(&mut list).expect("memory takes every write") {}
        check(format.id(), &list);
    }
    // As a pupil's program might print it.
    let line =
        |(k, Move { disk, from, to })| format!("Step {k}: move disk {disk} from {from} to {to}\n");
    check(
        "sentences after \"Step k:\"",
        (1..).zip(solution.moves()).map(line).collect::<String>().as_bytes(),
    );
}

fn position(dice: &mut ChaCha8Rng, variant: Variant, disks: u8) -> Position {
    let pegs: &[Peg] = variant.pegs();
    Position::from_pegs((0..disks).map(|_| pegs[dice.next_u32() as usize % pegs.len()]))
        .expect("from 1 to 64 disks")
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn each<T>(name: &str, puzzles: &[Puzzle], work: impl Fn(&Puzzle) -> T) {
    let mut times: Vec<Duration> = puzzles.iter().map(|it| timed(|| work(black_box(it)))).collect();
    times.sort_unstable();
    let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!("{name:58} median {median:>8.1?}  mean {mean:>8.1?}  p99 {p99:>8.1?}");
}

fn rate(name: &str, moves: u128, work: impl Fn()) {
    let best = (0..3).map(|_| timed(&work)).min().unwrap_or_default();
    println!("{name:58} {:>8.1} million moves a second", moves as f64 / best.as_secs_f64() / 1e6);
}
