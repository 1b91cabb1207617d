#![doc = include_str!("../README.md")]

mod cells;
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
use geometry::Geometry;
use hold::HoldCheck;
use replay::Replay;
use win::WinCheck;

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
    let claim = &certificate.claim;
    let geometry = Geometry::new(claim.columns, claim.rows, claim.k);
    let replay = &mut Replay::new(&certificate, &geometry, bytes, &mut stop);
    let [mover, waiter] = claim.stones;

    if geometry.has_line(mover) {
        return Err(Error::Malformed("the side to move already has a line"));
    }
    let is_full = (mover | waiter) == geometry.all;
    let result = geometry.has_line(waiter).then_some(Value::Loss);
    match (result.or(is_full.then_some(Value::Draw)), claim.value) {
        (Some(result), claimed) if result == claimed => {}
        (Some(_), _) => return Err(replay.flaw(0, "the game is over, with another result")),
        (None, Value::Win) => WinCheck::new(replay, mover, waiter).moving(certificate.mover)?,
        (None, Value::Loss) => WinCheck::new(replay, waiter, mover).waiting(certificate.waiter)?,
        (None, Value::Draw) => {
            HoldCheck::new(replay).moving(mover, waiter, certificate.mover)?;
            HoldCheck::new(replay).waiting(waiter, mover, certificate.waiter)?;
        }
    }
    Ok(certificate.claim)
}
