//! The flags that bound a search.

use std::time::Duration;

use clap::Args;

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits on an m,n,k search")]
pub struct Limits {
    /// Give up on a position after this long [default: 3 in analyze, no limit in solve]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,

    /// The size of the solver's table. A small one is slower, never wrong [default: up to 1000]
    #[arg(long, value_name = "MB", value_parser = megabytes, allow_negative_numbers = true)]
    pub memory: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&size| size > 0).ok_or("expected a whole number of megabytes, from 1")
}
