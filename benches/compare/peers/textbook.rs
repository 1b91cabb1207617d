//! Minimax as a first course teaches it: an array of cells, and every line of play.

use tictactoe_core::{Board, Mark};

use super::Engine;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Cells = [Option<Mark>; 9];

/// The mover's score, which prefers a win with more cells left, and the move that gets it.
fn minimax(cells: &mut Cells, turn: Mark) -> (i32, Option<usize>) {
    if LINES.iter().any(|line| line.iter().all(|&cell| cells[cell] == Some(turn.opponent()))) {
        return (-1 - cells.iter().filter(|cell| cell.is_none()).count() as i32, None);
    }
    let mut best = (0, None);
    for cell in 0..9 {
        if cells[cell].is_none() {
            cells[cell] = Some(turn);
            let score = -minimax(cells, turn.opponent()).0;
            cells[cell] = None;
            if best.1.is_none() || score > best.0 {
                best = (score, Some(cell));
            }
        }
    }
    best
}

pub struct Textbook;

impl Engine for Textbook {
    const NAME: &str = "textbook minimax";
    type Position = (Cells, Mark);

    fn position(board: &Board) -> (Cells, Mark) {
        (board.marks(), board.turn())
    }

    fn best_move(&mut self, (cells, turn): &mut (Cells, Mark)) -> usize {
        minimax(cells, *turn).1.expect("the game is open")
    }
}
