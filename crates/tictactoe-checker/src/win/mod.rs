//! Checking that one side can force a win.
//!
//! The strategy is played against every reply. A reply is skipped only if the [`Zone`] of another
//! allows it as an extra stone, or if it mirrors one that is answered. Both rest on one fact of
//! these games: an extra stone never hurts its owner.

mod board;
mod zone;

pub use board::{Board, LOSER, WINNER};
use zone::Zone;

use crate::cells::{Cell, Cells};
use crate::check::Memos;
use crate::error::Error;
use crate::format::{Kind, Plan, StepId};
use crate::memo::Memo;
use crate::replay::Replay;

pub type WinMemo = Memo<(StepId, [Cells; 2]), Zone>;

/// A check that starts from a position in which nobody has a line.
pub struct WinCheck<'r, 'a> {
    replay: &'r mut Replay<'a>,
    board: Board<'a>,
    memo: &'r mut WinMemo,
}

impl<'r, 'a> WinCheck<'r, 'a> {
    pub fn new(
        replay: &'r mut Replay<'a>,
        memos: &'r mut Memos,
        winner: Cells,
        loser: Cells,
    ) -> Self {
        let memo = &mut memos.win;
        Self { board: Board::new(replay.geometry, [winner, loser]), replay, memo }
    }

    /// Checks the win with the winner to move.
    pub fn moving(mut self, plan: Plan) -> Result<(), Error> {
        self.winner_moves(plan, 0).map(drop)
    }

    /// Checks the win with the loser to move.
    pub fn waiting(mut self, step: StepId) -> Result<(), Error> {
        self.loser_moves(step).map(drop)
    }

    /// The winner completes a line if it can, and otherwise follows `plan`, which `from` gave.
    ///
    /// If the plan overlooks a threat, the winner blocks it and goes back to the step `from`.
    pub fn winner_moves(&mut self, plan: Plan, from: StepId) -> Result<Zone, Error> {
        if let Some(cell) = self.board.threats(WINNER).first() {
            return Ok(Zone::new(&self.board, Cells::NONE.with(cell), 1));
        }
        let Plan { cell, step } = match self.board.threats(LOSER).first() {
            Some(block) if block != plan.cell => Plan { cell: block, step: from },
            _ => plan,
        };
        if !self.board.empty().has(cell) {
            return Err(self.replay.flaw_after(cell, from, "the winner's cell is taken"));
        }
        let mut zone = self.after(WINNER, cell, |this| this.loser_moves(step))?;
        zone.demand(&self.board, Cells::NONE.with(cell), 1);
        Ok(zone)
    }

    fn loser_moves(&mut self, id: StepId) -> Result<Zone, Error> {
        self.replay.visit()?;
        if let Some(cell) = self.board.threats(LOSER).first() {
            return Err(self.replay.flaw_after(cell, id, "the loser completes a line"));
        }
        let mut threats = self.board.threats(WINNER).iter();
        let (block, second) = (threats.next(), threats.next());
        if let (Some(block), Some(second)) = (block, second) {
            return Ok(Zone::new(&self.board, Cells::NONE.with(block).with(second), 2));
        }

        let step = self.replay.certificate.step(id)?;
        let Kind::Win { pass, uses_symmetry } = step.kind else {
            return Err(self.replay.flaw(id, "the loser can still move, and no win is given"));
        };
        let answer = |this: &mut Self, reply: Cell| {
            let listed = step.replies.iter().find(|(cell, _)| *cell == reply);
            let plan = listed.map_or(pass, |&(_, plan)| plan);
            this.after(LOSER, reply, |this| this.winner_moves(plan, id))
        };
        if let Some(block) = block {
            let mut zone = answer(self, block)?;
            zone.demand(&self.board, Cells::NONE.with(block), 2);
            return Ok(zone);
        }

        let (key, started) = ((id, self.board.stones), self.replay.visits);
        if let Some(zone) = self.memo.get(&key) {
            return Ok(zone);
        }
        self.replay.moves.push(None);
        let after_pass = self.winner_moves(pass, id)?;
        self.replay.moves.pop();
        let zone = self.every_reply(after_pass, uses_symmetry, answer)?;
        self.memo.put(key, &zone, self.replay.visits - started, self.board.geometry.lines.len());
        Ok(zone)
    }

    /// Answers each reply that no zone so far allows, starting from the zone of a pass.
    pub fn every_reply(
        &mut self,
        mut zone: Zone,
        uses_symmetry: bool,
        answer: impl Fn(&mut Self, Cell) -> Result<Zone, Error>,
    ) -> Result<Zone, Error> {
        let (geometry, stones) = (self.board.geometry, self.board.stones);
        let mut open = self.board.empty() & zone.relevant(geometry);
        zone.reserve_everywhere();

        let mut symmetries = Vec::new();
        if uses_symmetry {
            let all = geometry.symmetries.iter();
            symmetries.extend(all.filter(|symmetry| stones.map(|s| symmetry.image(s)) == stones));
            // An extra stone anywhere could break the symmetry.
            zone.cells = geometry.all;
        }
        let counters: Cells = open.iter().filter(|&at| self.board.is_counter_threat(at)).collect();
        while let Some(reply) = (open - counters).first().or(open.first()) {
            let mut answered = answer(self, reply)?;
            let allowed = open.without(reply) - answered.relevant(geometry);
            answered.reserve(geometry, allowed);
            zone.merge(&answered);

            let covered = allowed.with(reply);
            open = open - covered - symmetries.iter().map(|s| s.image(covered)).collect();
        }
        Ok(zone)
    }

    /// Runs `check` on the position after a move.
    pub fn after(
        &mut self,
        side: usize,
        cell: Cell,
        check: impl FnOnce(&mut Self) -> Result<Zone, Error>,
    ) -> Result<Zone, Error> {
        self.replay.moves.push(Some(cell));
        self.board.place(side, cell);
        let zone = check(self)?;
        self.board.remove(side, cell);
        self.replay.moves.pop();
        Ok(zone)
    }
}
