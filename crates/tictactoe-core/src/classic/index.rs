//! A dense number for each position: its rank among the grid codes that a game can reach.

use super::Board;
use super::masks::{self, GRID_CODES};
use crate::Mark;

const WORDS: usize = GRID_CODES.div_ceil(32);

struct Ranks {
    /// One bit for each grid code, with the starter's marks as ones.
    reachable: [u32; WORDS],
    /// How many bits are set in the words before each one.
    before: [u16; WORDS],
    total: usize,
}

static RANKS: Ranks = Ranks::new();

impl Ranks {
    const fn new() -> Self {
        let mut ranks = Self { reachable: [0; WORDS], before: [0; WORDS], total: 0 };
        ranks.visit(Board::new());
        let mut word = 0;
        while word < WORDS {
            ranks.before[word] = ranks.total as u16;
            ranks.total += ranks.reachable[word].count_ones() as usize;
            word += 1;
        }
        ranks
    }

    const fn visit(&mut self, board: Board) {
        let code = starter_code(&board);
        if self.reachable[code / 32] >> (code % 32) & 1 == 1 {
            return;
        }
        self.reachable[code / 32] |= 1 << (code % 32);
        let mut moves = board.legal_moves();
        while let Some(cell) = moves.first() {
            moves.0 ^= cell.bit();
            self.visit(board.after_legal(cell));
        }
    }
}

#[inline]
const fn starter_code(board: &Board) -> usize {
    if board.mark_count().is_multiple_of(2) {
        masks::grid_code(board.mover(), board.waiter())
    } else {
        masks::grid_code(board.waiter(), board.mover())
    }
}

impl Board {
    /// How many positions there are with either side starting: 10,956.
    pub const COUNT: usize = 2 * Self::COUNT_PER_STARTER;

    /// How many positions there are once the starter is fixed: 5,478.
    pub const COUNT_PER_STARTER: usize = RANKS.total;

    /// A number below [`COUNT`](Self::COUNT) that no other position has, for indexing tables.
    ///
    /// The positions that X started come first, and a move always raises the index. The numbering
    /// will never change, so tables can be saved.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let mut visits = vec![0; Board::COUNT];
    /// let board: Board = "X../.O./...".parse()?;
    /// visits[board.index()] += 1;
    /// assert_eq!(Board::from_index(board.index()), Some(board));
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub const fn index(&self) -> usize {
        let code = starter_code(self);
        let below = RANKS.reachable[code / 32] & ((1 << (code % 32)) - 1);
        let rank = RANKS.before[code / 32] as usize + below.count_ones() as usize;
        self.starter() as usize * Self::COUNT_PER_STARTER + rank
    }

    /// The position with this [`index`](Self::index), or `None` from [`COUNT`](Self::COUNT) up.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then(|| Self::at_index(index))
    }

    /// Every position in the order of its [`index`](Self::index), so those that X started first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..Self::COUNT).map(Self::at_index)
    }

    fn at_index(index: usize) -> Self {
        let starter = if index < Self::COUNT_PER_STARTER { Mark::X } else { Mark::O };
        let rank = (index % Self::COUNT_PER_STARTER) as u16;
        let word = RANKS.before.partition_point(|&before| before <= rank) - 1;
        let rest =
            (RANKS.before[word]..rank).fold(RANKS.reachable[word], |bits, _| bits & (bits - 1));
        let (first, second) = masks::grid_from_code(word * 32 + rest.trailing_zeros() as usize);
        if masks::count(first) == masks::count(second) {
            Self::from_sides(first, second, starter)
        } else {
            Self::from_sides(second, first, starter.opponent())
        }
    }
}
