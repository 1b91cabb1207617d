//! Move ordering in the Maker–Breaker game. No proof depends on it.
//!
//! The Erdős–Selfridge potential values a line as if each cell that it needs were a coin toss. A
//! cell's score weights the coin: the attacker is likelier to get a cell that its other lines
//! cross, because taking it gains a tempo.

use super::state::Search;
use crate::mnk::search::position::{Bits, Node, PerBit, Side};

/// The numbers behind the order. `cargo xtask train replies` learns them from the solver's proofs.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A first guess at the worth of a line that needs up to two cells, three, four, five, or more.
    pub guess: [f32; 5],
    /// A factor on the final worth of such a line.
    pub factor: [f32; 5],
    /// A cell's *support* for a line is the guessed worth of the lines through it. Those along the
    /// same track count only this much.
    pub along: f32,
    /// The support of a cell that nothing crosses.
    pub base: f32,
    /// The support at which a cell's odds are half of the `ceiling`.
    pub midpoint: f32,
    /// What the odds tend to as the support grows. They are cut off at 1.
    pub ceiling: f32,
    /// What each of the numbers in `Search::difficulty` adds to it.
    pub difficulty: [f32; 7],
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// How long the proof after a reply is likely to be, beside those after the others.
    ///
    /// `next` is the position that it leaves, and `potential` the attacker's before it. `score` is
    /// the reply's as a share of the best one's, and `lacking` counts the cells that a matching
    /// lacks after it.
    pub(super) fn difficulty(
        &self,
        next: &Node<C, L>,
        potential: f32,
        score: f32,
        lacking: usize,
    ) -> f32 {
        let (layout, Side { lines, short }, open) = (self.layout, next.attacker, next.open);
        let numbers = [
            layout.potential(lines, open, 1) / potential,
            -score,
            layout.count_groups(lines, open) as f32,
            -(open.len() as f32),
            lacking as f32,
            -(lines.len() as f32),
            short.len() as f32,
        ];
        numbers.iter().zip(self.weights.difficulty).map(|(number, weight)| number * weight).sum()
    }

    /// The worth of the attacker's lines through each cell.
    #[inline(never)]
    pub fn scores(&self, node: &Node<C, L>) -> PerBit<f32, C> {
        let (layout, weights, lines, open) =
            (self.layout, self.weights, node.attacker.lines, node.open);
        let direction = |line| usize::from(layout.direction[line]) % 4;
        let length = |needs: Bits<C>| needs.len().clamp(2, 6) - 2;

        // For each cell and direction: first the lines that run that way, then the odds for one.
        let mut odds = PerBit::<_, C>::filled([0.0_f32; 4]);
        for line in lines.iter() {
            let needs = layout.cells[line] & open;
            let guess = weights.guess[length(needs)];
            needs.iter().for_each(|cell| odds[cell][direction(line)] += guess);
        }
        for cell in open.iter() {
            let all: f32 = odds[cell].iter().sum();
            odds[cell] = odds[cell].map(|along| {
                let support = weights.base + (all - along) + weights.along * along;
                (weights.ceiling * support / (support + weights.midpoint)).min(1.0)
            });
        }

        let mut scores = PerBit::filled(0.0);
        for line in lines.iter() {
            let needs = layout.cells[line] & open;
            let chance: f32 = needs.iter().map(|cell| odds[cell][direction(line)]).product();
            let worth = chance * weights.factor[length(needs)];
            needs.iter().for_each(|cell| scores[cell] += worth);
        }
        open.iter().for_each(|cell| scores[cell] *= layout.centrality[cell]);
        scores
    }
}
