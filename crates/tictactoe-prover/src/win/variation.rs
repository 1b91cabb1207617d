//! Playing a proved win out to its end.

use super::board::{ATTACKER, DEFENDER};
use super::prover::WinProver;
use crate::grid::Cell;
use crate::step::Step;

impl WinProver<'_> {
    /// The moves to the end, after the attacker's `first` if it is to move. The defender picks the
    /// reply with the largest proof. It gives `None` if the proof is stopped.
    pub fn variation(mut self, mut first: Option<Cell>, mut step: Step) -> Option<Vec<Cell>> {
        let mut moves = Vec::new();
        loop {
            if let Some(cell) = first {
                moves.push(cell);
                if self.board.threat(ATTACKER) == Some(cell) {
                    return Some(moves);
                }
                self.board.place(ATTACKER, cell);
            }
            let reply = self.hardest_reply(&step)?;
            let hint = self.plan_of(&step, reply);
            moves.push(reply);
            self.board.place(DEFENDER, reply);
            // A step that is shared may list a reply that this position did not need, so each
            // answer is proved again. That is quick, since the hint is nearly always right.
            let plan = self.attack(hint.as_ref()).ok()?.plan;
            (first, step) = (Some(plan.cell), plan.step);
        }
    }

    fn hardest_reply(&self, step: &Step) -> Option<Cell> {
        let (empty, answers) = (self.board.empty(), step.answers());
        let listed = answers.iter().flat_map(|at| &at.replies).filter(|at| empty.has(at.0));
        let hardest = listed.max_by_key(|(_, plan)| plan.step.cost).map(|&(reply, _)| reply);
        self.board.threat(ATTACKER).or(hardest).or(empty.lowest())
    }
}
