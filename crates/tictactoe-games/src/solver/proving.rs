//! Whole proofs: the value with its variation, and for m,n,k-games certificates and checkpoints.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use thiserror::Error;
use tictactoe_prover::Prover;

use super::Solver;
use crate::analysis::{Solution, Verdict};
use crate::game::Game;
use crate::limits::{Budget, Limits};
use crate::notation::Move;

/// The nodes of the solver's own search before the prover takes over, where there are several
/// threads. The prover is slower to start, and in five in a row also to find a win that is near.
const NODES_BEFORE_THREADS: u64 = 20_000;
const NODES_BEFORE_FAR_WIN: u64 = 10_000_000;
/// The sizes that the prover's table takes by default: the first that the system gives.
const DEFAULT_BYTES: [usize; 3] = [256 << 20, 16 << 20, 1 << 20];

/// What a proof is to give besides the value and a variation. It needs the feature `prover`.
///
/// ```
/// use tictactoe_games::{Board, Game, Limits, Proving, Value};
///
/// let game = Game::new(Board::new("4,3,3".parse()?));
/// let proof = Proving::new().certificate(true).prove(&game, Limits::new())?;
/// assert_eq!(proof.solution.verdict.value, Some(Value::Win));
/// assert!(proof.certificate.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Proving {
    is_shortest: bool,
    certifies: bool,
    checkpoint: Option<PathBuf>,
}

/// What [`Solver::prove`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Proof {
    /// The value, and a move that keeps it.
    pub solution: Solution,
    /// The moves to the end of a won or lost game, unless a limit came first.
    pub variation: Vec<Move>,
    /// The checked certificate, if one was asked for and no limit came first.
    pub certificate: Option<Vec<u8>>,
    /// The bytes that were cut from the end of the checkpoint, because they were torn or damaged.
    pub torn_bytes: u64,
    /// Whether it has all that was asked for. Otherwise a limit or a stop came first.
    pub is_complete: bool,
}

/// Why a proof could not be run.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ProveError {
    /// A certificate or a checkpoint was asked for, and the position is not one of an m,n,k-game.
    #[error("certificates and checkpoints are for m,n,k-games in which the sides moved in turn")]
    Unsupported,
    /// The checkpoint could not be used, or the system refused memory or a thread.
    #[error("{0}")]
    #[non_exhaustive]
    Failed(String),
    /// As [`Solver::solve`] can fail.
    #[error(transparent)]
    Solver(#[from] crate::Error),
}

impl Proving {
    /// With any variation, no certificate and no checkpoint.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the variation must be the fastest win against the longest defence, with its plies.
    /// That tries every move, and can take far longer than the value.
    pub fn shortest(self, is_wanted: bool) -> Self {
        Self { is_shortest: is_wanted, ..self }
    }

    /// Whether to make a certificate, which `tictactoe-checker` can verify.
    pub fn certificate(self, is_wanted: bool) -> Self {
        Self { certifies: is_wanted, ..self }
    }

    /// Saves the work in this file as it goes, and resumes from what the file already has.
    pub fn checkpoint(self, path: impl Into<Option<PathBuf>>) -> Self {
        Self { checkpoint: path.into(), ..self }
    }

    /// [`Solver::prove`] with a new solver, for a program that has one position to prove.
    ///
    /// # Errors
    /// See [`ProveError`].
    pub fn prove(&self, game: &Game, limits: Limits<'_>) -> Result<Proof, ProveError> {
        Solver::new().prove(game, self, limits)
    }

    /// Runs the prover with what is left of `budget`.
    pub(super) fn run(
        &self,
        game: &Game,
        plays_out: bool,
        budget: &mut Budget<'_>,
    ) -> Result<Proof, ProveError> {
        let board = game.board().mnk().ok_or(ProveError::Unsupported)?;
        let (Limits { memory, threads, .. }, mut share, before) =
            (budget.limits, budget.share(1), budget.spent);
        // The prover keeps the limit on nodes itself, so that one thread always stops at one place.
        let prover = Prover::new()
            .certificate(self.certifies)
            .variation(plays_out)
            .threads(threads.unwrap_or(NonZeroUsize::MIN))
            .nodes(share.nodes.take().unwrap_or(u64::MAX));
        let prover = self.checkpoint.iter().fold(prover, Prover::checkpoint);

        let (mut sizes, mut torn_bytes) = (DEFAULT_BYTES.into_iter().peekable(), 0);
        let proof = budget.spend(share, |stop| {
            loop {
                let prover =
                    memory.or(sizes.next()).into_iter().fold(prover.clone(), Prover::memory);
                match prover.prove(&board, |progress| {
                    torn_bytes = torn_bytes.max(progress.torn_bytes);
                    stop(progress.nodes)
                }) {
                    Err(tictactoe_prover::Error::OutOfMemory { .. })
                        if memory.is_none() && sizes.peek().is_some() => {}
                    result => break result,
                }
            }
        });
        let proof = proof.map_err(|error| ProveError::Failed(error.to_string()))?;
        budget.spent = before + proof.nodes;
        let solution = Solution {
            verdict: Verdict { value: proof.value, plies: None },
            best_move: proof.best_move.map(|cell| game.grid.marking(cell)),
            nodes: budget.spent,
        };
        let variation = proof.variation.into_iter().map(|cell| game.grid.marking(cell)).collect();
        Ok(Proof {
            solution,
            variation,
            certificate: proof.certificate,
            torn_bytes,
            is_complete: false,
        })
    }
}

impl Solver {
    /// Like [`solve`](Self::solve), with the variation and whatever else `proving` asks for. They
    /// all share the limits.
    ///
    /// # Errors
    /// See [`ProveError`].
    pub fn prove(
        &mut self,
        game: &Game,
        proving: &Proving,
        limits: Limits<'_>,
    ) -> Result<Proof, ProveError> {
        let (budget, plays_out) = (&mut self.begin(limits), !proving.is_shortest);
        let mut proof = if proving.certifies || proving.checkpoint.is_some() {
            proving.run(game, plays_out, budget)?
        } else {
            let (solution, variation) = self.settle(game, plays_out, budget)?;
            Proof { solution, variation, ..Proof::default() }
        };
        let (solution, is_open) = (&mut proof.solution, game.outcome().is_none());
        if proving.is_shortest && solution.verdict.is_decisive() {
            let before = budget.spent;
            let shortest = self.shortest_within(game, usize::MAX, budget, budget.share(1))?;
            (solution.verdict.plies, proof.variation) =
                (shortest.verdict.plies, shortest.variation);
            solution.nodes += budget.spent - before;
        }
        solution.best_move = proof.variation.first().copied().or(solution.best_move);
        let lacks_line =
            proof.variation.is_empty() && solution.verdict.value != Some(crate::Value::Draw);
        proof.is_complete =
            !(is_open && lacks_line) && proving.certifies == proof.certificate.is_some();
        Ok(proof)
    }
}

/// After how many nodes the prover is to take over, if it can do better than the solver's own search.
pub(super) fn nodes_before_prover(game: &Game, limits: Limits<'_>) -> Option<u64> {
    let board = game.board();
    board.mnk().filter(|_| game.outcome().is_none())?;
    if board.five_in_a_row().is_some_and(|board| board.is_roomy()) {
        return Some(NODES_BEFORE_FAR_WIN);
    }
    limits.threads.filter(|threads| threads.get() > 1).map(|_| NODES_BEFORE_THREADS)
}
