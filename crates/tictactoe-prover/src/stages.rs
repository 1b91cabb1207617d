//! The stages of a proof, each of which runs on every thread until one of them finishes it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Cell, Solution};
use tictactoe_core::prover::{AnyWidth, Bits, LineSearch, solve, variation, with_team, with_width};

use crate::Error;
use crate::grid::Grid;
use crate::hold::{Draft, HoldProver, Numbering};
use crate::shared::Shared;
use crate::step::{Plan, Step};
use crate::win::{Adviser, EngineAdviser, SolverAdviser, WinProver};
use crate::writer::Certified;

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
    pub fn by_engine(&mut self, memory: usize) -> Result<Option<Certified>, Error> {
        let (board, grid, shared) = (self.board, self.grid, self.shared);
        self.race(shared.threads, || {
            let mut adviser = EngineAdviser::new(memory / shared.threads, shared)?;
            let mut prove = |value| decisive(value, board, grid, shared, &mut adviser);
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

    /// The moves to the end of a game that [`by_solver`](Self::by_solver) has found to have this
    /// `value`, which `first` keeps. The table has most of what that needs.
    pub fn play_out(&mut self, value: Value, first: Cell) -> Result<Option<Vec<Cell>>, Error> {
        let (board, shared) = (self.board, self.shared);
        self.race(shared.threads, || {
            Ok(with_team(board, &mut [], Some(shared), &mut shared.poller(), |search| {
                variation(search, value, first).map(|moves| moves.to_vec())
            }))
        })
    }

    /// The certificate of a `value` that [`by_solver`](Self::by_solver) has found.
    pub fn certify(&mut self, value: Value) -> Result<Option<Certified>, Error> {
        let (board, grid, shared) = (self.board, self.grid, self.shared);
        if value == Value::Draw {
            return with_width(board, &mut [], None, &mut |_| false, Draw(self));
        }
        shared.forget_trials();
        self.race(shared.threads, || {
            Ok(with_team(board, &mut [], Some(shared), &mut shared.poller(), |search| {
                let (oracle, attacker_starts) = (search.as_oracle(), value == Value::Win);
                decisive(value, board, grid, shared, &mut SolverAdviser { oracle, attacker_starts })
            }))
        })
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

/// Writing how both sides hold.
struct Draw<'a, 'b>(&'a mut Stages<'b>);

impl AnyWidth<Result<Option<Certified>, Error>> for Draw<'_, '_> {
    fn run<const C: usize, const L: usize>(
        self,
        LineSearch { layout, .. }: LineSearch<'_, C, L>,
    ) -> Result<Option<Certified>, Error> {
        let (board, shared) = (self.0.board, self.0.shared);
        let numbering = Numbering { shape: board.shape(), layout };
        let draft = Mutex::new(Draft::new(numbering));
        let strategies = self.0.race(shared.threads, || {
            let stop = &mut shared.poller();
            let mut prover = HoldProver::new(numbering, shared, &draft, stop);
            let Some(waiter) = prover.attack(&layout.start, Bits::NONE) else { return Ok(None) };
            let mover = prover.defend(&layout.start.swapped(), Bits::NONE);
            Ok(mover.map(|(cell, mover)| ((cell, mover.step), waiter.step)))
        })?;
        let writer = draft.into_inner().unwrap_or_else(PoisonError::into_inner).writer;
        if writer.is_too_large() {
            return Err(Error::TooLarge);
        }
        Ok(strategies.map(|(mover, waiter)| Certified {
            value: Value::Draw,
            certificate: writer.seal(board, Value::Draw, mover, waiter),
            first_move: mover.0,
            variation: Vec::new(),
        }))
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
    board: &Board,
    grid: &Grid,
    shared: &Shared,
    adviser: &mut dyn Adviser,
) -> Option<Certified> {
    let winner = if value == Value::Win { board.turn() } else { board.turn().opponent() };
    let stones = [winner, winner.opponent()].map(|mark| grid.numbers(board.cells_of(mark)));
    let mut prover = WinProver::new(grid, stones, shared, adviser);
    let (mut mover, mut waiter) = (Plan::NONE, Step::END);
    let variation = if value == Value::Win {
        mover = prover.attack(None).ok()?.plan;
        prover.variation(Some(mover.cell), mover.step.clone())
    } else {
        waiter = prover.defend(None).ok()?.0;
        prover.variation(None, waiter.clone())
    };
    let variation = variation.unwrap_or_default();
    Some(Certified { variation, ..Certified::new(board, value, &mover, &waiter) })
}
