//! `tictactoe solve`.

use std::time::Instant;

use clap::Args;
use tictactoe_core::minimax::Method;
use tictactoe_games::{Board, Solver};

use crate::args::{self, Effort, ProofFiles, Resources, Setup, Source};
use crate::failure::{Failure, Result};
use crate::reports::{Format, SolutionReport};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe solve X.O/.O./..X
  tictactoe solve --method alpha-beta
  tictactoe solve --game 5,4,4 --memory 100
  tictactoe solve --game 7,7,5 --certificate draw.proof
  tictactoe solve --game renju --moves 'h8 a1 i8 o1 h9 a15' --shortest --time 10

With neither --time nor --nodes, it runs until it has a proof.";

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    /// The search to use on 3×3, where the default is tuned
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = args::named::<Method>(Method::ALL.iter().map(|method| method.name())))]
    method: Option<Method>,

    /// Find the fastest win against the longest defence, and its exact length
    #[arg(long)]
    shortest: bool,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    resources: Resources,

    #[command(flatten)]
    files: ProofFiles,
}

impl Solve {
    pub fn start(&self) -> Result {
        if self.method.is_some() && Board::new(self.setup.variant()?).tictactoe().is_err() {
            return Err(Failure::Usage("--method picks a search for 3×3 only".into()));
        }
        let (mut solver, watch) = (Solver::new(), Watch::new("nodes")?);
        let limits = self.resources.add_to(self.effort.limits());
        self.source.for_each(&self.setup, self.format, |entry, printer| {
            let game = &entry.game;
            let start = Instant::now();
            let mut proof = watch.over(|stop| {
                self.files.prove(&mut solver, game, self.shortest, limits.stop(stop))
            })?;
            if let Some(method) = self.method {
                proof.solution = Solver::solve_by(game, method)?;
            }
            let certificate = proof.certificate.take();
            let printed = printer
                .print(&SolutionReport::new(&entry, proof, start.elapsed()))
                .and_then(|()| printer.flush());
            // Each of the two is worth having without the other.
            self.files.write(certificate)?;
            printed?;
            watch.uninterrupted()
        })
    }
}
