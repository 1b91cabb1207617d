//! The flags of a long proof, and the files that it writes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use tictactoe_games::{Game, Limits, Proof, ProveError, Proving, Solver};
use tictactoe_reader::escape;

use crate::failure::{Failure, Result, warn};
use crate::storage::{self, Locked};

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
    /// Only a certificate, which is known to be writable.
    pub fn for_certificate(path: &Path) -> Result<Self> {
        check_writable(path).map_err(unwritable(path))?;
        Ok(Self { certificate: Some(path.into()), checkpoint: None })
    }

    /// Proves `game`, with the checkpoint, and makes the certificate if one was asked for.
    pub fn prove(
        &self,
        solver: &mut Solver,
        game: &Game,
        is_shortest: bool,
        limits: Limits<'_>,
    ) -> Result<Proof> {
        let both = self.certificate.as_ref().zip(self.checkpoint.as_ref());
        if both.is_some_and(|(one, other)| storage::is_same_file(one, other)) {
            return Err(Failure::Usage("--certificate and --checkpoint name one file".into()));
        }
        if let Some(path) = &self.certificate {
            check_writable(path).map_err(unwritable(path))?;
        }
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
        Ok(proof)
    }

    /// Writes the certificate, if one was asked for.
    pub fn write(&self, certificate: Option<Vec<u8>>) -> Result {
        match (&self.certificate, certificate) {
            (Some(path), Some(bytes)) if storage::is_stream(path) => {
                fs::write(path, bytes).map_err(unwritable(path))?;
            }
            (Some(path), Some(bytes)) => {
                lock(path).and_then(|file| file.replace(&[&bytes])).map_err(unwritable(path))?;
            }
            (Some(_), None) => warn("note: the proof was stopped, so no certificate was written"),
            (None, _) => {}
        }
        Ok(())
    }
}

/// Locks a file that may be replaced: a certificate, or an empty one.
fn lock(path: &Path) -> io::Result<Locked> {
    const MAGIC: &[u8] = b"mnkproof";
    let mut file = Locked::open(path)?;
    let head = file.read(MAGIC.len() as u64)?;
    if head.is_empty() || head == MAGIC {
        Ok(file)
    } else {
        Err(io::Error::other("it exists, and is not a certificate"))
    }
}

/// Finds a bad path before the proof and not after it, and leaves no trace.
fn check_writable(path: &Path) -> io::Result<()> {
    match path.try_exists()? {
        false => {
            tempfile::tempfile_in(std::path::absolute(path)?.parent().unwrap_or(path)).map(drop)
        }
        true if storage::is_stream(path) && !path.is_dir() => Ok(()),
        true => lock(path).map(drop),
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    |cause| Failure::cannot(&format!("write {}", escape(&path.to_string_lossy())), cause)
}
