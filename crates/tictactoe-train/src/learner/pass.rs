//! The engine's network in floating point: one sample forwards, and its gradient backwards.

use fearless_simd::Simd;
use tictactoe_engine::training::embedding::role;
use tictactoe_engine::training::{FEATURES, HIDDEN, Head, POOLED, Position, SECOND};

use super::cells::Cells;
use super::factors::Vocabulary;
use super::policy::Policy;
use super::table::Table;
use super::{Loss, Weights, layer};
use crate::samples::Sample;

/// The doubt's loss counts this much beside the value's.
const DOUBT_WEIGHT: f32 = 0.03;
/// The doubt ignores how far log odds go beyond this, where a game is as good as decided.
const DECIDED: f32 = 4.0;

/// The gradients that the samples of a batch add up.
pub struct Pass {
    pub table: Table,
    pub head_gradient: Box<Head<f32>>,
    cells: Cells,
    policy: Policy,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            table: Table::default(),
            head_gradient: Box::new(Head::filled(0.0)),
            cells: Cells::new(),
            policy: Policy::default(),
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
        self.cells.lay_out(position, &mut self.table, vocabulary, rows);
        let mut pooled = self.cells.forward(simd, &self.table);
        pooled[2 * FEATURES + role(position.rules(), position.turn())] = 1.0;
        let hidden = layer::rectify(layer::forward(&head.hidden, &pooled));
        let (error, mut hidden_slopes) = self.value(head, &hidden, sample.value);
        let mut loss = Loss { samples: 1.0, value: f64::from(error * error), ..Loss::default() };

        let gradient = &mut self.head_gradient;
        if let Some(best) = sample.best
            && let outputs = layer::forward(&head.policy, &hidden)
            && let Some((surprise, slopes)) =
                self.policy.learn((head, gradient), (position, &mut self.cells), outputs, best)
        {
            (loss.policy, loss.policy_samples) = (surprise.into(), 1.0);
            layer::backward(
                (&head.policy, &mut gradient.policy),
                (&hidden, &mut hidden_slopes),
                &slopes,
            );
        }

        let (slopes, mut pooled_slopes) = (layer::unrectify(hidden_slopes, &hidden), [0.0; POOLED]);
        layer::backward(
            (&head.hidden, &mut gradient.hidden),
            (&pooled, &mut pooled_slopes),
            &slopes,
        );
        self.cells.backward(simd, &mut self.table, &pooled_slopes);
        loss
    }

    /// The error of the chance of winning, and the slopes of the value's and the doubt's losses by
    /// the first hidden layer.
    #[inline(always)]
    fn value(
        &mut self,
        head: &Head<f32>,
        hidden: &[f32; HIDDEN],
        target: f32,
    ) -> (f32, [f32; HIDDEN]) {
        let second = layer::rectify(layer::forward(&head.second, hidden));
        let (mut units, mut unit_slopes) = ([0.0; HIDDEN + SECOND], [0.0; HIDDEN + SECOND]);
        units[..HIDDEN].copy_from_slice(hidden);
        units[HIDDEN..].copy_from_slice(&second);
        let [score, doubt] = layer::forward(&head.outputs, &units);
        let error = 1.0 / (1.0 + (-score).exp()) - target;
        let bounded = |log_odds: f32| log_odds.clamp(-DECIDED, DECIDED);
        let miss = (bounded((target / (1.0 - target)).ln()) - bounded(score)).abs();

        let (gradient, slopes) = (&mut self.head_gradient, [error, DOUBT_WEIGHT * (doubt - miss)]);
        layer::backward(
            (&head.outputs, &mut gradient.outputs),
            (&units, &mut unit_slopes),
            &slopes,
        );
        let mut hidden_slopes = std::array::from_fn(|i| unit_slopes[i]);
        let slopes = layer::unrectify(std::array::from_fn(|i| unit_slopes[HIDDEN + i]), &second);
        layer::backward(
            (&head.second, &mut gradient.second),
            (hidden, &mut hidden_slopes),
            &slopes,
        );
        (error, hidden_slopes)
    }
}
