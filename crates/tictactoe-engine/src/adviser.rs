//! Suggesting moves to the searches that prove wins. They check each suggestion.

use tictactoe_core::gomoku::{Board, CellSet};
use tictactoe_core::prover::{Advice, Adviser};

use crate::board::Position;
use crate::search::{Searcher, score};
use crate::{Engine, OutOfMemory};

/// After so many nodes, a move is suggested if its chance is above the first number, and the
/// position is given up if it is below the second. A poor move can cost far more to prove than any
/// search does.
const PATIENCE: [(u64, f64, f64); 7] = [
    (1_000, NEVER, 0.02),
    (10_000, NEVER, 0.3),
    (30_000, 0.995, 0.3),
    (50_000, 0.99, 0.5),
    (250_000, 0.95, 0.6),
    (1_500_000, 0.88, 0.65),
    (5_000_000, LEAST_CHANCE, LEAST_CHANCE),
];
const NEVER: f64 = f64::INFINITY;
const LEAST_CHANCE: f64 = 0.7;
/// The nodes for choosing a defence.
const DEFENCE_NODES: u64 = 1_000;
/// Setting up a search takes about as long as this many nodes.
const SET_UP_NODES: u64 = 32;
const MAX_DEPTH: i32 = 100;

impl Adviser for Engine {
    fn attack(
        &mut self,
        board: &Board,
        refuted: CellSet,
        patience: u64,
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Advice> {
        let is_clear = |nodes: u64, chance: f64| {
            // The engine prunes, so a win that it sees may be false. More patience does not trust it.
            let is_won = chance == 1.0 && patience == 1;
            let settles = |&(enough, play, give_up): &(u64, f64, f64)| {
                nodes / patience >= enough && !(give_up..play).contains(&chance)
            };
            is_won || PATIENCE.iter().any(settles)
        };
        self.deepen(board, refuted, spend, &is_clear).filter(|advice| advice.chance >= LEAST_CHANCE)
    }

    fn defence(&mut self, board: &Board, spend: &mut dyn FnMut(u64) -> bool) -> Option<Advice> {
        let is_clear = |nodes, chance| nodes >= DEFENCE_NODES || chance == 1.0;
        self.deepen(board, CellSet::EMPTY, spend, &is_clear)
    }
}

impl Engine {
    /// An adviser that favours wins with small proofs. Its table is of no use for play.
    #[doc(hidden)]
    pub fn for_proofs(bytes: usize) -> Result<Self, OutOfMemory> {
        let mut engine = Self::with_memory(bytes)?;
        engine.discounts = true;
        Ok(engine)
    }

    /// The best move that is not `refuted`. The search deepens until the nodes so far and that
    /// move's chance are clear enough.
    fn deepen(
        &mut self,
        board: &Board,
        refuted: CellSet,
        spend: &mut dyn FnMut(u64) -> bool,
        is_clear: &dyn Fn(u64, f64) -> bool,
    ) -> Option<Advice> {
        spend(SET_UP_NODES);
        let (position, table) = (Position::new(board), self.table.as_it_is());
        // Most positions of a proof were won on the way to an earlier suggestion.
        if let Some(entry) = table.probe(position.hash()).filter(|entry| entry.is_win())
            && let Some(cell) = entry.best.cell().filter(|_| refuted.is_empty() && is_clear(0, 1.0))
        {
            return Some(Advice { cell, reply: None, chance: 1.0 });
        }

        // A deep iteration can take many times longer than all before it, so it may be cut short.
        let (nodes, chance) = (std::cell::Cell::new(0), std::cell::Cell::new(None));
        let mut should_stop = |more| {
            nodes.set(nodes.get() + more);
            spend(more) || chance.get().is_some_and(|chance| is_clear(nodes.get(), chance))
        };
        let evaluator = self.evaluators.first_mut()?;
        let mut searcher =
            Searcher::new(position, evaluator, table, &self.tuning, &mut should_stop);
        searcher.discounts = self.discounts;
        let mut moves = searcher.root_moves(board);
        moves.retain(|root| root.variation[0].cell().is_some_and(|cell| !refuted.contains(cell)));
        for depth in 1..=MAX_DEPTH {
            // Most wins show at once, and then the unlikely moves would be nearly all the work.
            let likeliest = moves.len().min(4 + (depth * depth) as usize);
            searcher.search_for_win(&mut moves[..likeliest], depth);
            chance.set(Some(score::win_chance(searcher.undiscounted(moves.first()?))));
            if searcher.poll() {
                break;
            }
        }
        let best = moves.first()?;
        let nth = |n: usize| best.variation.get(n)?.cell();
        Some(Advice { cell: nth(0)?, reply: nth(1), chance: chance.get()? })
    }
}
