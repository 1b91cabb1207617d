//! `tictactoe solve`.

use clap::Args;
use tictactoe_core::Board;
use tictactoe_core::minimax::Method;
use tictactoe_reader::Variant;

use crate::args::{self, Limits, Setup};
use crate::failure::{Failure, Result};
use crate::games::{OnAnyGame, Playable};
use crate::reports::{Format, Printer, SolutionReport};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe solve X.O/.O./..X
  tictactoe solve --method alpha-beta
  tictactoe solve --game 5,4,4 --memory 100
  tictactoe solve --game gomoku --moves 'h8 a1 i8 a2 j8 a3' --time 10";

#[derive(Debug, Args)]
pub struct Solve {
    /// A position such as X.O/.O./..X, a drawn grid or a list [default: the empty board]
    #[arg(value_parser = args::text())]
    position: Option<String>,

    /// The search to use on 3×3, where the default is tuned
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = args::named::<Method>(Method::ALL.iter().map(|method| method.name())))]
    method: Option<Method>,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    limits: Limits,
}

impl Solve {
    pub fn start(&self) -> Result {
        match (self.setup.variant()?, self.method) {
            (variant, None) => self.run_on(variant),
            (Variant::Classic, Some(method)) => self.with_solver(Board::new(), method),
            (_, Some(_)) => Err(Failure::Usage("--method picks a search for 3×3 only".into())),
        }
    }

    fn with_solver<P: Playable>(&self, empty: P, mut solver: P::Solver) -> Result {
        let game = self.setup.game(empty, self.position.as_deref())?;
        let watch = Watch::new(self.limits.time, "nodes")?;
        let report = watch
            .over(|stop| SolutionReport::new(&game, |position| position.solve(&mut solver, stop)));
        Printer::print_one(self.format, &report)?;
        watch.uninterrupted()
    }
}

impl OnAnyGame for &Solve {
    fn run<P: Playable>(self, empty: P) -> Result {
        self.with_solver(empty, P::solver(self.limits.memory)?)
    }
}
