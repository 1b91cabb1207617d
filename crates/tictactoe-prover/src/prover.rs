use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;

use tictactoe_core::mnk::Board;
use tictactoe_core::prover::with_team;
use tictactoe_core::{Value, gomoku};

use crate::checkpoint::{Checkpoint, Saved};
use crate::grid::Grid;
use crate::shared::{Shared, lock};
use crate::stages::Stages;
use crate::step::{Plan, Step};
use crate::writer::Certified;
use crate::{Error, Progress, Proof};

const MAX_THREADS: usize = 256;

/// Proves m,n,k positions. It holds only settings, so one prover serves any number of proofs.
///
/// The [crate's page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Prover {
    threads: NonZeroUsize,
    memory: usize,
    nodes: u64,
    checkpoint: Option<PathBuf>,
    certifies: bool,
    plays_out: bool,
}

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}

impl Prover {
    /// A prover with one thread and 256 MiB of table, and with no limit, checkpoint or certificate.
    pub const fn new() -> Self {
        let threads = NonZeroUsize::MIN;
        Self {
            threads,
            memory: 256 << 20,
            nodes: u64::MAX,
            checkpoint: None,
            certifies: false,
            plays_out: false,
        }
    }

    /// Works on this many threads, up to 256. With one, the same call always gives the same proof.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The bytes of the transposition table. A strategy that is being built takes memory besides.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Stops after about this many positions, on all threads together.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Adds each costly result to this file as soon as it is proved, and begins with those that the
    /// file already has. So a proof resumes after a stop, a crash or a kill.
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// Whether to make a [certificate](Proof::certificate).
    pub fn certificate(self, is_wanted: bool) -> Self {
        Self { certifies: is_wanted, ..self }
    }

    /// Whether to give the [variation](Proof::variation) of a win or a loss.
    pub fn variation(self, is_wanted: bool) -> Self {
        Self { plays_out: is_wanted, ..self }
    }

    /// Proves the value of `board`, unless it is stopped first.
    ///
    /// `stop` is called on this thread at the start, and then every few milliseconds. Once it
    /// returns true, the call returns what is proved.
    ///
    /// # Errors
    /// If the checkpoint cannot be used, or the system cannot give the memory or the threads.
    pub fn prove(
        &self,
        board: &Board,
        mut stop: impl FnMut(&Progress) -> bool,
    ) -> Result<Proof, Error> {
        self.run(board, &mut stop)
    }

    fn run(&self, board: &Board, stop: &mut dyn FnMut(&Progress) -> bool) -> Result<Proof, Error> {
        let grid = Grid::new(board.shape());
        let mut shared = Shared::new(self.threads.get().min(MAX_THREADS), self.memory, self.nodes)?;
        let mut progress = Progress::default();
        if let Some(path) = &self.checkpoint {
            let entry_len = with_team(board, &mut [], None, &mut |_| false, |search| {
                search.as_oracle().entry_len()
            });
            let checkpoint =
                Checkpoint::open(path, board, &grid, &shared.steps, entry_len, |saved| {
                    progress.restored += u64::from(!matches!(saved, Saved::Trial(..)));
                    shared.restore(saved);
                })?;
            progress.torn_bytes = checkpoint.torn_bytes;
            shared.checkpoint = Some(Mutex::new(checkpoint));
        }

        let poll = &mut || {
            stop(&Progress { nodes: shared.nodes(), replies: *lock(&shared.replies), ..progress })
        };
        if poll() {
            shared.stop();
        }
        let proof = self.run_stages(&mut Stages { board, grid: &grid, shared: &shared, poll })?;
        let failure = shared.checkpoint.as_ref().and_then(|file| lock(file).failure.take());
        match failure.zip(self.checkpoint.clone()) {
            Some((source, path)) => Err(Error::Checkpoint { path, source }),
            None => Ok(Proof { nodes: shared.nodes(), ..proof }),
        }
    }

    fn run_stages(&self, stages: &mut Stages) -> Result<Proof, Error> {
        let board = stages.board;
        if let Some(outcome) = board.outcome() {
            let value = outcome.value_for(board.turn());
            return Ok(self.proof_of(board, Certified::new(board, value, &Plan::NONE, &Step::END)));
        }

        // The engine only estimates, so a win that it advised counts once the checker accepts it.
        if gomoku::Board::from_mnk(board).is_some_and(|board| board.is_roomy())
            && let Some(win) = stages.by_engine(self.memory)?
        {
            return Ok(checked(stages, win)?.map_or(Proof::UNKNOWN, |it| self.proof_of(board, it)));
        }

        let Some(solution) = stages.by_solver()? else { return Ok(Proof::UNKNOWN) };
        let solved =
            Proof { value: solution.value, best_move: solution.best_move, ..Proof::UNKNOWN };
        let Some(value) = solution.value else { return Ok(solved) };
        if !self.certifies {
            let first = solution.best_move.or(board.legal_moves().first());
            let Some(first) = first.filter(|_| self.plays_out && value != Value::Draw) else {
                return Ok(solved);
            };
            let variation = stages.play_out(value, first)?.unwrap_or_default();
            return Ok(Proof {
                best_move: variation.first().copied().or(solved.best_move),
                variation,
                ..solved
            });
        }
        match stages.certify(value)? {
            Some(made) => Ok(checked(stages, made)?.map_or(solved, |it| self.proof_of(board, it))),
            None if stages.shared.is_stopped() => Ok(solved),
            None => Err(Error::Bug(format!("no strategy was found for a {value}"))),
        }
    }

    fn proof_of(&self, board: &Board, certified: Certified) -> Proof {
        let Certified { value, certificate, first_move, variation } = certified;
        let (shape, legal) = (board.shape(), board.legal_moves());
        let moves: Vec<_> = variation.iter().filter_map(|&at| shape.cell_at(at)).collect();
        let best_move = match value {
            Value::Loss => moves.first().copied(),
            Value::Draw | Value::Win => shape.cell_at(first_move),
        };
        Proof {
            value: Some(value),
            // Where the opponent has no live line, the strategy names no real move, and any will do.
            best_move: best_move.filter(|&cell| legal.contains(cell)).or(legal.first()),
            variation: if self.plays_out { moves } else { Vec::new() },
            certificate: self.certifies.then_some(certificate),
            nodes: 0,
        }
    }
}

/// Gives `certified` back once the checker has accepted it, or `None` if that is stopped.
fn checked(stages: &mut Stages, certified: Certified) -> Result<Option<Certified>, Error> {
    match tictactoe_checker::verify_until(&certified.certificate[..], |_| (stages.poll)()) {
        Ok(_) => Ok(Some(certified)),
        Err(tictactoe_checker::Error::Stopped) => Ok(None),
        Err(tictactoe_checker::Error::TooLarge) => Err(Error::TooLarge),
        Err(error) => Err(Error::Bug(error.to_string())),
    }
}
