//! Principal variation search: alpha-beta with null windows, reductions and forward pruning.

use super::discount::Discount;
use super::score::{self, INFINITY};
use super::table::{Bound, Entry};
use super::{MAX_PLY, PLY, Searcher};
use crate::board::Point;
use crate::board::threat::{FIVE, FOUR, FOUR_THREE, OPEN_FOUR};
use crate::network::{Evaluation, NAT};

/// A limit on surprise that lets every move through.
pub(super) const ANY_SURPRISE: i32 = 1 << 22;

/// The arguments of a search of one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// The distance from the root.
    pub ply: usize,
    /// Whether a cutoff is expected here.
    pub is_cut: bool,
}

impl Node {
    /// Whether it may be on the principal variation, which gets an open window.
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The node after a move that uses up `cost`.
    fn child(self, cost: i32) -> Self {
        let (alpha, beta, is_cut) = (-self.beta, -self.alpha, !self.is_pv() && !self.is_cut);
        Self { alpha, beta, depth: self.depth - cost, ply: self.ply + 1, is_cut }
    }
}

impl Searcher<'_> {
    /// The score for the side to move, in a position where nobody has five yet.
    ///
    /// It fails soft: a result of `alpha` or less is an upper bound, one of `beta` or more is a
    /// lower bound, and one between is exact. Once the search is stopped it means nothing.
    fn search(&mut self, mut node: Node) -> i32 {
        let ply = node.ply;
        self.variations[ply].clear();
        if self.count_node() || self.position.is_full() {
            return 0;
        }

        // 1. Wins that the threats show at once, and mate distance pruning.
        if let Some(plies) = self.position.quick_win() {
            return score::win_in(ply + plies);
        } else if ply + 1 >= MAX_PLY {
            return self.evaluate().score.into();
        } else if score::win_in(ply + 3) <= node.alpha {
            return node.alpha;
        }

        // 2. A four must be blocked, which uses up no depth.
        if self.position.has(self.position.turn().opponent(), FIVE) {
            return self.block_four(node);
        }

        // 3. The transposition table. A win or a loss holds at any depth.
        let entry = self.probe(ply);
        if let Some(entry) = entry.filter(|entry| entry.settles(node.alpha, node.beta)) {
            let is_final =
                entry.is_win() || (score::is_loss(entry.score) && entry.bound != Bound::Lower);
            if (entry.depth >= node.depth || is_final) && (!node.is_pv() || node.depth <= 0) {
                return entry.score;
            }
        }

        // 4. The evaluation, and a win by fours, which is all that a leaf gets.
        let Evaluation { score, doubt } = self.evaluate();
        let (evaluation, doubt) = (i32::from(score), i32::from(doubt));
        if node.depth <= 0 && evaluation >= node.beta {
            self.store(node, Point::NONE, evaluation, Bound::Lower);
            return evaluation;
        }
        if entry.is_none_or(|entry| entry.depth == 0 && entry.bound == Bound::Lower)
            && let Some((four, plies)) = self.win_by_fours()
        {
            self.variations[ply].push(four);
            self.store(node, four, score::win_in(ply + plies), Bound::Exact);
            return score::win_in(ply + plies);
        }
        if node.depth <= 0 {
            self.store(node, Point::NONE, evaluation, Bound::Exact);
            return evaluation;
        }

        // 5. Forward pruning, from the evaluation or the table's better guess.
        let guess = entry.filter(|entry| entry.settles(evaluation, evaluation));
        let guess = guess.map_or(evaluation, |entry| entry.score);
        if let Some(score) = self.prune(node, guess, doubt) {
            return score;
        }

        // 6. Internal iterative reduction: a node that is new to the table gets less depth.
        let first = entry.map_or(Point::NONE, |entry| entry.best);
        if first == Point::NONE && node.depth > 3 * PLY {
            node.depth -= self.tuning.unknown_reduction;
        }

        // 7. The moves.
        self.search_moves(node, first)
    }

    fn block_four(&mut self, mut node: Node) -> i32 {
        let mut best = -score::win_in(node.ply + 2);
        for block in self.position.blocks().into_iter().flatten() {
            if best < node.beta && !self.position.is_forbidden(block) {
                self.play(block);
                let score = -self.search(node.child(0));
                self.position.undo();
                if score > best {
                    self.extend_variation(node, block);
                    (best, node.alpha) = (score, node.alpha.max(score));
                }
            }
        }
        best
    }

    /// A score, if `guess` is so far outside the window that the moves need no search.
    fn prune(&mut self, node: Node, guess: i32, doubt: i32) -> Option<i32> {
        let (tuning, opponent) = (self.tuning, self.position.turn().opponent());
        if node.is_pv() || score::is_decisive(node.beta) || score::is_decisive(guess) {
            return None;
        }
        // Margins grow with the depth, and with the network's doubt.
        let margin = |slope: i32, share: i32| (slope + share * doubt / 64) * node.depth / PLY;
        // Razoring.
        if guess + tuning.razor_base + margin(tuning.razor_slope, tuning.razor_doubt) <= node.alpha
        {
            return Some(guess);
        }
        // Reverse futility pruning.
        if guess - tuning.futility_base - margin(tuning.futility_slope, tuning.futility_doubt)
            >= node.beta
        {
            return Some((guess + node.beta) / 2);
        }
        // Null-move pruning.
        if node.depth >= 3 * PLY
            && guess - tuning.null_margin >= node.beta
            && !self.position.has(opponent, OPEN_FOUR | FOUR_THREE)
            && self.position.last_moves()[0] != Point::NONE
        {
            self.position.pass();
            let score = -self.search(node.child(tuning.null_reduction + node.depth / 4));
            self.position.undo();
            return (score >= node.beta).then_some(score.min(guess));
        }
        None
    }

    /// Searches `first`, if it is a move, and then the others in the order of the policy.
    fn search_moves(&mut self, mut node: Node, first: Point) -> i32 {
        let ply = node.ply;
        let (mut best, mut best_move, mut bound) = (-INFINITY, Point::NONE, Bound::Upper);
        let mut first_move = self.position.is_empty(first).then_some((first, 0));
        let mut is_ordered = false;
        self.pickers[ply].clear();
        loop {
            let next = first_move.take().or_else(|| {
                if !std::mem::replace(&mut is_ordered, true) {
                    self.order_moves(ply);
                }
                // No move is pruned while all the others lose.
                let limit = self.tuning.prune_base + self.tuning.prune_slope * node.depth / PLY;
                let limit = if score::is_loss(best) { ANY_SURPRISE } else { limit };
                std::iter::from_fn(|| self.pickers[ply].next(limit)).find(|next| next.0 != first)
            });
            let Some((point, surprise)) = next else { break };
            if self.position.is_forbidden(point) {
                continue;
            }
            let score = self.search_move(node, point, (best > -INFINITY).then_some(surprise));
            if self.is_stopped {
                return 0;
            }
            best = best.max(score);
            if score > node.alpha {
                self.extend_variation(node, point);
                best_move = point;
                if score >= node.beta {
                    self.note_cutoff(point, node.depth, ply);
                    bound = Bound::Lower;
                    break;
                }
                (node.alpha, bound) = (score, Bound::Exact);
            }
        }
        if best == -INFINITY {
            // Either nothing answers the opponent's threat, or only forbidden cells are left.
            let is_lost = self.position.has(self.position.turn().opponent(), OPEN_FOUR);
            return if is_lost { -score::win_in(ply + 4) } else { 0 };
        }
        self.store(node, best_move, best, bound);
        best
    }

    /// The score of one move.
    #[inline(always)]
    pub(super) fn search_move(&mut self, node: Node, point: Point, surprise: Option<i32>) -> i32 {
        if !self.discounts {
            return self.scout(node, point, surprise);
        }
        let discount = Discount::of(self.position.threats(self.position.turn(), point));
        let (alpha, beta) = (discount.undo(node.alpha + 1) - 1, discount.undo(node.beta));
        discount.apply(self.scout(Node { alpha, beta, ..node }, point, surprise))
    }

    /// The first move of a node has no `surprise`, and gets the full window and depth. A later one
    /// gets a null window and less depth, and more of each if it beats alpha.
    fn scout(&mut self, node: Node, point: Point, surprise: Option<i32>) -> i32 {
        let mover = self.position.turn();
        let child = node.child(if self.position.threats(mover, point) & FOUR != 0 {
            self.tuning.four_cost
        } else if self.position.has(mover.opponent(), OPEN_FOUR) {
            self.tuning.defence_cost
        } else {
            PLY
        });
        self.play(point);
        let mut score = INFINITY;
        if let Some(surprise) = surprise {
            let scout = Node { alpha: child.beta - 1, is_cut: !node.is_cut, ..child };
            let depth = child.depth - self.reduction(node, surprise);
            if depth < child.depth && child.depth > 0 {
                score = -self.search(Node { depth, is_cut: true, ..scout });
            }
            if score > node.alpha {
                score = -self.search(scout);
            }
        }
        if surprise.is_none() || (score > node.alpha && node.is_pv()) {
            score = -self.search(child);
        }
        self.position.undo();
        score
    }

    /// The late move reduction.
    fn reduction(&self, node: Node, surprise: i32) -> i32 {
        let tuning = self.tuning;
        let doublings = (node.depth / PLY).max(1).ilog2() as i32;
        let per_nat = 4 * tuning.reduce_base + tuning.reduce_slope * doublings;
        (surprise - tuning.reduce_from) * per_nat / (4 * NAT)
            + i32::from(node.is_cut) * tuning.reduce_cut
            - i32::from(node.is_pv()) * tuning.reduce_pv
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self) -> Evaluation {
        self.evaluator.evaluate(&self.position)
    }

    #[inline(always)]
    pub(super) fn play(&mut self, point: Point) {
        let hash = self.position.hash_after(point);
        self.table.prefetch(hash);
        self.evaluator.prefetch(hash);
        self.position.play(point);
    }

    #[inline(always)]
    pub(super) fn probe(&self, ply: usize) -> Option<Entry> {
        let entry = self.table.probe(self.position.hash())?;
        Some(Entry { score: score::rebase(entry.score, -(ply as i32)), ..entry })
    }

    #[inline(always)]
    fn store(&self, node: Node, best: Point, score: i32, bound: Bound) {
        let score = score::rebase(score, node.ply as i32);
        self.table.store(self.position.hash(), Entry { best, score, depth: node.depth, bound });
    }

    /// Makes the node's variation `point`, followed by that of the child.
    #[inline(always)]
    fn extend_variation(&mut self, node: Node, point: Point) {
        if node.is_pv()
            && let [own, child, ..] = &mut self.variations[node.ply..]
        {
            own.clear();
            own.push(point);
            own.extend_from_slice(child);
        }
    }
}
