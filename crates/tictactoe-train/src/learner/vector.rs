//! Arithmetic on short arrays, written so that the compiler vectorises it.

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    // On a copy, since the compiler vectorises only what it knows does not overlap.
    let mut copy = *sums;
    for i in 0..N {
        copy[i] += factor * terms[i];
    }
    *sums = copy;
}

/// Summed in eight lanes, since the compiler may not reorder a sum.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
