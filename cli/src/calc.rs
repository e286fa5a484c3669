//! `hanoi calc`

use clap::value_parser;
use hanoi_core::calculator::Facts;
use hanoi_core::msg;
use hanoi_core::text::{Localize, Text};
use hanoi_puzzle::MAX_DISKS;

use crate::options::RuleArgs;
use crate::output::{Outcome, print};

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        value_name = "N",
        value_parser = value_parser!(u8).range(1..=i64::from(MAX_DISKS)),
        allow_negative_numbers = true,
        help = crate::help::words(msg!("cli-calc-disks"))
    )]
    disks: u8,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &Args, text: &Text) -> Outcome {
    let variant = args.rules.variant(text)?;
    let facts = Facts::new(variant, args.disks);
    let title = [facts.size(text), variant.localize(text), facts.difficulty(text)].join(" · ");
    let (factors, verdict) = facts.mersenne(text).unzip();
    let stats = [facts.count(text)].into_iter().chain(facts.times(None, text)).chain(factors);
    let lines = stats.map(|stat| format!("{} {}", stat.value, stat.label));
    print([title].into_iter().chain(lines).chain(verdict).collect::<Vec<_>>().join("\n"))
}
