//! `hanoi at`

use hanoi_core::text::Text;
use hanoi_core::{msg, tr};
use hanoi_puzzle::solve::Solution;

use crate::options::PuzzleArgs;
use crate::output::{Failure, Outcome, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(value_name = "K", allow_negative_numbers = true, help = crate::help::words(msg!("cli-at-moves")))]
    moves: u128,
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let solution = Solution::new(&args.puzzle.puzzle(text)?);
    if args.moves > solution.len() {
        return Err(Failure::BadInput(tr!(text, "cli-past-the-end", moves = solution.len())));
    }
    print(solution.position_after(args.moves))
}
