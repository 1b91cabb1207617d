//! Trying the adviser's moves in turn, each within an allowance of nodes.

use super::adviser::{Advice, Request};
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
/// The adviser's patience with the first move and the answers to it, on which all else is built.
const OPENING_PATIENCE: u64 = 16;
/// Once a move has been overdue, the adviser's patience is the next allowance in these units.
const NODES_FOR_PATIENCE: u64 = 500_000;
/// The most nodes of a position's first advice. They grow as its allowance does.
const ADVICE_NODES: u64 = 8_000_000;

/// What came of a move that had an allowance.
pub enum Tried {
    Won(Won),
    Overdue,
    /// Some reply was left without a win. That does not prove that there is none.
    Failed,
}

impl WinProver<'_> {
    /// A move whose proof drags on is likely a poor one, so each gets an allowance. When that is
    /// spent, the adviser looks again for longer. What was proved on the way is kept.
    pub(super) fn follow(&mut self, mut trial: Trial) -> Result<Won, Failure> {
        let key = self.board.key();
        loop {
            let Trial { mut round, cell, reply } = trial;
            self.likeliest_reply = reply;
            let similar = self.library.starting_with(&self.board, cell);
            match self.try_within(self.allowance(round), cell, similar.as_ref())? {
                Tried::Won(won) => return Ok(won),
                Tried::Overdue => round.stretch = round.stretch.saturating_mul(4),
                Tried::Failed => round.refuted = round.refuted.with(cell),
            }

            // If it was the allowance of a move nearer the root that ran out, this one stays on trial.
            self.count(0)?;
            if let Some(won) = self.shared.recall(key) {
                return Ok(won);
            }
            let later = self.shared.trial(key).filter(|other| other.round.has_reached(round));
            let Some(next) = later.map_or_else(|| self.advice(round), |it| Ok(Some(it)))? else {
                self.shared.end_trial(key);
                return Err(Failure::NoWin);
            };
            trial = self.shared.propose(key, next);
        }
    }

    fn allowance(&self, round: Round) -> u64 {
        let levels_above = ALLOWANCE_DEPTH.saturating_sub(self.depth);
        match self.adviser.is_guessing() {
            true => (ALLOWANCE << (2 * levels_above)).saturating_mul(round.stretch),
            false => u64::MAX,
        }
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
        Ok(result?.map_or(if is_overdue { Tried::Overdue } else { Tried::Failed }, Tried::Won))
    }

    /// The adviser's move for `round`, unless it gives the position up.
    pub(super) fn advice(&mut self, round: Round) -> Result<Option<Trial>, Failure> {
        self.count(0)?;
        if round.refuted.len() >= ADVICE_TRIES {
            return Ok(None);
        }
        let patience = match round.stretch {
            1 if self.depth <= 1 => OPENING_PATIENCE,
            1 => 1,
            _ => self.allowance(round) / NODES_FOR_PATIENCE,
        };
        let most_nodes =
            ADVICE_NODES.saturating_mul(round.stretch).min(self.deadline.saturating_sub(self.work));
        let request = Request { refuted: round.refuted, patience, most_nodes };
        let Advice { cell, reply, nodes } = self.adviser.advise(&self.board, request);
        self.count(nodes)?;
        Ok(cell.map(|cell| Trial { round, cell, reply }))
    }
}
