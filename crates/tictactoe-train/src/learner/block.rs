//! Arithmetic on a block of features, which is held in vectors of 16 numbers.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use tictactoe_engine::training::BLOCK;

pub type Block<S> = [f32x16<S>; PARTS];
pub const PARTS: usize = BLOCK / 16;

/// The block at the start of `numbers`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, numbers: &[f32]) -> Block<S> {
    let mut block = [f32x16::splat(simd, 0.0); PARTS];
    for (i, part) in block.iter_mut().enumerate() {
        *part = f32x16::from_slice(simd, &numbers[16 * i..16 * i + 16]);
    }
    block
}

#[inline(always)]
pub fn store<S: Simd>(numbers: &mut [f32], block: Block<S>) {
    for (i, part) in block.iter().enumerate() {
        part.store_slice(&mut numbers[16 * i..16 * i + 16]);
    }
}

#[inline(always)]
pub fn add<S: Simd>(sums: &mut Block<S>, terms: Block<S>) {
    for i in 0..PARTS {
        sums[i] += terms[i];
    }
}

#[inline(always)]
pub fn add_into<S: Simd>(simd: S, sums: &mut [f32], mut terms: Block<S>) {
    add(&mut terms, load(simd, sums));
    store(sums, terms);
}

#[inline(always)]
pub fn scale<S: Simd>(mut block: Block<S>, factor: f32) -> Block<S> {
    block.iter_mut().for_each(|part| *part *= factor);
    block
}

#[inline(always)]
pub fn clip<S: Simd>(mut block: Block<S>, least: f32x16<S>, most: f32x16<S>) -> Block<S> {
    for part in &mut block {
        *part = part.max(least).min(most);
    }
    block
}
