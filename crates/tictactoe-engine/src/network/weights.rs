//! The weights, and their file.
//!
//! Version 2 is the bytes `TTTN` and 2, then the shape rows and each role's pattern rows as `i8`,
//! then the fields of [`Head`] in order as little-endian `i16`. A layer is its weights, output by
//! output, and then its biases.

use std::sync::{Arc, OnceLock};

use tictactoe_core::gomoku::Rules;

use super::embedding::{Embeddings, PATTERN_ROWS, ROLES, SHAPE_ROWS};
use super::head::Layers;
use super::{CHANNELS, FEATURES, HIDDEN, LOOK, POOLED, SECOND};
use crate::board::tables::RULE_SETS;

const HEADER: &[u8] = b"TTTN\x02";

/// The bits after the point in a weight of the [`Head`].
pub const WEIGHT_BITS: u32 = 10;
/// How many offsets between two moves the policy tells apart: see [`nearness`](super::head::nearness).
pub const OFFSETS: usize = 26;

#[derive(Clone, Debug)]
#[repr(C, align(32))]
pub struct Layer<T, const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[T; INPUTS]; OUTPUTS],
    pub bias: [T; OUTPUTS],
}

impl<T: Copy, const INPUTS: usize, const OUTPUTS: usize> Layer<T, INPUTS, OUTPUTS> {
    fn filled(value: T) -> Self {
        Self { weights: [[value; INPUTS]; OUTPUTS], bias: [value; OUTPUTS] }
    }

    fn parts(&mut self) -> [&mut [T]; 2] {
        [self.weights.as_flattened_mut(), &mut self.bias]
    }
}

/// The layers above the cells.
#[derive(Clone, Debug)]
pub struct Head<T> {
    pub hidden: Layer<T, POOLED, HIDDEN>,
    pub second: Layer<T, HIDDEN, SECOND>,
    /// The value and the doubt, from both hidden layers.
    pub outputs: Layer<T, { HIDDEN + SECOND }, 2>,
    /// A weight for each feature, then a bias for each unit of the closer look, then its weight.
    pub policy: Layer<T, HIDDEN, { FEATURES + 2 * LOOK }>,
    pub look: Layer<T, FEATURES, LOOK>,
    /// Added to a cell's logit for the threats that the mover, and the opponent, has there.
    pub threat_bias: [[T; 256]; 2],
    /// Added to a cell's logit for its offset from the last move, and from the one before.
    pub offset_bias: [[T; OFFSETS]; 2],
}

impl<T: Copy> Head<T> {
    pub fn filled(value: T) -> Self {
        Self {
            hidden: Layer::filled(value),
            second: Layer::filled(value),
            outputs: Layer::filled(value),
            policy: Layer::filled(value),
            look: Layer::filled(value),
            threat_bias: [[value; 256]; 2],
            offset_bias: [[value; OFFSETS]; 2],
        }
    }

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut T> {
        let parts = [
            self.hidden.parts(),
            self.second.parts(),
            self.outputs.parts(),
            self.policy.parts(),
            self.look.parts(),
            [self.threat_bias.as_flattened_mut(), self.offset_bias.as_flattened_mut()],
        ];
        parts.into_iter().flatten().flatten()
    }
}

pub struct Network {
    /// The shape rows, then the pattern rows.
    pub(super) rows: Vec<[i8; CHANNELS]>,
    pub(crate) head: Head<i16>,
    pub(super) layers: Layers,
    embeddings: [OnceLock<Embeddings>; RULE_SETS],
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
        let (rows, _) =
            rest.split_off(..(SHAPE_ROWS + ROLES * PATTERN_ROWS) * CHANNELS)?.as_chunks();
        let rows = rows.iter().map(|row| row.map(u8::cast_signed)).collect();
        let mut head = Head::filled(0);
        for number in head.numbers() {
            *number = i16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
        }
        rest.is_empty().then(|| Self {
            rows,
            layers: Layers::new(&head),
            head,
            embeddings: Default::default(),
        })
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
        (self.rows.clone(), self.head.clone())
    }

    #[inline(always)]
    pub(crate) fn embeddings(&self, rules: Rules) -> &Embeddings {
        self.embeddings[rules as usize].get_or_init(|| Embeddings::new(self, rules))
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
