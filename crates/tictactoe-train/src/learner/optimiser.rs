//! How a gradient becomes a step: Muon for the large layers, and Adam for all else.
//!
//! The pooled features rise and fall together, so a layer's gradient points nearly the same way in
//! each batch. Muon (Jordan and others, 2024) takes equal steps in its rarer directions too.

use tictactoe_engine::training::Layer;

use super::vector::{add_scaled, dot};

/// The engine's sums fit in 32 bits only while the head's weights stay below this.
const MAX_WEIGHT: f32 = 1.99;
/// Added to a moment, so that an unused weight's does not go denormal, which is slow.
const TINY: f32 = 1e-20;

/// Some weights, their gradient, and the moving averages of that and of its square.
pub struct Descent<'a, T: ?Sized> {
    pub weights: &'a mut T,
    pub gradient: &'a T,
    pub moments: [&'a mut T; 2],
}

impl Descent<'_, [f32]> {
    /// The gradient is a sum over the batch, and the large epsilon keeps a weight that few samples
    /// use from leaping.
    #[inline(always)]
    pub fn adam(self, rate: f32, decay: f32) {
        let Self { weights, gradient, moments: [first, second] } = self;
        for ((weight, gradient), (first, second)) in
            weights.iter_mut().zip(gradient).zip(first.iter_mut().zip(second))
        {
            *first += 0.1 * (gradient - *first) + TINY;
            *second += 0.005 * (gradient * gradient - *second) + TINY;
            *weight -= rate * (*first / (second.sqrt() + 0.02) + decay * *weight);
        }
    }
}

impl<const I: usize, const O: usize> Descent<'_, Layer<f32, I, O>> {
    #[inline(always)]
    pub fn step(self, rate: f32) {
        const DECAY: f32 = 0.02;
        let Self { weights: layer, gradient, moments: [first, second] } = self;
        let moments = [&mut first.bias[..], &mut second.bias];
        Descent { weights: &mut layer.bias[..], gradient: &gradient.bias, moments }
            .adam(rate, DECAY);

        let (weights, gradient) =
            (layer.weights.as_flattened_mut(), gradient.weights.as_flattened());
        let moments = [first.weights.as_flattened_mut(), second.weights.as_flattened_mut()];
        if O < 8 {
            Descent { weights: &mut *weights, gradient, moments }.adam(rate, DECAY);
        } else {
            let mut direction = [[0.0; I]; O];
            let (steps, [momentum, _]) = (direction.as_flattened_mut(), moments);
            for ((step, momentum), gradient) in steps.iter_mut().zip(momentum).zip(gradient) {
                *momentum = 0.9 * *momentum + gradient + TINY;
                *step = 0.9 * *momentum + gradient;
            }
            orthogonalise(&mut direction);
            // This makes the steps about as large as Adam's.
            let size = 0.2 * (I.max(O) as f32).sqrt();
            for (weight, step) in weights.iter_mut().zip(direction.as_flattened()) {
                *weight -= rate * (size * step + DECAY * *weight);
            }
        }
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT));
    }
}

/// Brings each singular value of a matrix near 1, by Newton-Schulz iteration.
#[inline(always)]
fn orthogonalise<const I: usize, const O: usize>(rows: &mut [[f32; I]; O]) {
    let norm = rows.iter().map(|row| dot(row, row)).sum::<f32>().sqrt() + 1e-6;
    for number in rows.as_flattened_mut() {
        *number = if number.abs() < 1e-9 * norm { 0.0 } else { *number / norm };
    }
    for _ in 0..5 {
        // With X for the rows and G for X times its transpose, the powers are X, GX and GGX.
        let (mut gram, mut powers) = ([[0.0; O]; O], [*rows; 3]);
        for (i, j) in (0..O).flat_map(|i| (0..O).map(move |j| (i, j))) {
            gram[i][j] = dot(&rows[i], &rows[j]);
        }
        for power in 1..3 {
            for (i, factors) in gram.iter().enumerate() {
                let mut sum = [0.0; I];
                for (row, &factor) in powers[power - 1].iter().zip(factors) {
                    add_scaled(&mut sum, row, factor);
                }
                powers[power][i] = sum;
            }
        }
        for (i, row) in rows.iter_mut().enumerate() {
            *row = [0.0; I];
            for (power, coefficient) in powers.iter().zip([3.4445, -4.775, 2.0315]) {
                add_scaled(row, &power[i], coefficient);
            }
        }
    }
}
