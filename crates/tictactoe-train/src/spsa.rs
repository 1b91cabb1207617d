//! Simultaneous perturbation stochastic approximation (SPSA) of the search's constants.
//!
//! Each pair of games moves every constant a step up for one side and a step down for the other, at
//! random, and the constants then drift towards the winner's.

use anyhow::Result;
use rand::{RngExt, SeedableRng};

use crate::contest::{Conditions, Contestant};
use crate::{Random, parallel};

/// The pairs between two updates.
const ROUND: u64 = 20;
/// The drift that winning both games of a pair causes, in steps. It falls to 0 by the end.
const RATE: f64 = 0.08;

#[derive(clap::Args)]
pub struct Options {
    /// Where to start, as changes to the built-in engine, such as network=FILE,prune_base=90
    #[arg(default_value = "", value_parser = Contestant::parse)]
    start: Contestant,
    /// The pairs of games to play
    #[arg(long, default_value_t = 4000)]
    pairs: u64,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(Options { start, pairs, conditions }: &Options) -> Result<()> {
    let mut tuning = start.tuning;
    let constants = tuning.constants();
    let mut values = Vec::from_iter(constants.iter().map(|constant| f64::from(*constant.1)));
    for first in (0..*pairs).step_by(ROUND as usize) {
        let results = parallel::map(first..first + ROUND, conditions.threads, |number| {
            let mut random = Random::seed_from_u64(number + u64::from(conditions.seed));
            let signed = |step: i32| f64::from(if random.random() { step } else { -step });
            let steps = Vec::from_iter(constants.iter().map(|constant| constant.2).map(signed));
            let [up, down] = [1.0, -1.0].map(|sign| {
                let mut contestant = start.clone();
                for (i, constant) in contestant.tuning.constants().into_iter().enumerate() {
                    *constant.1 = (values[i] + sign * steps[i]).round() as i32;
                }
                contestant
            });
            Ok((2.0 * conditions.play_pair([&up, &down], number)? - 1.0, steps))
        })?;
        let rate = RATE * (1.0 - first as f64 / *pairs as f64);
        for (lead, steps) in results {
            values.iter_mut().zip(steps).for_each(|(value, step)| *value += rate * lead * step);
        }
        let named =
            constants.iter().zip(&values).map(|((name, ..), value)| format!("{name}={value:.0}"));
        println!("{} pairs: {}", first + ROUND, Vec::from_iter(named).join(","));
    }
    Ok(())
}
