//! The m,n,k proofs that are too slow to run with the tests.

mod proofs;

use criterion::Criterion;

fn main() {
    let mut c = Criterion::default().configure_from_args();
    proofs::bench(&mut c, tictactoe_bench::proofs::SLOW);
    c.final_summary();
}
