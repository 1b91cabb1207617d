//! The engine's opinions. Without the feature `engine` it has none.

use crate::error::Error;
use crate::game::Game;
use crate::limits::{Budget, Share};
use crate::notation::Move;

/// The engine's opinion of a position of five in a row. It is never a proof.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Line {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The expected result for the side that plays it, strictly between 0 and 1. A draw counts as
    /// a half.
    pub win_chance: f64,
    /// The move, then the replies that the engine expects.
    pub variation: Vec<Move>,
}

#[cfg(feature = "engine")]
pub(crate) use with_engine::Estimator;

#[cfg(feature = "engine")]
mod with_engine {
    use tictactoe_core::gomoku::{Board, CellSet};
    use tictactoe_core::prover::{Advice, Adviser};
    use tictactoe_engine::{Engine, Report};

    use super::{Budget, Error, Estimate, Game, Line, Share};
    use crate::Limits;

    const MAX_BYTES: usize = 64 << 20;
    /// Only a proof is certain.
    const DOUBT: f64 = 0.001;

    /// An engine that is made when it is first needed.
    #[derive(Debug, Default)]
    pub struct Estimator {
        engine: Option<Engine>,
        /// The size of its table.
        bytes: usize,
    }

    impl Estimator {
        /// `None` if the game is over, or is not five in a row.
        pub fn estimate(
            &mut self,
            game: &Game,
            lines: usize,
            budget: &mut Budget<'_>,
            share: Share,
            on_depth: &mut dyn FnMut(&Estimate),
        ) -> Result<Option<Estimate>, Error> {
            let Some(board) = game.board().five_in_a_row() else { return Ok(None) };
            let engine = self.within(budget.limits).engine().ok_or(Error::Memory)?;
            engine.set_threads(budget.limits.threads.unwrap_or(std::num::NonZeroUsize::MIN));
            let mut limits =
                tictactoe_engine::Limits::new().lines(lines).nodes(share.nodes.unwrap_or(u64::MAX));
            if let Some(until) = share.until {
                limits = limits.time(until.saturating_sub(budget.elapsed()));
            }
            let before = budget.spent;
            let stop = |nodes| {
                budget.spent = before + nodes;
                budget.is_cancelled()
            };
            let show = |report: &Report| estimate_of(report, game).iter().for_each(&mut *on_depth);
            let Some(report) = engine.search_with(&board, limits, stop, show) else {
                return Ok(None);
            };
            budget.spent = before + report.nodes;
            Ok(estimate_of(&report, game))
        }

        /// The engine, for a search to consult. If it cannot have its memory, it gives no advice.
        pub fn adviser(&mut self, limits: Limits<'_>) -> Option<&mut dyn Adviser> {
            Some(self.within(limits))
        }

        /// Makes the next estimate independent of the earlier ones.
        pub fn forget(&mut self) {
            self.engine = None;
        }

        fn within(&mut self, limits: Limits<'_>) -> &mut Self {
            let bytes = limits.memory.map_or(MAX_BYTES, |bytes| bytes.min(MAX_BYTES));
            if bytes != self.bytes {
                *self = Self { engine: None, bytes };
            }
            self
        }

        fn engine(&mut self) -> Option<&mut Engine> {
            if self.engine.is_none() {
                self.engine = Engine::with_memory(self.bytes).ok();
            }
            self.engine.as_mut()
        }
    }

    fn estimate_of(report: &Report, game: &Game) -> Option<Estimate> {
        // A search that was cut short leaves lines of two depths, which may be out of order.
        let mut lines = Vec::from_iter(&report.lines);
        lines.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
        let mut lines = lines.into_iter().filter_map(|line| {
            let variation =
                Vec::from_iter(line.variation.iter().map(|&cell| game.grid.marking(cell)));
            let win_chance = line.win_chance.clamp(DOUBT, 1.0 - DOUBT);
            Some(Line { mv: *variation.first()?, win_chance, variation })
        });
        Some(Estimate { best: lines.next()?, others: lines.collect(), depth: report.depth })
    }

    impl Adviser for Estimator {
        fn attack(
            &mut self,
            board: &Board,
            refuted: CellSet,
            patience: u64,
            spend: &mut dyn FnMut(u64) -> bool,
        ) -> Option<Advice> {
            self.engine()?.attack(board, refuted, patience, spend)
        }

        fn defence(&mut self, board: &Board, spend: &mut dyn FnMut(u64) -> bool) -> Option<Advice> {
            self.engine()?.defence(board, spend)
        }
    }
}

/// Stands in for the engine in a build that has none.
#[cfg(not(feature = "engine"))]
#[derive(Debug, Default)]
pub(crate) struct Estimator {}

#[cfg(not(feature = "engine"))]
impl Estimator {
    pub fn estimate(
        &mut self,
        _: &Game,
        _lines: usize,
        _: &mut Budget<'_>,
        _: Share,
        _on_depth: &mut dyn FnMut(&Estimate),
    ) -> Result<Option<Estimate>, Error> {
        Ok(None)
    }

    #[cfg(feature = "bigger")]
    pub fn adviser(
        &mut self,
        _: crate::Limits<'_>,
    ) -> Option<&mut dyn tictactoe_core::prover::Adviser> {
        None
    }

    pub fn forget(&mut self) {}
}
