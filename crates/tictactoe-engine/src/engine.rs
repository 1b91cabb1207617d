use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use fearless_simd::Level;
use tictactoe_core::gomoku::Board;
use web_time::Instant;

use crate::board::Position;
use crate::network::{Evaluator, Network};
use crate::search::table::{Store, Table};
use crate::search::tuning::Tuning;
use crate::search::{Searcher, score};
use crate::{Limits, Report};

const MAX_DEPTH: u32 = 100;
const MAX_THREADS: usize = 256;
const MAX_CACHE_BYTES: usize = 32 << 20;
/// How deep a position with one move worth playing is searched, for the sake of its score.
const FORCED_DEPTH: u32 = 6;
/// The iterations for which a win or a loss must stand before the search ends by itself.
const CONFIRMATIONS: u32 = 4;

/// The system could not give the memory for an engine's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of {bytes} bytes")]
pub struct OutOfMemory {
    bytes: usize,
}

/// A five-in-a-row engine, for every rule set and board size.
///
/// It keeps its transposition table between searches, so use one engine for a whole game.
#[derive(Debug)]
pub struct Engine {
    pub(crate) table: Store,
    network: Arc<Network>,
    /// What the evaluators share for their caches.
    cache_bytes: usize,
    pub(crate) tuning: Tuning,
    /// Whether its advice favours wins with small proofs.
    pub(crate) discounts: bool,
    /// One for each thread, the caller's first.
    pub(crate) evaluators: Vec<Evaluator>,
}

impl Engine {
    /// The bytes of the tables that [`new`](Self::new) gives: 32 MiB.
    pub const DEFAULT_MEMORY: usize = 32 << 20;

    /// An engine with one thread and the default table.
    ///
    /// # Panics
    /// If the system cannot give that much memory.
    pub fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY).unwrap_or_else(|error| panic!("{error}"))
    }

    /// An engine whose tables take `bytes`. It needs about 6 MB more, and 1 MB for each thread.
    ///
    /// # Errors
    /// If the system cannot give that much memory.
    pub fn with_memory(bytes: usize) -> Result<Self, OutOfMemory> {
        Self::with_network(Network::built_in(), bytes)
    }

    pub(crate) fn with_network(network: Arc<Network>, bytes: usize) -> Result<Self, OutOfMemory> {
        let cache_bytes = (bytes / 4).min(MAX_CACHE_BYTES);
        let table = Store::new(bytes - cache_bytes).ok_or(OutOfMemory { bytes })?;
        let evaluators = vec![Evaluator::new(network.clone(), Level::new(), cache_bytes)];
        Ok(Self {
            table,
            network,
            cache_bytes,
            tuning: Tuning::default(),
            discounts: false,
            evaluators,
        })
    }

    /// Searches on this many threads, up to 256. Where threads cannot be started, as in a browser,
    /// the caller's does all the work.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        let threads = threads.get().min(MAX_THREADS);
        if threads != self.evaluators.len() {
            let bytes = self.cache_bytes / threads;
            self.evaluators.clear();
            self.evaluators
                .resize_with(threads, || Evaluator::new(self.network.clone(), Level::new(), bytes));
        }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The best move that it can find within `limits`, or `None` if the game is over.
    pub fn search(&mut self, board: &Board, limits: Limits) -> Option<Report> {
        self.search_with(board, limits, |_| false, |_| ())
    }

    /// Like [`search`](Self::search), but it also ends as soon as `stop` returns true, and shows
    /// `on_progress` each iteration. Both are called on this thread, and `stop` is given the nodes
    /// so far after every few hundred.
    pub fn search_with(
        &mut self,
        board: &Board,
        limits: Limits,
        stop: impl FnMut(u64) -> bool,
        on_progress: impl FnMut(&Report),
    ) -> Option<Report> {
        self.run(board, limits, &mut { stop }, &mut { on_progress })
    }

    /// Lazy SMP: every thread searches the same root, and they help each other through the table.
    fn run(
        &mut self,
        board: &Board,
        limits: Limits,
        stop: &mut dyn FnMut(u64) -> bool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        if board.outcome().is_some() {
            return None;
        }
        let (start, position) = (Instant::now(), Position::new(board));
        let (nodes, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
        let (table, tuning) = (self.table.begin_search(limits.hard_time()), &self.tuning);
        let job = &Job { board, position, table, tuning, limits, start, nodes, is_over };
        let (own, others) = self.evaluators.split_first_mut()?;
        let report = thread::scope(|scope| {
            let _end_helpers = SetOnDrop(&job.is_over);
            for (index, evaluator) in others.iter_mut().enumerate() {
                let help = move || job.help(evaluator, index);
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            job.lead(own, stop, on_progress)
        });
        report.map(|report| Report { nodes: job.nodes.load(Relaxed), ..report })
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

/// Sets a flag even if the caller's closure panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// What the threads of one search share.
struct Job<'a> {
    board: &'a Board,
    position: Position,
    table: Table<'a>,
    tuning: &'a Tuning,
    limits: Limits,
    start: Instant,
    nodes: AtomicU64,
    is_over: AtomicBool,
}

impl Job<'_> {
    /// Iterative deepening on the caller's thread, which alone watches the limits and reports.
    fn lead(
        &self,
        evaluator: &mut Evaluator,
        stop: &mut dyn FnMut(u64) -> bool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let Self { limits, start, .. } = *self;
        let mut should_stop = |nodes: u64| {
            let nodes = self.nodes.fetch_add(nodes, Relaxed) + nodes;
            limits.nodes.is_some_and(|limit| nodes >= limit)
                || limits.hard_time().is_some_and(|limit| start.elapsed() >= limit)
                || stop(nodes)
        };
        let mut searcher = self.searcher(evaluator, &mut should_stop);
        let mut moves = searcher.root_moves(self.board);
        self.table.page_in(|| searcher.poll());
        let lines = moves.len().min(limits.extra_lines.saturating_add(1));
        let last = if moves.len() == 1 { FORCED_DEPTH } else { MAX_DEPTH };
        let (mut finished, mut confirmations) = (0, 0);
        while finished < limits.depth.map_or(last, |depth| depth.min(last)) && !searcher.poll() {
            let previous = moves[0].variation[0];
            searcher.search_root(&mut moves, finished as i32 + 1, lines);
            if searcher.is_stopped() {
                break;
            }
            finished += 1;
            searcher.poll();
            let (nodes, elapsed) = (self.nodes.load(Relaxed), start.elapsed());
            on_progress(&Report::new(&moves[..lines], finished, nodes, elapsed)?);

            let is_decided = moves[..lines].iter().all(|root| score::is_decisive(root.score));
            confirmations = if is_decided { confirmations + 1 } else { 0 };
            let soft_time = limits.soft_time(moves[0].variation[0] == previous);
            if confirmations > CONFIRMATIONS
                || (is_decided && score::plies(moves[lines - 1].score) <= finished as i32)
                || soft_time.is_some_and(|limit| elapsed >= limit)
            {
                break;
            }
        }
        searcher.poll();
        let lines = if finished == 0 { 1 } else { lines };
        for root in &mut moves[..lines] {
            searcher.prolong(&mut root.variation, self.board, finished as usize);
        }
        Report::new(&moves[..lines], finished, 0, start.elapsed())
    }

    /// Fills the table until the leader is done. Every other helper skips the odd depths.
    fn help(&self, evaluator: &mut Evaluator, index: usize) {
        let mut should_stop = |nodes: u64| {
            self.nodes.fetch_add(nodes, Relaxed);
            self.is_over.load(Relaxed)
        };
        let mut searcher = self.searcher(evaluator, &mut should_stop);
        let mut moves = searcher.root_moves(self.board);
        for depth in (2 - index as i32 % 2..=MAX_DEPTH as i32).step_by(2 - index % 2) {
            searcher.search_root(&mut moves, depth, 1);
            if searcher.poll() {
                break;
            }
        }
    }

    fn searcher<'a>(
        &'a self,
        evaluator: &'a mut Evaluator,
        should_stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Searcher<'a> {
        Searcher::new(self.position.clone(), evaluator, self.table, self.tuning, should_stop)
    }
}
