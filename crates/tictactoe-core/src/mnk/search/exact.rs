//! The real game, in which the defender's threats must be answered.

use super::bits::Bits;
use super::budget::Halted;
use super::choices::Choices;
use super::node::Node;
use super::table::{Key, Question};
use super::{Proof, Search};

/// Before any quiet move, the attacker looks for a win by this many threats.
const SHORT_WIN: u8 = 2;
/// Above this potential the attacker all but surely wins the relaxed game, so it is not searched.
const HOPELESS: f32 = 5.0;
/// Moves are ordered by lines whose worth doubles with each mark.
const ORDER_SHIFT: u32 = 1;

/// Which moves the attacker may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Up to this many that threaten a forcing win. Failure then proves nothing.
    Threats(u8),
    /// Any.
    Full,
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Whether the attacker, who is to move, can force a win.
    pub(super) fn attack(&mut self, node: &Node<C, L>, reach: Reach) -> Result<Proof<C>, Halted> {
        self.budget.spend()?;
        let layout = self.layout;
        if let Some(cell) = layout.threats(&node.attacker, node.open).lowest() {
            return Ok(Proof::bare(true).after(cell));
        }
        if let Some(proof) = self.forcing_win(node)? {
            return Ok(proof);
        }
        match layout.threats(&node.defender, node.open).ends() {
            Some((block, other)) if block != other => return Ok(Proof::bare(false)),
            Some((block, _)) => {
                let wins = self.defend(&layout.attacked(node, block), reach, Bits::NONE)?.wins;
                return Ok(Proof::bare(wins).after(block));
            }
            None if reach == Reach::Threats(0) => return Ok(Proof::bare(false)),
            None => {}
        }
        let live = layout.cells_on(node.attacker.lines | node.defender.lines, node.open);
        let key = Key::new(
            Question::Real(reach),
            &[&live.0, &node.attacker.lines.0, &node.defender.lines.0],
        );
        if let Some(proof) = self.table.get(key) {
            return Ok(proof);
        }
        let started = self.budget.nodes();
        let mut proof = Proof::bare(false);
        if reach == Reach::Full {
            proof = self.attack(node, Reach::Threats(SHORT_WIN))?;
        }
        if !proof.wins {
            proof = self.try_attacks(node, reach)?;
        }
        self.table.put(key, &proof, self.budget.nodes() - started);
        Ok(proof)
    }

    fn try_attacks(&mut self, node: &Node<C, L>, reach: Reach) -> Result<Proof<C>, Halted> {
        let layout = self.layout;
        let mut choices = Choices::new(layout, &self.symmetries, node);
        let (allowed, reach) = match reach {
            Reach::Full => (Bits::ALL, reach),
            Reach::Threats(left) => {
                // Only a line that needs at most three cells can lead to a threat after this move.
                let lines = layout.needs(node.attacker.lines, node.open);
                (lines.filter(|needs| needs.len() <= 3).collect(), Reach::Threats(left - 1))
            }
        };
        let gains = layout.gains(node, ORDER_SHIFT);
        while let Some(cell) = gains.highest(choices.left() & allowed) {
            let reply = self.defend(&layout.attacked(node, cell), reach, choices.left())?;
            if reply.wins {
                return Ok(Proof::bare(true).after(cell));
            }
            choices.refute(&self.symmetries, cell, reply.zone);
        }
        Ok(Proof::bare(false))
    }

    /// Whether the attacker can force a win with the defender to move.
    ///
    /// `spare` holds the attacks yet to be refuted, which the defender's zone avoids if it can.
    pub(super) fn defend(
        &mut self,
        node: &Node<C, L>,
        reach: Reach,
        spare: Bits<C>,
    ) -> Result<Proof<C>, Halted> {
        self.budget.spend()?;
        let layout = self.layout;
        if let Some(cell) = layout.threats(&node.defender, node.open).lowest() {
            return Ok(Proof::bare(false).after(cell));
        }
        let threats = layout.threats(&node.attacker, node.open);
        if threats.len_up_to(2) == 2 {
            return Ok(Proof::bare(true));
        }
        if reach == Reach::Full
            && let Some(proof) = self.shortcut(node, spare)?
        {
            return Ok(proof);
        }
        if let Some(block) = threats.lowest() {
            let wins = self.attack(&layout.defended(node, block), reach)?.wins;
            return Ok(Proof::bare(wins).after(block));
        }
        // A reply must spoil the forcing win that would follow a pass.
        let threatened = self.forcing_win(node)?;
        if threatened.is_none() && reach != Reach::Full {
            return Ok(Proof::bare(false));
        }

        let mut choices = Choices::new(layout, &self.symmetries, node);
        choices.confine(&self.symmetries, threatened.map_or(Bits::ALL, |proof| proof.zone));
        let gains = layout.gains(node, ORDER_SHIFT);
        while let Some(cell) = gains.highest(choices.left()) {
            let proof = self.attack(&layout.defended(node, cell), reach)?;
            if !proof.wins {
                return Ok(Proof::bare(false).after(cell));
            }
            choices.refute(&self.symmetries, cell, proof.zone);
        }
        Ok(Proof::bare(true))
    }

    /// The answer, where the relaxed game gives it. The defender is to move.
    fn shortcut(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Result<Option<Proof<C>>, Halted> {
        let (layout, lines) = (self.layout, node.attacker.lines);
        if layout.potential(lines, node.open, 1) > HOPELESS {
            return Ok(layout
                .pairing(lines, node.open, spare)
                .map(|zone| Proof::within(false, zone)));
        }
        let relaxed = self.relaxed_defend(node, spare)?;
        Ok(match relaxed.wins {
            false => Some(relaxed),
            true => node.defender.lines.is_empty().then_some(Proof::bare(true)),
        })
    }
}
