//! One thread's search. It prunes moves on the network's word, so what it finds is never a proof.

mod discount;
mod memory;
mod ordering;
mod pvs;
mod root;
pub mod score;
pub mod table;
pub mod tuning;
pub mod vcf;

pub use root::RootMove;

use crate::board::{Point, Position};
use crate::network::Evaluator;
use ordering::{History, Picker};
use table::Table;
use tuning::Tuning;

/// No line is searched further than this from the root.
pub const MAX_PLY: usize = 128;
/// One ply of depth. Reductions take fractions of it.
const PLY: i32 = 16;
/// The nodes between two calls of `should_stop`: about a tenth of a millisecond.
const POLL: u64 = 128;

pub struct Searcher<'a> {
    position: Position,
    evaluator: &'a mut Evaluator,
    table: Table<'a>,
    tuning: &'a Tuning,
    /// Whether each move [discounts](discount) a winning score.
    pub discounts: bool,
    history: History,
    /// For each ply, its moves and its principal variation.
    pickers: Vec<Picker>,
    variations: Vec<Vec<Point>>,
    /// Is told the nodes since it was last asked.
    should_stop: &'a mut dyn FnMut(u64) -> bool,
    /// The nodes that `should_stop` has not been told of.
    nodes: u64,
    is_stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: Position,
        evaluator: &'a mut Evaluator,
        table: Table<'a>,
        tuning: &'a Tuning,
        should_stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            position,
            evaluator,
            table,
            tuning,
            discounts: false,
            history: History::new(),
            pickers: std::iter::repeat_with(Picker::default).take(MAX_PLY).collect(),
            variations: vec![Vec::new(); MAX_PLY],
            should_stop,
            nodes: 0,
            is_stopped: false,
        }
    }

    /// Whether the last call of [`search_root`](Self::search_root) was cut short.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Hands in the nodes so far, and says whether to stop.
    pub fn poll(&mut self) -> bool {
        self.is_stopped |= (self.should_stop)(std::mem::take(&mut self.nodes));
        self.is_stopped
    }

    /// Counts a node, and says whether to stop.
    #[inline(always)]
    fn count_node(&mut self) -> bool {
        self.nodes += 1;
        self.is_stopped || (self.nodes >= POLL && self.poll())
    }
}
