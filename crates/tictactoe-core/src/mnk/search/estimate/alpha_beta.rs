//! Alpha-beta to a fixed depth, among the most promising moves.

use crate::mnk::search::position::Node;
use crate::mnk::search::prove::Search;
use crate::search::Halted;

/// How many moves are tried in a position below the root.
const LATER_MOVES: usize = 7;
/// How much more the lines of the side to move are worth.
const TEMPO: f32 = 1.5;
/// Far above any estimate, yet small enough that `f32` tells a win now from a win later.
pub const WON: f32 = 1e4;
/// Each mark on a line multiplies its worth by four.
pub const SHIFT: u32 = 2;

pub struct AlphaBeta<'s, 'a, const C: usize, const L: usize> {
    pub search: &'s mut Search<'a, C, L>,
    pub sees_forcing_wins: bool,
}

impl<const C: usize, const L: usize> AlphaBeta<'_, '_, C, L> {
    /// The score for the attacker, who is to move, or a bound on it outside `alpha..beta`.
    pub fn negamax(
        &mut self,
        node: &Node<C, L>,
        plies: u8,
        mut alpha: f32,
        beta: f32,
    ) -> Result<f32, Halted> {
        self.search.budget.spend()?;
        let layout = self.search.layout;
        let won = WON + node.open.len() as f32;
        if !layout.threats(&node.attacker, node.open).is_empty() {
            return Ok(won);
        }
        if let Some(block) = layout.threats(&node.defender, node.open).lowest() {
            let next = layout.attacked(node, block).swapped();
            return Ok(-self.negamax(&next, plies, -beta, -alpha)?);
        }
        if self.sees_forcing_wins && self.search.forcing_win(node)?.is_some() {
            return Ok(won - 2.0);
        }
        let live = layout.cells_on(node.attacker.lines | node.defender.lines, node.open);
        if plies == 0 || live.is_empty() {
            return Ok(self.evaluate(node));
        }
        let gains = layout.gains(node, SHIFT);
        for cell in gains.descending(live).take(LATER_MOVES) {
            let next = layout.attacked(node, cell).swapped();
            alpha = alpha.max(-self.negamax(&next, plies - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }

    /// The evaluation function: what the mover's lines are worth, less the opponent's.
    fn evaluate(&self, node: &Node<C, L>) -> f32 {
        let total = |lines| self.search.layout.potential(lines, node.open, SHIFT);
        TEMPO * total(node.attacker.lines) - total(node.defender.lines)
    }
}
