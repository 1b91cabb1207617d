//! The engine's network in floating point: one sample forwards, and its gradient backwards.

use tictactoe_engine::training::embedding::role;
use tictactoe_engine::training::{CHANNELS, FEATURES, HIDDEN, Head, Point, Position, nearness};

use super::factors::{Row, SCALE, Vocabulary};
use super::{Loss, add_scaled, dot};
use crate::samples::Sample;

const MAX_FEATURE: f32 = 127.0 / SCALE;
/// What the hidden layer multiplies the accumulator by.
const POOLING: f32 = 1.0 / 16.0;
/// The policy's loss counts this much beside the value's.
const POLICY_WEIGHT: f32 = 0.25;

/// An empty cell. The mover's channels, and its embeddings, come first.
#[derive(Clone, Copy)]
struct Cell {
    features: [f32; FEATURES],
    embeddings: [[u16; 4]; 2],
    /// The loss's derivative by the cell's logit.
    logit_gradient: f32,
}

/// The embeddings of a batch, and the gradients that its samples add up.
pub struct Pass {
    pub embeddings: Vec<Row>,
    pub embedding_gradients: Vec<Row>,
    pub head_gradient: Head<f32>,
    cells: Vec<Cell>,
    /// For each point, its place in `cells`. Place 0 serves all the cells that see no stone.
    places: Vec<u16>,
    moves: Vec<Point>,
    logits: Vec<f32>,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            embeddings: Vec::new(),
            embedding_gradients: Vec::new(),
            head_gradient: Head::filled(0.0),
            cells: Vec::new(),
            places: vec![0; 1024],
            moves: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Adds the sample's gradient to the others, and returns its loss.
    #[inline(always)]
    pub fn learn(
        &mut self,
        head: &Head<f32>,
        vocabulary: &Vocabulary,
        position: &Position,
        sample: Sample,
    ) -> Loss {
        let role = role(position.rules(), position.turn());
        let inputs = self.embed(vocabulary, position);
        let mut hidden = [0.0; HIDDEN];
        for (i, unit) in hidden.iter_mut().enumerate() {
            *unit = (dot(&head.hidden[i], &inputs) + head.hidden_bias[role][i]).max(0.0);
        }

        let chance = 1.0 / (1.0 + (-dot(&head.value, &hidden) - head.value_bias[role]).exp());
        let error = chance - sample.value;
        let mut hidden_gradient = [0.0; HIDDEN];
        add_scaled(&mut hidden_gradient, &head.value, error);
        add_scaled(&mut self.head_gradient.value, &hidden, error);
        self.head_gradient.value_bias[role] += error;

        let mut weights = head.policy_bias;
        for (weight, row) in weights.iter_mut().zip(&head.policy) {
            *weight += dot(row, &hidden);
        }
        let mut loss = Loss { samples: 1.0, value: error * error, ..Loss::default() };
        if let Some(surprise) =
            sample.best.and_then(|best| self.rank(head, position, &weights, best))
        {
            (loss.policy, loss.policy_samples) = (surprise, 1.0);
            let mut weight_gradient = [0.0; FEATURES];
            for cell in &self.cells {
                add_scaled(&mut weight_gradient, &cell.features, cell.logit_gradient);
            }
            add_scaled(&mut self.head_gradient.policy_bias, &weight_gradient, 1.0);
            for (i, &gradient) in weight_gradient.iter().enumerate() {
                add_scaled(&mut self.head_gradient.policy[i], &hidden, gradient);
                add_scaled(&mut hidden_gradient, &head.policy[i], gradient);
            }
        }

        let mut feature_gradient = [0.0; FEATURES];
        for i in (0..HIDDEN).filter(|&i| hidden[i] > 0.0) {
            self.head_gradient.hidden_bias[role][i] += hidden_gradient[i];
            add_scaled(&mut self.head_gradient.hidden[i], &inputs, hidden_gradient[i]);
            add_scaled(&mut feature_gradient, &head.hidden[i], hidden_gradient[i] * POOLING);
        }
        self.back_to_embeddings(&feature_gradient, &weights);
        loss
    }

    /// Works out each cell's features, and returns the hidden layer's inputs.
    #[inline(always)]
    fn embed(&mut self, vocabulary: &Vocabulary, position: &Position) -> [f32; FEATURES] {
        let blank =
            Cell { features: [0.0; FEATURES], embeddings: [[0; 4]; 2], logit_gradient: 0.0 };
        let (side, mover) = (position.side(), position.turn() as usize);
        let mut inputs = [0.0; FEATURES];
        self.cells.clear();
        self.cells.push(blank);
        for point in (0..side).flat_map(|row| (0..side).map(move |column| Point::new(column, row)))
        {
            self.places[point.index()] = 0;
            if !position.is_empty(point) {
                continue;
            }
            let mut cell = blank;
            for (direction, shape) in position.shapes(point).into_iter().enumerate() {
                cell.embeddings[0][direction] = vocabulary.of_shape[shape][mover];
                cell.embeddings[1][direction] = vocabulary.of_shape[shape][1 - mover];
            }
            if cell.embeddings[0] == [0; 4] {
                continue;
            }
            let (halves, _) = cell.features.as_chunks_mut::<CHANNELS>();
            for (half, embeddings) in halves.iter_mut().zip(&cell.embeddings) {
                let row = |line: usize| &self.embeddings[usize::from(embeddings[line])];
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                for (i, feature) in half.iter_mut().enumerate() {
                    *feature = (a[i] + b[i] + c[i] + d[i]).clamp(0.0, MAX_FEATURE);
                }
            }
            add_scaled(&mut inputs, &cell.features, POOLING);
            self.places[point.index()] = self.cells.len() as u16;
            self.cells.push(cell);
        }
        inputs
    }

    /// Takes the softmax over the moves, and notes its gradient. Returns the surprise of `best`,
    /// unless that is not among them.
    #[inline(always)]
    fn rank(
        &mut self,
        head: &Head<f32>,
        position: &Position,
        weights: &[f32; FEATURES],
        best: Point,
    ) -> Option<f32> {
        position.list_moves(&mut self.moves);
        let target = self.moves.iter().position(|&point| point == best)?;
        let (mover, last_moves) = (position.turn(), position.last_moves().map(Point::coordinates));
        let biases = |point: Point| {
            let threats =
                [mover, mover.opponent()].map(|mark| position.threats(mark, point).into());
            (threats, last_moves.map(|last| nearness(last, point.coordinates())))
        };
        self.logits.clear();
        for &point in &self.moves {
            let (threats, offsets): ([usize; 2], _) = biases(point);
            let bias = |i: usize| head.threat_bias[i][threats[i]] + head.offset_bias[i][offsets[i]];
            let cell = &self.cells[usize::from(self.places[point.index()])];
            self.logits.push(dot(weights, &cell.features) + bias(0) + bias(1));
        }
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let odds = &mut self.logits;
        odds.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        for (index, &point) in self.moves.iter().enumerate() {
            let gradient = POLICY_WEIGHT * (odds[index] / total - f32::from(index == target));
            self.cells[usize::from(self.places[point.index()])].logit_gradient = gradient;
            let (threats, offsets) = biases(point);
            for i in 0..2 {
                self.head_gradient.threat_bias[i][threats[i]] += gradient;
                self.head_gradient.offset_bias[i][offsets[i]] += gradient;
            }
        }
        Some((total / odds[target]).ln())
    }

    /// Every feature feeds the accumulator, whose gradient is `shared`, and its own cell's logit.
    #[inline(always)]
    fn back_to_embeddings(&mut self, shared: &[f32; FEATURES], weights: &[f32; FEATURES]) {
        for cell in &self.cells[1..] {
            let mut gradient = [0.0; FEATURES];
            for (i, &feature) in cell.features.iter().enumerate() {
                let is_unclipped = (0.0 < feature) & (feature < MAX_FEATURE);
                let unclipped = shared[i] + cell.logit_gradient * weights[i];
                gradient[i] = if is_unclipped { unclipped } else { 0.0 };
            }
            for (half, embeddings) in gradient.as_chunks().0.iter().zip(&cell.embeddings) {
                for &embedding in embeddings.iter().filter(|&&embedding| embedding != 0) {
                    add_scaled(&mut self.embedding_gradients[usize::from(embedding)], half, 1.0);
                }
            }
        }
    }
}
