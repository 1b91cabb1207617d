//! The flags that bound a search.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use tictactoe_games::Limits;

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub struct Effort {
    /// The time for each position, move, puzzle or reviewed game. 0 is as fast as possible
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,

    /// The positions that each may visit. Unlike --time, it gives the same result on every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub nodes: Option<u64>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub struct Resources {
    /// The size of the solver's table. A small one is slower, never wrong [default: up to 1000]
    #[arg(long, value_name = "MB", value_parser = megabytes, allow_negative_numbers = true)]
    memory: Option<u64>,

    /// The threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads)]
    #[arg(allow_negative_numbers = true)]
    pub threads: NonZeroUsize,
}

impl Effort {
    pub fn limits(&self) -> Limits<'static> {
        Limits::new().time(self.time).nodes(self.nodes)
    }
}

impl Resources {
    pub fn add_to<'a>(&self, limits: Limits<'a>) -> Limits<'a> {
        limits.memory(self.memory.map(bytes)).threads(self.threads)
    }
}

pub fn bytes(megabytes: u64) -> usize {
    usize::try_from(megabytes.saturating_mul(1_000_000)).unwrap_or(usize::MAX)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn megabytes(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&size| size > 0).ok_or("expected a whole number of megabytes, from 1")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 256);
    threads.ok_or("expected a whole number from 1 to 256")
}
