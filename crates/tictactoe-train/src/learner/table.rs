//! The embeddings that one batch uses, and their gradients.

use tictactoe_engine::training::embedding::LIMIT;
use tictactoe_engine::training::{BLOCK, CHANNELS};

use super::factors::{self, Row, SCALE, Vocabulary};

/// The blocks of the engine's embedding, in its order.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Embedding(pub [[f32; BLOCK]; CHANNELS / BLOCK]);

const MOST: f32 = LIMIT as f32 / SCALE;

/// An embedding is summed from its factors when the batch first needs it. Place 0 is zero.
#[derive(Default)]
pub struct Table {
    pub embeddings: Vec<Embedding>,
    pub gradients: Vec<Embedding>,
    /// For each later place, its embedding's number in the vocabulary.
    numbers: Vec<u16>,
    /// For each number, its place, or 0.
    places: Vec<u16>,
}

impl Table {
    pub fn clear(&mut self, vocabulary: &Vocabulary) {
        for list in [&mut self.embeddings, &mut self.gradients] {
            list.clear();
            list.push(Embedding::default());
        }
        self.numbers.clear();
        self.places.clear();
        self.places.resize(vocabulary.factors.len() + 1, 0);
    }

    /// The embedding is rounded as the engine's will be, so the network learns to live with that.
    #[inline(always)]
    pub fn place_of(&mut self, number: u16, vocabulary: &Vocabulary, rows: &[Row]) -> u16 {
        let place = &mut self.places[usize::from(number)];
        if (*place == 0) & (number != 0) {
            let mut embedding = Embedding::default();
            let (shape, pattern) = &vocabulary.factors[usize::from(number) - 1];
            let (a, b) = (factors::stored(rows, shape), factors::stored(rows, pattern));
            for (i, number) in embedding.0.as_flattened_mut().iter_mut().enumerate() {
                *number = ((a[i] + b[i]) / SCALE).clamp(-MOST, MOST);
            }
            *place = self.embeddings.len() as u16;
            self.embeddings.push(embedding);
            self.gradients.push(Embedding::default());
            self.numbers.push(number);
        }
        *place
    }

    /// Gives `add` each factor with its share of the gradient, but for what pushes past the limit.
    #[inline(always)]
    pub fn spread(&self, vocabulary: &Vocabulary, mut add: impl FnMut(usize, &Row)) {
        let places = self.embeddings.iter().zip(&self.gradients).skip(1);
        for ((embedding, gradient), &number) in places.zip(&self.numbers) {
            let mut row: Row = [0.0; _];
            row.copy_from_slice(gradient.0.as_flattened());
            for (slope, value) in row.iter_mut().zip(embedding.0.as_flattened()) {
                let is_stuck = (value.abs() >= MOST) & (value * *slope < 0.0);
                *slope = if is_stuck { 0.0 } else { *slope };
            }
            let (shape, pattern) = &vocabulary.factors[usize::from(number) - 1];
            for &factor in shape.iter().chain(pattern) {
                add(factor, &row);
            }
        }
    }
}
