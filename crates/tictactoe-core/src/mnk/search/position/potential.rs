//! What lines are worth, judged only by how many cells each still needs.

use super::bits::{Bits, PerBit};
use super::layout::Layout;
use super::node::Node;

/// Each cell that a line needs divides its worth by `2^shift`.
fn worth<const C: usize>(needs: Bits<C>, shift: u32) -> f32 {
    1.0 / (1_u64 << (shift * needs.len() as u32)) as f32
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The worth of `lines`. With a `shift` of 1 it is Erdős and Selfridge's potential: how many
    /// of them a side would complete on average, if it got each cell by a coin toss.
    pub fn potential(&self, lines: Bits<L>, open: Bits<C>, shift: u32) -> f32 {
        self.needs(lines, open).map(|needs| worth(needs, shift)).sum()
    }

    /// For each cell, the worth of both sides' lines through it.
    pub fn gains(&self, node: &Node<C, L>, shift: u32) -> PerBit<f32, C> {
        self.weighted_gains(node, shift, 1.0)
    }

    /// Like [`gains`](Self::gains), with the worth of the defender's lines multiplied by `weight`.
    pub fn weighted_gains(&self, node: &Node<C, L>, shift: u32, weight: f32) -> PerBit<f32, C> {
        let mut gains = PerBit::filled(0.0);
        for (lines, weight) in [(node.attacker.lines, 1.0), (node.defender.lines, weight)] {
            for needs in self.needs(lines, node.open) {
                let worth = weight * worth(needs, shift);
                needs.iter().for_each(|cell| gains[cell] += worth);
            }
        }
        node.open.iter().for_each(|cell| gains[cell] *= self.centrality[cell]);
        gains
    }
}
