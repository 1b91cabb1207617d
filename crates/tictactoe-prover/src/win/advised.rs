//! Trying the adviser's moves in turn, each within an allowance of nodes.

use super::adviser::Advice;
use super::attack::attempt;
use super::prover::{Failure, WinProver};
use crate::grid::Cell;
use crate::step::Step;
use crate::trial::{Round, Trial};
use crate::won::Won;

/// A position is given up once this many of the adviser's moves have failed.
const ADVICE_TRIES: usize = 4;
/// The first allowance of an advised move from this depth down. Each level above gets four times more.
const ALLOWANCE: u64 = 2_000_000;
const ALLOWANCE_DEPTH: usize = 4;

/// What came of a move that had an allowance.
pub enum Tried {
    Won(Won),
    Overdue,
    Refuted,
}

impl WinProver<'_> {
    /// A move whose proof drags on is likely a poor one, so each gets an allowance. When that is
    /// spent, the adviser looks again for longer. What was proved on the way is kept.
    pub(super) fn follow(&mut self, mut trial: Trial) -> Result<Won, Failure> {
        while let Trial { mut round, cell: Some(cell), reply } = trial {
            let levels_above = ALLOWANCE_DEPTH.saturating_sub(self.depth);
            let allowance = match self.adviser.is_guessing() {
                true => (ALLOWANCE << (2 * levels_above)).saturating_mul(round.patience),
                false => u64::MAX,
            };
            self.likeliest_reply = reply;
            let similar = self.library.starting_with(&self.board, cell);
            match self.try_within(allowance, cell, similar.as_ref())? {
                Tried::Won(won) => return Ok(won),
                Tried::Overdue => round.patience = round.patience.saturating_mul(4),
                Tried::Refuted => round.refuted = round.refuted.with(cell),
            }

            // If the time of an earlier move ran out, this one stays on trial.
            self.count(0)?;
            let key = self.board.key();
            trial = match self.shared.trial(key) {
                Some(later) if !later.round.is_before(round) => later,
                _ => {
                    let (trial, nodes) = self.advice(round)?;
                    self.shared.propose(key, trial, nodes)
                }
            };
        }
        Err(Failure::NoWin)
    }

    /// Proves that `cell` wins, unless that takes more than `allowance` nodes.
    pub(super) fn try_within(
        &mut self,
        allowance: u64,
        cell: Cell,
        hint: Option<&Step>,
    ) -> Result<Tried, Failure> {
        let outer = self.deadline;
        self.deadline = outer.min(self.work.saturating_add(allowance));
        let result = attempt(self.play(cell, hint));
        let is_overdue = self.work > std::mem::replace(&mut self.deadline, outer);
        Ok(result?.map_or(if is_overdue { Tried::Overdue } else { Tried::Refuted }, Tried::Won))
    }

    /// The adviser's move for `round`, and the nodes that it took.
    pub(super) fn advice(&mut self, round: Round) -> Result<(Trial, u64), Failure> {
        self.count(0)?;
        if round.refuted.len() >= ADVICE_TRIES {
            return Ok((Trial { round, cell: None, reply: None }, 0));
        }
        let most_nodes = self.deadline.saturating_sub(self.work);
        let Advice { cell, reply, nodes } = self.adviser.advise(&self.board, round, most_nodes);
        self.count(nodes)?;
        Ok((Trial { round, cell, reply }, nodes))
    }
}
