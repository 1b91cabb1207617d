//! The engine's opinions. Without the feature `engine` it has none.

use crate::error::Error;
use crate::game::Game;
use crate::limits::{Budget, Share};
use crate::notation::Move;

/// The engine's opinion of a position of five in a row. It is never a proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move that it would play, with its chance and what it expects to follow.
    pub best: Line,
    /// The next best moves, in order, if more than one line was asked for.
    pub others: Vec<Line>,
    /// The plies of its last finished iteration.
    pub depth: u32,
}

/// A move, as the engine sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move.
    pub mv: Move,
    /// The expected result for the side that plays it, strictly between 0 and 1. A draw counts as
    /// a half.
    pub win_chance: f64,
    /// The move, then the replies that the engine expects.
    pub variation: Vec<Move>,
}

/// An engine that is made when it is first needed, with the bytes of its table.
#[derive(Debug, Default)]
pub(crate) struct Estimator(#[cfg(feature = "engine")] Option<(tictactoe_engine::Engine, usize)>);

#[cfg(feature = "engine")]
impl Estimator {
    /// `None` if the game is over, or is not five in a row.
    pub fn estimate(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Option<Estimate>, Error> {
        use tictactoe_core::gomoku::Board;
        use tictactoe_engine::{Engine, Limits};

        use crate::rules::Playable;

        const MAX_BYTES: usize = 64 << 20;
        /// Only a proof is certain.
        const DOUBT: f64 = 0.001;

        let Some(board) = game.board().five_in_a_row() else { return Ok(None) };
        let bytes = budget.limits.memory.map_or(MAX_BYTES, |bytes| bytes.min(MAX_BYTES));
        let (engine, _) = match &mut self.0 {
            Some(kept) if kept.1 == bytes => kept,
            other => other.insert((Engine::with_memory(bytes).map_err(|_| Error::Memory)?, bytes)),
        };
        engine.set_threads(budget.limits.threads.unwrap_or(std::num::NonZeroUsize::MIN));
        let mut limits = Limits::new().lines(lines).nodes(share.nodes.unwrap_or(u64::MAX));
        if let Some(until) = share.until {
            limits = limits.time(until.saturating_sub(budget.elapsed()));
        }
        let before = budget.spent;
        let stop = |nodes| {
            budget.spent = before + nodes;
            budget.is_cancelled()
        };
        let report = engine.search_with(&board, limits, stop, |_| ());
        Ok(report.and_then(|report| {
            budget.spent = before + report.nodes;
            let mut lines = report.lines.into_iter().filter_map(|line| {
                let variation = Board::each_from_core(line.variation, game.grid);
                let win_chance = line.win_chance.clamp(DOUBT, 1.0 - DOUBT);
                Some(Line { mv: *variation.first()?, win_chance, variation })
            });
            Some(Estimate { best: lines.next()?, others: lines.collect(), depth: report.depth })
        }))
    }

    /// Makes the next estimate independent of the earlier ones.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

#[cfg(not(feature = "engine"))]
impl Estimator {
    pub fn estimate(
        &mut self,
        _: &Game,
        _lines: usize,
        _: &mut Budget<'_>,
        _: Share,
    ) -> Result<Option<Estimate>, Error> {
        Ok(None)
    }

    pub fn forget(&mut self) {}
}
