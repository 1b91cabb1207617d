use criterion::{Criterion, SamplingMode};
use tictactoe_bench::proofs::{Published, prover};

/// Times the proof of each of `shapes`. A wrong value stops the run.
pub fn bench(c: &mut Criterion, shapes: &[Published]) {
    let mut group = c.benchmark_group("proof");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for &(shape, _) in shapes {
        let mut prove = prover(shape);
        group.bench_function(shape, |b| b.iter(&mut prove));
    }
}
