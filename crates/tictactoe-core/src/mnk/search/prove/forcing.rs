//! Forcing wins: a run of threats, each of which leaves the defender one move. In five in a row this
//! is called a victory by continuous fours (VCF).

use super::proof::Proof;
use super::state::Search;
use crate::mnk::search::position::{Bits, Node};
use crate::search::Halted;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// A forcing win for the attacker, who is to move and cannot win at once.
    ///
    /// The win stands if the defender first gets one more mark anywhere outside its zone.
    /// Each threat must build on the one before, which is quick but misses some wins.
    pub fn forcing_win(&mut self, node: &Node<C, L>) -> Result<Option<Proof<C>>, Halted> {
        self.force_along(node, node.attacker.short)
    }

    /// Tries the threats on `lines`, or only the block if the defender has a threat of its own.
    fn force_along(
        &mut self,
        node: &Node<C, L>,
        lines: Bits<L>,
    ) -> Result<Option<Proof<C>>, Halted> {
        let layout = self.layout;
        let blocks = layout.threats(&node.defender, node.open);
        let moves = match blocks.len_up_to(2) {
            0 => layout.cells_on(lines, node.open),
            1 => layout.cells_on(node.attacker.short, node.open) & blocks,
            _ => return Ok(None),
        };
        let forks = |&cell: &usize| (layout.through[cell] & node.attacker.short).len_up_to(2) == 2;
        let moves = moves.iter().find(forks).map_or(moves, Bits::only);

        for cell in moves.iter() {
            self.budget.spend()?;
            let next = layout.attacked(node, cell);
            let threats = layout.threats(&next.attacker, next.open);
            let Some((block, other)) = threats.ends() else { continue };
            let mut zone = Bits::only(cell).with(block).with(other);
            if block == other {
                let after = layout.defended(&next, block);
                let fresh = after.attacker.short & layout.through[cell];
                let Some(rest) = self.force_along(&after, fresh)? else { continue };
                zone |= rest.zone;
            }
            // One more mark on a short line would let the defender win instead of blocking.
            zone |= layout.cells_on(next.defender.short, next.open);
            return Ok(Some(Proof { wins: true, cell: Some(cell), zone }));
        }
        Ok(None)
    }
}
