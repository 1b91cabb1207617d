//! The numbers that are tuned apart for short lines and for long ones. No proof depends on them.

use super::ordering::Weights;

/// How the search orders its moves, and how hard it looks for a pairing.
pub struct Tuning {
    pub weights: Weights,
    /// The joins and shifts that one search for a pairing may try.
    pub regroupings: usize,
    /// The surplus of cells, for each that a matching lacks, that makes it worth completing. A split
    /// takes two, and mostly makes up for one. With long lines a try costs more, so it needs three.
    pub surplus_to_try: isize,
}

impl Tuning {
    /// For lines of `k` cells.
    pub const fn of(k: usize) -> &'static Self {
        if k >= 6 { &LONG_LINES } else { &SHORT_LINES }
    }
}

const SHORT_LINES: Tuning = Tuning {
    weights: Weights {
        guess: [13.7, 5.32, 1.77, 1.0, 0.842],
        factor: [0.878, 0.617, 0.584, 0.517, 1.87],
        along: 0.208,
        base: 0.076,
        midpoint: 3.06,
        ceiling: 1.13,
        difficulty: [16.2, 7.05, 1.99, 0.806, 0.484, 0.031, 0.598],
    },
    regroupings: 6,
    surplus_to_try: 2,
};

const LONG_LINES: Tuning = Tuning {
    weights: Weights {
        guess: [13.1, 4.91, 1.89, 1.37, 0.708],
        factor: [1.08, 0.532, 0.482, 0.939, 1.93],
        along: 0.297,
        base: 0.109,
        midpoint: 2.08,
        ceiling: 0.708,
        difficulty: [39.4, 5.93, 0.774, 0.935, 0.657, 0.031, 0.872],
    },
    regroupings: 15,
    surplus_to_try: 3,
};
