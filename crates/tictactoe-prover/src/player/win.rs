//! Following the proof of a win.
//!
//! The player imagines a position that the checker has seen. It has the winner's real stones. The
//! loser has the replies that the proof answers, whether it played them or not, and its other real
//! stones fit that position's zone.

use tictactoe_checker::Error;
use tictactoe_checker::internals::{
    Board, Cell, Cells, Kind, LOSER, Memos, Plan, Replay, StepId, Symmetry, WINNER, WinCheck,
};

use super::frame::{Frame, image};

pub struct Winner {
    stones: [Cells; 2],
    /// The step that answers the loser's next move.
    step: StepId,
    frame: Frame,
}

impl Winner {
    pub const fn new(stones: [Cells; 2], step: StepId, frame: Frame) -> Self {
        Self { stones, step, frame }
    }

    /// The real cell for `plan`, where the winner cannot complete a line.
    pub fn follow(&mut self, replay: &Replay, plan: Plan) -> Cell {
        let plan = match Board::new(replay.geometry, self.stones).threats(LOSER).first() {
            Some(block) if block != plan.cell => Plan { cell: block, step: self.step },
            _ => plan,
        };
        (self.stones[WINNER], self.step) = (self.stones[WINNER].with(plan.cell), plan.step);
        self.frame.real(plan.cell)
    }

    /// The answer to the real cell `reply`, after which the winner cannot complete a line.
    pub fn answer(
        &mut self,
        replay: &mut Replay,
        memos: &mut Memos,
        reply: Cell,
    ) -> Result<Cell, Error> {
        let (geometry, id, stones) = (replay.geometry, self.step, self.stones);
        let (step, reply) = (replay.certificate.step(id)?, self.frame.imagined(reply));
        let Kind::Win { pass, uses_symmetry } = step.kind else {
            return Err(replay.flaw(id, "the player has left the proof"));
        };
        let plan_for = |reply| step.replies.iter().find(|it| it.0 == reply).map_or(pass, |it| it.1);

        let board = Board::new(geometry, stones);
        if board.threats(WINNER).has(reply) {
            self.stones[LOSER] = stones[LOSER].with(reply);
            return Ok(self.follow(replay, plan_for(reply)));
        }
        let mut check = WinCheck::new(replay, memos, stones[WINNER], stones[LOSER]);
        let after_pass = check.winner_moves(pass, id)?;
        if !(board.empty() & after_pass.relevant(geometry)).has(reply) {
            return Ok(self.follow(replay, pass));
        }

        // The checker goes through its replies again, as far as the one that covers the real one.
        // The first symmetry is the identity.
        let keeps = |symmetry: &&Symmetry| stones.map(|own| symmetry.image(own)) == stones;
        let symmetries =
            geometry.symmetries.iter().take(if uses_symmetry { 8 } else { 1 }).filter(keeps);
        let cover = std::cell::Cell::new(None);
        let ended = check.every_reply(after_pass, uses_symmetry, |check, answered| {
            let zone =
                check.after(LOSER, answered, |check| check.winner_moves(plan_for(answered), id))?;
            let uncovered = zone.relevant(geometry).without(answered);
            let symmetry =
                symmetries.clone().find(|symmetry| !uncovered.has(image(symmetry, reply)));
            cover.set(symmetry.map(|symmetry| (answered, symmetry)));
            if symmetry.is_some() { Err(Error::Stopped) } else { Ok(zone) }
        });
        let Some((answered, symmetry)) = cover.get() else {
            return Err(ended.err().unwrap_or_else(|| replay.flaw(id, "no reply covers this one")));
        };
        self.frame.turn(symmetry);
        self.stones[LOSER] = stones[LOSER].with(answered);
        Ok(self.follow(replay, plan_for(answered)))
    }
}
