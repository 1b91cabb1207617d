//! The stages of a proof, each of which runs on every thread until one of them finishes it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Solution};
use tictactoe_core::prover::{solve, with_team};

use crate::Error;
use crate::encode::Strategies;
use crate::grid::{Cells, Grid};
use crate::hold::HoldProver;
use crate::shared::Shared;
use crate::win::{Adviser, EngineAdviser, SolverAdviser, WinProver};

/// The core's widest search needs 3 MB, and the prover's own recursion lies under it.
const STACK_BYTES: usize = 16 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The stages for one unfinished position. Each gives `None` if it is stopped.
pub struct Stages<'a> {
    pub board: &'a Board,
    pub grid: &'a Grid,
    pub shared: &'a Shared,
    /// Is called on the caller's thread while the others work, and stops them by returning true.
    pub poll: &'a mut dyn FnMut() -> bool,
}

impl Stages<'_> {
    /// A win for either side, with the engine's help. It also gives `None` if the engine sees none.
    pub fn by_engine(&mut self, memory: usize) -> Result<Option<Strategies>, Error> {
        let (grid, shared, stones) = (self.grid, self.shared, self.stones());
        self.race(shared.threads, || {
            let mut adviser = EngineAdviser::new(memory / shared.threads, shared)?;
            let mut prove = |value| decisive(value, grid, shared, stones, &mut adviser);
            Ok(prove(Value::Win).or_else(|| prove(Value::Loss)))
        })
    }

    /// The value, by the core's search.
    pub fn by_solver(&mut self) -> Result<Option<Solution>, Error> {
        let (board, shared) = (self.board, self.shared);
        self.race(shared.threads, || {
            let mut poll = shared.poller();
            let solution = with_team(board, &mut [], Some(shared), &mut poll, |search| {
                solve(search, u64::MAX)
            });
            poll(solution.nodes);
            Ok(solution.value.map(|_| solution))
        })
    }

    /// The strategies behind a `value` that [`by_solver`](Self::by_solver) has found.
    pub fn strategies(&mut self, value: Value) -> Result<Option<Strategies>, Error> {
        let (board, grid, shared, stones) = (self.board, self.grid, self.shared, self.stones());
        let threads = if value == Value::Draw { 1 } else { shared.threads };
        self.race(threads, || {
            Ok(with_team(board, &mut [], Some(shared), &mut shared.poller(), |search| {
                let oracle = search.as_oracle();
                if value == Value::Draw {
                    let (mover, waiter) = HoldProver::draw(grid, &shared.steps, oracle, stones)?;
                    return Some(Strategies { mover, waiter, ..Strategies::bare(value) });
                }
                let mut adviser = SolverAdviser { oracle, attacker_starts: value == Value::Win };
                decisive(value, grid, shared, stones, &mut adviser)
            }))
        })
    }

    /// Those of the side to move, then the other's.
    fn stones(&self) -> [Cells; 2] {
        let turn = self.board.turn();
        [turn, turn.opponent()].map(|mark| self.grid.numbers(self.board.cells_of(mark)))
    }

    /// Runs `work` on each of `threads` threads, and gives the first result that is not `None`.
    pub fn race<T: Send>(
        &mut self,
        threads: usize,
        work: impl Fn() -> Result<Option<T>, Error> + Sync,
    ) -> Result<Option<T>, Error> {
        let (shared, work) = (self.shared, &work);
        shared.set_stage_over(false);
        thread::scope(|scope| {
            let _halt_the_rest = EndsStage(shared);
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads) {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                builder
                    .spawn_scoped(scope, move || sender.send(work()).ok())
                    .map_err(Error::Thread)?;
            }
            loop {
                match results.recv_timeout(POLL_INTERVAL) {
                    Ok(Ok(None)) => {}
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Disconnected) => return Ok(None),
                    Err(RecvTimeoutError::Timeout) if !shared.should_halt() && (self.poll)() => {
                        shared.stop();
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                }
            }
        })
    }
}

/// Halts the threads of a stage however it ends, even if the caller's closure panics.
struct EndsStage<'a>(&'a Shared);

impl Drop for EndsStage<'_> {
    fn drop(&mut self) {
        self.0.set_stage_over(true);
    }
}

/// The winner's strategy, where `value` is a win or a loss.
fn decisive(
    value: Value,
    grid: &Grid,
    shared: &Shared,
    [mover, waiter]: [Cells; 2],
    adviser: &mut dyn Adviser,
) -> Option<Strategies> {
    let mut strategies = Strategies::bare(value);
    let stones = if value == Value::Win { [mover, waiter] } else { [waiter, mover] };
    let mut prover = WinProver::new(grid, stones, shared, adviser);
    let (first, step) = if value == Value::Win {
        strategies.mover = prover.attack(None).ok()?.plan;
        (Some(strategies.mover.cell), strategies.mover.step.clone())
    } else {
        strategies.waiter = prover.defend(None).ok()?.0;
        (None, strategies.waiter.clone())
    };
    strategies.variation = prover.variation(first, step).unwrap_or_default();
    Some(strategies)
}
