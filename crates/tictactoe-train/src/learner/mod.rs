//! Gradient descent on the network, with a rate that falls to nothing.

mod block;
mod cells;
mod factors;
mod layer;
mod optimiser;
mod pass;
mod policy;
mod table;
mod vector;
mod weights;

use std::ops::AddAssign;

use fearless_simd::{Level, dispatch};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::Head;
use tictactoe_engine::training::embedding::SHAPE_ROWS;

use crate::Random;
use crate::samples::{Sample, Samples};
use factors::{Row, Vocabulary};
use optimiser::Descent;
use pass::Pass;
pub use weights::Weights;

const BATCH: usize = 1024;
/// The steps over which the rate first rises, while the moments settle.
const WARM_UP: f32 = 200.0;

/// Sums of losses, over some samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    samples: f64,
    /// The squared error of the chance of winning.
    value: f64,
    policy_samples: f64,
    /// The surprise of the best move, in nats.
    policy: f64,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.samples += other.samples;
        self.value += other.value;
        self.policy_samples += other.policy_samples;
        self.policy += other.policy;
    }
}

impl Loss {
    /// The mean loss of the value, and of the policy.
    pub fn means(self) -> [f64; 2] {
        [self.value / self.samples.max(1.0), self.policy / self.policy_samples.max(1.0)]
    }
}

/// How to learn.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// How often each sample is learnt from.
    pub passes: usize,
    /// The highest learning rate.
    pub rate: f32,
    /// The newest share of the samples, which alone are used.
    pub window: f64,
}

pub struct Learner<'a> {
    weights: &'a mut Weights,
    /// The moving averages of the gradient and of its square.
    moments: [Weights; 2],
    vocabularies: Vec<Vocabulary>,
    pass: Pass,
    /// The gradient of each row that the batch has used.
    row_gradients: Vec<Option<Row>>,
}

impl<'a> Learner<'a> {
    pub fn new(weights: &'a mut Weights) -> Self {
        Self {
            weights,
            moments: [Weights::zero(), Weights::zero()],
            vocabularies: Rules::ALL.iter().copied().map(Vocabulary::new).collect(),
            pass: Pass::new(),
            row_gradients: vec![None; factors::ROWS],
        }
    }

    /// The loss on all of `samples`.
    pub fn test(&mut self, samples: &mut [Samples]) -> Loss {
        let mut loss = Loss::default();
        for samples in samples {
            for batch in samples.all.clone().chunks(BATCH) {
                loss += self.run_batch(samples, batch);
            }
        }
        loss
    }

    /// Learns in batches of one rule set each, and returns the samples that it has gone through.
    pub fn learn(&mut self, samples: &mut [Samples], lesson: Lesson) -> usize {
        let mut windows = Vec::from_iter(samples.iter().map(|Samples { all, .. }| {
            all[(all.len() as f64 * (1.0 - lesson.window)) as usize..].to_vec()
        }));
        let count: usize = windows.iter().map(Vec::len).sum();
        let random = &mut Random::seed_from_u64(count as u64);
        for pass in 0..lesson.passes {
            let mut batches = Vec::new();
            for (rules, window) in windows.iter_mut().enumerate() {
                window.shuffle(random);
                batches.extend(window.chunks(BATCH).map(|batch| (rules, batch)));
            }
            batches.shuffle(random);
            let steps = (lesson.passes * batches.len()) as f32;
            for (&(rules, batch), step) in batches.iter().zip(pass * batches.len()..) {
                self.run_batch(&mut samples[rules], batch);
                let share = ((step + 1) as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps);
                dispatch!(Level::new(), _simd => self.descend(rules, share * lesson.rate));
            }
        }
        count * lesson.passes
    }

    /// Leaves the batch's gradients in `self.pass`.
    fn run_batch(&mut self, samples: &mut Samples, batch: &[Sample]) -> Loss {
        let (vocabulary, mut loss) = (&self.vocabularies[samples.rules as usize], Loss::default());
        self.pass.table.clear(vocabulary);
        *self.pass.head_gradient = Head::filled(0.0);
        dispatch!(Level::new(), simd => for &sample in batch {
            loss += self.pass.learn(simd, self.weights, vocabulary, samples.position(sample), sample);
        });
        loss
    }

    /// One step. Rows that the batch did not use are left alone.
    #[inline(always)]
    fn descend(&mut self, rules: usize, rate: f32) {
        self.pass.table.spread(
            &self.vocabularies[rules],
            #[inline(always)]
            |factor, row| {
                vector::add_scaled(self.row_gradients[factor].get_or_insert([0.0; _]), row, 1.0);
            },
        );
        let [first, second] = &mut self.moments;
        for (index, gradient) in self.row_gradients.iter_mut().enumerate() {
            let Some(gradient) = gradient.take() else { continue };
            // A shape's own row sees few samples, so it is pulled hard towards what it shares.
            let decay = if index < SHAPE_ROWS { 0.5 } else { 0.02 };
            let moments = [&mut first.rows[index][..], &mut second.rows[index]];
            Descent { weights: &mut self.weights.rows[index][..], gradient: &gradient, moments }
                .adam(rate, decay);
        }
        let (head, gradient) = (&mut self.weights.head, &self.pass.head_gradient);
        macro_rules! descent {
            ($($part:tt)*) => {{
                let moments = [&mut first.head.$($part)*, &mut second.head.$($part)*];
                Descent { weights: &mut head.$($part)*, gradient: &gradient.$($part)*, moments }
            }};
        }
        descent!(hidden).step(rate);
        descent!(second).step(rate);
        descent!(outputs).step(rate);
        descent!(policy).step(rate / 2.0);
        descent!(look).step(rate);
        for i in 0..2 {
            descent!(threat_bias[i][..]).adam(rate, 0.01);
            descent!(offset_bias[i][..]).adam(rate, 0.01);
        }
    }
}
