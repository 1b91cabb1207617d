//! Timing several libraries side by side.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Shorter than this, a sample would measure the clock.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(2);

/// How long `work` takes. Its result counts as used.
pub fn timed<R>(work: impl FnOnce() -> R) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// One library's way to do a piece of work.
pub struct Side {
    pub name: &'static str,
    /// Does the work, and returns the nanoseconds for one unit of it.
    sample: Box<dyn FnMut() -> f64>,
}

impl Side {
    /// Work that does `units` things a call, and is repeated until it is long enough to time.
    pub fn new<R>(name: &'static str, units: usize, mut work: impl FnMut() -> R + 'static) -> Self {
        let mut calls = 1;
        let sample = move || loop {
            let time = timed(|| (0..calls).for_each(|_| drop(black_box(work()))));
            if time >= SHORTEST_SAMPLE {
                return time.as_nanos() as f64 / (calls * units) as f64;
            }
            calls *= 2;
        };
        Self { name, sample: Box::new(sample) }
    }

    /// Work that times itself, to leave out what it prepares.
    pub fn self_timed(name: &'static str, mut work: impl FnMut() -> Duration + 'static) -> Self {
        Self { name, sample: Box::new(move || work().as_nanos() as f64) }
    }
}

/// Each side's best time in nanoseconds.
///
/// The sides take turns, so that a busy moment cannot fall on only one. Noise only ever adds time,
/// so the best sample is the truest.
pub fn race(sides: &mut [Side]) -> Vec<f64> {
    const FEWEST_ROUNDS: usize = 3;
    const SHORTEST_RACE: Duration = Duration::from_secs(4);

    let (start, mut rounds) = (Instant::now(), 0);
    let mut best = vec![f64::INFINITY; sides.len()];
    while rounds < FEWEST_ROUNDS || start.elapsed() < SHORTEST_RACE {
        for (side, best) in sides.iter_mut().zip(&mut best) {
            *best = best.min((side.sample)());
        }
        rounds += 1;
    }
    best
}
