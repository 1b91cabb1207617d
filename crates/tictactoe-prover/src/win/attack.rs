//! The attacker's turn: finding a plan that wins, by the cheapest means that works.

use super::adviser::{Advice, Request};
use super::board::{ATTACKER, DEFENDER};
use super::prover::{Failure, WinProver};
use crate::grid::{Cell, Cells};
use crate::step::{Plan, Step};
use crate::won::{Key, Won, Zone};

/// A hint that costs more than this is not played through if there is a forcing win.
const CHEAP_HINT: u32 = 24;
/// How many plans of the library are tried, and how many moves of the adviser.
const LIBRARY_TRIES: usize = 3;
const ADVICE_TRIES: usize = 4;
/// The nodes of a threat-space search: to repair a plan, before the adviser is asked, and before
/// its quiet move is played.
const REPAIR_NODES: u64 = 1_000;
const THREAT_NODES: u64 = 2_000;
const SECOND_LOOK_NODES: u64 = 6_000;
/// Adapting a plan may take this many times its cost, and this many nodes more.
const ADAPT_FACTOR: u64 = 8;
const ADAPT_NODES: u64 = 2_000;
/// The first allowance of an advised move from this depth down. Each level above gets four times more.
const ALLOWANCE: u64 = 2_000_000;
const ALLOWANCE_DEPTH: usize = 4;

impl WinProver<'_> {
    /// Proves that the attacker, who is to move, wins. `hint` is a plan that won a similar position.
    pub fn attack(&mut self, hint: Option<&Plan>) -> Result<Won, Failure> {
        // 1. A win at once, or a forced block.
        if let Some(cell) = self.board.threats(ATTACKER).lowest() {
            let zone = Zone::of_threats(&self.board, Cells::only(cell), 1);
            return Ok(Won { plan: Plan { cell, step: Step::END }, zone });
        }
        if let Some(block) = self.board.threats(DEFENDER).lowest() {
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

        // 5. A win by threats, which is all that a repair may look for.
        if self.is_adapting() {
            return self.win_by_threats(REPAIR_NODES)?.ok_or(Failure::NoWin);
        } else if let Some(won) = self.win_by_threats(THREAT_NODES)? {
            return Ok(won);
        }

        // 6. The quiet move that won where only far-away stones were different.
        if self.adviser.is_guessing()
            && let Some(plan) = self.library.alike_nearby(&self.board)
            && let Some(won) = attempt(self.play(plan.cell, Some(&plan.step)))?
        {
            return Ok(won);
        }

        // 7. The adviser's moves.
        self.follow_advice()
    }

    /// A move whose proof drags on is likely a poor one, so each gets an allowance. When that is
    /// spent, the adviser looks again for longer. What was proved on the way is kept.
    fn follow_advice(&mut self) -> Result<Won, Failure> {
        let mut request = Request { refuted: Cells::NONE, patience: 1, most_nodes: 0 };
        while request.refuted.len() < ADVICE_TRIES {
            let is_first = request.refuted.is_empty() && request.patience == 1;
            request.most_nodes = self.deadline.saturating_sub(self.work);
            let advice = self.advice(request)?;
            let Some(cell) = advice.cell else { break };
            // A quiet move leaves many replies, so it is worth looking harder for a threat.
            if is_first
                && !self.is_threatening(cell)
                && let Some(won) = self.win_by_threats(SECOND_LOOK_NODES)?
            {
                return Ok(won);
            }

            let outer = self.deadline;
            if self.adviser.is_guessing() {
                let levels_above = ALLOWANCE_DEPTH.saturating_sub(self.depth);
                let allowance = (ALLOWANCE << (2 * levels_above)).saturating_mul(request.patience);
                self.deadline = outer.min(self.work.saturating_add(allowance));
            }
            self.likeliest_reply = advice.reply;
            let similar = self.library.starting_with(&self.board, cell);
            let result = attempt(self.play(cell, similar.as_ref()));
            let is_overdue = self.work > std::mem::replace(&mut self.deadline, outer);
            match result? {
                Some(won) => return Ok(won),
                None if is_overdue => request.patience = request.patience.saturating_mul(4),
                None => request.refuted = request.refuted.with(cell),
            }
        }
        Err(Failure::NoWin)
    }

    /// Near the root, all threads follow the first advice that any of them gets.
    fn advice(&mut self, request: Request) -> Result<Advice, Failure> {
        self.count(0)?;
        let key = self.board.key() ^ Key::from(request.patience);
        let is_joint = request.refuted.is_empty() && self.is_shared();
        if is_joint && let Some(cell) = self.shared.chosen(key) {
            return Ok(Advice { cell: Some(cell), reply: None, nodes: 0 });
        }
        let mut advice = self.adviser.advise(&self.board, request);
        self.count(advice.nodes)?;
        if is_joint {
            advice.cell = advice.cell.map(|cell| self.shared.choose(key, cell));
        }
        Ok(advice)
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
        first.map_or(Ok(None), |cell| attempt(self.play(cell, None)))
    }

    /// Whether a move makes a threat, or would be followed by a forcing win if the defender passed.
    fn is_threatening(&mut self, cell: Cell) -> bool {
        self.board.place(ATTACKER, cell);
        let threatens =
            !self.board.threats(ATTACKER).is_empty() || self.board.forcing_win(ATTACKER).is_some();
        self.board.remove(ATTACKER, cell);
        threatens
    }

    /// Proves that `cell` wins.
    fn play(&mut self, cell: Cell, hint: Option<&Step>) -> Result<Won, Failure> {
        self.board.place(ATTACKER, cell);
        let result = self.defend(hint);
        self.board.remove(ATTACKER, cell);
        let (step, zone) = result?;
        Ok(Won { plan: Plan { cell, step }, zone: zone.before(&self.board, cell, 1) })
    }
}

/// Turns the failure of one attempt into `None`, so that the next can be made.
fn attempt(result: Result<Won, Failure>) -> Result<Option<Won>, Failure> {
    match result {
        Err(Failure::NoWin) => Ok(None),
        result => result.map(Some),
    }
}
