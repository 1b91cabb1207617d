use crate::classic::masks::{CENTRE, CORNERS, EDGES};
use crate::common::named::named;
use crate::{Board, CellSet, Symmetry};

/// One of Newell and Simon's eight rules of thumb (1972), which
/// [`Difficulty::Rules`](crate::Difficulty::Rules) follows.
///
/// From the empty board they never lose, but from some positions they give value away. To explain
/// a move, use [`minimax::reasons`](crate::minimax::reasons).
///
/// ```
/// use tictactoe_core::{Board, Rule};
///
/// let board: Board = "X../.O./..X".parse()?;
/// let (rule, cells) = Rule::first_for(&board).unwrap();
/// assert_eq!((rule, cells.len()), (Rule::StopFork, 4));
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Complete a line.
    Win,
    /// Take a cell where the opponent would complete one.
    Block,
    /// Make two threats.
    Fork,
    /// Take the opponent's one fork cell. If there are several, make a threat whose block is not
    /// one of them, or failing that take one of them.
    StopFork,
    /// Take the centre.
    Centre,
    /// Take the corner opposite one of the opponent's.
    OppositeCorner,
    /// Take a corner.
    Corner,
    /// Take an edge.
    Edge,
}

named!(Rule {
    Win => "win",
    Block => "block",
    Fork => "fork",
    StopFork => "stop-fork",
    Centre => "centre",
    OppositeCorner => "opposite-corner",
    Corner => "corner",
    Edge => "edge",
});

impl Rule {
    /// The rules, in the order in which they are tried.
    pub const ALL: &[Self] = &[
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Centre,
        Self::OppositeCorner,
        Self::Corner,
        Self::Edge,
    ];

    /// The first rule that applies, with the cells that it allows. `None` if the game is over.
    pub fn first_for(board: &Board) -> Option<(Self, CellSet)> {
        Self::ALL.iter().map(|&rule| (rule, rule.cells(board))).find(|(_, cells)| !cells.is_empty())
    }

    fn cells(self, board: &Board) -> CellSet {
        let (mover, opponent) = (board.turn(), board.turn().opponent());
        let wanted = match self {
            Self::Win => board.threats(mover),
            Self::Block => board.threats(opponent),
            Self::Fork => board.forks(mover),
            Self::StopFork => fork_stoppers(board),
            Self::Centre => CellSet(CENTRE),
            Self::OppositeCorner => {
                (board.cells_of(opponent) & CellSet(CORNERS)).transformed(Symmetry::Rotate180)
            }
            Self::Corner => CellSet(CORNERS),
            Self::Edge => CellSet(EDGES),
        };
        wanted & board.legal_moves()
    }
}

fn fork_stoppers(board: &Board) -> CellSet {
    let forks = board.forks(board.turn().opponent());
    if forks.len() < 2 {
        return forks;
    }
    let forces_elsewhere =
        |cell| !(board.after_legal(cell).threats(board.turn()) - forks).is_empty();
    board.legal_moves().filter(forces_elsewhere).or_else(forks)
}
