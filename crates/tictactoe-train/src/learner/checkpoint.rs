//! The learner's state in a file.
//!
//! Version 1 is the bytes `TTTL` and 1, the steps as a `u64`, then the weights, their average and
//! Adam's two moments as `f32`, all little-endian.

use anyhow::{Context, Result, ensure};

use super::Learner;

const HEADER: &[u8] = b"TTTL\x01";

impl Learner {
    pub fn save(&mut self) -> Vec<u8> {
        let mut bytes = [HEADER, &self.steps.to_le_bytes()].concat();
        bytes.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        bytes
    }

    pub fn load(bytes: &[u8]) -> Result<Self> {
        let rest = bytes.strip_prefix(HEADER).context("it is not a version 1 checkpoint")?;
        let (steps, rest) = rest.split_first_chunk().context("it is cut short")?;
        let mut learner = Self { steps: u64::from_le_bytes(*steps), ..Self::new() };
        ensure!(rest.len() == 4 * learner.numbers().count(), "it is cut short or too long");
        for (number, bytes) in learner.numbers().zip(rest.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
            ensure!(number.is_finite(), "it holds a weight that is not a number");
        }
        Ok(learner)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let [first, second] = &mut self.moments;
        [&mut self.weights, &mut self.average, first, second]
            .into_iter()
            .flat_map(|all| all.numbers())
    }
}
