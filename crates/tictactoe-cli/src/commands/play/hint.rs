//! Hints.

use std::fmt;
use std::time::{Duration, Instant};

use tictactoe_core::{Difficulty, Mark, Strategy};

use crate::failure::Result;
use crate::games::{MoveAnalysis, Playable};
use crate::words;

const THINKING_TIME: Duration = Duration::from_millis(500);
const MEGABYTES: u64 = 64;

pub struct Adviser<P: Playable> {
    solver: P::Solver,
    hard: P::Bot,
}

/// A good move for one side.
pub struct Hint<M> {
    pub advice: MoveAnalysis<M>,
    mover: Mark,
}

impl<P: Playable> Adviser<P> {
    pub fn new(seed: u64) -> Result<Self> {
        Ok(Self { solver: P::solver(Some(MEGABYTES))?, hard: P::bot(Difficulty::Hard, seed)? })
    }

    /// Hard's move, unless the solver proves another to be better. `None` if the game is over.
    pub fn hint(&mut self, position: &P) -> Option<Hint<P::Move>> {
        let choice = self.hard.choose(position)?;
        let start = Instant::now();
        let analysis = position.analyze(&mut self.solver, &mut |_| start.elapsed() > THINKING_TIME);
        let advice =
            *analysis.moves.iter().min_by_key(|one| (one.verdict.rank(), one.mv != choice))?;
        Some(Hint { advice, mover: position.turn() })
    }
}

impl<M: fmt::Display> fmt::Display for Hint<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MoveAnalysis { mv, verdict, reasons } = &self.advice;
        write!(f, "Hint: {mv}")?;
        if !reasons.is_empty() {
            write!(f, " ({})", words::reasons(*reasons))?;
        }
        match verdict.value {
            Some(_) => {
                write!(f, ". Best play leads to a {}.", words::prospect(*verdict, self.mover))
            }
            None => write!(f, ". It looks best, but is not proved."),
        }
    }
}
