#![doc = include_str!("../README.md")]
#![cfg_attr(feature = "internals", allow(missing_docs, missing_debug_implementations))]

mod cells;
mod check;
mod claim;
mod error;
mod format;
mod geometry;
mod hold;
mod memo;
mod replay;
mod win;

use std::io::Read;

pub use claim::{Claim, Value};
pub use error::{Error, Flaw};
use format::Certificate;
pub use format::MAX_BYTES;
use replay::Replay;

/// What the player in `tictactoe-prover` needs to work out a zone again. None of it is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::cells::{Cell, Cells};
    pub use crate::check::{Memos, check};
    pub use crate::format::{Certificate, Kind, Plan, StepId};
    pub use crate::geometry::{Geometry, Symmetry};
    pub use crate::hold::{HoldCheck, Position};
    pub use crate::replay::Replay;
    pub use crate::win::{Board, LOSER, WINNER, WinCheck};
}

/// Checks a certificate, and gives the claim that it proves.
///
/// # Errors
/// If it cannot be read, is not a well-formed certificate of at most 1 GiB, or does not prove its
/// claim.
pub fn verify(certificate: impl Read) -> Result<Claim, Error> {
    verify_until(certificate, |_| false)
}

/// Like [`verify`], but gives up once `stop` returns true.
///
/// A short certificate can describe a very large strategy, so its size does not bound the time.
/// `stop` is often given the count of positions checked so far.
///
/// # Errors
/// As for [`verify`], or [`Error::Stopped`].
pub fn verify_until(certificate: impl Read, stop: impl FnMut(u64) -> bool) -> Result<Claim, Error> {
    verify_within(certificate, usize::MAX, stop)
}

/// Like [`verify_until`], in about `bytes` of memory at most, the certificate included.
///
/// Less memory makes a check slower, or leaves it with no verdict. It never changes a verdict.
///
/// # Errors
/// As for [`verify_until`], or [`Error::Memory`].
pub fn verify_within(
    certificate: impl Read,
    bytes: usize,
    mut stop: impl FnMut(u64) -> bool,
) -> Result<Claim, Error> {
    let certificate = Certificate::read(certificate, bytes)?;
    check::check(&mut Replay::new(&certificate, &certificate.geometry(), bytes, &mut stop))?;
    Ok(certificate.claim)
}
