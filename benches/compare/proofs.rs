//! The contests on m,n,k. Every run of either side is checked against the published value.

use std::time::Duration;

use minimax::IterativeOptions;
use tictactoe_bench::proofs::{prover, published};
use tictactoe_core::Value;

use crate::peers::minimax::{prove, set_ups};
use crate::row::{Contest, PeerTime, Row};
use crate::timing::Side;

type PeerProof = fn(IterativeOptions) -> (Value, Duration);

/// The boards that the peer can prove, each with its target.
const SHARED: [(&str, f64, PeerProof); 3] = [
    ("4,4,4", 100.0, prove::<4, 4, 4>),
    ("5,4,4", 1_000.0, prove::<5, 4, 4>),
    ("6,5,4", 100.0, prove::<6, 5, 4>),
];

/// Larger boards, each with its target against the peer's time for one of those above.
const BEYOND: [(&str, f64, &str); 5] = [
    ("5,5,4", 1.0, "4,4,4"),
    ("7,7,5", 1.0, "5,4,4"),
    ("6,6,4", 0.1, "6,5,4"),
    ("8,4,4", 0.1, "6,5,4"),
    ("9,4,4", 0.1, "6,5,4"),
];

pub fn run(mut report: impl FnMut(&Row)) {
    let mut yardsticks = Vec::new();
    for (shape, target, proof) in SHARED {
        let side = |(name, options)| Side::self_timed(name, move || peer(shape, proof, options));
        let row = contest(shape, target, set_ups().map(side).into()).run(None);
        report(&row);
        yardsticks.push((shape, row.fastest.peer_ns));
    }
    for (shape, target, smaller) in BEYOND {
        let time = yardsticks
            .iter()
            .find(|(shape, _)| *shape == smaller)
            .map(|&(_, peer_ns)| PeerTime { peer: format!("minimax on {smaller}"), peer_ns });
        report(&contest(shape, target, Vec::new()).run(time));
    }
}

/// Checks the peer's set-ups on the smallest board.
pub fn check() {
    let (shape, _, proof) = SHARED[0];
    for (_, options) in set_ups() {
        peer(shape, proof, options.with_table_byte_size(1 << 22));
    }
}

fn peer(shape: &str, proof: PeerProof, options: IterativeOptions) -> Duration {
    let (value, time) = proof(options);
    assert_eq!(value, published(shape), "the peer is wrong about {shape}");
    time
}

fn contest(shape: &'static str, target: f64, peers: Vec<Side>) -> Contest {
    let mut prove = prover(shape);
    Contest {
        work: format!("{shape} proof"),
        target: Some(target),
        nodes: Some(prove()),
        ours: Side::new("ours", 1, prove),
        peers,
    }
}
