//! Threat-space search: wins in which every move threatens a forcing win. In five in a row this is
//! a victory by continuous threats (VCT).
//!
//! It only suggests a move. Such wins leave the defender few replies, so their proofs are small.

use rustc_hash::FxHashMap;

use super::board::{ATTACKER, Board, DEFENDER};
use crate::grid::{Cell, Cells};
use crate::won::Key;

/// The most moves that are tried in one position.
const WIDTH: usize = 10;
const MOST_ENTRIES: usize = 1 << 21;

/// The nodes ran out.
struct Exhausted;

#[derive(Clone, Copy)]
enum Known {
    WinsBy(u16),
    /// No win was found with this many moves.
    FailsWithin(u8),
}

#[derive(Default)]
pub struct ThreatSearch {
    /// A transposition table, with the attacker to move.
    known: FxHashMap<u64, Known>,
    nodes_left: u64,
}

impl ThreatSearch {
    /// The first move of a win that an earlier search has found.
    pub fn recall(&self, key: Key) -> Option<Cell> {
        match self.known.get(&(key as u64))? {
            Known::WinsBy(cell) => Some(Cell::from(*cell)),
            Known::FailsWithin(_) => None,
        }
    }

    /// Searches by iterative deepening, and gives the first move of a win and the nodes it took.
    ///
    /// The attacker is to move, and neither side has a threat.
    pub fn run(&mut self, board: &mut Board, nodes: u64) -> (Option<Cell>, u64) {
        if self.known.len() > MOST_ENTRIES {
            self.known.clear();
        }
        self.nodes_left = nodes;
        let mut tries = (1..=12).map_while(|depth| self.attack(board, depth, Cells::ALL).ok());
        let first = tries.any(|wins| wins).then(|| self.recall(board.key())).flatten();
        (first, nodes - self.nodes_left)
    }

    /// Whether the attacker wins with `depth` moves and then a forcing win. Its next move must
    /// share a line with one of the `recent` stones.
    fn attack(&mut self, board: &mut Board, depth: u8, recent: Cells) -> Result<bool, Exhausted> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exhausted)?;
        if let Some(block) = board.threat(DEFENDER) {
            return self.after_attack(board, block, depth, recent.with(block));
        }
        let key = board.key() as u64;
        match self.known.get(&key) {
            Some(Known::WinsBy(_)) => return Ok(true),
            Some(&Known::FailsWithin(tried)) if tried >= depth => return Ok(false),
            Some(Known::FailsWithin(_)) => {}
            None => {
                if let Some(win) = board.forcing_win(ATTACKER) {
                    self.known.insert(key, Known::WinsBy(win.first as u16));
                    return Ok(true);
                }
            }
        }
        let mut known = Known::FailsWithin(depth);
        if depth > 0 {
            for cell in candidates(board, recent) {
                let recent = if recent == Cells::ALL { Cells::NONE } else { recent };
                if self.after_attack(board, cell, depth - 1, recent.with(cell))? {
                    known = Known::WinsBy(cell as u16);
                    break;
                }
            }
        }
        self.known.insert(key, known);
        Ok(matches!(known, Known::WinsBy(_)))
    }

    fn after_attack(
        &mut self,
        board: &mut Board,
        cell: Cell,
        depth: u8,
        recent: Cells,
    ) -> Result<bool, Exhausted> {
        board.place(ATTACKER, cell);
        let wins = self.defend(board, depth, recent);
        board.remove(ATTACKER, cell);
        wins
    }

    /// Whether the attacker has a forcing win after a pass, and wins after each reply in its zone.
    fn defend(&mut self, board: &mut Board, depth: u8, recent: Cells) -> Result<bool, Exhausted> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exhausted)?;
        if board.threat(DEFENDER).is_some() {
            return Ok(false);
        }
        let replies = match board.threats(ATTACKER) {
            Some((_, Some(_))) => return Ok(true),
            Some((block, None)) => Cells::only(block),
            None => match board.forcing_win(ATTACKER) {
                Some(win) if board.forcing_win(DEFENDER).is_none() => win.zone & board.empty(),
                _ => return Ok(false),
            },
        };
        let counters = board.forcing_moves(DEFENDER);
        let mut order: Vec<_> = replies.iter().collect();
        order.sort_by_cached_key(|&cell| (counters.has(cell), -worth(board, cell)));
        for reply in order {
            board.place(DEFENDER, reply);
            let wins = self.attack(board, depth, recent);
            board.remove(DEFENDER, reply);
            if !wins? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The best cells on live lines that need at most three stones and hold one of `recent`.
fn candidates(board: &Board, recent: Cells) -> impl Iterator<Item = Cell> + use<> {
    let mut cells = Cells::NONE;
    for stone in (recent & board.stones[ATTACKER]).iter() {
        for &line in &board.grid.through[stone] {
            if board.need(ATTACKER, line).is_some_and(|need| need <= 3) {
                cells |= board.grid.lines[usize::from(line)];
            }
        }
    }
    let mut order: Vec<_> =
        (cells & board.empty()).iter().map(|at| (-worth(board, at), at)).collect();
    order.sort_unstable();
    order.into_iter().take(WIDTH).map(|(_, cell)| cell)
}

/// How much a stone on `cell` would matter, by what the lines through it need.
fn worth(board: &Board, cell: Cell) -> i32 {
    const FOR_ATTACKER: [i32; 6] = [0, 0, 24, 16, 5, 1];
    const FOR_DEFENDER: [i32; 6] = [0, 0, 12, 5, 1, 0];
    let of = |side, weights: &[i32; 6], line| {
        board.need(side, line).map_or(0, |need| weights[usize::from(need).min(5)])
    };
    let lines = board.grid.through[cell].iter();
    lines.map(|&line| of(ATTACKER, &FOR_ATTACKER, line) + of(DEFENDER, &FOR_DEFENDER, line)).sum()
}
