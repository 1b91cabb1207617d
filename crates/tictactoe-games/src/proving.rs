//! Long proofs of m,n,k-games: threads, checkpoints and certificates.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use thiserror::Error;
use tictactoe_core::mnk;
use tictactoe_prover::Prover;

use crate::analysis::{Solution, Verdict};
use crate::game::Game;
use crate::limits::{Budget, Limits};
use crate::notation::Move;
use crate::rules::{Playable, dispatch};

/// How to run a proof that may be long. It needs the feature `prover`.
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
    certifies: bool,
    checkpoint: Option<PathBuf>,
}

/// What [`Proving::prove`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// Why a proof could not be run.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ProveError {
    /// The position is not one of an m,n,k-game.
    #[error("certificates and checkpoints are for m,n,k-games in which the sides moved in turn")]
    Unsupported,
    /// The checkpoint could not be used, or the system refused memory or a thread.
    #[error("{0}")]
    #[non_exhaustive]
    Failed(String),
}

impl Proving {
    /// With no certificate and no checkpoint.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to make a certificate, which `tictactoe-checker` can verify.
    pub fn certificate(self, is_wanted: bool) -> Self {
        Self { certifies: is_wanted, ..self }
    }

    /// Saves the work in this file as it goes, and resumes from what the file already has.
    pub fn checkpoint(self, path: impl Into<Option<PathBuf>>) -> Self {
        Self { checkpoint: path.into(), ..self }
    }

    /// Proves the position on the threads of `limits`. The table's default size is 256 MiB.
    ///
    /// # Errors
    /// See [`ProveError`].
    pub fn prove(&self, game: &Game, limits: Limits<'_>) -> Result<Proof, ProveError> {
        let board = dispatch!(AnyBoard, &game.board().position, |board| board.as_mnk());
        let mut prover = Prover::new()
            .certificate(self.certifies)
            .variation(true)
            .threads(limits.threads.unwrap_or(NonZeroUsize::MIN))
            .nodes(limits.nodes.unwrap_or(u64::MAX));
        prover = limits.memory.into_iter().fold(prover, Prover::memory);
        prover = self.checkpoint.iter().fold(prover, Prover::checkpoint);

        let board = board.ok_or(ProveError::Unsupported)?;
        // The prover keeps the limit on nodes itself, so that one thread always stops at one place.
        let (mut budget, mut torn_bytes) = (Budget::start(limits.nodes(None)), 0);
        let proof = budget.spend(budget.share(1), |stop| {
            prover.prove(&board, |progress| {
                torn_bytes = progress.torn_bytes;
                stop(progress.nodes)
            })
        });
        let proof = proof.map_err(|error| ProveError::Failed(error.to_string()))?;
        let solution = Solution {
            verdict: Verdict { value: proof.value, plies: None },
            best_move: proof.best_move.map(|cell| mnk::Board::from_core(cell, game.grid)),
            nodes: proof.nodes,
        };
        let variation = mnk::Board::each_from_core(proof.variation, game.grid);
        Ok(Proof { solution, variation, certificate: proof.certificate, torn_bytes })
    }
}
