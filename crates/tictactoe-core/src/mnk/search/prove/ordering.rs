//! Move ordering in the Maker–Breaker game. No proof depends on it.
//!
//! The Erdős–Selfridge potential values a line as if each cell that it needs were a coin toss. A
//! cell's score weights the coin: the attacker is likelier to get a cell that its other lines
//! cross, because taking it gains a tempo. To judge a change to a constant, compare the nodes that
//! `cargo xtask bench mnk` reports.

use crate::classic::masks::tabulate;
use crate::mnk::search::position::{Bits, Layout, Node, PerBit};

/// A first guess at a line's worth falls by this factor with each cell that it needs.
const FALL: f32 = 2.0;
/// Lines along the same track count this much of lines across it.
const ALONG: f32 = 0.26;
/// The support of a cell that nothing crosses.
const BASE: f32 = 0.09;
/// The support at which a cell's odds are half of `STEEPNESS`.
const MIDPOINT: f32 = 3.75;
const STEEPNESS: f32 = 1.5;

/// The weights of [`Layout::difficulty`]. They are rounded from a regression on the nodes that each
/// reply took to prove, in 5,000 positions of 8,7,5, 10,6,5 and 8,8,5.
const PER_POTENTIAL: f32 = 28.0;
const PER_GROUP: f32 = 1.2;
const PER_CELL: f32 = 0.78;
const PER_SCORE: f32 = 3.5;

impl<const C: usize, const L: usize> Layout<C, L> {
    /// How long the proof after a reply is likely to be, beside those after the others.
    ///
    /// It grows with the share of the attacker's `potential` that is left in `next`, and with the
    /// cells that a pairing would lack. `score` is the reply's, as a share of the best one's.
    pub fn difficulty(&self, next: &Node<C, L>, potential: f32, score: f32) -> f32 {
        let (lines, open) = (next.attacker.lines, next.open);
        PER_POTENTIAL * self.potential(lines, open, 1) / potential
            + PER_GROUP * self.count_groups(lines, open) as f32
            - PER_CELL * open.len() as f32
            - PER_SCORE * score
    }

    /// The worth of the lines through each cell.
    #[inline(never)]
    pub fn scores(&self, lines: Bits<L>, open: Bits<C>) -> PerBit<f32, C> {
        let direction = |line| usize::from(self.direction[line]) % 4;

        // For each cell and direction: first the lines that run that way, then the odds for one.
        let mut odds = PerBit::<_, C>::filled([0.0_f32; 4]);
        for line in lines.iter() {
            let needs = self.cells[line] & open;
            let guess = first_guess(needs.len());
            needs.iter().for_each(|cell| odds[cell][direction(line)] += guess);
        }
        for cell in open.iter() {
            let all: f32 = odds[cell].iter().sum();
            odds[cell] = odds[cell].map(|along| {
                let support = BASE + (all - along) + ALONG * along;
                (STEEPNESS * support / (support + MIDPOINT)).min(1.0)
            });
        }

        let mut scores = PerBit::filled(0.0);
        for line in lines.iter() {
            let needs = self.cells[line] & open;
            let worth: f32 = needs.iter().map(|cell| odds[cell][direction(line)]).product();
            needs.iter().for_each(|cell| scores[cell] += worth);
        }
        open.iter().for_each(|cell| scores[cell] *= self.centrality[cell]);
        scores
    }
}

/// 1 for a line that needs five cells.
fn first_guess(needs: usize) -> f32 {
    const fn power(exponent: usize) -> f32 {
        if exponent == 0 { 1.0 } else { FALL * power(exponent - 1) }
    }
    static GUESSES: [f32; 32] = tabulate!(|needs in 0..32| power(5) / power(needs), 0.0);
    GUESSES[needs % 32]
}
