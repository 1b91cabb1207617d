//! The embeddings that one batch uses, and their gradients.

use tictactoe_engine::training::GROUP;
use tictactoe_engine::training::embedding::LIMIT;

use super::factors::{self, Row, SCALE, Vocabulary};

/// The signal, plain, gate and base blocks, each with the mover's group first.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Embedding(pub [[f32; 2 * GROUP]; 4]);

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
            for (side, factors) in vocabulary.factors[usize::from(number) - 1].iter().enumerate() {
                let (a, b) = (factors::stored(rows, &factors.0), factors::stored(rows, &factors.1));
                for (block, numbers) in embedding.0.iter_mut().enumerate() {
                    for i in 0..GROUP {
                        let sum = a[block * GROUP + i] + b[block * GROUP + i];
                        numbers[side * GROUP + i] = (sum / SCALE).clamp(-MOST, MOST);
                    }
                }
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
            for (side, factors) in vocabulary.factors[usize::from(number) - 1].iter().enumerate() {
                let mut row: Row = [0.0; _];
                for block in 0..4 {
                    for i in 0..GROUP {
                        let at = side * GROUP + i;
                        let (value, slope) = (embedding.0[block][at], gradient.0[block][at]);
                        let is_stuck = (value.abs() >= MOST) & (value * slope < 0.0);
                        row[block * GROUP + i] = if is_stuck { 0.0 } else { slope };
                    }
                }
                for &factor in factors.0.iter().chain(&factors.1) {
                    add(factor, &row);
                }
            }
        }
    }
}
