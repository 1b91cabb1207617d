//! A match with a sequential probability ratio test, over pairs of games.

use anyhow::Result;

use crate::contest::{Conditions, Contestant};
use crate::parallel;

/// The test ends when the log-likelihood ratio passes this either way: errors of 5% each.
const BOUND: f64 = 2.94;
/// The pairs between two looks at the ratio.
const ROUND: u64 = 50;

#[derive(clap::Args)]
pub struct Options {
    /// How the new engine differs from the built-in one, such as network=FILE,prune_base=90
    #[arg(value_parser = Contestant::parse)]
    new: Contestant,
    /// The same for the engine that it must beat
    #[arg(long, default_value = "", value_parser = Contestant::parse)]
    base: Contestant,
    /// The gain in Elo that the test tells from no gain
    #[arg(long, default_value_t = 15.0)]
    gain: f64,
    /// Give up after this many pairs of games
    #[arg(long, default_value_t = 2000)]
    pairs: u64,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(Options { new, base, gain, pairs, conditions }: &Options) -> Result<()> {
    let mut scores = Vec::new();
    for first in (0..*pairs).step_by(ROUND as usize) {
        let play = |number| conditions.play_pair([new, base], number);
        scores.extend(parallel::map(first..(first + ROUND).min(*pairs), conditions.threads, play)?);
        let (mean, variance) = mean_and_its_variance(&scores);
        let [low, middle, high] = [-1.96, 0.0, 1.96].map(|z| elo(mean + z * variance.sqrt()));
        let ratio = log_likelihood_ratio(&scores, *gain);
        let games = 2 * scores.len();
        println!("{games} games: {middle:+.0} Elo ({low:+.0} to {high:+.0}), ratio {ratio:+.2}");
        if ratio.abs() >= BOUND {
            println!("{}", if ratio > 0.0 { "It gains." } else { "It does not gain." });
            return Ok(());
        }
    }
    println!("Undecided.");
    Ok(())
}

fn mean_and_its_variance(scores: &[f64]) -> (f64, f64) {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let squares = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>();
    (mean, (squares / count).max(1e-6) / count)
}

/// How much likelier the scores are with a gain of `gain` Elo than with none, taking their mean to
/// be normal.
fn log_likelihood_ratio(scores: &[f64], gain: f64) -> f64 {
    let (mean, variance) = mean_and_its_variance(scores);
    let hoped = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
    ((mean - 0.5).powi(2) - (mean - hoped).powi(2)) / (2.0 * variance)
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_accepts_a_gain_and_rejects_an_even_match() {
        let ratio = |scores: &[f64]| log_likelihood_ratio(&scores.repeat(500), 15.0);
        assert!(ratio(&[0.0, 0.5, 1.0, 1.0]) > BOUND);
        assert!(ratio(&[0.0, 0.5, 0.5, 1.0]) < -BOUND);
        assert!(log_likelihood_ratio(&[0.0, 0.5, 1.0, 1.0], 15.0).abs() < BOUND);
        assert_eq!(elo(0.75).round(), 191.0);
    }
}
