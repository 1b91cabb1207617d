//! The real game, in which the defender's threats must be answered.

use super::bits::Bits;
use super::budget::Halted;
use super::choices::Choices;
use super::heat::Heat;
use super::node::Node;
use super::table::{Key, Question};
use super::{Proof, Search};

/// Before any quiet move, the attacker looks for a win by this many threats.
const SHORT_WIN: u8 = 2;
/// How much the defender's lines count when the attacker orders moves.
const ATTACKER_CAUTION: f32 = 0.5;
/// How much they count when the defender does.
const DEFENDER_AMBITION: f32 = 1.0;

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
                let near = layout
                    .needs(node.attacker.lines, node.open)
                    .filter(|needs| needs.len_up_to(4) < 4);
                (near.fold(Bits::NONE, |all, needs| all | needs), Reach::Threats(left - 1))
            }
        };
        let heat = self.joint_heat(node, ATTACKER_CAUTION);
        while let Some(cell) = heat.cells.highest(choices.left() & allowed) {
            let reply = self.defend(&layout.attacked(node, cell), reach, choices.left())?;
            if reply.wins {
                return Ok(Proof::bare(true).after(cell));
            }
            choices.refute(&self.symmetries, cell, reply.zone);
        }
        Ok(Proof::bare(false))
    }

    /// Whether the attacker can force a win with the defender to move.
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
        let threatened = if threats.is_empty() { self.forcing_win(node)? } else { None };
        if reach == Reach::Full {
            let relaxed = self.relaxed_defend(node, spare)?;
            if !relaxed.wins {
                return Ok(relaxed);
            } else if node.defender.lines.is_empty() {
                return Ok(Proof::bare(true));
            }
        }
        if let Some(block) = threats.lowest() {
            let wins = self.attack(&layout.defended(node, block), reach)?.wins;
            return Ok(Proof::bare(wins).after(block));
        }
        if threatened.is_none() && reach != Reach::Full {
            return Ok(Proof::bare(false));
        }

        let mut choices = Choices::new(layout, &self.symmetries, node);
        choices.confine(&self.symmetries, threatened.map_or(Bits::ALL, |proof| proof.zone));
        let heat = self.joint_heat(node, DEFENDER_AMBITION);
        while let Some(cell) = heat.cells.highest(choices.left()) {
            let proof = self.attack(&layout.defended(node, cell), reach)?;
            if !proof.wins {
                return Ok(Proof::bare(false).after(cell));
            }
            choices.refute(&self.symmetries, cell, proof.zone);
        }
        Ok(Proof::bare(true))
    }

    /// The heat of the attacker's lines, plus this `share` of the defender's.
    fn joint_heat(&self, node: &Node<C, L>, share: f32) -> Heat<C> {
        let mut heat = self.layout.heat(node.attacker.lines, node.open);
        let own = self.layout.heat(node.defender.lines, node.open);
        node.open.iter().for_each(|cell| heat.cells[cell] += share * own.cells[cell]);
        heat
    }
}
