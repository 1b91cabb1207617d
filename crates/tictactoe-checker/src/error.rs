//! Why a certificate is refused.

use std::{fmt, io};

/// Why a certificate is refused.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// It could not be read.
    Io(io::Error),
    /// It does not begin as a certificate does.
    NotACertificate,
    /// It is in this version of the format, which this checker does not know.
    Version(u8),
    /// It is larger than 1 GiB.
    TooLarge,
    /// Its checksum does not match, so it was cut short or changed.
    Damaged,
    /// It breaks this rule of the format.
    Malformed(&'static str),
    /// It is well formed, but does not prove its claim.
    Wrong(Flaw),
    /// The caller stopped the check.
    Stopped,
    /// The check needs more memory than the caller allows, or than the system gives.
    Memory,
}

/// The step at which a proof fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// The number of the step in the file, from 1. It is 0 where the proof has no more steps.
    pub step: usize,
    /// The moves from the claim's position to the failure, such as `h8`, or `pass`.
    pub moves: Vec<String>,
    /// What is wrong there.
    pub reason: &'static str,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "cannot read the certificate: {error}"),
            Self::NotACertificate => f.write_str("this is not a certificate"),
            Self::Version(version) => {
                write!(f, "the certificate has version {version}, and this checker reads version 1")
            }
            Self::TooLarge => f.write_str("the certificate is larger than 1 GiB"),
            Self::Damaged => f.write_str("the certificate is cut short or damaged"),
            Self::Malformed(rule) => write!(f, "the certificate is malformed: {rule}"),
            Self::Wrong(Flaw { step, moves, reason }) if moves.is_empty() => {
                write!(f, "the proof fails at step {step}, before any move: {reason}")
            }
            Self::Wrong(Flaw { step, moves, reason }) => {
                write!(f, "the proof fails at step {step}, after {}: {reason}", moves.join(" "))
            }
            Self::Stopped => f.write_str("the check was stopped"),
            Self::Memory => f.write_str("the check needs more memory than it can have"),
        }
    }
}

impl std::error::Error for Error {}
