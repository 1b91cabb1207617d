//! The weights as they are learnt, and their file.
//!
//! Version 2 is the bytes `TTTL` and 2, the count of games that they were learnt from as a `u64`,
//! then the weights as `f32`, all little-endian.

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use tictactoe_engine::training::{BLOCK, CHANNELS, Head, Network, WEIGHT_BITS};

use super::factors::{self, Row};
use crate::Random;

const HEADER: &[u8] = b"TTTL\x02";
const HEAD_SCALE: f32 = (1 << WEIGHT_BITS) as f32;

/// A number for each weight.
#[derive(Clone)]
pub struct Weights {
    pub(super) rows: Vec<Row>,
    pub(super) head: Box<Head<f32>>,
}

impl Weights {
    pub(super) fn zero() -> Self {
        Self { rows: vec![[0.0; CHANNELS]; factors::ROWS], head: Box::new(Head::filled(0.0)) }
    }

    pub fn random() -> Self {
        let (mut weights, mut random) = (Self::zero(), Random::seed_from_u64(0));
        let patterns = &mut weights.rows[factors::PATTERNS..factors::ROLE_PATTERNS];
        let head = &mut weights.head;
        let layers = [
            (patterns.as_flattened_mut(), 0.15),
            (head.hidden.weights.as_flattened_mut(), 0.15),
            (head.second.weights.as_flattened_mut(), 0.25),
            (head.outputs.weights.as_flattened_mut(), 0.1),
            (head.policy.weights.as_flattened_mut(), 0.05),
            (head.look.weights.as_flattened_mut(), 0.2),
            (&mut head.policy.bias, 0.3),
        ];
        for (numbers, size) in layers {
            numbers.fill_with(|| random.random_range(-size..size));
        }
        // The gates begin a little open, since a signal learns nothing through one that is shut.
        patterns
            .iter_mut()
            .flat_map(|row| row.chunks_mut(BLOCK).skip(2).step_by(2).flatten())
            .for_each(|gate| *gate += 0.3);
        weights
    }

    /// Weights that export as those of `network`.
    pub fn import(network: &Network) -> Self {
        let (rows, mut stored) = network.weights();
        let mut weights = Self { rows: factors::import(&rows), head: Box::new(Head::filled(0.0)) };
        for (number, stored) in weights.head.numbers().zip(stored.numbers()) {
            *number = f32::from(*stored) / HEAD_SCALE;
        }
        weights
    }

    /// The engine's file.
    pub fn export(&self) -> Vec<u8> {
        let mut head = Head::filled(0);
        for (stored, number) in head.numbers().zip(self.head.clone().numbers()) {
            *stored = (*number * HEAD_SCALE).round() as i16;
        }
        Network::write(&factors::export(&self.rows), head)
    }

    pub fn save(&mut self, games: u64) -> Vec<u8> {
        let mut bytes = [HEADER, &games.to_le_bytes()].concat();
        bytes.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        bytes
    }

    /// The weights, and the count of games that they were learnt from.
    pub fn load(bytes: &[u8]) -> Result<(Self, u64)> {
        let rest = bytes.strip_prefix(HEADER).context("it is not a version 2 checkpoint")?;
        let (games, rest) = rest.split_first_chunk().context("it is cut short")?;
        let mut weights = Self::zero();
        ensure!(rest.len() == 4 * weights.numbers().count(), "it is cut short or too long");
        for (number, bytes) in weights.numbers().zip(rest.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
            ensure!(number.is_finite(), "it holds a weight that is not a number");
        }
        Ok((weights, u64::from_le_bytes(*games)))
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.as_flattened_mut().iter_mut().chain(self.head.numbers())
    }
}
