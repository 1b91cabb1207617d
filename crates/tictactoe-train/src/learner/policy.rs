//! The policy in floating point: a softmax over the moves, and its gradient.

use tictactoe_engine::training::{FEATURES, Head, LOOK, LOOK_GAP, NAT, Point, Position, nearness};

use super::cells::Cells;
use super::layer;
use super::vector::{add_scaled, dot};

/// The policy's loss counts this much beside the value's.
const WEIGHT: f32 = 0.25;

/// What the head's `policy` layer gives.
pub type Outputs = [f32; FEATURES + 2 * LOOK];

/// The weights of the features, and the biases and the weights of the closer look's units.
#[inline(always)]
pub fn parts(outputs: &mut Outputs) -> (&mut [f32; FEATURES], &mut [f32; LOOK], &mut [f32; LOOK]) {
    let (weights, rest) = outputs.split_at_mut(FEATURES);
    let (Ok(weights), [biases, last]) = (weights.try_into(), rest.as_chunks_mut().0) else {
        unreachable!("the lengths add up")
    };
    (weights, biases, last)
}

/// Scratch space.
#[derive(Default)]
pub struct Policy {
    moves: Vec<Point>,
    logits: Vec<f32>,
    /// The index of each move that got a closer look, and that layer's units.
    looks: Vec<(usize, [f32; LOOK])>,
}

impl Policy {
    /// Notes the gradient in `cells` and `gradient`. Returns the surprise of `best` and the slopes
    /// by `outputs`, unless that move is not among those worth searching.
    #[inline(always)]
    pub fn learn(
        &mut self,
        (head, gradient): (&Head<f32>, &mut Head<f32>),
        (position, cells): (&Position, &mut Cells),
        mut outputs: Outputs,
        best: Point,
    ) -> Option<(f32, Outputs)> {
        position.list_moves(&mut self.moves);
        let target = self.moves.iter().position(|&point| point == best)?;
        let (marks, last_moves) =
            ([position.turn(), position.turn().opponent()], position.last_moves());
        let biases = |i: usize, point: Point| {
            (usize::from(position.threats(marks[i], point)), nearness(last_moves[i], point))
        };
        let (weights, unit_biases, unit_weights) = parts(&mut outputs);
        self.logits.clear();
        for &point in &self.moves {
            let mut logit = dot(weights, &cells.at(point).features);
            for i in 0..2 {
                let (threats, offset) = biases(i, point);
                logit += head.threat_bias[i][threats] + head.offset_bias[i][offset];
            }
            self.logits.push(logit);
        }
        let least = top(&self.logits) - LOOK_GAP as f32 / NAT as f32;
        self.looks.clear();
        for (index, logit) in
            self.logits.iter_mut().enumerate().filter(|(_, logit)| **logit >= least)
        {
            let mut sums = layer::forward(&head.look, &cells.at(self.moves[index]).features);
            add_scaled(&mut sums, unit_biases, 1.0);
            let units = layer::rectify(sums);
            *logit += dot(&units, unit_weights);
            self.looks.push((index, units));
        }

        let (top, odds) = (top(&self.logits), &mut self.logits);
        odds.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let (total, mut slopes) = (odds.iter().sum::<f32>(), [0.0; _]);
        let slope_at = |index: usize| WEIGHT * (odds[index] / total - f32::from(index == target));
        let (weight_slopes, unit_bias_slopes, unit_weight_slopes) = parts(&mut slopes);
        for (index, &point) in self.moves.iter().enumerate() {
            let (cell, slope) = (cells.at(point), slope_at(index));
            add_scaled(&mut cell.slopes, weights, slope);
            add_scaled(weight_slopes, &cell.features, slope);
            for i in 0..2 {
                let (threats, offset) = biases(i, point);
                gradient.threat_bias[i][threats] += slope;
                gradient.offset_bias[i][offset] += slope;
            }
        }
        for (index, units) in &self.looks {
            let (cell, mut unit_slopes) = (cells.at(self.moves[*index]), [0.0; LOOK]);
            add_scaled(unit_weight_slopes, units, slope_at(*index));
            add_scaled(&mut unit_slopes, unit_weights, slope_at(*index));
            let unit_slopes = layer::unrectify(unit_slopes, units);
            add_scaled(unit_bias_slopes, &unit_slopes, 1.0);
            layer::backward(
                (&head.look, &mut gradient.look),
                (&cell.features, &mut cell.slopes),
                &unit_slopes,
            );
        }
        Some(((total / odds[target]).ln(), slopes))
    }
}

#[inline(always)]
fn top(logits: &[f32]) -> f32 {
    logits.iter().copied().fold(f32::MIN, f32::max)
}
