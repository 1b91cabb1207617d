//! Checking that one side, the *holder*, can keep the other, the *attacker*, from winning.
//!
//! Each check gives a relevance zone: the holder still holds if the attacker is given every empty
//! cell outside it. That is known only where the holder does nothing but block. Elsewhere the zone
//! is the whole board.

mod position;

pub use position::Position;
use position::threats;

use crate::cells::{Cell, Cells};
use crate::check::Memos;
use crate::error::Error;
use crate::format::{Kind, Plan, StepId};
use crate::memo::Memo;
use crate::replay::Replay;

/// A move may change nothing, so a proof could be longer than any game. This bounds the recursion.
const MAX_MOVES: usize = 1000;

/// For a step and a packed position: the zone, and the moves in the longest line from there.
pub type HoldMemo = Memo<(StepId, Box<[u64]>), (Cells, usize)>;

/// A check that starts from a position in which nobody has a line.
pub struct HoldCheck<'r, 'a> {
    replay: &'r mut Replay<'a>,
    memo: &'r mut HoldMemo,
    /// The moves in the longest line through the present position, so far.
    longest: usize,
    /// The bytes of the positions on the way here.
    held: usize,
}

impl<'r, 'a> HoldCheck<'r, 'a> {
    pub fn new(replay: &'r mut Replay<'a>, memos: &'r mut Memos) -> Self {
        Self { memo: &mut memos.hold, replay, longest: 0, held: 0 }
    }

    /// Checks that the side to move, with the `mover` stones, holds, and that the other side does.
    pub fn both_sides<const W: usize>(mut self, mover: Cells, waiter: Cells) -> Result<(), Error> {
        let (geometry, certificate) = (self.replay.geometry, self.replay.certificate);
        self.holder_moves(Position::<W>::new(geometry, mover, waiter), certificate.mover)?;
        self.attacker_moves(Position::<W>::new(geometry, waiter, mover), certificate.waiter)?;
        Ok(())
    }

    pub fn holder_moves<const W: usize>(
        &mut self,
        mut at: Position<W>,
        plan: Plan,
    ) -> Result<Cells, Error> {
        if at.attacker.is_empty() {
            return Ok(Cells::NONE);
        } else if threats(&at.holder).has(plan.cell) {
            return Ok(self.replay.geometry.all);
        }
        self.replay.moves.push(Some(plan.cell));
        at.defend(plan.cell);
        let zone = self.attacker_moves(at, plan.step)?;
        self.replay.moves.pop();
        Ok(zone.with(plan.cell))
    }

    fn attacker_moves<const W: usize>(
        &mut self,
        mut at: Position<W>,
        id: StepId,
    ) -> Result<Cells, Error> {
        self.replay.visit()?;
        let (step, mut paired) = (self.replay.certificate.step(id)?, Cells::NONE);
        match step.kind {
            Kind::End | Kind::Hold => {}
            Kind::Win { .. } => return Err(self.replay.flaw(id, "a step of a win is in a draw")),
            Kind::Block { pairs } => {
                if pairs.iter().any(|[first, second]| first == second) {
                    return Err(self.replay.flaw(id, "a pair is not two cells"));
                }
                at.only_block();
                paired = at.set_aside(&pairs);
            }
        }
        if at.attacker.is_empty() {
            return Ok(paired);
        } else if at.attacker.iter().any(|line| line.len() <= 1) {
            return Err(self.replay.flaw(id, "the attacker can complete a line"));
        }

        at.normalise();
        let (depth, started) = (self.replay.moves.len(), self.replay.visits);
        let key = (id, at.packed(self.replay.geometry.all.len()));
        let outer = std::mem::replace(&mut self.longest, depth);
        let (zone, moves) = match self.memo.get(&key) {
            Some(known) => known,
            None if depth > MAX_MOVES => (Cells::NONE, 0),
            None => {
                // A position is held here, in its key, and again after each attack.
                self.held += 3 * at.size();
                if self.held > self.replay.room / 2 {
                    return Err(Error::Memory);
                }
                let zone = self.every_attack(&at, id, &step.replies)?;
                self.held -= 3 * at.size();
                (zone, self.longest - depth)
            }
        };
        self.longest = outer.max(depth + moves);
        if self.longest > MAX_MOVES {
            return Err(self.replay.flaw(id, "a line of play has over 1,000 moves"));
        }
        let size = size_of_val(&*key.1);
        self.memo.put(key, &(zone, moves), self.replay.visits - started, size);
        Ok(if at.holder.is_empty() { zone | paired } else { self.replay.geometry.all })
    }

    /// Checks the listed attacks, and that no other needs an answer. The attacker has no threat.
    fn every_attack<const W: usize>(
        &mut self,
        at: &Position<W>,
        id: StepId,
        listed: &[(Cell, Plan)],
    ) -> Result<Cells, Error> {
        let symmetries = self.replay.geometry.symmetries.iter();
        let symmetries: Vec<_> = symmetries.filter(|symmetry| at.has_symmetry(symmetry)).collect();
        // A move on no line is no better than any other. One that leaves a threat open loses.
        let (live, to_block) = (at.live(), threats(&at.holder));
        let mut open = match to_block.len() {
            0 => live,
            1 => to_block,
            _ => Cells::NONE,
        };

        let mut zone = Cells::NONE;
        for &(attack, plan) in listed {
            self.replay.moves.push(Some(attack));
            let mut next = at.clone();
            next.attack(attack);
            let relevant = self.holder_moves(next, plan)?;
            self.replay.moves.pop();
            for symmetry in &symmetries {
                let image = symmetry.image((relevant & live).without(attack));
                (open, zone) = (open & image, zone | image);
            }
        }
        // What is left must be no better than an attack that is answered, and that cell must stay free.
        for attack in open.iter() {
            let answered = at.dominators(attack) - open;
            let Some(dominator) = (answered & zone).first().or(answered.first()) else {
                return Err(self.replay.flaw_after(attack, id, "this move is not answered"));
            };
            zone = zone.with(dominator);
        }
        Ok(zone)
    }
}
