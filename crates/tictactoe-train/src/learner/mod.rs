//! Gradient descent on the network, with Adam. The engine gets a moving average of the weights.

mod checkpoint;
mod factors;
mod pass;

use std::ops::AddAssign;

use fearless_simd::{Level, dispatch};
use rand::{RngExt, SeedableRng};
use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::embedding::{LIMIT, SHAPE_ROWS};
use tictactoe_engine::training::{CHANNELS, HEAD_SCALE, Head, Network};

use crate::Random;
use crate::samples::Samples;
use factors::{Row, SCALE, Vocabulary};
use pass::Pass;

pub const BATCH: usize = 256;
/// The engine's sums fit in 32 bits only while the head's weights stay below this.
const MAX_WEIGHT: f32 = 1.99;
/// The steps between two updates of the moving average.
const AVERAGE_EVERY: u64 = 16;

/// Sums of losses, over some samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    samples: f32,
    /// The squared error of the chance of winning.
    value: f32,
    policy_samples: f32,
    /// The surprise of the best move, in nats.
    policy: f32,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.samples += other.samples;
        self.value += other.value;
        self.policy_samples += other.policy_samples;
        self.policy += other.policy;
    }
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (value, policy) = (self.value / self.samples, self.policy / self.policy_samples);
        write!(f, "value {value:.4}, policy {policy:.3}")
    }
}

/// A number for each weight that is learnt.
#[derive(Clone)]
struct Weights {
    rows: Vec<Row>,
    head: Head<f32>,
}

impl Weights {
    fn zero() -> Self {
        Self { rows: vec![[0.0; CHANNELS]; factors::ROWS], head: Head::filled(0.0) }
    }

    fn random() -> Self {
        let (mut weights, mut random) = (Self::zero(), Random::seed_from_u64(0));
        let Head { hidden, policy, value, policy_bias, .. } = &mut weights.head;
        let patterns = weights.rows[factors::PATTERNS..factors::ROLE_PATTERNS].as_flattened_mut();
        let (hidden, policy) = (hidden.as_flattened_mut(), policy.as_flattened_mut());
        let layers =
            [(patterns, 0.15), (hidden, 0.15), (policy, 0.05), (value, 0.1), (policy_bias, 0.3)];
        for (numbers, size) in layers {
            numbers.fill_with(|| random.random_range(-size..size));
        }
        weights
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.as_flattened_mut().iter_mut().chain(self.head.numbers())
    }
}

pub struct Learner {
    /// The learning rate, before it decays. It is not part of a checkpoint.
    pub rate: f32,
    steps: u64,
    weights: Weights,
    average: Weights,
    /// Adam's moving averages of the gradient and of its square.
    moments: [Weights; 2],
    vocabularies: Vec<Vocabulary>,
    pass: Pass,
    row_gradients: Vec<Row>,
}

impl Learner {
    pub fn new() -> Self {
        Self {
            rate: 0.002,
            steps: 0,
            weights: Weights::random(),
            average: Weights::random(),
            moments: [Weights::zero(), Weights::zero()],
            vocabularies: Rules::ALL.iter().copied().map(Vocabulary::new).collect(),
            pass: Pass::new(),
            row_gradients: Weights::zero().rows,
        }
    }

    /// A learner that goes on from the weights of `network`.
    pub fn from_network(network: &Network) -> Self {
        let (rows, mut stored) = network.weights();
        let mut weights = Weights { rows: factors::import(&rows), head: Head::filled(0.0) };
        for (number, stored) in weights.head.numbers().zip(stored.numbers()) {
            *number = f32::from(*stored) / HEAD_SCALE as f32;
        }
        Self { average: weights.clone(), weights, ..Self::new() }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The engine's weights file.
    pub fn export(&self) -> Vec<u8> {
        let mut head = Head::filled(0);
        for (stored, number) in head.numbers().zip(self.average.head.clone().numbers()) {
            *stored = (*number * HEAD_SCALE as f32).round() as i16;
        }
        Network::write(&factors::export(&self.average.rows), head)
    }

    /// The averaged network's loss on a batch from the newest `window` of `samples`.
    pub fn test(&mut self, rules: Rules, samples: &mut Samples, window: usize, seed: u64) -> Loss {
        let vocabulary = &self.vocabularies[rules as usize];
        dispatch!(Level::new(), _simd => {
            run_batch(&mut self.pass, &self.average, vocabulary, samples, window, seed)
        })
    }

    /// Learns from one batch from the newest `window` of `samples`.
    pub fn step(&mut self, rules: Rules, samples: &mut Samples, window: usize) {
        self.steps += 1;
        dispatch!(Level::new(), _simd => {
            let vocabulary = &self.vocabularies[rules as usize];
            run_batch(&mut self.pass, &self.weights, vocabulary, samples, window, self.steps);
            self.spread_gradients(rules);
            self.descend();
        });
        if self.steps.is_multiple_of(AVERAGE_EVERY) {
            // The average looks back over a fiftieth of the steps so far.
            let share = (50.0 * AVERAGE_EVERY as f32 / self.steps as f32).min(0.5);
            for (average, weight) in self.average.numbers().zip(self.weights.numbers()) {
                *average += share * (*weight - *average);
            }
        }
    }

    /// Passes each embedding's gradient to its factors, unless it pushes past the limit.
    #[inline(always)]
    fn spread_gradients(&mut self, rules: Rules) {
        let embeddings =
            self.pass.embeddings.iter().zip(&mut self.pass.embedding_gradients).skip(1);
        let factors = &self.vocabularies[rules as usize].factors;
        for ((embedding, gradient), (of_shape, of_pattern)) in embeddings.zip(factors) {
            if is_zero(gradient) {
                continue;
            }
            for (gradient, &number) in gradient.iter_mut().zip(embedding) {
                let is_stuck = (number.abs() * SCALE >= LIMIT.into()) & (number * *gradient < 0.0);
                *gradient = if is_stuck { 0.0 } else { *gradient };
            }
            for &factor in of_shape.iter().chain(of_pattern) {
                add_scaled(&mut self.row_gradients[factor], gradient, 1.0);
            }
        }
    }

    /// A step of Adam. Rows that the batch did not use are left alone.
    #[inline(always)]
    fn descend(&mut self) {
        let warm_up = (self.steps as f32 / 200.0).min(1.0);
        let rate = warm_up * self.rate / (1.0 + self.steps as f32 / 20_000.0).sqrt();
        let [first, second] = &mut self.moments;
        for (index, gradient) in self.row_gradients.iter_mut().enumerate() {
            if is_zero(gradient) {
                continue;
            }
            // A shape's own row sees few samples, so it is pulled hard towards what it shares.
            let decay = if index < SHAPE_ROWS { 0.5 } else { 0.02 };
            let moments = first.rows[index].iter_mut().zip(&mut second.rows[index]);
            for ((weight, gradient), moments) in
                self.weights.rows[index].iter_mut().zip(gradient).zip(moments)
            {
                *weight -= rate * (adam(std::mem::take(gradient), moments) + decay * *weight);
            }
        }
        let moments = first.head.numbers().zip(second.head.numbers());
        let gradients = self.pass.head_gradient.numbers();
        for ((weight, gradient), moments) in self.weights.head.numbers().zip(gradients).zip(moments)
        {
            *weight -= rate * (adam(*gradient, moments) + 0.01 * *weight);
        }
        let Head { hidden, policy, value, .. } = &mut self.weights.head;
        for layer in [hidden.as_flattened_mut(), policy.as_flattened_mut(), value] {
            layer.iter_mut().for_each(|weight| *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT));
        }
    }
}

/// Leaves the batch's gradients in `pass`. The embeddings are rounded as the engine's will be, so
/// that the network learns to live with the rounding.
#[inline(always)]
fn run_batch(
    pass: &mut Pass,
    weights: &Weights,
    vocabulary: &Vocabulary,
    samples: &mut Samples,
    window: usize,
    seed: u64,
) -> Loss {
    pass.embeddings.clear();
    pass.embeddings.push([0.0; CHANNELS]);
    for (of_shape, of_pattern) in &vocabulary.factors {
        let mut row = factors::stored(&weights.rows, of_shape);
        for (sum, number) in row.iter_mut().zip(factors::stored(&weights.rows, of_pattern)) {
            *sum = (*sum + number).clamp(-f32::from(LIMIT), LIMIT.into()) / SCALE;
        }
        pass.embeddings.push(row);
    }
    pass.embedding_gradients.clear();
    pass.embedding_gradients.resize(pass.embeddings.len(), [0.0; CHANNELS]);
    pass.head_gradient = Head::filled(0.0);

    let (mut loss, mut random) = (Loss::default(), Random::seed_from_u64(seed));
    for _ in 0..BATCH {
        let (sample, position) = samples.draw(window, &mut random);
        loss += pass.learn(&weights.head, vocabulary, position, sample);
    }
    loss
}

/// Updates the two moments, and returns the direction in which the loss rises. The gradient is a
/// sum over the batch, and the large epsilon keeps a row that few samples use from leaping.
#[inline(always)]
fn adam(gradient: f32, (first, second): (&mut f32, &mut f32)) -> f32 {
    // The tiny terms keep an unused weight's moments from going denormal, which is slow.
    *first += 0.1 * (gradient - *first) + 1e-20;
    *second += 0.005 * (gradient * gradient - *second) + 1e-20;
    *first / (second.sqrt() + 0.02)
}

#[inline(always)]
fn is_zero(row: &Row) -> bool {
    row.iter().fold(true, |is_zero, &number| is_zero & (number == 0.0))
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    // On a copy, since the compiler vectorises only what it knows does not overlap.
    let mut copy = *sums;
    for i in 0..N {
        copy[i] += factor * terms[i];
    }
    *sums = copy;
}

/// Summed in eight lanes, so that the compiler may vectorise it.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
