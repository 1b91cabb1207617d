//! The defender's turn: answering every reply, in the order in which the checker will ask.

use tictactoe_core::prover::Team;

use super::board::{ATTACKER, DEFENDER};
use super::prover::{Failure, WinProver};
use crate::grid::{Cell, Cells, Grid};
use crate::shared::lock;
use crate::step::{Answers, Plan, Step};
use crate::won::{Won, Zone};

/// A position's result is kept for transpositions if it took this much work.
const WORTH_KEEPING: u64 = 16;
const MOST_KEPT: usize = 100_000;
/// Symmetry costs the whole zone, so it is used only where it saves many replies.
const WORTH_SYMMETRY: usize = 16;

/// The answers of one step, as they are gathered.
#[derive(Clone)]
struct Draft {
    pass: Plan,
    /// The cells that the plan for a pass needs.
    pass_cells: Cells,
    /// The symmetries that are used, not counting the identity.
    symmetries: Vec<usize>,
    replies: Vec<(Cell, Plan)>,
    /// The replies that are not yet covered.
    open: Cells,
    zone: Zone,
    cost: u32,
    /// The hint, for as long as every answer is the one that the hint gives.
    unchanged: Option<Step>,
}

impl Draft {
    fn uses_symmetry(&self) -> bool {
        !self.symmetries.is_empty()
    }

    /// `replies` and their mirror images.
    fn images(&self, grid: &Grid, replies: Cells) -> Cells {
        self.symmetries.iter().fold(replies, |all, &at| all | grid.image(at, replies))
    }
}

impl WinProver<'_> {
    /// Proves that the attacker wins with the defender to move. If the strategy `hint` works as it
    /// is, that is the step returned.
    pub fn defend(&mut self, hint: Option<&Step>) -> Result<(Step, Zone), Failure> {
        self.count(1)?;
        let likeliest = self.likeliest_reply.take();
        if self.board.threat(DEFENDER).is_some() {
            return Err(Failure::NoWin);
        }
        match self.board.threats(ATTACKER) {
            Some((first, Some(second))) => {
                let zone = Zone::of_threats(&self.board, Cells::only(first).with(second), 2);
                return Ok((hint.cloned().unwrap_or(Step::END), zone));
            }
            Some((block, None)) => return self.forced_reply(block, hint),
            None => {}
        }

        let (key, started) = (self.board.key(), self.work);
        if let Some(known) = self.transpositions.get(&key) {
            return Ok(known.clone());
        } else if self.board.forcing_win(DEFENDER).is_some() {
            return Err(Failure::NoWin);
        }
        self.depth += 1;
        let result = self.every_reply(hint, likeliest);
        self.depth -= 1;
        let result = result?;
        if self.work - started >= WORTH_KEEPING {
            if self.transpositions.len() >= MOST_KEPT {
                self.transpositions.clear();
            }
            self.transpositions.insert(key, result.clone());
        }
        Ok(result)
    }

    fn forced_reply(&mut self, block: Cell, hint: Option<&Step>) -> Result<(Step, Zone), Failure> {
        let expected = hint.and_then(|hint| self.plan_of(hint, block));
        let Won { plan, zone } = self.answer(block, expected.as_ref())?;
        let step = match hint {
            Some(hint) if expected.as_ref() == Some(&plan) => hint.clone(),
            _ => {
                let cost = plan.step.cost.saturating_add(1);
                let answers = Answers { pass: plan, uses_symmetry: false, replies: [].into() };
                self.shared.steps.intern(answers, cost)
            }
        };
        Ok((step, zone.before(&self.board, block, 2)))
    }

    fn every_reply(
        &mut self,
        hint: Option<&Step>,
        likeliest: Option<Cell>,
    ) -> Result<(Step, Zone), Failure> {
        let grid = self.board.grid;
        // 1. The null move. Its zone holds the replies that need an answer of their own.
        let old = hint.and_then(Step::answers);
        let Won { plan: pass, mut zone } = self.attack(old.map(|old| &old.pass))?;
        let (pass_cells, open) = (zone.cells, self.board.empty() & zone.relevant(grid));
        zone.spend_everywhere();

        // 2. Symmetry.
        let stones = self.board.stones;
        let keeps = |&at: &usize| stones.iter().all(|&side| grid.image(at, side) == side);
        let is_wide = open.len() >= WORTH_SYMMETRY;
        let symmetries: Vec<_> =
            grid.symmetries().skip(1).filter(|at| is_wide && keeps(at)).collect();
        if !symmetries.is_empty() {
            zone.cells = grid.all;
        }
        let (cost, replies) = (pass.step.cost.saturating_add(1), Vec::new());
        let mut draft =
            Draft { pass, pass_cells, symmetries, replies, open, zone, cost, unchanged: None };
        let agrees =
            |old: &Answers| old.pass == draft.pass && old.uses_symmetry == draft.uses_symmetry();
        draft.unchanged = hint.filter(|_| old.is_some_and(agrees)).cloned();

        // 3. If the move that led here is bad, the adviser's reply will show it soonest. Of its
        //    mirror images, the first is the one that will be needed.
        let likeliest = likeliest.and_then(|reply| draft.images(grid, Cells::only(reply)).lowest());
        if let Some(reply) = likeliest.filter(|&reply| is_wide && open.has(reply)) {
            self.answer(reply, None)?;
        }

        // 4. With several threads, each first takes the replies that no other is working on. If it
        //    skips any, it goes through them again, and finds most of the answers ready.
        if is_wide && self.is_shared() {
            let mut first = draft.clone();
            if self.answer_all(&mut first, old, true)? {
                return Ok((self.finish(&first), first.zone));
            }
        }
        self.answer_all(&mut draft, old, false)?;
        Ok((self.finish(&draft), draft.zone))
    }

    /// Answers the open replies in reading order, with those that make a threat last. It says
    /// whether it has skipped none.
    fn answer_all(
        &mut self,
        draft: &mut Draft,
        hint: Option<&Answers>,
        skips_claimed: bool,
    ) -> Result<bool, Failure> {
        let (grid, mut is_whole) = (self.board.grid, true);
        let (counters, mut before_counters) = (self.board.forcing_moves(DEFENDER), None);
        while let Some(reply) = (draft.open - counters).lowest().or(draft.open.lowest()) {
            let claim = self.board.key_after(reply) as u64;
            if skips_claimed && !self.shared.claim(claim) {
                draft.open -= draft.images(grid, Cells::only(reply));
                is_whole = false;
                continue;
            }
            if self.depth == 1 && !self.is_adapting() && (skips_claimed || !self.is_shared()) {
                let all = self.board.empty().len();
                *lock(&self.shared.replies) = Some((all - draft.open.len(), all));
            }
            let guess = match hint.and_then(|hint| hint.listed(reply)) {
                Some(listed) => Some(listed.clone()),
                // After the forced block, the position is much as it is now.
                None if counters.has(reply) => {
                    let step = before_counters.get_or_insert_with(|| self.finish(draft));
                    self.block_after(reply).map(|cell| Plan { cell, step: step.clone() })
                }
                None => (!draft.pass_cells.has(reply)).then(|| draft.pass.clone()),
            };
            let won = self.answer(reply, guess.as_ref());
            if skips_claimed {
                self.shared.release(claim);
            }
            let Won { plan, mut zone } = won?;

            let allowed = draft.open.without(reply) - zone.relevant(grid);
            zone.spend_on(grid, allowed);
            draft.zone.join(&zone);
            draft.open -= draft.images(grid, allowed.with(reply));
            draft.unchanged.take_if(|hint| self.plan_of(hint, reply).as_ref() != Some(&plan));
            draft.cost = draft.cost.saturating_add(plan.step.cost);
            if plan != draft.pass {
                draft.replies.push((reply, plan));
            }
        }
        Ok(is_whole)
    }

    fn finish(&self, draft: &Draft) -> Step {
        draft.unchanged.clone().unwrap_or_else(|| {
            let answers = Answers {
                pass: draft.pass.clone(),
                uses_symmetry: draft.uses_symmetry(),
                replies: draft.replies[..].into(),
            };
            self.shared.steps.intern(answers, draft.cost)
        })
    }

    /// What `step` has the attacker do after `reply`. A threat that it overlooks is blocked, and
    /// then the same step applies again.
    pub(super) fn plan_of(&self, step: &Step, reply: Cell) -> Option<Plan> {
        let answers = step.answers()?;
        let plan = answers.listed(reply).unwrap_or(&answers.pass);
        Some(match self.block_after(reply) {
            Some(cell) if cell != plan.cell => Plan { cell, step: step.clone() },
            _ => plan.clone(),
        })
    }

    /// The cell that the attacker must block after `reply`, if that makes a threat.
    fn block_after(&self, reply: Cell) -> Option<Cell> {
        self.board.gaps(DEFENDER).iter().find_map(|gap| gap.after(reply))
    }

    /// Proves the win after `reply`.
    fn answer(&mut self, reply: Cell, hint: Option<&Plan>) -> Result<Won, Failure> {
        self.board.place(DEFENDER, reply);
        let won = self.attack(hint);
        self.board.remove(DEFENDER, reply);
        won
    }
}
