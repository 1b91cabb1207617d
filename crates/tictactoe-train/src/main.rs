//! Makes the engine's weights from nothing, and tests changes to it. Run it as `cargo xtask train`.

mod contest;
mod learner;
mod migration;
mod opening;
mod parallel;
mod record;
mod replies;
mod run;
mod samples;
mod selfplay;
mod sprt;
mod spsa;
#[cfg(test)]
mod tests;

use clap::{Parser, Subcommand};

type Random = rand::rngs::Xoshiro256PlusPlus;

/// Trains the engine's network by self-play. Stop it at any time, and run it again to go on.
#[derive(Parser)]
#[command(bin_name = "cargo xtask train", args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    run: run::Options,
}

#[derive(Subcommand)]
enum Task {
    /// Plays a changed engine against a base, until a sequential test says whether it gains
    Match(sprt::Options),
    /// Fits the search's constants by playing small changes against each other (SPSA)
    Tune(spsa::Options),
    /// Learns the order in which the m,n,k solver tries the defender's replies
    Replies(replies::Options),
}

fn main() -> anyhow::Result<()> {
    let Arguments { task, run } = Arguments::parse();
    match task {
        None => run::run(&run),
        Some(Task::Match(options)) => sprt::run(&options),
        Some(Task::Tune(options)) => spsa::run(&options),
        Some(Task::Replies(options)) => replies::run(&options),
    }
}
