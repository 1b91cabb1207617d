//! A position's value: first by the solver's own search, and if that takes long, by the prover.

use tictactoe_core::minimax::Method;

use super::{Solver, tabled};
use crate::analysis::Solution;
use crate::error::Error;
use crate::game::Game;
use crate::limits::Budget;
use crate::notation::Move;

impl Solver {
    /// The solution, with its variation if that `is_wanted`, by whichever searches suit the game.
    pub(super) fn settle(
        &mut self,
        game: &Game,
        is_wanted: bool,
        budget: &mut Budget<'_>,
    ) -> Result<(Solution, Vec<Move>), Error> {
        if let Some(analysis) = tabled::analyze(game) {
            // On 3×3 a real search is as quick, and has nodes to report.
            let solution = Self::solve_by(game, Method::Tuned).unwrap_or(tabled::solve(analysis));
            return Ok((solution, if is_wanted { tabled::variation(game) } else { Vec::new() }));
        }
        #[cfg(feature = "prover")]
        if let Some(nodes) = super::proving::nodes_before_prover(game, budget.limits) {
            let found = self.settle_alone(game, is_wanted, budget, nodes)?;
            if found.0.verdict.value.is_some() || budget.was_cut_short {
                return Ok(found);
            }
            (self.table, self.engine) = Default::default();
            // If the system refuses the prover its threads or its memory, this thread goes on alone.
            if let Ok(proof) = crate::Proving::new().run(game, is_wanted, budget) {
                return Ok((proof.solution, proof.variation));
            }
        }
        self.settle_alone(game, is_wanted, budget, u64::MAX)
    }

    fn settle_alone(
        &mut self,
        game: &Game,
        is_wanted: bool,
        budget: &mut Budget<'_>,
        nodes: u64,
    ) -> Result<(Solution, Vec<Move>), Error> {
        let before = budget.spent;
        self.search(game, budget, budget.share(1), |it| {
            let mut solution = it.solve(nodes);
            let variation = if is_wanted { it.variation(&solution) } else { Vec::new() };
            solution.nodes = before + it.search.nodes();
            (solution, variation)
        })
    }
}
