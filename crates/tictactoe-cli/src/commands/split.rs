//! `tictactoe split` and `tictactoe job`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use tictactoe_checker::Error;
use tictactoe_games::ProveError;
use tictactoe_prover::split::{Ending, Round, run_job, split};
use tictactoe_reader::escape;

use crate::args::{self, ProofFiles, Setup};
use crate::failure::{Failure, Result, warn};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe split --game 7,7,5 --jobs work --certificate draw.proof

Run `tictactoe job` on each path that it prints, and then run it again, until it prints none.";

pub const JOB_EXAMPLES: &str =
    "`tictactoe split` writes the jobs, and says when the proof is done.";

#[derive(Debug, Args)]
pub struct Split {
    /// The position [default: the empty board]
    #[arg(value_parser = args::text(), allow_hyphen_values = true)]
    position: Option<String>,

    /// Keep the jobs and their results in this folder
    #[arg(long, value_name = "FOLDER")]
    jobs: PathBuf,

    /// Write the proof to this file, once no job is left
    #[arg(long, value_name = "FILE")]
    certificate: PathBuf,

    #[command(flatten)]
    setup: Setup,
}

impl Split {
    pub fn start(&self) -> Result {
        let game = self.setup.game(self.position.as_deref())?;
        let board = game
            .board()
            .mnk()
            .ok_or_else(|| Failure::Usage(ProveError::Unsupported.to_string()))?;
        if board.outcome().is_some() {
            return Err(Failure::Refused("that game is already over".into()));
        }
        let files = ProofFiles::for_certificate(&self.certificate)?;
        let bytes = match split(&board, &self.jobs).map_err(refusal)? {
            Round::Jobs(jobs) => {
                return Ok(jobs
                    .iter()
                    .try_for_each(|job| writeln!(io::stdout(), "{}", job.display()))?);
            }
            Round::Won(side) => {
                return Err(Failure::Refused(format!(
                    "the jobs say that {side} wins, and only a draw can be split; prove a win with solve"
                )));
            }
            Round::Draw(bytes) => bytes,
        };
        match Watch::new("positions")?
            .over(|stop| tictactoe_checker::verify_until(&bytes[..], stop))
        {
            Ok(_) => files.write(Some(bytes)),
            Err(Error::Stopped) => Err(Failure::Interrupted),
            Err(why) => Err(Failure::Refused(format!("the jobs' results are no proof: {why}"))),
        }
    }
}

#[derive(Debug, Args)]
pub struct Job {
    /// A job that `tictactoe split` has written. Its result goes beside it
    file: PathBuf,

    /// The positions that its search may visit. A job that needs more is split further
    #[arg(long, value_name = "N", default_value = "1000000", allow_negative_numbers = true)]
    nodes: u64,

    /// The same for the time of the whole job
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// The size of the solver's table
    #[arg(long, value_name = "MB", default_value = "256", value_parser = args::megabytes)]
    #[arg(allow_negative_numbers = true)]
    memory: u64,
}

impl Job {
    pub fn start(&self) -> Result {
        let (watch, start) = (Watch::new("nodes")?, Instant::now());
        let is_late = || self.time.is_some_and(|time| start.elapsed() > time);
        let ending = watch.over(|stop| {
            run_job(&self.file, args::bytes(self.memory), self.nodes, &mut |nodes| {
                stop(nodes) || is_late()
            })
        });
        if ending.map_err(refusal)? == Ending::Unfinished {
            warn(format_args!(
                "note: {} is unfinished, and will be split",
                escape(&self.file.to_string_lossy())
            ));
        }
        watch.uninterrupted()
    }
}

fn refusal(error: tictactoe_prover::Error) -> Failure {
    Failure::Refused(escape(&error.to_string()))
}
