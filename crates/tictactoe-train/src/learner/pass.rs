//! The engine's network in floating point: one sample forwards, and its gradient backwards.

use fearless_simd::Simd;
use tictactoe_engine::training::embedding::role;
use tictactoe_engine::training::{FEATURES, HIDDEN, Head, Point, Position, nearness};

use super::cells::Cells;
use super::factors::Vocabulary;
use super::table::Table;
use super::vector::{add_scaled, dot};
use super::{Loss, Weights};
use crate::samples::Sample;

/// What the first hidden layer multiplies the total of the features by.
const POOLING: f32 = 1.0 / 16.0;
/// The policy's loss counts this much beside the value's.
const POLICY_WEIGHT: f32 = 0.25;

/// The gradients that the samples of a batch add up.
pub struct Pass {
    pub table: Table,
    pub head_gradient: Head<f32>,
    cells: Cells,
    moves: Vec<Point>,
    logits: Vec<f32>,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            table: Table::default(),
            head_gradient: Head::filled(0.0),
            cells: Cells::new(),
            moves: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Adds the sample's gradient to the others, and returns its loss.
    #[inline(always)]
    pub fn learn<S: Simd>(
        &mut self,
        simd: S,
        Weights { rows, head }: &Weights,
        vocabulary: &Vocabulary,
        position: &Position,
        sample: Sample,
    ) -> Loss {
        let role = role(position.rules(), position.turn());
        self.cells.lay_out(position, &mut self.table, vocabulary, rows);
        let inputs = self.cells.forward(simd, &self.table).map(|total| total * POOLING);
        let mut hidden = [0.0; HIDDEN];
        for (i, unit) in hidden.iter_mut().enumerate() {
            *unit = (dot(&head.hidden[i], &inputs) + head.hidden_bias[role][i]).max(0.0);
        }
        let (error, mut hidden_gradient) = self.value(head, role, &hidden, sample.value);

        let mut weights = head.policy_bias;
        for (weight, row) in weights.iter_mut().zip(&head.policy) {
            *weight += dot(row, &hidden);
        }
        let mut loss = Loss { samples: 1.0, value: f64::from(error * error), ..Loss::default() };
        if let Some(best) = sample.best
            && let Some((surprise, weight_gradient)) = self.rank(head, position, &weights, best)
        {
            (loss.policy, loss.policy_samples) = (surprise.into(), 1.0);
            add_scaled(&mut self.head_gradient.policy_bias, &weight_gradient, 1.0);
            for (i, &gradient) in weight_gradient.iter().enumerate() {
                add_scaled(&mut self.head_gradient.policy[i], &hidden, gradient);
                add_scaled(&mut hidden_gradient, &head.policy[i], gradient);
            }
        }

        let mut total_gradient = [0.0; FEATURES];
        for i in (0..HIDDEN).filter(|&i| hidden[i] > 0.0) {
            self.head_gradient.hidden_bias[role][i] += hidden_gradient[i];
            add_scaled(&mut self.head_gradient.hidden[i], &inputs, hidden_gradient[i]);
            add_scaled(&mut total_gradient, &head.hidden[i], hidden_gradient[i] * POOLING);
        }
        self.cells.backward(simd, &mut self.table, &total_gradient, &weights);
        loss
    }

    /// The error of the chance of winning, and its gradient by the first hidden layer.
    #[inline(always)]
    fn value(
        &mut self,
        head: &Head<f32>,
        role: usize,
        hidden: &[f32; HIDDEN],
        target: f32,
    ) -> (f32, [f32; HIDDEN]) {
        let mut second = head.second_bias;
        for (unit, row) in second.iter_mut().zip(&head.second) {
            *unit = (*unit + dot(row, hidden)).max(0.0);
        }
        let score =
            dot(&head.value, hidden) + dot(&head.second_value, &second) + head.value_bias[role];
        let error = 1.0 / (1.0 + (-score).exp()) - target;

        let (gradient, mut hidden_gradient) = (&mut self.head_gradient, [0.0; HIDDEN]);
        gradient.value_bias[role] += error;
        add_scaled(&mut gradient.value, hidden, error);
        add_scaled(&mut gradient.second_value, &second, error);
        add_scaled(&mut hidden_gradient, &head.value, error);
        for i in (0..second.len()).filter(|&i| second[i] > 0.0) {
            let slope = error * head.second_value[i];
            gradient.second_bias[i] += slope;
            add_scaled(&mut gradient.second[i], hidden, slope);
            add_scaled(&mut hidden_gradient, &head.second[i], slope);
        }
        (error, hidden_gradient)
    }

    /// Takes the softmax over the moves, and notes its gradient. Returns the surprise of `best`
    /// and the gradient by `weights`, unless that move is not among them.
    #[inline(always)]
    fn rank(
        &mut self,
        head: &Head<f32>,
        position: &Position,
        weights: &[f32; FEATURES],
        best: Point,
    ) -> Option<(f32, [f32; FEATURES])> {
        position.list_moves(&mut self.moves);
        let target = self.moves.iter().position(|&point| point == best)?;
        let (marks, last_moves) =
            ([position.turn(), position.turn().opponent()], position.last_moves());
        let biases = |i: usize, point: Point| {
            (usize::from(position.threats(marks[i], point)), nearness(last_moves[i], point))
        };
        self.logits.clear();
        for &point in &self.moves {
            let mut logit = dot(weights, &self.cells.at(point).features);
            for i in 0..2 {
                let (threats, offset) = biases(i, point);
                logit += head.threat_bias[i][threats] + head.offset_bias[i][offset];
            }
            self.logits.push(logit);
        }
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let odds = &mut self.logits;
        odds.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let (total, mut weight_gradient) = (odds.iter().sum::<f32>(), [0.0; FEATURES]);
        for (index, &point) in self.moves.iter().enumerate() {
            let gradient = POLICY_WEIGHT * (odds[index] / total - f32::from(index == target));
            let cell = self.cells.at(point);
            cell.logit_gradient = gradient;
            add_scaled(&mut weight_gradient, &cell.features, gradient);
            for i in 0..2 {
                let (threats, offset) = biases(i, point);
                self.head_gradient.threat_bias[i][threats] += gradient;
                self.head_gradient.offset_bias[i][offset] += gradient;
            }
        }
        Some(((total / odds[target]).ln(), weight_gradient))
    }
}
