//! Building the proof that one side, the *holder*, does not lose.
//!
//! The core's search supplies each defence and each pairing. This module keeps the zones as the
//! checker does, so that it answers exactly the attacks that the checker will ask about.

mod attacks;
mod position;

pub use attacks::Attacks;
use position::Lines;
pub use position::Position;
use rustc_hash::FxHashMap;
use tictactoe_core::prover::{Marks, Oracle};

use crate::grid::{Cell, Cells, Grid};
use crate::step::{Answers, Kind, Plan, Step, Steps};

/// A position is kept for transpositions if its proof has this many steps.
const WORTH_KEEPING: u32 = 4;

/// Each method gives `None` if the oracle is stopped. A zone is the set of cells that a proof
/// relies on, and is every cell unless the holder only blocks.
pub struct HoldProver<'a> {
    grid: &'a Grid,
    steps: &'a Steps,
    oracle: &'a mut dyn Oracle,
    attacker_starts: bool,
    transpositions: FxHashMap<Lines, Answered>,
}

/// The answers to every attack in a position.
#[derive(Clone)]
struct Answered {
    replies: Box<[(Cell, Plan)]>,
    zone: Cells,
    cost: u32,
}

impl<'a> HoldProver<'a> {
    /// A prover for the side to move at the oracle's root.
    pub fn new(grid: &'a Grid, steps: &'a Steps, oracle: &'a mut dyn Oracle) -> Self {
        Self { grid, steps, oracle, attacker_starts: false, transpositions: FxHashMap::default() }
    }

    /// For the side to move, which has the first `stones`, and for the other: how each holds.
    pub fn draw(
        grid: &'a Grid,
        steps: &'a Steps,
        oracle: &'a mut dyn Oracle,
        [mover, waiter]: [Cells; 2],
    ) -> Option<(Plan, Step)> {
        let mut this = Self::new(grid, steps, oracle);
        let (plan, _) = this.defend(Position::new(grid, [waiter, mover]), Cells::NONE)?;
        this.attacker_starts = true;
        let (step, _) = this.attack(Position::new(grid, [mover, waiter]), Cells::NONE)?;
        Some((plan, step))
    }

    /// The holder's move and its zone, which avoids `spare` where that is easy.
    pub fn defend(&mut self, mut at: Position, spare: Cells) -> Option<(Plan, Cells)> {
        if at.lines.attacker.is_empty() {
            return Some((Plan { cell: 0, step: Step::END }, Cells::NONE));
        } else if let Some(cell) = at.lines.holder_threats().lowest() {
            return Some((Plan { cell, step: Step::END }, self.grid.all));
        }
        let (marks, places) = (self.marks(&at), self.grid.places(spare));
        let defence = self.oracle.defence(marks, at.lines.only_blocks, places)?;
        let cell = defence.cell.map(|cell| self.grid.number(cell)).or(at.lines.live().lowest())?;
        at.defend(cell);
        if defence.only_blocks {
            at.only_block();
        }
        let (step, zone) = self.attack(at, spare)?;
        Some((Plan { cell, step }, zone.with(cell)))
    }

    /// The step that answers the attacker, who is to move, and its zone.
    fn attack(&mut self, mut at: Position, spare: Cells) -> Option<(Step, Cells)> {
        if at.lines.attacker.is_empty() {
            return Some((Step::END, Cells::NONE));
        }
        let (grid, mut pairs) = (self.grid, Vec::new());
        let mut add = |pair: [_; 2]| pairs.push(pair.map(|cell| grid.number(cell)));
        if self.oracle.pairing(self.marks(&at), grid.places(spare), &mut add) {
            let nothing = Answered { replies: [].into(), zone: Cells::NONE, cost: 1 };
            return Some(self.block(&pairs, nothing));
        }
        if at.lines.only_blocks {
            let pairs = at.reduce();
            let answered = self.every_attack(&at)?;
            return Some(self.block(&pairs, answered));
        }
        at.lines.keep_minimal();
        let Answered { replies, cost, .. } = self.every_attack(&at)?;
        Some((self.steps.intern(Answers { kind: Kind::Hold, replies }, cost), grid.all))
    }

    fn block(
        &self,
        pairs: &[[Cell; 2]],
        Answered { replies, zone, cost }: Answered,
    ) -> (Step, Cells) {
        let kind = Kind::Block { pairs: pairs.iter().map(|two| two.map(|at| at as u16)).collect() };
        let zone = pairs.iter().flatten().copied().fold(zone, Cells::with);
        (self.steps.intern(Answers { kind, replies }, cost), zone)
    }

    /// Answers attacks until each that is left is dominated by one that is answered.
    fn every_attack(&mut self, at: &Position) -> Option<Answered> {
        if let Some(known) = self.transpositions.get(&at.lines) {
            return Some(known.clone());
        }
        let (grid, lines) = (self.grid, &at.lines);
        let (mut attacks, mut replies, mut cost) = (Attacks::new(grid, lines), Vec::new(), 1_u32);
        while !attacks.left().is_empty() {
            let among = grid.places(attacks.left());
            let attack = grid.number(self.oracle.strongest_attack(self.marks(at), among)?);
            let mut next = at.clone();
            next.attack(attack);
            let (plan, zone) = self.defend(next, attacks.left())?;
            attacks.answer(attack, zone);
            cost = cost.saturating_add(plan.step.cost);
            replies.push((attack, plan));
        }

        let answered = Answered { replies: replies.into(), zone: attacks.zone()?, cost };
        if cost >= WORTH_KEEPING {
            self.transpositions.insert(lines.clone(), answered.clone());
        }
        Some(answered)
    }

    fn marks(&self, at: &Position) -> Marks {
        at.marks(self.grid, self.attacker_starts)
    }
}
