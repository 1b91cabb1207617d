//! The contests on m,n,k. Every run of either side is checked against the published value.

use std::time::Duration;

use minimax::IterativeOptions;
use tictactoe_bench::proofs::{prover, published};
use tictactoe_core::Value;

use crate::peers::minimax::{prove, set_ups};
use crate::row::{Contest, Row};
use crate::timing::Side;

type PeerProof = fn(IterativeOptions) -> (Value, Duration);

/// The boards that the peer can prove.
const SHARED: [(&str, PeerProof); 3] =
    [("4,4,4", prove::<4, 4, 4>), ("5,4,4", prove::<5, 4, 4>), ("6,5,4", prove::<6, 5, 4>)];

/// Larger boards, on which the peer is not run.
const BEYOND: [&str; 5] = ["5,5,4", "7,7,5", "6,6,4", "8,4,4", "9,4,4"];

pub fn run(mut report: impl FnMut(&Row)) {
    for (shape, proof) in SHARED {
        let side = |(name, options)| Side::self_timed(name, move || peer(shape, proof, options));
        report(&contest(shape, set_ups().map(side).into()).run());
    }
    for shape in BEYOND {
        report(&contest(shape, Vec::new()).run());
    }
}

/// Checks the peer's set-ups on the smallest board.
pub fn check() {
    let (shape, proof) = SHARED[0];
    for (_, options) in set_ups() {
        peer(shape, proof, options.with_table_byte_size(1 << 22));
    }
}

fn peer(shape: &str, proof: PeerProof, options: IterativeOptions) -> Duration {
    let (value, time) = proof(options);
    assert_eq!(value, published(shape), "the peer is wrong about {shape}");
    time
}

fn contest(shape: &'static str, peers: Vec<Side>) -> Contest {
    let mut prove = prover(shape);
    Contest {
        work: format!("{shape} proof"),
        nodes: Some(prove()),
        ours: Side::new("ours", 1, prove),
        peers,
    }
}
