//! Following the proof that the holder does not lose.
//!
//! The player imagines a position that the checker has seen, and that is no better for it than the
//! real one. The attacker's real stones on cells that are still live lie outside its zone.

use tictactoe_checker::Error;
use tictactoe_checker::internals::{
    Cell, Cells, HoldCheck, Kind, Memos, Plan, Position, Replay, StepId,
};

use super::frame::{Frame, image};

/// A method gives a real cell, or `None` where any move will do. So it does if that cell is taken.
pub struct Holder {
    at: Position,
    /// The step that answers the attacker's next move.
    step: StepId,
    /// The real cells of the pairs so far.
    pairs: Vec<[Cell; 2]>,
    frame: Frame,
}

impl Holder {
    pub const fn new(at: Position, frame: Frame) -> Self {
        Self { at, step: 0, pairs: Vec::new(), frame }
    }

    /// Makes ready for the attacker's move at the step `id`.
    pub fn wait(&mut self, replay: &Replay, id: StepId) -> Result<(), Error> {
        if let Kind::Block { pairs } = replay.certificate.step(id)?.kind {
            self.at.only_block();
            self.at.set_aside(&pairs);
            self.pairs.extend(pairs.iter().map(|pair| pair.map(|cell| self.frame.real(cell))));
        }
        self.at.normalise();
        self.step = id;
        Ok(())
    }

    /// The move for `plan`, where the holder cannot complete a line.
    pub fn follow(&mut self, replay: &Replay, plan: Plan) -> Result<Option<Cell>, Error> {
        if self.at.attacker.is_empty() {
            return Ok(None);
        }
        self.at.defend(plan.cell);
        self.wait(replay, plan.step)?;
        Ok(Some(self.frame.real(plan.cell)))
    }

    /// The answer to the real cell `attack`, after which the attacker has the real `stones`, and the
    /// holder cannot complete a line.
    pub fn answer(
        &mut self,
        replay: &mut Replay,
        memos: &mut Memos,
        attack: Cell,
        stones: Cells,
    ) -> Result<Option<Cell>, Error> {
        if let Some(&[first, second]) = self.pairs.iter().find(|pair| pair.contains(&attack)) {
            return Ok(Some(if attack == first { second } else { first }));
        }
        let (live, attack) = (self.at.live(), self.frame.imagined(attack));
        if self.at.attacker.is_empty() || !live.has(attack) {
            return Ok(None);
        }

        // An attack that no listed one covers has a dominator that one does, and that is still free.
        let is_free = |&cell: &Cell| !stones.has(self.frame.real(cell));
        let dominators: Cells = self.at.dominators(attack).iter().filter(is_free).collect();
        let all = replay.geometry.symmetries.iter();
        let symmetries = Vec::from_iter(all.filter(|symmetry| self.at.has_symmetry(symmetry)));
        for (listed, plan) in replay.certificate.step(self.step)?.replies {
            let mut next = self.at.clone();
            next.attack(listed);
            let uncovered =
                HoldCheck::new(replay, memos).holder_moves(next.clone(), plan)?.without(listed);
            for stand_in in [attack].into_iter().chain(dominators.iter()) {
                if let Some(symmetry) =
                    symmetries.iter().find(|it| !uncovered.has(image(it, stand_in)))
                {
                    self.frame.swap(attack, stand_in);
                    self.frame.turn(symmetry);
                    self.at = next;
                    return self.follow(replay, plan);
                }
            }
        }
        Err(replay.flaw(self.step, "no attack covers this one"))
    }
}
