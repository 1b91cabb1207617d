//! The size of the game tree.

use super::solve;
use crate::{Board, Mark, Outcome, Value};

/// How many games or positions end in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Those that X won.
    pub x: u64,
    /// Those drawn.
    pub draw: u64,
    /// Those that O won.
    pub o: u64,
}

impl Tally {
    /// All of them.
    pub const fn total(&self) -> u64 {
        self.x + self.draw + self.o
    }

    /// Counts one more.
    pub const fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(Mark::X) => self.x += 1,
            Outcome::Draw => self.draw += 1,
            Outcome::Win(Mark::O) => self.o += 1,
        }
    }
}

/// The distinct positions in a game tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PositionCounts {
    /// All of them.
    pub total: u64,
    /// Indexed by the marks on the board.
    pub by_marks: [u64; 10],
    /// Those where the game is over.
    pub finished: Tally,
    /// The open ones that the side to move wins.
    pub won: u64,
    /// The open ones that are drawn.
    pub drawn: u64,
    /// The open ones that the side to move loses.
    pub lost: u64,
}

/// The game tree below one position, as [`count`] measures it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The nodes of the tree, counting the root.
    pub nodes: u64,
    /// The ways to play to the end.
    pub games: Tally,
    /// The same, indexed by the marks on the final board.
    pub games_by_length: [Tally; 10],
    /// The positions, each counted once.
    pub positions: PositionCounts,
    /// The positions, counting turns and flips of one another as one.
    pub unique_positions: PositionCounts,
}

/// Walks every line of play from `board`, and counts its nodes, games and positions.
///
/// ```
/// use tictactoe_core::{Board, minimax};
///
/// let counts = minimax::count(&Board::new());
/// assert_eq!(counts.games.total(), 255_168);
/// assert_eq!(counts.unique_positions.total, 765);
/// ```
pub fn count(board: &Board) -> Counts {
    let mut walk = Walk { counts: Counts::default(), seen: Seen::NONE, seen_unique: Seen::NONE };
    walk.visit(board);
    walk.counts
}

struct Walk {
    counts: Counts,
    seen: Seen,
    seen_unique: Seen,
}

impl Walk {
    fn visit(&mut self, board: &Board) {
        self.counts.nodes += 1;
        if let Some(outcome) = board.outcome() {
            self.counts.games.record(outcome);
            self.counts.games_by_length[board.mark_count()].record(outcome);
        }
        if self.seen.insert(board) {
            self.counts.positions.record(board);
            if self.seen_unique.insert(&board.canonical()) {
                self.counts.unique_positions.record(board);
            }
        }
        board.children().for_each(|(_, child)| self.visit(&child));
    }
}

impl PositionCounts {
    fn record(&mut self, board: &Board) {
        self.total += 1;
        self.by_marks[board.mark_count()] += 1;
        match (board.outcome(), solve(board).value()) {
            (Some(outcome), _) => self.finished.record(outcome),
            (None, Value::Win) => self.won += 1,
            (None, Value::Draw) => self.drawn += 1,
            (None, Value::Loss) => self.lost += 1,
        }
    }
}

/// A set of positions, one bit each.
struct Seen([u8; Board::COUNT.div_ceil(8)]);

impl Seen {
    const NONE: Self = Self([0; Board::COUNT.div_ceil(8)]);

    /// Whether `board` is new.
    fn insert(&mut self, board: &Board) -> bool {
        let index = board.index();
        let (byte, bit) = (&mut self.0[index / 8], 1 << (index % 8));
        let is_new = *byte & bit == 0;
        *byte |= bit;
        is_new
    }
}
