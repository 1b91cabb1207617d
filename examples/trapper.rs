//! A strategy of your own that sets traps: `cargo run --example trapper`.
//!
//! It never gives value away, and among the safe moves it picks the one from which a random
//! opponent most often goes wrong. No safe player wins more against random.

use tictactoe_core::{Board, Cell, Difficulty, Mark, Odds, Outcome, Policy, Weights, minimax};

struct Trapper {
    /// The chance of beating a random opponent from each position, by [`Board::index`].
    win_chance: Vec<f64>,
}

impl Trapper {
    fn playing(mark: Mark) -> Self {
        let mut win_chance = vec![0.0; Board::COUNT];
        // A move raises the index, so going backwards meets each position after its children.
        for board in Board::all().rev() {
            let chance = |child: Board| win_chance[child.index()];
            win_chance[board.index()] = match board.outcome() {
                Some(outcome) => f64::from(outcome == Outcome::Win(mark)),
                None if board.turn() == mark => {
                    safe_moves(&board).map(|(_, child)| chance(child)).fold(0.0, f64::max)
                }
                None => {
                    let sum: f64 = board.children().map(|(_, child)| chance(child)).sum();
                    sum / board.legal_moves().len() as f64
                }
            };
        }
        Self { win_chance }
    }
}

/// The moves that keep a win a win and a draw a draw.
fn safe_moves(board: &Board) -> impl Iterator<Item = (Cell, Board)> {
    let value = minimax::solve(board).value();
    board.children().filter(move |(_, child)| -minimax::solve(child).value() == value)
}

impl Policy for Trapper {
    fn weights(&self, board: &Board) -> Weights {
        let chance = |board: &Board| self.win_chance[board.index()];
        let best = safe_moves(board).filter(|(_, child)| chance(child) == chance(board));
        Weights::uniform(best.map(|(cell, _)| cell).collect())
    }
}

fn main() {
    let (empty, random) = (Board::new(), Difficulty::Random);
    let report = |name, x: &dyn Policy, o: &dyn Policy| {
        let (as_x, as_o) = (Odds::between(x, &random, &empty), Odds::between(&random, o, &empty));
        println!("{name:<8} {:>9.6} {:>9.6} {:>9.6}", as_x.x, as_o.o, as_x.o + as_o.x);
    };
    println!("v random wins as X wins as O    losses");
    report("hard", &Difficulty::Hard, &Difficulty::Hard);
    report("trapper", &Trapper::playing(Mark::X), &Trapper::playing(Mark::O));
}
