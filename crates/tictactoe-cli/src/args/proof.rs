//! The flags of a long proof, and the files that it writes.

use std::fs::{self, OpenOptions};
use std::path::{self, Path, PathBuf};

use clap::Args;
use tictactoe_games::{Game, Limits, Proof, ProveError, Proving, Solver};
use tictactoe_reader::escape;

use crate::failure::{Failure, Result, warn};

#[derive(Debug, Args)]
#[command(next_help_heading = "Long proofs of m,n,k-games")]
pub struct ProofFiles {
    /// Write the proof to this file, for `tictactoe verify`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "method"])]
    certificate: Option<PathBuf>,

    /// Save the work in this file as it goes, and resume from it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "method"])]
    checkpoint: Option<PathBuf>,
}

impl ProofFiles {
    /// Proves `game`, and writes the files that were asked for.
    pub fn prove(
        &self,
        solver: &mut Solver,
        game: &Game,
        is_shortest: bool,
        limits: Limits<'_>,
    ) -> Result<Proof> {
        let [certificate, checkpoint] = [&self.certificate, &self.checkpoint]
            .map(|file| file.as_ref().and_then(|file| path::absolute(file).ok()));
        if certificate.is_some() && certificate == checkpoint {
            return Err(Failure::Usage("--certificate and --checkpoint name one file".into()));
        }
        self.certificate.as_deref().map(check_writable).transpose()?;
        let proving = Proving::new().shortest(is_shortest).certificate(self.certificate.is_some());
        let proof = match solver.prove(game, &proving.checkpoint(self.checkpoint.clone()), limits) {
            Ok(proof) => proof,
            Err(error @ ProveError::Unsupported) => return Err(Failure::Usage(error.to_string())),
            Err(ProveError::Solver(error)) => return Err(error.into()),
            Err(error) => return Err(Failure::Refused(escape(&error.to_string()))),
        };
        if let bytes @ 1.. = proof.torn_bytes {
            warn(format_args!(
                "note: the checkpoint was torn, so its last {bytes} bytes were dropped"
            ));
        }
        match (&self.certificate, &proof.certificate) {
            (Some(path), Some(bytes)) => fs::write(path, bytes).map_err(unwritable(path))?,
            (Some(_), None) => warn("note: the proof was stopped, so no certificate was written"),
            (None, _) => {}
        }
        Ok(proof)
    }
}

/// Finds a bad path before the proof and not after it, and leaves no trace.
fn check_writable(path: &Path) -> Result {
    match OpenOptions::new().write(true).create_new(true).open(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) if path.exists() => OpenOptions::new().append(true).open(path).map(drop),
        Err(cause) => Err(cause),
    }
    .map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> Failure {
    |cause| Failure::cannot(&format!("write {}", escape(&path.to_string_lossy())), cause)
}
