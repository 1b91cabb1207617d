//! The attacker's turn: finding a plan that wins, by the cheapest means that works.

use super::advised::Tried;
use super::board::{ATTACKER, DEFENDER};
use super::prover::{Failure, WinProver};
use crate::grid::{Cell, Cells};
use crate::step::{Plan, Step};
use crate::trial::Round;
use crate::won::{Won, Zone};

/// A hint that costs more than this is not played through if there is a forcing win.
const CHEAP_HINT: u32 = 24;
/// How many plans of the library are tried.
const LIBRARY_TRIES: usize = 3;
/// The nodes of a threat-space search: to repair a plan, before the adviser is asked, and before
/// its quiet move is played.
const REPAIR_NODES: u64 = 100;
const THREAT_NODES: u64 = 2_000;
const SECOND_LOOK_NODES: u64 = 6_000;
/// Adapting a plan may take this many times its cost, and this many nodes more.
const ADAPT_FACTOR: u64 = 8;
const ADAPT_NODES: u64 = 2_000;
/// The same for a quiet move that is borrowed from a similar position.
const BORROWED_FACTOR: u64 = 16;
const BORROWED_NODES: u64 = 50_000;
/// The allowance of a win by threats. That search skips some defences, so it may be wrong.
const THREAT_ALLOWANCE: u64 = 2_000_000;

impl WinProver<'_> {
    /// Proves that the attacker, who is to move, wins. `hint` is a plan that won a similar position.
    pub fn attack(&mut self, hint: Option<&Plan>) -> Result<Won, Failure> {
        // 1. A win at once, or a forced block.
        if let Some(cell) = self.board.threat(ATTACKER) {
            let zone = Zone::of_threats(&self.board, Cells::only(cell), 1);
            return Ok(Won { plan: Plan { cell, step: Step::END }, zone });
        }
        if let Some(block) = self.board.threat(DEFENDER) {
            return self.play(block, hint.filter(|hint| hint.cell == block).map(|hint| &hint.step));
        }

        // 2. A short hint, and then what this or another thread has proved.
        let hint = hint.filter(|hint| self.board.empty().has(hint.cell));
        let is_cheap = hint.is_some_and(|hint| hint.step.cost <= CHEAP_HINT);
        if let Some(hint) = hint.filter(|_| is_cheap)
            && let Some(won) = self.adapt(hint)?
        {
            return Ok(won);
        }
        if let Some(won) = self.shared.recall(self.board.key()) {
            return Ok(won);
        }

        let started = self.work;
        let won = self.find_plan(hint, is_cheap)?;
        if hint != Some(&won.plan) && won.plan.step.cost > 4 {
            self.library.add(&self.board, &won.plan, won.zone.cells);
        }
        self.shared.remember(self.board.key(), &won, self.work - started);
        Ok(won)
    }

    fn find_plan(&mut self, hint: Option<&Plan>, hint_failed: bool) -> Result<Won, Failure> {
        // 3. A forcing win.
        if let Some(win) = self.board.shortest_forcing_win(ATTACKER)
            && let Some(won) = attempt(self.play(win.first, None))?
        {
            return Ok(won);
        }

        // 4. The plans of similar positions.
        if let Some(hint) = hint.filter(|_| !hint_failed)
            && let Some(won) = self.adapt(hint)?
        {
            return Ok(won);
        }
        let plans = self.library.fitting(&self.board);
        for plan in plans.iter().filter(|&plan| Some(plan) != hint).take(LIBRARY_TRIES) {
            if let Some(won) = self.adapt(plan)? {
                return Ok(won);
            }
        }

        // 5. A win by threats, which is all that a repair may look for. Where a move is on trial,
        //    this and the next have failed already.
        if self.is_adapting() {
            return self.win_by_threats(REPAIR_NODES)?.ok_or(Failure::NoWin);
        } else if let Some(trial) = self.shared.trial(self.board.key()) {
            return self.follow(trial);
        } else if let Some(won) = self.win_by_threats(THREAT_NODES)? {
            return Ok(won);
        }

        // 6. The quiet move that won where only far-away stones were different.
        if self.adviser.is_guessing()
            && let Some(plan) = self.library.alike_nearby(&self.board)
        {
            let allowance = BORROWED_FACTOR * u64::from(plan.step.cost) + BORROWED_NODES;
            if let Tried::Won(won) = self.try_within(allowance, plan.cell, Some(&plan.step))? {
                return Ok(won);
            }
        }

        // 7. The adviser's moves. A quiet one leaves many replies, so it is worth looking harder
        //    for a threat first.
        let trial = self.advice(Round::FIRST)?.ok_or(Failure::NoWin)?;
        if !self.is_threatening(trial.cell)
            && let Some(won) = self.win_by_threats(SECOND_LOOK_NODES)?
        {
            return Ok(won);
        }
        self.follow(self.shared.propose(self.board.key(), trial))
    }

    /// Plays `plan` through, and repairs it where that takes little search.
    fn adapt(&mut self, plan: &Plan) -> Result<Option<Won>, Failure> {
        let outer = self.limit;
        self.limit = outer.min(self.work + ADAPT_FACTOR * u64::from(plan.step.cost) + ADAPT_NODES);
        let result = self.play(plan.cell, Some(&plan.step));
        self.limit = outer;
        attempt(result)
    }

    fn win_by_threats(&mut self, nodes: u64) -> Result<Option<Won>, Failure> {
        self.count(0)?;
        let mut first = self.threats.recall(self.board.key());
        if first.is_none() {
            let spent;
            (first, spent) = self.threats.run(&mut self.board, nodes);
            self.count(spent)?;
        }
        let Some(cell) = first else { return Ok(None) };
        Ok(match self.try_within(THREAT_ALLOWANCE, cell, None)? {
            Tried::Won(won) => Some(won),
            Tried::Overdue | Tried::Failed => None,
        })
    }

    /// Whether a move makes a threat, or would be followed by a forcing win if the defender passed.
    fn is_threatening(&mut self, cell: Cell) -> bool {
        self.board.place(ATTACKER, cell);
        let threatens =
            self.board.threat(ATTACKER).is_some() || self.board.forcing_win(ATTACKER).is_some();
        self.board.remove(ATTACKER, cell);
        threatens
    }

    /// Proves that `cell` wins.
    pub(super) fn play(&mut self, cell: Cell, hint: Option<&Step>) -> Result<Won, Failure> {
        self.board.place(ATTACKER, cell);
        let result = self.defend(hint);
        self.board.remove(ATTACKER, cell);
        let (step, zone) = result?;
        Ok(Won { plan: Plan { cell, step }, zone: zone.before(&self.board, cell, 1) })
    }
}

/// Turns the failure of one attempt into `None`, so that the next can be made.
pub fn attempt(result: Result<Won, Failure>) -> Result<Option<Won>, Failure> {
    match result {
        Err(Failure::NoWin) => Ok(None),
        result => result.map(Some),
    }
}
