//! Proves wins at Qubic, which alpha-beta cannot do from the empty board.
//!
//! It is a depth-first proof-number search. Each of its nodes is first searched for a win by *threes*:
//! moves that each leave the opponent one block. Such a win refutes most defences at once.

use super::lines::{SYMMETRIES, Side, image};
use super::{Qubic, bit_of, cell_at};
use crate::common::MoveFacts;
use crate::custom::Slot;
use crate::custom::questions::StateSearch;
use crate::grid::{Cell, CellSet};
use crate::relatives::bits;
use crate::search::{Answer, Bounds, Budget, Halted, Player, Question, Search};

const INFINITE: u32 = u32::MAX >> 2;
/// With more stones than this, a position is seldom symmetric.
const MOST_SYMMETRIC_STONES: u32 = 6;
const EVERY_CELL: u64 = u64::MAX;
/// A three usually builds on the one before. A win by threes may have so many that do not, since trying every
/// order of unrelated threes costs more than it finds. The proof-number search still finds the other wins.
const MOST_JUMPS: u32 = 1;

/// The search of a position of Qubic. A question with a limit on its moves goes to alpha-beta.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct QubicSearch<'a> {
    root: Qubic,
    plain: StateSearch<'a, Qubic>,
    /// A position's stones, and then its [`Entry`].
    entries: &'a mut [[Slot; 2]],
    /// The stones of positions in which no win by threes was found.
    failures: &'a mut [Slot],
}

impl<'a> QubicSearch<'a> {
    /// A search of `root`, with a table of zeros.
    pub fn new(root: &Qubic, table: &'a mut [Slot], stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        let (entries, rest) = table.split_at_mut(table.len() / 2);
        // Each node of this table is asked for many times, and a small one stays in the cache.
        let (failures, rest) = rest.split_at_mut((rest.len() / 2).min(1 << 16));
        Self {
            root: *root,
            plain: StateSearch::new(root, rest, stop),
            entries: entries.as_chunks_mut().0,
            failures,
        }
    }
}

impl Search for QubicSearch<'_> {
    fn ask(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        if question.within.is_some() {
            return self.plain.ask(question, nodes);
        }
        let [own, other] =
            question.after.iter().fold(self.root, |board, &cell| board.after_legal(cell)).sides();
        let node = Node { own, other, is_attacking: question.attacker == Player::Mover };
        let budget = self.plain.budget();
        budget.allow(nodes);
        let mut prover = Prover { entries: self.entries, failures: self.failures, budget };
        let Ok(entry) = prover.search(&node, [INFINITE; 2]) else { return Answer::Unknown };
        let best = bits(entry.moves).next().filter(|_| entry.success == 0).map(cell_at);
        match (entry.success == 0) == node.is_attacking {
            true => Answer::Wins { by: best },
            false => Answer::CannotWin { defence: best },
        }
    }

    fn first_share(&self) -> u64 {
        self.plain.first_share()
    }

    fn known(&self) -> Bounds {
        let mut bounds = self.plain.known();
        // An extra stone never hurts, so the first player could steal any win of the second's.
        if self.root.empty() == EVERY_CELL {
            bounds.at_least = crate::Value::Draw;
        }
        bounds
    }

    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts)) {
        let [own, other] = self.root.sides();
        let blocks = other.winning_cells(&own);
        self.plain.tactics(&mut |cell, facts| {
            let threats = own.with(bit_of(cell)).winning_cells(&other).count_ones();
            let blocks = blocks >> bit_of(cell) & 1 == 1;
            visit(
                cell,
                MoveFacts {
                    blocks,
                    threatens: threats > 0,
                    forks: threats > 1,
                    has_no_blocks: false,
                    ..facts
                },
            );
        });
    }

    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell> {
        self.plain.favourite(after, among)
    }

    fn nodes(&self) -> u64 {
        self.plain.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.plain.is_stopped()
    }
}

/// A position that nobody has won, as its side to move sees it.
struct Node {
    own: Side,
    other: Side,
    /// Whether that side must win. Otherwise it succeeds by not losing.
    is_attacking: bool,
}

impl Node {
    fn after(&self, cell: usize) -> Self {
        Self { own: self.other, other: self.own.with(cell), is_attacking: !self.is_attacking }
    }
}

/// What is known of a node.
#[derive(Clone, Copy)]
struct Entry {
    /// About how much work it takes to show that the side to move succeeds, and that it fails.
    success: u32,
    failure: u32,
    /// The moves that are not refuted by threes. Once it succeeds, the move that does.
    moves: u64,
}

impl Entry {
    const FAILS: Self = Self { success: INFINITE, failure: 0, moves: 0 };

    const fn succeeds_by(moves: u64) -> Self {
        Self { success: 0, failure: INFINITE, moves }
    }
}

/// A win by threes: its first move, and all the winner's moves.
struct Threes {
    first: usize,
    cells: u64,
}

struct Prover<'a, 'b> {
    entries: &'a mut [[Slot; 2]],
    failures: &'a mut [Slot],
    budget: &'a mut Budget<'b>,
}

impl Prover<'_, '_> {
    /// Works on `node` until one of its two numbers reaches its limit.
    fn search(
        &mut self,
        node: &Node,
        [most_success, most_failure]: [u32; 2],
    ) -> Result<Entry, Halted> {
        self.budget.spend()?;
        let mut entry = self.recall(node).map_or_else(|| self.expand(node), Ok)?;
        let mut children = [(0, Entry::FAILS); 64];
        let mut count = 0;
        for cell in node.own.ranked(&node.other, entry.moves).filter(|_| entry.success != 0) {
            children[count] =
                (cell, self.recall(&node.after(cell)).unwrap_or(guess(node, count as u32)));
            count += 1;
        }
        let children = &mut children[..count];
        while let Some(best) = (0..count).min_by_key(|&index| children[index].1.failure) {
            let (cell, child) = children[best];
            if child.failure == 0 {
                entry = Entry::succeeds_by(1 << cell);
                break;
            }
            let sum: u64 = children.iter().map(|(_, child)| u64::from(child.success)).sum();
            (entry.success, entry.failure) =
                (child.failure, sum.min(u64::from(INFINITE - 1)) as u32);
            if entry.success >= most_success || entry.failure >= most_failure {
                break;
            }
            // It stays with a child until that is well behind the next best, so that it seldom switches.
            let rivals = children.iter().filter(|it| it.0 != cell).map(|it| it.1.failure);
            let next_best = rivals.min().unwrap_or(INFINITE);
            let limits = [
                (most_failure - entry.failure + child.success).min(INFINITE),
                most_success.min(next_best + next_best / 2 + 1),
            ];
            self.remember(node, entry);
            children[best].1 = self.search(&node.after(cell), limits)?;
        }
        self.remember(node, entry);
        Ok(entry)
    }

    /// The first look at a node: it is decided, or else it gets its moves.
    fn expand(&mut self, Node { own, other, is_attacking }: &Node) -> Result<Entry, Halted> {
        let (empty, blocks) = (!(own.stones | other.stones), other.winning_cells(own));
        if let Some(win) = self.win_by_threes(own, other, EVERY_CELL)? {
            return Ok(Entry::succeeds_by(1 << win.first));
        } else if blocks.count_ones() > 1 || (*is_attacking && (empty == 0 || other.blocks_all())) {
            return Ok(Entry::FAILS);
        } else if !is_attacking && (empty == 0 || own.blocks_all()) {
            return Ok(Entry::succeeds_by(empty));
        }
        let mut moves = if blocks == 0 { distinct_cells(own.stones, other.stones) } else { blocks };
        if !is_attacking
            && blocks == 0
            && let Some(threat) = self.win_by_threes(other, own, EVERY_CELL)?
        {
            for cell in bits(moves) {
                // After most moves the same cells still win, which is quick to see.
                let own = own.with(cell);
                if self.win_by_threes(other, &own, threat.cells)?.is_some()
                    || self.win_by_threes(other, &own, EVERY_CELL)?.is_some()
                {
                    moves ^= 1 << cell;
                }
            }
        }
        Ok(Entry { moves, ..Entry::FAILS })
    }

    /// A win for `own`, which is to move, by threes on the `allowed` cells and then a double three.
    fn win_by_threes(
        &mut self,
        own: &Side,
        other: &Side,
        allowed: u64,
    ) -> Result<Option<Threes>, Halted> {
        let jumps = if allowed == EVERY_CELL { MOST_JUMPS } else { allowed.count_ones() };
        self.threes(own, other, allowed, EVERY_CELL, jumps)
    }

    /// The same, where a three that is not among the `sequels` of the last one takes one of the `jumps`.
    fn threes(
        &mut self,
        own: &Side,
        other: &Side,
        allowed: u64,
        sequels: u64,
        jumps: u32,
    ) -> Result<Option<Threes>, Halted> {
        self.budget.spend()?;
        let (wins, blocks) = (own.winning_cells(other), other.winning_cells(own));
        let playable = match blocks {
            0 => EVERY_CELL,
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        let (threes, doubles) = own.forcing_cells(other);
        if let Some(first) = bits(wins).chain(bits(doubles & playable)).next() {
            return Ok(Some(Threes { first, cells: 1 << first }));
        }
        let (key, sequels) = (key_of(own, other), sequels | blocks);
        let moves = threes & playable & allowed & if jumps == 0 { sequels } else { EVERY_CELL };
        let place = place_of(key, self.failures.len());
        if moves == 0 || self.failures.get(place) == Some(&key) {
            return Ok(None);
        }
        for first in bits(moves & sequels).chain(bits(moves & !sequels)) {
            let next = own.with(first);
            let blocked = other.with(next.winning_cells(other).trailing_zeros() as usize);
            let (new, jumps) = (
                next.forcing_cells(&blocked).0 & !threes,
                jumps - u32::from(sequels >> first & 1 == 0),
            );
            if let Some(rest) = self.threes(&next, &blocked, allowed, new, jumps)? {
                return Ok(Some(Threes { first, cells: rest.cells | 1 << first }));
            }
        }
        if let Some(slot) = self.failures.get_mut(place).filter(|_| allowed == EVERY_CELL) {
            *slot = key;
        }
        Ok(None)
    }

    fn recall(&self, node: &Node) -> Option<Entry> {
        let key = key_of(&node.own, &node.other);
        let [held, data] =
            *self.entries.get(place_of(key ^ Slot::from(node.is_attacking), self.entries.len()))?;
        let number = |shift: u32| (data >> shift) as u32 & INFINITE;
        (held == key && data >> 126 == role_of(node)).then(|| Entry {
            success: number(94),
            failure: number(64),
            moves: data as u64,
        })
    }

    fn remember(&mut self, node: &Node, Entry { success, failure, moves }: Entry) {
        let key = key_of(&node.own, &node.other);
        if let Some(slot) =
            self.entries.get_mut(place_of(key ^ Slot::from(node.is_attacking), self.entries.len()))
        {
            *slot = [
                key,
                role_of(node) << 126
                    | Slot::from(success) << 94
                    | Slot::from(failure) << 64
                    | Slot::from(moves),
            ];
        }
    }
}

/// The numbers of a child that has not been looked at, whose move has this `rank` among its parent's.
const fn guess(parent: &Node, rank: u32) -> Entry {
    let (success, failure) = if parent.is_attacking { (1, 4 + 2 * rank) } else { (4, 1) };
    Entry { success, failure, moves: 0 }
}

/// The empty cells, with only one of those that a symmetry of the position makes alike.
fn distinct_cells(own: u64, other: u64) -> u64 {
    let mut cells = !(own | other);
    for symmetry in
        (1..SYMMETRIES).take_while(|_| (own | other).count_ones() <= MOST_SYMMETRIC_STONES)
    {
        if [own, other]
            .iter()
            .all(|&stones| bits(stones).all(|cell| stones >> image(symmetry, cell) & 1 == 1))
        {
            cells = bits(cells)
                .filter(|&cell| image(symmetry, cell) >= cell)
                .fold(0, |set, cell| set | 1 << cell);
        }
    }
    cells
}

/// All the stones, so that no two positions share a key.
fn key_of(own: &Side, other: &Side) -> Slot {
    Slot::from(own.stones) << 64 | Slot::from(other.stones)
}

/// It is never 0, as in a slot that is not in use.
fn role_of(node: &Node) -> Slot {
    1 + Slot::from(node.is_attacking)
}

fn place_of(key: Slot, len: usize) -> usize {
    let folded = key.wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645) >> 64;
    let spread = ((folded ^ folded >> 32) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((Slot::from(spread) * len as Slot) >> 64) as usize
}
