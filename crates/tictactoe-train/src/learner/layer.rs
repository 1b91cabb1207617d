//! A fully connected layer, forwards and backwards.

use tictactoe_engine::training::Layer;

use super::vector::{add_scaled, dot};

#[inline(always)]
pub fn forward<const I: usize, const O: usize>(
    layer: &Layer<f32, I, O>,
    inputs: &[f32; I],
) -> [f32; O] {
    let mut outputs = layer.bias;
    for (output, weights) in outputs.iter_mut().zip(&layer.weights) {
        *output += dot(weights, inputs);
    }
    outputs
}

/// From the `slopes` of the loss by the outputs, adds to its gradient by the weights, and by the
/// inputs.
#[inline(always)]
pub fn backward<const I: usize, const O: usize>(
    (layer, gradient): (&Layer<f32, I, O>, &mut Layer<f32, I, O>),
    (inputs, input_slopes): (&[f32; I], &mut [f32; I]),
    slopes: &[f32; O],
) {
    for (i, &slope) in slopes.iter().enumerate().filter(|(_, slope)| **slope != 0.0) {
        gradient.bias[i] += slope;
        add_scaled(&mut gradient.weights[i], inputs, slope);
        add_scaled(input_slopes, &layer.weights[i], slope);
    }
}

/// The rectifier: negative units become 0.
#[inline(always)]
pub fn rectify<const N: usize>(mut units: [f32; N]) -> [f32; N] {
    units.iter_mut().for_each(|unit| *unit = unit.max(0.0));
    units
}

/// The slopes by some `units` before they were rectified.
#[inline(always)]
pub fn unrectify<const N: usize>(mut slopes: [f32; N], units: &[f32; N]) -> [f32; N] {
    for (slope, &unit) in slopes.iter_mut().zip(units) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    slopes
}
