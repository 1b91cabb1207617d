//! The groups of flags that commands share.

mod certificate;
mod limits;
mod proof;
mod setup;
mod source;
mod values;

pub use certificate::{Certificate, CheckLimits, PROOF};
pub use limits::{Effort, Resources, bytes, megabytes, seconds};
pub use proof::ProofFiles;
pub use setup::{GameChoice, Setup};
pub use source::{Entry, Source, open, read_games};
pub use values::{Seed, level, named, text};
