//! Why a proof could not be made.

use std::io;
use std::path::PathBuf;

/// Why a proof could not be made. A proof that is stopped is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The checkpoint could not be read or written.
    #[error("cannot use the checkpoint {}: {source}", path.display())]
    #[non_exhaustive]
    Checkpoint {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file holds something else. It is left as it was.
    #[error("{} is not a checkpoint, or is one of a later version", path.display())]
    #[non_exhaustive]
    NotACheckpoint {
        /// The file.
        path: PathBuf,
    },
    /// The checkpoint belongs to another proof. It is left as it was.
    #[error("{} is the checkpoint of another position", path.display())]
    #[non_exhaustive]
    OtherPosition {
        /// The file.
        path: PathBuf,
    },
    /// A file of a job could not be read or written.
    #[doc(hidden)]
    #[error("cannot use {}: {source}", path.display())]
    Job { path: PathBuf, source: io::Error },
    /// The system could not give the memory for the table.
    #[error("there is not enough memory for a table of {bytes} bytes")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size that was asked for.
        bytes: usize,
    },
    /// The system could not start a thread.
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    /// The certificate would pass the format's limit of 1 GiB.
    #[error("the certificate would be larger than 1 GiB")]
    TooLarge,
    /// The prover's own check of its result failed, so it claims nothing. Please report it.
    #[error("the prover has a bug, or its checkpoint is false: {0}")]
    Bug(String),
}
