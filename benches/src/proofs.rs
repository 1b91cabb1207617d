//! Proofs of empty m,n,k boards, checked against their published values.

use std::hint::black_box;

use tictactoe_core::Value::{self, Draw, Win};
use tictactoe_core::mnk::{Board, Slot, Solver};

/// The size of the table, for us and for the peer.
pub const TABLE_BYTES: usize = 256 << 20;

/// A shape, and its value for the first player.
pub type Published = (&'static str, Value);

/// Those quick enough to run with the tests.
pub const QUICK: &[Published] = &[
    ("3,3,3", Draw),
    ("4,3,3", Win),
    ("4,4,4", Draw),
    ("5,4,4", Draw),
    ("5,5,4", Draw),
    ("6,5,4", Win),
    ("5,5,5", Draw),
    ("6,6,5", Draw),
];

/// The rest.
pub const SLOW: &[Published] = &[
    ("6,6,4", Win),
    ("6,4,4", Draw),
    ("7,4,4", Draw),
    ("8,4,4", Draw),
    ("9,4,4", Win),
    ("7,7,5", Draw),
];

/// The published value of one of the shapes above.
pub fn published(shape: &str) -> Value {
    QUICK.iter().chain(SLOW).find(|known| known.0 == shape).expect("the shape is listed").1
}

/// A function that proves `shape` from nothing, checks the value and returns the nodes.
///
/// The table is allocated here, outside what is timed.
pub fn prover(shape: &'static str) -> impl FnMut() -> u64 {
    let board = Board::new(shape.parse().expect("the shape is valid"));
    let expected = published(shape);
    let mut solver = Solver::new(vec![0; TABLE_BYTES / size_of::<Slot>()]);
    move || {
        let solution = solver.solve(black_box(&board), |_| false);
        assert_eq!(solution.value, Some(expected), "the proof of {shape} is wrong");
        solution.nodes
    }
}
