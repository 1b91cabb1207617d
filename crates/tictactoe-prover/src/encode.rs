//! Writing the steps of a win, which are held in memory until the proof is whole.

use rustc_hash::FxHashMap;
use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Shape};

use crate::step::{Plan, Step};
use crate::writer::{Certified, END, StepId, Writer};

impl Certified {
    /// From the strategies of the side to move and of the other. An unused one is a bare end.
    pub fn new(board: &Board, value: Value, mover: &Plan, waiter: &Step) -> Self {
        let mut encoder = Encoder::new(board.shape());
        let steps = [&mover.step, waiter].map(|step| encoder.add(step));
        let certificate = encoder.writer.seal(board, value, (mover.cell, steps[0]), steps[1]);
        Self { value, certificate, first_move: mover.cell, variation: Vec::new() }
    }
}

/// Writes each step once, after the steps that it leads to.
pub struct Encoder {
    pub writer: Writer,
    /// The steps so far.
    pub order: Vec<Step>,
    ids: FxHashMap<Step, StepId>,
}

impl Encoder {
    pub fn new(shape: Shape) -> Self {
        Self { writer: Writer::new(shape), order: Vec::new(), ids: FxHashMap::default() }
    }

    /// Writes `step` and all that it leads to, except what is written already.
    pub fn add(&mut self, step: &Step) -> StepId {
        let Some(answers) = step.answers() else { return END };
        if let Some(&id) = self.ids.get(step) {
            return id;
        }
        self.add(&answers.pass.step);
        for (_, plan) in &answers.replies {
            self.add(&plan.step);
        }
        self.writer.number(4 * answers.replies.len() + usize::from(answers.uses_symmetry));
        self.plan(&answers.pass);
        for (reply, plan) in &answers.replies {
            self.writer.cell(*reply);
            self.plan(plan);
        }
        self.note(step.clone());
        self.writer.count
    }

    /// Counts `step` as the next one written.
    pub fn note(&mut self, step: Step) {
        self.writer.count += 1;
        self.ids.insert(step.clone(), self.writer.count);
        self.order.push(step);
    }

    /// A plan whose step is written already.
    pub fn plan(&mut self, plan: &Plan) {
        self.writer.cell(plan.cell);
        self.writer.reference(self.ids.get(&plan.step).copied().unwrap_or(END));
    }
}
