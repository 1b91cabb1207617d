//! Plans that won with the same stones of the attacker, against other stones of the defender.
//!
//! Most of the defender's moves are far from the fight, so one of these usually wins again. Playing
//! it through costs far less than a search, and adds nothing to the certificate.

use rustc_hash::FxHashMap;

use super::board::{ATTACKER, Board, DEFENDER};
use crate::grid::{Cell, Cells};
use crate::step::{Plan, Step};

const MOST_PLANS: usize = 96;
const MOST_SHELVES: usize = 1 << 21;
/// A stone is far if it is this many king's moves from every stone of the attacker.
const FAR: usize = 3;
/// A plan that costs more than this is taken to begin with a quiet move.
const QUIET_COST: u32 = 200;

struct Entry {
    plan: Plan,
    /// The cells that the plan needed to be free.
    cells: Cells,
    /// The stones that it won against.
    defender: Cells,
}

/// A shelf of plans for each hash of the attacker's stones.
#[derive(Default)]
pub struct Library(FxHashMap<u64, Vec<Entry>>);

impl Library {
    pub fn add(&mut self, board: &Board, plan: &Plan, cells: Cells) {
        if self.0.len() > MOST_SHELVES {
            self.0.clear();
        }
        let shelf = self.0.entry(board.keys[ATTACKER] as u64).or_default();
        if shelf.iter().all(|entry| entry.plan != *plan) {
            if shelf.len() == MOST_PLANS {
                shelf.remove(0);
            }
            shelf.push(Entry { plan: plan.clone(), cells, defender: board.stones[DEFENDER] });
        }
    }

    /// The plans whose cells are all free, the cheapest first.
    pub fn fitting(&self, board: &Board) -> Vec<Plan> {
        let fits = |entry: &&Entry| (entry.cells & board.stones[DEFENDER]).is_empty();
        let mut plans: Vec<_> = self.shelf(board).filter(fits).map(|at| at.plan.clone()).collect();
        plans.sort_by_key(|plan| plan.step.cost);
        plans
    }

    /// What follows `cell` in the plan that the defender's stones disturb least.
    pub fn starting_with(&self, board: &Board, cell: Cell) -> Option<Step> {
        let entries = self.shelf(board).filter(|entry| entry.plan.cell == cell);
        let disturbance = |entry: &Entry| (entry.cells & board.stones[DEFENDER]).len();
        let entry = entries.min_by_key(|entry| (disturbance(entry), entry.plan.step.cost))?;
        Some(entry.plan.step.clone())
    }

    /// The cheapest quiet plan that has met all the defender's stones but far and lone ones.
    pub fn alike_nearby(&self, board: &Board) -> Option<Plan> {
        let (columns, [attacker, defender]) = (board.grid.shape.columns(), board.stones);
        let distance = |a: Cell, b: Cell| {
            (a % columns).abs_diff(b % columns).max((a / columns).abs_diff(b / columns))
        };
        let is_lone = |stone: Cell| {
            let mut needs = board.grid.through[stone].iter().map(|&at| board.need(DEFENDER, at));
            needs.all(|need| need.is_none_or(|need| usize::from(need) + 1 == board.grid.shape.k()))
        };
        let is_alike = |entry: &&Entry| {
            let own = attacker.with(entry.plan.cell);
            let is_far = |stone| own.iter().all(|cell| distance(cell, stone) >= FAR);
            entry.plan.step.cost > QUIET_COST
                && (defender - entry.defender).iter().all(|stone| is_far(stone) && is_lone(stone))
        };
        let entry = self.shelf(board).filter(is_alike).min_by_key(|entry| entry.plan.step.cost)?;
        Some(entry.plan.clone())
    }

    fn shelf(&self, board: &Board) -> impl Iterator<Item = &Entry> {
        self.0.get(&(board.keys[ATTACKER] as u64)).into_iter().flatten()
    }
}
