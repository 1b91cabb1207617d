//! The weights, and their file.
//!
//! Version 2 is the bytes `TTTN` and 2, then the shape rows and each role's pattern rows as `i8`,
//! then the fields of [`Head`] in order as little-endian `i16`.

use std::sync::{Arc, OnceLock};

use tictactoe_core::gomoku::Rules;

use super::embedding::{self, Embeddings, PATTERN_ROWS, ROLES, SHAPE_ROWS};
use super::{CHANNELS, FEATURES, HIDDEN, SECOND};
use crate::board::tables::RULE_SETS;

const HEADER: &[u8] = b"TTTN\x02";

/// What stands for 1.0 in a weight of the [`Head`].
pub const HEAD_SCALE: i32 = 1024;
/// How many offsets between two moves the policy tells apart: see [`nearness`](super::head::nearness).
pub const OFFSETS: usize = 26;

/// The layers above the cells. In each block of features, the mover's group comes first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Head<T> {
    pub hidden: [[T; FEATURES]; HIDDEN],
    pub policy: [[T; HIDDEN]; FEATURES],
    pub second: [[T; HIDDEN]; SECOND],
    /// The value reads both hidden layers.
    pub value: [T; HIDDEN],
    pub second_value: [T; SECOND],
    pub second_bias: [T; SECOND],
    pub hidden_bias: [[T; HIDDEN]; ROLES],
    pub policy_bias: [T; FEATURES],
    pub value_bias: [T; ROLES],
    /// Added to a cell's logit for the threats that the mover, and the opponent, has there.
    pub threat_bias: [[T; 256]; 2],
    /// Added to a cell's logit for its offset from the last move, and from the one before.
    pub offset_bias: [[T; OFFSETS]; 2],
}

impl<T: Copy> Head<T> {
    pub fn filled(value: T) -> Self {
        Self {
            hidden: [[value; FEATURES]; HIDDEN],
            policy: [[value; HIDDEN]; FEATURES],
            second: [[value; HIDDEN]; SECOND],
            value: [value; HIDDEN],
            second_value: [value; SECOND],
            second_bias: [value; SECOND],
            hidden_bias: [[value; HIDDEN]; ROLES],
            policy_bias: [value; FEATURES],
            value_bias: [value; ROLES],
            threat_bias: [[value; 256]; 2],
            offset_bias: [[value; OFFSETS]; 2],
        }
    }

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut T> {
        let fields: [&mut [T]; 11] = [
            self.hidden.as_flattened_mut(),
            self.policy.as_flattened_mut(),
            self.second.as_flattened_mut(),
            &mut self.value,
            &mut self.second_value,
            &mut self.second_bias,
            self.hidden_bias.as_flattened_mut(),
            &mut self.policy_bias,
            &mut self.value_bias,
            self.threat_bias.as_flattened_mut(),
            self.offset_bias.as_flattened_mut(),
        ];
        fields.into_iter().flatten()
    }
}

pub struct Network {
    pub(super) shapes: Vec<[i8; CHANNELS]>,
    /// [`PATTERN_ROWS`] for each role.
    pub(super) patterns: Vec<[i8; CHANNELS]>,
    pub(crate) head: Head<i16>,
    embeddings: [OnceLock<Box<Embeddings>>; RULE_SETS],
}

impl Network {
    /// The network that comes with the crate.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: OnceLock<Arc<Network>> = OnceLock::new();
        let read = || Self::read(include_bytes!("../../network.bin")).expect("a test reads it");
        NETWORK.get_or_init(|| Arc::new(read())).clone()
    }

    /// `None` unless `bytes` are a whole file of this version.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes.strip_prefix(HEADER)?;
        let mut rows = |count: usize| {
            let (rows, _) = rest.split_off(..count * CHANNELS)?.as_chunks::<CHANNELS>();
            Some(rows.iter().map(|row| row.map(u8::cast_signed)).collect())
        };
        let (shapes, patterns) = (rows(SHAPE_ROWS)?, rows(ROLES * PATTERN_ROWS)?);
        let mut head = Head::filled(0);
        for number in head.numbers() {
            *number = i16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
        }
        rest.is_empty().then(|| Self { shapes, patterns, head, embeddings: Default::default() })
    }

    /// The file that holds these shape rows, followed by the pattern rows, and this head.
    #[cfg(feature = "training")]
    pub fn write(rows: &[[i8; CHANNELS]], mut head: Head<i16>) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.extend(rows.as_flattened().iter().map(|number| number.cast_unsigned()));
        bytes.extend(head.numbers().flat_map(|number| number.to_le_bytes()));
        bytes
    }

    /// What [`write`](Self::write) takes.
    #[cfg(feature = "training")]
    pub fn weights(&self) -> (Vec<[i8; CHANNELS]>, Head<i16>) {
        ([&self.shapes[..], &self.patterns].concat(), self.head.clone())
    }

    #[inline(always)]
    pub(crate) fn embeddings(&self, rules: Rules) -> &Embeddings {
        self.embeddings[rules as usize].get_or_init(|| embedding::build(self, rules))
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
